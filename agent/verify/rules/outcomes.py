"""Judge a clause that names a result, and leaves the way to it open."""

from anyscreen.agent.meaning import controls
from anyscreen.agent.meaning.acts import RISKS, Act
from anyscreen.agent.meaning.nearest import similarity
from anyscreen.agent.meaning.words import content, holds, quoted, shared, stems
from anyscreen.agent.verify.clauses import grammar
from anyscreen.agent.verify.evidence import reactions, settings
from anyscreen.agent.verify.evidence.aftermath import aftermath
from anyscreen.agent.verify.evidence.transitions import ON_ONE_RECORD, Transition
from anyscreen.agent.verify.findings import Finding
from anyscreen.agent.verify.rules.accounts import Account
from anyscreen.agent.verify.rules.saving import falls_short, save_button, saved
from anyscreen.devices.screen import Role

_ONLY_BY_ITS_OWN_CONTROL: frozenset[Act] = ON_ONE_RECORD | {"sign_out", "export", "undo"}
_BY_ANY_SUBMIT: frozenset[Act] = frozenset({"save", "agree", "send", "spend", "sign_in", "create"})
_SAID_OF_MANY_THINGS: frozenset[Act] = frozenset({"dismiss", "start", "stop"})
_SYNONYM = 0.55
_MAY_ONLY_OPEN: frozenset[Act] = frozenset({"view", "dismiss", "start", "stop", "next"})


def reached(account: Account) -> Finding:
    clause, trajectory = account.clause, account.trajectory
    own = [one for one in account.transitions if _does_it(account, one)]
    own = [one for one in own if shared(clause.words, " · ".join(one.row))] or own
    by_a_switch = any(one.target in settings.named_switches(clause, one.before) for one in account.entries)
    if clause.act in _ONLY_BY_ITS_OWN_CONTROL and not by_a_switch:
        if not own:
            return already_so(account) or Finding(
                False, "nothing was pressed that does it", clause.order, by_wording=True
            )
        if not own[0].is_entry:
            return _for_every_row(account, own[-1] if clause.act == "export" else own[0])
    if account.entries:
        return saved(account)
    if not clause.names and clause.act in _BY_ANY_SUBMIT:
        submits = [one for one in trajectory.submits if one in own or trajectory.hands_in(one)]
        if submits and (own or not clause.words or clause.act != "create"):
            short = _left_unpressed(account, submits[-1]) or falls_short(account, submits[-1])
            return short or _unless_only_opened(account, submits[-1])
    if presses := [one for one in own if one.presses]:
        return _unless_only_opened(account, presses[0])
    return already_so(account) or _by_other_words(account)


def already_so(account: Account) -> Finding | None:
    """The switch or the field that the clause names stood as it asks, so nothing had to be done."""
    clause, screen = account.clause, account.screens[-1]
    switches = settings.named_switches(clause, screen) if clause.act not in {"delete", "send", "spend"} else []
    if switches and (not clause.verb or grammar.is_verb(clause.verb) or shared(stems(clause.verb), switches[0].label)):
        return Finding(True, f"{quoted(switches[0].label)} is {'on' if controls.is_on(switches[0]) else 'off'}")
    if clause.act in {"create", "send", "spend", *ON_ONE_RECORD}:
        return None
    values = clause.values or (clause.names if clause.manner == "entry" else [])
    fields = [e for e in settings.holding(clause, screen) if any(holds(stems(e.value), stems(v)) for v in values)]
    fields = [e for e in fields if clause.manner == "entry" or shared(account.words, e.label)]
    return Finding(True, f"{quoted(fields[0].name)} holds {quoted(fields[0].value)}") if fields else None


def _does_it(account: Account, transition: Transition) -> bool:
    """Whether the control that was used does what the clause's verb says. A bare icon in the named row may."""
    clause = account.clause
    if transition.stake.act == clause.act and clause.act in _SAID_OF_MANY_THINGS:
        about = " · ".join([transition.naming, *transition.row, transition.target.section if transition.target else ""])
        in_a_popup = transition.target and "floating" in transition.target.state
        return bool(shared(clause.words, about)) or not clause.words or not (clause.names and in_a_popup)
    if transition.stake.act == clause.act and clause.act not in {"unknown", "view"}:
        return True
    if transition.moves_item and transition.presses and shared(content(transition.stake.words), clause.body):
        return True
    if clause.act == "agree" and transition.stake.warning:
        return True
    if clause.verb == "download" and any(e.native_role == "download" for e in transition.appeared):
        return True
    if shared(content(clause.verb), transition.value if transition.is_entry else transition.naming):
        return True
    if (
        transition.presses
        and transition.target
        and not transition.is_link
        and _means_the_same(account, transition, transition.label)
    ):
        return True
    is_bare_icon = (
        transition.target and controls.is_wordless(transition.target) and transition.stake.act in {"unknown", "dismiss"}
    )
    return bool(is_bare_icon and transition.presses and clause.act == "delete" and reactions.gone(transition))


