"""Know a password field after "show password", and name a demonstration's passwords by those that it uses."""

import re
from typing import TypeVar

from pydantic import BaseModel

from anyscreen.devices import Action, Element, Screen, Type
from anyscreen.devices.actions import text_of
from anyscreen.episodes.writer import EpisodeWriter

M = TypeVar("M", bound=BaseModel)

_NUMBERED = re.compile(r"(?<=\{\{)password\d*(?=[,}])")


class PasswordFields:
    """The fields that have been seen to hide their text."""

    def __init__(self) -> None:
        self._known: set[object] = set()

    def note(self, screen: Screen) -> None:
        self._known |= {_identity(element, screen) for element in screen.elements if "password" in element.state}

    def typed_by(self, action: Action, screen: Screen) -> str:
        """The password that the action types, or nothing."""
        if isinstance(action, Type) and isinstance(action.target, Element):
            return action.text if _identity(action.target, screen) in self._known else ""
        return ""


def renumber(writer: EpisodeWriter, declared: tuple[str, ...]) -> None:
    """A password that was undone, or typed in a pause, took a name. Give the first names to those that are needed."""
    texts = [writer.header.goal, *(text_of(step.action) or "" for step in writer.steps)]
    needed = [name for name in dict.fromkeys(_NUMBERED.findall(" ".join(texts))) if name not in declared]
    numbered = ["password", *(f"password{number}" for number in range(2, 2 + len(needed) + len(declared)))]
    names = dict(zip(needed, (name for name in numbered if name not in declared), strict=False))
    if all(old == new for old, new in names.items()):
        return
    names |= dict(zip(sorted({*names.values()} - {*needed}), sorted({*needed} - {*names.values()}), strict=True))

    def renamed(model: M) -> M:
        text = _NUMBERED.sub(lambda found: names.get(found[0], found[0]), model.model_dump_json())
        picture = {"image": model.image} if isinstance(model, Screen) else {}
        return model.model_validate_json(text).model_copy(update=picture)

    writer.rewrite(renamed)


def _identity(field: Element, screen: Screen) -> object:
    return field.ref if screen.platform == "web" else (screen.location, field.label, field.hint)
