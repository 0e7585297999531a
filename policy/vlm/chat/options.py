"""The options that every kind of chat model takes."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any, Self

from pydantic import ConfigDict, Field

from anyscreen.devices.errors import InputError, explain
from anyscreen.devices.folders import local_path
from anyscreen.devices.screen import Frozen
from anyscreen.episodes.files import read_text
from anyscreen.policy.spec import PolicySpec
from anyscreen.policy.vlm.chat.dialect import Dialect
from anyscreen.policy.vlm.chat.dialects import find_dialect
from anyscreen.policy.vlm.chat.marks import MarksDialect

_MAX_PROMPT_BYTES = 200_000


class ChatOptions(Frozen):
    model_config = ConfigDict(extra="forbid")

    dialect: str | None = None
    """Guessed from the model's name and class by default."""
    max_pixels: int | None = Field(default=None, ge=1024)
    screenshots: int | None = Field(default=None, ge=0, le=5)
    max_text: int | None = Field(default=None, ge=500)
    prompt: str | None = None
    """A file with instructions to use in place of ours."""

    @classmethod
    def of(cls, spec: PolicySpec) -> Self:
        return cls.checked(spec.options(cls.model_fields.keys()), spec.name)

    @classmethod
    def checked(cls, given: Mapping[str, Any], name: str) -> Self:
        try:
            return cls.model_validate(given)
        except ValueError as error:
            raise InputError(f"For {name}, {explain(error)}. Correct that option.") from error

    def spoken_by(self, *clues: str) -> Dialect:
        """The dialect of a model with this name or class, as these options change it."""
        dialect = find_dialect(self.dialect, *clues)
        changes = self.model_dump(include={"max_pixels", "screenshots", "max_text"}, exclude_none=True)
        if not isinstance(dialect, MarksDialect) and (self.max_text or self.screenshots == 0):
            raise InputError("This dialect has only screenshots to go by. Add `?dialect=marks`, or drop that option.")
        if self.prompt is not None:
            changes["prompt"] = read_text(local_path(self.prompt), max_bytes=_MAX_PROMPT_BYTES).strip()
            if not changes["prompt"]:
                raise InputError(f"The prompt file {self.prompt} is empty. Put the model's instructions in it.")
        return replace(dialect, **changes)
