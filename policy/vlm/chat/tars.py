"""The Python-like calls of UI-TARS. They are parsed, never evaluated."""

import re
from dataclasses import dataclass

from anyscreen.devices import actions
from anyscreen.devices.actions import Action, describe
from anyscreen.policy.vlm.chat.calls import Call, action_of, call_of
from anyscreen.policy.vlm.chat.dialect import CAUTION, ChatMessage, Dialect, after_thinking, inert, restored
from anyscreen.policy.vlm.chat.model_image import ModelImage
from anyscreen.policy.vlm.listing import MAX_HISTORY

_AT = "start_box='<|box_start|>(x,y)<|box_end|>'"
_MOBILE = [f"long_press({_AT})"]
_DESKTOP = [f"left_double({_AT})", f"right_single({_AT})", f"hover({_AT})", "hotkey(key='ctrl c')"]
_EVERYWHERE = [
    f"click({_AT})",
    f"drag({_AT}, {_AT.replace('start_box', 'end_box')})",
    f"scroll({_AT}, direction='down')  # or up, left, right",
    "type(content='')  # end with \\n to submit",
    f"select({_AT}, content='')  # an option of a drop-down",
    "open_app(app_name='')",
    "press_back()",
    "press_home()",
    "wait()",
    "call_user()  # when the task cannot be done",
    "finished(content='')",
]
_POINTS = dict.fromkeys(["start_box", "point", "start_point"], "coordinate") | dict.fromkeys(
    ["end_box", "end_point"], "coordinate2"
)
_VERBS = {"left_click": "click", "double_click": "left_double", "right_click": "right_single", "mouse_move": "hover"}
_OPENING = re.compile(r"\s*(\w+)\(")
# Models forget to escape apostrophes, so a value ends only at a quote before another argument or the call's end.
_ARGUMENT = re.compile(
    r"""\s*(\w+)\s*=\s*(['"])((?:[^\\]|\\.)*?)\2\s*(?:,(?=\s*\w+\s*=)|(?=\)[ \t]*(?:\n|\Z)))""", re.S
)


@dataclass(frozen=True)
class TarsDialect(Dialect):
    def messages(self, image: ModelImage) -> list[ChatMessage]:
        situation = image.situation
        calls = "\n".join((_MOBILE if image.touch else _DESKTOP) + _EVERYWHERE)
        opening = (
            f"You operate a screen, one step at a time. {CAUTION}\n\n## Output Format\nThought: ...\nAction: ...\n\n"
            f"## Action Space\n{calls}\n\n## User Instruction\n{inert(situation.goal)}"
        )
        messages = [ChatMessage("user", opening)]
        for past in situation.history[-MAX_HISTORY:]:
            messages.append(ChatMessage("assistant", self.write(past.action, "", image)))
            messages.append(ChatMessage("user", inert(past.describe())))
        return [*messages[:-1], ChatMessage("user", messages[-1].text, self.picture(image))]

    def read(self, reply: str, image: ModelImage) -> tuple[Action, str]:
        thought, *rest = re.split(r"(?m)^Action:|(?<= )Action:(?= *\w+\()", after_thinking(reply), maxsplit=1)
        if not rest:
            raise ValueError("there is no line that begins with `Action:`")
        call, more = _call(rest[0])
        action = action_of(call, image)
        if isinstance(action, actions.Tap) and re.match(r"\s*type\(", more):  # the two are one action of ours
            action = action_of(_call(more)[0] | {"coordinate": call["coordinate"]}, image)
        return action, restored(" ".join(thought.replace("Thought:", "", 1).split()))

    def write(self, action: Action, reasoning: str, image: ModelImage) -> str:
        call = call_of(action, image)
        verb, text = str(_VERBS.get(call["action"], call["action"])), call.get("text")
        names = {"start_box": "coordinate", "end_box": "coordinate2"}
        places = {name: call[theirs] for name, theirs in names.items() if theirs in call}
        words, first = {} if text is None else {"content": text}, ""
        match action:
            case actions.Type() if places:
                first, places = f"{_written('click', places, {})}\n\n", {}
            case actions.Scroll():
                verb, words = "scroll", {"direction": action.direction}
                places = {"start_box": image.written(action.target) if action.target else [n // 2 for n in image.units]}
            case actions.Key():
                verb, words = "hotkey", {"key": action.key.lower().replace("+", " ")}
            case actions.Back() | actions.Home():
                verb = f"press_{action.kind}"
            case actions.Open():
                verb, words = "open_app", {"app_name": action.name}
            case actions.Done():
                verb, words = "finished", {"content": action.answer or ""}
            case actions.GiveUp():
                verb = "call_user"
        thought = " ".join((reasoning or describe(action)).replace("Action:", "Action").split())
        return f"Thought: {inert(thought)}\nAction: {first}{_written(verb, places, words)}"


def _written(verb: str, places: dict[str, list[int]], words: dict[str, str]) -> str:
    values = {name: f"<|box_start|>({x},{y})<|box_end|>" for name, (x, y) in places.items()}
    values |= {name: re.sub(r"[\\']", r"\\\g<0>", inert(text)).replace("\n", "\\n") for name, text in words.items()}
    return "{}({})".format(verb, ", ".join(f"{name}='{value}'" for name, value in values.items()))


def _call(text: str) -> tuple[Call, str]:
    """Return the first call, and the text after it."""
    if not (opening := _OPENING.match(text)):
        raise ValueError("a call such as click(start_box='(x,y)') must follow `Action:`")
    call: Call = {}
    end = opening.end()
    while argument := _ARGUMENT.match(text, end):
        name, end = argument[1], argument.end()
        value = re.sub(r"""\\([\\'"n])""", lambda found: found[1].replace("n", "\n"), argument[3])
        if name in _POINTS:
            call[_POINTS[name]] = [float(number) for number in re.findall(r"-?\d+(?:\.\d+)?", value)]
        elif name == "key":
            call["keys"] = value.replace("page ", "page").split()
        else:
            call["text" if name in {"content", "app_name"} else name] = value
    if not text[end:].lstrip().startswith(")"):
        raise ValueError("each argument must be name='value', and the call must end with a bracket")
    return call | {"action": opening[1]}, text[end:].lstrip()[1:]
