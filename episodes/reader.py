"""Open episodes, whether finished, under way or killed."""

import json
import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from anyscreen.devices.errors import InputError, explain
from anyscreen.devices.screen import Screen
from anyscreen.episodes.files import read_text
from anyscreen.episodes.schema import FORMAT, Header, Status, Step

HEADER_FILE = "episode.json"
STEPS_FILE = "steps.jsonl"
SCREENS_FOLDER = "screens"


@dataclass(frozen=True)
class Episode:
    """One run. Screens stay on disk until they are asked for."""

    path: Path
    header: Header
    steps: tuple[Step, ...]

    @classmethod
    def load(cls, path: str | Path) -> "Episode":
        path = Path(path)
        return cls(path, read_header(path), _read_steps(path / STEPS_FILE))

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
    def model_calls(self) -> int:
        return sum(step.decision.model_calls for step in self.steps)

    def screen(self, name: str, *, image: bool = True) -> Screen:
        """Load the screen that a step, a check or the outcome names."""
        if not re.fullmatch(r"[0-9a-f]+-[0-9a-f]+", name):
            raise InputError(f"{self.path} names a screen {name!r} that is not its own. The episode is damaged.")
        tree, picture = screen_files(self.path, name)
        try:
            screen = Screen.model_validate_json(read_text(tree))
            return screen.model_copy(update={"image": picture.read_bytes()}) if image else screen
        except (OSError, ValueError) as error:
            raise InputError(f"Cannot read screen {name} of {self.path}. Copy the whole folder again.") from error


def screen_files(episode: Path, name: str) -> tuple[Path, Path]:
    """Return a screen's element file and its screenshot. Its name is the hashes of the two."""
    tree, picture = name.split("-")
    return episode / SCREENS_FOLDER / f"{tree}.json", episode / SCREENS_FOLDER / f"{picture}.png"


def read_header(episode: Path) -> Header:
    file = episode / HEADER_FILE
    if not file.is_file():
        raise InputError(f"{episode} is not an episode: it has no {HEADER_FILE}. Give the folder that a run printed.")
    try:
        fields = json.loads(read_text(file))
        version = fields.get("format") if isinstance(fields, dict) else None
        if isinstance(version, int) and version > FORMAT:
            raise InputError(f"{episode} has episode format {version}; this version reads {FORMAT}. Upgrade anyscreen.")
        return Header.model_validate(fields)
    except ValueError as error:
        raise InputError(f"{file} is damaged ({explain(error)}). Restore it from a copy.") from error


def find_episodes(folder: Path) -> Iterator[Path]:
    """Yield `folder` if it is an episode, or else every episode below it, in order of name."""
    if (folder / HEADER_FILE).is_file():
        yield folder
    elif folder.is_dir():
        for child in sorted(folder.iterdir()):
            yield from find_episodes(child)


def _read_steps(file: Path) -> tuple[Step, ...]:
    """Merge the lines of each step. A last line that a kill tore is dropped."""
    lines = read_text(file).split("\n") if file.exists() else []
    merged: dict[int, dict[str, Any]] = {}
    for number, line in enumerate(lines, 1):
        try:
            if line.strip():
                fields = json.loads(line)
                merged.setdefault(fields["index"], {}).update(fields)
        except (ValueError, KeyError, TypeError) as error:
            if number < len(lines):
                raise InputError(f"{file}, line {number} is damaged. Restore it from a copy.") from error
    try:
        return tuple(Step.model_validate(fields) for fields in merged.values())
    except ValueError as error:
        raise InputError(f"{file} is damaged ({explain(error)}). Restore it from a copy.") from error
