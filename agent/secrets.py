"""Secrets are `{{NAME}}` placeholders everywhere, and become their values only as they are typed."""

import os
import re
from collections.abc import Iterable, Mapping
from enum import Enum
from typing import Any, TypeVar
from urllib.parse import quote, quote_plus

from pydantic import BaseModel

from anyscreen.devices.actions import Action, AnswerDialog, Open, Select, Type, text_of
from anyscreen.devices.errors import InputError
from anyscreen.devices.screen import Element, Screen

T = TypeVar("T")

PLACEHOLDER = re.compile(r"\{\{\s*([A-Za-z_]\w*)\s*\}\}")
_SHORT = 6  # a shorter secret is hidden only as a whole word, or "1" would vanish from every number
_NOT_TEXT = {"kind", "ref", "state", "platform", "effect", "status", "screen", "direction", "native_role", "by"}


class Secrets:
    def __init__(self, values: Mapping[str, str] | None = None) -> None:
        self._values: dict[str, str] = {}
        self._names: dict[str, str] = {}
        self._pattern: re.Pattern[str] | None = None
        for name, value in (values or {}).items():
            self.add(name, value)

    @classmethod
    def from_environment(cls, names: Iterable[str]) -> "Secrets":
        secrets = cls()
        for name in names:
            if "=" in name or name not in os.environ:
                name = name.partition("=")[0]
                raise InputError(f"The secret {name} is read from the environment. Run `export {name}=...` first.")
            secrets.add(name, os.environ[name])
        return secrets

    def __contains__(self, name: str) -> bool:
        return name in self._values

    def add(self, name: str, value: str) -> None:
        if not PLACEHOLDER.fullmatch(f"{{{{{name}}}}}") or not value.strip():
            raise InputError(f"The secret {name!r} needs a value, and a name of letters, digits and underscores.")
        self._values[name] = value
        spellings = (value, quote(value), quote(value, safe=""), quote_plus(value), " ".join(value.split()))
        self._names |= dict.fromkeys(spellings, name)
        patterns = [
            re.escape(text) if len(text) >= _SHORT else rf"(?<![^\W_]){re.escape(text)}(?![^\W_])"
            for text in sorted(self._names, key=len, reverse=True)
        ]
        known = "|".join(self._values)
        self._pattern = re.compile("|".join([rf"\{{\{{(?:{known})\}}\}}", *patterns]))

    def learn(self, action: Action) -> bool:
        """Take plain text bound for a password field as a new secret. Return whether there was one."""
        if not (isinstance(action, Type) and isinstance(action.target, Element) and "password" in action.target.state):
            return False
        if not action.text.strip() or self.used_by(action):
            return False
        names = ("password" + (str(n) if n > 1 else "") for n in range(1, len(self._values) + 2))
        self.add(next(name for name in names if name not in self._values), action.text)
        return True

    def require(self, text: str) -> None:
        """Refuse a command that names a secret we do not have, which would otherwise be typed as it stands."""
        for name in PLACEHOLDER.findall(text):
            if name not in self._values:
                raise InputError(f"The command uses {{{{{name}}}}}, which is not a secret. Add `--secret {name}`.")

    def used_by(self, action: Action) -> bool:
        return any(name in self._values for name in PLACEHOLDER.findall(text_of(action) or ""))

    def fill(self, action: Action) -> Action:
        """Return the action with real values, for the device alone."""
        if not isinstance(action, Type | AnswerDialog | Select | Open) or not self.used_by(action):
            return action
        field = {"select": "option", "open": "name"}.get(action.kind, "text")
        text = PLACEHOLDER.sub(lambda found: self._values.get(found[1], found[0]), getattr(action, field))
        return action.model_copy(update={field: text})

    def hide(self, thing: T) -> T:
        """Return text, a record or a screen with placeholders for secrets, and blacked out where one shows."""
        if not self._pattern:
            return thing
        hidden: T = self._hide(thing)
        if isinstance(thing, Screen) and isinstance(hidden, Screen) and thing.image:
            return _black_out(thing, hidden)  # type: ignore[return-value]
        return hidden

    def _hide(self, thing: Any) -> Any:
        if isinstance(thing, str) and not isinstance(thing, Enum) and self._pattern:
            return self._pattern.sub(lambda m: f"{{{{{self._names[m[0]]}}}}}" if m[0] in self._names else m[0], thing)
        if type(thing) is tuple:
            return tuple(map(self._hide, thing))
        if isinstance(thing, BaseModel):
            fields = ((name, value, self._hide(value)) for name, value in thing if name not in _NOT_TEXT)
            changed = {name: hidden for name, value, hidden in fields if hidden != value}
            return thing.model_copy(update=changed) if changed else thing
        return thing


def _black_out(shown: Screen, hidden: Screen) -> Screen:
    boxes = [
        before.box
        for before, after in zip(shown.elements, hidden.elements, strict=True)
        if (before.label, before.value) != (after.label, after.value) and before.box.area
    ]
    if not boxes:
        return hidden
    from PIL import ImageDraw

    from anyscreen.devices.image import to_png

    picture = shown.picture()
    for box in boxes:
        ImageDraw.Draw(picture).rectangle(box, fill="black")
    return hidden.model_copy(update={"image": to_png(picture)})
