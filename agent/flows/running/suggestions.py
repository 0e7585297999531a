"""Typing a suggestion's whole text chooses it, which leaves nothing for a following tap on that suggestion to do."""

from anyscreen.agent.flows.running.finder import ElementFinder
from anyscreen.policy.replay.folded import has_chosen


def is_chosen_already(label: str, finder: ElementFinder) -> bool:
    """A field of free text looks the same while its suggestions are on their way, so those are waited for."""
    sent = [step for step in finder.executor.writer.steps if step.effect != "none"]
    last = sent[-1].action if sent and sent[-1].effect != "failed" else None
    for screen in finder.watch():
        if not (widget := has_chosen(last, label, screen)):
            return False
        if widget.kind != "typeahead":
            break
    return True
