"""The tool calls of Qwen2.5-VL, Qwen3-VL, Qwen3.5 and GUI-Owl."""

import json
import re
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from anyscreen.devices.actions import Action, describe
from anyscreen.policy.data.rows import first_object
from anyscreen.policy.vlm.chat.calls import Call, action_of, call_of
from anyscreen.policy.vlm.chat.dialect import CAUTION, ChatMessage, Dialect, after_thinking, inert, restored
from anyscreen.policy.vlm.chat.model_image import ModelImage
from anyscreen.policy.vlm.listing import MAX_HISTORY, history_lines

_MOBILE = {
    "click": "tap `coordinate`",
    "long_press": "hold `coordinate`",
    "swipe": "slide a finger from `coordinate` to `coordinate2`",
    "key": "press the key named by `text`",
}
_DESKTOP = {
    "left_click": "click `coordinate`",
    "right_click": "right-click `coordinate`",
    "mouse_move": "hover over `coordinate`",
    "scroll": "turn the wheel by `pixels`, up if positive",
    "hscroll": "scroll sideways by `pixels`, right if positive",
    "key": "press `keys` together",
}
_EVERYWHERE = {
    "double_click": "double-click `coordinate`",
    "type": "replace the text of the focused field, or the one at `coordinate`, with `text`",
    "select": "choose the option `text` in the drop-down at `coordinate`",
    "drag": "pick up `coordinate` and drop it on `coordinate2`",
    "system_button": "press `button`",
    "open": "open the app or URL `text`",
    "wait": "wait up to `time` seconds",
    "accept_dialog": "accept a system dialog",
    "dismiss_dialog": "dismiss a system dialog",
    "answer": "finish by telling the user `text`",
    "terminate": "finish with a `status`",
}
_ARGUMENTS = {
    **{name: {"type": "array"} for name in ("coordinate", "coordinate2", "keys")},
    **{name: {"type": "number"} for name in ("pixels", "time")},
    "text": {"type": "string"},
    "button": {"type": "string", "enum": ["Back", "Home", "Menu", "Enter"]},
    "status": {"type": "string", "enum": ["success", "failure"]},
}
_XML_ARGUMENT = re.compile(
    r"<parameter=(\w+)>\n?(.*?)\n?(?=</parameter>|<parameter=|</function>|</tool_call>|\Z)", re.S
)


@dataclass(frozen=True)
class QwenDialect(Dialect):
    prose: tuple[str, ...] = ()
    """The labelled lines that come before the call."""

    def messages(self, image: ModelImage) -> list[ChatMessage]:
        situation = image.situation
        steps = history_lines(situation)
        if not self.prose:  # Qwen2.5-VL reads its history as calls
            calls = [_call_json(past.action, image) for past in situation.history[-MAX_HISTORY:]]
            steps = [f"{line} {call}" for line, call in zip(steps, calls, strict=True)]
        task = "\n".join([f"Task: {situation.goal}", "Steps so far:", *(steps or ["None"])])
        return [ChatMessage("system", self._system(image)), ChatMessage("user", inert(task), self.picture(image))]

    def read(self, reply: str, image: ModelImage) -> tuple[Action, str]:
        prose, opened, rest = after_thinking(reply).partition("<tool_call>")
        call = _arguments(rest if opened else prose)
        reasoning = re.sub(r"(?m)^(Thought|Action):", "", prose) if opened else ""
        return action_of(call, image), restored(" ".join(reasoning.split()))

    def write(self, action: Action, reasoning: str, image: ModelImage) -> str:
        said = {"Thought": " ".join(reasoning.split()) or describe(action), "Action": describe(action)}
        lines = "".join(f"{label}: {said[label]}\n" for label in self.prose)
        return f"{inert(lines)}<tool_call>\n{inert(_call_json(action, image))}\n</tool_call>"

    def _system(self, image: ModelImage) -> str:
        verbs = (_MOBILE if image.touch else _DESKTOP) | _EVERYWHERE
        verb = {
            "type": "string",
            "enum": list(verbs),
            "description": "; ".join(f"{v}: {use}" for v, use in verbs.items()),
        }
        tool = {
            "name": _tool(image),
            "description": f"Operate the screen, whose resolution is {image.units[0]}x{image.units[1]}.",
            "parameters": {"type": "object", "properties": {"action": verb} | _ARGUMENTS, "required": ["action"]},
        }
        lines = "".join(f"{label}: one sentence\n" for label in self.prose)
        return (
            f"# Tools\n\n<tools>\n{json.dumps({'type': 'function', 'function': tool})}\n</tools>\n\n"
            f"Take the next step of the user's task. {CAUTION} Reply in this form:\n"
            f'{lines}<tool_call>\n{{"name": "{_tool(image)}", "arguments": {{...}}}}\n</tool_call>'
        )


def _tool(image: ModelImage) -> str:
    return "mobile_use" if image.touch else "computer_use"


def _call_json(action: Action, image: ModelImage) -> str:
    return json.dumps({"name": _tool(image), "arguments": call_of(action, image)}, ensure_ascii=False)


def _arguments(text: str) -> Call:
    """Read the first call, as JSON or in Qwen3.5's tags. Closing tags may be missing."""
    if text.lstrip().startswith("<function="):
        found = _XML_ARGUMENT.findall(text.partition("</function>")[0])
        return {name: value if name == "text" else _loosely(value) for name, value in found}
    if "{" not in text:
        raise ValueError("there is no <tool_call> with a JSON object")
    call = first_object(text)
    arguments = call.get("arguments", call)
    if not isinstance(arguments := _loosely(arguments) if isinstance(arguments, str) else arguments, dict):
        raise ValueError("`arguments` must be a JSON object")
    return arguments


def _loosely(text: str) -> Any:
    with suppress(ValueError):
        return json.loads(text)
    return text.strip()
