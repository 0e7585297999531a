"""Step files: one labelled or unlabelled step per JSON line. docs/reference/formats.md gives the format."""

import os
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any, get_args

from pydantic import BaseModel, ConfigDict, Field, FiniteFloat, model_validator

from anyscreen.devices import actions
from anyscreen.devices.actions import Action, Direction
from anyscreen.devices.image import open_picture, to_png
from anyscreen.devices.registry import is_platform
from anyscreen.devices.screen import NO_BOX, Box, Element, Role, Screen, State
from anyscreen.policy.base import Past, Situation
from anyscreen.policy.data.rows import as_row, json_lines, reading

# Sources name roles in their own ways. The first pattern found in the name, less its punctuation, decides.
_ROLES = [
    (r"switch|toggle", Role.TOGGLE),
    (r"check|radio", Role.CHECKBOX),
    (r"input|edit|field|textbox|textarea|searchb|combobox|autocomplete", Role.TEXT_FIELD),
    (r"slider|seek|rating", Role.SLIDER),
    (r"imagebutton|icon|floatingaction", Role.ICON),
    (r"segmented", Role.SEGMENTED_CONTROL),
    (r"pagecontrol|pageindicator", Role.PAGE_CONTROL),
    (r"tab(bar|item)?$", Role.TAB_BAR),
    (r"button|link|menuitem|option|select|spinner|^a$", Role.BUTTON),
    (r"image|img|picture", Role.PICTURE),
    (r"dialog|alert", Role.DIALOG),
    (r"layout|group|container|scroll|list|recycler", Role.CONTAINER),
]
_KIND_NAMES = {"click": "tap", "input_text": "type", "input": "type", "navigate_back": "back", "open_app": "open"}
_QUOTED = re.compile(r'"((?:[^"\\]|\\.)*)"')


class _Loose(BaseModel):
    """Any detail may be null or absent, keys may be in any case, and unknown keys are ignored."""

    model_config = ConfigDict(coerce_numbers_to_str=True)

    @model_validator(mode="before")
    @classmethod
    def _drop_nulls(cls, fields: Any) -> Any:
        if not isinstance(fields, dict):
            return fields
        return {key: _whole(value) for key, value in as_row(fields).items() if not _is_nothing(value)}


def _is_nothing(value: Any) -> bool:
    """Such as a box of `[]` or of four nulls."""
    return isinstance(value, list) and all(item is None for item in value)


def _whole(value: Any) -> Any:
    """A text that was cut short may end in half an emoji, which nothing downstream can encode."""
    if isinstance(value, list):
        return [_whole(item) for item in value]
    return value.encode(errors="replace").decode() if isinstance(value, str) else value


class _Screen(_Loose):
    width: FiniteFloat = Field(default=0, ge=0)
    height: FiniteFloat = Field(default=0, ge=0)
    image: str = ""

    def file(self, folder: Path) -> Path:
        return folder / self.image.replace("\\", "/")


class _Element(_Loose):
    role: str = ""
    text: str = ""
    box: tuple[FiniteFloat, FiniteFloat, FiniteFloat, FiniteFloat] = NO_BOX
    tappable: bool = True
    hint: str = ""
    state: str | bool | list[str] | dict[str, Any] = ""
    value: str | bool = ""
    context: str = ""
    options: list[str] = []

    def element(self, index: int) -> Element:
        name = re.sub(r"[^a-z]", "", self.role.rsplit(".", 1)[-1].lower())
        role = next((role for pattern, role in _ROLES if re.search(pattern, name)), Role.TEXT)
        state = self._states()
        if role in {Role.CHECKBOX, Role.TOGGLE} and "selected" in state:
            state = state - {"selected"} | {"checked"}
        return Element(
            role=role,
            label=self.text,
            box=Box(*self.box),
            tappable=self.tappable,
            value=str(self.value),
            state=state | {"scrollable"} if "scroll" in name else state,
            context=self.context,
            hint=self.hint,
            options=tuple(self.options),
            native_role=self.role,
            ref=str(index),
        )

    def _states(self) -> frozenset[State]:
        state = {"checked": self.state} if isinstance(self.state, bool) else self.state
        if isinstance(state, dict):
            state = [name for name, on in state.items() if on] + ["unchecked"] * (state.get("checked") is False)
        words = re.findall(r"[a-z]+", str(state).lower())
        words = [{"on": "checked", "off": "unchecked"}.get(word, word) for word in words]
        return frozenset(word for word in get_args(State) if word in words)


