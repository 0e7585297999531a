"""MAI-UI: its thought in tags, and one call of a phone's tool."""

import json
import re
from dataclasses import dataclass

from anyscreen.devices import actions
from anyscreen.devices.actions import Action
from anyscreen.policy.vlm.chat.calls import OPPOSITE, Call, action_of, arguments_in, call_of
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
from anyscreen.policy.vlm.chat.history import described, task_of, turns
from anyscreen.policy.vlm.chat.model_image import ModelImage

_AT = '"coordinate": [x, y]'
_ACTIONS = {
    "click": _AT,
    "long_press": _AT,
    "double_click": _AT,
    "type": '"text": "..."',
    "swipe": f'"direction": "up, down, left or right", {_AT}',
    "drag": '"start_coordinate": [x, y], "end_coordinate": [x, y]',
    "open": '"text": "an app or a URL"',
    "system_button": '"button": "back, home, menu or enter"',
    "wait": "",
    "answer": '"text": "..."',
    "terminate": '"status": "success or fail"',
}
_SPACE = "\n".join(
    "{" + ", ".join(filter(None, [f'"action": "{verb}"', more])) + "}" for verb, more in _ACTIONS.items()
)
_INSTRUCTIONS = f"""Operate a screen, one action at a time, to carry out the user's task. {CAUTION}

## Output Format
<thinking>
A short plan, and then the next action in one sentence.
</thinking>
<tool_call>
{{"name": "mobile_use", "arguments": {{...}}}}
</tool_call>

## Action Space
{_SPACE}
A swipe's coordinate may be left out."""
_RENAMED = {"left_click": "click", "right_click": "long_press"}


@dataclass(frozen=True)
class MaiDialect(Dialect):
    def messages(self, image: ModelImage) -> list[ChatMessage]:
        system, task = self.own_prompt(image) or _INSTRUCTIONS, inert(task_of(image.situation))
        return [ChatMessage("system", system), ChatMessage("user", task), *turns(self, image)]

    def read(self, reply: str, image: ModelImage) -> Said:
        thought, ended, rest = reply.rpartition("</thinking>")
        if not ended and "<thinking>" in reply:
            raise ValueError("the thought has no </thinking>")
        call = arguments_in(after_thinking(rest).rpartition("<tool_call>")[2])
        reason = one_line(re.sub(r"</?think(ing)?>", "", thought or reply.partition("<tool_call>")[0]))
        return Said((action_of(call, image),), restored(reason))

    def write(self, action: Action, reasoning: str, image: ModelImage) -> str:
        call = json.dumps({"name": "mobile_use", "arguments": _call(action, image)}, ensure_ascii=False)
        thought = inert(one_line(reasoning) or described(action, image))
        return f"<thinking>\n{thought}\n</thinking>\n<tool_call>\n{inert(call)}\n</tool_call>"


def _call(action: Action, image: ModelImage) -> Call:
    call = call_of(action, image)
    match action:
        case actions.Scroll():
            at = {"coordinate": image.written(action.target)} if action.target else {}
            return {"action": "swipe", "direction": OPPOSITE[action.direction], **at}
        case actions.Swipe():
            return {"action": "swipe", "direction": action.heading, "coordinate": image.written(action.target)}
        case actions.Drag():
            return {"action": "drag", "start_coordinate": call["coordinate"], "end_coordinate": call["coordinate2"]}
        case actions.GiveUp():
            return {"action": "terminate", "status": "fail"}
    button = {"button": call["button"].lower()} if "button" in call else {}
    return call | {"action": _RENAMED.get(call["action"], call["action"])} | button
