"""Bring a row into a capture, by moves that change no data: scrolling, paging, loading more and expanding."""

import logging
import time
from collections import Counter
from collections.abc import Callable
from contextlib import suppress
from urllib.parse import urlsplit

from anyscreen.agent.loop.executor import Executor
from anyscreen.agent.loop.row_controls import Pager, Turn, collapsed_nodes, load_more, pagers
from anyscreen.agent.loop.row_lists import Column, columns_of
from anyscreen.agent.meaning.words import quoted
from anyscreen.agent.safety.approval import risk_of
from anyscreen.devices.actions import Action, Back, Direction, Key, Scroll, Tap, Target, Wait
from anyscreen.devices.screen import Element, Point, Role, Screen
from anyscreen.episodes.schema import Decision
from anyscreen.policy.base import SEARCH
from anyscreen.policy.replay.popups import floating_controls

logger = logging.getLogger(__name__)

MAX_SECONDS = 120.0
MAX_PAGES = 50  # each way; a "load more" counts as a page
MAX_MOVES = 400
_MAX_LEAPS = 30
_LATE_ROWS_SECONDS = 2.0
_STRIDE = 0.8  # of the rows in a capture, so that one capture overlaps the next


class _SearchOverError(Exception):
    """The row is there, or a limit is reached."""


def may_hide_rows(screen: Screen) -> bool:
    return bool(collapsed_nodes(screen) or pagers(screen) or load_more(screen) or _scrolling_lists(screen))


