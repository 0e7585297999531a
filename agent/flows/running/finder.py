"""Wait for an element, and clear the way to it."""

import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import NamedTuple

from anyscreen.agent.flows.checks.problems import Pictured
from anyscreen.agent.loop.approving import clearance, question_about, too_unsure
from anyscreen.agent.loop.executor import Executor
from anyscreen.agent.loop.row_search import RowSearch, may_hide_rows
from anyscreen.agent.safety.approval import Approver, not_approved, risk_of
from anyscreen.devices.actions import Action, Key, Tap
from anyscreen.devices.errors import AnyscreenError
from anyscreen.devices.screen import Element, Screen
from anyscreen.episodes.schema import Decision, Status, Step
from anyscreen.policy.replay.locator import Locator
from anyscreen.policy.replay.popups import closers, is_blocked

FIRST_PAUSE_SECONDS, LONGEST_PAUSE_SECONDS = 0.05, 0.4
MAX_POPUPS = 3
MAX_CULPRITS = 5

Finder = Callable[[Screen], Element | None]


class SoughtRow(NamedTuple):
    name: str
    """Empty if the element is not known by a name, and so is not searched for."""
    is_there: Callable[[Screen], object]
    """Also true of several matches, which no search would make one."""


class StepFailed(AnyscreenError, AssertionError):
    """A command could not be carried out, or a check did not hold."""

    def __init__(self, reason: str, status: Status = "failed", elements: Sequence[Element] = ()) -> None:
        super().__init__(reason)
        self.status, self.elements = status, elements[:MAX_CULPRITS]
        self.pictures: Mapping[str, bytes] = reason.pictures if isinstance(reason, Pictured) else {}


class ElementFinder:
    """Acts for one step of a flow without a model."""

    def __init__(
        self, executor: Executor, approver: Approver | None, timeout: float, *, by: str, insistent: bool = True
    ) -> None:
        """A step that is not `insistent` may well find nothing, and neither closes pop-ups nor searches."""
        self.executor = executor
        self._approver = approver
        self.by = by
        self._timeout = timeout
        self._popups_left = MAX_POPUPS
        self._insistent = insistent
        self.searched = ""
        """Where the last search for a row looked in vain."""

    @property
    def screen(self) -> Screen:
        return self.executor.screen

    def watch(self, at_least: float = 0) -> Iterator[Screen]:
        """Yield the screen now, and again and again until the time is up."""
        deadline, pause = time.monotonic() + max(self._timeout, at_least), FIRST_PAUSE_SECONDS
        yield self.screen
        while (left := deadline - time.monotonic()) > 0:
            time.sleep(min(pause, left))
            pause = min(1.5 * pause, LONGEST_PAUSE_SECONDS)
            yield self.executor.observe()

    def send(self, action: Action, reason: str = "") -> Step | None:
        return self.carry_out(Decision(action=action, by=self.by, reason=reason))

    def carry_out(self, decision: Decision) -> Step | None:
        """Return the step, or None if the screen moved on while a person was asked."""
        executor = self.executor
        decision = executor.adopt(decision)
        if risk := question_about(decision, executor):
            if doubt := too_unsure(decision, risk):
                executor.withhold(decision)
                raise StepFailed(doubt)
            asked, approved = time.monotonic(), bool(self._approver and self._approver(risk))
            answer = clearance(decision, executor, approved, waited=time.monotonic() - asked)
            if answer == "refused":
                raise StepFailed(not_approved(risk, asked=bool(self._approver)), "needs_approval")
            if answer == "outdated":
                return None
        return executor.perform(decision)

    def wait_for(self, find: Finder, remembered: Locator | None = None, row: SoughtRow | None = None) -> Element | None:
        """Return the element once it can be acted on, or at the end of the wait as it is, or None.

        Its row is searched for only after the wait, since turning a page could take away what was about to come.
        """
        self.searched = ""
        found = self._wait_for(find, remembered)
        row = row or (_row_of(remembered, find) if remembered else None)
        if found or not (self._insistent and row and row.name) or row.is_there(self.screen):
            return found
        return self._wait_for(find, remembered) if may_hide_rows(self.screen) and self._search(row) else None

    def _wait_for(self, find: Finder, remembered: Locator | None) -> Element | None:
        found, scrolled = None, self.screen.platform == "web" or not self._insistent  # a page lists all it holds
        may_escape = self.screen.platform == "web" and self._insistent
        for looks, screen in enumerate(self.watch()):
            found = find(screen)
            while self._is_in_the_way(found, remembered) and self.close_popup(remembered):
                found = find(self.screen)
            if found and "covered" in found.state and may_escape and is_blocked(self.screen):
                self.send(Key(key="Escape"), "A pop-up is in the way.")
                found, may_escape = find(self.screen), False
            if not (found or scrolled or screen.busy or is_blocked(self.screen)) and looks:
                found, scrolled = self._scroll_to(find), True
            if found and "disabled" not in found.state:
                return found
        if not found and self._insistent and is_blocked(self.screen) and self.close_popup(remembered):
            return self._wait_for(find, remembered)
        return found

    def close_popup(self, remembered: Locator | None = None) -> bool:
        """Dismiss a pop-up that the recording did not have, unless that would need approval."""
        for control in closers(self.screen) if self._popups_left else []:
            familiar = remembered and remembered.knew_floating(control)
            if not familiar and not risk_of(Tap(target=control), self.screen, self.executor.goal):
                self._popups_left -= 1
                self.send(Tap(target=control), "A pop-up is in the way.")
                return True
        return False

    def _is_in_the_way(self, found: Element | None, remembered: Locator | None) -> bool:
        if found:
            return "covered" in found.state
        return bool(remembered) and self._insistent and is_blocked(self.screen)

    def _search(self, row: SoughtRow) -> bool:
        search = RowSearch(self.executor, row.name, row.is_there)
        found = search.run()
        self.searched = "" if found else search.report
        return found

    def _scroll_to(self, find: Finder) -> Element | None:
        """A native tree holds only what is in view."""
        RowSearch(self.executor, "The element", find).scroll_only()
        return find(self.screen)


def _row_of(remembered: Locator, find: Finder) -> SoughtRow:
    """An element that is known by its rank or its place would be another one on another page."""

    def is_there(screen: Screen) -> bool:
        found = find(screen)
        return bool(found and not remembered.is_renamed(found))

    name = next((mark for mark in remembered.marks if not mark.startswith("[")), remembered.label)
    return SoughtRow("" if remembered.rank or remembered.twins > 1 else name, is_there)
