"""Judge a clause that names a result, and leaves the way to it open."""

from anyscreen.agent.meaning import controls
from anyscreen.agent.meaning.acts import RISKS, Act
from anyscreen.agent.meaning.nearest import similarity
from anyscreen.agent.meaning.words import content, holds, quoted, shared, stems
from anyscreen.agent.verify import reactions, settings
from anyscreen.agent.verify.accounts import Account
from anyscreen.agent.verify.aftermath import aftermath
from anyscreen.agent.verify.deeds import ON_ONE_RECORD, Deed
from anyscreen.agent.verify.findings import Finding
from anyscreen.agent.verify.saving import falls_short, save_button, saved
from anyscreen.devices.screen import Role

_ONLY_BY_ITS_OWN_CONTROL: frozenset[Act] = ON_ONE_RECORD | {"sign_out", "export", "undo"}
_BY_ANY_SUBMIT: frozenset[Act] = frozenset({"save", "agree", "send", "spend", "sign_in", "create"})
_SAID_OF_MANY_THINGS: frozenset[Act] = frozenset({"dismiss", "start", "stop"})
_SYNONYM = 0.55
_MAY_ONLY_OPEN: frozenset[Act] = frozenset({"view", "dismiss", "start", "stop", "next"})


def reached(account: Account) -> Finding:
    clause, record = account.clause, account.record
    own = [deed for deed in account.deeds if _does_it(account, deed)]
    own = [deed for deed in own if shared(clause.words, " · ".join(deed.row))] or own
    by_a_switch = any(deed.target in settings.named_switches(clause, deed.before) for deed in account.entries)
    if clause.act in _ONLY_BY_ITS_OWN_CONTROL and not by_a_switch:
        if not own:
            return already_so(account) or Finding(False, "nothing was pressed that does it", clause.order)
        if not own[0].is_entry:
            return _for_every_row(account, own[-1] if clause.act == "export" else own[0])
    if account.entries:
        return saved(account)
    if not clause.names and clause.act in _BY_ANY_SUBMIT:
        submits = [deed for deed in record.submits if deed in own or record.hands_in(deed)]
        if submits and (own or not clause.words or clause.act != "create"):
            short = _left_unpressed(account, submits[-1]) or falls_short(account, submits[-1])
            return short or _unless_only_opened(account, submits[-1])
    if presses := [deed for deed in own if deed.presses]:
        return _unless_only_opened(account, presses[0])
    return already_so(account) or _by_other_words(account)


def already_so(account: Account) -> Finding | None:
    """The switch or the field that the clause names stood as it asks, so nothing had to be done."""
    clause, screen = account.clause, account.screens[-1]
    if clause.act != "delete" and (switches := settings.named_switches(clause, screen)):
        return Finding(True, f"{quoted(switches[0].label)} is {'on' if controls.is_on(switches[0]) else 'off'}")
    if clause.act in {"create", "send", "spend", *ON_ONE_RECORD}:
        return None
    values = clause.values or (clause.names if clause.manner == "entry" else [])
    fields = [e for e in settings.holding(clause, screen) if any(holds(stems(e.value), stems(v)) for v in values)]
    fields = [e for e in fields if clause.manner == "entry" or shared(account.words, e.label)]
    return Finding(True, f"{quoted(fields[0].name)} holds {quoted(fields[0].value)}") if fields else None


def _does_it(account: Account, deed: Deed) -> bool:
    """Whether the deed's own control does what the clause's verb says. A bare icon in the named row may."""
    clause = account.clause
    if deed.stake.act == clause.act and clause.act in _SAID_OF_MANY_THINGS:
        about = " · ".join([deed.naming, *deed.row, deed.target.section if deed.target else ""])
        in_a_popup = deed.target and "floating" in deed.target.state
        return bool(shared(clause.words, about)) or not clause.words or not (clause.names and in_a_popup)
    if deed.stake.act == clause.act and clause.act not in {"unknown", "view"}:
        return True
    if clause.act == "agree" and deed.stake.warning:
        return True
    if shared(content(clause.verb), deed.value if deed.is_entry else deed.naming):
        return True
    if deed.presses and deed.target and not deed.is_link and _means_the_same(account, deed, deed.target.label):
        return True
    is_bare_icon = deed.target and controls.is_wordless(deed.target) and deed.stake.act in {"unknown", "dismiss"}
    return bool(is_bare_icon and deed.presses and clause.act == "delete" and reactions.gone(deed))


