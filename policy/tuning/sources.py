"""Read samples from whatever `train` is given."""

import json
from collections.abc import Iterable, Iterator
from pathlib import Path

from anyscreen.devices.errors import InputError, explain
from anyscreen.devices.image import open_picture, to_png
from anyscreen.episodes.files import read_text
from anyscreen.policy.examples import read_examples
from anyscreen.policy.tuning.guide import Layout, from_row
from anyscreen.policy.tuning.sample_set import ROWS_FILE
from anyscreen.policy.tuning.samples import Sample, from_examples
from anyscreen.policy.weights.links import inside

_STREAM_FROM = 50_000_000  # a larger file was written by a program, and so in UTF-8


def read_samples(sources: Iterable[Path]) -> Iterator[Sample]:
    """Yield the samples in episode folders, step files and sample folders."""
    for source in sources:
        folder = source.parent if source.name == ROWS_FILE else source
        if (folder / ROWS_FILE).is_file():
            yield from folder_samples(folder, Layout())
        else:
            yield from from_examples(read_examples([source]))


def folder_samples(folder: Path, layout: Layout) -> Iterator[Sample]:
    for number, line in enumerate(_lines(inside(folder, ROWS_FILE)), 1):
        if line.strip():
            place = f"{folder / ROWS_FILE}, line {number}"
            try:
                row = json.loads(line)
                if not isinstance(row, dict):
                    raise ValueError("not an object")
                yield from_row(row, _image(folder, row.get("file_name")), layout, place)
            except (ValueError, RecursionError) as error:
                problem = explain(error) if isinstance(error, ValueError) else "nested too deeply"
                raise InputError(f"{place}: {problem}. Correct or remove that line.") from error


def _lines(file: Path) -> Iterator[str]:
    if file.stat().st_size < _STREAM_FROM:
        yield from read_text(file).split("\n")
    else:
        with file.open(encoding="utf-8-sig", errors="replace") as lines:
            yield from lines


def _image(folder: Path, name: object) -> bytes:
    if not name:
        return b""
    return to_png(open_picture(inside(folder, str(name).replace("\\", "/"))))
