"""Where a clause wants an item moved, and where a drag has left it."""

import re
from dataclasses import dataclass

from anyscreen.agent.meaning import controls
from anyscreen.agent.meaning.words import Words, content, holds, quoted, spelled, stems
from anyscreen.agent.verify.clauses.clause import Clause
from anyscreen.agent.verify.evidence.transitions import Transition
from anyscreen.agent.verify.findings import Finding
from anyscreen.devices.screen import Element, Screen

_BEFORE, _AFTER = {"above", "before"}, {"below", "after", "under", "beneath", "behind"}
_TOWARDS = {"to", "onto", "into", "over", *_BEFORE, *_AFTER}
_FIRST, _LAST = {"top", "first", "start", "front", "beginning"}, {"bottom", "last", "end"}


@dataclass(frozen=True)
class Relocation:
    """A clause, cut at the word that leads to its destination."""

    item: Words
    towards: str
    destination: Words
    landmark: Element | None
    """What the destination names on the screen: a column's heading, or another item."""
    end: int | None
    """0 for the top of the list, -1 for its bottom."""

    @classmethod
    def of(cls, clause: Clause, screen: Screen) -> "Relocation":
        words, said = spelled(clause.body), stems(clause.body)
        named = [e for e in screen.elements if _name(e) and holds(said, _name(e))]
        spans = [(at, e) for e in named for at in range(len(said)) if said[at : at + len(_name(e))] == _name(e)]
        in_labels = {at + step for at, e in spans for step in range(len(_name(e)))}
        free = [(at, word) for at, word in enumerate(words) if at not in in_labels]
        cuts = [at for at, word in free if word in _TOWARDS] or [at for at, word in free if word in {"on", "in"}]
        cut = cuts[-1] if cuts else len(said)
        marks = sorted(((at, e) for at, e in spans if at > cut), key=lambda span: (span[0], -len(_name(span[1]))))
        tail = {word for at, word in free if at > cut} if cuts else set(words[-1:])
        landmark = marks[0][1] if marks else None
        is_an_item = landmark and landmark.draggable and "on" in words[cut : cut + 1]  # `on top of`
        end = None if is_an_item else 0 if tail & _FIRST else -1 if tail & _LAST else None
        return cls(said[:cut], "".join(words[cut : cut + 1]), said[cut + 1 :], landmark, end)

    def leads_elsewhere(self, drag: Transition) -> bool:
        """Whether the drag ends neither on the landmark nor in its column. A place beside it has several ways in."""
        to, mark = drag.destination, self.landmark
        if not (to and mark) or self.towards in _BEFORE | _AFTER or _name(to) == _name(mark):
            return False
        in_its_row = mark.label in controls.own_row(to, drag.before)
        return not (in_its_row or _is_under(to, mark) or mark.box.contains(to.box.center))

    def unmet_by(self, drag: Transition) -> Finding | None:
        item, now = _item(drag.target, drag.before), _item_after(drag)
        if not (item and now):
            return None
        name, line = quoted(item.label), controls.peers(now, drag.after)
        mark = self.landmark and _find(self.landmark, drag.after)
        if mark and mark in line and self.towards in _BEFORE | _AFTER:
            if (line.index(now) < line.index(mark)) != (self.towards in _BEFORE):
                return Finding(False, f"{name} is not {self.towards} {quoted(mark.label)}")
        elif mark and _heads_a_column(mark, drag.after) and not _is_under(now, mark):
            return Finding(False, f"{name} is not in {quoted(mark.label)}")
        if self.end is not None and not _is_at(self.end, item, now, drag):
            return Finding(False, f"{name} is not at the {'bottom' if self.end else 'top'}")
        return None


def arrival(drag: Transition) -> Finding | None:
    """Where the drag has left its item, or None if the screens do not tell."""
    item, now, to = _item(drag.target, drag.before), _item_after(drag), drag.destination
    if not (item and now and to):
        return None
    name = quoted(item.label)
    if _without_count(now.section) != _without_count(item.section) and now.section:
        column = to.label if _heads_a_column(to, drag.before) else to.section
        is_right = not column or _without_count(column) == _without_count(now.section)
        return Finding(is_right, f"{name} is in {quoted(now.section)}")
    was, line = controls.peers(item, drag.before), controls.peers(now, drag.after)
    if line.index(now) != was.index(item):
        return Finding(True, f"{name} is number {line.index(now) + 1} of {len(line)}")
    has_no_answer = not (drag.appeared or drag.step.messages or drag.step.replies)
    is_as_it_was = [e.label for e in drag.before.elements] == [e.label for e in drag.after.elements]
    return Finding(False, f"{name} did not move") if now.box == item.box and is_as_it_was and has_no_answer else None


def _item(target: Element | None, screen: Screen) -> Element | None:
    """What was dragged: by its handle, that is the text beside it."""
    if not target or not controls.has_twins(target, screen):
        return target
    beside = controls.own_row(target, screen)[:1]
    return next((e for e in screen.elements if [e.label] == beside), None)


def _item_after(drag: Transition) -> Element | None:
    item = _item(drag.target, drag.before)
    return _find(item, drag.after) if item and item.label else None


def _find(element: Element, screen: Screen) -> Element | None:
    found = [e for e in screen.elements if _without_count(e.label) == _without_count(element.label)]
    found = [e for e in found if e.label == element.label] or found
    return found[0] if len(found) == 1 else None


def _is_at(end: int, item: Element, now: Element, drag: Transition) -> bool:
    """The other lines of its own card have moved with it, and may lie between it and that end."""

    def beyond(element: Element, screen: Screen) -> list[str]:
        line = controls.peers(element, screen)
        line = line if end else line[::-1]
        return [e.label for e in line[line.index(element) + 1 :]]

    was, left = beyond(item, drag.before), beyond(now, drag.after)
    return not left or (len(left) < len(was) and left == was[: len(left)])


def _heads_a_column(element: Element, screen: Screen) -> bool:
    return not element.draggable and (
        element.kind == "heading" or any(other.section == element.label != "" for other in screen.elements)
    )


def _is_under(item: Element, heading: Element) -> bool:
    if heading.kind == "heading" and item.section:
        return _without_count(item.section) == _without_count(heading.label)
    return item.box.x0 < heading.box.x1 and heading.box.x0 < item.box.x1 and item.box.y0 >= heading.box.y0


def _name(element: Element) -> Words:
    label = _without_count(element.label) if element.kind == "heading" else element.label
    return stems(label) if content(label) or len(stems(label)) > 1 or element.kind == "heading" else ()


def _without_count(label: str) -> str:
    return re.sub(r"\s*\(\d+\)$|\s+\d+$", "", label)
