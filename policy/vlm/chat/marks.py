"""For general models: the screen as text, numbers on its screenshot, and several actions in one JSON object."""

import json
from dataclasses import dataclass
from typing import Any

from PIL.Image import Resampling

from anyscreen.devices.actions import ENDINGS, Action, Scroll
from anyscreen.policy.base import Situation
from anyscreen.policy.data.rows import Row, as_row
from anyscreen.policy.vlm.chat import verbs
from anyscreen.policy.vlm.chat.dialect import CAUTION, ChatMessage, Dialect, Said, after_thinking, inert, restored
from anyscreen.policy.vlm.chat.history import described, journal, task_of
from anyscreen.policy.vlm.chat.model_image import ModelImage
from anyscreen.policy.vlm.chat.screen_text import MAX_CHARACTERS, ScreenText
from anyscreen.policy.vlm.chat.tags import tagged

MAX_ACTIONS = 20
MAX_NOTE = 4_000
_MAX_BRACES = 50

# The same at every step of every run on a device, so that a server can cache it.
_INSTRUCTIONS = f"""You carry out a task on a live screen. {CAUTION}

The screen is listed line by line. `[7]select "Size" ="M" of "S"|"M"` is element 7 with its kind, label, value and \
options; `[8]"Total"` is text. `#` starts a heading, `|` a table cell, and `in` names a control's row. What is out of \
view can be used without scrolling. `…` marks a cut; read a cut value before you change it. Numbers hold for this \
screen only, and tag its screenshot.

Reply with one JSON object:
{{"reason": "what you see and intend, briefly", "note": null, "actions": [{{"action": "type", "target": 3, \
"text": "Oslo"}}, {{"action": "tap", "target": 5}}]}}
Give every action that you can aim already, such as a form's fields and its Save. They run in order until one fails \
or the screen changes course, and then you are asked again. If they surely complete the task, end with done.
You will not see this screen again. `note` is kept: use it for facts that you will need, and for a long task's plan.
A target is a number, or for something unlisted [x, y] in thousandths of the screenshot.
{{verbs}}

Do all that is asked and no more, and save what you change. Act only on the very record that is named. Never repeat \
a submit that may have worked. If what is asked for is not there after a proper look, or the app refuses it, give up."""


