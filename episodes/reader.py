"""Open episodes, whether finished, under way or killed."""

import io
import json
import math
import os
import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from anyscreen.devices.errors import InputError, explain, refuse_newer
from anyscreen.devices.screen import Screen
from anyscreen.episodes.files import read_bytes, read_text
from anyscreen.episodes.schema import FORMAT, Header, Requirement, Status, Step, Usage

HEADER_FILE = "episode.json"
STEPS_FILE = "steps.jsonl"
SCREENS_FOLDER = "screens"
MAX_FILE_BYTES = 50_000_000  # about 50,000 steps, or 200,000 elements


@dataclass(frozen=True)
class Episode:
    """One run. Screens stay on disk until they are asked for."""

    path: Path
    header: Header
    steps: tuple[Step, ...]

    @classmethod
    def load(cls, path: str | Path) -> "Episode":
        path = Path(path)
        return cls(path, read_header(path), _read_steps(path))

    @property
    def status(self) -> Status:
        return self.header.outcome.status if self.header.outcome else "error"

    @property
    def reason(self) -> str:
        return self.header.outcome.reason if self.header.outcome else "The run has not finished."

    @property
    def answer(self) -> str | None:
        return self.header.outcome.answer if self.header.outcome else None

    @property
    def requirements(self) -> tuple[Requirement, ...]:
        return self.header.outcome.requirements if self.header.outcome else ()

    @property
    def verified(self) -> bool:
        """Whether there is evidence for all that was asked. An episode of format 1 holds none."""
        return self.status == "done" and bool(self.requirements) and all(one.met for one in self.requirements)

    @property
    def model_calls(self) -> int:
        return sum(step.decision.model_calls for step in self.steps)

    @property
    def usage(self) -> Usage:
        """What its calls to large models cost."""
        unbooked = self.header.outcome.unbooked if self.header.outcome else Usage()
        return sum((step.decision.usage for step in self.steps), unbooked)

    def screen(self, name: str, *, image: bool = True) -> Screen:
        """Load the screen that a step, a check or the outcome names."""
        tree, picture = screen_files(self.path, name)
        try:
            screen = Screen.model_validate_json(_own_text(self.path, tree))
            return screen.model_copy(update={"image": _own_picture(self.path, picture)}) if image else screen
        except ValueError as error:
            raise InputError(f"Cannot read screen {name} of {self.path}. Copy the whole folder again.") from error


def screen_files(episode: Path, name: str) -> tuple[Path, Path]:
    """Return a screen's element file and its screenshot. Its name is the hashes of the two."""
    if not re.fullmatch(r"[0-9a-f]{1,64}-[0-9a-f]{1,64}", name):
        raise InputError(f"{episode} names a screen {name!r} that is not its own. The episode is damaged.")
    tree, picture = name.split("-")
    return episode / SCREENS_FOLDER / f"{tree}.json", episode / SCREENS_FOLDER / f"{picture}.png"


def read_header(episode: Path) -> Header:
    file = episode / HEADER_FILE
    if not is_episode(episode):
        raise InputError(f"{episode} is not an episode: it has no {HEADER_FILE}. Give the folder that a run printed.")
    try:
        fields = json.loads(_own_text(episode, file))
        refuse_newer(fields, FORMAT, episode)
        return Header.model_validate(fields)
    except (ValueError, RecursionError) as error:
        raise InputError(f"{file} is damaged ({explain(error)}). Restore it from a copy.") from error


def is_episode(folder: Path) -> bool:
    return os.path.isfile(folder / HEADER_FILE)  # noqa: PTH113  (pathlib raises on a long name or a closed folder)


def find_episodes(folder: str | Path) -> Iterator[Path]:
    """Yield `folder` if it is an episode, or else every episode below it, in order of name."""
    return _episodes_in(Path(folder), ())


def _episodes_in(folder: Path, above: tuple[Path, ...]) -> Iterator[Path]:
    if is_episode(folder):
        yield folder
    elif os.path.isdir(folder) and (real := folder.resolve()) not in above:  # noqa: PTH112
        try:
            children = sorted(folder.iterdir(), key=lambda path: path.name)
        except OSError as error:
            raise InputError(f"Cannot read {folder}: {error.strerror}. Check its owner.") from error
        for child in children:
            yield from _episodes_in(child, (*above, real))


def own_file(episode: Path, file: Path) -> Path:
    """An episode may come from anyone, so a link in it could lead to any of the user's files."""
    if file.is_symlink() or (file.parent != episode and file.parent.is_symlink()):
        raise InputError(f"{file} is behind a link. Copy the episode with its real files, as `cp -rL` does.")
    return file


def _own_text(episode: Path, file: Path) -> str:
    return read_text(own_file(episode, file), max_bytes=MAX_FILE_BYTES)


def _own_picture(episode: Path, file: Path) -> bytes:
    """Screenshots are decoded later, by code that trusts them, so their size is judged here."""
    from PIL import Image

    from anyscreen.devices.image import MAX_PIXELS

    data = read_bytes(own_file(episode, file), max_bytes=MAX_FILE_BYTES)
    try:
        picture = Image.open(io.BytesIO(data))
        too_large = math.prod(picture.size) > MAX_PIXELS
        picture.verify()
    except Image.DecompressionBombError:
        too_large = True
    except (OSError, SyntaxError) as error:
        if data.startswith(b"\x89PNG"):
            raise ValueError(error) from error
        return data  # a screen need not have a picture
    if too_large:
        raise InputError(f"{file} has more than {MAX_PIXELS:,} pixels. It is not a screenshot; leave this episode out.")
    return data


def _read_steps(episode: Path) -> tuple[Step, ...]:
    """Merge the lines of each step. A last line that a kill tore is dropped."""
    file = own_file(episode, episode / STEPS_FILE)
    own_file(episode, episode / SCREENS_FOLDER)
    lines = _own_text(episode, file).split("\n") if file.exists() else []
    merged: dict[int, dict[str, Any]] = {}
    for number, line in enumerate(lines, 1):
        try:
            if line.strip():
                fields = json.loads(line)
                merged.setdefault(fields["index"], {}).update(fields)
        except (ValueError, KeyError, TypeError, RecursionError) as error:
            if number < len(lines):
                raise InputError(f"{file}, line {number} is damaged. Restore it from a copy.") from error
    try:
        steps = tuple(Step.model_validate(fields) for fields in merged.values())
    except ValueError as error:
        raise InputError(f"{file} is damaged ({explain(error)}). Restore it from a copy.") from error
    if missing := next((number for number, step in enumerate(steps, 1) if step.index + 1 != number), None):
        raise InputError(f"{file} is damaged (step {missing} is missing). Restore it from a copy.")
    return steps
