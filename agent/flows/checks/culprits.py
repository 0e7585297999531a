"""The elements that a failed check was about, for a report to point at."""

from anyscreen.agent.flows.checks.matching import matches
from anyscreen.agent.flows.checks.visibility import shows
from anyscreen.agent.flows.schema import Condition
from anyscreen.devices.screen import Element, Screen

MAX_CULPRITS = 5


def culprits(condition: Condition, screen: Screen, trouble: str) -> list[Element]:
    """What should have been absent, or had the wrong value or state, or else the near miss that `trouble` quotes."""
    found = matches(condition.element, screen) if condition.element else []
    if absent := condition.absent:
        found += [e for e in screen.elements if shows(screen.model_copy(update={"elements": (e,)}), absent)]
    return (found or [e for e in screen.elements if e.label and f'"{e.label}"' in trouble])[:MAX_CULPRITS]
