"""Walk through an app by its links, tabs and rows, and keep the walk as an episode."""

import re
from collections import deque
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from anyscreen.agent.maps.addresses import site_of
from anyscreen.agent.maps.moves import ends_a_form
from anyscreen.agent.safety.approval import risk_of
from anyscreen.devices import ActionError, AnyscreenError, Back, Device, Element, Home, Open, Role, Screen, Scroll, Tap
from anyscreen.devices.actions import Action, describe
from anyscreen.devices.errors import InputError
from anyscreen.devices.text.values import plain
from anyscreen.episodes import Decision, Episode, Outcome, Step
from anyscreen.episodes.schema import Effect
from anyscreen.episodes.writer import EpisodeWriter

# Nobody is there to approve, so more is avoided than what waits for approval: whatever sounds like a change.
_CHANGES = re.compile(
    r"\b((sign|log) ?(out|off|up)|save|submit|confirm|apply|add|create|reset|restore|clear|install|update|upgrade|"
    r"enable|disable|activate|turn|switch|(un)?(follow|like|block|mute|pin|star|lock|link|pair)|share|report|archive|"
    r"mark|move|upload|download|export|import|sync|accept|allow|agree|ok|okay|yes|continue|proceed|finish|done|start|"
    r"stop|restart|reboot|shut ?down|power|join|leave|vote|rate|register|check ?out|order|book|reserve|reply|forward|"
    r"(dis)?connect|forget|format|run|execute|generate|grant|request|sell|trade)\b"
)
_CLOSES = re.compile(r"(cancel|close|dismiss|not now|no,? thanks|(maybe )?later|skip|no|[x×✕])")
_LEADS_ON = {Role.BUTTON, Role.ICON, Role.TAB_BAR, Role.SEGMENTED_CONTROL, Role.PAGE_CONTROL, Role.PICTURE, Role.TEXT}
_NOT_READY = {"offscreen", "covered", "disabled", "checked", "unchecked"}


def harmless(element: Element, screen: Screen, avoid: Sequence[str] = ()) -> bool:
    """Whether a tap on it only leads somewhere, as far as its class and words tell. With no words, it is not tapped."""
    if not element.tappable or element.role not in _LEADS_ON or element.state & _NOT_READY:
        return False
    if element.options or element.native_role in {"submit", "reset", "file", "image"} or ends_a_form(element, screen):
        return False
    label = plain(element.label)
    words = plain(re.sub(r"(?<=[a-z])(?=[A-Z])|[_-]", " ", f"{element.label} {element.hint}"))
    if any(plain(word) in f"{label} {words}" for word in avoid):
        return False
    if _CLOSES.fullmatch(label):
        return "floating" in element.state  # elsewhere, "Cancel" may be about an order
    asks = any("floating" in e.state and (e.role is Role.DIALOG or not e.tappable) for e in screen.elements)
    if (asks and "floating" in element.state) or not re.search(r"[a-z]{2}", label) or _CHANGES.search(words):
        return False
    whole = element.model_copy(update={"role": Role.ICON})  # for an icon, every word and the hint are weighed
    return not risk_of(Tap(target=whole), screen, "")


@dataclass
class _VisitedScreen:
    depth: int
    tried: set[str] = field(default_factory=set)
    exits: dict[str, str] = field(default_factory=dict)
    """Where each action led."""
    unexplored: bool = False


@dataclass
class Crawl:
    device: Device
    max_actions: int = 50
    max_depth: int = 3
    avoid: Sequence[str] = ()
    on_step: Callable[[Step], None] = lambda _: None
    places: dict[str, _VisitedScreen] = field(default_factory=dict)

    def run(self, folder: Path) -> Episode:
        device = self.device
        if "tap" not in device.supports:
            raise InputError("An image cannot be crawled. Give it to `anyscreen dataset build` as it is.")
        start = screen = device.capture()
        log = EpisodeWriter("crawl", device=device.address, platform=device.platform, policy="crawl", folder=folder)
        self.places[_identity(screen)] = _VisitedScreen(0)
        reason = f"It reached the limit of {self.max_actions} actions."
        try:
            while len(log.steps) < self.max_actions:
                if not (chosen := self._choose(screen, start)):
                    reason = "Nothing harmless is left to try."
                    break
                screen = self._take(*chosen, screen, start, log)
        except (AnyscreenError, KeyboardInterrupt) as error:
            log.finish(Outcome(status="error", reason=str(error) or "Interrupted."))
            raise
        return log.finish(Outcome(status="done", reason=reason), screen)

    @property
    def screens(self) -> int:
        return len(self.places.keys() - {""})

    def _choose(self, screen: Screen, start: Screen) -> tuple[str, Action] | None:
        """Something new here; or the known way to something new; or a way back that has not been tried."""
        here = _identity(screen)
        place, forward = self.places[here], self._forward(screen)
        fresh = [name for name in forward if name not in place.tried and place.depth < self.max_depth]
        place.unexplored = len(fresh) > 1
        if fresh:
            return fresh[0], forward[fresh[0]]
        if not any(other.unexplored for other in self.places.values()):
            return None
        back: dict[str, Action] = {"back": Back()} if place.depth else {}  # from the start, it would leave the app
        back["restart"] = Home() if screen.platform == "web" else Open(name=start.location)
        actions = forward | back
        name = self._way_on(here) or next((name for name in back if name not in place.tried), None)
        return (name, actions[name]) if name in actions and actions[name].kind in self.device.supports else None

    def _forward(self, screen: Screen) -> dict[str, Action]:
        actions: dict[str, Action] = {}
        for element in screen.elements:
            if harmless(element, screen, self.avoid):
                actions.setdefault(f"tap {element.role} {element.label}", Tap(target=element))  # one of a kind of twins
        if any(element.state & {"offscreen", "scrollable"} for element in screen.elements):
            actions["scroll"] = Scroll()
        return actions

    def _way_on(self, here: str) -> str | None:
        """The first action of the shortest known way to a place with something left to try."""
        queue, seen = deque((to, name) for name, to in self.places[here].exits.items()), {here}
        while queue:
            at, first = queue.popleft()
            if at not in seen:
                seen.add(at)
                if self.places[at].unexplored:
                    return first
                queue.extend((to, first) for to in self.places[at].exits.values())
        return None

    def _take(self, name: str, action: Action, screen: Screen, start: Screen, log: EpisodeWriter) -> Screen:
        """Each step is its own command, so that `train` may learn from it too."""
        place = self.places[_identity(screen)]
        place.tried.add(name)
        step = log.begin_step(describe(action), screen, Decision(action=action, by="script"))
        try:
            self.device.execute(action)
            problem = None
        except ActionError as error:
            problem = str(error)
        after = self.device.capture()
        changed: Effect = "changed" if after.fingerprint() != screen.fingerprint() else "unchanged"
        self.on_step(log.end_step(step.index, "failed" if problem else changed, error=problem))
        if site_of(after) != site_of(start):  # nothing of another site or app is kept or tapped
            self.places[""] = _VisitedScreen(1, tried=place.tried if not _identity(screen) else set())
            return Screen(platform=after.platform, width=after.width, height=after.height)
        self.places.setdefault(_identity(after), _VisitedScreen(place.depth + 1))
        place.exits[name] = _identity(after)
        return after


def _identity(screen: Screen) -> str:
    """A screen is known by its controls, so a clock or a counter does not make it a new one. Outside, it is empty."""
    controls = sorted({e.label for e in screen.elements if e.tappable and not e.state & {"offscreen", "covered"}})
    return repr((screen.location, screen.title, controls)) if screen.image else ""
