"""The tool calls of Qwen2.5-VL, Qwen3-VL, Qwen3.5 and GUI-Owl."""

import json
import re
from dataclasses import dataclass, replace
from typing import Any

from anyscreen.devices.actions import Action
from anyscreen.policy.base import Past
from anyscreen.policy.vlm.chat.calls import Call, action_of, arguments_in, call_of
from anyscreen.policy.vlm.chat.dialect import (
    CAUTION,
    ChatMessage,
    Dialect,
    Said,
    after_thinking,
    inert,
    one_line,
    restored,
)
from anyscreen.policy.vlm.chat.history import described, task_of, turns, with_mishap
from anyscreen.policy.vlm.chat.model_image import ModelImage

_MOBILE = {
    "key": "press the key whose adb name is `text`, such as volume_up, power or clear",
    "click": "tap `coordinate`",
    "long_press": "hold `coordinate` for `time` seconds",
    "swipe": "slide a finger from `coordinate` to `coordinate2`",
    "type": "put `text` in the focused field",
    "system_button": "press `button`, of which Menu shows the recent apps",
    "open": "open the app `text`",
}
_DESKTOP = {
    "key": "press `keys` together",
    "type": "put `text` in the focused field",
    "mouse_move": "move the pointer to `coordinate`",
    "left_click": "click `coordinate`",
    "left_click_drag": "drag from where the pointer is to `coordinate`",
    "right_click": "right-click `coordinate`",
    "middle_click": "middle-click `coordinate`",
    "double_click": "double-click `coordinate`",
    "triple_click": "triple-click `coordinate`",
    "scroll": "turn the wheel by `pixels`, up if positive",
    "hscroll": "scroll sideways by `pixels`, right if positive",
}
# Not the makers': a page's screenshot shows neither an address bar nor the open list of a drop-down.
_WEB = {"open": "go to the URL `text`", "select": "choose the option `text` in the drop-down at `coordinate`"}
_LAST = {
    "wait": "wait `time` seconds",
    "answer": "finish by telling the user `text`",
    "interact": "ask the user for help, with `text`",
    "terminate": "finish with a `status`",
}
_ONLY_IN_SOME = {"interact"}
_ARGUMENTS: dict[str, dict[str, Any]] = {
    "coordinate": {"type": "array", "items": {"type": "number"}},
    "coordinate2": {"type": "array", "items": {"type": "number"}},
    "keys": {"type": "array", "items": {"type": "string"}},
    "text": {"type": "string"},
    "pixels": {"type": "number"},
    "time": {"type": "number"},
    "button": {"type": "string", "enum": ["Back", "Home", "Menu", "Enter"]},
    "status": {"type": "string", "enum": ["success", "failure"]},
}


@dataclass(frozen=True)
class QwenDialect(Dialect):
    prose: tuple[str, ...] = ()
    """The labelled lines that come before the call."""
    more_verbs: frozenset[str] = frozenset()
    writes_xml: bool = False

    def messages(self, image: ModelImage) -> list[ChatMessage]:
        """The latest steps are turns with their screenshots, for a model that takes several. The rest are sentences."""
        situation = image.situation
        first = len(situation.history) - min(self.screenshots - 1, len(situation.earlier), len(situation.history))
        steps = [f"Step {at + 1}: {self._told(past, image)}" for at, past in enumerate(situation.history[:first])]
        told = ("\n" if self.screenshots > 1 or "Thought" not in self.prose else "; ").join(steps) or "None"
        opening, *rest = turns(self, image, first)
        if opening.role != "user":  # that step has no screenshot
            opening, rest = ChatMessage("user", ""), [opening, *rest]
        task = inert(f"{task_of(situation)}\nSteps so far:\n{told}")
        return [
            ChatMessage("system", self.own_prompt(image) or self._system(image)),
            replace(opening, text=task),
            *rest,
        ]

    def tools(self, image: ModelImage) -> list[dict[str, Any]]:
        """A server that parses such XML gives an argument its type only if the tool was declared."""
        return [self._tool(image)] if self.writes_xml else []

    def read(self, reply: str, image: ModelImage) -> Said:
        prose, opened, rest = after_thinking(reply).partition("<tool_call>")
        lines = map(one_line, re.split(r"(?m)^(?:Thought|Action):", prose) if opened else ())
        action = action_of(arguments_in(rest if opened else prose), image)
        return Said((action,), restored("\n".join(filter(None, lines))))

    def write(self, action: Action, reasoning: str, image: ModelImage) -> str:
        said = self._prose(action, reasoning, image)
        lines = "".join(f"{label}: {said[label]}\n" for label in self.prose)
        return f"{inert(lines)}<tool_call>\n{self._written(call_of(action, image), image)}\n</tool_call>"

    def _prose(self, action: Action, reasoning: str, image: ModelImage) -> dict[str, str]:
        """A reason that this dialect read has the thought on one line and the action on the next."""
        thought, _, last = reasoning.strip().rpartition("\n")
        if "Thought" in self.prose and not thought:
            thought, last = last, ""
        sentence = one_line(last or described(action, image))
        return {"Thought": one_line(thought) or sentence, "Action": sentence}

    def _told(self, past: Past, image: ModelImage) -> str:
        if not self.prose:  # Qwen2.5-VL reads its history as calls
            return with_mishap(restored(self._written(call_of(past.action, image), image)), past)
        sentence = one_line(past.reason.rpartition("\n")[2] or described(past.action, image))
        return with_mishap(sentence.replace('"', "") if "Thought" in self.prose else sentence, past)

    def _written(self, call: Call, image: ModelImage) -> str:
        if not self.writes_xml:
            return inert(json.dumps({"name": _tool_name(image), "arguments": call}, ensure_ascii=False))
        values = {name: value if isinstance(value, str) else json.dumps(value) for name, value in call.items()}
        parameters = "".join(f"<parameter={name}>\n{inert(value)}\n</parameter>\n" for name, value in values.items())
        return f"<function={_tool_name(image)}>\n{parameters}</function>"

    def _tool(self, image: ModelImage) -> dict[str, Any]:
        on_web = _WEB if image.situation.screen.platform == "web" else {}
        last = {verb: use for verb, use in _LAST.items() if verb not in _ONLY_IN_SOME - self.more_verbs}
        verbs = (_MOBILE if image.touch else _DESKTOP) | on_web | last
        uses = "\n".join(f"* `{verb}`: {use}" for verb, use in verbs.items())
        verb = {"type": "string", "enum": list(verbs), "description": uses}
        arguments = {name: shape for name, shape in _ARGUMENTS.items() if f"`{name}`" in uses}
        tool = {
            "name": _tool_name(image),
            "description": f"Operate the screen, whose resolution is {image.units[0]}x{image.units[1]}.",
            "parameters": {"type": "object", "properties": {"action": verb} | arguments, "required": ["action"]},
        }
        return {"type": "function", "function": tool}

    def _system(self, image: ModelImage) -> str:
        lines = "".join(f"{label}: one sentence\n" for label in self.prose)
        return (
            f"# Tools\n\n<tools>\n{json.dumps(self._tool(image))}\n</tools>\n\n"
            f"Take the next step of the user's task. {CAUTION} Reply in this form:\n"
            f"{lines}<tool_call>\n{self._written({'action': '...'}, image)}\n</tool_call>"
        )


def _tool_name(image: ModelImage) -> str:
    return "mobile_use" if image.touch else "computer_use"
