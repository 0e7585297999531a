"""Secrets are `{{NAME}}` placeholders everywhere, and become their values only as they are typed."""

import os
import re
from collections.abc import Callable, Iterable, Mapping
from enum import Enum
from typing import Any, TypeVar
from urllib.parse import quote, quote_plus

from pydantic import BaseModel

from anyscreen.devices.actions import Action, AnswerDialog, Open, Select, Type, text_of
from anyscreen.devices.errors import InputError
from anyscreen.devices.screen import Box, Element, Role, Screen
from anyscreen.policy.replay.words import PLACEHOLDER, fill

T = TypeVar("T")

_SHORT = 6  # a shorter secret is hidden only as a whole word, or "1" would vanish from every number
_DISTINCTIVE = 8  # this many characters of a secret are taken for the secret
_NOT_TEXT = {
    "kind", "ref", "state", "platform", "effect", "status", "screen", "direction", "native_role", "by", "settings",
}  # fmt: skip


class Secrets:
    def __init__(self, values: Mapping[str, str] | None = None) -> None:
        self._values: dict[str, str] = {}
        self._learned: set[str] = set()
        self._blacked_out: list[Box] = []
        self._pattern: re.Pattern[str] | None = None
        self._on_screens: re.Pattern[str] | None = None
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

    @property
    def declared(self) -> tuple[str, ...]:
        """The names of the secrets that the user gave."""
        return tuple(name for name in self._values if name not in self._learned)

    def add(self, name: str, value: str) -> None:
        if not PLACEHOLDER.fullmatch(f"{{{{{name}}}}}") or not value.strip():
            raise InputError(f"The secret {name!r} needs a value, and a name of letters, digits and underscores.")
        self._values[name] = value
        self._pattern, self._on_screens = self._compile(_spellings), self._compile(_renderings)

    def learn(self, action: Action) -> bool:
        """Take plain text bound for a password field as a new secret. Return whether there was one."""
        if not (isinstance(action, Type) and isinstance(action.target, Element) and "password" in action.target.state):
            return False
        return not self.used_by(action) and self.adopt(action.text)

    def adopt(self, password: str) -> bool:
        """Make a secret of a password that came with no name. Return whether it is a new one."""
        if not password.strip() or password in self._values.values() or PLACEHOLDER.fullmatch(password):
            return False
        names = ("password" + (str(n) if n > 1 else "") for n in range(1, len(self._values) + 2))
        self.add(name := next(name for name in names if name not in self._values), password)
        self._learned.add(name)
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
        return action.model_copy(update={field: fill(getattr(action, field), self._values)})

    def hide(self, thing: T) -> T:
        """Return text, a record or a screen with placeholders for secrets, and blacked out where one shows."""
        if not self._pattern:
            return thing
        hidden: T = self._hide(thing, self._pattern)
        if isinstance(thing, Screen) and isinstance(hidden, Screen) and thing.image:
            return self._black_out(thing, hidden)  # type: ignore[return-value]
        return hidden

    def _compile(self, pattern_of: Callable[[str], str]) -> re.Pattern[str]:
        longest_first = sorted(self._values.items(), key=lambda item: -len(item[1]))
        groups = [f"(?P<{name}>{pattern_of(value)})" for name, value in longest_first]
        return re.compile("|".join([rf"\{{\{{(?:{'|'.join(self._values)})\}}\}}", *groups]))

    def _hide(self, thing: Any, pattern: re.Pattern[str] | None) -> Any:
        if isinstance(thing, str) and not isinstance(thing, Enum) and pattern:
            return pattern.sub(lambda found: f"{{{{{found.lastgroup}}}}}" if found.lastgroup else found[0], thing)
        if type(thing) is tuple:
            return tuple(self._hide(item, pattern) for item in thing)
        if isinstance(thing, dict):
            return {name: value if name in _NOT_TEXT else self._hide(value, pattern) for name, value in thing.items()}
        if isinstance(thing, Element) and thing.role is Role.TEXT_FIELD and (name := self._begun_in(thing.value)):
            thing = thing.model_copy(update={"value": f"{{{{{name}}}}}"})
        if isinstance(thing, BaseModel):
            pattern = self._on_screens if isinstance(thing, Screen | Element) else pattern
            fields = ((name, value, self._hide(value, pattern)) for name, value in thing if name not in _NOT_TEXT)
            changed = {name: hidden for name, value, hidden in fields if hidden != value}
            return thing.model_copy(update=changed) if changed else thing
        return thing

    def _begun_in(self, value: str) -> str | None:
        """The secret that a field holds half typed, cut short or reformatted."""
        held = _letters(value)
        whole_or_long = [
            name
            for name, secret in self._values.items()
            if _letters(secret).startswith(held) and len(held) >= min(len(_letters(secret)), _DISTINCTIVE)
        ]
        return whole_or_long[0] if held and whole_or_long else None

    def _black_out(self, shown: Screen, hidden: Screen) -> Screen:
        boxes = [
            before.box
            for before, after in zip(shown.elements, hidden.elements, strict=True)
            if (before.label, before.value) != (after.label, after.value) and before.box.area
        ]
        if hidden.elements and all("floating" in element.state for element in hidden.elements):
            boxes += self._blacked_out  # a system dialog hides the tree of what still shows behind it
        else:
            self._blacked_out = boxes
        if not boxes:
            return hidden
        from PIL import ImageDraw

        from anyscreen.devices.image import to_png

        picture = shown.picture()
        for box in boxes:
            ImageDraw.Draw(picture).rectangle(box, fill="black")
        return hidden.model_copy(update={"image": to_png(picture)})


def _letters(text: str) -> str:
    return re.sub(r"[\W_]", "", text.lower())


def _spellings(value: str) -> str:
    """A pattern for a secret as it is, and as a URL holds it."""
    exact = {value, quote(value), quote(value, safe=""), quote_plus(value), " ".join(value.split())}
    return "|".join(
        re.escape(text) if len(text) >= _SHORT else rf"(?<![^\W_]){re.escape(text)}(?![^\W_])"
        for text in sorted(exact, key=len, reverse=True)
    )


def _renderings(value: str) -> str:
    """The same and, unless it could be a common word, as an app may show it: regrouped, recased or cut short."""
    patterns, letters = [_spellings(value)], _letters(value)
    if len(letters) >= _DISTINCTIVE and re.search(r"\d", letters):
        patterns.append("(?i:{})".format(r"[\W_]{0,3}".join(letters[:200])))
        cuts = range(min(len(value), 200), _DISTINCTIVE - 1, -1)
        if starts := [re.escape(value[:cut]) for cut in cuts if re.search(r"\d", value[:cut])]:
            patterns.append(rf"(?:{'|'.join(starts)})(?=…|\.\.\.|$)")
    return "|".join(patterns)
