"""Find an element again after the app has changed, and tell it from its look-alikes."""

import math
import re
import zlib
from collections import Counter
from collections.abc import Callable, Iterable
from itertools import groupby

from anyscreen.devices.screen import Element, Frozen, Point, Role, Screen
from anyscreen.policy.replay.folded import is_part, widget_with
from anyscreen.policy.replay.popups import closers
from anyscreen.policy.replay.ranks import Rank
from anyscreen.policy.replay.words import bare, mentions, shape, surroundings

_MAX_KNOWN = 300
_SAME_SPOT = 0.04  # of the screen's sides
_FAMILIES = {Role.TEXT_FIELD: "field", Role.SLIDER: "field", Role.CONTAINER: "area", Role.DIALOG: "area"}
_NEGATION = r"(un|dis|de|stop |don't |do not |not |no |cancel |undo )"
_BROKEN = re.compile(r"\b(undefined|null|nan)\b|\[object ", re.IGNORECASE)
_SMALL_WORD = r"(?:a|an|[Tt]he|and|or|then|to|in|into|on|of|for|from|at|by|with|near|next|its?|is|my|your|this)"
_SMALL_EDGES = re.compile(rf"^(?:{_SMALL_WORD}(?: |$))+|(?: {_SMALL_WORD})+$")
_PLACED = r"\b(under|in|for|of|from|next to|near|beside) (the )?\W?"


