"""The Python-like calls of UI-TARS. They are parsed, never evaluated."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from anyscreen.devices import actions
from anyscreen.devices.actions import Action, point_of
from anyscreen.policy.vlm.chat.calls import Call, action_of, call_of, swipe
from anyscreen.policy.vlm.chat.dialect import CAUTION, ChatMessage, Dialect, Said, after_thinking, inert, restored
from anyscreen.policy.vlm.chat.history import described, task_of, turns
from anyscreen.policy.vlm.chat.model_image import ModelImage

_MOBILE = ["long_press({at})", "open_app(app_name='')", "press_home()", "press_back()"]
_DESKTOP = ["left_double({at})", "right_single({at})", "hotkey(key='ctrl c')", "wait()"]
# Not the maker's: a page's screenshot shows neither an address bar nor the open list of a drop-down.
_WEB = ["open_app(app_name='')  # a URL", "select({at}, content='')  # an option of a drop-down"]
_EVERYWHERE = [
    "click({at})",
    "drag({path})",
    "scroll({at}, direction='down')  # or up, left, right",
    "type(content='')  # end with \\n to submit",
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
    writes_points: bool = False
    """As `point='<point>x y</point>'`, and not in box tokens."""

    def messages(self, image: ModelImage) -> list[ChatMessage]:
        opening = self.own_prompt(image) or self._instructions(image)
        if "{instruction}" not in self.prompt:
            opening += f"\n{inert(task_of(image.situation))}"
        return [ChatMessage("user", opening), *turns(self, image)]

    def read(self, reply: str, image: ModelImage) -> Said:
        thought, *rest = re.split(r"(?m)^Action:|(?<= )Action:(?= *\w+\()", after_thinking(reply), maxsplit=1)
        if not rest:
            raise ValueError("there is no line that begins with `Action:`")
        call, more = _call(rest[0])
        action = action_of(call, image)
        if isinstance(action, actions.Tap) and re.match(r"\s*type\(", more):  # the two are one action of ours
            action = action_of(_call(more)[0] | {"coordinate": call["coordinate"]}, image)
        elif isinstance(action, actions.Drag) and image.touch:  # it scrolls by these, and its maker's do not hold first
            action = swipe(point_of(action.target), point_of(action.to), image)
        return Said((action,), restored(" ".join(thought.replace("Thought:", "", 1).split())))

    def write(self, action: Action, reasoning: str, image: ModelImage) -> str:
        call = call_of(action, image)
        verb, text = str(_VERBS.get(call["action"], call["action"])), call.get("text")
        names = {"start_box": "coordinate", "end_box": "coordinate2"}
        places = {name: call[theirs] for name, theirs in names.items() if theirs in call}
        words, first = {} if text is None else {"content": text}, ""
        match action:
            case actions.Type() if places:
                first, places = f"{self._written('click', places, {})}\n\n", {}
            case actions.Scroll():
                verb, words = "scroll", {"direction": action.direction}
                places = {"start_box": image.written(action.target) if action.target else [n // 2 for n in image.units]}
            case actions.Swipe():
                verb = "drag"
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
        thought = " ".join((reasoning or described(action, image)).replace("Action:", "Action").split())
        return f"Thought: {inert(thought)}\nAction: {first}{self._written(verb, places, words)}"

    def _instructions(self, image: ModelImage) -> str:
        on_web = _WEB if image.situation.screen.platform == "web" else []
        at, path = self._places({"start_box": "xy"}), self._places({"start_box": "xy", "end_box": "xy"})
        calls = "\n".join([*(_MOBILE if image.touch else _DESKTOP), *on_web, *_EVERYWHERE])
        return (
            f"You operate a screen, one step at a time. {CAUTION}\n\n## Output Format\nThought: ...\nAction: ...\n\n"
            f"## Action Space\n{calls.format(at=at, path=path)}\n\n## User Instruction"
        )

    def _written(self, verb: str, places: dict[str, list[int]], words: dict[str, str]) -> str:
        texts = {name: re.sub(r"[\\']", r"\\\g<0>", inert(text)).replace("\n", "\\n") for name, text in words.items()}
        arguments = [self._places(places), *(f"{name}='{text}'" for name, text in texts.items())]
        return f"{verb}({', '.join(filter(None, arguments))})"

    def _places(self, places: Mapping[str, Sequence[object]]) -> str:
        if not self.writes_points:
            return ", ".join(f"{name}='<|box_start|>({x},{y})<|box_end|>'" for name, (x, y) in places.items())
        names = ["start_point", "end_point"] if len(places) > 1 else ["point"]
        return ", ".join(
            f"{name}='<point>{x} {y}</point>'" for name, (x, y) in zip(names, places.values(), strict=False)
        )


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
