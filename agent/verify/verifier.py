"""Judge each clause of a command by what the app showed and answered."""

from anyscreen.agent.meaning import controls
from anyscreen.agent.meaning.stakes import presses_enter
from anyscreen.agent.meaning.words import holds, quoted, shared, spelled, stems
from anyscreen.agent.verify import grammar, reactions
from anyscreen.agent.verify.accounts import Account
from anyscreen.agent.verify.aftermath import aftermath
from anyscreen.agent.verify.deeds import LASTING, Deed
from anyscreen.agent.verify.findings import Finding
from anyscreen.agent.verify.outcomes import already_so, reached
from anyscreen.agent.verify.prohibitions import kept
from anyscreen.agent.verify.questions import answered
from anyscreen.agent.verify.record import Record
from anyscreen.agent.verify.requirements import Clause
from anyscreen.agent.verify.saving import saved

_MOVEMENTS = {"scroll": "scroll", "swipe": "scroll", "hover": "hover", "drag": "drag", "wait": "wait"}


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
    if clause.kind == "question":
        return answered(clause, record, answer)
    account = Account(clause, record)
    if clause.conditional and not account.deeds:
        shown = " · ".join(e.label for e in record.screen.elements)
        asked = set(Clause(clause.text, "action", "", clause.text, "look").words)
        if 2 * len(shared(asked, shown)) <= len(asked):
            return Finding(True, "the screen shows nothing that it applies to")
    if problem := account.problem():
        return problem
    if offered := account.offered():
        return Finding(False, f"{quoted(offered.label)} was not pressed", clause.order)
    if clause.manner == "gesture":
        return _gesture(account, claimed)
    if clause.manner == "look":
        return _look(account)
    return _entry(account) if clause.manner == "entry" else reached(account)


def _gesture(account: Account, claimed: set[Deed]) -> Finding:
    """Each such clause needs deeds of its own: two `click Next` are two taps."""
    clause, record = account.clause, account.record
    if clause.verb == "wait" or ("until" in clause.said and not account.deeds):
        return Finding(True, "what it waits for is shown") if clause.names or not clause.words else _look(account)
    free = [deed for deed in record.deeds if deed not in claimed]
    fit = {deed: _fit(account, deed) for deed in free}
    best = max(fit.values(), default=(0, 0))
    found = [deed for deed in free if fit[deed] == best and best[0]]
    if (
        not found
        and clause.verb not in _MOVEMENTS
        and not clause.names
        and (not clause.words or clause.place is not None)
    ):
        found = [deed for deed in free if deed.is_tap][-1:]  # it is named by its place alone
    needed = grammar.times_in(clause.said)
    if not found and (clause.verb in _MOVEMENTS or not any(deed.is_tap for deed in free)):
        return Finding(False, "nothing like it was done", clause.order)
    if not found:
        return Finding(None, f"nothing shows that {free[-1].describe()} is what it means", clause.order)
    if len(found) < needed:
        return Finding(
            False, f"{found[0].describe()} was done {len(found)} of {needed} times", clause.order.replace(" twice", "")
        )
    claimed.update(found[:needed])
    return aftermath(found[needed - 1], record, literal=True)


def _fit(account: Account, deed: Deed) -> tuple[int, int]:
    """Whether the clause names a deed's gesture or target, and then how many of its words the deed bears out."""
    clause = account.clause
    words = set(clause.words or stems(clause.body))
    around = shared(words, " · ".join([deed.naming, *deed.row, deed.target.section if deed.target else ""]))
    same_act = deed.stake.act == clause.act and clause.act not in {"unknown", "view"}
    if clause.verb in _MOVEMENTS:
        named = deed.action.kind == _MOVEMENTS[clause.verb] or (clause.verb == "hover" and bool(around))
    elif clause.presses_enter:
        named = presses_enter(deed.action) or deed in account.record.submits
    elif clause.act in LASTING:
        named = same_act or bool(shared(clause.words[:1], deed.naming))
    else:
        spells_it = deed.target and holds(stems(clause.body), stems(deed.target.label))
        named = bool(spells_it or shared(words, deed.naming)) or (same_act and len(words) == 1)
    only_types = deed.action.kind == "type" and not deed.presses  # which taps the field too
    return named, -1 if only_types else 2 * len(around) + same_act


