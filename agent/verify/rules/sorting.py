"""Judge an order to sort by the column's own values. A click on a header may sort either way."""

import re
from decimal import Decimal

from anyscreen.agent.meaning import controls
from anyscreen.agent.meaning.words import content, has_all, quoted, stems
from anyscreen.agent.questions.derivations.orders import RANKS
from anyscreen.agent.questions.sheets import Sheet, tables_on
from anyscreen.agent.verify.clauses.clause import Clause
from anyscreen.agent.verify.evidence.trajectory import Trajectory
from anyscreen.agent.verify.findings import Finding
from anyscreen.devices.actions import Tap
from anyscreen.devices.screen import Element, Screen
from anyscreen.devices.text.values import plain

_PLACED = r"(?: \w+){0,2}? (?:first|last|to \w+|(?:on|at the) (?:top|bottom))"
_WORDS_FOR = {  # what the values are: (going up, going down)
    "any": ("ascending|asc|increasing", "descending|desc|decreasing"),
    "texts": (r"alphabetical(?:ly)?|a(?:[-–]| to )z", r"z(?:[-–]| to )a"),
    "numbers": (
        rf"(?:lowest|smallest|cheapest|fewest|shortest){_PLACED}|low to high",
        rf"(?:highest|largest|biggest|dearest|longest|most(?! recent)){_PLACED}|high to low",
    ),
    "dates": (rf"(?:oldest|earliest){_PLACED}|chronological(?:ly)?", rf"(?:newest|latest|most recent){_PLACED}"),
}
_MOSTLY_DIFFERENT = 0.7  # with fewer, texts may be levels such as High and Low, which have an order of their own


def by_the_column(clause: Clause, trajectory: Trajectory) -> Finding | None:
    """None unless the clause gives a direction, and the column whose header was pressed is plainly in order."""
    presses = [one for one in trajectory.transitions if one.presses and one.target and _is_a_header(one.target)]
    if not (presses and (asked := _direction_in(clause.text))):
        return None
    (values, wanted), screen = asked, presses[-1].after
    header = _header_again(presses[-1].target, screen)
    sheet = next((one for one in tables_on(screen) if header and screen.elements.index(header) in one.places), None)
    if not (header and header.cell and sheet and (found := _direction_of(sheet, header.cell.column, values))):
        return None
    evidence = f"{quoted(header.label)} is in {'ascending' if found > 0 else 'descending'} order"
    if found != wanted:
        return Finding(False, evidence, f"click {quoted(header.label)}", step=Tap(target=header))
    return Finding(True, evidence) if has_all(content(header.label), trajectory.command) else None


def header_named(clause: Clause, screen: Screen) -> Element | None:
    """The one header whose whole label an order to sort says."""
    headers = [e for e in screen.elements if clause.verb in {"sort", "order"} and _is_a_header(e)]
    named = [e for e in headers if has_all(content(e.label), clause.body)]
    return named[0] if len(named) == 1 and clause.manner == "look" else None


def _direction_in(text: str) -> tuple[str, int] | None:
    """What sort of values it speaks of, and 1 if they are to go up or -1 if down."""
    text = re.sub(r'"[^"]*"', "", text)
    said = [
        (found.start(), values, direction, found[0])
        for values, patterns in _WORDS_FOR.items()
        for direction, pattern in zip((1, -1), patterns, strict=True)
        if (found := re.search(rf"(?i)\b(?:{pattern})\b", text))
    ]
    if not said:
        return None
    start, values, direction, words = min(said, key=lambda one: (one[1] != "any", one[0]))
    is_reversed = words.endswith((" last", " bottom")) or text[:start].lower().endswith("reverse ")
    return values, -direction if is_reversed else direction


def _direction_of(sheet: Sheet, column: int, values: str) -> int:
    """0 if the column is in no order, or holds another sort of value."""
    if column in sheet.moments:
        ways = {_trend([key for key in keys if key is not None]) for keys in sheet.moments[column]}
        return ways.pop() if len(ways) == 1 and values in {"any", "dates"} else 0
    if not RANKS.isdisjoint(stems(sheet.headers.get(column, ""))):
        return 0
    if column in sheet.numbers:
        return _trend([key for key in sheet.numbers[column] if key is not None]) * (values in {"any", "numbers"})
    texts = [plain(entry.text) for entry in sheet.column(column) if not entry.is_blank]
    are_names = len(set(texts)) > _MOSTLY_DIFFERENT * len(texts) and not any(text[:1].isdigit() for text in texts)
    return _trend(texts) * (values == "texts" or (values == "any" and are_names))


def _trend(keys: list[Decimal] | list[str]) -> int:
    return (keys == sorted(keys)) - (keys == sorted(keys, reverse=True))


def _is_a_header(element: Element) -> bool:
    return bool(element.cell and element.cell.is_header and controls.is_button(element))


def _header_again(pressed: Element | None, screen: Screen) -> Element | None:
    """Once it sorts, its label may have gained an arrow."""
    name = content(pressed.label) if pressed else ()
    return next(
        (e for e in screen.elements if name and _is_a_header(e) and content(e.label)[: len(name)] == name), None
    )
