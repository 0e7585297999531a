"""Whether entries reached the app: by a submit after them, or by themselves."""

from urllib.parse import parse_qsl

from anyscreen.agent.meaning import controls
from anyscreen.agent.meaning.acts import act_by_verb, plain_act
from anyscreen.agent.meaning.nearest import is_english
from anyscreen.agent.meaning.stakes import of_control
from anyscreen.agent.meaning.words import holds, quoted, spelled, stems
from anyscreen.agent.verify.clauses import grammar
from anyscreen.agent.verify.evidence import reactions
from anyscreen.agent.verify.evidence.aftermath import aftermath
from anyscreen.agent.verify.evidence.transitions import ON_ONE_RECORD, Transition
from anyscreen.agent.verify.findings import Finding
from anyscreen.agent.verify.rules.accounts import Account
from anyscreen.agent.verify.rules.prohibitions import forbidding, intended
from anyscreen.devices.actions import Tap
from anyscreen.devices.screen import Element, Screen

_BUTTONS_TRIED = 40
_LONGEST_ORDER = 5  # words on a button
_SET_BY_TYPING = {"select", "multi_select", "tags", "slider", "range_slider", "rating", "stepper"}
_SENT_BY_ANY_FORM = {"send", "post", "invite", "remind", "notify", "email"}


def saved(account: Account) -> Finding:
    """Each value that the clause names must have got there, by the last entry that gave it."""
    clause, entries = account.clause, account.entries
    named = {stems(e.value): e for e in entries if any(holds(stems(e.value), stems(name)) for name in clause.names)}
    findings = [_saved(account, entry) for entry in dict.fromkeys([*named.values(), entries[-1]])]
    return next((finding for finding in findings if not finding.met), findings[-1])


def _saved(account: Account, entry: Transition) -> Finding:
    trajectory = account.trajectory
    held = account.read_back() or entry.describe()
    for transition in (entry, *trajectory.after(entry)):
        if _hands_in(account, transition, entry):
            if short := falls_short(account, transition) or _shows_nothing_new(account, transition, entry):
                return short
            return (
                aftermath(transition, trajectory)
                if transition is entry
                else aftermath(transition, trajectory).after(held)
            )
        if transition is entry and not trajectory.after(transition) and (refused := reactions.refusal(transition)):
            return Finding(False, f"after {transition.describe()}, {refused}")
        taken = reactions.confirmation(transition) if transition is entry or not transition.presses else ""
        if taken and (
            reactions.good_news(transition)
            or entry.action.kind != "type"
            or entry.edits_in_place
            or not save_button(entry, transition.after)
        ):
            return Finding(True, taken).after(held)
        if transition is not entry and _leaves_the_form(transition) and save_button(entry, transition.before):
            return Finding(False, f"{held}, but {transition.describe()} left it unsaved", account.clause.order)
    return _unsubmitted(account, entry, held)


def falls_short(account: Account, submit: Transition) -> Finding | None:
    """Any button that hands a form in may send it. But to save is not to publish, and a draft is not sent."""
    clause = account.clause
    if clause.act not in {"send", "spend"} or any(one.stake.act == clause.act for one in account.trajectory.submits):
        return None
    if "draft" in spelled(submit.naming) or (clause.act == "send" and clause.verb not in _SENT_BY_ANY_FORM):
        return Finding(None, f"nothing shows that {submit.describe()} does that")
    return None


def save_button(entry: Transition, screen: Screen) -> Element | None:
    """The button that would hand an entry in: the nearest that saves, or the next that sends, adds or goes on."""
    field = entry.target and controls.again(entry.target, screen)
    start = screen.elements.index(field) if field else 0
    own = controls.submit_buttons(field, screen) if field else []
    buttons = [(at - start, e) for at, e in enumerate(screen.elements) if _may_save(e, field, has_its_own=bool(own))]
    nearest = sorted(buttons, key=lambda pair: (pair[1] not in own, max(pair[0], -3 * pair[0])))[:_BUTTONS_TRIED]
    acts = [(gap, button, of_control(button, screen).act) for gap, button in nearest]
    saving = [
        b for gap, b, act in acts if act in {"save", "agree"} or (gap > 0 and act in {"send", "spend", "sign_in"})
    ]
    adding = [
        b
        for gap, b, act in acts
        if gap > 0 and (act in {"create", "next", "edit"} or (act in {"unknown", "search"} and controls.is_submit(b)))
    ]
    in_full = [b for b in adding[:1] if len(spelled(b.label)) > 1 or controls.is_submit(b)]  # Add may only add a row
    return next(iter(sorted([*saving[:1], *in_full], key=[b for _, b in nearest].index) or adding), None)


