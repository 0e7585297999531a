"""Play each task's solution once, and keep its screens and what it changed."""

import hashlib
import json
import shutil
import time
from collections import Counter
from typing import NamedTuple

from anyscreen.agent.flows.running.finder import StepFailed
from anyscreen.episodes import Episode
from tests.corpus.changes import Change

_SAVING_SECONDS = 3


class Recording(NamedTuple):
    episode: Episode
    change: Change

    @property
    def first_screen(self):
        return self.episode.screen(self.episode.steps[0].screen) if self.episode.steps else self.last_screen

    @property
    def last_screen(self):
        return self.episode.screen(self.episode.header.outcome.screen)


def stored_recording(app, task):
    """None if this solution has not been played."""
    folder = _folder(app, task)
    if not (folder / "change.json").exists():
        return None
    added, removed = json.loads((folder / "change.json").read_text())
    return Recording(Episode.load(folder / "episode"), Change(Counter(added), Counter(removed)))


def recording(visit, task):
    """Raises `StepFailed` if the solution does not work."""
    return stored_recording(visit.app, task) or _record(visit, task)


def forget_recordings(app):
    shutil.rmtree(app.home / "recordings", ignore_errors=True)


def _record(visit, task):
    app, folder = visit.app, _folder(visit.app, task)
    shutil.rmtree(folder, ignore_errors=True)
    visit.begin(task)
    before = app.records()
    try:
        episode = visit.play(task.steps, folder)
    except StepFailed:
        shutil.rmtree(folder)
        raise
    deadline = time.monotonic() + _SAVING_SECONDS * (task.kind != "question" and bool(task.steps) and not task.ends)
    while not (change := Change.between(before, app.records())) and time.monotonic() < deadline:
        time.sleep(0.2)
    episode.path.rename(folder / "episode")
    (folder / "change.json").write_text(json.dumps(change))
    return stored_recording(app, task)


def _folder(app, task):
    route = [task.start, task.signed_out, [step.wording() for step in task.steps]]
    return app.home / "recordings" / hashlib.sha256(json.dumps(route).encode()).hexdigest()[:16]
