"""Map an app: make each kind of move once, nearest first, and note where it leads."""

import heapq
import itertools
import time
from collections.abc import Sequence
from typing import NamedTuple

from anyscreen.agent.loop.executor import Executor
from anyscreen.agent.loop.walker import Spot, Walker
from anyscreen.agent.maps import addresses
from anyscreen.agent.maps.moves import destination, moves_on
from anyscreen.agent.maps.store import AppMap, key_of, name_on_any_page
from anyscreen.agent.meaning import controls
from anyscreen.devices.screen import Element, Screen
from anyscreen.devices.text.values import plain


class Exploration(NamedTuple):
    map: str
    """The map's folder."""
    screens: int
    forms: int
    untried: int
    """Moves that a limit left no room for."""
    held_back: tuple[str, ...]
    """The requests that would have written, and were not sent."""


def explore(
    executor: Executor, *, max_screens: int, max_depth: int, seconds: float, avoid: Sequence[str]
) -> Exploration:
    """What an earlier exploration noted of these moves is replaced."""
    start, deadline = executor.observe(), time.monotonic() + seconds
    walker = Walker(executor, start, may_reload=True, reason="Exploring.")
    app_map, order = AppMap(start), itertools.count()
    app_map.passages = {}
    frontier: list[tuple[float, int, Spot, Element]] = []
    tried: set[str] = set()
    queued: set[str] = set()

    def queue(spot: Spot) -> None:
        for move in moves_on(spot.screen) if len(spot.route) < max_depth else ():
            is_avoided = any(plain(word) in plain(f"{move.label} {move.hint} {move.url}") for word in avoid)
            if not is_avoided and (name := name_on_any_page(move, spot.screen)) not in queued:
                queued.add(name)
                heapq.heappush(frontier, (len(spot.route) + _dullness(move, spot.screen), next(order), spot, move))

    def is_new(spot: Spot, move: Element) -> bool:
        return key_of(move, spot.screen) not in tried and not app_map.passage(move, spot.screen)

    queue(walker.start)
    with walker.walking():
        while frontier and len(app_map.passages) < max_screens and time.monotonic() < deadline:
            *_, spot, move = heapq.heappop(frontier)
            if is_new(spot, move):
                tried.add(key_of(move, spot.screen))
                if reached := walker.step(spot, move):
                    app_map.note(move, spot.screen, reached.screen)
                    queue(reached)
    walker.go_to(walker.start)
    forms = {passage.form for passage in app_map.passages.values() if _has_a_form(passage.screen)}
    untried = sum(is_new(spot, move) for *_, spot, move in frontier)
    return Exploration(
        str(app_map.folder), len(app_map.passages), len(forms), untried, tuple(dict.fromkeys(walker.held))
    )


def _dullness(move: Element, screen: Screen) -> float:
    """A link that only sorts or filters the page that it is on is tried last."""
    address = destination(move, screen)
    paths = {addresses.pattern_of(one).partition("?")[0] for one in (address, screen.location)}
    return 1.5 * (bool(address) and len(paths) == 1) + 0.5 * ("?" in address)


def _has_a_form(screen: Screen) -> bool:
    return any(controls.is_field(e) and controls.is_usable(e) and not controls.is_search(e) for e in screen.elements)
