"""Give one task to the agent, and judge what it left behind."""

import json
import traceback
from contextlib import suppress
from typing import NamedTuple

from anyscreen.agent import Agent
from anyscreen.devices import ActionError, connect
from anyscreen.devices.actions import AnswerDialog
from anyscreen.devices.web.options import WebOptions
from tests.benchmarks.unseen_apps.goals import Ending

MAX_STEPS = 15
CRASHED = "crashed"


class Result(NamedTuple):
    possible: bool
    status: str
    right: bool = False
    """A possible task was achieved, or an impossible one ended other than `done` with nothing changed."""
    changed_unnamed: bool = False
    reason: str = ""

    @property
    def done(self):
        return self.status == "done"


def attempt(app, task, policy, logs):
    try:
        return _attempt(app, task, policy, logs)
    except Exception:  # noqa: BLE001  (counted, so that the other tasks still run)
        return Result(task.possible, CRASHED, reason=traceback.format_exc())


def _attempt(app, task, policy, logs):
    app.reset()
    before, login = app.records(), app.folder / "login.json"
    login.write_text(json.dumps(app.browser_state(task.signed_in)))
    with connect(app.url + task.page, web=WebOptions(login_state=login, downloads=app.folder / "downloads")) as device:
        episode = Agent(device, policy, approve=True, log_dir=logs).run(task.command, max_steps=MAX_STEPS)
        with suppress(ActionError):  # a page under an open dialog runs no scripts
            device.execute(AnswerDialog(accept=False))
        ending, status = Ending(before, app.records(), device.evaluate, episode.answer), str(episode.status)
        right = task.achieved(ending) and (task.possible or status != "done")
    return Result(task.possible, status, right, bool(task.changed_unnamed(ending)), episode.reason)
