"""A policy's specification: the text that `-p` takes, such as `openai:my-model?dialect=ui-tars`."""

import re
from collections.abc import Set
from dataclasses import dataclass
from urllib.parse import parse_qsl

from anyscreen.devices.errors import InputError


@dataclass(frozen=True)
class PolicySpec:
    """`SCHEME[:TARGET][?OPTION=VALUE&...]`, or a folder."""

    text: str

    @property
    def scheme(self) -> str:
        return re.split("[:?]", self.text)[0]

    @property
    def target(self) -> str:
        return self.text.partition("?")[0].partition(":")[2].strip()

    @property
    def name(self) -> str:
        """For display: without the options, or a URL's user and password."""
        return re.sub("//[^/]*@", "//", self.text).partition("?")[0]

    def model(self) -> str:
        """The target, for a scheme that needs a model's id there."""
        if not self.target:
            raise InputError(
                f"{self.name!r} names no model. Write it like {self.scheme}:mPLUG/GUI-Owl-1.5-8B-Instruct."
            )
        return self.target

    def options(self, known: Set[str]) -> dict[str, str]:
        """What follows the question mark, with `_` for `-` in the names. Refuses an option that is not known."""
        pairs = parse_qsl(self.text.partition("?")[2], keep_blank_values=True)
        options = {key.replace("-", "_"): value for key, value in pairs}
        if unknown := sorted(options.keys() - known):
            takes = ", ".join(sorted(known)) or "none"
            raise InputError(f"{self.name} has no option {unknown[0]!r}. It takes {takes}.")
        return options


def specs_of(policy: object) -> tuple[str, ...]:
    """What loads a policy again: its spec, then its fallback's if it has one. Empty for an object of the user's own."""
    return getattr(policy, "loaded_from", ())
