"""From the verifier's findings to what the loop does next: go back to the policy, or end with a status."""

import logging
from contextlib import suppress

from anyscreen.agent.loop.answers import with_schema
from anyscreen.agent.loop.approving import is_unsure
from anyscreen.agent.loop.asking import paying
from anyscreen.agent.loop.state import Job, State
from anyscreen.agent.meaning import controls
from anyscreen.agent.meaning.words import quoted, stems
from anyscreen.agent.verify.clauses.clause import Clause
from anyscreen.agent.verify.clauses.split import clauses_of
from anyscreen.agent.verify.evidence import reactions
from anyscreen.agent.verify.evidence.trajectory import Trajectory
from anyscreen.agent.verify.findings import Finding, closed
from anyscreen.agent.verify.judge import second_opinions
from anyscreen.agent.verify.rules.crashes import unless_crashed
from anyscreen.agent.verify.verifier import verify
from anyscreen.devices.actions import ENDINGS, Done, GiveUp
from anyscreen.episodes.schema import Decision, Requirement, Status, Step
from anyscreen.policy.base import LOOP, SEARCH
from anyscreen.policy.fallback import WithFallback, is_handed_over
from anyscreen.policy.usage import OutOfBudgetError

logger = logging.getLogger(__name__)

_HAVE_THE_LAST_WORD = {"person", "script"}
_GUESSING_BELOW, _HESITATING_BELOW, _GUESSING_WILDLY_BELOW = 0.6, 0.5, 0.33


def findings_for(decision: Decision, job: Job) -> list[Finding]:
    from anyscreen.agent.verify.doubts.weighing import weighed  # which imports numpy

    trajectory = job.trajectory()
    findings = verify(trajectory, _answer(decision, job))
    if not _answer(decision, job):
        leeway = min(map(_leeway_after, job.executor.steps), default=1)
        hesitates = decision.small_model and is_unsure(decision, _HESITATING_BELOW)
        findings = weighed(trajectory, findings, leeway=leeway, hesitates=hesitates)
        findings = unless_crashed(trajectory, findings, job.executor.writer.header.faults)
    if job.schema:
        findings = with_schema(findings, job.schema, _answer(decision, job), trajectory)
    if isinstance(decision.action, Done):
        with suppress(OutOfBudgetError), paying(job.executor, job.budget):
            return second_opinions(job.policy, trajectory, findings, _answer(decision, job))
    return findings


def _leeway_after(step: Step) -> float:
    """A way that was guessed needs better evidence: trying until the rules are met also finds where they are wrong."""
    decision = step.decision
    if decision.small_model and step.effect != "none" and is_unsure(decision, _GUESSING_WILDLY_BELOW):
        return 0.15
    was_helped = decision.by in {LOOP, SEARCH} and step.action.kind not in {"wait", "scroll"}
    return 0.5 if was_helped or (decision.small_model and (step.refused or is_unsure(decision, _GUESSING_BELOW))) else 1


def stands(decision: Decision) -> bool:
    """Whether it is a giving up that is not put to the policy again. What a large model saw may have faded by then."""
    return isinstance(decision.action, GiveUp) and (decision.large_model or decision.by == LOOP)


def to_send_back(decision: Decision, job: Job, findings: list[Finding], unmet: str) -> tuple[str, Finding] | None:
    """The first clause that is not met, unless asking the policy again could only repeat what it has done."""
    open_ones = [pair for pair in zip(clauses_of(job.executor.goal), findings, strict=True) if not pair[1].met]
    if not open_ones or decision.by in _HAVE_THE_LAST_WORD or stands(decision):
        return None
    if _is_for_the_fallback(decision, job, findings):
        clause, finding = min(open_ones, key=lambda pair: pair[1].met is None)
        return clause.text, finding
    clause, finding = next((pair for pair in open_ones if _has_a_next_step(*pair)), open_ones[0])
    only_restates = finding.remedy in {clause.order, clause.text}
    gives_up = isinstance(decision.action, GiveUp) and decision.small_model
    if gives_up and finding.met is None and only_restates and finding.remedy != unmet and _is_at_hand(clause, job):
        return clause.text, finding
    if finding.met is None and (only_restates or not finding.remedy):
        return None  # it may have worked, and starting over would do it twice
    is_news = finding.remedy not in {"", unmet} and not (only_restates and len(findings) == 1)
    return (clause.text, finding) if isinstance(decision.action, Done) or is_news else None


def _has_a_next_step(clause: Clause, finding: Finding) -> bool:
    """A clause that only gives a reason stays open, and must not keep the policy from a Save that is due."""
    return finding.met is False or finding.remedy not in {"", clause.order, clause.text}


