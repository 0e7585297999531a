"""Keep replays in one small JSON file per flow and platform, fit to commit."""

import json
import re
from collections.abc import Callable, Mapping
from pathlib import Path

from filelock import FileLock

from anyscreen.devices.errors import InputError, explain
from anyscreen.devices.folders import home_folder
from anyscreen.devices.screen import Frozen, Platform
from anyscreen.episodes.files import cannot_write, read_text, write_whole
from anyscreen.policy.placeholders import PLACEHOLDER
from anyscreen.policy.replay.steps import Replay

FORMAT = 1
MAX_BYTES = 20_000_000


class _File(Frozen):
    format: int
    replays: tuple[Replay, ...]


class Replays:
    """One flow's replays. New and repaired ones are held back until `save`."""

    def __init__(self, name: str, *, fresh: bool = False) -> None:
        """`name` is a relative path under `$ANYSCREEN_HOME/replays`. With `fresh`, what is stored is not played."""
        parts = [re.sub(r"[^\w.-]+", "-", part).strip(".-")[:100] or "_" for part in name.split("/")]
        self._stem = home_folder().joinpath("replays", *parts)
        self._fresh = fresh
        self._stored: dict[Platform, tuple[Replay, ...]] = {}
        self._new: dict[Platform, list[tuple[Replay, Mapping[str, str]]]] = {}

    def path(self, platform: Platform) -> Path:
        return self._stem.with_name(f"{self._stem.name}.{platform}.json")

    def find(
        self, platform: Platform, command: str, occurrence: str, values: Mapping[str, str]
    ) -> tuple[Replay, dict[str, str]] | None:
        """Return a step's replay, and the passwords that the command spells out where the replay has placeholders."""
        if platform not in self._stored:
            self._stored[platform] = () if self._fresh else _read(self.path(platform))
        found = [
            (replay, passwords)
            for replay in self._stored[platform]
            if replay.occurrence == occurrence
            and replay.only_for.items() <= values.items()
            and (passwords := _passwords(replay.command, command)) is not None
        ]
        return max(found, key=lambda pair: len(pair[0].only_for), default=None)

    def propose(self, platform: Platform, replay: Replay, values: Mapping[str, str]) -> None:
        """`values` are those that the step ran with."""
        self._new.setdefault(platform, []).append((replay, values))

    def save(self, hide: Callable[[Replay], Replay]) -> None:
        """Write what was proposed, without secrets, beside whatever another run has written meanwhile."""
        for platform, new in self._new.items():
            path = self.path(platform)
            try:
                home_folder().mkdir(parents=True, exist_ok=True)
                with FileLock(home_folder() / "replays.lock"):
                    merged = {_key(replay): replay for replay in _read(path)}
                    for proposed, values in new:
                        replay = hide(proposed)
                        merged = {key: old for key, old in merged.items() if not _shadows(old, replay, values)}
                        merged[_key(replay)] = replay
                    file = _File(format=FORMAT, replays=tuple(merged.values()))
                    text = file.model_dump_json(indent=2, exclude_defaults=True, by_alias=True)
                    write_whole(path, f"{text}\n".encode())
            except OSError as error:
                raise cannot_write(path, error) from error
        self._new.clear()


def _key(replay: Replay) -> object:
    return replay.command, replay.occurrence, tuple(sorted(replay.only_for.items()))


def _shadows(old: Replay, new: Replay, values: Mapping[str, str]) -> bool:
    """Whether `find` could go on choosing the old replay for these values, though it has just been replaced."""
    rivals = (old.command, old.occurrence) == (new.command, new.occurrence) and old.only_for != new.only_for
    return rivals and old.only_for.items() <= values.items() and len(old.only_for) >= len(new.only_for)


def _passwords(stored: str, command: str) -> dict[str, str] | None:
    if stored == command:
        return {}
    hidden = [name for name in PLACEHOLDER.findall(stored) if re.fullmatch(r"password\d*", name)]
    pattern = re.escape(stored)
    for name in set(hidden[:4]) - set(PLACEHOLDER.findall(command)):
        hole = re.escape(f"{{{{{name}}}}}")
        pattern = pattern.replace(hole, rf"(?P<{name}>\S+|(?<=[\"'])[^\"']+)", 1).replace(hole, f"(?P={name})")
    found = re.fullmatch(pattern, command) if hidden else None
    return found.groupdict() if found else None


def _read(path: Path) -> tuple[Replay, ...]:
    if not path.exists():
        return ()
    try:
        fields = json.loads(read_text(path, max_bytes=MAX_BYTES))
        version = fields.get("format") if isinstance(fields, dict) else None
        if isinstance(version, int) and version > FORMAT:
            raise InputError(f"{path} has replay format {version}; this version reads {FORMAT}. Upgrade anyscreen.")
        return _File.model_validate(fields).replays
    except ValueError as error:
        raise InputError(f"{path} is damaged ({explain(error)}). Restore it, or delete it to record anew.") from error
    except RecursionError:
        raise InputError(f"{path} is nested too deeply to be a replay. Delete it to record anew.") from None
