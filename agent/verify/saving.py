"""Whether entries reached the app: by a submit after them, or by themselves."""

from anyscreen.agent.meaning import controls
from anyscreen.agent.meaning.acts import plain_act
from anyscreen.agent.meaning.stakes import of_control
from anyscreen.agent.meaning.words import holds, quoted, spelled, stems
from anyscreen.agent.verify import grammar, reactions
from anyscreen.agent.verify.accounts import Account
from anyscreen.agent.verify.aftermath import aftermath
from anyscreen.agent.verify.deeds import ON_ONE_RECORD, Deed
from anyscreen.agent.verify.findings import Finding
from anyscreen.agent.verify.prohibitions import forbidding
from anyscreen.devices.actions import Tap
from anyscreen.devices.screen import Element, Screen

_BUTTONS_TRIED = 40
_SENT_BY_ANY_FORM = {"send", "post", "invite", "remind", "notify", "email"}


def saved(account: Account) -> Finding:
    """Each value that the clause names must have got there, by the last entry that gave it."""
    clause, entries = account.clause, account.entries
    named = {stems(e.value): e for e in entries if any(holds(stems(e.value), stems(name)) for name in clause.names)}
    findings = [_saved(account, entry) for entry in dict.fromkeys([*named.values(), entries[-1]])]
    return next((finding for finding in findings if not finding.met), findings[-1])


def _saved(account: Account, entry: Deed) -> Finding:
    record = account.record
    held = account.read_back() or entry.describe()
    for deed in (entry, *record.after(entry)):
        if _hands_in(account, deed, entry):
            if short := falls_short(account, deed) or _shows_nothing_new(account, deed, entry):
                return short
            return aftermath(deed, record) if deed is entry else aftermath(deed, record).after(held)
        if deed is entry and not record.after(deed) and (refused := reactions.refusal(deed)):
            return Finding(False, f"after {deed.describe()}, {refused}")
        taken = reactions.confirmation(deed) if deed is entry or not deed.presses else ""
        if taken and (reactions.good_news(deed) or entry.action.kind != "type" or not save_button(entry, deed.after)):
            return Finding(True, taken).after(held)
        if deed is not entry and _leaves_the_form(deed) and save_button(entry, deed.before):
            return Finding(False, f"{held}, but {deed.describe()} left it unsaved", account.clause.order)
    return _unsubmitted(account, entry, held)


def falls_short(account: Account, submit: Deed) -> Finding | None:
    """Any button that hands a form in may send it. But to save is not to publish, and a draft is not sent."""
    clause = account.clause
    if clause.act not in {"send", "spend"} or any(deed.stake.act == clause.act for deed in account.record.submits):
        return None
    if "draft" in spelled(submit.naming) or (clause.act == "send" and clause.verb not in _SENT_BY_ANY_FORM):
        return Finding(None, f"nothing shows that {submit.describe()} does that")
    return None


def save_button(entry: Deed, screen: Screen) -> Element | None:
    """The button that would hand an entry in: the nearest that saves, or the next that sends, adds or goes on."""
    field = entry.target and controls.again(entry.target, screen)
    start = screen.elements.index(field) if field else 0
    buttons = [(at - start, e) for at, e in enumerate(screen.elements) if controls.is_button(e)]
    buttons = [(gap, e) for gap, e in buttons if "covered" not in e.state]
    if field and "floating" in field.state:
        buttons = [(gap, e) for gap, e in buttons if "floating" in e.state]
    buttons = [(gap, e) for gap, e in buttons if not controls.is_link(e) or plain_act(spelled(e.label)[:1]) == "save"]
    nearest = sorted(buttons, key=lambda pair: max(pair[0], -3 * pair[0]))[:_BUTTONS_TRIED]
    acts = [(gap, button, of_control(button, screen).act) for gap, button in nearest]
    saving = [
        b for gap, b, act in acts if act in {"save", "agree"} or (gap > 0 and act in {"send", "spend", "sign_in"})
    ]
    adding = [
        b
        for gap, b, act in acts
        if gap > 0 and (act in {"create", "next", "edit"} or (act, b.native_role) == ("unknown", "submit"))
    ]
    in_full = [
        b for b in adding[:1] if len(spelled(b.label)) > 1 or b.native_role == "submit"
    ]  # a bare Add may only add a row
    return next(iter(sorted([*saving[:1], *in_full], key=[b for _, b in nearest].index) or adding), None)


def _shows_nothing_new(account: Account, submit: Deed, entry: Deed) -> Finding | None:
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


def _hands_in(account: Account, deed: Deed, entry: Deed) -> bool:
    record = account.record
    if deed not in record.submits or (deed.stake.act in ON_ONE_RECORD and deed.stake.act != account.clause.act):
        return False
    form_stays = entry.target and controls.again(entry.target, deed.after) and not reactions.confirmation(deed)
    saved_later = any(later in record.submits and not later.is_entry for later in record.after(deed))
    return not (form_stays and saved_later)  # such as an Enter that only made a tag


def _unsubmitted(account: Account, entry: Deed, held: str) -> Finding:
    clause, record = account.clause, account.record
    button = save_button(entry, record.screen)
    if button and forbidding(Tap(target=button), record):
        return Finding(True, f"{held}, unsaved as asked")
    if record.stepwise or any(other.manner == "gesture" for other in record.clauses[record.clauses.index(clause) :]):
        return Finding(True, held)
    is_setting = clause.verb in grammar.WANTS_IT_KEPT
    if button and (not is_setting or of_control(button, record.screen).act in {"save", "agree"}):
        return Finding(False, f"{held}, but {quoted(button.name)} was not pressed", f"click {quoted(button.name)}")
    is_typed = entry.action.kind == "type" and not is_setting
    echoed = any(holds(stems(e.label), stems(entry.value)) for e in record.screen.elements if not controls.is_field(e))
    if (is_typed and not echoed) or clause.act in {"send", "spend", "sign_in", *ON_ONE_RECORD}:
        return Finding(None, f"{held}, and nothing shows that the app has taken it", "press Enter" * is_typed)
    return Finding(True, held)


def _leaves_the_form(deed: Deed) -> bool:
    moved = deed.after.location.partition("#")[0] != deed.before.location.partition("#")[0]
    return (moved and deed.stake.act != "next") or (deed.stake.act == "dismiss" and "cancel" in deed.naming.lower())
