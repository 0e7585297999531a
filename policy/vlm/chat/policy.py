"""Any chat model as a policy."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Protocol

from anyscreen.devices.actions import GiveUp
from anyscreen.devices.errors import explain
from anyscreen.devices.screen import Screen
from anyscreen.episodes.schema import Decision
from anyscreen.policy.base import Situation
from anyscreen.policy.questions import Turn, outlined, rescaled, scaled
from anyscreen.policy.vlm.chat.dialect import ChatMessage, Dialect, after_thinking, inert, restored

MAX_TRIES = 3
MAX_REPLY = 50_000
_SHOWN_BACK = 2_000


class ChatModel(Protocol):
    def complete(self, messages: Sequence[ChatMessage], schema: dict[str, Any] | None = None) -> str: ...


@dataclass(frozen=True)
class ChatPolicy:
    name: str
    model: ChatModel
    dialect: Dialect

    def decide(self, situation: Situation) -> Decision:
        """A reply that cannot be used is shown back to the model, with what is wrong with it."""
        image = self.dialect.model_image(situation)
        messages = self.dialect.messages(image)
        for calls in range(1, MAX_TRIES + 1):
            reply = self.model.complete(messages, self.dialect.schema(image))[:MAX_REPLY]
            try:
                action, reason = self.dialect.read(reply, image)
                if action.kind in situation.allowed:
                    return Decision(action=action, by=self.name, reason=reason, model_calls=calls)
                problem = f"this device cannot {action.kind.replace('_', ' ')}"
            except (ValueError, RecursionError) as error:
                problem = explain(error)
            # The call's own tags stay whole, or the model would copy the broken ones.
            shown = inert(reply[:_SHOWN_BACK])
            for tag in ("<tool_call>", "</tool_call>"):
                shown = shown.replace(inert(tag), tag)
            again = f"That reply cannot be used: {inert(problem)}. Reply again, in the form that was asked for."
            messages = [*messages, ChatMessage("assistant", shown or "(nothing)"), ChatMessage("user", again)]
        reason = f"{self.name} gave no usable reply in {MAX_TRIES} tries ({problem}). Check its dialect."
        return Decision(action=GiveUp(reason=reason), by=self.name, model_calls=MAX_TRIES)

    def ask(self, screen: Screen, turn: Turn) -> str:
        answer = restored(after_thinking(self.model.complete([question(screen, turn, self.dialect)])).strip())
        return answer if self.dialect.scale else rescaled(answer, *self.dialect.model_image(Situation("", screen)).sent)


def question(screen: Screen, turn: Turn, dialect: Dialect, *, first: bool = True) -> ChatMessage:
    """The first question of a conversation carries the screenshot."""
    sent = dialect.model_image(Situation("", screen.model_copy(update={"elements": ()}))).sent
    unit = "thousandths of the image" if dialect.scale else "pixels"
    text = inert(turn.question)
    if turn.region:
        text = f"Look at the region {'outlined in red' if first else scaled(turn.region, screen)}. {text}"
    if not first:
        return ChatMessage("user", text)
    text += f"\nIf you say where something is, write its box as [[x0, y0, x1, y1]], in {unit}."
    return ChatMessage("user", text, outlined(screen, turn.region).resize(sent) if screen.image else None)