class Locator(Frozen):
    """What was known of an element when it was acted on."""

    role: Role
    label: str
    tappable: bool = True
    id: str = ""
    """A name that is not shown, and that nothing else on the screen had."""
    marks: tuple[str, ...] = ()
    """What told it from the others with its label. A match must have them all."""
    about: tuple[str, ...] = ()
    """The text around it that the command names. `~` begins words that are only a part of such a text."""
    around: tuple[str, ...] = ()
    floating: bool = False
    twins: int = 1
    nth: int = 0
    """Its place among `twins` that nothing else tells apart."""
    at: Point = Point(0, 0)
    """Its centre, in fractions of the screen."""
    known: str = ""
    """Short hashes of the labels that were on the screen. One of those is not the target under a new name."""
    rank: Rank | None = None
    """Its standing among its like, where the command chose it by that."""

    row: str = ""
    """For a cell that was edited, whose text may be another by now: its row's header. `label` is its column's."""

    @classmethod
    def of_cell(cls, cell: Element, screen: Screen, goal: str) -> "Locator":
        by_text = cls.of(cell, screen, goal)
        by_headers = by_text.model_copy(update={"label": cell.column_header, "row": cell.row_header, "marks": ()})
        return by_headers if cell.column_header and cell.row_header and by_headers.find(screen) == cell else by_text

    @classmethod
    def of(cls, element: Element, screen: Screen, goal: str) -> "Locator":
        peers = [e for e in screen.elements if _same_kind(e, element.role, element.tappable)]
        twins = [e for e in peers if bare(_name(e)) == bare(_name(element))]
        around, controls = surroundings(element), _mere_neighbours(element, twins, screen, goal)
        owners = [part for part in around if bare(part) not in controls]
        about = [part for part in owners if mentions(goal, bare(part)) and not mentions(element.label, part)]
        marks = list(about) if len(twins) > 1 else []
        owners = [part for part in owners if part != element.section or _belongs_to_section(element, goal)]
        about = [part for part in about if part in owners]
        about += [f"~{words}" for part in owners if part not in about for words in _named_in(part, goal, element)]
        twins = [e for e in twins if _has(e, marks)]
        while len(twins) > 1:
            best = min(_marks(element), key=Counter(m for e in twins for m in set(_marks(e))).__getitem__)
            if all(_has(e, [best]) for e in twins):
                break
            marks.append(best)
            twins = [e for e in twins if _has(e, marks)]
        names = element.hint.split()[:: -1 if screen.platform == "web" else 1]  # the most lasting first
        ids = [name for name in names[:1] if sum(name in e.hint.split() for e in screen.elements) == 1]
        nearest = sorted(screen.elements, key=lambda e: (not e.tappable, math.dist(e.box.center, element.box.center)))
        names_known = [*map(_name, nearest[:_MAX_KNOWN]), *map(_as_closer, closers(screen))]
        return cls(
            role=element.role,
            label=_name(element),
            tappable=element.tappable,
            id="".join(ids),
            marks=tuple(marks),
            about=tuple(dict.fromkeys(about)),
            around=tuple(around),
            floating="floating" in element.state,
            twins=len(twins) or 1,
            nth=twins.index(element) if element in twins else 0,
            at=_spot(element, screen),
            known=" ".join(sorted({_hash(name) for name in names_known})),
            rank=Rank.of(element, screen, goal),
        )

    def worded(self, change: Callable[[str], str]) -> "Locator":
        """Return this with each of its texts passed through `change`."""
        lists = {name: tuple(map(change, getattr(self, name))) for name in ("marks", "about", "around")}
        return self.model_copy(update={"label": change(self.label), "row": change(self.row), **lists})

    def find(self, screen: Screen, *, renamed: bool = True) -> Element | None:
        """Return the element, or None if it is gone or cannot be told from another."""
        if self.row:
            place = bare(self.row), bare(self.label)
            cells = [e for e in screen.elements if (bare(e.row_header), bare(e.column_header)) == place]
            found = next((e for e in cells if len({other.cell for other in cells}) == 1), None)
        else:
            found = self._find(screen, renamed=renamed) or self._widget(screen)
        return found if found and (not self.rank or self.rank.is_held_by(found, screen)) else None

    def is_outranked(self, screen: Screen) -> bool:
        """Whether it was chosen by its rank, and the list is there but is another. Only a policy can choose anew."""
        return bool(self.rank and self.rank.rivals(screen, self.label) and not self.find(screen))

    def is_renamed(self, element: Element) -> bool:
        """Whether the element that was found has a new label, a count in brackets aside."""
        is_known_otherwise = bool(self.row) or is_part(self.label, element)
        return not is_known_otherwise and _uncounted(_name(element)) != _uncounted(self.label)

    def _widget(self, screen: Screen) -> Element | None:
        """The widget that it is a part of. An option that floated is not the select that now shows it."""
        widget = widget_with(self.label, screen) if self.twins == 1 else None
        is_in_place = widget and self.floating == ("floating" in widget.state) and not self._is_stranger(widget, screen)
        return widget if is_in_place else None

    def _find(self, screen: Screen, *, renamed: bool) -> Element | None:
        peers = [e for e in screen.elements if _same_kind(e, self.role, self.tappable) and _has(e, self.marks)]
        named = [e for e in peers if bare(_name(e)) == bare(self.label)]
        if self.twins > 1:
            return named[self.nth] if len(named) == self.twins > self.nth else None
        if not named and renamed:
            named = [e for e in peers if self._renamed_to(e)]
        ranked = sorted(
            ((self._agreement(e, screen), n) for n, e in enumerate(named) if not self._is_stranger(e, screen)),
            reverse=True,
        )
        tied = len(ranked) > 1 and ranked[0][0] == ranked[1][0]
        return named[ranked[0][1]] if ranked and not tied else None

    def knew(self, label: str) -> bool:
        """Whether this label was on the screen too."""
        return _hash(label) in self.known

    def knew_floating(self, closer: Element) -> bool:
        """Whether this control floated there too, as in a sidebar or the target's own dialog: it is no new pop-up's."""
        return self.knew(_as_closer(closer))

    def is_lookalike(self, element: Element, screen: Screen) -> bool:
        """With the target not found: whether this is surely another thing, which must not be taken for it."""
        if "collapsed" in element.state and bare(element.label) != bare(self.label):
            return False  # the target may have moved into this menu
        name = _name(element)
        if self.rank or self._belongs_elsewhere(element, screen) or _cannot_mean(name, self.label):
            return True
        in_a_list = sum(_name(e) == name and e.role is element.role for e in screen.elements) > 1
        if self.knew(name) or shape(name) == shape(self.label):
            return in_a_list or not self._may_have_moved(element)
        return (in_a_list or bool(self.marks and surroundings(element))) and not _has(element, self.marks)

    def _may_have_moved(self, element: Element) -> bool:
        """The only one with its label, then and now, and under a new heading but in no new row, card or dialog."""
        alone = bare(_name(element)) == bare(self.label) and self.twins == 1 and not self.marks
        row = [part for part in surroundings(element) if part != element.section]
        return alone and all(map(self.knew, row)) and self.floating == ("floating" in element.state)

    def _belongs_elsewhere(self, element: Element, screen: Screen) -> bool:
        """Whether it lacks a text that the command names, and stands by one that it did not have."""
        if _has(element, self.about):
            return False
        controls = {bare(e.label) for e in screen.elements if e.role in {Role.BUTTON, Role.TEXT_FIELD}}
        others = [part for part in surroundings(element) if bare(part) not in map(bare, self.around)]
        return any(not self.knew(part) or bare(part) not in controls for part in others)

    def _has_id(self, element: Element) -> bool:
        return self.id in element.hint.split()

    def _renamed_to(self, element: Element) -> bool:
        name = _name(element)
        if self.knew(name) or _cannot_mean(name, self.label):
            return False
        if _uncounted(name) == _uncounted(self.label):
            return True
        # A row's id may stay while its content changes, so an id counts only if it says what the label said.
        said = _words(self.id) | (_words(name) if self.role is Role.TEXT_FIELD else set())
        telling = self.role is Role.ICON or said & _words(self.label)
        return bool(self._has_id(element) and telling and shape(name) != shape(self.label))

    def _is_stranger(self, element: Element, screen: Screen) -> bool:
        """Whether an element with the right label belongs to something else."""
        around = surroundings(element)
        news = [part for part in around if not self.knew(part)]
        if self._belongs_elsewhere(element, screen):
            return True
        if self._has_id(element) or {*map(shape, around)} & {*map(shape, self.around)}:
            return False
        if "floating" in element.state and not self.floating:
            return bool(news)
        return bool(self.around and news) and math.dist(self.at, _spot(element, screen)) > _SAME_SPOT

    def _agreement(self, element: Element, screen: Screen) -> tuple[int, ...]:
        return (
            sum(_has(element, [part]) for part in self.about),
            self._has_id(element),
            self.floating == ("floating" in element.state),
            sum(_has(element, [part]) for part in self.around),
            element.role is self.role,
        )


