"""A step may name a part of a widget that a capture shows as one element: a select's prompt, a star, a code's box."""

import re

from anyscreen.devices.actions import Action, Tap, Type
from anyscreen.devices.screen import Element, Screen
from anyscreen.devices.text.spans import members_of
from anyscreen.policy.replay.words import bare

_STARS = re.compile(r"(?i)(?:rate |give )?(\d+(?:\.5)?) (?:(?:out )?of \d+ )?stars?(?: out of \d+)?")
_FIRST_BOX = re.compile(r"(?i)\b(digit|char\w*|box|code|otp|pin|input)\b\D*\b1( of \d+)?$|\bfirst (digit|char|box)")


def is_part(label: str, widget: Element) -> bool:
    if widget.kind == "rating":
        return bool(_STARS.fullmatch(label.strip()))
    if widget.kind == "code":
        return bool(_FIRST_BOX.search(label))
    shown = widget.value or widget.placeholder
    return widget.is_picker and widget.native_role != "select" and bare(label) == bare(shown) != ""


def widget_with(label: str, screen: Screen, near: str | None = None) -> Element | None:
    """The one widget that has a part of this name."""
    found = [e for e in screen.elements if is_part(label, e) and "covered" not in e.state]
    found = [e for e in found if not near or e.is_near(near) or bare(near) == bare(e.label)]
    return found[0] if len(found) == 1 else None


def on_the_whole(action: Action, label: str) -> Action:
    """A tap on a rating's star as the value that it gives. Any other action as it is."""
    is_on_rating = isinstance(action, Tap) and isinstance(action.target, Element) and action.target.kind == "rating"
    if isinstance(action, Tap) and is_on_rating and (stars := _STARS.fullmatch(label.strip())):
        return Type(target=action.target, text=stars[1])
    return action


def has_chosen(last: Action | None, label: str, screen: Screen) -> Element | None:
    """The widget in which the last action, by typing, has already chosen the suggestion with this label."""
    if not isinstance(last, Type) or any(bare(e.label) == bare(label) and e.tappable for e in screen.elements):
        return None
    aim = last.target if isinstance(last.target, Element) else None
    for e in screen.elements:
        is_it = (e.ref == aim.ref or e.label == aim.label != "") if aim else "focused" in e.state
        suggests = e.kind in {"select", "multi_select", "tags", "typeahead"}
        if is_it and suggests and bare(label) in map(bare, [e.value, *members_of(e.value)]):
            return e
    return None
