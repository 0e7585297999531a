"""Count what calls to large models cost, and bound it."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass, field

from pydantic import ConfigDict, Field

from anyscreen.devices.errors import AnyscreenError, InputError, explain
from anyscreen.devices.screen import Frozen
from anyscreen.episodes.schema import Usage


class OutOfBudgetError(AnyscreenError):
    """A call was not made, since it would begin past the budget."""


class Budget(Frozen):
    """The most that one command may spend on large models. No call begins once a limit is reached."""

    model_config = ConfigDict(extra="forbid")

    calls: int | None = Field(default=None, ge=1)
    tokens: int | None = Field(default=None, ge=1)
    """Sent and received together."""
    seconds: float | None = Field(default=None, gt=0, allow_inf_nan=False)
    """Of waiting for the model."""

    @classmethod
    def parse(cls, text: str) -> "Budget":
        """Read the form `calls=20,tokens=50000,seconds=120`."""
        ungrouped = re.sub(r"(?<=\d),(?=\d{3})", "", text.lower())
        pairs = (part.partition("=") for part in ungrouped.split(","))
        try:
            return cls.model_validate({name.strip(): value.strip() for name, _, value in pairs})
        except ValueError as error:
            fix = "Write it like calls=20,tokens=50000,seconds=120."
            raise InputError(f"{text!r} is not a budget ({explain(error)}). {fix}") from None

    def used_up(self, spent: Usage) -> str:
        """Say which limit is reached, if one is."""
        for name, limit in self:
            if limit is not None and (used := getattr(spent, name)) >= limit:
                return f"Out of budget: {used:,.0f} of {limit:,.0f} {name} are spent. Raise --budget."
        return ""


@dataclass
class Meter:
    budget: Budget = field(default_factory=Budget)
    before: Usage = field(default_factory=Usage)
    """What the budget had already paid for."""
    usage: Usage = field(default_factory=Usage)


_METERS: ContextVar[tuple[Meter, ...]] = ContextVar("meters", default=())


@contextmanager
def metered(meter: Meter | None = None) -> Iterator[Meter]:
    """Count the calls that this thread makes meanwhile, also those whose result is only a text or an error."""
    meter = meter or Meter()
    token = _METERS.set((*_METERS.get(), meter))
    try:
        yield meter
    finally:
        _METERS.reset(token)


def spend(usage: Usage) -> None:
    for meter in _METERS.get():
        meter.usage += usage


def require_budget() -> None:
    for meter in _METERS.get():
        if reason := meter.budget.used_up(meter.before + meter.usage):
            raise OutOfBudgetError(reason)
