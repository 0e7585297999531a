"""Whether a screen has all of a list, and the whole list from its pages.

Any sign of further rows counts, also one that is too weak for the loop to press.
"""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from itertools import takewhile

from anyscreen.agent.meaning.words import shared, stems, vocabulary
from anyscreen.agent.questions.sheets import Row, Sheet
from anyscreen.devices.screen import Element, Screen

ROW_NOUNS = vocabulary("results rows entries items records objects matches things ones")
RANGE = re.compile(
    r"(?i)(\d[\d,]*) ?(?:-|–|—|to|\.\.) ?(\d[\d,]*)\b(?: \w+)?,? (?:out of|of|/) (?:about |over )?(\d[\d,]*)"
)
_TOTAL = re.compile(
    r"(?i)(?:(?:listing|showing|found|total:?) )?(\d[\d,]*) (\w+)(?:\(s\))?(?: found| total| in total)?"
    r"(?:\.?$|\W+(?:showing|\d))"
)
_SOME_OF = re.compile(r"(?i)(?:(?:showing|displaying|listing) )?(\d[\d,]*) (?:out )?of (\d[\d,]*) ([a-z]+)")
_PAGE = re.compile(r"(?i)(?:\bpage |^)(\d+) ?(?:of|/) ?(\d+)\W*$")
_ONWARD = re.compile(
    r"(?i)\W*((go to )?(the )?next( page| \d+)?|older( \w+)?|(load|show|view|see) (\d+ )?(more|older)\b.*)\W*|"
    r"more results|[›>→❯▶»]+|(chevron|arrow)[ _-]right"
)
_BACK = re.compile(
    r"(?i)\W*((go to )?(the )?prev(ious)?( page| \d+)?|newer( \w+)?)\W*|[‹<←❮◀«]+|(chevron|arrow)[ _-]left"
)
_ABOVE, _BELOW = 20, 30  # elements


def with_extent(sheet: Sheet, screen: Screen) -> Sheet:
    sheet.total = _stated_total(sheet, screen)
    is_short = sheet.total > len(sheet.rows) if sheet.total is not None else any(_ways_on(sheet, screen))
    sheet.is_cut = is_short or bool(screen.unread)
    return sheet


def may_scroll_on(sheet: Sheet, screen: Screen) -> bool:
    """Whether scrolling may bring rows that the capture lacks."""
    if sheet.total is not None:
        return False
    if screen.platform != "web":
        return any("scrollable" in element.state for element in screen.elements)
    return "offscreen" in screen.elements[sheet.places[-1]].state


def joined(sheet: Sheet, pages: Sequence[tuple[Sheet, Screen]]) -> Sheet:
    """The rows of all the captures that have this list. It stays cut unless they reach both of its ends."""
    pages = [(other, screen) for other, screen in pages if _is_same_list(sheet, other)]
    rows: list[Row] = []
    known: Counter[object] = Counter()
    has_twins, count = False, 0
    for page, _ in pages:
        here: Counter[object] = Counter()
        size = len(rows)
        for row in page.rows:
            here[key := _identity(row)] += 1
            if here[key] > known[key]:
                rows.append(row)
        known |= here
        has_twins, count = has_twins or len(here) < len(page.rows), count + (len(rows) > size)
    if not pages:
        return sheet
    ways = [_ways_on(*page) for page in pages]
    has_both_ends = not all(back for back, _ in ways) and not all(onward for _, onward in ways)
    is_whole = len(rows) == sheet.total if sheet.total is not None else has_both_ends and not (has_twins and count > 1)
    is_cut = not is_whole or any(screen.unread for _, screen in pages)
    return replace(sheet, rows=rows, is_cut=is_cut, pages=count)


def _is_same_list(one: Sheet, other: Sheet) -> bool:
    def named(sheet: Sheet) -> object:
        headers = {at: header for at, header in sheet.headers.items() if header or not sheet.is_table}
        return headers, [re.sub(r"\d", "", title) for title in sheet.titles]

    return named(one) == named(other)


def _identity(row: Row) -> object:
    return tuple((at, entry.text, tuple(e.url.partition("?")[0] for e in entry.elements)) for at, entry in row.items())


def _around(sheet: Sheet, screen: Screen) -> list[Element]:
    """What stands between it and the tables before and after it, the nearest first, and its own last elements."""
    start, stop = sheet.places.start, sheet.places.stop
    below = takewhile(lambda e: not (e.cell and e.cell.is_header), screen.elements[stop : stop + _BELOW])
    above = list(takewhile(lambda e: not e.cell, reversed(screen.elements[max(start - _ABOVE, 0) : start])))
    follows_a_table = len(above) < min(start, _ABOVE)  # whose own pager that may be
    in_rows = {id(e) for row in sheet.rows for entry in row.values() for e in entry.elements}
    footer = [e for e in screen.elements[max(stop - 12, start) : stop] if id(e) not in in_rows]
    return [*footer, *below, *(above[:1] if follows_a_table else above)]


def _stated_total(sheet: Sheet, screen: Screen) -> int | None:
    texts = [element.text for element in _around(sheet, screen) if not element.tappable and len(element.text) < 100]
    for text in texts:
        if found := RANGE.search(text):
            is_rough = re.search(r"(?i)about|over|\d\+", text)
            return None if is_rough else int(found[3].replace(",", ""))
        if (found := _SOME_OF.match(text)) and found[1] == str(len(sheet.rows)) and stems(found[3]) != ("page",):
            return int(found[2].replace(",", ""))
    names = " ".join([screen.title, *sheet.titles, *(e.text for e in screen.elements if e.kind == "heading")])
    for text in texts:
        if (found := _TOTAL.match(text)) and (total := int(found[1].replace(",", ""))) >= len(sheet.rows):
            noun = stems(found[2])
            is_of_this_page = total == len(sheet.rows) and any(_ways_on(sheet, screen))
            if (ROW_NOUNS.issuperset(noun) or shared(noun, names.replace(text, ""))) and not is_of_this_page:
                return total
    return None


def _ways_on(sheet: Sheet, screen: Screen) -> tuple[bool, bool]:
    """Whether there are rows before these, and whether after."""
    around = _around(sheet, screen)
    for element in around:
        if found := _PAGE.search(element.text):
            return int(found[1]) > 1, int(found[1]) < int(found[2])
    usable = [e for e in around if e.tappable and "disabled" not in e.state and not e.url.endswith("#")]
    usable += [
        e
        for e in around
        if e.tappable
        and "disabled" not in e.state
        and e.url.endswith("#")
        and not any(o.label.isdecimal() for o in around)
    ]
    back, onward = (any(words.fullmatch(e.label) for e in usable) for words in (_BACK, _ONWARD))
    numbers = {int(e.label): e for e in around if e.label.isdecimal() and len(e.label) < 5 and not e.cell}
    if len(numbers) > 1 and 1 in numbers and any(e.tappable for e in numbers.values()):
        here = [n for n, e in numbers.items() if "selected" in e.state or not e.tappable or e.url == screen.location]
        if here:
            return back or here[0] > 1, onward or here[0] < max(numbers)
        return (back, onward) if back or onward else (True, True)
    return back, onward or any(re.search(r"(?i)\bof (about|over) \d|\d\+ results", e.text) for e in around)
