"""Judge each clause of a command by what the app showed and answered."""

from dataclasses import replace

from anyscreen.agent.meaning.words import quoted, shared, stems
from anyscreen.agent.verify.clauses import grammar
from anyscreen.agent.verify.clauses.asked import question_in
from anyscreen.agent.verify.clauses.clause import Clause
from anyscreen.agent.verify.evidence import reactions
from anyscreen.agent.verify.evidence.aftermath import aftermath
from anyscreen.agent.verify.evidence.trajectory import Trajectory
from anyscreen.agent.verify.evidence.transitions import LASTING, Transition
from anyscreen.agent.verify.findings import Finding
from anyscreen.agent.verify.rules import untaken
from anyscreen.agent.verify.rules.access import by_the_other_form
from anyscreen.agent.verify.rules.accounts import Account
from anyscreen.agent.verify.rules.drawn import by_the_pixels
from anyscreen.agent.verify.rules.gestures import made
from anyscreen.agent.verify.rules.looks import shown
from anyscreen.agent.verify.rules.outcomes import already_so, reached
from anyscreen.agent.verify.rules.prohibitions import kept
from anyscreen.agent.verify.rules.questions import answered
from anyscreen.agent.verify.rules.saving import saved
from anyscreen.agent.verify.rules.skills import by_a_skill
from anyscreen.agent.verify.rules.sorting import by_the_column
from anyscreen.devices.actions import Tap

_MAY_ASK = {"get", "find", "look", "read", "show", "check", "give"}


def verify(trajectory: Trajectory, answer: str | None = None) -> list[Finding]:
    """One finding for each clause."""
    claimed: set[Transition] = set()
    findings = [_judge(clause, trajectory, answer, claimed) for clause in trajectory.clauses]
    findings = [by_the_pixels(*pair, trajectory) for pair in zip(findings, trajectory.clauses, strict=True)]
    findings = [_by_what_followed(at, findings, trajectory) or finding for at, finding in enumerate(findings)]
    actions = [at for at, clause in enumerate(trajectory.clauses) if clause.kind == "action"]
    if actions and all(finding.met for finding in findings) and (last := _left_in_doubt(trajectory)):
        findings[actions[-1]] = last
    return findings


def what_is_left(trajectory: Trajectory) -> str:
    """The first thing that is plainly still to do, as a short command."""
    left = [finding for finding in verify(trajectory) if not finding.met and finding.remedy]
    return min(left, key=lambda finding: finding.met is None).remedy if left else ""


def _judge(clause: Clause, trajectory: Trajectory, answer: str | None, claimed: set[Transition]) -> Finding:
    if clause.kind == "prohibition":
        return kept(clause, trajectory)
    if clause.kind == "question" and not answer and _leads_up_to_a_look(clause, trajectory):
        return replace(answered(clause, trajectory, answer), by_wording=True)
    may_ask = (
        answer and clause is trajectory.clauses[-1] and (clause.verb in _MAY_ASK or question_in(trajectory.clauses))
    )
    if clause.kind == "question" or may_ask:
        return answered(clause, trajectory, answer)
    for rule in (by_the_column, by_a_skill, by_the_other_form):
        if finding := rule(clause, trajectory):
            return finding
    account = Account(clause, trajectory)
    if clause.conditional and not account.transitions:
        texts = " · ".join(e.label for e in trajectory.screen.elements)
        asked = set(Clause(clause.text, "action", "", clause.text, "look").words)
        if 2 * len(shared(asked, texts)) <= len(asked):
            return Finding(True, "the screen shows nothing that it applies to")
    if problem := account.problem():
        return problem
    if offered := untaken.offered(account):
        return Finding(False, f"{quoted(offered.label)} was not pressed", clause.order)
    if (other := untaken.opposite(account)) and all(one.label != other.label for one in trajectory.transitions):
        return Finding(
            False, f"{quoted(other.label)} was not pressed", f"click {quoted(other.label)}", step=Tap(target=other)
        )
    if clause.manner == "look" or clause.verb == "wait":
        return shown(account)
    if clause.manner == "gesture":
        is_there_already = "until" in clause.said and clause.names and not account.transitions
        return Finding(True, "what it looks for is shown") if is_there_already else made(account, claimed)
    finding = _entry(account, claimed) if clause.manner == "entry" else reached(account)
    by_a_switch = any(entry.flips_switch for entry in account.entries)
    if finding.met and not by_a_switch and (choice := untaken.passed_over(account, account.unexplained)):
        return Finding(None, f"{finding.evidence}, but {quoted(choice)} was not chosen", by_wording=True)
    if finding.met and (box := untaken.left_unticked(account)):
        return Finding(None, f"{finding.evidence}, but {quoted(box)} was not ticked")
    return finding


