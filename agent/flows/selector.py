"""How a flow names an element."""

from typing import Annotated, Any, Self

from pydantic import BeforeValidator, Field, model_validator

from anyscreen.agent.flows.keys import FlowModel, Phrase, Text, Trait, folded, key, or_text
from anyscreen.devices.screen import Role


def _role(value: Any) -> Any:
    return next((role for role in Role if role.lower() == folded(value)), value)


class Selector(FlowModel):
    """Names an element. Plain text stands for its label."""

    label: Text | None = key(
        "The whole visible or accessible name, or a field's placeholder. Case and outer punctuation do not count.",
        "Add to basket",
        default=None,
    )
    near: Phrase | None = key(
        "A whole name in the same row, card or section. A `*` before or after it lets the name go on.",
        "Floor lamp",
        default=None,
    )
    role: Annotated[Role, BeforeValidator(_role)] | None = key("One of the 13 roles.", "Button", default=None)
    id: Text | None = key("A test id, resource id or accessibility identifier.", "submit-order", default=None)
    nth: Annotated[int, Field(ge=1)] | None = key("Which of several matches, from 1.", 2, default=None)
    at: tuple[float, float] | None = key(
        "A point in screenshot pixels, where there is no element.", [120, 340], default=None
    )

    @model_validator(mode="after")
    def _names_something(self) -> Self:
        if not (self.label or self.role or self.id or self.at):
            raise ValueError("Say which element, with `label`, `id`, `role` or `at`.")
        return self

    def __str__(self) -> str:
        if self.at:
            return "({:g}, {:g})".format(*self.at)
        words = [
            self.label and f'"{self.label}"',
            self.role and (f"({self.role.value})" if self.label else f"the {self.role.value}"),
            self.id and f'with id "{self.id}"',
            self.near and f'near "{self.near}"',
            self.nth and f"number {self.nth}",
        ]
        return " ".join(str(word) for word in words if word)


Aim = Annotated[Selector, or_text(Selector, "label"), Trait.FREE_TEXT]
