"""Go to and fro among an app's screens by moves, each a step of the episode that no policy is told of."""

import contextlib
from collections.abc import Iterator
from dataclasses import dataclass

from anyscreen.agent.loop.executor import Executor
from anyscreen.agent.maps import addresses
from anyscreen.agent.maps.moves import destination, is_move, same_control
from anyscreen.agent.meaning import controls
from anyscreen.agent.meaning.words import spelled
from anyscreen.agent.safety.read_only import read_only
from anyscreen.devices.actions import Action, AnswerDialog, Back, Key, Open, Tap
from anyscreen.devices.screen import Element, Screen
from anyscreen.episodes.schema import Decision
from anyscreen.policy.base import SEARCH
from anyscreen.policy.replay.popups import closers, floating_controls

_MOST_BACKS = 4


@dataclass(eq=False)
class Spot:
    """A screen, and the way to it from where the walk began."""

    screen: Screen
    parent: "Spot | None" = None
    move: Element | None = None
    is_seen: bool = True
    """Its screen was captured on this walk, and is not only the map's."""

    @property
    def route(self) -> list[Element]:
        return [*self.parent.route, self.move] if self.parent and self.move else []


class Walker:
    def __init__(self, executor: Executor, start: Screen, *, may_reload: bool, reason: str) -> None:
        """Without `may_reload`, the first page may hold what loading it again would lose."""
        self._executor, self._may_reload, self._reason = executor, may_reload, reason
        self.start = Spot(start)
        self.held: list[str] = []
        """The writes that were kept from the server."""
        self._routes_taken: int | None = 0
        """How often a single-page app has changed its address. None once a page was loaded."""

    @contextlib.contextmanager
    def walking(self) -> Iterator[None]:
        with read_only(self._executor.device) as self.held:
            yield

    def step(self, spot: Spot, move: Element) -> Spot | None:
        """Make a move from a spot. None if it could not be made, showed nothing new or left the app."""
        address = destination(move, spot.screen) if spot.is_seen else ""
        if address:
            links = (e for e in self._screen.elements if e.url == address and controls.is_usable(e))
            link = next((e for e in links if is_move(e, self._screen)), None)
            is_made = self._send(Tap(target=link) if link else Open(name=address))
        else:
            control = same_control(move, self._screen) if self.go_to(spot) else None
            before = _face(self._screen)
            is_made = bool(control and is_move(control, self._screen) and self._send(Tap(target=control)))
            is_made = is_made and _face(self._screen) != before
        if any(element.ref.startswith("dialog:") for element in self._screen.elements):
            self._send(AnswerDialog(accept=False))
            return None
        is_inside = addresses.site_of(self._screen) == addresses.site_of(self.start.screen)
        return Spot(self._screen, spot, move) if is_made and is_inside else None

    def go_to(self, spot: Spot) -> bool:
        if spot.is_seen and self._come_back(spot):
            return True
        if not (spot.parent and spot.move and (reached := self.step(spot.parent, spot.move))):
            return False
        spot.screen, spot.is_seen = reached.screen, True
        return True

    @property
    def _screen(self) -> Screen:
        return self._executor.screen

    def _is_at(self, spot: Spot) -> bool:
        """What has been opened since may stay open, if it takes nothing away."""
        here, there = self._screen, spot.screen
        wanted = _face(there)
        is_same_page = addresses.page_of(here.location) == addresses.page_of(there.location)
        return is_same_page and len(wanted - _face(here)) <= len(wanted) // 20

    def _come_back(self, spot: Spot) -> bool:
        for action in self._ways_back(spot):
            if self._is_at(spot):
                break
            self._send(action)
            if isinstance(action, Open):
                return addresses.page_of(self._screen.location) == addresses.page_of(spot.screen.location)
        return self._is_at(spot)

    def _ways_back(self, spot: Spot) -> Iterator[Action]:
        """The gentlest first. Each is worked out on the screen that the last one left."""
        there, is_web = spot.screen, self._screen.platform == "web"
        if not is_web:
            yield from (Back() for _ in range(_MOST_BACKS) if not self._is_at(self.start))
            return
        if addresses.page_of(self._screen.location) == addresses.page_of(there.location):
            if floating_controls(self._screen):
                yield Key(key="Escape")
            if undo := next(self._undoing(there), None):
                yield Tap(target=undo)
        is_a_page = not spot.parent or spot.parent.screen.location != there.location
        has_left = addresses.page_of(self._screen.location) != addresses.page_of(there.location)
        if is_a_page and (spot.parent or self._may_reload or has_left) and not addresses.may_act(there.location):
            yield Open(name=addresses.page_of(there.location)) if there.location.startswith("http") else Back()
        elif is_a_page and has_left:  # within one document, going back asks the server for no page
            yield from (Back() for _ in range(self._routes_taken or 0) if self._screen.location != there.location)

    def _undoing(self, there: Screen) -> Iterator[Element]:
        """What closes a dialog or a form that was opened, shows the tab that was in front, or folds a menu."""
        here, known = self._screen, {element.label for element in there.elements}
        yield from closers(here)
        new = (e for e in here.elements if controls.is_usable(e) and e.label not in known)
        yield from (element for element in new if spelled(element.label) == ("cancel",))
        in_front = (same_control(e, here) for e in there.elements if e.kind == "tab" and "selected" in e.state)
        yield from (tab for tab in in_front if tab and "selected" not in tab.state)
        openers = (controls.again(e, here) for e in there.elements if "collapsed" in e.state)
        yield from (opener for opener in openers if opener and "expanded" in opener.state)

    def _send(self, action: Action) -> bool:
        if action.kind not in self._executor.device.supports:
            return False
        address = self._screen.location
        step = self._executor.perform(Decision(action=action, by=SEARCH, reason=self._reason))
        if self._routes_taken is None or any(reply.method == "GET" for reply in step.replies):
            self._routes_taken = None
        elif self._screen.location != address:
            self._routes_taken += -1 if isinstance(action, Back) else 1
        return step.effect != "failed" and not any(reply.failed and reply.method == "GET" for reply in step.replies[:1])


def _face(screen: Screen) -> set[str]:
    return {f"{element.role} {element.label}" for element in screen.elements if controls.is_usable(element)}
