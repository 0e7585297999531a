"""Secrets are `{{NAME}}` placeholders everywhere, and become their values only as they are typed."""

import itertools
import os
import re
import weakref
from collections.abc import Iterable, Iterator, Mapping
from enum import Enum
from typing import Any, NamedTuple, TypeVar, cast
from urllib.parse import unquote

from pydantic import BaseModel

from anyscreen.agent.safety import spellings
from anyscreen.agent.safety.credentials import (
    InAddress,
    credentials_in,
    is_credential,
    is_distinctive,
    passwords_in,
    without_tokens,
)
from anyscreen.agent.verify.clauses.dates import same_day
from anyscreen.devices.actions import Action, AnswerDialog, Manage, Open, Select, Type, target_of, text_of
from anyscreen.devices.errors import ActionError, InputError
from anyscreen.devices.screen import Box, Element, Role, Screen
from anyscreen.policy.placeholders import PLACEHOLDER, fill

T = TypeVar("T")
M = TypeVar("M", bound=BaseModel)

# What is not the secret as it was given stands apart from `{{NAME}}`, so that no check takes it for that.
_IN_PART, _ENCODED = ", in part", ", encoded"
_STAND_IN = re.compile(rf"\{{\{{(\w+)({_IN_PART}|{_ENCODED})?\}}\}}")
_QUOTED_OR_FIGURE = re.compile(r"""(?<!\w)'[^']*'|"[^"]*"|\{\{[^}]*\}\}|\d(?:[\d.,:/e+-]*\d)?""")
_NOT_TEXT = {
    "kind", "ref", "state", "platform", "effect", "status", "screen", "direction", "native_role", "by", "settings",
}  # fmt: skip


class _Form(NamedTuple):
    """One way in which a secret may be written."""

    pattern: re.Pattern[str]
    stand_in: str


_ALIVE: "weakref.WeakValueDictionary[int, Secrets]" = weakref.WeakValueDictionary()


