"""Find the screen on which a command can be carried out: best first, by the map where it knows, and else by going."""

import heapq
import itertools
import logging
import time
from collections.abc import Callable
from dataclasses import replace

from anyscreen.agent.loop.destinations import Destinations
from anyscreen.agent.loop.walker import Spot, Walker
from anyscreen.agent.maps.moves import destination, is_move, of_records
from anyscreen.agent.maps.promise import Promise
from anyscreen.agent.maps.store import AppMap, name_on_any_page
from anyscreen.devices.actions import Tap
from anyscreen.devices.screen import Element
from anyscreen.policy.base import Past, Situation
from anyscreen.policy.pointer.prospects import Prospects

logger = logging.getLogger(__name__)

MAX_DEPTH = 4
MAX_SCREENS = 14
MAX_IMAGINED = 40
MAX_SECONDS = 30.0
_TRUST_IN_THE_WAY = 0.15  # the power of a route's chance in its worth: a label says less than the screen behind it
_LEAST_FOR_A_LINK, _LEAST_FOR_AN_OPENER, _LEAST_FOR_A_RECORD = 0.003, 0.02, 0.03
_LEAST_FOR_A_ROWS_BUTTON = 0.5  # another row's Edit may do more than show something
_WEIGHT_OF_PROMISE = 0.3


class RouteSearch:
    def __init__(
        self,
        situation: Situation,
        prospects: Callable[[Situation], Prospects],
        destinations: Destinations,
        walker: Walker | None = None,
    ) -> None:
        """Without a walker it only plans, and sends nothing."""
        self.situation, self.walker = situation, walker
        self._prospects, self._destinations = prospects, destinations
        self._map = AppMap(situation.screen)
        self._promise = Promise(situation.goal, self._map)
        self._frontier: list[tuple[float, int, Spot, Element]] = []
        self._found: list[tuple[float, int, Spot]] = []
        self._order = itertools.count()
        self._tried: set[object] = set()
        self._seconds_left, self._imagined = MAX_SECONDS, 0
        self.looked_at = 0
        """How many screens it went to."""
        self._weigh(walker.start if walker else Spot(situation.screen), 1)

    def next_route(self) -> list[Element]:
        """The moves to the best screen that has not been given yet. None, if that is the first or no screen will do."""
        deadline = time.monotonic() + self._seconds_left
        while self._may_do_better() and time.monotonic() < deadline:
            negated, _, spot, move = heapq.heappop(self._frontier)
            if reached := self._beyond(spot, move):
                self._weigh(reached, -negated)
        self._seconds_left = deadline - time.monotonic()
        return heapq.heappop(self._found)[-1].route if self._found else []

    def _may_do_better(self) -> bool:
        best = -self._found[0][0] if self._found else 0
        return bool(self._frontier) and (-self._frontier[0][0]) ** _TRUST_IN_THE_WAY > best

    def _beyond(self, spot: Spot, move: Element) -> Spot | None:
        known = name_on_any_page(move, spot.screen), destination(move, spot.screen) or move.context
        if known in self._tried:
            return None
        self._tried.add(known)
        if not self._destinations.allows(move, spot):
            return None
        if screen := self._map.beyond(move, spot.screen):
            self._imagined += 1
            return Spot(screen, spot, move, is_seen=False) if self._imagined <= MAX_IMAGINED else None
        if not self.walker or self.looked_at == MAX_SCREENS:
            return None
        self.looked_at += 1
        return self.walker.step(spot, move)

    def _weigh(self, spot: Spot, chance_of_route: float) -> None:
        screen, route = spot.screen, spot.route
        history = (*self.situation.history, *(Past(action=Tap(target=move)) for move in route))
        previous = spot.parent.screen if spot.parent else self.situation.previous
        situation = replace(self.situation, screen=screen, history=history, previous=previous)
        found = self._prospects(situation)
        moves = {e: found.taps.get(at, 0) for at, e in enumerate(screen.elements) if is_move(e, screen)}
        work = found.others + sum(found.taps.values()) - sum(moves.values())
        fit = self._destinations.fit(spot, situation, work)
        logger.debug("After %d moves, a screen has the chance %.2f of being the one", len(route), fit)
        if fit:
            heapq.heappush(self._found, (-fit * chance_of_route**_TRUST_IN_THE_WAY, next(self._order), spot))
        records = of_records(screen)
        for move, chance in moves.items() if len(route) < MAX_DEPTH else ():
            is_harmless = bool(destination(move, screen)) or "collapsed" in move.state
            needed = (_LEAST_FOR_A_RECORD if is_harmless else _LEAST_FOR_A_ROWS_BUTTON) * (move in records)
            if chance >= needed:
                least = _LEAST_FOR_A_LINK if destination(move, screen) or move.menu else _LEAST_FOR_AN_OPENER
                chance = min(1, chance + least + _WEIGHT_OF_PROMISE * self._promise.of(move, screen))
                heapq.heappush(self._frontier, (-chance * chance_of_route, next(self._order), spot, move))
