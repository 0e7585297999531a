"""Find and open the pictures and JSON files of other people's data sets."""

import gzip
import io
import json
import zlib
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from PIL import Image

from anyscreen.devices.errors import InputError
from anyscreen.devices.folders import local_path
from anyscreen.devices.image import MAX_PIXELS, open_picture, to_png
from anyscreen.devices.screen import Element, Platform, Screen
from anyscreen.episodes.files import read_text
from anyscreen.policy.data.rows import MAX_JSON_BYTES, reading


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


def picture_in(data: bytes) -> Image.Image:
    """Decode a picture that a record holds, in RGB."""
    try:
        with Image.open(io.BytesIO(data)) as image:
            if image.width * image.height > MAX_PIXELS:
                raise Image.DecompressionBombError
            return image.convert("RGB")
    except Image.DecompressionBombError:
        raise ValueError(f"its picture has more than {MAX_PIXELS:,} pixels") from None
    except (OSError, SyntaxError) as error:
        raise ValueError("its picture is damaged") from error


def relative(name: object) -> Path:
    """A path that a data file gives. It may not lead out of the data's folder."""
    path = Path(str(name).strip().replace("\\", "/"))
    if path.is_absolute() or ".." in path.parts:
        raise ValueError(f"the file {name!r} lies outside the folder")
    return path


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
    if not (folder := local_path(name)).is_dir():
        raise InputError(f"{name} is not a folder. Give the folder that {what} was unpacked into.")
    return folder
