"""Controls that a clause spells out, and that the run has seen and not used."""

from itertools import pairwise

from anyscreen.agent.meaning import controls
from anyscreen.agent.meaning.words import content, holds, shared, stem, stems
from anyscreen.agent.verify.rules.accounts import Account
from anyscreen.devices.screen import Element


def offered(account: Account) -> Element | None:
    """A control on the present screen that the clause spells out, and that was not used."""
    whole = stems(f"{account.clause.verb} {account.clause.body}")
    loose = account.unexplained - shared(account.unexplained, " · ".join(controls.headings(account.trajectory.screen)))
    loose -= set(content("search")) if any(one.action.kind == "type" for one in account.transitions) else set()
    for element in account.trajectory.screen.elements:
        own = content(element.label)
        is_new = not loose.isdisjoint(own) or (account.clause.manner == "look" and _is_another_place(account, element))
        if controls.is_usable(element) and own and is_new and holds(whole, stems(element.label)):
            spelled_out = account.clause.manner in {"gesture", "look"} or holds(whole[:1], stems(element.label)[:1])
            if spelled_out and not (controls.is_field(element) or "selected" in element.state):
                return element
    return None


def _is_another_place(account: Account, link: Element) -> bool:
    """Its label has several words, and neither a heading nor anything that was pressed has them together."""
    label, trajectory = stems(link.label), account.trajectory
    if len(label) < 2 or not holds(stems(account.clause.body), label):
        return False
    texts = [*controls.headings(trajectory.screen), *(f"{one.naming} · {one.value}" for one in trajectory.transitions)]
    texts += [text for one in trajectory.transitions if one.has_twins for text in one.row]
    return not any(holds(stems(text), label) for text in texts)


def passed_over(account: Account, words: set[str]) -> str:
    """The label of a choice that the run has seen and not taken, and that is made of these words alone."""
    screens = [account.trajectory.screen, *(one.before for one in account.trajectory.transitions)]
    told = [text for screen in screens for text in controls.headings(screen)]
    told += [
        text for one in account.trajectory.transitions for text in (one.naming, *(m.text for m in one.step.messages))
    ]
    loose = words - shared(words, " · ".join(told))
    choices = (e for screen in screens for e in screen.elements if e.tappable and not _is_a_category(e))
    labels = (text for element in choices for text in (element.label, *element.options))
    return next((text for text in labels if loose and content(text) and set(content(text)) <= loose), "")


def left_unticked(account: Account) -> str:
    """A box of the form that was sent, whose label begins with a word that nothing bears out: `a shared shelf`."""
    told = [text for screen in account.screens for text in controls.headings(screen)]
    loose = account.unexplained - shared(account.unexplained, " · ".join(told))
    forms = {entry.target.form for entry in account.entries if entry.target} - {0}
    boxes = (e for screen in account.screens for e in screen.elements if e.form in forms and controls.is_on(e) is False)
    unticked = (box for box in boxes if account.clause.wants_on(box.label) and not controls.is_radio(box))
    return next((box.label for box in unticked if loose.intersection(content(box.label)[:1])), "")


def opposite(account: Account) -> Element | None:
    """The Unread beside the Read that was pressed for `what I have not read`."""
    said = account.clause.said
    negated = {stem(word) for before, word in pairwise(said) if before in {"not", "t", "never"}}
    for press in (one for one in account.transitions if one.presses):
        wanted = {f"{prefix}{word}" for word in negated.intersection(stems(press.label)) for prefix in ("un", "in")}
        rivals = (e for e in press.before.elements if wanted and controls.is_usable(e))
        if rival := next((e for e in rivals if wanted.intersection(stems(e.label))), None):
            return rival
    return None


def _is_a_category(element: Element) -> bool:
    """A link such as Orders, whose word a command uses for any one of them."""
    return not element.options and element.label.lower().rstrip(" 0123456789()").endswith("s")
