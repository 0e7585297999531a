"""Find the screen on which a command can be carried out: best first, by the map where it knows, and else by going."""

import heapq
import itertools
import logging
import time
from collections.abc import Callable
from dataclasses import replace

from anyscreen.agent.loop.walker import Spot, Walker
from anyscreen.agent.maps.moves import destination, is_move, of_records
from anyscreen.agent.maps.promise import Promise
from anyscreen.agent.maps.store import AppMap, key_of
from anyscreen.devices.actions import Tap
from anyscreen.devices.screen import Element
from anyscreen.policy.base import Past, Situation
from anyscreen.policy.pointer.prospects import Prospects

logger = logging.getLogger(__name__)

MAX_DEPTH = 4
MAX_MOVES = 14
MAX_IMAGINED = 25
MAX_SECONDS = 30.0
GOOD_ENOUGH = 0.55
"""The least chance that the policy would get to work on a screen, for it to be worth going to."""
_TRUST_IN_THE_WAY = 0.25  # the power of a route's chance in its worth: a label says less than the screen behind it
_LEAST_CHANCE, _LEAST_FOR_A_RECORD = 0.003, 0.05
_WEIGHT_OF_PROMISE = 0.3


class RouteSearch:
    def __init__(
        self,
        situation: Situation,
        prospects: Callable[[Situation], Prospects],
        app_map: AppMap,
        *,
        may_try: Callable[[Element, Spot], bool],
        walker: Walker | None = None,
    ) -> None:
        """Without a walker it only plans, and sends nothing."""
        self._situation, self._prospects, self._map, self._may_try = situation, prospects, app_map, may_try
        self._walker, self._promise = walker, Promise(situation.goal, app_map)
        self._frontier: list[tuple[float, int, Spot, Element]] = []
        self._order = itertools.count()
        self._tried: set[object] = set()
        self._best: tuple[float, Spot | None] = (0, None)
        self.looked_at = 0
        """How many screens it went to."""

    def run(self) -> list[Element]:
        """The moves to the best screen. None, if that is the first or no screen will do."""
        deadline, imagined = time.monotonic() + MAX_SECONDS, 0
        self._weigh(self._walker.start if self._walker else Spot(self._situation.screen), 1)
        while self._frontier and time.monotonic() < deadline:
            negated, _, spot, move = heapq.heappop(self._frontier)
            if (-negated) ** _TRUST_IN_THE_WAY <= self._best[0]:
                break
            if (known := (key_of(move, spot.screen), destination(move, spot.screen) or move.context)) in self._tried:
                continue
            self._tried.add(known)
            if screen := self._map.beyond(move, spot.screen):
                if (imagined := imagined + 1) <= MAX_IMAGINED:
                    self._weigh(Spot(screen, spot, move, is_seen=False), -negated)
            elif self._walker and self._walker.moves < MAX_MOVES and (reached := self._walker.step(spot, move)):
                self.looked_at += 1
                self._weigh(reached, -negated)
        return self._best[1].route if self._best[1] else []

    def _weigh(self, spot: Spot, chance_of_route: float) -> None:
        screen, route = spot.screen, spot.route
        history = (*self._situation.history, *(Past(action=Tap(target=move)) for move in route))
        previous = spot.parent.screen if spot.parent else self._situation.previous
        found = self._prospects(replace(self._situation, screen=screen, history=history, previous=previous))
        moves = {e: found.taps.get(at, 0) for at, e in enumerate(screen.elements) if is_move(e, screen)}
        work = found.others + sum(found.taps.values()) - sum(moves.values())
        logger.debug("After %d moves, a screen has the chance %.2f of being the one", len(route), work)
        if work >= GOOD_ENOUGH and (worth := work * chance_of_route**_TRUST_IN_THE_WAY) > self._best[0]:
            self._best = worth, spot
        records = of_records(screen)
        for move, chance in moves.items() if len(route) < MAX_DEPTH else ():
            if (move not in records or chance >= _LEAST_FOR_A_RECORD) and self._may_try(move, spot):
                chance = min(1, chance + _LEAST_CHANCE + _WEIGHT_OF_PROMISE * self._promise.of(move, screen))
                heapq.heappush(self._frontier, (-chance * chance_of_route, next(self._order), spot, move))
