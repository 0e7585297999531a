"""The one action vocabulary. An action says what to do to which element or point; the driver knows how.

A new kind is a class here, named in `Action`. A driver that implements it adds it to its `supports`.
"""

import json
from typing import Annotated, Literal, get_args

from pydantic import Field

from anyscreen.devices.chores import Chore
from anyscreen.devices.screen import Element, Frozen, Point, Role

Target = Element | Point
Direction = Literal["up", "down", "left", "right"]
ActionKind = str
"""The `kind` of one of the classes below."""
ENDINGS: frozenset[ActionKind] = frozenset({"done", "give_up"})
"""The kinds that end a run. They never reach a device."""


class Tap(Frozen):
    kind: Literal["tap"] = "tap"
    target: Target


class DoubleTap(Frozen):
    kind: Literal["double_tap"] = "double_tap"
    target: Target


class LongPress(Frozen):
    """A long press, which is a right click where there is a mouse."""

    kind: Literal["long_press"] = "long_press"
    target: Target


class Hover(Frozen):
    kind: Literal["hover"] = "hover"
    target: Target


class Type(Frozen):
    """Replace a field's text; with no target, the focused field's. A file field takes a path."""

    kind: Literal["type"] = "type"
    target: Target | None = None
    text: str
    submit: bool = False


class Select(Frozen):
    """Choose one of a picker's `options`."""

    kind: Literal["select"] = "select"
    target: Target
    option: str


class Drag(Frozen):
    kind: Literal["drag"] = "drag"
    target: Target
    to: Target


class Swipe(Frozen):
    """A finger's straight path from `target` to `to`. Unlike a drag it does not hold first, so it picks nothing up."""

    kind: Literal["swipe"] = "swipe"
    target: Point
    to: Point
    seconds: float = Field(default=0.3, ge=0.05, le=10)

    @property
    def heading(self) -> Direction:
        """The way that the finger mostly goes. What scrolls under it shows what lies the other way."""
        across, down = self.to.x - self.target.x, self.to.y - self.target.y
        if abs(across) > abs(down):
            return "right" if across > 0 else "left"
        return "down" if down > 0 else "up"


class Scroll(Frozen):
    """Show what lies in `direction`: most of a screenful, or all the way. With no target, scroll the page."""

    kind: Literal["scroll"] = "scroll"
    target: Target | None = None
    direction: Direction = "down"
    to_end: bool = False
    distance: float | None = Field(default=None, gt=0)
    """How far, in screenshot pixels, where there is a wheel. A finger always moves most of a screenful."""
    until: str | None = None
    """A text to stop at. The loop looks for it as for a named row; a driver by itself scrolls once."""


class Key(Frozen):
    """Press a key or chord by its web name, in any case: `Enter`, `Escape`, `ArrowDown`, `Control+A`."""

    kind: Literal["key"] = "key"
    key: str


class Back(Frozen):
    kind: Literal["back"] = "back"


class Home(Frozen):
    """Go to the home screen; on the web, to the page that the run began on."""

    kind: Literal["home"] = "home"


class Open(Frozen):
    """Open a URL, or an app by its name or id."""

    kind: Literal["open"] = "open"
    name: str
    new_tab: bool = False


class SwitchTab(Frozen):
    """Bring one of a screen's `tabs` to the front. The first is number 1."""

    kind: Literal["tab"] = "tab"
    number: int


class Wait(Frozen):
    """Wait for the screen to change, for at most `seconds`."""

    kind: Literal["wait"] = "wait"
    seconds: float = Field(default=3, ge=0, le=600)


class AnswerDialog(Frozen):
    """Accept or dismiss a system dialog, with `text` if it asks for some."""

    kind: Literal["dialog"] = "dialog"
    accept: bool = True
    text: str | None = None


class Manage(Frozen):
    """Do a chore on a phone, such as installing an app. Only a written step sends one, and never a policy."""

    kind: Literal["manage"] = "manage"
    chore: Chore


class Done(Frozen):
    kind: Literal["done"] = "done"
    answer: str | None = None


class GiveUp(Frozen):
    kind: Literal["give_up"] = "give_up"
    reason: str


Action = Annotated[
    Tap
    | DoubleTap
    | LongPress
    | Hover
    | Type
    | Select
    | Drag
    | Swipe
    | Scroll
    | Key
    | Back
    | Home
    | Open
    | SwitchTab
    | Wait
    | AnswerDialog
    | Manage
    | Done
    | GiveUp,
    Field(discriminator="kind"),
]
ALL_KINDS: frozenset[ActionKind] = frozenset(cls.model_fields["kind"].default for cls in get_args(get_args(Action)[0]))


def may_tap(action: Action) -> bool:
    """Whether it may set off its target as a tap does. A new kind is taken to, so that it is guarded from the start."""
    harmless = LongPress | Hover | Type | Select | Drag | Swipe | Scroll
    return target_of(action) is not None and not isinstance(action, harmless)


def is_text_field(target: Target | None) -> bool:
    """What is typed into one is only ever text. Into anything else, a file's path may upload the file."""
    return isinstance(target, Element) and target.role is Role.TEXT_FIELD and target.native_role != "file"


def target_of(action: Action) -> Target | None:
    """Return what the action is aimed at, if anything."""
    target: Target | None = getattr(action, "target", None)
    return target


def text_of(action: Action) -> str | None:
    """Return the action's one text argument: what is typed, chosen, pressed, opened or answered."""
    for field in ("text", "option", "direction", "key", "name", "answer", "reason"):
        text: str | None = getattr(action, field, None)
        if text is not None:
            return text
    return None


def point_of(target: Target) -> Point:
    return target.box.center if isinstance(target, Element) else target


def describe(action: Action) -> str:
    """Say an action in one line, such as `type "Oslo" into "City"`. Screen text is quoted and escaped."""
    target = target_of(action)
    place = _place(target) if target else ""
    match action:
        case Type():
            into = f" into {place}" if place else ""
            return f"type {_quote(action.text)}{into}" + (" and submit" if action.submit else "")
        case Select():
            return f"select {_quote(action.option)} in {place}"
        case Drag():
            return f"drag {place} to {_place(action.to)}"
        case Swipe():
            return f"swipe from {place} to {_place(action.to)}"
        case Scroll():
            end = f" until {_quote(action.until)}" if action.until else " to the end" * action.to_end
            return f"scroll {action.direction}{end}" + (f" in {place}" if place else "")
        case SwitchTab():
            return f"switch to tab {action.number}"
        case Open(new_tab=True):
            return f"open {_quote(action.name)} in a new tab"
        case AnswerDialog():
            return "accept the dialog" if action.accept else "dismiss the dialog"
        case Manage():
            return action.chore.describe()
    text = text_of(action)
    return " ".join(filter(None, [action.kind.replace("_", " "), place, text and _quote(text)]))


def _place(target: Target) -> str:
    return _quote(target.name[:80]) if isinstance(target, Element) else f"({target.x:.0f}, {target.y:.0f})"


def _quote(text: str) -> str:
    return json.dumps(text, ensure_ascii=False)
