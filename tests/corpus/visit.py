"""A running application with a browser on it, which each task finds as it was seeded."""

import os
import shlex
import tempfile
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

import pytest
from playwright.sync_api import sync_playwright

from anyscreen.agent.flows.running.session import FlowSession, StepContext
from anyscreen.agent.safety.secrets import Secrets
from anyscreen.devices import ActionError, Open, WebOptions, connect
from anyscreen.devices.actions import AnswerDialog
from anyscreen.devices.web.browser import find_browser
from anyscreen.episodes.writer import EpisodeWriter
from tests.corpus.application import HOST
from tests.corpus.tasks import task_file

_ONLY_LOOPBACK = ["--no-proxy-server", f"--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE {HOST}"]
_STEP_SECONDS = 6


class Visit:
    def __init__(self, app, device, scratch):
        self.app, self.device, self._scratch = app, device, scratch
        self._sign_in = task_file(app).sign_in
        stored = [{"name": name, "value": value} for name, value in app.local_storage]
        self._stranger = {"cookies": [], "origins": [{"origin": app.url, "localStorage": stored}] if stored else []}
        self._member = None

    def begin(self, route):
        """Put the records and the browser back, and open the route's first page."""
        self._leave()
        if self.app.reset():
            self._member = None
        if self._sign_in and not (self._member or route.signed_out):
            self._open(self._sign_in.start, self._stranger)
            self.play(self._sign_in.steps, self._scratch)
            self._member = self.device._call(self.device._tabs.context.storage_state())
            self._leave()
            self.app.keep_as_baseline()
        self._open(route.start, self._stranger if route.signed_out else self._member or self._stranger)

    def play(self, steps, folder):
        """Take exact steps with everything approved, and return their episode. Raises `StepFailed`."""
        writer = EpisodeWriter("solution", device=self.app.url, platform="web", policy="script", folder=folder)
        session = FlowSession(self.device, None, writer, Secrets(None), lambda _: True, None, max_steps=1)
        context = StepContext(timeout=_STEP_SECONDS)
        for step in steps:
            step.kind.run(session, context)
        executor = session.begin("solution", context, "script").executor
        executor.await_late_answer()
        return session.finish("done", "Every step passed.")

    def _leave(self):
        """Nothing that the last page still has to save may land in the records that are put back."""
        with suppress(ActionError):
            self.device.execute(AnswerDialog(accept=False))

        async def one_blank_tab(context):
            old = context.pages
            await context.new_page()
            for page in old:
                await page.close()

        self.device._call(one_blank_tab(self.device._tabs.context))

    def _open(self, path, state):
        self.device._call(self.device._tabs.context.set_storage_state(state))
        self.device._home = self.app.url + path
        self.device.execute(Open(name=self.app.url + path))
        for _ in range(3):  # a page that is drawn by scripts may take longer than an action is given
            if not self.device.reaction().unfinished:
                break
            self.device._call(self.device._tabs.settle())


@contextmanager
def visiting(app, **options):
    """`options` are those of `WebOptions`."""
    with ExitStack() as stack:
        scratch = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        stack.enter_context(app.running())
        stack.enter_context(loopback_browser(scratch))
        device = stack.enter_context(connect("about:blank", web=WebOptions(downloads=scratch / "saved", **options)))
        yield Visit(app, device, scratch)


@contextmanager
def loopback_browser(folder):
    """Point `$ANYSCREEN_BROWSER` at a launcher of the usual browser that can resolve no other host.

    The applications' pages link to their makers' sites.
    """
    if not (browser := os.environ.get("ANYSCREEN_BROWSER")):
        with sync_playwright() as playwright:
            browser = find_browser(playwright)
    launcher = folder / "browser"
    launcher.write_text(f'#!/bin/sh\nexec {shlex.join([browser, *_ONLY_LOOPBACK])} "$@"\n')
    launcher.chmod(0o755)
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("ANYSCREEN_BROWSER", str(launcher))
        yield launcher
