"""Ask a policy for each step of the recorded solutions. No browser is needed, and no search or guard helps it."""

import random
from itertools import takewhile
from typing import NamedTuple

from anyscreen.agent.maps.moves import destination
from anyscreen.devices import Done, Element, GiveUp
from anyscreen.devices.actions import describe, target_of, text_of
from anyscreen.policy import Situation
from tests.corpus.lessons import recorded_ways
from tests.corpus.tasks import KINDS


class Prediction(NamedTuple):
    kind: str
    steps: list[tuple[bool, float]]
    """Whether each was right, and how sure the policy was."""
    account: str


def predictions(app, policy, count):
    """One for `count` wordings of each task. Of a question only the way to its answer is asked."""
    for task, way in recorded_ways(app):
        endings = {"question": [], "impossible": [GiveUp(reason="")]}.get(task.kind, [Done()])
        actions = [*(past.action for past in way.pasts), *endings]
        wordings = random.Random(task.say[0]).sample(task.say, len(task.say))
        for command in wordings[:count] if actions else ():
            steps, account = [], command
            for at, screen in enumerate(way.screens[: len(actions)]):
                previous = way.screens[at - 1] if at else None
                decision = policy.decide(Situation(command, screen, tuple(way.pasts[:at]), previous=previous))
                is_right = any(_does_the_same(decision.action, own, screen) for own in may_come_next(actions[at:]))
                steps.append((is_right, None if decision.action.kind == "give_up" else decision.confidence))
                if not is_right:
                    account += f"\n    {at}: {describe(decision.action)[:70]} ({decision.confidence})"
                    account += f", not {describe(actions[at])[:70]}"
            yield Prediction(task.kind, steps, account)


def prediction_table(found):
    rows = []
    for kind in (*KINDS, "all"):
        if own := [[is_right for is_right, _ in one.steps] for one in found if kind in {one.kind, "all"}]:
            steps, whole = sum(map(sum, own)) / sum(map(len, own)), sum(map(all, own)) / len(own)
            rows.append(
                f"{kind:<12}{steps:.1%} of {sum(map(len, own))} steps; all of them in {whole:.1%} of {len(own)}"
            )
    weighed = [(is_right, sure) for one in found for is_right, sure in one.steps if sure is not None]
    gaps = [sum(sure - right for right, sure in weighed if min(int(sure * 10), 9) == band) for band in range(10)]
    return "\n".join([*rows, f"calibration error {sum(map(abs, gaps)) / max(len(weighed), 1):.1%}"])


def may_come_next(actions):
    """A form's fields may be filled in any order."""
    return [actions[0], *takewhile(_is_an_entry, actions)]


def _is_an_entry(action):
    target = target_of(action)
    return isinstance(target, Element) and bool(text_of(action) or target.state & {"checked", "unchecked"})


def _does_the_same(given, own, screen):
    mine, theirs = target_of(given), target_of(own)
    if not (isinstance(mine, Element) and isinstance(theirs, Element)):
        return given.kind == own.kind
    texts = {(text_of(action) or "").casefold().rstrip(".") for action in (given, own)}
    is_twin = (mine.role, mine.label, mine.row_header) == (theirs.role, theirs.label, theirs.row_header)
    is_twin = is_twin and (mine.native_role == "submit" or (mine.context, mine.url) == (theirs.context, theirs.url))
    is_same = mine.ref == theirs.ref or is_twin or destination(mine, screen) == destination(theirs, screen) != ""
    return is_same and len(texts) == 1