class RowSearch:
    """One search. Each move is a step of the episode. If it finds nothing, it turns back to the page it began on."""

    def __init__(
        self,
        executor: Executor,
        name: str,
        is_found: Callable[[Screen], object],
        decide: Callable[[Decision], Decision | None] = lambda decision: decision,
    ) -> None:
        """`decide` may reword a move's decision, or forbid the move by returning None."""
        self._executor, self._name, self._is_found, self._decide = executor, name, is_found, decide
        self._deadline = time.monotonic() + MAX_SECONDS
        self._moves = 0
        self._done: Counter[str] = Counter()
        self._limit = ""
        self._opened: set[tuple[str, str, str]] = set()
        self._scrolling_helps = True
        self._unfolds = True
        self._tree_opens_by = ""
        self._pagers: list[Pager] = []

    def run(self) -> bool:
        """Return whether the row is now in the executor's screen."""
        with suppress(_SearchOverError):
            self._search_page()
            self._scrolling_helps = self._done["new rows"] > 0 or not self._is_web
            for pager in pagers(self._screen) or self._pagers:
                self._search_pages(pager)
        found = bool(self._is_found(self._screen))
        logger.info("The search for a row ended after %d moves. Found: %s", self._moves, found)
        return found

    def scroll_only(self) -> bool:
        """Like `run`, but press nothing."""
        self._unfolds = False
        with suppress(_SearchOverError):
            self._scroll_through()
        return bool(self._is_found(self._screen))

    @property
    def report(self) -> str:
        """Where it looked, as a sentence. Empty if there was nowhere to look."""
        done = self._done
        places = [
            done["scrolls"] and "scrolled through the list",
            done["pages"] and f"read {done['pages'] + 1} pages",
            done["loads"] and f"loaded more rows {_counted(done['loads'], 'time')}",
            done["nodes"] and f"expanded {_counted(done['nodes'], 'node')}",
        ]
        limit = f", and stopped at the limit of {self._limit}. Filter the list first" if self._limit else ""
        said = ", ".join(place for place in places if place)
        return f"The search for {quoted(self._name)} {said}{limit}." if said else ""

    @property
    def _screen(self) -> Screen:
        return self._executor.screen

    @property
    def _is_web(self) -> bool:
        return self._screen.platform == "web"

    def _search_pages(self, pager: Pager) -> None:
        """Go on to the last page, back to the first, and on again to where it began."""
        seen = {_texts(self._screen)}
        has_earlier = bool(pager.control("previous"))
        ahead = self._read_pages(pager, "next", seen)
        if not (ahead and not has_earlier and self._turn(pager, "first")):
            for _ in range(ahead):
                self._turn(pager, "previous")
        for _ in range(self._read_pages(pager, "previous", seen) if has_earlier else 0):
            self._turn(pager, "next")

    def _read_pages(self, pager: Pager, turn: Turn, seen: set[frozenset[str]]) -> int:
        for count in range(MAX_PAGES):
            if not self._turn(pager, turn) or _texts(self._screen) in seen:
                return count
            seen.add(_texts(self._screen))
            self._done["pages"] += 1
            self._search_page()
        self._limit = f"{MAX_PAGES} pages"
        return MAX_PAGES

    def _turn(self, pager: Pager, turn: Turn) -> bool:
        now = pager.again(self._screen)
        if not now and not self._is_web:  # a native tree holds only what is in view
            self._sweep(None, "down")
            now = pager.again(self._screen)
        control = now and now.control(turn)
        return bool(control and self._press(control))

    def _search_page(self) -> None:
        self._unfold()
        if self._scrolling_helps:
            self._scroll_through()

    def _unfold(self) -> None:
        """Expand every node in the capture, and load all that there is to load."""
        while self._unfolds:
            if node := next((n for n in collapsed_nodes(self._screen) if self._is_new(n)), None):
                self._expand(node)
            elif self._done["loads"] >= MAX_PAGES:
                self._limit = f"{MAX_PAGES} pages"
                return
            elif more := next((one for one in load_more(self._screen) if self._is_new(one)), None):
                if self._press(more):
                    self._done["loads"] += 1
                else:
                    self._opened.add(_identity(more))
            else:
                return

    def _is_new(self, control: Element) -> bool:
        return _identity(control) not in self._opened

    def _expand(self, node: Element) -> None:
        self._opened.add(_identity(node))
        before = self._screen
        for way, action in self._ways_to_expand(node).items():
            if not self._move(action):
                return
            if _page_of(self._screen) != _page_of(before):  # it was a link, and so may the others be
                self._unfolds = False
                self._move(Back())
                return
            if len(floating_controls(self._screen)) > len(floating_controls(before)) and "floating" not in node.state:
                self._move(Key(key="Escape"))  # it was a menu, and so are its like
                self._opened |= {_identity(other) for other in collapsed_nodes(before) if other.box.x0 == node.box.x0}
                return
            if _identity(node) not in map(_identity, collapsed_nodes(self._screen)) or _has_news(before, self._screen):
                self._done["nodes"] += 1
                self._tree_opens_by = way if node.kind == "tree_item" else self._tree_opens_by
                return

    def _ways_to_expand(self, node: Element) -> dict[str, Action]:
        """Some trees open a node only by the arrow before its title, and some only by the arrow key.

        Many call their leaves collapsed too, so once one way has worked, no other is tried.
        """
        title: dict[str, Action] = {"title": Tap(target=node)}
        if node.kind != "tree_item" or self._tree_opens_by == "title":
            return title
        point = _arrow_before(node, self._screen)
        arrow: dict[str, Action] = {"arrow": Tap(target=point)} if point else {}
        if self._tree_opens_by == "arrow" and "offscreen" not in node.state:
            return arrow
        return arrow | title | {"key": Key(key="ArrowRight")}

    def _scroll_through(self) -> None:
        if not self._is_web:
            if any("scrollable" in element.state for element in self._screen.elements):
                self._sweep(None, "down")
                self._pagers = self._pagers or pagers(self._screen)  # one at the end is in view only now
                self._sweep(None, "up")
            return
        for column in _scrolling_lists(self._screen):
            area = _area_of(column, self._screen)
            was_at_top = bool(area and area.value == "0%")
            if self._leap(column):
                self._scroll(column, "up", to_end=True)
                was_at_top = True
            self._sweep(column, "down")
            if not was_at_top and self._done["new rows"]:
                self._sweep(column, "up")
            elif self._done["new rows"] and not pagers(self._screen):
                self._scroll(column, "up", to_end=True)

    def _sweep(self, column: Column | None, direction: Direction) -> None:
        while self._scroll(column, direction):
            self._unfold()

    def _leap(self, column: Column) -> bool:
        """In a sorted list, double the stride until the row is passed and then halve it. Say whether the list moved."""
        strides, last, passed, moved = 1.0, 0, False, False
        for _ in range(_MAX_LEAPS):
            beside = [one for one in columns_of(self._screen) if column.has_row_of(one.elements[0]) or moved]
            side = next((side for one in beside if (side := one.side_of(self._name)) is not None), 0)
            if not side or pagers(self._screen):
                break
            passed |= side == -last
            strides, last = max(strides / 2, 1) if passed else strides * 2, side
            if not self._scroll(column, "down" if side > 0 else "up", strides=strides):
                break
            moved = True
        return moved

    def _scroll(self, column: Column | None, direction: Direction, *, strides: float = 1, to_end: bool = False) -> bool:
        """Return whether there may be more to see that way."""
        before, scroll = self._screen, Scroll(direction=direction)
        if column:
            if not (now := next((one for one in columns_of(before) if one.shape == column.shape), None)):
                return False
            area = _area_of(now, before)
            distance = None if to_end else strides * _STRIDE * now.height
            scroll = Scroll(target=area or _spot_on(now), direction=direction, to_end=to_end, distance=distance)
        if not self._move(scroll):
            return False
        self._done["scrolls"] += 1
        self._done["new rows"] += _has_news(before, self._screen)
        return _layout(before) != _layout(self._screen)

    def _press(self, control: Element) -> bool:
        """Return whether other rows came. They are waited for, and the control is never pressed twice for them."""
        before = self._screen
        if not self._move(Tap(target=control)):
            return False
        if not _has_news(before, self._screen):
            self._move(Wait(seconds=_LATE_ROWS_SECONDS))
        return _has_news(before, self._screen)

    def _move(self, action: Action) -> bool:
        """Send it unless it is risky or forbidden, and end the search if that shows the row."""
        executor = self._executor
        if self._moves >= MAX_MOVES or time.monotonic() > self._deadline:
            self._limit = f"{MAX_MOVES} moves" if self._moves >= MAX_MOVES else f"{MAX_SECONDS:.0f} seconds"
            raise _SearchOverError
        if action.kind not in executor.device.supports or risk_of(action, self._screen, ""):
            return False
        decision = self._decide(Decision(action=action, by=SEARCH, reason=f"{quoted(self._name)} is not in view."))
        if not decision:
            return False
        self._moves += 1
        step = executor.perform(executor.adopt(decision))
        if not self._is_found(self._screen):
            executor.await_late_answer()
        if self._is_found(self._screen):
            raise _SearchOverError
        return step.effect != "failed"


