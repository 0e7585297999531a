"""An action as the recorder page or an assistant asks for it: at an element's number, or at a point."""

from typing import Literal

from pydantic import Field, TypeAdapter, ValidationError

from anyscreen.devices.actions import Action, Direction, Target
from anyscreen.devices.errors import InputError, explain
from anyscreen.devices.screen import Frozen, Point, Screen

Kind = Literal[
    "tap", "double_tap", "long_press", "hover", "type", "select", "drag", "scroll", "key", "back", "home", "open",
    "wait", "dialog",
]  # fmt: skip
_TEXT_FIELDS = {"select": "option", "key": "key", "open": "name"}


class ActionRequest(Frozen):
    kind: Kind
    target: int | Point | None = None
    to: int | Point | None = None
    text: str | None = Field(None, max_length=10_000)
    submit: bool = False
    direction: Direction = "down"
    accept: bool = True

    def action(self, screen: Screen) -> Action:
        fields = self.model_dump(include={"kind", "submit", "direction", "accept"})
        fields |= {"target": _aim(self.target, screen), "to": _aim(self.to, screen)}
        fields[_TEXT_FIELDS.get(self.kind, "text")] = self.text
        try:
            action: Action = TypeAdapter(Action).validate_python({k: v for k, v in fields.items() if v is not None})
        except ValidationError as error:
            missing = error.errors()[0]["loc"][-1]
            needed = "text" if missing in _TEXT_FIELDS.values() else missing
            raise InputError(f"`{self.kind}` needs `{needed}` ({explain(error)}). Add it.") from None
        return action


def _aim(place: int | Point | None, screen: Screen) -> Target | None:
    if not isinstance(place, int):
        return place
    if not 0 <= place < len(screen.elements):
        raise InputError(f"There is no element {place}; the screen has {len(screen.elements)}. Look again.")
    return screen.elements[place]