def _entry(account: Account) -> Finding:
    clause, record = account.clause, account.record
    if entries := account.entries:
        if clause.verb in grammar.WANTS_IT_KEPT:
            return saved(account)
        if not record.after(entries[-1]) and (refused := reactions.refusal(entries[-1])):
            return Finding(False, refused)
        return Finding(True, held) if (held := account.read_back()) else aftermath(entries[-1], record, literal=True)
    if taps := [deed for deed in account.deeds if shared(account.words, f"{deed.naming} · {deed.value}")]:
        return already_so(account) or aftermath(taps[-1], record, literal=True)
    if found := already_so(account):
        return found
    if clause.place is not None and (taps := [deed for deed in record.deeds if deed.is_tap or deed.is_entry]):
        return aftermath(taps[-1], record, literal=True)
    return Finding(None if account.deeds else False, "no control was given that value", clause.order)


def _look(account: Account) -> Finding:
    clause, record = account.clause, account.record
    headings = [text for text in controls.headings(record.screen) if shared(clause.words, text)]
    unexplained = account.unexplained - shared(account.unexplained, " · ".join(headings))
    if clause.verb in {"check", "verify", "confirm"}:
        shown = [e.label for e in record.screen.elements if shared(clause.words, f"{e.label} {e.value}")]
        lacking = set(clause.words) - shared(clause.words, " ".join([*shown, "shown displayed visible appears see"]))
        if lacking or not grammar.SWITCHES_OFF.isdisjoint(clause.said):
            return Finding(None, "the screen's words do not settle it")
        return Finding(True, f"the screen shows {quoted(shown[0])}") if shown else Finding(None, "it names nothing")
    if typed := [deed for deed in account.deeds if deed.action.kind == "type" and account.gives_value(deed)]:
        return _searched(typed[-1], record)
    if clause.verb == "search" and clause.words and not any(deed.action.kind == "type" for deed in account.deeds):
        return Finding(False, "nothing was typed into a search field", clause.order)
    deeds = [deed for deed in account.deeds if shared(account.words, deed.naming) or deed.is_entry] or account.deeds
    if not clause.words or (not deeds and clause.place is not None):
        deeds, unexplained = deeds or list(record.deeds), set()
    if clause.words and 2 * len(unexplained) > len(clause.words):
        missing = ", ".join(quoted(word) for word in spelled(clause.body) if shared(unexplained, word))
        return Finding(
            None if record.deeds else False, f"nothing that was opened or is shown says {missing}", clause.order
        )
    if deeds and deeds[-1].is_entry:
        return _searched(deeds[-1], record)
    if deeds and ((finding := aftermath(deeds[-1], record, literal=True)).met is not None or not headings):
        return finding
    if headings or (clause.words and not unexplained):
        return Finding(True, f"the screen is {quoted(headings[0] if headings else record.screen.title)}")
    return Finding(False, "nothing like it was done", clause.order)


def _searched(entry: Deed, record: Record) -> Finding:
    """A query or a filter counts once the screen has answered it, and not when it only stands in its field."""
    for deed in (entry, *record.after(entry)):
        field = entry.target and controls.again(entry.target, deed.after)
        labels = [{e.label for e in screen.elements if e != field} for screen in (deed.before, deed.after)]
        answered_it = labels[0] != labels[1] or deed.before.location != deed.after.location or deed.step.replies
        if answered_it and (deed is entry or deed.presses or deed.picks_option or deed.action.kind == "wait"):
            finding = aftermath(deed, record, literal=True)
            return Finding(
                finding.met, finding.evidence if deed is entry else f"{entry.describe()}; {finding.evidence}"
            )
        if deed is not entry and deed.stake.act != "view":
            break
    return Finding(None, f"{entry.describe()} changed nothing else", "press Enter")


def _left_in_doubt(record: Record) -> Finding | None:
    """The run's last submit counts, whether or not a clause speaks of it."""
    lasting = [deed for deed in record.submits if deed.stake.act in LASTING or deed.writes]
    if lasting and (refused := reactions.refusal(lasting[-1])):
        return Finding(False, f"after {lasting[-1].describe()}, {refused}")
    return None
