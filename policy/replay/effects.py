"""What an action did to the screen, as short facts that can be looked for again."""

from collections import Counter
from collections.abc import Callable
from typing import NamedTuple

from anyscreen.devices.screen import Element, Frozen, Screen
from anyscreen.devices.text.values import plain
from anyscreen.policy.replay.words import mentions, shape

STATES = frozenset({"checked", "unchecked", "selected", "expanded"})
_SWITCHED = frozenset({"checked", "unchecked"})
_KEPT = 5
_LENGTH = 120


def states_of(element: Element) -> frozenset[str]:
    """An option or a tree's item with no box of its own is checked by being selected."""
    if element.kind in {"option", "tree_item"} and not element.state & _SWITCHED:
        return element.state | {"checked" if "selected" in element.state else "unchecked"}
    return element.state


def facts(screen: Screen, target: Element | None = None) -> Counter[str]:
    """Each label, value and state. The target is `it`, so that its facts outlast a new label."""
    found: Counter[str] = Counter()
    for element in screen.elements:
        is_target = target is not None and (element.label, element.role) == (target.label, target.role)
        name = "it" if is_target else element.label[:_LENGTH]
        if name:
            found[name] += 1
        if element.value and element.tappable:
            found[f"{name} = {element.value[:_LENGTH]}"] += 1
        found.update(f"{name} ({state})" for state in sorted(element.state & STATES))
    return found


def _order(screen: Screen) -> Counter[str]:
    """Where each item that can be dragged stands: after which other, or first under which heading."""
    found: Counter[str] = Counter()
    last: dict[str, str] = {}
    for item in (e for e in screen.elements if e.draggable and any(map(str.isalnum, e.label))):
        name = item.label[:_LENGTH]
        found[f"{name} after {last.get(item.section, item.section[:_LENGTH])}"] += 1
        last[item.section] = name
    return found


def _switch_after(target: Element | None, before: Screen, after: Screen) -> frozenset[str]:
    if not (target and target.state & _SWITCHED):
        return frozenset()
    old, new = ([e for e in s.elements if (e.label, e.role) == (target.label, target.role)] for s in (before, after))
    same = [e for e in new if e.context == target.context]
    if len(same) != 1:
        same = [new[old.index(target)]] if len(old) == len(new) and target in old else []
    return same[0].state & _SWITCHED if same else frozenset()


class Change(NamedTuple):
    """The difference between the screens before and after an action."""

    appeared: list[str]
    vanished: list[str]
    present: list[str]
    switch: frozenset[str] = frozenset()
    """`checked` or `unchecked`, if the target is a switch that is still there. A twin's state does not count."""

    @classmethod
    def between(cls, before: Screen, after: Screen, target: Element | None) -> "Change":
        old, new = facts(before, target), facts(after, target)
        if target and target.draggable and old == new:
            old, new = old + _order(before), new + _order(after)
        return cls(list(new - old), list(old - new), list(new), _switch_after(target, before, after))

    @property
    def happened(self) -> bool:
        return bool(self.appeared or self.vanished)

    def falls_short_of(self, state: str | None) -> bool:
        """Whether the target is still there, and was not left checked or unchecked as it should be."""
        return bool(state and self.switch and state not in self.switch)


class ExpectedEffect(Frozen):
    changes: bool = False
    appears: tuple[str, ...] = ()
    vanishes: tuple[str, ...] = ()
    """Kept only for an action that makes nothing appear."""

    @classmethod
    def of(cls, change: Change, goal: str) -> "ExpectedEffect":
        named = [word for word in plain(goal).split() if len(word) > 3]

        def telling(found: list[str]) -> tuple[str, ...]:
            own_first = sorted(found, key=lambda f: (not f.startswith("it "), not any(mentions(f, w) for w in named)))
            return tuple(own_first[:_KEPT])

        vanishes = () if change.appeared else telling(change.vanished)
        return cls(changes=change.happened, appears=telling(change.appeared), vanishes=vanishes)

    def worded(self, change: Callable[[str], str]) -> "ExpectedEffect":
        texts = {name: tuple(map(change, getattr(self, name))) for name in ("appears", "vanishes")}
        return self.model_copy(update=texts)

    def seen_in(self, change: Change, *, wholly: bool = False) -> bool:
        """Whether some of this effect happened, numbers aside; or, with `wholly`, all of it to the letter.

        The state or value that the target itself took is never optional.
        """
        if any(change.falls_short_of(state) for state in _SWITCHED if f"it ({state})" in self.appears):
            return False
        values = [
            {shape(fact) for fact in group if fact.startswith("it = ")} for group in (self.appears, change.present)
        ]
        if values[0] and values[1] and values[0].isdisjoint(values[1]):
            return False
        if not (self.appears or self.vanishes):
            return not wholly and (change.happened or not self.changes)
        present, vanished = set(map(plain, change.present)), set(map(plain, change.vanished))
        if present.issuperset(map(plain, self.appears)) and vanished.issuperset(map(plain, self.vanishes)):
            return True
        expected, happened = (self.appears, change.appeared) if self.appears else (self.vanishes, change.vanished)
        return not wholly and not set(map(shape, expected)).isdisjoint(map(shape, happened))

    def describe(self) -> str:
        if self.appears:
            return f"{self.appears[0]!r} to appear"
        return f"{self.vanishes[0]!r} to go" if self.vanishes else "the screen to change"
