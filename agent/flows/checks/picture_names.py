"""The name of a baseline or a screenshot, which becomes a file's on any system."""

import re
from typing import Annotated

from pydantic import AfterValidator

from anyscreen.agent.flows.keys import ShortText
from anyscreen.devices.errors import InputError
from anyscreen.policy.placeholders import PLACEHOLDER

_PART = r"\w(?:[\w .@+-]{0,58}\w)?"


def checked_picture_name(name: str) -> str:
    """Without `.png`. It may have folders, and cannot lead out of its own."""
    if not re.fullmatch(rf"{_PART}(/{_PART}){{0,4}}", stem := name.strip().removesuffix(".png")):
        raise InputError(f"{name[:80]!r} cannot name a picture. Use letters, digits and `-`, with `/` for a folder.")
    return stem


def _may_be_one(name: str) -> str:
    try:
        checked_picture_name(PLACEHOLDER.sub("x", name))
    except InputError as error:
        raise ValueError(str(error).replace(repr(PLACEHOLDER.sub("x", name)[:80]), repr(name[:80]))) from None
    return name


PictureName = Annotated[ShortText, AfterValidator(_may_be_one)]
