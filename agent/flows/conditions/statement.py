"""A statement in plain language."""

from functools import partial

from anyscreen.agent.flows.checks.captions import NotShownError, value_labelled
from anyscreen.agent.flows.checks.problems import Undecided
from anyscreen.agent.flows.checks.visibility import in_sight, unread
from anyscreen.agent.flows.conditions.base import ConditionKind, Observed
from anyscreen.agent.flows.keys import Phrase, key
from anyscreen.agent.verify.statements import by_a_model, by_the_words
from anyscreen.devices.screen import Screen

MAX_MODEL_CALLS = 3
"""For one check. It is asked again only when the screen has changed."""


class StatementCondition(ConditionKind):
    statement: Phrase = key(
        "The screen shows this to be so. Where its words do not settle it, a large model is asked if the run has "
        "one, and must quote the screen. With no evidence it fails.",
        "the order was placed",
    )

    def wording(self) -> str:
        return f"that {self.statement}"

    def problem(self, observed: Observed) -> str | None:
        screen = observed.screen.model_copy(update={"elements": tuple(in_sight(observed.screen))})
        finding = by_the_words(self.statement, screen, partial(_value, screen))
        if finding.met is None and observed.judge:
            replies, seen = observed.memory.setdefault(self.statement, {}), screen.fingerprint()
            if seen not in replies and len(replies) < MAX_MODEL_CALLS:
                replies[seen] = by_a_model(self.statement, screen, observed.judge)
            finding = replies.get(seen) or finding
        if finding.met:
            observed.evidence.append(finding.sentence)
            return None
        fix = "Use the screen's own words, another check, or a large model."
        if cut := unread(screen):
            return Undecided(f"{finding.sentence} {cut}")
        return finding.sentence if finding.met is False else Undecided(f"{finding.sentence} {fix}")


def _value(screen: Screen, label: str) -> str | None:
    try:
        return value_labelled(label, screen).text
    except NotShownError:
        return None