@dataclass(frozen=True)
class MarksDialect(Dialect):
    max_text: int = MAX_CHARACTERS
    """The most characters of a screen in one message."""

    def messages(self, image: ModelImage) -> list[ChatMessage]:
        """What changes least comes first: the instructions, the task, the steps so far, and last the screen."""
        situation, screen = image.situation, self._screen_text(image.situation)
        system = self.own_prompt(image) or _INSTRUCTIONS.replace("{verbs}", verbs.explained(situation.allowed))
        steps = ["Steps so far:", *journal(image)] if situation.history else []
        text = "\n".join([task_of(situation), *steps, *_remarks(image), "", screen.text()])
        is_sent = situation.screen.image and self.screenshots
        picture = tagged(situation.screen, screen.listed).resize(image.sent, Resampling.BICUBIC) if is_sent else None
        return [ChatMessage("system", system), ChatMessage("user", inert(text), picture)]

    def account(self, situation: Situation) -> str:
        """The steps and the screen as text, for whoever has to judge them."""
        steps = journal(self.model_image(situation))
        return "\n".join([*["The agent's steps:"] * bool(steps), *steps, self._screen_text(situation).text()])

    def schema(self, image: ModelImage) -> dict[str, Any]:
        """It names no element, since a schema that changed with the screen would defeat the cache."""
        text = {"type": ["string", "null"]}
        target = {"anyOf": [{"type": "integer"}, {"type": "array", "items": {"type": "integer"}}, {"type": "null"}]}
        verb = {"type": "string", "enum": verbs.offered(image.situation.allowed)}
        action = _object(action=verb, target=target, text=text, to=target, enter={"type": "boolean"})
        return _object(reason={"type": "string"}, note=text, actions={"type": "array", "items": action})

    def read(self, reply: str, image: ModelImage) -> Said:
        said = _reply_object(after_thinking(reply))
        reason, note = (restored(verbs.text_in(said, name) or "") for name in ("reason", "note"))
        if len(note) > MAX_NOTE:
            raise ValueError(f"the note has more than {MAX_NOTE:,} characters")
        listed = said.get("actions", [said])
        if not (isinstance(listed, list) and listed):
            raise ValueError("`actions` must be a list of one or more")
        first, *further = map(as_row, listed[:MAX_ACTIONS])
        if more := self._wanted(first, image):
            return Said((), reason, note, more)
        actions = [verbs.action_of(first, reason, image)]
        for order in further:
            if _is_last(actions[-1]) or verbs.verb_of(order) == "read":
                break
            actions.append(verbs.action_of(order, reason, image))
        return Said(tuple(actions), reason, note)

    def write(self, action: Action, reasoning: str, image: ModelImage) -> str:
        return inert(json.dumps({"reason": reasoning, "actions": [verbs.order_of(action, image)]}, ensure_ascii=False))

    def _screen_text(self, situation: Situation) -> ScreenText:
        """The text of the last search counts as the task's own."""
        sought = [past.action.until or "" for past in situation.history[-1:] if isinstance(past.action, Scroll)]
        return ScreenText(situation.screen, " ".join([situation.goal, *sought]), self.max_text)

    def _wanted(self, order: Row, image: ModelImage) -> str:
        """What it asks to read. A text to find that the capture has already needs no action either."""
        verb, text = verbs.verb_of(order), restored(verbs.text_in(order, "text") or "")
        if verb == "read" and (order.get("target") is not None or not text):
            return self._screen_text(image.situation).more(verbs.index_of(order.get("target"), image))
        lines = self._screen_text(image.situation).having(text) if verb in {"read", "find"} and text.strip() else ""
        return lines or ("No line of this screen has that text." if verb == "read" else "")


def _remarks(image: ModelImage) -> list[str]:
    situation, remarks = image.situation, []
    last = situation.history[-1] if situation.history else None
    if last and last.more:
        remarks.append("The rest of your last reply was not carried out. Go on from this screen.")
    if last and last.refused and last.action.kind == "done":
        remarks.append("The check may be wrong: if the screen shows that it is done, say done again.")
    if situation.unmet:
        remarks.append(f"The check suggests: {situation.unmet}")
    if tried := [described(action, image)[:100] for action in situation.avoid[-5:] if action.kind not in ENDINGS]:
        remarks.append(f"You have been on this very screen before, and tried: {'; '.join(tried)}")
    if situation.screen.busy and (len(situation.screen.elements) < 5 or (last and last.effect == "unchanged")):
        remarks.append("The screen may still be loading.")
    return remarks


def _reply_object(reply: str) -> Row:
    """The first object that names an action. Words before it may have braces of their own, as in {{NAME}}."""
    decoder, problem, start = json.JSONDecoder(strict=False), "there is no JSON object with `actions`", -1
    for _ in range(_MAX_BRACES):
        if (start := reply.find("{", start + 1)) < 0:
            break
        try:
            found = as_row(decoder.raw_decode(reply, start)[0])
        except ValueError as error:
            if reply[start + 1 :].lstrip().startswith('"'):  # a part of a broken reply must not pass for the whole
                raise ValueError(f"it is not valid JSON ({error})") from None
            continue
        if found.keys() & {"actions", "action"}:
            return found
    raise ValueError(problem)


def _is_last(action: Action) -> bool:
    return action.kind in ENDINGS or (isinstance(action, Scroll) and bool(action.until))


def _object(**fields: object) -> dict[str, Any]:
    return {"type": "object", "properties": fields, "required": list(fields), "additionalProperties": False}
