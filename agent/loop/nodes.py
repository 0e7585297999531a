"""The loop's nodes. Each takes the state and the job, and returns the next node's name and the changes to the state."""

import logging
import time

from anyscreen.agent.loop import eyes, own_answers, second_thoughts, verdict, wayfinding
from anyscreen.agent.loop.approving import clearance, is_unsure, question_about, too_unsure
from anyscreen.agent.loop.keeping_order import in_order
from anyscreen.agent.loop.named_row import look_for, row_to_find, search_for
from anyscreen.agent.loop.state import Job, State
from anyscreen.agent.meaning.words import quoted
from anyscreen.agent.safety.approval import not_approved
from anyscreen.agent.safety.guard.objection import objection
from anyscreen.agent.verify.findings import Finding, closed
from anyscreen.devices.actions import ENDINGS, GiveUp, Scroll, Wait, describe
from anyscreen.episodes.schema import Decision
from anyscreen.policy.base import LOOP, SEARCH
from anyscreen.policy.fallback import UNSURE_BELOW

logger = logging.getLogger(__name__)

Next = tuple[str, State]

MAX_REPEATS = 2  # of one action from one screen
MAX_FRUITLESS = 5  # actions in a row that fail or change nothing
MAX_WAITS = 2  # for a busy screen, before a policy may give up or guess
MAX_SETBACKS = 6
SURE_WHILE_LOADING = 0.9  # with less confidence than this, what is still to come may be the better target


def observe(state: State, job: Job) -> Next:
    eyes.look(job)
    return "plan" if wayfinding.has_a_map(job) else "decide", {}


def plan(state: State, job: Job) -> Next:
    wayfinding.follow_the_map(job)
    return "decide", {}


def decide(state: State, job: Job) -> Next:
    executor, began = job.executor, time.perf_counter()
    question, waits = own_answers.open_question(job), state["waits"]
    if question and own_answers.needs_more_rows(question, job):
        return "read", {}
    decision = (own_answers.own_decision(question, job) if question else None) or eyes.decided(job, state["unmet"])
    executor.timings = executor.timings.model_copy(update={"decide": round(time.perf_counter() - began, 4)})
    doubtful = decision.action.kind != "done" and is_unsure(decision, SURE_WHILE_LOADING)
    gives_up = decision.action.kind == "give_up" and not (executor.steps and executor.steps[-1].refused)
    if (doubtful or gives_up) and executor.screen.busy and waits < MAX_WAITS and not verdict.stands(decision):
        reason, waits = "The screen is still loading.", waits + 1
        decision = Decision(action=Wait(), by=LOOP, reason=reason, model_calls=decision.model_calls)
    if not question:
        other = second_thoughts.ended_in_time(decision, job) or wayfinding.led(decision, job)
        decision = other or in_order(decision, job, state["unmet"]) or decision
    decision = executor.adopt(decision)
    logger.debug("%s decided to %s (confidence %s)", decision.by, describe(decision.action), decision.confidence)
    stopped = "" if decision.action.kind in ENDINGS else _reason_to_stop(decision, job)
    changes: State = {
        "command": executor.goal,
        "decision": decision.model_dump(mode="json"),
        "step": len(executor.writer.steps),
        "stopped": stopped,
        "unmet": executor.secrets.hide(state["unmet"]),
        "waits": waits,
    }
    if decision.by != LOOP and not stopped and (name := row_to_find(decision, job)):
        return "search", {**changes, "sought": name}
    if not stopped and wayfinding.is_lost(decision, job):
        return "route", changes
    return "verify" if stopped or decision.action.kind in ENDINGS else "guard", changes


def search(state: State, job: Job) -> Next:
    """Look for the row in place of what the policy chose, and ask it again."""
    search_for(state["sought"], job, _decision(state).model_calls)
    return "decide", {}


def read(state: State, job: Job) -> Next:
    """Read the rest of the list that a question is about."""
    own_answers.read_rows(job)
    return "decide", {}


def route(state: State, job: Job) -> Next:
    """Look for the screen that the command is about in place of what the policy chose, and ask it again."""
    decision = _decision(state)
    if wayfinding.search_for_the_way(decision, job):
        return "decide", {"unmet": "", "setbacks": []}
    return "verify", {"stopped": decision.action.reason if isinstance(decision.action, GiveUp) else "It lost its way."}


