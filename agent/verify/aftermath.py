"""Follow a deed to its end: through the app's questions, to its answer."""

from anyscreen.agent.meaning.words import quoted
from anyscreen.agent.verify import reactions
from anyscreen.agent.verify.deeds import LASTING, Deed
from anyscreen.agent.verify.findings import Finding
from anyscreen.agent.verify.record import Record


def aftermath(deed: Deed, record: Record, *, literal: bool = False) -> Finding:
    """What came of a deed. A `literal` clause asks for the deed itself, and any other for what it is meant to do."""
    did, later = deed.describe(), record.after(deed)
    if deed.step.effect == "unknown":
        return Finding(True, f"{did} was cut off, and you approved going on as if it had happened")
    if refused := reactions.refusal(deed):
        retried = [other for other in later if other.presses and other.stake.words == deed.stake.words]
        return aftermath(retried[0], record, literal=literal) if retried else Finding(False, f"after {did}, {refused}")
    if deed.presses and (deed.stake.act in LASTING or not literal) and (question := reactions.open_question(deed)):
        return _after_question(deed, record, question[0], question[1].label, literal=literal)
    if not later and (working := reactions.still_working(deed)):
        return Finding(None, f"after {did}, the app still says {quoted(working)}")
    if _asks_for_password_again(deed):
        is_kept = any("password" in e.state and e.value for e in deed.after.elements)
        says_something = is_kept and any(not e.tappable for e in deed.appeared)  # which may be a greeting or a refusal
        return Finding(None if says_something else False, f"after {did}, the app still asks for the password")
    only_opens = deed.stake.act == "view" and not deed.writes
    if seen := (not only_opens and reactions.confirmation(deed)) or reactions.change(deed):
        return Finding(True, f"after {did}, {seen}")
    if literal and deed.stake.act not in LASTING and any(map(reactions.shows_an_effect, later)):
        return Finding(True, f"{did} was sent, and the app went on from there")
    return Finding(None, f"{did} was sent, and nothing changed")


def _after_question(deed: Deed, record: Record, question: str, yes: str, *, literal: bool) -> Finding:
    answer = next((later for later in record.after(deed) if later.presses), None)
    if answer and answer.stake.act not in {"dismiss", "view"}:
        return aftermath(answer, record, literal=literal).after(deed.describe())
    if literal and (answer or record.stepwise):
        return Finding(True, f"after {deed.describe()}, the app asked {quoted(question)}")
    if answer:
        return Finding(False, f"the app asked {quoted(question)}, and {answer.describe()} did not say yes")
    return Finding(None if literal else False, f"the app still asks {quoted(question)}", f"click {quoted(yes)}")


def _asks_for_password_again(deed: Deed) -> bool:
    """Some pages keep their form, and say beside it that one is in."""
    was, now = ([e for e in screen.elements if "password" in e.state] for screen in (deed.before, deed.after))
    signs_in = deed.stake.act == "sign_in" and len(was) == 1 and (bool(was[0].value) or deed.is_entry)
    return signs_in and len(now) == 1 and not reactions.good_news(deed)