def _means_the_same(account: Account, transition: Transition, label: str) -> bool:
    """A button with another word for the verb, or one whose label is all that the clause names."""
    clause = account.clause
    if clause.act in {"unknown", "start"} and content(label) and set(clause.words) <= set(stems(label)):
        return transition.stake.act != "unknown" or clause.said[-1] == "button"
    is_open = "unknown" in {clause.act, transition.stake.act} and transition.stake.act not in {"view", *RISKS}
    return is_open and bool(content(clause.verb) and content(label)) and similarity(clause.verb, [label]) > _SYNONYM


def _left_unpressed(account: Account, submit: Transition) -> Finding | None:
    """Another button was pressed, and the form is still there with the one that has the clause's own verb."""
    verb, trajectory = stems(account.clause.verb), account.trajectory
    entries = [one.target for one in trajectory.transitions if one.is_entry and one.target]
    if shared(verb, f"{submit.naming} {reactions.good_news(submit)}") or not any(
        controls.again(field, trajectory.screen) for field in entries
    ):
        return None
    buttons = [e for e in trajectory.screen.elements if controls.is_button(e) and controls.is_usable(e)]
    own = next((button for button in buttons if stems(button.label)[:1] == verb), None)
    return Finding(False, f"{quoted(own.label)} was not pressed", f"click {quoted(own.label)}") if own else None


def _for_every_row(account: Account, transition: Transition) -> Finding:
    trajectory, control = account.trajectory, transition.stake.control
    finding = (
        aftermath(transition, trajectory)
        if transition.stake.act != "export"
        else _unless_only_opened(account, transition)
    )
    has_exceptions = any(clause.kind == "prohibition" for clause in trajectory.clauses)
    if finding.met and control and account.clause.wants_every and not has_exceptions:
        left = [twin for twin in controls.twins(control, trajectory.screen) if twin.context]
        if transition.takes_effect_at_once and not controls.has_twins(control, transition.before):
            labels = {peer.label for peer in controls.peers(control, transition.before)}
            done = {one.target.label for one in account.transitions if one.target}
            if left := [e for e in trajectory.screen.elements if e.label in labels - done]:
                return Finding(False, f"nothing was done to {quoted(left[0].label)}", account.clause.order)
        if left and controls.has_twins(control, transition.before):
            return Finding(False, f"{len(left)} more rows still offer {quoted(control.name)}", account.clause.order)
    return finding


def _unless_only_opened(account: Account, transition: Transition) -> Finding:
    """A control that opens a form has not yet done what its label says."""
    clause, trajectory = account.clause, account.trajectory
    fields = [e for e in transition.appeared if controls.is_field(e) and not controls.is_search(e)]
    moved = transition.after.location != transition.before.location
    fields = [] if any(e.native_role == "download" for e in transition.appeared) else fields
    opens = fields or moved or reactions.only_expanded(transition)
    only_opens = opens and not (reactions.confirmation(transition) or trajectory.hands_in(transition))
    if not only_opens or (transition in trajectory.submits and not fields):
        return aftermath(transition, trajectory)
    if submits := [later for later in trajectory.after(transition) if later in trajectory.submits]:
        return aftermath(submits[-1], trajectory)
    is_all_it_asks = clause.verb in {"edit", "reply", "compose"} and not clause.values
    is_all_it_asks |= transition.stake.act in {"view", "search"} and stems(clause.text) == stems(transition.label)
    is_all_it_asks |= transition.stake.act == "search" and not fields and clause.act in _BY_ANY_SUBMIT
    if clause.act in _MAY_ONLY_OPEN or is_all_it_asks or trajectory.stepwise:
        return aftermath(transition, trajectory)
    opened = quoted(transition.after.title or "a page") if moved else "a form" if fields else "a menu"
    return Finding(False if fields else None, f"{transition.describe()} only opened {opened}", by_wording=not fields)


def _by_other_words(account: Account) -> Finding:
    """No control has the clause's verb. It may still name what was chosen, or lead in to the next clause."""
    clause, trajectory = account.clause, account.trajectory
    taps = [one for one in account.transitions if one.is_tap and reactions.shows_an_effect(one) and not one.is_link]
    if clause.verb == "switch" and clause.said[1:2] == ("to",) and account.transitions and not account.unexplained:
        taps = taps or account.transitions[-1:]
        if taps[-1].is_link or (taps[-1].target and taps[-1].target.role is Role.TAB_BAR):
            return aftermath(taps[-1], trajectory)
    if taken := [one for one in taps if reactions.confirmation(one) and shared(clause.words, one.naming)]:
        return aftermath(taken[-1], trajectory)
    goes_on = any(other.follows and not other.is_list_item for other in trajectory.clauses) and not clause.names
    chosen = taps[-1:] or [one for one in trajectory.transitions if one.is_entry and goes_on][-1:]
    if submits := [later for one in chosen for later in trajectory.after(one) if later in trajectory.submits]:
        return aftermath(submits[0], trajectory)
    if clause.act not in {"unknown", "view"}:  # a menu or a tab that shares its noun does not do what its verb says
        taps = [one for one in taps if not reactions.only_expanded(one)]
    if taps and not account.unexplained and not save_button(taps[-1], trajectory.screen) and not clause.values:
        return aftermath(taps[-1], trajectory)
    if trajectory.transitions:
        return Finding(None, "nothing that the app showed or answered bears it out", clause.order, by_wording=True)
    return Finding(False, "nothing was done about it", clause.order)