class Secrets:
    def __init__(self, values: Mapping[str, str] | None = None) -> None:
        self._values: dict[str, str] = {}
        self._learned: set[str] = set()
        self._blacked_out: list[Box] = []
        self._in_addresses: dict[str, InAddress] = {}
        self._forms: dict[tuple[str, bool], list[_Form]] = {}
        for name, value in (values or {}).items():
            self.add(name, value)
        _ALIVE[id(self)] = self

    @classmethod
    def in_use(cls) -> "Secrets":
        """A copy of all the secrets that this process holds now, for a log that serves every run."""
        every = cls()
        for secrets in filter(None, (ref() for ref in _ALIVE.valuerefs())):
            for name, value in secrets._values.copy().items():
                if value not in every._values.values():
                    every._add_numbered(name, value)
        return every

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
    def is_empty(self) -> bool:
        return not self._values

    @property
    def declared(self) -> tuple[str, ...]:
        """The names of the secrets that the user gave."""
        return tuple(name for name in self._values if name not in self._learned)

    def add(self, name: str, value: str) -> None:
        if not PLACEHOLDER.fullmatch(f"{{{{{name}}}}}") or not value.strip():
            raise InputError(f"The secret {name!r} needs a value, and a name of letters, digits and underscores.")
        self._values[name] = value
        self._forms = {key: forms for key, forms in self._forms.items() if key[0] != name}

    def learn_from(self, command: str) -> None:
        """Make secrets of the passwords that a command spells out. Call this before the command is stored."""
        self._learn_addresses(command)
        for password in passwords_in(command):
            self.adopt(password)

    def learn_variables(self, values: Mapping[str, str]) -> None:
        """Make secrets of the variables and data columns whose names say that they are passwords or tokens."""
        for name, value in values.items():
            if is_credential(name, value):
                self.adopt(value)

    def learn(self, action: Action) -> bool:
        """Take text bound for a password field, or a part of a secret code, as a new secret. Return whether it was."""
        if not (isinstance(action, Type) and isinstance(action.target, Element)):
            return False
        begins_a_code = action.target.kind == "code" and any(v.startswith(action.text) for v in self._values.values())
        is_secret = "password" in action.target.state or (begins_a_code and len(action.text) > 1)
        return is_secret and not self.used_by(action) and self.adopt(action.text)

    def adopt(self, password: str) -> bool:
        """Make a secret of a password that came with no name. Return whether it is a new one."""
        known = (value for name, value in self._values.items() if name not in self._in_addresses)
        if not password.strip() or password in known or PLACEHOLDER.search(password):
            return False
        self._add_numbered("password", password)
        return True

    def require(self, text: str) -> None:
        """Refuse a command that names a secret we do not have, which would otherwise be typed as it stands."""
        for name in PLACEHOLDER.findall(text):
            if name not in self._values:
                raise InputError(f"The command uses {{{{{name}}}}}, which is not a secret. Add `--secret {name}`.")

    def used_by(self, action: Action) -> bool:
        return any(name in self._values for name in PLACEHOLDER.findall(_sent_text(action)))

    def shown_in(self, text: str) -> bool:
        """Whether a hidden text stood for a secret, or for a part or an encoding of one."""
        return any(name in self._values for name, _ in _STAND_IN.findall(text))

    def fill(self, action: Action) -> Action:
        """Return the action with real values, for the device alone."""
        if any(form and name in self._values for name, form in _STAND_IN.findall(_sent_text(action))):
            raise ActionError("That text stands for a changed secret, and was not sent. Use the secret's placeholder.")
        if isinstance(action, Manage):
            return Manage(chore=action.chore.filled(lambda text: fill(text, self._values)))
        if not isinstance(action, Type | AnswerDialog | Select | Open) or not self.used_by(action):
            return action
        field = {"select": "option", "open": "name"}.get(action.kind, "text")
        return action.model_copy(update={field: fill(getattr(action, field), self._values)})

    def hide(self, thing: T) -> T:
        """Return text, a model or a screen with placeholders for secrets, and blacked out where one shows.

        The password and the tokens of any address in it become secrets first.
        """
        self._learn_addresses(thing)
        hidden: Any = self._hide(thing, self._all_forms(in_elements=False)) if self._values else thing
        return cast(T, without_tokens(hidden) if isinstance(hidden, Screen) else hidden)

    def hide_failure(self, problem: str, action: Action) -> str:
        """Why an action failed. A widget may quote a part of a secret, or write its number or date in another way."""
        problem = self.hide(problem)
        if not self.used_by(action):
            return problem
        target = target_of(action)
        name = repr(target.name[:80]) if isinstance(target, Element) else ""
        return _QUOTED_OR_FIGURE.sub(
            lambda found: found[0] if found[0] == name or _STAND_IN.fullmatch(found[0].strip("'\"")) else "…", problem
        )

    def _add_numbered(self, stem: str, value: str) -> str:
        names = itertools.chain([stem], (f"{stem}{number}" for number in itertools.count(2)))
        self.add(name := next(name for name in names if name not in self._values), value)
        self._learned.add(name)
        return name

    def _learn_addresses(self, thing: object) -> None:
        for found in (found for text in _texts(thing) for found in credentials_in(text)):
            if "{{" not in found.value and not self._covers(found):
                stem = re.sub(r"[^A-Z0-9]", "_", f"URL_{found.name.upper()}")
                self._in_addresses[self._add_numbered(stem, found.value)] = found

    def _covers(self, found: InAddress) -> bool:
        """Whether it is a secret already, perhaps in another spelling."""
        if found in self._in_addresses.values():
            return True
        hidden = self._replace(found.before + found.value + found.after, self._all_forms(in_elements=False))
        return _STAND_IN.sub("", hidden) == found.before + found.after

    def _all_forms(self, *, in_elements: bool) -> list[_Form]:
        """The longest secret's first. One that is the start of a longer secret is itself, and no part of that."""
        keys = [(name, in_elements) for name in sorted(self._values, key=lambda name: -len(self._values[name]))]
        for key in set(keys) - self._forms.keys():
            patterns = [(pattern, f"{{{{{key[0]}{note}}}}}") for pattern, note in self._patterns(*key) if pattern]
            self._forms[key] = [_Form(re.compile(pattern, re.MULTILINE), stand_in) for pattern, stand_in in patterns]
        return sorted((form for key in keys for form in self._forms[key]), key=lambda form: _IN_PART in form.stand_in)

    def _patterns(self, name: str, in_elements: bool) -> Iterator[tuple[str | None, str]]:
        """The patterns of a secret, each with what its stand-in says of it."""
        value = self._values[name]
        if address := self._in_addresses.get(name):
            yield rf"{re.escape(value)}(?<={re.escape(address.before + value)})(?={address.after})(?![\w%-])", ""
            if not is_distinctive(value := unquote(value)):
                return  # the `admin` of admin:admin@host is a common word anywhere else
        yield spellings.verbatim(value), ""
        yield spellings.as_number(value), ""
        if in_elements:
            yield from [(spellings.regrouped(value), ""), (spellings.in_part(value), _IN_PART)]
        yield from [(spellings.escaped(value), _ENCODED if in_elements else ""), (spellings.encoded(value), _ENCODED)]

    def _replace(self, text: str, forms: list[_Form]) -> str:
        for form in (form for form in forms if form.pattern.search(text)):
            parts = re.split(rf"(\{{\{{(?:{'|'.join(self._values)})(?:{_IN_PART}|{_ENCODED})?\}}\}})", text)
            parts[::2] = [form.pattern.sub(form.stand_in, part) for part in parts[::2]]
            text = "".join(parts)
        return text

    def _hide(self, thing: Any, forms: list[_Form]) -> Any:
        if isinstance(thing, str) and not isinstance(thing, Enum):
            return self._replace(thing, forms)
        if type(thing) in {tuple, list}:
            return type(thing)(self._hide(item, forms) for item in thing)
        if isinstance(thing, dict):
            return {name: value if name in _NOT_TEXT else self._hide(value, forms) for name, value in thing.items()}
        if isinstance(thing, Screen):
            return self._hide_screen(thing, forms)
        if isinstance(thing, Element):
            return self._hide_element(thing, self._all_forms(in_elements=True))
        return self._hide_fields(thing, forms) if isinstance(thing, BaseModel) else thing

    def _hide_fields(self, model: M, forms: list[_Form]) -> M:
        fields = ((name, value, self._hide(value, forms)) for name, value in model if _may_be_text(name, value))
        changed = {name: hidden for name, value, hidden in fields if hidden != value}
        return model.model_copy(update=changed) if changed else model

    def _hide_screen(self, screen: Screen, forms: list[_Form]) -> Screen:
        """One search of all its text tells which forms there are at all, and mostly there are none."""
        texts = (text for e in screen.elements for text in vars(e).values() if isinstance(text, str))
        said = "\n".join([screen.title, *texts, *(option for e in screen.elements for option in e.options)])
        shown = [form for form in self._all_forms(in_elements=True) if form.pattern.search(said)]
        elements = tuple(self._hide_element(element, shown) for element in screen.elements)
        rest = self._hide_fields(screen.model_copy(update={"elements": (), "title": ""}), forms)
        hidden = rest.model_copy(update={"elements": elements, "title": self._replace(screen.title, shown)})
        return self._black_out(screen, hidden) if screen.image else hidden

    def _hide_element(self, element: Element, forms: list[_Form]) -> Element:
        if element.is_field and (stand_in := self._held_in(element.value) or self._date_in(element)):
            element = element.model_copy(update={"value": stand_in})
        return self._hide_fields(element, forms) if forms else element

    def _date_in(self, field: Element) -> str | None:
        """The placeholder of a secret date, which a picker writes in its own way."""
        names = (
            name for name, secret in self._values.items() if field.kind == "date" and same_day(secret, field.value)
        )
        return next((f"{{{{{name}}}}}" for name in names), None)

    def _held_in(self, value: str) -> str | None:
        """The stand-in for a secret that a field holds reformatted, half typed or cut short."""
        if not (held := spellings.letters(value)) or value in self._values.values():
            return None
        begun = [
            name
            for name, secret in self._values.items()
            if name not in self._in_addresses
            and spellings.letters(secret).startswith(held)
            and len(held) >= min(len(spellings.letters(secret)), spellings.DISTINCTIVE)
        ]
        if whole := [name for name in begun if spellings.is_whole(value, self._values[name])]:
            return f"{{{{{whole[0]}}}}}"
        return f"{{{{{begun[0]}{_IN_PART}}}}}" if begun else None

    def _black_out(self, shown: Screen, hidden: Screen) -> Screen:
        boxes = [
            before.box
            for before, after in zip(shown.elements, hidden.elements, strict=True)
            if _drawn(before) != _drawn(after) and before.box.area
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


def _sent_text(action: Action) -> str:
    return action.chore.describe() if isinstance(action, Manage) else text_of(action) or ""


def _may_be_text(name: str, value: object) -> bool:
    """An episode's `effect` is a fixed word, and a replay's quotes the screen."""
    return name not in _NOT_TEXT or (name == "effect" and isinstance(value, BaseModel))


def _drawn(element: Element) -> tuple[object, ...]:
    """The texts that may be in its picture. A field's hint may be its placeholder."""
    return (
        element.label,
        element.value,
        element.options,
        element.placeholder,
        element.role is Role.TEXT_FIELD and element.hint,
    )


def _texts(thing: object) -> Iterator[str]:
    """Every text but an element's: a link that a page shows is there to be read."""
    if isinstance(thing, str):
        yield thing
    elif isinstance(thing, Screen):
        yield thing.location
    elif isinstance(thing, BaseModel) and not isinstance(thing, Element):
        yield from _texts(dict(thing))
    elif isinstance(thing, dict | tuple | list):
        for part in thing.values() if isinstance(thing, dict) else thing:
            yield from _texts(part)
