"""Judge a clause that asks to be shown something: a page, the results of a search, or that a text is there."""

from collections.abc import Collection
from dataclasses import replace
from itertools import pairwise
from urllib.parse import unquote_plus

from anyscreen.agent.meaning import controls
from anyscreen.agent.meaning.nearest import similarity
from anyscreen.agent.meaning.words import (
    Words,
    content,
    has_all,
    holds,
    quoted,
    shared,
    spelled,
    stem,
    stems,
    vocabulary,
)
from anyscreen.agent.verify.clauses import grammar
from anyscreen.agent.verify.clauses.clause import Clause
from anyscreen.agent.verify.evidence.aftermath import aftermath
from anyscreen.agent.verify.evidence.trajectory import Trajectory
from anyscreen.agent.verify.evidence.transitions import Transition
from anyscreen.agent.verify.findings import Finding
from anyscreen.agent.verify.rules.accounts import Account
from anyscreen.agent.verify.rules.untaken import passed_over

_BEING_SEEN = vocabulary("shown displayed visible appears see loads")
_ORDERS = vocabulary("alphabetical alphabetically ascending descending reverse")
_SYNONYM = 0.4
_A_NEW_VIEW = 2  # with more new elements than this, something has opened
_WHEREABOUTS = vocabulary(" ".join([*grammar.PLACES, "end whole"]))


def shown(account: Account) -> Finding:
    clause, trajectory = account.clause, account.trajectory
    if clause.verb in {"check", "verify", "confirm", "wait"}:
        return _is_so(account)
    typed = [one for one in account.transitions if one.action.kind == "type"]
    queries = [one for one in typed if account.gives_value(one)]
    opens_by_name = clause.verb == "open" and bool(clause.names)
    if queries and opens_by_name and queries[-1] is trajectory.transitions[-1] and not _goes_anywhere(queries[-1]):
        return Finding(False, f"{queries[-1].describe()} opened nothing", "press Enter")
    if queries and not (opens_by_name and queries[-1].is_search):
        return _searched(queries[-1], trajectory)
    if clause.verb == "search" and clause.words and not typed:
        return Finding(False, "nothing was typed into a search field", clause.order)
    headings = [text for text in controls.headings(trajectory.screen) if shared(clause.words, text)]
    on_the_way = [text for one in trajectory.transitions for text in controls.headings(one.after)]
    unexplained = account.unexplained - shared(account.unexplained, " · ".join(headings + on_the_way)) - _WHEREABOUTS
    transitions = _ways_there(account)
    if not clause.words or (not transitions and clause.place is not None):
        transitions, unexplained = transitions or list(trajectory.transitions), set()
    if unexplained and (
        clause.verb in {"filter", "search"}
        or 2 * len(unexplained) > len(clause.words)
        or passed_over(account, unexplained)
    ):
        return replace(_unsaid(unexplained, clause, transitions), by_wording=True)
    if clause.narrowing and set(clause.narrowing) <= unexplained and not _is_meant_by(clause.narrowing, transitions):
        return _unsaid(clause.narrowing, clause, transitions)
    if transitions and (short := _stops_short(transitions[-1], account, unexplained)):
        return Finding(None, short)
    if transitions and transitions[-1].is_entry:
        return _searched(transitions[-1], trajectory)
    is_there = bool(headings) and set(clause.words) <= shared(clause.words, " · ".join(headings))
    if transitions and not is_there and clause is trajectory.clauses[-1]:
        away = [
            one
            for one in trajectory.after(transitions[-1])
            if one.presses and one.after.location != one.before.location
        ]
        if away and not (clause.place is not None or not clause.words):
            return Finding(False, f"{away[-1].describe()} led away from it", clause.order)
    if transitions and (
        (finding := aftermath(transitions[-1], trajectory, literal=True)).met is not None or not is_there
    ):
        return finding
    if is_there and clause.verb not in {"sort", "filter"}:
        return Finding(True, f"the screen is {quoted(headings[0])}")
    if clause.verb in {"find", "locate", "look"} and not unexplained and clause is not trajectory.clauses[-1]:
        return Finding(True, "it is on the screen")
    return Finding(False, "nothing opened it", clause.order, by_wording=True)


def _goes_anywhere(query: Transition) -> bool:
    """By its Enter, or by a suggestion that leads to another page."""
    return query.presses or len({screen.location.partition("?")[0] for screen in (query.before, query.after)}) > 1


