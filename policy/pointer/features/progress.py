"""How far a command has come with a form: whether it has entered anything, and whether that has been sent."""

from collections.abc import Sequence

import numpy as np

from anyscreen.devices.actions import target_of
from anyscreen.devices.screen import Element, Role
from anyscreen.policy.base import Past, Situation
from anyscreen.policy.pointer.features.elements import Columns
from anyscreen.policy.pointer.features.senses import offers_to


def progress_features(situation: Situation) -> dict[str, float]:
    """Each holds for the whole situation."""
    history = [past for past in situation.history if past.effect != "failed"]
    entered = max((at for at, past in enumerate(history) if enters(past)), default=-1)
    sent = max((at for at, past in enumerate(history) if _sends(past)), default=-1)
    within_reach = [e for e in situation.screen.elements if e.tappable and "covered" not in e.state]
    boxes = [element for element in within_reach if _takes_text(element)]
    return {
        "nothing entered": entered < 0,
        "an entry is unsent": entered > sent,
        "entries were sent": 0 <= entered <= sent,
        "just sent": sent == len(history) - 1 >= 0,
        "empty boxes": min(sum(not element.value for element in boxes), 4) / 4,
        "filled boxes": min(sum(bool(element.value) for element in boxes), 4) / 4,
    }


def form_features(elements: Sequence[Element], last_place: int) -> Columns:
    """Which element would send the form that was last touched, and which would be filled in first."""
    places = np.arange(len(elements))
    usable = np.array([e.tappable and not e.state & {"covered", "disabled"} for e in elements])
    senders = usable & [is_a_sender(element) for element in elements]
    boxes = usable & [_takes_text(element) for element in elements]
    empty = boxes & [not element.value for element in elements]
    following = senders & (places > last_place) & (last_place >= 0)
    return {
        "sends a form": senders,
        "the next to send": following & (following.cumsum() == 1),
        "the first box": boxes & (boxes.cumsum() == 1),
        "the first empty box": empty & (empty.cumsum() == 1),
        "the only box": boxes & (boxes.sum() == 1),
    }


def _takes_text(element: Element) -> bool:
    is_search = "search" in f"{element.native_role} {element.label} {element.hint}".lower()
    return element.role is Role.TEXT_FIELD and not is_search


def is_a_sender(element: Element) -> bool:
    is_a_button = element.native_role != "link" and not element.is_field and not element.url
    return element.native_role == "submit" or (is_a_button and offers_to(element, "save", "go on"))


def enters(past: Past) -> bool:
    target = target_of(past.action)
    is_a_switch = isinstance(target, Element) and bool(target.state & {"checked", "unchecked"})
    return past.action.kind in {"type", "select"} or is_a_switch


def _sends(past: Past) -> bool:
    target = target_of(past.action)
    is_tapped = past.action.kind == "tap" and isinstance(target, Element) and is_a_sender(target)
    return is_tapped or getattr(past.action, "submit", False)
