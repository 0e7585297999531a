"""Choose the button that accepts or dismisses an alert.

WebDriverAgent goes by position, and a permission request with three buttons ends with its refusal.
"""

import re
from collections.abc import Sequence

from anyscreen.devices.errors import ActionError
from anyscreen.devices.screen import Screen
from anyscreen.devices.text.values import plain

_REFUSALS = [  # the least committal first
    r"cancel|abbrechen|annuler|cancelar",
    r"(don't|do not) .+|deny|decline|ask app not to track|nicht erlauben|ne pas autoriser|no permitir",
    r"no|no,? thanks|not now|(maybe |remind me )?later|close|dismiss|keep( .+)?",
]
_CONSENTS = [
    r"allow while using( the)? app|allow full access|allow access to all photos",
    r"allow|erlauben|autoriser|permitir",
    r"ok|yes|accept|continue",
]


def button_for(labels: Sequence[str], screen: Screen, *, accept: bool) -> str:
    """Return the label of the button to tap, or refuse to guess."""
    refusals = _matching(_REFUSALS, labels)
    others = [label for label in labels if label not in refusals]
    if said := _matching(_CONSENTS, labels) if accept else refusals:
        return said[0]
    if accept and refusals and len(others) == 1:
        return others[0]
    is_sheet = any(element.native_role.endswith("Sheet") for element in screen.elements)
    if len(labels) == 1 and (accept or not is_sheet):
        return labels[0]
    if not refusals and _are_a_pair(labels, screen) and labels[accept] not in _matching(_CONSENTS, labels):
        return labels[accept]
    verb, choices = "accepts" if accept else "dismisses", ", ".join(map(repr, labels))
    raise ActionError(f"It is not plain which button {verb} this dialog, so none was tapped. Tap one of {choices}.")


def _matching(patterns: list[str], labels: Sequence[str]) -> list[str]:
    return [label for words in patterns for label in labels if re.fullmatch(words, plain(label).replace("’", "'"))]


def _are_a_pair(labels: Sequence[str], screen: Screen) -> bool:
    """Of two buttons side by side, iOS puts the one that cancels first. In a column it comes last, if at all."""
    boxes = [e.box for e in screen.elements if e.tappable and "floating" in e.state and e.label in labels]
    return len(labels) == len(boxes) == 2 and boxes[0].y0 < boxes[1].center.y < boxes[0].y1
