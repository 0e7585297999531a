"""Read samples from whatever `train` is given."""

from collections.abc import Iterable, Iterator
from pathlib import Path

from anyscreen.devices.image import open_picture, to_png
from anyscreen.policy.data.examples import read_examples
from anyscreen.policy.data.guide import BoxFormat, from_row
from anyscreen.policy.data.rows import json_lines, reading
from anyscreen.policy.data.sample_set import ROWS_FILE
from anyscreen.policy.data.samples import Sample, from_examples
from anyscreen.policy.loading.links import inside


def read_samples(sources: Iterable[Path]) -> Iterator[Sample]:
    """Yield the samples in episode folders, step files and sample folders."""
    for source in sources:
        folder = sample_folder(source)
        yield from folder_samples(folder) if folder else from_examples(read_examples([source]))


def sample_folder(path: Path) -> Path | None:
    """The sample folder that a path names, by itself or by its file of rows."""
    folder = path.parent if path.name == ROWS_FILE else path
    return folder if (folder / ROWS_FILE).is_file() else None


def folder_samples(folder: Path) -> Iterator[Sample]:
    name, image = None, b""
    for place, row in json_lines(inside(folder, ROWS_FILE)):
        with reading(place):
            if row.get("file_name") != name:  # the samples of a screen stand together
                name = row.get("file_name")
                image = to_png(open_picture(inside(folder, str(name).replace("\\", "/")))) if name else b""
            sample = from_row(row, image, BoxFormat(), place)
        yield sample
