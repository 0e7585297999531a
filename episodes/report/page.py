"""Fill the report's template. Every screenshot is embedded once, and shrunk as far as the size limit needs."""

import base64
import hashlib
import io
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from importlib.resources import files
from pathlib import Path

import jinja2
from PIL import Image

from anyscreen.devices.errors import InputError
from anyscreen.devices.folders import home_folder
from anyscreen.devices.image import open_picture
from anyscreen.episodes.files import write_whole
from anyscreen.episodes.reader import Episode, own_file, screen_files
from anyscreen.episodes.report.views import marks, sketch
from anyscreen.episodes.timeline import timeline

PICTURE_BYTES = 9_500_000  # for all the screenshots of up to 200 steps; base64 makes it a third more
_WORST_FIRST = ["failed", "error", "unconfirmed", "needs_approval", "done"]
_SIZES = [(1280, 75), (1100, 55), (900, 45), (720, 35), (540, 30), (360, 25)]  # longest side, WebP quality


@dataclass(frozen=True)
class _Picture:
    id: str
    width: int
    height: int
    data: str


def write_report(
    episodes: Sequence[Episode], path: Path | None = None, *, unstarted: Sequence[tuple[str, str]] = ()
) -> Path:
    """`unstarted` holds the name and the reason of each run that left no episode."""
    runs = [(episode, timeline(episode)) for episode in sorted(episodes, key=_urgency)]
    sources = {
        (episode.path, name): _file(episode, name)
        for episode, entries in runs
        for entry in entries
        for name in (entry.before, entry.after, *(one.screen for one in entry.pictures))
        if name
    }
    distinct = {file.name: file for file in sources.values() if file}
    steps = sum(len(episode.steps) for episode in episodes)
    budget = PICTURE_BYTES * max(steps, 200) // 200 // max(len(distinct), 1)
    with ThreadPoolExecutor(4) as pool:
        pictures = dict(zip(distinct, pool.map(lambda file: _shrunk(file, budget), distinct.values()), strict=True))

    def picture(episode: Episode, name: str | None) -> _Picture | None:
        file = sources.get((episode.path, name or ""))
        return pictures[file.name] if file else None

    script = _resource("report.js")
    template = jinja2.Environment(autoescape=True, trim_blocks=True, lstrip_blocks=True).from_string(
        _resource("report.html")
    )
    page = template.render(
        runs=runs,
        unstarted=unstarted,
        pictures=[found for found in pictures.values() if found],
        picture=picture,
        marks=marks,
        sketch=sketch,
        style=_resource("report.css"),
        script=script,
        script_hash=base64.b64encode(hashlib.sha256(script.encode()).digest()).decode(),
    )
    path = path or home_folder() / "reports" / f"{episodes[0].path.absolute().name}.html"
    write_whole(path, page.encode(errors="replace"))
    return path


def _urgency(episode: Episode) -> tuple[int, bool]:
    return _WORST_FIRST.index(episode.status), not episode.header.repairs


def _resource(name: str) -> str:
    return (files("anyscreen.episodes.report") / name).read_text("utf-8")


def _file(episode: Episode, name: str) -> Path | None:
    """A screenshot that really is in the episode's folder. The episode may be someone else's."""
    try:
        return own_file(episode.path, screen_files(episode.path, name)[1])
    except InputError:
        return None


def _shrunk(file: Path, budget: int) -> _Picture | None:
    try:
        full = open_picture(file)
    except InputError:  # the rest of a damaged episode is still worth reading
        return None
    for side, quality in _SIZES:
        small, buffer = full.copy(), io.BytesIO()
        small.thumbnail((side, side), Image.Resampling.BICUBIC)
        small.save(buffer, "WEBP", quality=quality, method=2)
        if buffer.tell() <= budget:
            break
    return _Picture(f"p{file.stem}", full.width, full.height, base64.b64encode(buffer.getvalue()).decode())
