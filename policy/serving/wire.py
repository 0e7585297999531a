"""What a client and a server say to each other."""

import base64
import io
from datetime import date
from typing import Annotated, Any, Self

from PIL import Image
from pydantic import Field, field_validator, model_validator

from anyscreen.devices.actions import ALL_KINDS, Action, ActionKind
from anyscreen.devices.image import MAX_PIXELS
from anyscreen.devices.screen import Frozen, Screen
from anyscreen.policy.base import Past, Situation
from anyscreen.policy.questions import Turn

FORMAT = 1
TOKEN_VARIABLE = "ANYSCREEN_TOKEN"
MAX_ELEMENTS = 20_000
MAX_TEXT = 10_000
MAX_STEPS = 10_000
MAX_EARLIER = 4


class EncodedScreen(Frozen):
    """A screen with its PNG in base64."""

    screen: Screen
    png: str = ""

    @classmethod
    def of(cls, screen: Screen) -> "EncodedScreen":
        return cls.model_construct(screen=screen, png=base64.b64encode(screen.image).decode())

    def opened(self) -> Screen:
        return self.screen.model_copy(update={"image": base64.b64decode(self.png, validate=True)})

    @field_validator("screen", mode="before")
    @classmethod
    def _few_enough_elements(cls, screen: Any) -> Any:
        """Counted before any is built."""
        elements = screen.get("elements") if isinstance(screen, dict) else None
        if isinstance(elements, list) and len(elements) > MAX_ELEMENTS:
            raise ValueError(f"the screen has more than {MAX_ELEMENTS:,} elements")
        return screen

    @model_validator(mode="after")
    def _is_its_screenshot(self) -> Self:
        screen = self.opened()
        if screen.image:
            try:
                with Image.open(io.BytesIO(screen.image), formats=["PNG"]) as picture:
                    if picture.width * picture.height > MAX_PIXELS:
                        raise ValueError(f"the screenshot has more than {MAX_PIXELS:,} pixels")
                    if picture.size != (screen.width, screen.height):
                        raise ValueError("the screenshot is not of the screen's size")
                    picture.verify()
            except (OSError, SyntaxError, Image.DecompressionBombError) as error:
                raise ValueError(f"the screenshot is not a PNG of at most {MAX_PIXELS:,} pixels") from error
        return self


class DecideRequest(Frozen):
    format: int = FORMAT
    goal: Annotated[str, Field(max_length=MAX_TEXT)]
    shot: EncodedScreen
    history: Annotated[tuple[Past, ...], Field(max_length=MAX_STEPS)] = ()
    allowed: frozenset[ActionKind] = ALL_KINDS
    avoid: Annotated[tuple[Action, ...], Field(max_length=MAX_STEPS)] = ()
    previous: EncodedScreen | None = None
    unmet: Annotated[str, Field(max_length=MAX_TEXT)] = ""
    earlier: Annotated[tuple[EncodedScreen, ...], Field(max_length=MAX_EARLIER)] = ()
    today: date | None = None
    answer_schema: dict[str, Any] | None = None

    @classmethod
    def of(cls, situation: Situation, screenshots: int = 1) -> "DecideRequest":
        """Unchecked: the limits are the server's to enforce. `screenshots` is how many its policy looks at."""
        earlier = (screen.model_copy(update={"elements": ()}) for screen in situation.earlier[::-1][: screenshots - 1])
        return cls.model_construct(
            goal=situation.goal,
            shot=EncodedScreen.of(situation.screen),
            history=situation.history,
            allowed=situation.allowed,
            avoid=situation.avoid,
            previous=EncodedScreen.of(situation.previous) if situation.previous else None,
            unmet=situation.unmet,
            earlier=tuple(map(EncodedScreen.of, earlier))[::-1],
            today=situation.today,
            answer_schema=situation.answer_schema,
        )

    def situation(self) -> Situation:
        previous = self.previous.opened() if self.previous else None
        told = self.goal, self.shot.opened(), self.history, self.allowed, self.avoid, previous, self.unmet
        return Situation(
            *told, tuple(map(EncodedScreen.opened, self.earlier)), today=self.today, answer_schema=self.answer_schema
        )


class AskRequest(Frozen):
    format: int = FORMAT
    shot: EncodedScreen
    turn: Turn

    @model_validator(mode="after")
    def _short_enough(self) -> Self:
        if len(self.turn.question) > MAX_TEXT:
            raise ValueError(f"the question has more than {MAX_TEXT:,} characters")
        return self
