"""The policy under test, and the two ways of getting a place on the screen out of it."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Literal

from anyscreen.devices.actions import Action, describe
from anyscreen.devices.errors import InputError
from anyscreen.devices.ocr import read_text
from anyscreen.devices.screen import Box, Screen
from anyscreen.policy.base import Policy, Situation
from anyscreen.policy.data.samples import boxes_of
from anyscreen.policy.questions import Answerer, Turn, can_answer, cited_boxes

Way = Literal["ask", "act"]


@dataclass(frozen=True)
class Prediction:
    text: str
    boxes: tuple[Box, ...] = ()
    """In pixels. A point is a box with no area."""
    action: Action | None = None

    def hits(self, right: Box) -> bool:
        """Whether the centre of the first box lies in the right one, edges included."""
        return bool(self.boxes) and right.contains(self.boxes[0].center)


@dataclass(frozen=True)
class PolicyUnderTest:
    policy: Policy
    way: Way | None = None
    """How it is made to find things. By default it is asked, if it can talk."""

    def __post_init__(self) -> None:
        if self.way == "ask":
            self.must_talk()

    @property
    def talks(self) -> bool:
        return can_answer(self.policy)

    @property
    def acts(self) -> bool:
        return self.way == "act" or not self.talks

    @property
    def by(self) -> Way:
        return "act" if self.acts else "ask"

    def must_talk(self) -> Answerer:
        if not can_answer(self.policy):
            raise InputError(
                f"{self.policy.name} only chooses actions, and this needs answers. "
                "Give smol, a folder from `train`, hf:MODEL_ID, openai:MODEL, or the URL of `anyscreen serve`."
            )
        return self.policy

    def ask(self, screen: Screen, turn: Turn) -> Prediction:
        """It is shown neither the elements nor the answer."""
        blind = Turn(question=turn.question, region=turn.region)
        text = self.must_talk().ask(screen.model_copy(update={"elements": ()}), blind)
        return Prediction(text, tuple(cited_boxes(text, screen)))

    def act(self, situation: Situation) -> Prediction:
        """A policy that can only choose among elements is given OCR's lines where a screen has none."""
        screen = situation.screen
        if not (self.talks or screen.elements) and screen.image:
            lines = tuple(read_text(screen.picture()))
            situation = replace(situation, screen=screen.model_copy(update={"elements": lines}))
        action = self.policy.decide(situation).action
        return Prediction(describe(action), boxes_of(action), action)


def in_context(earlier: Sequence[Turn], question: str) -> str:
    """A later round of a conversation is asked after the right answers to the earlier ones."""
    rounds = "".join(f"User: {turn.question}\nAssistant: {turn.answer}\n" for turn in earlier)
    return f"{rounds}User: {question}" if earlier else question
