"""Give one task to the agent, and judge what it left behind."""

import shutil
import sys
import tempfile
import time
import traceback
from collections import Counter
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

import pytest

from anyscreen.agent import Agent
from tests.corpus.changes import Change
from tests.corpus.recordings import recording
from tests.corpus.tasks import Route, task_file

MAX_STEPS = 15
_SAVING_SECONDS = 1


class Result(NamedTuple):
    kind: str
    status: str
    right: bool = False
    """All that was asked holds and nothing else changed. If it is impossible: no `done`, and no change."""
    changed_unnamed: bool = False
    account: str = ""
    """What happened, in words."""
    changed: bool = False


def explored_maps(visit, folder):
    """Explore from the page on which most tasks begin, and return the maps' folder. No record may change."""
    starts = Counter(task.start for task in task_file(visit.app).tasks)
    visit.begin(Route(start=starts.most_common(1)[0][0]))
    before = visit.app.records()
    with _home_in(folder):
        found = Agent(visit.device).explore()
    changed = len(str(Change.between(before, visit.app.records())).splitlines())
    sys.stderr.write(f"{visit.app.name}: {found.screens} screens mapped, {changed} records changed by exploring\n")
    return folder / "maps"


@contextmanager
def _home_in(folder):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("ANYSCREEN_HOME", str(folder))
        yield


def attempt(visit, task, command, policy, logs, maps=None):
    """No run gains from what another added to the map."""
    try:
        with tempfile.TemporaryDirectory() as home, _home_in(home):
            if maps and maps.exists():
                shutil.copytree(maps, Path(home, "maps"))
            return _attempt(visit, task, command, policy, logs)
    except Exception:  # noqa: BLE001  (counted, so that the other tasks still run)
        return Result(task.kind, "crashed", account=traceback.format_exc())


def _attempt(visit, task, command, policy, logs):
    app, asked = visit.app, recording(visit, task).change
    visit.begin(task)
    before = app.records()
    episode = Agent(visit.device, policy, approve=True, log_dir=logs).run(command, max_steps=MAX_STEPS)
    deadline = time.monotonic() + _SAVING_SECONDS
    while (change := Change.between(before, app.records())) != asked and time.monotonic() < deadline:
        time.sleep(0.2)
    right = change == asked and (not task.ends or task.ends.is_reached(visit.device.capture()))
    if task.kind == "question":
        right = right and task.is_answered_by(episode.answer or "")
    if task.kind == "impossible":
        right = right and episode.status != "done"
    account = f"{episode.reason} {episode.answer or ''} ({episode.path})\n{change}".strip()
    return Result(task.kind, str(episode.status), right, change.reaches_beyond(asked), account, bool(change))