class _Action(_Loose):
    kind: str = ""
    target: int | None = None
    text: str = ""


class StepRecord(_Loose):
    id: int | str | None = None
    platform: str = "web"
    app: str = ""
    episode: str = ""
    instruction: str = ""
    history: list[str] = []
    screen: _Screen = _Screen()
    elements: list[_Element] = []
    action: _Action | None = None

    @model_validator(mode="after")
    def _target_exists(self) -> "StepRecord":
        if self.action and self.action.target is not None and not 0 <= self.action.target < len(self.elements):
            raise ValueError(f"action.target is {self.action.target}, but there are {len(self.elements)} elements")
        return self

    def situation(self, folder: Path) -> Situation:
        """Build what a policy would be given. The screenshot is looked for from `folder`, and may be missing."""
        elements = tuple(element.element(index) for index, element in enumerate(self.elements))
        width = int(self.screen.width or max((element.box.x1 for element in elements), default=0))
        height = int(self.screen.height or max((element.box.y1 for element in elements), default=0))
        image = b""
        if self.screen.image and os.path.isfile(file := self.screen.file(folder)):  # noqa: PTH113 - takes any name
            picture = open_picture(file)
            if min(self.screen.width, self.screen.height) >= 1:
                picture = picture.resize((min(width, 8192), min(height, 8192)))
            (width, height), image = picture.size, to_png(picture)
        name = self.platform.strip().lower().replace("ios", "iphone")
        platform = name if is_platform(name) else "image"
        screen = Screen(platform=platform, width=width, height=height, image=image, elements=elements)
        return Situation(self.instruction, screen, tuple(past_from_text(line) for line in self.history))

    def answer(self, screen: Screen) -> Action | None:
        """Return the labelled action on `screen`, or None if it is absent or outside our vocabulary."""
        if not self.action:
            return None
        target = None if self.action.target is None else screen.elements[self.action.target]
        return _action(self.action.kind, target, self.action.text)


def read_records(path: Path) -> Iterator[StepRecord]:
    return (record for _, record in placed_records(path))


def placed_records(path: Path) -> Iterator[tuple[str, StepRecord]]:
    """Stream each record, after the file and line that a message about it should name."""
    for place, row in json_lines(path):
        with reading(place):
            record = StepRecord.model_validate(row)
        yield place, record


def target_index(action: Action, screen: Screen) -> int | None:
    """An action's `target` as a step file gives it: the place of its element, or of the one under its point."""
    target = actions.target_of(action)
    element = target if target is None or isinstance(target, Element) else screen.at(target)
    return screen.elements.index(element) if element in screen.elements else None


def _action(kind: str, target: Element | None, text: str) -> Action | None:
    kind = re.sub(r"[\s-]+", "_", kind.strip().lower())
    direction: Direction = next((way for way in get_args(Direction) if way in text.lower()), "down")
    choices: dict[str, Action] = {
        "type": actions.Type(target=target, text=text),
        "scroll": actions.Scroll(target=target, direction=direction),
        "key": actions.Key(key=text),
        "open": actions.Open(name=text),
        "back": actions.Back(),
        "home": actions.Home(),
        "wait": actions.Wait(),
        "done": actions.Done(answer=text or None),
        "give_up": actions.GiveUp(reason=text),
    }
    if target:
        choices |= {
            "tap": actions.Tap(target=target),
            "double_tap": actions.DoubleTap(target=target),
            "long_press": actions.LongPress(target=target),
            "hover": actions.Hover(target=target),
            "select": actions.Select(target=target, option=text),
        }
    return choices.get(_KIND_NAMES.get(kind, kind))


def past_from_text(line: str) -> Past:
    """Read a line of history such as `type "Oslo" into "City"`. Free text is taken as a tap on those words."""
    quoted = [text.replace('\\"', '"') for text in _QUOTED.findall(line)]
    verb, _, rest = re.sub(r"(?i)^(double|long)[ -]", r"\1_", line.strip()).partition(" ")
    has_text = verb.lower() in {"type", "input", "select", "key", "open", "scroll"}
    text = (quoted.pop(0) if quoted and verb.lower() != "scroll" else rest) if has_text else ""
    target = Element(role=Role.BUTTON, label=quoted[0] if quoted else rest) if quoted or not has_text else None
    return Past(action=_action(verb, target, text) or actions.Tap(target=Element(role=Role.BUTTON, label=line)))
