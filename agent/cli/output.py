"""What the commands print. Progress and errors go to standard error, results to standard output."""

import json
import re
import sys
from typing import Any

import typer
from rich.console import Console
from rich.text import Text

from anyscreen.devices.actions import describe
from anyscreen.episodes import Episode, Step, Usage

EXIT_CODES = {"done": 0, "failed": 1, "unconfirmed": 1, "needs_approval": 1, "error": 3}
INTERRUPTED = 130
COLOURS = {"done": "green", "failed": "red", "unconfirmed": "yellow", "needs_approval": "yellow", "error": "red"}
_MARKS = {True: ("✓", "green"), False: ("✗", "red"), None: ("?", "yellow")}

progress = Console(stderr=True, soft_wrap=True, highlight=False)
results = Console(soft_wrap=True, highlight=False)


def literal(text: str, style: str = "") -> Text:
    """Screen text as text: no markup, and no control codes for the terminal to obey."""
    return Text(re.sub(r"[\x00-\x09\x0b-\x1f\x7f-\x9f]", " ", text), style)


def say(text: str, style: str = "") -> None:
    progress.print(literal(text, style))


def print_json(value: Any) -> None:
    typer.echo(json.dumps(value))


def show_step(step: Step) -> None:
    decision, timings = step.decision, step.timings
    if step.refused:
        progress.print(literal(f"{step.index + 1:>3}", "dim"), literal(step.error or "", "yellow"))
    if step.refused or step.action.kind == "give_up":
        return
    sure = "" if decision.confidence is None else f" {decision.confidence:.0%}"
    notes = {"unchanged": "nothing changed", "failed": f"failed: {step.error}", "none": "not sent"}
    note = "" if step.action.kind == "done" else notes.get(step.effect, "")
    cost = f", {decision.usage.tokens:,} tokens" * bool(decision.usage.calls)
    progress.print(
        literal(f"{step.index + 1:>3}", "dim"),
        literal(describe(step.action)),
        literal(f" {decision.by}{sure}, {timings.observe + timings.decide + timings.act:.1f} s{cost}", "dim"),
        literal(note, "yellow"),
    )


def show_outcome(episode: Episode, details: Console = progress) -> None:
    console = progress if episode.status == "error" else results
    show_requirements(episode, details)
    told = episode.answer if episode.answer and episode.status == "done" else episode.reason
    console.print(literal(f"{episode.status}:", f"bold {COLOURS[episode.status]}"), literal(told))
    if episode.usage.calls:
        say(f"large model: {episode.usage.describe()}", "dim")
    for path in episode.header.recordings:
        say(f"recording: {path}", "dim")
    say(f"episode: {episode.path}", "dim")


def show_requirements(episode: Episode, console: Console = progress) -> None:
    for requirement in episode.requirements:
        mark, colour = _MARKS[requirement.met]
        console.print(literal(f"  {mark}", colour), literal(requirement.text))
        console.print(literal(f"    {requirement.evidence}", "dim"))


def summary(episode: Episode) -> dict[str, Any]:
    """The object that `--json` prints. `steps` counts the actions sent to the device."""
    return {
        "status": episode.status,
        "reason": episode.reason,
        "answer": episode.answer,
        "requirements": [requirement.model_dump() for requirement in episode.requirements],
        "steps": sum(step.effect != "none" for step in episode.steps),
        "model_calls": episode.model_calls,
        "usage": episode.usage.model_dump() | {"steps": _usage_by_step(episode)},
        "episode": str(episode.path),
    }


def _usage_by_step(episode: Episode) -> list[dict[str, Any]]:
    paid = (step for step in episode.steps if step.decision.usage.calls)
    return [{"step": step.index + 1, **step.decision.usage.model_dump()} for step in paid]


def error_summary(reason: str) -> dict[str, Any]:
    """The same object for a run that never began."""
    return {
        "status": "error",
        "reason": reason,
        "answer": None,
        "requirements": [],
        "steps": 0,
        "model_calls": 0,
        "usage": Usage().model_dump() | {"steps": []},
        "episode": None,
    }


def ask_approval(risk: str) -> bool:
    progress.print(literal(f"{risk}. Go ahead? [y/N] ", "bold yellow"), end="")
    return sys.stdin.readline().strip().lower() in {"y", "yes"}