def _by_what_followed(at: int, findings: list[Finding], trajectory: Trajectory) -> Finding | None:
    """`open the sign-up form` is met, whatever its link is called, once the next step's field was found there."""
    clause, following = trajectory.clauses[at], trajectory.clauses[at + 1 : at + 2]
    is_a_way = clause.verb in {"open", "go"} and clause.manner == "look" and not clause.names
    if not (is_a_way and following and findings[at].by_wording and findings[at + 1].met):
        return None
    entries = [one for one in Account(following[0], trajectory).entries if shared(stems(one.label), following[0].body)]
    earlier = trajectory.transitions[: trajectory.transitions.index(entries[0])] if entries else ()
    has_opened_it = earlier and earlier[-1].presses and entries[0].target in earlier[-1].appeared
    return Finding(True, f"{earlier[-1].describe()} opened the form that was filled in") if has_opened_it else None


def _leads_up_to_a_look(question: Clause, trajectory: Trajectory) -> bool:
    """`which ones are late? list them` wants them shown, and no answer."""
    following = trajectory.clauses[trajectory.clauses.index(question) + 1 :][:1]
    return any(c.kind == "action" and c.manner == "look" and not c.names for c in following) and "?" in question.text


def _entry(account: Account, claimed: set[Transition]) -> Finding:
    clause, trajectory = account.clause, account.trajectory
    if entries := account.entries:
        if clause.verb in grammar.WANTS_IT_KEPT or _only_states_values(trajectory):
            return saved(account)
        if not trajectory.after(entries[-1]) and (refused := reactions.refusal(entries[-1])):
            return Finding(False, refused)
        return (
            Finding(True, held) if (held := account.read_back()) else aftermath(entries[-1], trajectory, literal=True)
        )
    named = [one for one in account.transitions if shared(account.words, f"{one.naming} · {one.value}")]
    if clause.verb in {"switch", *grammar.WANTS_IT_KEPT}:
        named = [one for one in named if not reactions.only_expanded(one)]
    if taps := [one for one in named if one.stake.act in {"view", "unknown"} or _is_said(one, clause)]:
        return already_so(account) or aftermath(taps[-1], trajectory, literal=True)
    if found := already_so(account):
        return found
    if clause.place is not None and (entries := [one for one in trajectory.transitions if one.is_entry]):
        return aftermath(entries[-1], trajectory, literal=True)
    if clause.verb in {"select", "choose", "pick"} and not clause.values:  # which also mean `press`
        return made(account, claimed)
    return Finding(
        None if account.transitions else False, "no control was given that value", clause.order, by_wording=True
    )


def _only_states_values(trajectory: Trajectory) -> bool:
    """`wrong town, it is Oslo` wants the record put right, and not only a field filled in."""
    return not any(clause.verb for clause in trajectory.actions if clause.manner == "entry")


def _is_said(transition: Transition, clause: Clause) -> bool:
    return transition.stake.act == clause.act or bool(
        shared(stems(transition.stake.words)[:1], f"{clause.verb} {clause.body}")
    )


def _left_in_doubt(trajectory: Trajectory) -> Finding | None:
    """The run's last submit counts, whether or not a clause speaks of it."""
    lasting = [one for one in trajectory.submits if one.stake.act in LASTING or one.writes]
    if lasting and (refused := reactions.refusal(lasting[-1])):
        return Finding(False, f"after {lasting[-1].describe()}, {refused}")
    return None
