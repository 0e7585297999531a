"""Play a synthetic app's known solution through the real web driver, and keep it as an episode."""

import hashlib
import random
import shutil
import tempfile
from pathlib import Path

from anyscreen.agent.learning.synthetic.build import App, page_head
from anyscreen.agent.learning.synthetic.task import SolutionStep
from anyscreen.agent.learning.synthetic.wording import Phrasing, unmarked
from anyscreen.devices import ActionError, Done, Element, Home, Hover, Point, Screen, WebOptions
from anyscreen.devices.actions import Action
from anyscreen.devices.web.device import WebDevice
from anyscreen.episodes import Decision, Episode, Outcome
from anyscreen.episodes.writer import EpisodeWriter
from anyscreen.policy.data.examples import MISTAKE
from anyscreen.policy.pointer import labels

_SHOW = "html => { document.body = new DOMParser().parseFromString(html, 'text/html').body; scrollTo(0, 0) }"
_FIND = """id => { const e = document.getElementById(id), b = e.getBoundingClientRect();
    return [__anyscreen.refOf(e), b.left + b.width / 2, b.top + b.height / 2] }"""


def episode_folder(app: App, root: Path) -> Path:
    """Named after the app's content, so that a recording is kept until the app changes."""
    return root / f"{app.name}-{hashlib.sha256(repr((app.html, app.viewport, app.solution)).encode()).hexdigest()[:8]}"


class SolutionRecorder:
    def __init__(self, scratch: Path, viewport: tuple[int, int]) -> None:
        self._page = scratch / "app.html"
        self._page.write_text(page_head() + "<body>", "utf-8")
        self.device = WebDevice(str(self._page), WebOptions(viewport=viewport))

    def record(self, app: App, folder: Path) -> Episode | None:
        """Return None if a step could not be taken, as when one control happens to cover another."""
        self.device.evaluate(_SHOW, app.html.removeprefix(page_head()))  # far cheaper than loading a page
        self.device.execute(Hover(target=Point(0, 0)))
        phrasing = Phrasing(random.Random(app.name))
        goal = unmarked(phrasing.sentence([said for part in app.parts if (said := part.said(phrasing))]))[0]
        goal = goal if app.parts else "Look around"
        try:
            return self._play(app, goal, folder)
        except ActionError:
            self.device.execute(Home())
            return None

    def _play(self, app: App, goal: str, folder: Path) -> Episode:
        with tempfile.TemporaryDirectory() as scratch:
            log = EpisodeWriter(
                goal, device=folder.name, platform="web", policy="script", app=app.family, folder=Path(scratch)
            )
            screen, ending = self.device.capture(), Done()
            for planned in app.solution:
                if isinstance((decision := self._decision(planned, screen)).action, Done):
                    ending = decision.action
                    break
                step = log.begin_step(goal, screen, decision)
                self.device.execute(self._with_real_file(decision.action))
                before, screen = screen, self.device.capture()
                log.end_step(step.index, "unchanged" if before.fingerprint() == screen.fingerprint() else "changed")
            log.end_step(log.begin_step(goal, screen, Decision(action=ending, by="script")).index, "none")
            log.finish(Outcome(status="done", answer=ending.answer), screen)
            return Episode.load(shutil.move(log.path, folder))

    def _decision(self, step: SolutionStep, screen: Screen) -> Decision:
        return Decision(action=self._action(step, screen), by=MISTAKE if step.mistake else "script")

    def _action(self, step: SolutionStep, screen: Screen) -> Action:
        scroll = labels.SCROLLS.index(("down", step.name == "scroll_end"))
        element = self._element(step.key, screen) if step.key else None
        return labels.ActionLabel(step.name.removesuffix("_end"), element, step.text, scroll).action()

    def _element(self, key: str, screen: Screen) -> Element:
        ref, x, y = (key, -1, -1) if key.startswith("dialog:") else self.device.evaluate(_FIND, key)
        by_ref = [e for e in screen.elements if e.ref == ref or e.ref.partition(":")[2] == ref]
        by_line = [e for e in screen.elements if not e.tappable and e.box.y0 <= y <= e.box.y1 and e.box.x0 <= x]
        if found := next(iter(by_ref), None) or screen.at(Point(x, y)) or next(reversed(by_line), None):
            return found
        raise ActionError(f"{key} is not on the screen.")

    def _with_real_file(self, action: Action) -> Action:
        if action.kind == "type" and isinstance(action.target, Element) and action.target.native_role == "file":
            file = self._page.with_name(Path(action.text).name)
            file.touch()
            return action.model_copy(update={"text": str(file)})
        return action
