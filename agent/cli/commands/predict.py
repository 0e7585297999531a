"""`anyscreen predict`."""

from pathlib import Path
from typing import Annotated

import typer

from anyscreen.agent.cli import options as opt
from anyscreen.agent.cli import output
from anyscreen.devices import Element, InputError
from anyscreen.devices.actions import target_of, text_of
from anyscreen.policy import load_policy


def register(app: typer.Typer) -> None:
    app.command()(predict)


def predict(
    steps: Annotated[Path, typer.Argument(help="A step file: one JSON record per line.")],
    policy: opt.PolicyOption = "pointer",
) -> None:
    """Print the next action for each record of a step file."""
    from anyscreen.policy.records import read_records

    records = list(read_records(steps))
    if not records:
        raise InputError(f"{steps} holds no records. Put one JSON step record on each line.")
    chooser = load_policy(policy)
    for record in records:
        situation = record.situation(steps.parent)
        decision, screen = chooser.decide(situation), situation.screen
        target = target_of(decision.action)
        element = target if target is None or isinstance(target, Element) else screen.at(target)
        index = screen.elements.index(element) if element in screen.elements else None
        output.print_json(
            {
                "id": record.id,
                "kind": decision.action.kind,
                "target": index,
                "text": text_of(decision.action),
                "candidates": list(decision.candidates[:5] or ([] if index is None else [index])),
                "confidence": decision.confidence,
            }
        )
