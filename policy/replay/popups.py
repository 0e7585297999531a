"""Choose the control that puts a pop-up away without agreeing to anything that matters."""

import re

from anyscreen.devices.screen import Element, Role, Screen
from anyscreen.devices.text.values import plain

_CLOSERS = [  # the least committal first
    r"[x×✕✖╳]|(close|dismiss)( (this|dialog|banner|pop-?up|window|message|ad))?|schließen|schliessen|fermer|cerrar",
    r"no,? thanks?( you)?|not now|(maybe |remind me )?later|skip( (for now|tour|intro))?|not interested|got it",
    r"stay (here|on this (site|page))|keep browsing|continue (in (the )?browser|to (the )?(web)?site|without .+)",
    r"(reject|decline|deny)( all)?( cookies)?|don['’]t allow|(only )?(necessary|essential)( cookies)?( only)?",
    r"(accept|allow)( all)? cookies|accept all",
]


def floating_controls(screen: Screen) -> list[Element]:
    return [e for e in screen.elements if e.tappable and "floating" in e.state and "covered" not in e.state]


def is_blocked(screen: Screen) -> bool:
    """Whether something floats over the screen and leaves nothing else to tap."""
    free = [e for e in screen.elements if e.tappable and not e.state & {"covered", "offscreen"}]
    return bool(free) and all("floating" in element.state for element in free)


def closers(screen: Screen) -> list[Element]:
    """The controls that would dismiss a pop-up, best first. A question with only OK and Cancel has none."""
    controls = [e for e in floating_controls(screen) if e.role is not Role.TEXT_FIELD and "disabled" not in e.state]
    found = [e for pattern in _CLOSERS for e in controls if re.fullmatch(pattern, plain(e.label).rstrip(".!"))]
    found += [e for e in controls if not e.label and re.search(r"close|dismiss", e.hint, re.IGNORECASE)]
    return found + [e for e in controls if len(controls) == 1 and plain(e.label) in {"ok", "okay"}]
