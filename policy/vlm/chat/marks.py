"""For general models: numbered marks on the screenshot, and a JSON object for a reply."""

import json
from dataclasses import dataclass, replace
from typing import Any

from PIL.Image import Image, Resampling
from pydantic import TypeAdapter

from anyscreen.devices.actions import Action, Target, target_of, text_of
from anyscreen.devices.screen import Element
from anyscreen.episodes.marks import mark
from anyscreen.policy.base import Situation
from anyscreen.policy.data.rows import first_object
from anyscreen.policy.vlm.chat.dialect import CAUTION, ChatMessage, Dialect, after_thinking, inert, restored
from anyscreen.policy.vlm.chat.model_image import ModelImage
from anyscreen.policy.vlm.listing import element_line, history_lines, likeliest

MAX_ELEMENTS = 120

# Each kind: whether it needs a target (None if it may have one), the field that `text` fills, and its description.
_KINDS: dict[str, tuple[bool | None, str, str]] = {
    "tap": (True, "", "click or tap the target"),
    "double_tap": (True, "", "double-click the target"),
    "long_press": (True, "", "hold or right-click the target"),
    "hover": (True, "", "move the mouse over the target"),
    "type": (
        None,
        "text",
        "give the target the value `text` in one action, whatever control it is, without opening it: text, a date, "
        "a number, `20 to 80`, `red, green`, a cell's or a title's new text; a final newline submits it",
    ),
    "select": (
        True,
        "option",
        "choose the option `text` in the target without opening it, or that command in its menu; `A > B` is a path",
    ),
    "drag": (True, "", "drag the target to the place of `to`, or into the column that `to` heads"),
    "scroll": (None, "direction", "show more of the target or the page; `text` is up, down, left or right"),
    "key": (False, "key", "press the key `text`, such as Enter or Control+A"),
    "back": (False, "", "go back"),
    "home": (False, "", "go to the start"),
    "open": (False, "name", "open the URL or app `text`"),
    "wait": (False, "", "wait for the screen to change"),
    "dialog": (False, "", "answer a system dialog; `text` is accept or dismiss"),
    "done": (False, "answer", "the task is carried out; `text` is the answer, if it asked for one"),
    "give_up": (False, "reason", "the task cannot be done; `text` says why"),
}
_ACTION: TypeAdapter[Action] = TypeAdapter(Action)


@dataclass(frozen=True)
class MarksDialect(Dialect):
    def model_image(self, situation: Situation) -> ModelImage:
        return replace(super().model_image(situation), listed=tuple(sorted(likeliest(situation, MAX_ELEMENTS))))

    def picture(self, image: ModelImage) -> Image | None:
        screen = image.situation.screen
        return mark(screen, image.listed).resize(image.sent, Resampling.BICUBIC) if screen.image else None

    def messages(self, image: ModelImage) -> list[ChatMessage]:
        situation = image.situation
        kinds = "\n".join(f"- {kind}: {about}" for kind, (_, _, about) in _KINDS.items() if kind in situation.allowed)
        system = (
            f"You operate a screen, one action at a time. {CAUTION}\nReply with one JSON object:\n"
            '{"reason": "one sentence", "action": "tap", "target": 3, "to": null, "text": null}\n'
            "A target is an element's number, or, for something unlisted, [x, y] in thousandths of the screen.\n"
            f"The actions:\n{kinds}"
        )
        elements = [
            f"{index}: {element_line(situation.screen.elements[index], detailed=True)}" for index in image.listed
        ]
        task = "\n".join(["Elements:", *elements, "", f"Task: {situation.goal}", *history_lines(situation)])
        return [ChatMessage("system", system), ChatMessage("user", inert(task), self.picture(image))]

    def schema(self, image: ModelImage) -> dict[str, Any]:
        point = {
            "type": "array",
            "items": {"type": "integer", "minimum": 0, "maximum": 1000},
            "minItems": 2,
            "maxItems": 2,
        }
        numbers = [{"type": "integer", "enum": list(image.listed)}] if image.listed else []
        target = {"anyOf": [*numbers, point, {"type": "null"}]}
        fields = {
            "reason": {"type": "string", "maxLength": 300},
            "action": {"type": "string", "enum": [kind for kind in _KINDS if kind in image.situation.allowed]},
            "target": target,
            "to": target,
            "text": {"anyOf": [{"type": "string"}, {"type": "null"}]},
        }
        return {"type": "object", "properties": fields, "required": list(fields), "additionalProperties": False}

    def read(self, reply: str, image: ModelImage) -> tuple[Action, str]:
        said = first_object(after_thinking(reply))
        kind = str(said.get("action")).strip().lower().replace("click", "tap")
        if kind not in _KINDS:
            raise ValueError(f"there is no action {kind[:40]!r}")
        aimed, slot, _ = _KINDS[kind]
        text = None if said.get("text") is None else restored(str(said["text"]))
        reason = restored(str(said.get("reason") or ""))
        fields: dict[str, Any] = {"kind": kind}
        if aimed or (aimed is None and said.get("target") is not None):
            fields["target"] = _target(said.get("target"), image)
        if kind == "drag":
            fields["to"] = _target(said.get("to"), image)
        elif kind == "dialog":
            fields["accept"] = (text or "").strip().lower() == "accept"
        elif kind == "type" and text is not None:
            fields |= {"text": text.removesuffix("\n"), "submit": text.endswith("\n")}
        elif kind in {"done", "give_up"}:
            fields[slot] = text or (None if kind == "done" else reason or "The model gave up.")
        elif slot and not text:
            raise ValueError(f"{kind} needs `text`")
        elif slot and text:
            fields[slot] = text.strip().lower() if kind == "scroll" else text
        return _ACTION.validate_python(fields), reason

    def write(self, action: Action, reasoning: str, image: ModelImage) -> str:
        text = text_of(action)
        if action.kind == "dialog":
            text = "accept" if action.accept else "dismiss"
        elif action.kind == "type":
            text = action.text + "\n" * action.submit
        target, to = (_written(place, image) for place in (target_of(action), getattr(action, "to", None)))
        said = {"reason": reasoning, "action": action.kind, "target": target, "to": to, "text": text}
        return inert(json.dumps(said, ensure_ascii=False))


def _target(value: object, image: ModelImage) -> Target:
    if isinstance(value, list):
        return image.point(value)
    if (number := str(value).strip()) not in map(str, image.listed):
        raise ValueError("the target must be the number of a listed element, or [x, y]")
    return image.situation.screen.elements[int(number)]


def _written(target: Target | None, image: ModelImage) -> int | list[int] | None:
    if isinstance(target, Element):
        elements = image.situation.screen.elements
        return next((index for index in image.listed if elements[index] == target), image.written(target))
    return image.written(target) if target else None
