"""Any chat model as a policy."""

import logging
import time
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from anyscreen.devices.actions import ENDINGS, GiveUp
from anyscreen.devices.errors import ModelError, explain
from anyscreen.devices.screen import Screen
from anyscreen.episodes.schema import Decision
from anyscreen.policy.base import Situation
from anyscreen.policy.questions import Turn, outlined, rescaled, scaled
from anyscreen.policy.usage import metered, require_budget, spend
from anyscreen.policy.vlm.chat.dialect import ChatMessage, Dialect, Said, after_thinking, inert, restored
from anyscreen.policy.vlm.chat.model import ChatModel, Completion, estimated
from anyscreen.policy.vlm.chat.model_image import ModelImage

logger = logging.getLogger(__name__)

MAX_TRIES = 3
MAX_READS = 8
MAX_REPLY = 200_000
_SHOWN_BACK = 2_000
_CUT_OFF = "it was cut off, so think more briefly"


@dataclass(frozen=True)
class ChatPolicy:
    name: str
    model: ChatModel
    dialect: Dialect

    def decide(self, situation: Situation) -> Decision:
        with metered() as meter:
            said = self._converse(self.dialect.model_image(situation))
        return Decision(
            action=said.actions[0],
            then=said.actions[1:],
            by=self.name,
            reason=said.reason,
            note=said.note,
            model_calls=meter.usage.calls,
            large_model=True,
            usage=meter.usage,
        )

    def ask(self, screen: Screen, turn: Turn) -> str:
        answer = restored(after_thinking(self.reply_to([question(screen, turn, self.dialect)])).strip())
        return answer if self.dialect.scale else rescaled(answer, *self.dialect.model_image(Situation("", screen)).sent)

    def reply_to(self, messages: Sequence[ChatMessage]) -> str:
        """A free text, which is not acted on, and so may be cut short."""
        reply = self._complete(messages)
        if reply.is_cut and not after_thinking(reply.text).strip():
            raise self._out_of_tokens()
        return reply.text

    def _converse(self, image: ModelImage) -> Said:
        """Show the model what it asks to read, and what is wrong with a reply that cannot be used."""
        messages, notes, failures, reads = self.dialect.messages(image), [], 0, 0
        while True:
            reply = self._complete(messages, self.dialect.schema(image), self.dialect.tools(image))
            try:
                said = self._understood(reply, image, may_read=reads < MAX_READS)
            except (ValueError, RecursionError) as error:
                problem, failures = explain(error), failures + 1
                if reply.is_cut and (failures == MAX_TRIES or not reply.text.strip()):
                    raise self._out_of_tokens() from None
                if failures == MAX_TRIES:
                    reason = f"{self.name} gave no usable reply in {MAX_TRIES} tries ({problem}). Check its dialect."
                    return Said((GiveUp(reason=reason),), "")
                answer = f"That reply cannot be used: {problem}. Reply again, in the form that was asked for."
            else:
                notes += [said.note] * bool(said.note)
                if not said.more:
                    return said._replace(note=" ".join(notes))
                answer, reads = said.more, reads + 1
            messages = [*messages, ChatMessage("assistant", _shown_back(reply)), ChatMessage("user", inert(answer))]

    def _understood(self, reply: Completion, image: ModelImage, *, may_read: bool) -> Said:
        if reply.is_cut:  # whatever call it holds, the model may only have been weighing it
            raise ValueError(_CUT_OFF)
        said = self.dialect.read(reply.text, image)
        if said.more and not may_read:
            raise ValueError("no more of this screen can be read, so filter it or act")
        if refused := [action.kind for action in said.actions if action.kind not in image.situation.allowed | ENDINGS]:
            raise ValueError(f"this device cannot {refused[0].replace('_', ' ')}")
        return said

    def _complete(
        self,
        messages: Sequence[ChatMessage],
        schema: dict[str, Any] | None = None,
        tools: Sequence[dict[str, Any]] = (),
    ) -> Completion:
        require_budget()
        began = time.perf_counter()
        reply = self.model.complete(messages, schema, tools)
        tokens = reply.usage or estimated(messages, reply.text)
        spend(usage := tokens.model_copy(update={"calls": 1, "seconds": round(time.perf_counter() - began, 3)}))
        logger.debug("The model answered: %s", usage.describe())
        return reply._replace(text=reply.text[:MAX_REPLY])

    def _out_of_tokens(self) -> ModelError:
        return ModelError(f"{self.name} ran out of tokens before it had answered. {self.model.longer_replies}")


def _shown_back(reply: Completion) -> str:
    shown = inert(reply.text[:_SHOWN_BACK])
    for tag in ("<tool_call>", "</tool_call>"):  # the call's own tags stay whole, or the model would copy broken ones
        shown = shown.replace(inert(tag), tag)
    return shown.strip() or "(nothing)"


def question(screen: Screen, turn: Turn, dialect: Dialect, *, first: bool = True) -> ChatMessage:
    """The first question of a conversation carries the screenshot."""
    sent = dialect.model_image(Situation("", screen)).sent
    unit = "thousandths of the image" if dialect.scale else "pixels"
    text = inert(turn.question)
    if turn.region:
        text = f"Look at the region {'outlined in red' if first else scaled(turn.region, screen)}. {text}"
    if not first:
        return ChatMessage("user", text)
    text += f"\nIf you say where something is, write its box as [[x0, y0, x1, y1]], in {unit}."
    picture = outlined(screen, turn.region).resize(sent) if screen.image and dialect.screenshots else None
    return ChatMessage("user", text, picture, image_first=True)