def _name(element: Element) -> str:
    return element.label or element.hint


def _mere_neighbours(element: Element, twins: list[Element], screen: Screen, goal: str) -> set[str]:
    """Labels that do not say whose an element is, though a command names them: fields, and buttons beside it."""
    fields = {bare(e.label) for e in screen.elements if e.role is Role.TEXT_FIELD}
    if len(twins) < 2:
        later = screen.elements[screen.elements.index(element) :] if element in screen.elements else ()
        return fields | {bare(e.label) for e in later if element.role is Role.TEXT_FIELD and e.role is Role.BUTTON}
    buttons = {bare(e.label) for e in screen.elements if e.tappable and e.native_role != "link"}
    row = [bare(part) for part in surroundings(element) if part != element.section]
    if any(part not in buttons and mentions(goal, part) for part in row):
        return fields | buttons
    return fields | buttons.intersection(*(map(bare, surroundings(twin)) for twin in twins))


def _belongs_to_section(element: Element, goal: str) -> bool:
    """Whether its heading is a card's title, or the command says `under Billing`. A page's heading says no more."""
    in_card = element.section in element.context.split(" · ")
    return in_card or bool(re.search(_PLACED + re.escape(bare(element.section)), bare(goal)))


def _as_closer(element: Element) -> str:
    return f"[floating] {_name(element)} in {element.section}"


def _same_kind(element: Element, role: Role, tappable: bool) -> bool:
    return _FAMILIES.get(element.role) == _FAMILIES.get(role) and (element.tappable or not tappable)


def _marks(element: Element) -> list[str]:
    """Whatever could tell an element from a twin, the most lasting first."""
    worded = sorted(surroundings(element), key=lambda part: not re.search(r"[^\W\d]{2}", part))
    layer = "[floating]" if "floating" in element.state else "[page]"
    return [layer, *worded, f"[id {element.hint}]", f"[{element.role.value} {element.native_role}]"]


def _has(element: Element, marks: Iterable[str]) -> bool:
    return all(
        any(
            mentions(own, mark[1:]) if mark.startswith("~") and own != mark else bare(own) == bare(mark)
            for own in _marks(element)
        )
        for mark in marks
    )


def _named_in(text: str, goal: str, element: Element) -> list[str]:
    """The runs of the text's words that the command has too, unless the element's own label says as much."""
    said = {re.sub(r"['’]s$", "", bare(word)) for word in goal.split()}
    runs = [list(run) for shared, run in groupby(text.split(), lambda word: bare(word) in said) if shared]
    trimmed = [_SMALL_EDGES.sub("", " ".join(run)) for run in runs]
    return [run for run in trimmed if re.search(r"\w", run) and not mentions(element.label, run)]


def _spot(element: Element, screen: Screen) -> Point:
    x, y = element.box.center
    return Point(round(x / screen.width, 2), round(y / screen.height, 2))


def _hash(label: str) -> str:
    return f"{zlib.crc32(bare(label).encode()):08x}"[:5]


def _words(text: str) -> set[str]:
    return set(re.findall(r"[^\W\d_]{3,}", re.sub(r"(?<=[a-z])(?=[A-Z])", " ", text).lower()))


def _uncounted(label: str) -> str:
    return bare(re.sub(r"\s*\(\d+\)", "", label))


def _cannot_mean(name: str, label: str) -> bool:
    """Whether a new name is the label's opposite, or what a faulty app prints in place of one."""
    shorter, longer = sorted((bare(name), bare(label)), key=len)
    is_opposite = shorter and re.match(_NEGATION + re.escape(shorter), longer)
    return bool(is_opposite or (_BROKEN.search(name) and not _BROKEN.search(label)))
