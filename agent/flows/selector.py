"""How a flow names an element."""

import re
from collections.abc import Mapping
from typing import Annotated, Any, Self

from pydantic import AfterValidator, BeforeValidator, Field, PlainValidator, model_validator

from anyscreen.agent.flows.keys import FlowModel, Phrase, Text, Trait, contents, folded, key, or_text
from anyscreen.agent.flows.selector_syntax import checked_css, checked_xpath, filled_query
from anyscreen.devices.screen import Point, Role, Screen


def _role(value: Any) -> Any:
    return next((role for role in Role if role.lower() == folded(value)), value)


def _coordinate(value: object) -> float | str:
    if found := re.fullmatch(r"\s*(-?\d{1,6}(?:\.\d*)?)\s*(%?)\s*", str(value)):
        return f"{found[1]}%" if found[2] else float(found[1])
    raise ValueError("A point is two numbers, in pixels or in percent of the screen, such as `[50%, 90%]`.")


Coordinate = Annotated[float | str, PlainValidator(_coordinate, json_schema_input_type=float | str)]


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
    at: tuple[Coordinate, Coordinate] | None = key(
        "A point in screenshot pixels or in shares of the screen, where there is no element.",
        [120, 340],
        ["50%", "90%"],
        default=None,
    )
    css: Annotated[Text, AfterValidator(checked_css)] | None = key(
        "A CSS selector, as a last resort on the web. It looks into frames and open shadow roots.",
        ".basket li",
        default=None,
    )
    xpath: Annotated[Text, AfterValidator(checked_xpath)] | None = key(
        "The same in XPath, which does not look into shadow roots.", "//nav/a[2]", default=None
    )

    @model_validator(mode="after")
    def _names_something(self) -> Self:
        if not (self.label or self.role or self.id or self.at or self.queries):
            raise ValueError("Say which element, with `label`, `id`, `role`, `css`, `xpath` or `at`.")
        return self

    @property
    def queries(self) -> list[str]:
        """What the browser has to look for."""
        return [f"{kind}={query}" for kind, query in (("css", self.css), ("xpath", self.xpath)) if query]

    def point_on(self, screen: Screen) -> Point:
        assert self.at
        sides = zip(self.at, (screen.width, screen.height), strict=True)
        return Point(*(float(at[:-1]) * side / 100 if isinstance(at, str) else at for at, side in sides))

    def filled(self, values: Mapping[str, str]) -> Self:
        css = self.css and filled_query(self.css, values, is_css=True)
        xpath = self.xpath and filled_query(self.xpath, values, is_css=False)
        return super().filled(values).model_copy(update={"css": css, "xpath": xpath})

    def __str__(self) -> str:
        if self.at:
            return "({}, {})".format(*(at if isinstance(at, str) else f"{at:g}" for at in self.at))
        words = [
            self.label and f'"{self.label}"',
            self.role and (f"({self.role.value})" if self.label else f"the {self.role.value}"),
            self.id and f'with id "{self.id}"',
            *(f"`{query}`" for query in self.queries),
            self.near and f'near "{self.near}"',
            self.nth and f"number {self.nth}",
        ]
        return " ".join(str(word) for word in words if word)


def queries_in(value: object) -> tuple[str, ...]:
    """What a browser has to look for, for all the parts of a step or a condition."""
    return tuple(dict.fromkeys(query for part in contents(value) for query in getattr(part, "queries", ())))


Aim = Annotated[Selector, or_text(Selector, "label"), Trait.FREE_TEXT]
Aims = Annotated[
    list[Aim],
    BeforeValidator(
        lambda one: one if isinstance(one, list | tuple) else [one], json_schema_input_type=Aim | list[Aim]
    ),
]