def _stops_short(last: Transition, account: Account, unexplained: set[str]) -> str:
    """Why the last thing that was opened is not what the clause wants to see, though they have words in common."""
    clause, first, now = account.clause, account.trajectory.transitions[0].before, account.trajectory.screen
    labels, at_first = ({stems(element.label) for element in screen.elements} for screen in (now, first))
    if last.is_entry:
        return ""
    for word, noun in pairwise(spelled(clause.body)):
        is_a_sort_of_it = stem(word) in unexplained and stem(noun) in set(clause.words) - unexplained
        if is_a_sort_of_it and stems(word) in labels | at_first:
            return f"nothing that was done narrows it to {quoted(word)}"
    if unexplained and first.location == now.location and labels == at_first:
        return "the screen is as it was"
    is_named = _has_its_label_said(account, last)
    if unexplained & _ORDERS and not is_named and "sort" not in stems(last.naming):
        return f"nothing shows that {last.describe()} gives that order"
    is_narrowing = not ({"only", "just"}.isdisjoint(spelled(clause.text)) or is_named)
    is_a_value = clause.verb != "open" and bool(last.target and last.target.cell)
    only_opened = last.after.location == last.before.location and any(map(controls.is_field, last.appeared))
    return f"{last.describe()} only opened a form" if only_opened and (is_narrowing or is_a_value) else ""


def _unsaid(words: Collection[str], clause: Clause, ways: list[Transition]) -> Finding:
    missing = ", ".join(quoted(word) for word in spelled(clause.body) if shared(words, word))
    return Finding(None if ways else False, f"nothing that was opened says {missing}", clause.order)


def _is_meant_by(words: Words, ways: list[Transition]) -> bool:
    """Whether one of the controls that were used says it in other words."""
    return similarity(" ".join(words), [one.value or one.label for one in ways]) > _SYNONYM


def _ways_there(account: Account) -> list[Transition]:
    """What was pressed by a word of the clause, or is a View or the like in the row that it names; and its filters."""
    clause = account.clause
    opening = [
        one
        for one in account.transitions
        if not one.is_entry and one.stake.act in {"view", "unknown", "search", "edit", "next"}
    ]
    named = [one for one in account.transitions if not one.is_entry and _has_its_label_said(account, one)]
    named = named or [one for one in opening if shared(account.words, one.naming)]
    opening = [one for one in opening if one.stake.act not in {"search", "next"}]
    moving = [one for one in opening if one.after.location != one.before.location or len(one.appeared) > _A_NEW_VIEW]
    filters = [one for one in account.entries if not one.flips_switch or shared(clause.words, one.naming)]
    filters = [one for one in filters if clause.verb != "open" and (clause.act == "search" or not named)]
    later = [
        one
        for one in moving
        if not named or account.trajectory.transitions.index(one) > account.trajectory.transitions.index(named[0])
    ]
    return [one for one in account.transitions if one in (*named, *filters, *later)]


def _has_its_label_said(account: Account, transition: Transition) -> bool:
    label = content(transition.label)
    return bool(label) and len(shared(label, f"{account.clause.verb} {account.clause.body}")) == len(set(label))


def _is_so(account: Account) -> Finding:
    """One text must have all of the clause's words. That something is not so, words alone cannot show."""
    clause = account.clause
    words = set(clause.words) - _BEING_SEEN
    if clause.verb == "wait" and not words - vocabulary("seconds moment bit") - {w for w in words if w.isdigit()}:
        return Finding(True, "the screen has settled")
    texts = (f"{e.label} {e.value}".strip() for e in account.trajectory.screen.elements if "covered" not in e.state)
    saying = [text for text in texts if has_all(words, text)]
    if saying and grammar.SWITCHES_OFF.isdisjoint(clause.said):
        return Finding(True, f"the screen shows {quoted(saying[0])}")
    return Finding(None, "the screen's words do not settle it")


def _searched(entry: Transition, trajectory: Trajectory) -> Finding:
    """A query or a filter counts once the screen has answered it, and not while it only stands in its field."""
    for transition in (entry, *trajectory.after(entry)):
        was, now = (
            {e.label for e in screen.elements if not controls.is_field(e)}
            for screen in (transition.before, transition.after)
        )
        is_answered = was != now or transition.before.location != transition.after.location
        may_send_it = transition.presses or transition.picks_option
        may_send_it |= transition is entry and not _sends_only_an_earlier_one(entry, trajectory)
        if (is_answered or transition.step.replies) and may_send_it:
            finding = aftermath(transition, trajectory, literal=True)
            return finding if transition is entry else finding.after(entry.describe())
        if transition is not entry and transition.stake.act not in {"view", "search"}:
            break
    return Finding(None, f"{entry.describe()} changed nothing else", "" if entry.presses else "press Enter")


def _sends_only_an_earlier_one(entry: Transition, trajectory: Trajectory) -> bool:
    """Some filters are sent as their field loses the focus, so the screen answers the one before."""
    was, now = (stems(unquote_plus(screen.location.partition("?")[2])) for screen in (entry.before, entry.after))
    typed = [one for one in trajectory.transitions if one.action.kind == "type"]
    came = [one for one in typed if holds(now, stems(one.value)) and not holds(was, stems(one.value))]
    return bool(came) and entry not in came
