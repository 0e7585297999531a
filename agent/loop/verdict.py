"""From the verifier's findings to what the loop does next: go back to the policy, or end with a status."""

from itertools import takewhile

from anyscreen.agent.loop.state import Job, State
from anyscreen.agent.meaning.words import quoted
from anyscreen.agent.verify import reactions
from anyscreen.agent.verify.findings import Finding
from anyscreen.agent.verify.judge import second_opinions
from anyscreen.agent.verify.requirements import clauses_of
from anyscreen.agent.verify.verifier import verify
from anyscreen.devices.actions import Done, GiveUp
from anyscreen.episodes.schema import Decision, Requirement, Status

_HAVE_THE_LAST_WORD = {"person", "script"}


def findings_for(decision: Decision, job: Job) -> list[Finding]:
    record = job.record()
    findings = verify(record, _answer(decision, job))
    if isinstance(decision.action, Done):
        return second_opinions(job.policy, record, findings, _answer(decision, job))
    return findings


def to_send_back(decision: Decision, job: Job, findings: list[Finding], unmet: str) -> tuple[str, Finding] | None:
    """The first clause that is not met, unless asking the policy again could only repeat what it has done."""
    open_ones = [pair for pair in zip(clauses_of(job.executor.goal), findings, strict=True) if not pair[1].met]
    if not open_ones or decision.by in _HAVE_THE_LAST_WORD:
        return None
    clause, finding = open_ones[0]
    only_restates = finding.remedy in {clause.order, clause.text}
    if finding.met is None and (only_restates or not finding.remedy):
        return None  # it may have worked, and starting over would do it twice
    is_news = finding.remedy not in {"", unmet} and not (only_restates and len(findings) == 1)
    return (clause.text, finding) if isinstance(decision.action, Done) or is_news else None


def final(decision: Decision, job: Job, findings: list[Finding], stopped: str) -> State:
    record, steps = job.record(), job.executor.steps
    said_done = isinstance(decision.action, Done) or any(step.action.kind == "done" for step in steps)
    # A policy that gives up after the work is done is overruled only by the app's own confirmation.
    confirmed = any(map(reactions.confirmation, record.submits)) and decision.by != "person" and not job.objection
    overshot = any(step.refused and step.action.kind != "give_up" for step in steps[-1:]) and decision.by != "person"
    if all(finding.met for finding in findings) and (said_done or confirmed or overshot):
        return ending("done", "Every requirement is met.", job, findings, _answer(decision, job))
    pairs = list(zip(record.clauses, findings, strict=True))
    clause, finding = min(pairs, key=lambda pair: {False: 0, None: 1, True: 2}[pair[1].met])
    in_doubt = finding.met is None and bool(record.submits or (said_done and record.deeds) or _answer(decision, job))
    since_a_submit = takewhile(lambda s: all(s.index != deed.step.index for deed in record.submits), reversed(steps))
    kept_back = [
        step.error
        for step in since_a_submit
        if step.error and step.refused and step.action.kind not in {"done", "give_up"}
    ]
    own_reason = stopped or (decision.action.reason if isinstance(decision.action, GiveUp) else "")
    unmet = f"{quoted(clause.text, 120)}: {finding.evidence}."
    if in_doubt:
        reason = f"Could not confirm {unmet} Look at the app before trying again."
        return ending("unconfirmed", reason, job, findings, _answer(decision, job))
    if decision.by == "person" or (stopped and not (kept_back or said_done)) or stopped.startswith("Going on"):
        return ending("failed", own_reason, job, findings)
    app_refused = any(map(reactions.refusal, record.submits[-1:]))
    explained = (said_done or app_refused) and not finding.met
    reason = kept_back[-1] if kept_back and not app_refused else f"Not done: {unmet}" if explained else own_reason
    return ending("failed", reason or own_reason, job, findings)


def ending(status: Status, reason: str, job: Job, findings: list[Finding], answer: str | None = None) -> State:
    hide = job.executor.secrets.hide
    requirements = [
        hide(Requirement(text=clause.text, met=finding.met, evidence=finding.sentence)).model_dump()
        for clause, finding in zip(clauses_of(job.executor.goal), findings, strict=True)
    ]
    return {"status": status, "reason": hide(reason), "answer": answer, "requirements": requirements}


def _answer(decision: Decision, job: Job) -> str | None:
    """The latest answer, which may have come before the policy was sent back for something else."""
    actions = [*(step.action for step in job.executor.steps), decision.action]
    return next((action.answer for action in reversed(actions) if isinstance(action, Done) and action.answer), None)
