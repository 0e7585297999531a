"""Rows with pictures, from a hub id or a local copy."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from PIL import Image

from anyscreen.devices.errors import InputError
from anyscreen.devices.folders import local_path
from anyscreen.devices.image import open_picture
from anyscreen.policy.data.rows import Row, as_row, json_items, json_lines
from anyscreen.policy.data.sample_set import ROWS_FILE
from anyscreen.policy.data_pipelines.source_files import Picture, files_under, picture_in, relative
from anyscreen.policy.loading.errors import needs_extra

_PICTURE_COLUMNS = ("file_name", "img_filename", "image_path", "image", "screenshot")


@dataclass(frozen=True)
class TableRow:
    place: str
    row: Row
    folders: tuple[Path, ...] = ()
    """Where its picture is looked for, if the row only names it."""

    @property
    def pictured(self) -> bool:
        return any(self.row.get(column) for column in _PICTURE_COLUMNS)

    def picture(self) -> Picture:
        return Picture.of(self.image())

    def image(self) -> Image.Image:
        for held in map(self.row.get, _PICTURE_COLUMNS):
            if isinstance(held, Image.Image):
                return held
            if isinstance(held, dict) and isinstance(held.get("bytes"), bytes):
                return picture_in(held["bytes"])
        names = [relative(self.row[column]) for column in _PICTURE_COLUMNS if isinstance(self.row.get(column), str)]
        for file in (folder / name for name in names for folder in self.folders):
            if file.is_file():
                return open_picture(file)
        raise ValueError(f"its picture {str(names[0])!r} is not there" if names else "it has no picture")


def records(source: str, split: str, subset: str | None = None, *, decode: bool = True) -> Iterator[TableRow]:
    """Stream a hub data set, a folder of Parquet files, or JSON and JSON Lines files beside their pictures.

    Without `decode`, a damaged picture fails when it is asked for, and does not end the stream.
    """
    path = local_path(source)
    if not path.exists():
        return _streamed(hub_id(source), source, decode, name=subset, split=split)
    if subset:
        path = subfolder(path, subset)
    if path.is_dir() and (tables := list(files_under(path, ".parquet"))):
        return _streamed(
            "parquet", source, decode, data_files=list(map(str, _of_split(tables, path, split))), split="train"
        )
    if path.suffix.lower() == ".parquet":
        return _streamed("parquet", source, decode, data_files=str(path), split="train")
    return _listed(path / split if (path / split).is_dir() else path, split)


def _of_split(files: list[Path], folder: Path, split: str) -> list[Path]:
    """The files whose paths name the split, or all of them if none names any."""
    names = {file: re.split(r"[^a-z]+", str(file.relative_to(folder)).lower()) for file in files}
    chosen = [file for file in files if f"_{split.lower()}_" in f"_{'_'.join(names[file])}_"]  # as `test_task`
    splits = {"train", "test", "validation"} & {word for words in names.values() for word in words}
    if splits and not chosen:
        raise InputError(f"{folder} has no split {split!r}. Give --split {min(splits)}.")
    return chosen or files


def hub_id(source: str) -> str:
    if not re.fullmatch(r"\w[\w.-]*/\w[\w.-]*", source) or Path(source).parent.is_dir():
        raise InputError(f"{source} does not exist. Give a folder, or a hub id such as OWNER/NAME.")
    return source


def subfolder(folder: Path, name: str) -> Path:
    found = [child for child in folder.glob("*") if child.name.lower() == name.lower() and child.is_dir()]
    if not found:
        raise InputError(f"{folder} has no folder {name}. Download it, or leave that part out.")
    return found[0]


def _streamed(loader: str, source: str, decode: bool, **options: object) -> Iterator[TableRow]:
    with needs_extra("datasets"):
        import datasets

    datasets.config.HF_UPDATE_DOWNLOAD_COUNTS = False  # it would report each use, even of local files
    try:
        rows = datasets.load_dataset(loader, streaming=True, **options)
        for number, row in enumerate(rows if decode or not rows.features else rows.decode(False), 1):
            yield TableRow(f"{source}, row {number}", as_row(row))
    except (OSError, ValueError) as error:
        problem = str(error).strip().partition("\n")[0][:300]
        raise InputError(f"Cannot read {source}: {problem} Check the name, the split and the network.") from error


def _listed(path: Path, split: str) -> Iterator[TableRow]:
    """Pictures are beside the file, or in a folder for them beside it or beside its own folder."""
    if path.is_file():
        files = [path]
    elif (path / ROWS_FILE).is_file():
        files = [path / ROWS_FILE]
    else:
        files = _of_split(list(files_under(path, ".json", ".jsonl")), path, split)
    if not files:
        raise InputError(f"{path} holds no Parquet, JSON or JSON Lines file. Give the data set's own folder.")
    for file in files:
        here = file.absolute().parent
        near = [
            folder for parent in (here, here.parent) for folder in sorted(parent.glob("*")) if _for_pictures(folder)
        ]
        rows = json_lines(file) if file.suffix.lower() == ".jsonl" else json_items(file)
        yield from (TableRow(place, row, (here, *near)) for place, row in rows)


def _for_pictures(folder: Path) -> bool:
    return folder.name.lower().endswith(("image", "images", "imgs")) and folder.is_dir()
