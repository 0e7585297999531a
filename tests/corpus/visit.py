"""A running application with a browser on it, which each task finds as it was seeded."""

import json
import os
import shlex
import tempfile
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

import pytest
from playwright.sync_api import Error, sync_playwright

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
_SET_STORAGE = """if (window === top && !document.referrer) {
  window.name = "";
  sessionStorage.clear();
  localStorage.clear();
  for (const { name, value } of %s) localStorage.setItem(name, value);
}"""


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

        self.device._call(_one_blank_tab(self.device._tabs))

    def _open(self, path, state):
        stop_restoring = self.device._call(_restore(self.device._tabs, self.app.url, state))
        self.device._performer.home = self.app.url + path
        self.device.execute(Open(name=self.app.url + path))
        for _ in range(3):  # a page that is drawn by scripts may take longer than an action is given
            if not self.device.reaction().unfinished:
                break
            self.device._call(self.device._tabs.settle())
        self.device._call(stop_restoring())


async def _one_blank_tab(tabs):
    """The tab is kept if it lets go of its page, since a new one costs more than most tasks do."""
    old = tabs.context.pages
    if len(old) == 1:
        with suppress(Error):
            await tabs.unless_dialog(old[0].goto("about:blank", timeout=10_000))
            if not tabs.dialog:
                await old[0].mouse.move(-1, -1)
                await (await tabs.session()).send("Page.resetNavigationHistory")
                return
    if tabs.dialog:
        await tabs.answer_dialog(accept=False, text=None)
    await tabs.context.new_page()
    for page in old:
        await page.close()


async def _restore(tabs, origin, state):
    """Set the cookies, and have the next page set its storage. Playwright would open a tab, and drop the cache.

    Return what to call once that page is open.
    """
    await tabs.context.clear_cookies()
    await tabs.context.add_cookies(state["cookies"])
    session = await tabs.session()
    await session.send("Storage.clearDataForOrigin", {"origin": origin, "storageTypes": "indexeddb,service_workers"})
    items = [item for stored in state["origins"] if stored["origin"] == origin for item in stored["localStorage"]]
    script = await session.send("Page.addScriptToEvaluateOnNewDocument", {"source": _SET_STORAGE % json.dumps(items)})
    return lambda: session.send("Page.removeScriptToEvaluateOnNewDocument", script)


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
