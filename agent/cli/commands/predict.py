"""`anyscreen predict`."""

from pathlib import Path
from typing import Annotated

import typer

from anyscreen.agent.cli import options as opt
from anyscreen.agent.cli import output
from anyscreen.devices import InputError
from anyscreen.devices.actions import point_of, target_of, text_of
from anyscreen.devices.screen import NO_BOX
from anyscreen.policy import load_policy


def register(app: typer.Typer) -> None:
    app.command()(predict)


def predict(
    steps: Annotated[Path, typer.Argument(help="A step file: one JSON record per line.")],
    policy: opt.PolicyOption = "pointer",
) -> None:
    """Print the next action for each record of a step file."""
    from anyscreen.policy.data.step_files import read_records, target_index

    records = list(read_records(steps))
    if not any(record.instruction or record.elements for record in records):
        raise InputError(f"{steps} holds no instruction or elements. Put one JSON step record on each line.")
    chooser = load_policy(policy)
    for record in records:
        situation = record.situation(steps.parent)
        decision = chooser.decide(situation)
        index = target_index(decision.action, situation.screen)
        target = target_of(decision.action)
        has_place = target and situation.screen.image and getattr(target, "box", None) != NO_BOX
        output.print_json(
            {
                "id": record.id,
                "kind": decision.action.kind,
                "target": index,
                "text": text_of(decision.action),
                "candidates": list(decision.candidates[:5] or ([] if index is None else [index])),
                "confidence": decision.confidence,
            }
            | ({"point": [round(at, 1) for at in point_of(target)]} if target and has_place else {})
        )
