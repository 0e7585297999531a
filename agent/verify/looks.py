"""Judge a clause that asks to be shown something: a page, the results of a search, or that a text is there."""

from anyscreen.agent.meaning import controls
from anyscreen.agent.meaning.words import content, quoted, shared, spelled, vocabulary
from anyscreen.agent.verify import grammar
from anyscreen.agent.verify.accounts import Account
from anyscreen.agent.verify.aftermath import aftermath
from anyscreen.agent.verify.deeds import Deed
from anyscreen.agent.verify.findings import Finding
from anyscreen.agent.verify.record import Record

_BEING_SEEN = vocabulary("shown displayed visible appears see loads")
_A_NEW_VIEW = 2  # with more new elements than this, something has opened
_WHEREABOUTS = vocabulary(" ".join([*grammar.PLACES, "end whole"]))


def shown(account: Account) -> Finding:
    clause, record = account.clause, account.record
    if clause.verb in {"check", "verify", "confirm", "wait"}:
        return _is_so(account)
    typed = [deed for deed in account.deeds if deed.action.kind == "type"]
    if queries := [deed for deed in typed if account.gives_value(deed)]:
        return _searched(queries[-1], record)
    if clause.verb == "search" and clause.words and not typed:
        return Finding(False, "nothing was typed into a search field", clause.order)
    headings = [text for text in controls.headings(record.screen) if shared(clause.words, text)]
    on_the_way = [text for deed in record.deeds for text in controls.headings(deed.after)]
    unexplained = account.unexplained - shared(account.unexplained, " · ".join(headings + on_the_way)) - _WHEREABOUTS
    deeds = _ways_there(account)
    if not clause.words or (not deeds and clause.place is not None):
        deeds, unexplained = deeds or list(record.deeds), set()
    if unexplained and (
        clause.verb in {"filter", "search"}
        or 2 * len(unexplained) > len(clause.words)
        or account.passed_over(unexplained)
    ):
        missing = ", ".join(quoted(word) for word in spelled(clause.body) if shared(unexplained, word))
        return Finding(None if deeds else False, f"nothing that was opened says {missing}", clause.order)
    if deeds and deeds[-1].is_entry:
        return _searched(deeds[-1], record)
    is_there = bool(headings) and set(clause.words) <= shared(clause.words, " · ".join(headings))
    if deeds and not is_there and clause is record.clauses[-1]:
        away = [d for d in record.after(deeds[-1]) if d.presses and d.after.location != d.before.location]
        if away and not (clause.place is not None or not clause.words):
            return Finding(False, f"{away[-1].describe()} led away from it", clause.order)
    if deeds and ((finding := aftermath(deeds[-1], record, literal=True)).met is not None or not is_there):
        return finding
    if is_there and clause.verb not in {"sort", "filter"}:
        return Finding(True, f"the screen is {quoted(headings[0])}")
    if clause.verb in {"find", "locate", "look"} and not unexplained and clause is not record.clauses[-1]:
        return Finding(True, "it is on the screen")
    return Finding(False, "nothing opened it", clause.order)


def _ways_there(account: Account) -> list[Deed]:
    """What was pressed by a word of the clause, or is a View or the like in the row that it names; and its filters."""
    clause = account.clause
    opening = [
        d for d in account.deeds if not d.is_entry and d.stake.act in {"view", "unknown", "search", "edit", "next"}
    ]
    named = [deed for deed in account.deeds if not deed.is_entry and _is_spelled_out(account, deed)]
    named = named or [deed for deed in opening if shared(account.words, deed.naming)]
    opening = [deed for deed in opening if deed.stake.act not in {"search", "next"}]
    moving = [d for d in opening if d.after.location != d.before.location or len(d.appeared) > _A_NEW_VIEW]
    filters = [deed for deed in account.entries if not deed.flips_switch or shared(clause.words, deed.naming)]
    filters = [deed for deed in filters if clause.verb != "open" and (clause.act == "search" or not named)]
    later = [
        deed for deed in moving if not named or account.record.deeds.index(deed) > account.record.deeds.index(named[0])
    ]
    return [deed for deed in account.deeds if deed in (*named, *filters, *later)]


def _is_spelled_out(account: Account, deed: Deed) -> bool:
    label = content(deed.target.label) if deed.target else ()
    return bool(label) and len(shared(label, f"{account.clause.verb} {account.clause.body}")) == len(set(label))


def _is_so(account: Account) -> Finding:
    """One text must have all of the clause's words. That something is not so, words alone cannot show."""
    clause = account.clause
    words = set(clause.words) - _BEING_SEEN
    if clause.verb == "wait" and not words - vocabulary("seconds moment bit") - {w for w in words if w.isdigit()}:
        return Finding(True, "the screen has settled")
    texts = (f"{e.label} {e.value}".strip() for e in account.record.screen.elements if "covered" not in e.state)
    saying = [text for text in texts if words and shared(words, text) == words]
    if saying and grammar.SWITCHES_OFF.isdisjoint(clause.said):
        return Finding(True, f"the screen shows {quoted(saying[0])}")
    return Finding(None, "the screen's words do not settle it")


def _searched(entry: Deed, record: Record) -> Finding:
    """A query or a filter counts once the screen has answered it, and not while it only stands in its field."""
    for deed in (entry, *record.after(entry)):
        was, now = (
            {e.label for e in screen.elements if not controls.is_field(e)} for screen in (deed.before, deed.after)
        )
        is_answered = was != now or deed.before.location != deed.after.location
        if (is_answered or deed.step.replies) and (deed is entry or deed.presses or deed.picks_option):
            finding = aftermath(deed, record, literal=True)
            return finding if deed is entry else finding.after(entry.describe())
        if deed is not entry and deed.stake.act not in {"view", "search"}:
            break
    return Finding(None, f"{entry.describe()} changed nothing else", "" if entry.presses else "press Enter")
