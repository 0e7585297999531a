"""`--watch`: run the flows, and again those whose files are saved."""

import os
import time
from collections.abc import Collection, Iterable, Iterator
from contextlib import suppress
from pathlib import Path

from anyscreen.agent.cli import output
from anyscreen.agent.cli.testing.invocation import Invocation
from anyscreen.agent.cli.verbose import without_secrets
from anyscreen.devices import AnyscreenError

POLL_SECONDS = 0.3

Stamps = dict[Path, tuple[int, int]]


def watch_flows(invocation: Invocation) -> None:
    """Return only at Ctrl-C. The browser and the policy stay loaded, and a mistake is only printed."""
    places = [*(invocation.flows or ()), *filter(None, [invocation.project_file()])]
    if not places:
        invocation.load_project()  # which says that there is nothing to run
    sources: set[Path] = set()
    changed: set[Path] = set()
    has_run = False
    while True:
        before = _stamps(places, sources)
        try:
            project = invocation.load_project()
            places = list({*places, *invocation.paths(project)})
            before = _stamps(places, sources) | before
            plans = invocation.load_plans(project)
            shared = {file for part in project.parts for file in part.sources} | set(
                _files(filter(None, [project.path]))
            )
            sources |= shared | {file for plan in plans for file in plan.sources}
            before = _stamps(places, sources) | before
            only = changed if has_run and not changed & shared else ()
            if invocation.run_plans(project, plans, only) == output.INTERRUPTED:
                return
            changed, has_run = set(), True
        except AnyscreenError as error:
            output.say(without_secrets(f"Error: {error}"), "red")
        output.say("Watching for changes. Press Ctrl-C to stop.", "dim")
        changed |= _await_change(before, places, sources)


def _await_change(before: Stamps, places: Collection[Path], sources: Collection[Path]) -> set[Path]:
    """An editor may save in several moves, so the files have to be alike at two looks."""
    last = before
    while True:
        time.sleep(POLL_SECONDS)
        if (now := _stamps(places, sources)) == last != before:
            return {file for file in {*now, *before} if now.get(file) != before.get(file)}
        last = now


def _stamps(places: Iterable[Path], sources: Iterable[Path]) -> Stamps:
    stamps = {}
    for file in {*_files(places), *sources}:
        with suppress(OSError):
            stamps[file] = (status := file.stat()).st_mtime_ns, status.st_size
    return stamps


def _files(places: Iterable[Path]) -> Iterator[Path]:
    """Also those that no flow is known to use, since one that does not load cannot say which it needs."""
    for place in map(Path.resolve, places):
        yield from [] if place.is_dir() else [place]
        for folder, folders, files in os.walk(place):
            folders[:] = [name for name in folders if not name.startswith(".") and name != "node_modules"]
            yield from (Path(folder, name) for name in files if name.lower().endswith((".yaml", ".yml", ".csv")))