def _means_the_same(account: Account, deed: Deed, label: str) -> bool:
    """A button with another word for the verb, or one whose label is all that the clause names."""
    clause = account.clause
    if clause.act in {"unknown", "start"} and content(label) and set(clause.words) <= set(stems(label)):
        return deed.stake.act != "unknown" or clause.said[-1] == "button"
    is_open = "unknown" in {clause.act, deed.stake.act} and deed.stake.act not in {"view", *RISKS}
    return is_open and bool(content(clause.verb) and content(label)) and similarity(clause.verb, [label]) > _SYNONYM


def _left_unpressed(account: Account, submit: Deed) -> Finding | None:
    """Another button was pressed, and the form is still there with the one that has the clause's own verb."""
    verb, record = stems(account.clause.verb), account.record
    entries = [deed.target for deed in record.deeds if deed.is_entry and deed.target]
    if shared(verb, f"{submit.naming} {reactions.good_news(submit)}") or not any(
        controls.again(field, record.screen) for field in entries
    ):
        return None
    buttons = [e for e in record.screen.elements if controls.is_button(e) and controls.is_usable(e)]
    own = next((button for button in buttons if stems(button.label)[:1] == verb), None)
    return Finding(False, f"{quoted(own.label)} was not pressed", f"click {quoted(own.label)}") if own else None


def _for_every_row(account: Account, deed: Deed) -> Finding:
    record, control = account.record, deed.stake.control
    finding = aftermath(deed, record) if deed.stake.act != "export" else _unless_only_opened(account, deed)
    has_exceptions = any(clause.kind == "prohibition" for clause in record.clauses)
    if finding.met and control and account.clause.wants_every and not has_exceptions:
        left = [twin for twin in controls.twins(control, record.screen) if twin.context]
        if left and controls.has_twins(control, deed.before):
            return Finding(False, f"{len(left)} more rows still offer {quoted(control.name)}", account.clause.order)
    return finding


def _unless_only_opened(account: Account, deed: Deed) -> Finding:
    """A control that opens a form has not yet done what its label says."""
    clause, record = account.clause, account.record
    fields = [e for e in deed.appeared if controls.is_field(e) and not controls.is_search(e)]
    moved = deed.after.location != deed.before.location
    fields = [] if any(e.native_role == "download" for e in deed.appeared) else fields
    only_opens = (fields or moved) and not (reactions.confirmation(deed) or record.hands_in(deed))
    if not only_opens or (deed in record.submits and not fields):
        return aftermath(deed, record)
    if submits := [later for later in record.after(deed) if later in record.submits]:
        return aftermath(submits[-1], record)
    is_all_it_asks = clause.verb in {"edit", "reply", "compose"} and not clause.values
    if clause.act in _MAY_ONLY_OPEN or is_all_it_asks or record.stepwise:
        return aftermath(deed, record)
    return Finding(False if fields else None, f"{deed.describe()} only opened {quoted(deed.after.title or 'a form')}")


def _by_other_words(account: Account) -> Finding:
    """No control has the clause's verb. It may still name what was chosen, or lead in to the next clause."""
    clause, record = account.clause, account.record
    taps = [deed for deed in account.deeds if deed.is_tap and reactions.shows_an_effect(deed) and not deed.is_link]
    if clause.verb == "switch" and clause.said[1:2] == ("to",) and account.deeds and not account.unexplained:
        taps = taps or account.deeds[-1:]
        if taps[-1].is_link or (taps[-1].target and taps[-1].target.role is Role.TAB_BAR):
            return aftermath(taps[-1], record)
    if taken := [deed for deed in taps if reactions.confirmation(deed) and shared(clause.words, deed.naming)]:
        return aftermath(taken[-1], record)
    goes_on = any(other.follows and not other.is_list_item for other in record.clauses) and not clause.names
    chosen = taps[-1:] or [deed for deed in record.deeds if deed.is_entry and goes_on][-1:]
    if submits := [later for deed in chosen for later in record.after(deed) if later in record.submits]:
        return aftermath(submits[0], record)
    if taps and not account.unexplained and not save_button(taps[-1], record.screen) and not clause.values:
        return aftermath(taps[-1], record)
    if record.deeds:
        return Finding(None, "nothing that the app showed or answered bears it out", clause.order)
    return Finding(False, "nothing was done about it", clause.order)
