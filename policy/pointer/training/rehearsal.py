"""What tuned weights must not forget: shipped steps of other apps, and plain commands on the user's own screens."""

import lzma
import random
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Literal

import torch

from anyscreen.devices.actions import Action, Select, Tap, Type
from anyscreen.devices.screen import Frozen, Role, Screen
from anyscreen.episodes.files import write_whole
from anyscreen.policy.base import Past, Situation
from anyscreen.policy.pointer.checkpoint import SHIPPED
from anyscreen.policy.pointer.features.shortlist import shortlist
from anyscreen.policy.pointer.network import NEVER, Batch, PointerNet
from anyscreen.policy.pointer.signature import Signature
from anyscreen.policy.pointer.training.encoded import EncodedExample
from anyscreen.policy.pointer.training.fitting import batches, mixed_precision
from anyscreen.policy.pointer.training.lessons import Taught

REHEARSED, HELD_OUT = SHIPPED / "rehearsed.jsonl.xz", SHIPPED / "held-out.jsonl.xz"
"""Steps like those that the shipped weights were trained on, and steps of apps that they were not."""
_COMMANDS_A_SCREEN = 8


class _KeptStep(Frozen):
    format: Literal[1]
    command: str
    screen: Screen
    previous: Screen | None = None
    history: tuple[Past, ...] = ()
    action: Action


def write_steps(file: Path, steps: Iterable[Taught]) -> None:
    """Each with no picture, and only the elements that the network reads."""

    def line(step: Taught) -> str:
        situation, previous = step.situation, step.situation.previous
        screen = situation.screen
        shown = tuple(screen.elements[index] for index in shortlist(situation))
        if previous:
            labels = {element.label for element in shown}
            previous = previous.model_copy(
                update={"elements": tuple(e for e in previous.elements if e.label in labels)}
            )
        kept = _KeptStep(
            format=1,
            command=situation.goal,
            screen=screen.model_copy(update={"elements": shown}),
            previous=previous,
            history=situation.history,
            action=step.action,
        )
        return kept.model_dump_json()

    write_whole(file, lzma.compress("\n".join(map(line, steps)).encode(), preset=9))


def read_steps(file: Path, count: int, rng: random.Random) -> Iterator[Taught]:
    lines = lzma.decompress(file.read_bytes()).splitlines()
    for kept in map(_KeptStep.model_validate_json, rng.sample(lines, min(count, len(lines)))):
        yield Taught(Situation(kept.command, kept.screen, kept.history, previous=kept.previous), kept.action)


def plain_commands(screen: Screen, rng: random.Random) -> Iterator[Taught]:
    """Commands that name a control of the screen, which a few demonstrations must not pull towards their own."""
    labels = [element.label for element in screen.elements]
    named = [e for e in screen.elements if e.tappable and 0 < len(e.label) < 40 and labels.count(e.label) == 1]
    named = [element for element in named if not element.state & {"covered", "disabled"}]
    for element in rng.sample(named, min(_COMMANDS_A_SCREEN, len(named))):
        action: Action
        if options := [option for option in element.options if option and option != element.value]:
            action = Select(target=element, option=rng.choice(options))
            command = f"{rng.choice(['set', 'change'])} {element.label} to {action.option}"
        elif element.role is Role.TEXT_FIELD:
            action = Type(target=element, text=rng.choice(["Oslo", "spring", "42"]))
            command = f"type {action.text} into {element.label}"
        else:
            action, command = Tap(target=element), f"{rng.choice(['click', 'tap', 'choose'])} {element.label}"
        yield Taught(Situation(command, screen), action)


@torch.inference_mode()
def remembered(net: PointerNet, known: Signature, samples: Sequence[EncodedExample]) -> list[EncodedExample]:
    """Note with each sample the chances that `net` gives to the outputs that it was trained with."""
    signature, noted = net.signature, []
    for batch in batches(samples, 64):
        with mixed_precision():
            scores = net(Batch.of([sample.features for sample in batch])).actions
        for sample, row in zip(batch, scores.numpy(), strict=True):
            signature.by_element(row)[:, len(known.on_element) :] = NEVER
            row[len(known.on_screen) : len(signature.on_screen)] = NEVER
            own = row[: signature.output_index(signature.on_element[0], len(sample.features.elements))]
            noted.append(replace(sample, remembered=torch.from_numpy(own).softmax(0).numpy()))
    return noted
