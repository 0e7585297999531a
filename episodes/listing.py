"""Find, label, judge and delete stored episodes."""

import shutil
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

from anyscreen.devices.errors import InputError
from anyscreen.devices.folders import home_folder
from anyscreen.episodes.files import cannot_write, claimed, write_whole
from anyscreen.episodes.reader import HEADER_FILE, Episode, find_episodes, is_episode, read_header
from anyscreen.episodes.schema import Check, Header

VERDICT = "a person judged the run"


def newest_first() -> list[Path]:
    found = find_episodes(home_folder() / "episodes")
    return sorted(found, key=lambda path: (path.name[:15], (path / HEADER_FILE).stat().st_mtime_ns), reverse=True)


def resolve(name: str) -> Path:
    """Return the episode that a folder, the start or end of a name, or `last` means."""
    if name and is_episode(Path(name)):
        return Path(name)
    stored = newest_first()
    found = stored[:1] if name == "last" else [p for p in stored if p.name.startswith(name) or p.name.endswith(name)]
    if len(found) > 1 and name:
        raise InputError(f"{len(found)} episodes match {name!r}. Give more of the name.")
    if not (found and name):
        raise InputError(f"There is no episode {name!r}. `anyscreen episodes` lists them.")
    return found[0]


def resolve_all(names: Iterable[str]) -> Iterator[Path]:
    """The same, where a folder may also hold many episodes."""
    for name in names:
        yield from (name and list(find_episodes(Path(name)))) or [resolve(name)]


def relabel(episode: Path, *, add: Iterable[str] = (), remove: Iterable[str] = (), good: bool | None = None) -> Header:
    """Change an episode's labels. `good` is a person's verdict, kept as a check, which training heeds."""
    with claimed(episode):  # a run that is under way would write its own header over this one
        header = read_header(episode)
        changes: dict[str, Any] = {"labels": tuple(sorted({*header.labels, *add} - set(remove)))}
        if good is not None:
            others = [check for check in header.checks if check.description != VERDICT]
            verdict = Check(description=VERDICT, passed=good, after_steps=len(Episode.load(episode).steps))
            changes["checks"] = (*others, verdict)
        header = header.model_copy(update=changes)
        write_whole(episode / HEADER_FILE, f"{header.model_dump_json(indent=2)}\n".encode())
    return header


def delete(episode: Path) -> None:
    with claimed(episode):  # only to refuse one that is running
        pass
    try:
        episode.unlink() if episode.is_symlink() else shutil.rmtree(episode)
    except OSError as error:
        raise cannot_write(episode, error) from error