def is_in_a_filter(entry: Transition, screen: Screen) -> bool:
    button = save_button(entry, screen)
    return bool(button and (of_control(button, screen).act == "search" or "filter" in stems(button.label)))


def _may_save(button: Element, field: Element | None, *, has_its_own: bool) -> bool:
    """`has_its_own` says that the field's form has a submit button, which another must plainly stand in for."""
    if not controls.is_button(button) or "covered" in button.state or (button.cell and button.cell.is_header):
        return False
    says_save = plain_act(spelled(button.label)[:1]) == "save"
    if controls.is_link(button) and not says_save:
        return False
    words = spelled(button.label)
    is_plain = len(words) <= _LONGEST_ORDER and (
        not words or plain_act(words) or act_by_verb(words) or not is_english(button.label)
    )
    if "collapsed" in button.state or not (is_plain or controls.is_submit(button)):
        return False
    if not field:
        return True
    if "floating" in field.state and "floating" not in button.state:
        return False
    if button.submits:
        return button.form == field.form
    return not has_its_own or (says_save and button.form == field.form)


def _shows_nothing_new(account: Account, submit: Transition, entry: Transition) -> Finding | None:
    """A form that comes back as it was filled in, with no word and no new row, may well have been refused."""
    if account.clause.act != "create" or entry.action.kind != "type" or reactions.good_news(submit):
        return None
    field = entry.target and controls.again(entry.target, submit.after)
    echoed = any(holds(stems(e.label), stems(entry.value)) for e in submit.after.elements if not controls.is_field(e))
    came_back = any(reply.writes and reply.status == 200 for reply in submit.step.replies) and reactions.reloaded(
        submit
    )
    if came_back and field and field.value and not echoed and not reactions.refusal(submit):
        return Finding(None, f"after {submit.describe()}, the form came back as it was")
    return None


def _hands_in(account: Account, transition: Transition, entry: Transition) -> bool:
    trajectory = account.trajectory
    if transition not in trajectory.submits or (
        transition.stake.act in ON_ONE_RECORD and transition.stake.act != account.clause.act
    ):
        return False
    form_stays = (
        entry.target and controls.again(entry.target, transition.after) and not reactions.confirmation(transition)
    )
    saved_later = any(later in trajectory.submits and not later.is_entry for later in trajectory.after(transition))
    return not (form_stays and saved_later)  # such as an Enter that only made a tag


def _unsubmitted(account: Account, entry: Transition, held: str) -> Finding:
    clause, trajectory = account.clause, account.trajectory
    button = save_button(entry, trajectory.screen)
    if button and forbidding(intended(Tap(target=button), trajectory), trajectory):
        return Finding(True, f"{held}, unsaved as asked")
    if trajectory.stepwise or any(
        other.manner == "gesture" for other in trajectory.clauses[trajectory.clauses.index(clause) :]
    ):
        return Finding(True, held)
    is_setting = clause.verb in grammar.WANTS_IT_KEPT or (entry.takes_effect_at_once and bool(account.read_back()))
    if button and entry.takes_effect_at_once and "disabled" in button.state:
        button = None
    if button and (not is_setting or _keeps_settings(button, trajectory.screen)):
        evidence = f"{held}, but {quoted(button.name)} was not pressed"
        return Finding(False, evidence, f"click {quoted(button.name)}", step=Tap(target=button))
    is_typed = entry.action.kind == "type" and not is_setting
    old = {e.label for e in entry.before.elements}
    new = (e for e in trajectory.screen.elements if not controls.is_field(e) and e.label not in old)
    echoed = any(holds(stems(e.label), stems(entry.value)) for e in new)
    echoed |= _is_in_the_address(entry, trajectory.screen) or bool(entry.target and entry.target.kind in _SET_BY_TYPING)
    if (is_typed and not echoed) or clause.act in {"send", "spend", "sign_in", *ON_ONE_RECORD}:
        return Finding(None, f"{held}, and nothing shows that the app has taken it", "press Enter" * is_typed)
    return Finding(True, held)


def _is_in_the_address(entry: Transition, screen: Screen) -> bool:
    was, now = ([value for _, value in parse_qsl(one.location.partition("?")[2])] for one in (entry.before, screen))
    return entry.value in now and entry.value not in was


def _keeps_settings(button: Element, screen: Screen) -> bool:
    """As Save and Change status do. Setting a size is no reason to press Add to basket."""
    act = of_control(button, screen).act
    return act in {"save", "agree"} or (act == "edit" and controls.is_submit(button))


def _leaves_the_form(transition: Transition) -> bool:
    moved = transition.after.location.partition("#")[0] != transition.before.location.partition("#")[0]
    return (moved and transition.stake.act != "next" and not transition.previews) or (
        transition.stake.act == "dismiss" and "cancel" in transition.naming.lower()
    )
