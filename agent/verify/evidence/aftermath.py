"""Follow an action to its end: through the app's questions, to its answer."""

from collections.abc import Sequence
from urllib.parse import urlsplit

from anyscreen.agent.meaning.words import quoted
from anyscreen.agent.verify.evidence import reactions
from anyscreen.agent.verify.evidence.trajectory import Trajectory
from anyscreen.agent.verify.evidence.transitions import LASTING, Transition
from anyscreen.agent.verify.findings import Finding
from anyscreen.devices.actions import Tap
from anyscreen.devices.screen import Element


def aftermath(transition: Transition, trajectory: Trajectory, *, literal: bool = False) -> Finding:
    """What came of an action. A `literal` clause asks for the action itself, any other for what it is meant to do."""
    did, later = transition.describe(), trajectory.after(transition)
    if transition.step.effect == "unknown":
        return Finding(True, f"{did} was cut off, and you approved going on as if it had happened")
    led_to_a_form = transition.is_link and not transition.writes and any(one.is_entry for one in later[:1])
    refused = "" if _offered_to_make_it(transition, later) else reactions.refusal(transition)
    if refused and not (led_to_a_form and "required" in refused):
        retried = [other for other in later if other.presses and other.stake.words == transition.stake.words]
        return (
            aftermath(retried[0], trajectory, literal=literal) if retried else Finding(False, f"after {did}, {refused}")
        )
    if (
        transition.presses
        and (transition.stake.act in LASTING or not literal)
        and (question := reactions.open_question(transition))
    ):
        return _after_question(transition, trajectory, *question, literal=literal)
    if not later and (working := reactions.still_working(transition)):
        return Finding(None, f"after {did}, the app still says {quoted(working)}")
    if _asks_for_password_again(transition):
        is_kept = any("password" in e.state and e.value for e in transition.after.elements)
        says_something = is_kept and any(
            not e.tappable for e in transition.appeared
        )  # which may be a greeting or a refusal
        return Finding(None if says_something else False, f"after {did}, the app still asks for the password")
    only_opens = transition.stake.act == "view" and not transition.writes
    if seen := (not only_opens and reactions.confirmation(transition)) or reactions.change(transition):
        return Finding(True, f"after {did}, {seen}")
    if literal and transition.stake.act not in LASTING and any(map(reactions.shows_an_effect, later)):
        return Finding(True, f"{did} was sent, and the app went on from there")
    return Finding(None, f"{did} was sent, and nothing changed")


def _offered_to_make_it(link: Transition, later: Sequence[Transition]) -> bool:
    """A wiki answers 404 for a page that is yet to be written, and takes its text all the same."""
    is_missing = link.is_link and {reply.status for reply in link.step.replies if reply.failed} == {404}
    page = urlsplit(link.after.location).path.rpartition("/")[2]
    return is_missing and any(one.writes and page in one.after.location and not reactions.refusal(one) for one in later)


def _after_question(
    transition: Transition, trajectory: Trajectory, question: str, yes: Element, *, literal: bool
) -> Finding:
    answer = next((later for later in trajectory.after(transition) if later.presses), None)
    if answer and answer.stake.act not in {"dismiss", "view"}:
        return aftermath(answer, trajectory, literal=literal).after(transition.describe())
    if literal and (answer or trajectory.stepwise):
        return Finding(True, f"after {transition.describe()}, the app asked {quoted(question)}")
    if answer:
        return Finding(False, f"the app asked {quoted(question)}, and {answer.describe()} did not say yes")
    evidence, remedy = f"the app still asks {quoted(question)}", f"click {quoted(yes.label)}"
    return Finding(None, evidence, remedy) if literal else Finding(False, evidence, remedy, step=Tap(target=yes))


def _asks_for_password_again(transition: Transition) -> bool:
    """Some pages keep their form, and say beside it that one is in."""
    was, now = (
        [e for e in screen.elements if "password" in e.state] for screen in (transition.before, transition.after)
    )
    signs_in = transition.stake.act == "sign_in" and len(was) == 1 and (bool(was[0].value) or transition.is_entry)
    return signs_in and len(now) == 1 and not reactions.good_news(transition)
