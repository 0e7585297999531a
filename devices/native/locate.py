"""Find an element of an earlier capture in a later one."""

import math
from difflib import SequenceMatcher

from anyscreen.devices.native.describe import SEPARATOR
from anyscreen.devices.native.tree import overlap
from anyscreen.devices.screen import Element, Screen
from anyscreen.devices.text.values import plain


def find_again(element: Element, screen: Screen) -> Element | None:
    """Return the same element where it is now; never its twin from another row."""
    if element.ref:
        found = [other for other in screen.elements if other.ref == element.ref and _same_row(element, other)]
    else:
        found = [other for other in screen.elements if other.label and plain(other.label) == plain(element.label)]
        found = found or [other for other in screen.elements if _misread(element, other)]
    return min(
        found,
        key=lambda other: (
            "covered" in other.state,
            other.section != element.section,
            other.context != element.context,
            math.dist(other.box.center, element.box.center),
        ),
        default=None,
    )


def find_changed(element: Element, screen: Screen) -> Element | None:
    """Return a control that is being given a value, which may have changed its name, its row's text or its size."""
    box = element.box
    alike = [
        other
        for other in screen.elements
        if other.native_role == element.native_role and ("floating" in other.state) == ("floating" in element.state)
        if other.ref == element.ref or (other.kind == element.kind and overlap(other.box, box).area > 0.3 * box.area)
    ]

    def unlikeness(other: Element) -> tuple[bool, bool, float]:
        in_place = other.box.y0 == box.y0 and (other.box.x0 == box.x0 or other.box.x1 == box.x1)
        return not in_place, other.ref != element.ref, math.dist(other.box.center, box.center)

    return min(alike, key=unlikeness, default=None)


def _same_row(a: Element, b: Element) -> bool:
    """A row that is half scrolled out shows only some of its text, so one context may be part of the other."""
    first, second = (set(element.context.split(SEPARATOR)) - {""} for element in (a, b))
    other_section = a.section and b.section and a.section != b.section
    return not other_section and (first <= second or second <= first)


def _misread(a: Element, b: Element) -> bool:
    """Whether OCR read the same words two ways. Numbers must agree, or Episode 11 would pass for Episode 12."""
    first, second = (plain(element.label).replace(" ", "") for element in (a, b))
    same_digits = [c for c in first if c.isdigit()] == [c for c in second if c.isdigit()]
    return b.native_role == "ocr" and same_digits and SequenceMatcher(None, first, second).ratio() >= 0.9
