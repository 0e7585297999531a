"""Answers that have to fit a pydantic model."""

from collections.abc import Iterator
from typing import Any

from pydantic import BaseModel
from pydantic_core import from_json

from anyscreen.agent.meaning.words import quoted
from anyscreen.agent.verify.evidence.trajectory import Trajectory
from anyscreen.agent.verify.findings import Finding
from anyscreen.devices.errors import InputError, explain
from anyscreen.devices.text.values import plain


def checked_schema(schema: object) -> type[BaseModel]:
    if not (isinstance(schema, type) and issubclass(schema, BaseModel)):
        raise InputError(f"{schema!r} is not a schema. Give a subclass of pydantic's BaseModel.")
    return schema


def with_schema(
    findings: list[Finding], schema: type[BaseModel], answer: str | None, trajectory: Trajectory
) -> list[Finding]:
    """The last clause is met only by an answer that fits. One right value does not vouch for the others."""
    try:
        schema.model_validate_json(answer or "")
    except ValueError as error:
        problem = f"the answer does not fit {schema.__name__} ({explain(error)})" if answer else "no answer was given"
        return [*findings[:-1], Finding(False, problem, "give the answer as JSON that fits the schema")]
    last = findings[-1]
    if last.met and (unseen := _unseen(from_json(answer or ""), trajectory)):
        last = Finding(None, f"no screen showed {quoted(unseen)}")
    elif last.met is False and not trajectory.submits and trajectory.clauses[-1].manner != "entry":
        last = Finding(None, "nothing ties the answer to what was asked")  # such as `list the overdue books`
    return [*findings[:-1], last]


def _unseen(answer: Any, trajectory: Trajectory) -> str:
    screens = [trajectory.screen, *(one.before for one in trajectory.transitions)]
    shown = plain(" ".join(f"{e.label} {e.value}" for screen in screens for e in screen.elements))
    return next((value for value in _values(answer) if plain(value) not in shown), "")


def _values(part: Any) -> Iterator[str]:
    if isinstance(part, dict | list):
        for inner in part.values() if isinstance(part, dict) else part:
            yield from _values(inner)
    elif part is not None:
        yield str(part).removesuffix(".0") if isinstance(part, float) else str(part)
