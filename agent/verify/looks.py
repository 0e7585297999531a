"""Judge a clause that asks to be shown something: a page, the results of a search, or that a text is there."""

from anyscreen.agent.meaning import controls
from anyscreen.agent.meaning.words import quoted, shared, spelled, vocabulary
from anyscreen.agent.verify import grammar
from anyscreen.agent.verify.accounts import Account
from anyscreen.agent.verify.aftermath import aftermath
from anyscreen.agent.verify.deeds import Deed
from anyscreen.agent.verify.findings import Finding
from anyscreen.agent.verify.record import Record

_BEING_SEEN = vocabulary("shown displayed visible appears see loads")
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
    unexplained = account.unexplained - shared(account.unexplained, " · ".join(headings)) - _WHEREABOUTS
    named = [deed for deed in account.deeds if shared(account.words, deed.naming) and not deed.is_entry]
    filters = [deed for deed in account.entries if clause.act == "search" or not named]
    deeds = [deed for deed in account.deeds if deed in named or deed in filters] or account.deeds
    if not clause.words or (not deeds and clause.place is not None):
        deeds, unexplained = deeds or list(record.deeds), set()
    if 2 * len(unexplained) > len(clause.words):
        missing = ", ".join(quoted(word) for word in spelled(clause.body) if shared(unexplained, word))
        return Finding(None if record.deeds else False, f"nothing that was opened says {missing}", clause.order)
    if deeds and deeds[-1].is_entry:
        return _searched(deeds[-1], record)
    if deeds and ((finding := aftermath(deeds[-1], record, literal=True)).met is not None or not headings):
        return finding
    if headings or (set(clause.words) - _WHEREABOUTS and not unexplained):
        return Finding(True, f"the screen is {quoted(headings[0] if headings else record.screen.title)}")
    return Finding(False, "nothing like it was done", clause.order)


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
