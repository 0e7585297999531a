"""Refuse an empty variable that would leave a step with less to check or to aim by than it says."""

import re
from collections.abc import Mapping

from anyscreen.devices.errors import InputError
from anyscreen.policy.placeholders import PLACEHOLDER, fill


class EmptyVariable(InputError):
    """A step would lose its meaning, since a variable in it is empty."""


def require_words(template: str, values: Mapping[str, str], *, found_within_text: bool) -> None:
    """An empty variable is all right between words, which still have to meet, and as the end of one."""
    for found in PLACEHOLDER.finditer(template):
        if values.get(found[1], "unset").strip():
            continue
        before, after = fill(template[: found.start()], values), fill(template[found.end() :], values)
        held_in = before[-1:].isalnum() or after[:1].isalnum() or all(re.search(r"\w", s) for s in (before, after))
        if not (before + after).strip() or (found_within_text and not held_in):
            raise _refusal(found[1], template)


def require_every(address: str, values: Mapping[str, str]) -> None:
    """An address that loses a part is another page's."""
    for name in PLACEHOLDER.findall(address):
        if not values.get(name, "unset").strip():
            raise _refusal(name, address)


def require_whole_command(command: str, values: Mapping[str, str]) -> None:
    """A command that loses a name is another command. Only between quotation marks does nothing stay a value."""
    for found in PLACEHOLDER.finditer(command):
        is_quoted = re.search(r"[\"“'‘]$", command[: found.start()]) and re.match(r"[\"”'’]", command[found.end() :])
        if not (values.get(found[1], "unset").strip() or is_quoted):
            raise _refusal(found[1], command, "Give it a value, put it in quotation marks")


def _refusal(name: str, template: str, fixes: str = "Give it a value") -> EmptyVariable:
    fix = f"{fixes}, or skip the step with `if: {{variable: {name}}}`."
    return EmptyVariable(f'{{{{{name}}}}} is empty, so "{template[:100]}" would lose its meaning. {fix}')