def _is_for_the_fallback(decision: Decision, job: Job, findings: list[Finding]) -> bool:
    """A `done` that is rejected goes to a fallback that has not had the command, unless a submit may have worked."""
    is_unasked = isinstance(job.policy, WithFallback) and not is_handed_over(job.executor.history)
    may_have_worked = all(finding.met is not False for finding in findings) and job.trajectory().submits
    return is_unasked and isinstance(decision.action, Done) and not decision.large_model and not may_have_worked


def _is_at_hand(clause: Clause, job: Job) -> bool:
    """Whether it is a gesture on a control that the screen has under that very name."""
    labels = {stems(e.label) for e in job.executor.screen.elements if controls.is_usable(e)}
    names = {stems(clause.body), *map(stems, clause.names if len(clause.names) == 1 else ())}
    return clause.manner == "gesture" and any(names & labels)


def final(decision: Decision, job: Job, findings: list[Finding], stopped: str) -> State:
    trajectory, steps, answer = job.trajectory(), job.executor.steps, _answer(decision, job)
    said_done_before = not decision.large_model and any(step.action.kind == "done" for step in steps)
    said_done = isinstance(decision.action, Done) or said_done_before
    if isinstance(decision.action, GiveUp) and stands(decision):
        is_in_doubt = trajectory.submits and all(finding.met is not False for finding in findings)
        reason = closed(decision.action.reason) + " Look at the app before trying again." * bool(is_in_doubt)
        return ending("unconfirmed" if is_in_doubt else "failed", reason, job, findings)
    if all(finding.met for finding in findings) and (said_done or _is_done_anyway(decision, job, trajectory)):
        return ending("done", "Every requirement is met.", job, findings, answer)
    pairs = zip(trajectory.clauses, findings, strict=True)
    clause, worst = min(pairs, key=lambda pair: {False: 0, None: 1, True: 2}[pair[1].met])
    unmet = f"{quoted(clause.text, 120)}: {worst.evidence}"
    if worst.met is None and (trajectory.submits or answer or (said_done and trajectory.transitions)):
        reason = f"Could not confirm {closed(unmet)} Look at the app before trying again."
        return ending("unconfirmed", reason, job, findings, answer)
    own_reason = stopped or (decision.action.reason if isinstance(decision.action, GiveUp) else "")
    kept_back, app_refused = _kept_back(steps, trajectory), any(map(reactions.refusal, trajectory.submits[-1:]))
    if decision.large_model and worst.met and kept_back and trajectory.submits:
        return ending("unconfirmed", f"{kept_back} Look at the app before trying again.", job, findings)
    if decision.by == "person" or (stopped and (job.objection or not (kept_back or said_done))):
        reason = own_reason
    elif kept_back and not app_refused:
        reason = kept_back
    else:
        reason = closed(f"Not done: {unmet}") if (said_done or app_refused) and not worst.met else own_reason
    searched = [report for (name, _), report in job.searches.items() if report and name in clause.text]
    if job.route_search and job.route_search.looked_at and not (job.routes_left or trajectory.submits):
        searched.append(f"A search of {job.route_search.looked_at} more screens found no place to do it.")
    reason = reason or closed(f"Not done: {unmet}")
    return ending("failed", " ".join([closed(reason), *searched]) if searched else reason, job, findings)


def _is_done_anyway(decision: Decision, job: Job, trajectory: Trajectory) -> bool:
    """With every requirement met, a policy that stops is overruled if it only overshot, or if the app has confirmed.

    A large model that would go on may know of more to do than the verifier can count.
    """
    overshot = any(step.refused and step.action.kind != "give_up" for step in job.executor.steps[-1:])
    confirmed = any(map(reactions.confirmation, trajectory.submits)) and not job.objection
    return decision.by != "person" and not decision.large_model and (overshot or confirmed)


def _kept_back(steps: list[Step], trajectory: Trajectory) -> str:
    """Why the guard last refused an action, unless a submit has gone through since."""
    last_submit = max((transition.step.index for transition in trajectory.submits), default=-1)
    refused = [step for step in steps if step.refused and step.action.kind not in ENDINGS and step.index > last_submit]
    return refused[-1].error or "" if refused else ""


def ending(status: Status, reason: str, job: Job, findings: list[Finding], answer: str | None = None) -> State:
    hide = job.executor.secrets.hide
    requirements = [
        hide(Requirement(text=clause.text, met=finding.met, evidence=finding.sentence)).model_dump()
        for clause, finding in zip(clauses_of(job.executor.goal), findings, strict=True)
    ]
    for requirement in requirements:
        logger.debug("Requirement %(text)r, met: %(met)s. %(evidence)s", requirement)
    logger.info("Verdict: %s. %s", status, hide(reason))
    return {"status": status, "reason": hide(reason), "answer": answer, "requirements": requirements}


def _answer(decision: Decision, job: Job) -> str | None:
    """The latest answer, which may have come before the policy was sent back for something else."""
    actions = [*(step.action for step in job.executor.steps), decision.action]
    return next((action.answer for action in reversed(actions) if isinstance(action, Done) and action.answer), None)