def _scrolling_lists(screen: Screen) -> list[Column]:
    """A column of each list that goes on out of view."""
    found: list[Column] = []
    for column in columns_of(screen):
        goes_on = _area_of(column, screen) or any("offscreen" in element.state for element in column.elements)
        if goes_on and not any(_share_rows(column, other, screen) for other in found):
            found.append(column)
    return found


def _share_rows(one: Column, other: Column, screen: Screen) -> bool:
    return _area_of(one, screen) == _area_of(other, screen) and any(map(other.has_row_of, one.elements[:2]))


def _area_of(column: Column, screen: Screen) -> Element | None:
    """The smallest scrolling area that shows the column."""
    shown = [element.box.center for element in column.elements if "offscreen" not in element.state]
    areas = [e for e in screen.elements if "scrollable" in e.state and shown and e.box.contains(shown[len(shown) // 2])]
    return min(areas, key=lambda area: area.box.area, default=None)


def _spot_on(column: Column) -> Target | None:
    """A list that draws its own scroll bar answers only to a wheel over its rows."""
    shown = [element for element in column.elements if "offscreen" not in element.state]
    return shown[len(shown) // 2].box.center if shown else None


def _arrow_before(node: Element, screen: Screen) -> Point | None:
    """Where the arrow is, if the node is only a title and nothing else is listed before it."""
    arrow = Point(node.box.x0 - 0.6 * node.box.height, node.box.center.y)
    under = screen.at(arrow)
    is_free = under and under.role is Role.CONTAINER and under.kind == "tree"
    return arrow if is_free and not node.state & {"offscreen", "checked", "unchecked"} else None


def _page_of(screen: Screen) -> str:
    return urlsplit(screen.location).path


def _identity(control: Element) -> tuple[str, str, str]:
    return control.label, control.context, control.ref


def _texts(screen: Screen) -> frozenset[str]:
    return frozenset(element.label for element in screen.elements)


def _has_news(before: Screen, after: Screen) -> bool:
    return bool(_texts(after) - _texts(before))


def _layout(screen: Screen) -> list[object]:
    return [(element.label, element.box) for element in screen.elements]


def _counted(count: int, noun: str) -> str:
    return f"{count} {noun}{'s' * (count != 1)}"
