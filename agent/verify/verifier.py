"""Judge each clause of a command by what the app showed and answered."""

from anyscreen.agent.meaning.words import quoted, shared, stems
from anyscreen.agent.verify import grammar, reactions
from anyscreen.agent.verify.accounts import Account
from anyscreen.agent.verify.aftermath import aftermath
from anyscreen.agent.verify.clause import Clause
from anyscreen.agent.verify.deeds import LASTING, Deed
from anyscreen.agent.verify.findings import Finding
from anyscreen.agent.verify.gestures import made
from anyscreen.agent.verify.looks import shown
from anyscreen.agent.verify.outcomes import already_so, reached
from anyscreen.agent.verify.prohibitions import kept
from anyscreen.agent.verify.questions import answered
from anyscreen.agent.verify.record import Record
from anyscreen.agent.verify.saving import saved

_MAY_ASK = {"get", "find", "look", "read", "show", "check", "give"}


def verify(record: Record, answer: str | None = None) -> list[Finding]:
    """One finding for each clause."""
    claimed: set[Deed] = set()
    findings = [_judge(clause, record, answer, claimed) for clause in record.clauses]
    actions = [at for at, clause in enumerate(record.clauses) if clause.kind == "action"]
    if actions and all(finding.met for finding in findings) and (last := _left_in_doubt(record)):
        findings[actions[-1]] = last
    return findings


def what_is_left(record: Record) -> str:
    """The first thing that is plainly still to do, as a short command."""
    return next((finding.remedy for finding in verify(record) if not finding.met and finding.remedy), "")


def _judge(clause: Clause, record: Record, answer: str | None, claimed: set[Deed]) -> Finding:
    if clause.kind == "prohibition":
        return kept(clause, record)
    if clause.kind == "question" or (answer and clause.verb in _MAY_ASK and clause is record.clauses[-1]):
        return answered(clause, record, answer)
    account = Account(clause, record)
    if clause.conditional and not account.deeds:
        texts = " · ".join(e.label for e in record.screen.elements)
        asked = set(Clause(clause.text, "action", "", clause.text, "look").words)
        if 2 * len(shared(asked, texts)) <= len(asked):
            return Finding(True, "the screen shows nothing that it applies to")
    if problem := account.problem():
        return problem
    if offered := account.offered():
        return Finding(False, f"{quoted(offered.label)} was not pressed", clause.order)
    if clause.manner == "look" or clause.verb == "wait":
        return shown(account)
    if clause.manner == "gesture":
        is_there_already = "until" in clause.said and clause.names and not account.deeds
        return Finding(True, "what it looks for is shown") if is_there_already else made(account, claimed)
    finding = _entry(account, claimed) if clause.manner == "entry" else reached(account)
    by_a_switch = any(entry.flips_switch for entry in account.entries)
    if finding.met and not by_a_switch and (choice := account.passed_over(account.unexplained)):
        return Finding(None, f"{finding.evidence}, but {quoted(choice)} was not chosen")
    return finding


def _entry(account: Account, claimed: set[Deed]) -> Finding:
    clause, record = account.clause, account.record
    if entries := account.entries:
        if clause.verb in grammar.WANTS_IT_KEPT:
            return saved(account)
        if not record.after(entries[-1]) and (refused := reactions.refusal(entries[-1])):
            return Finding(False, refused)
        return Finding(True, held) if (held := account.read_back()) else aftermath(entries[-1], record, literal=True)
    named = [deed for deed in account.deeds if shared(account.words, f"{deed.naming} · {deed.value}")]
    if taps := [deed for deed in named if deed.stake.act in {"view", "unknown"} or _is_said(deed, clause)]:
        return already_so(account) or aftermath(taps[-1], record, literal=True)
    if found := already_so(account):
        return found
    if clause.place is not None and (entries := [deed for deed in record.deeds if deed.is_entry]):
        return aftermath(entries[-1], record, literal=True)
    if clause.verb in {"select", "choose", "pick"} and not clause.values:  # which also mean `press`
        return made(account, claimed)
    return Finding(None if account.deeds else False, "no control was given that value", clause.order)


def _is_said(deed: Deed, clause: Clause) -> bool:
    return deed.stake.act == clause.act or bool(shared(stems(deed.stake.words)[:1], f"{clause.verb} {clause.body}"))


def _left_in_doubt(record: Record) -> Finding | None:
    """The run's last submit counts, whether or not a clause speaks of it."""
    lasting = [deed for deed in record.submits if deed.stake.act in LASTING or deed.writes]
    if lasting and (refused := reactions.refusal(lasting[-1])):
        return Finding(False, f"after {lasting[-1].describe()}, {refused}")
    return None