def guard(state: State, job: Job) -> Next:
    executor, decision = job.executor, _decision(state)
    finding: Finding | None = None
    if executor.has_landed(decision.action):
        finding = Finding(False, "a part of it reached the app before it failed")
    elif decision.by != "person":
        finding = objection(decision.action, job.trajectory(), is_guess=is_unsure(decision, UNSURE_BELOW))
        finding = finding or second_thoughts.too_doubtful(decision, job)
    if finding:
        refusal = closed(f"Did not {describe(decision.action)}: {finding.evidence}")
        logger.info("Guard: %s", executor.secrets.hide(refusal))
        return _set_back(state, job, refusal, finding.remedy) or ("verify", {"stopped": refusal})
    if not (risk := question_about(decision, executor)):
        return "act", {}
    if doubt := too_unsure(decision, risk):
        return "verify", {"stopped": doubt}
    return "approve", {"question": risk, "asked_at": time.time()}


def approve(state: State, job: Job) -> Next:
    """LangGraph starts this node again when the answer comes, so nothing happens before the `interrupt`."""
    return answered(state, job, ask(state))


def ask(state: State) -> bool:
    from langgraph.types import interrupt

    return interrupt({"question": state["question"]}) is True


def answered(state: State, job: Job, approved: bool) -> Next:
    decision = _decision(state)
    answer = clearance(decision, job.executor, approved, waited=time.time() - state["asked_at"])
    if answer == "refused":
        reason = not_approved(state["question"], asked=job.can_ask)
        return "finish", verdict.ending("needs_approval", reason, job, verdict.findings_for(decision, job))
    return "decide" if answer == "outdated" else "act", {}


def act(state: State, job: Job) -> Next:
    decision = _decision(state)
    if isinstance(decision.action, Scroll) and (text := decision.action.until):
        job.executor.seek(decision, lambda: look_for(text, job))
    else:
        job.executor.send(decision, as_step=state["step"])
    return "observe", {}


def verify(state: State, job: Job) -> Next:
    decision = _decision(state)
    job.executor.await_late_answer()
    findings = verdict.findings_for(decision, job)
    if worth_retrying := not state["stopped"] and verdict.to_send_back(decision, job, findings, state["unmet"]):
        clause, finding = worth_retrying
        refusal = closed(f"Not done: {quoted(clause, 120)}: {finding.evidence}")
        if sent_back := _set_back(state, job, refusal, finding.remedy):
            return sent_back
    if decision.planned and not state["stopped"] and not all(finding.met for finding in findings):
        job.dropped_plan = len(job.executor.writer.steps)  # its `done` came before it had seen the result
        return "decide", {}
    ending = verdict.final(decision, job, findings, state["stopped"])
    is_false = decision.action.kind == "done" and ending["status"] == "failed"
    job.executor.withhold(decision, ending["reason"] if is_false else None)
    if ending["status"] == "done":
        wayfinding.add_to_map(job)
    return "finish", ending


def _decision(state: State) -> Decision:
    return Decision.model_validate(state["decision"])


def _set_back(state: State, job: Job, refusal: str, remedy: str) -> Next | None:
    """Hand a refusal back to the policy, unless it has had this one already."""
    setback = f"{refusal} {remedy}"
    if setback in state["setbacks"] or len(state["setbacks"]) >= MAX_SETBACKS:
        return None
    job.executor.withhold(_decision(state), refusal)
    return "decide", {"unmet": remedy, "setbacks": [*state["setbacks"], setback]}


def _is_a_move(decision: Decision) -> bool:
    """A search has limits of its own."""
    return decision.by == SEARCH or (decision.by == LOOP and decision.action.kind != "wait")


def _reason_to_stop(decision: Decision, job: Job) -> str:
    executor, action = job.executor, decision.action
    steps = [step for step in executor.steps if step.effect != "none" and not _is_a_move(step.decision)]
    last_error = f" The last error: {steps[-1].error}" if steps and steps[-1].error else ""
    if job.objection and (barred := job.objection(action, executor.screen)):
        return barred
    if len(steps) >= job.max_steps:
        return f"Out of steps after {job.max_steps}. Raise --max-steps, or split the command."
    times = executor.progress.times_in_a_circle if decision.large_model else executor.progress.times_tried
    if times(executor.screen, action) >= (MAX_FRUITLESS if action.kind == "wait" else MAX_REPEATS):
        return f"Stuck: {describe(action)} keeps leading back to the same screen.{last_error}"
    if sum(step.effect in {"failed", "unchanged"} for step in steps[-MAX_FRUITLESS:]) == MAX_FRUITLESS:
        return f"Stuck: the last {MAX_FRUITLESS} actions changed nothing.{last_error}"
    return ""
