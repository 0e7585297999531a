"""What a text or a number is expected to be."""

import operator
from collections.abc import Mapping
from decimal import Decimal
from itertools import product
from typing import Annotated, Any, ClassVar, Self

from pydantic import (
    AfterValidator,
    BeforeValidator,
    NonNegativeInt,
    PlainSerializer,
    PlainValidator,
    SerializerFunctionWrapHandler,
    model_serializer,
    model_validator,
)

from anyscreen.agent.flows.checks.patterns import CheckingPattern, filled_literally, search
from anyscreen.agent.flows.checks.problems import Undecided
from anyscreen.agent.flows.keys import AnyText, FlowModel, Phrase, Trait, key
from anyscreen.agent.meaning.words import quoted
from anyscreen.devices.text.numbers import read_number
from anyscreen.policy.placeholders import PLACEHOLDER

_BOUNDS = {
    "number": (operator.eq, ""),
    "above": (operator.gt, "above "),
    "below": (operator.lt, "below "),
    "at_least": (operator.ge, "at least "),
    "at_most": (operator.le, "at most "),
}


def _number(value: object) -> Decimal | str:
    """A variable stays text, to be read as the page writes its numbers."""
    if isinstance(value, bool) or not isinstance(value, str | int | float | Decimal):
        raise ValueError("Give a number, such as 12.5, or a variable.")
    text = value if isinstance(value, str) else f"{Decimal(str(value)):f}"
    return text if PLACEHOLDER.search(text) else read_number(text)


def _as_written(number: Decimal | str) -> int | str:
    return number if isinstance(number, str) else int(number) if number == int(number) else f"{number:f}"


Number = Annotated[
    Decimal | str, PlainValidator(_number, json_schema_input_type=float | str), PlainSerializer(_as_written)
]


class NumberTest(FlowModel):
    """What a number must be. All the keys given must hold."""

    plain_key: ClassVar[str] = "number"

    number: Number | None = key("It is this number, however that is written.", 1200.5, default=None)
    above: Number | None = key("It is a greater number.", 0, default=None)
    below: Number | None = key("It is a smaller number.", 100, default=None)
    at_least: Number | None = key("It is this number or a greater one.", 1, default=None)
    at_most: Number | None = key("It is this number or a smaller one.", 20, default=None)

    @model_validator(mode="after")
    def _tests_something(self) -> Self:
        if all(value is None for _, value in self):
            raise ValueError(f"Say what it must be, with `{'`, `'.join(self.known_keys())}`.")
        return self

    @model_validator(mode="after")
    def _can_hold(self) -> Self:
        for low, high in product(("number", "above", "at_least"), ("number", "below", "at_most")):
            least, most = getattr(self, low), getattr(self, high)
            is_strict = low == "above" or high == "below"
            if (
                isinstance(least, Decimal)
                and isinstance(most, Decimal)
                and (least >= most if is_strict else least > most)
            ):
                raise ValueError(f"No number is {self.amount()}. Correct `{low}` or `{high}`.")
        return self

    @model_serializer(mode="wrap")
    def _briefly(self, dump: SerializerFunctionWrapHandler) -> Any:
        written = dump(self)
        return written[self.plain_key] if self.is_plain else written

    @property
    def is_plain(self) -> bool:
        return [name for name, value in self if value is not None] == [self.plain_key]

    def amount(self) -> str:
        """Such as `3` or `at least 1`."""
        bounds = ((words, getattr(self, name)) for name, (_, words) in _BOUNDS.items())
        return " and ".join(f"{words}{bound}" for words, bound in bounds if bound is not None)

    def admits(self, number: Decimal | int, locale: str = "") -> bool:
        """Raises `ValueError` for a variable that holds no number."""
        bounds = ((compare, getattr(self, name)) for name, (compare, _) in _BOUNDS.items())
        return all(
            compare(number, read_number(bound, locale) if isinstance(bound, str) else bound)
            for compare, bound in bounds
            if bound is not None
        )

    def unless_admitted(self, number: int, problem: str) -> str | None:
        try:
            return None if self.admits(number) else problem
        except ValueError as error:
            return Undecided(error)


class TextTest(NumberTest):
    """What a text must be. Plain text stands for `equals`. Case counts, and the width of spaces does not."""

    plain_key = "equals"

    equals: AnyText | None = key("It is just this text.", "Paid", default=None)
    contains: Phrase | None = key("This text is a part of it.", "@example.com", default=None)
    lacks: Phrase | None = key("This text is no part of it.", "undefined", default=None)
    matches: CheckingPattern | None = key(
        "This regular expression is found in it. `^` and `$` hold it to the whole.", r"^INV-\d{4}$", default=None
    )

    def filled(self, values: Mapping[str, str]) -> Self:
        pattern = self.matches and filled_literally(self.matches, values)
        return super().filled(values).model_copy(update={"matches": pattern})

    def wording(self) -> str:
        claims = [
            self.equals is not None and f'is "{self.equals}"',
            self.contains and f'contains "{self.contains}"',
            self.lacks and f'lacks "{self.lacks}"',
            self.matches and f"matches /{self.matches}/",
            self.amount() and f"is {self.amount()}",
        ]
        return " and ".join(claim for claim in claims if claim)

    def wording_of_value(self) -> str:
        return f'has the value "{self.equals}"' if self.is_plain else self.wording()

    def problem(self, text: str, subject: str, locale: str = "") -> str | None:
        """`subject` begins the sentence that says what is there, such as `The title is`."""
        said, found = _spaced(text), f"{subject} {quoted(text, 300)}"
        if (
            (self.equals is not None and said != _spaced(self.equals))
            or (self.contains and _spaced(self.contains) not in said)
            or (self.matches and not search(self.matches, text.strip()))
        ):
            return f"{found}."
        if self.lacks and (at := said.find(_spaced(self.lacks))) >= 0:
            return f"{found}." if len(said) <= 300 else f"{subject} {quoted('…' + said[max(at - 100, 0) :], 300)}."
        try:
            return None if not self.amount() or self.admits(read_number(text, locale), locale) else f"{found}."
        except ValueError as error:
            return Undecided(f"{found}. {error}")


def _spaced(text: str) -> str:
    return " ".join(text.split())


def _or_plain(test: type[NumberTest], plain: Any, meant: str = "") -> BeforeValidator:
    return BeforeValidator(
        lambda value: value if isinstance(value, dict | test) else {meant or test.plain_key: value},
        json_schema_input_type=plain | test,
    )


def _can_be_a_count(test: NumberTest) -> NumberTest:
    if any(isinstance(bound, Decimal) and (bound < 0 or bound % 1) for _, bound in test):
        raise ValueError("A count is a whole number, from 0.")
    return test


Expected = Annotated[TextTest, _or_plain(TextTest, AnyText), Trait.FREE_TEXT]
Contents = Annotated[TextTest, _or_plain(TextTest, AnyText, "contains"), Trait.FREE_TEXT]
Count = Annotated[NumberTest, _or_plain(NumberTest, NonNegativeInt | str), AfterValidator(_can_be_a_count)]
