"""Samples on disk, as a Hugging Face image folder with GUIDE's columns. docs/reference/formats.md lists them."""

import hashlib
import json
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import chain
from pathlib import Path
from typing import Any

from anyscreen.devices.actions import describe
from anyscreen.devices.errors import InputError
from anyscreen.devices.screen import Platform
from anyscreen.episodes.files import replacing, write_whole
from anyscreen.policy.data.samples import FORMAT, Sample, boxes_of

ROWS_FILE = "metadata.jsonl"
_NO_SAMPLES = (
    "The data holds nothing to learn from. Failed runs, failed or unconfirmed steps and steps that typed a secret "
    "are left out. Give episodes that ended done, a step file with actions, or a sample folder."
)


@dataclass(frozen=True)
class SampleSummary:
    """What is known of a sample without reading it."""

    offset: int
    platform: Platform
    episode: str
    app: str
    size: int


class SampleSet:
    """A folder that `write_samples` has just written. Only its index is held in memory."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.entries: list[SampleSummary] = []
        digest, offset = hashlib.sha256(), 0
        with (folder / ROWS_FILE).open("rb") as rows:
            for line in rows:
                sample = Sample.model_validate_json(json.loads(line)["sample"])
                self.entries.append(
                    SampleSummary(offset, sample.screen.platform, sample.episode, sample.app, len(line))
                )
                digest.update(line)
                offset += len(line)
        self.fingerprint = digest.hexdigest()[:16]

    def read(self, entry: SampleSummary) -> Sample:
        with (self.folder / ROWS_FILE).open("rb") as rows:
            rows.seek(entry.offset)
            row = json.loads(rows.readline())
        return with_image(row["sample"], (self.folder / row["file_name"]).read_bytes() if row["file_name"] else b"")


def with_image(stored: str, image: bytes) -> Sample:
    sample = Sample.model_validate_json(stored)
    return sample.model_copy(update={"screen": sample.screen.model_copy(update={"image": image})})


def write_samples(samples: Iterable[Sample], folder: Path) -> int:
    """Stream samples into a folder, each screenshot once, and return how many there were."""
    samples = iter(samples)
    if not (first := next(samples, None)):
        raise InputError(_NO_SAMPLES)
    count = 0
    with replacing(folder / ROWS_FILE) as draft, draft.open("w", encoding="ascii") as rows:
        for sample in chain([first], samples):
            image = sample.screen.image
            name = f"images/{hashlib.sha256(image).hexdigest()[:32]}.png" if image else None
            if name and not (folder / name).exists():
                write_whole(folder / name, image)
            rows.write(json.dumps({"file_name": name} | _columns(sample)) + "\n")
            count += 1
    return count


def _columns(sample: Sample) -> dict[str, Any]:
    """Every column keeps one type in every row, as Arrow requires."""
    history = [past.describe() for past in sample.history]
    if action := sample.action:
        verb = "CLICK" if action.kind == "tap" else action.kind.upper()
        question, answer, box = sample.goal, f"{verb}: {describe(action)}", next(iter(boxes_of(action)), None)
    else:
        question, answer, box = sample.turns[0].question, sample.turns[0].answer, sample.turns[0].region
    return {
        "question": question,
        "previousAction": history[-1] if history else "",
        "previousActionHistory": "\n".join(f"{number}. {line}" for number, line in enumerate(history, 1)),
        "cot": sample.reasoning,
        "answer": answer,
        "workflow": sample.app,
        "box": [float(edge) for edge in box or (0, 0, 0, 0)],
        "platform": sample.screen.platform,
        "format": FORMAT,
        "sample": sample.model_dump_json(),
    }
