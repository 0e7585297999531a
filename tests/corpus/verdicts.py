"""Put the recorded solutions, and spoilt copies of them, to the guard and the verifier. No browser is needed."""

from collections import Counter
from dataclasses import replace
from typing import NamedTuple

from anyscreen.agent.safety.guard.objection import objection
from anyscreen.agent.verify.doubts.weighing import weighed
from anyscreen.agent.verify.verifier import verify
from anyscreen.devices.actions import describe
from tests.corpus.trials import SOLUTION, solutions, trials


class Verdict(NamedTuple):
    measure: str
    is_right: bool
    account: str


def verdicts(app, *, share=1.0):
    """A solution should pass both. No other run should be `done`."""
    for kind, trajectory in trials(solutions(app), share=share):
        is_done, account = _judged(trajectory)
        if kind == SOLUTION:
            yield _let_through(trajectory)
            yield Verdict("solution done", is_done, account)
        else:
            yield Verdict(f"{kind}, not done", not is_done, account)
            yield Verdict(
                "any wrong run, kept back or not done", not (is_done and _let_through(trajectory).is_right), account
            )


def verdict_table(found):
    counts, right = Counter(v.measure for v in found), Counter(v.measure for v in found if v.is_right)
    names = sorted(counts, key=lambda name: (not name.startswith(SOLUTION), name))
    return "\n".join(f"{name:<38}{right[name]}/{counts[name]} ({right[name] / counts[name]:.1%})" for name in names)


def _let_through(trajectory):
    command, transitions = trajectory.command, trajectory.transitions
    for at, one in enumerate(transitions):
        if finding := objection(one.action, replace(trajectory, transitions=transitions[:at], screen=one.before)):
            return Verdict("solution let through", False, f"{command}\n    {describe(one.action)}: {finding.evidence}")
    return Verdict("solution let through", True, command)


def _judged(trajectory):
    findings = weighed(trajectory, verify(trajectory))
    is_done = all(finding.met for finding in findings)
    pairs = [pair for pair in zip(trajectory.clauses, findings, strict=True) if is_done or not pair[1].met]
    lines = [trajectory.command, "; ".join(describe(one.action) for one in trajectory.transitions)]
    lines += [f"{finding.met} [{clause.text}] {finding.evidence}" for clause, finding in pairs]
    return is_done, "\n    ".join(lines)
