"""A second opinion on what `pointer` takes for a missing control, since it will use any field that is left."""

import re

from anyscreen.devices.screen import Element, Role
from anyscreen.policy.replay.words import bare

# The least cosine between the two labels. A tap's effect is checked afterwards, but any field takes any text.
_FOR_A_TAP, _FOR_AN_ENTRY = 0.4, 0.6
_WAYS_IN = "more menu options actions"


def could_replace(label: str, element: Element) -> bool:
    """Whether the element's name means about what `label` did, or it opens a menu that may hold that control."""
    is_entry = element.role is Role.TEXT_FIELD or bool(element.options or element.state & {"checked", "unchecked"})
    if not is_entry and ("collapsed" in element.state or _stems(element.name) & _stems(_WAYS_IN)):
        return True
    if _stems(element.name) & _stems(label):
        return True
    from anyscreen.policy.pointer.encoder import shared_encoder

    was, now = shared_encoder().meanings([label, element.name])
    return float(was @ now) >= (_FOR_AN_ENTRY if is_entry else _FOR_A_TAP)


def _stems(text: str) -> set[str]:
    return {word[:6] for word in re.findall(r"\w{4,}", bare(text))}
