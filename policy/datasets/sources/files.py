"""Read other people's files a piece at a time, with errors that name the place."""

import codecs
import gzip
import io
import json
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from PIL import Image

from anyscreen.devices.errors import InputError, explain
from anyscreen.devices.image import open_picture, to_png
from anyscreen.devices.screen import Element, Platform, Screen
from anyscreen.episodes.files import read_text

Row = dict[str, Any]

MAX_JSON_BYTES = 200_000_000
_STREAM_FROM = 1_000_000  # a larger file was written by a program, and so in Unicode


@dataclass(frozen=True)
class Picture:
    png: bytes
    width: int
    height: int

    @classmethod
    def of(cls, image: Image.Image) -> "Picture":
        return cls(to_png(image.convert("RGB")), *image.size)

    def screen(self, platform: Platform, elements: tuple[Element, ...] = ()) -> Screen:
        return Screen(platform=platform, width=self.width, height=self.height, image=self.png, elements=elements)


def picture_at(path: Path) -> Picture:
    return Picture.of(open_picture(path))


def picture_in(folder: Path, name: object) -> Picture:
    return picture_at(folder / relative(name))


def relative(name: object) -> Path:
    """A path that a data file gives. It may not lead out of the data's folder."""
    path = Path(str(name).strip().replace("\\", "/"))
    if path.is_absolute() or ".." in path.parts:
        raise ValueError(f"the file {name!r} lies outside the folder")
    return path


@contextmanager
def reading(place: object) -> Iterator[None]:
    """Wrap the parsing of one record, so that any wrong shape becomes a message."""
    try:
        yield
    except (ValueError, TypeError, LookupError, AttributeError, ArithmeticError, RecursionError) as error:
        if isinstance(error, KeyError):
            problem = f"{error} is missing"
        else:
            problem = explain(error) if isinstance(error, ValueError) else f"it has the wrong shape ({error})"
        raise InputError(f"{place}: {problem}. Correct or remove it.") from error


def text_lines(file: Path) -> Iterator[str]:
    try:
        if file.stat().st_size < _STREAM_FROM:
            yield from io.StringIO(read_text(file))
            return
        with file.open("rb") as raw:
            wide = raw.peek(2).startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
            yield from io.TextIOWrapper(raw, "utf-16" if wide else "utf-8-sig")
    except OSError as error:
        raise InputError(f"Cannot read {file}: {error.strerror}. Check the path.") from error
    except UnicodeError as error:
        raise InputError(f"{file} is not Unicode text. Save it as UTF-8.") from error


def json_lines(file: Path) -> Iterator[tuple[str, Row]]:
    """Yield each line's place and its object, whose keys are put in lower case."""
    for number, line in enumerate(text_lines(file), 1):
        if line.strip():
            with reading(place := f"{file}, line {number}"):
                row = as_row(json.loads(line))
            yield place, row


def read_json(file: Path) -> Any:
    """Read a JSON file, which may be gzipped."""
    with reading(file):
        if file.suffix != ".gz":
            return json.loads(read_text(file, max_bytes=MAX_JSON_BYTES))
        try:
            with gzip.open(file) as packed:
                data = packed.read(MAX_JSON_BYTES + 1)
        except (OSError, EOFError, zlib.error) as error:
            raise InputError(f"Cannot read {file} ({error}). Download or unpack it again.") from error
        if len(data) > MAX_JSON_BYTES:
            raise ValueError(f"it unpacks to more than {MAX_JSON_BYTES:,} bytes")
        return json.loads(data)


def as_row(value: object) -> Row:
    if not isinstance(value, dict):
        raise ValueError("it is not a JSON object")
    return {str(key).strip().lower(): field for key, field in value.items() if field is not None}


def files_under(folder: Path, *endings: str) -> Iterator[Path]:
    """Yield the files whose names end so, in any case, in order of name. Hidden ones are passed over."""
    for path in sorted(folder.iterdir()):
        if path.name.startswith((".", "__MACOSX")):
            continue
        if path.is_dir():
            if not folder.resolve().is_relative_to(path.resolve()):  # a link may lead back up
                yield from files_under(path, *endings)
        elif path.name.lower().endswith(endings):
            yield path


def existing_folder(name: str | Path, what: str) -> Path:
    if not (folder := Path(name).expanduser()).is_dir():
        raise InputError(f"{name} is not a folder. Give the folder that {what} was unpacked into.")
    return folder
