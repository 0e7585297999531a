"""Go on with the further actions of a policy's last reply, for as long as the screen is the one that it saw."""

import logging
from collections.abc import Iterable

from anyscreen.agent.loop.executor import Executor
from anyscreen.agent.verify.evidence.reactions import refusal
from anyscreen.devices.actions import Action, Target, describe
from anyscreen.devices.screen import Element, Point, Screen
from anyscreen.episodes.schema import Decision, Step

logger = logging.getLogger(__name__)

_MAY_CHANGE_NOTHING = {"type", "select", "hover", "scroll", "wait"}
_ENTRIES = {"type", "select"}


def next_planned(executor: Executor) -> Decision | None:
    """The next action, aimed at the screen as it is now. None if the policy has to look again."""
    steps = executor.steps
    if not (steps and steps[-1].decision.then):
        return None
    executor.await_late_answer()
    last = executor.steps[-1]
    action, *rest = last.decision.then
    seen = executor.screen_before(next((step for step in reversed(steps) if not step.decision.planned), last))
    departure = _mishap(last, executor) or _news(action, seen, executor.screen)
    if departure or not (aimed := _aimed_again(action, seen, executor.screen)):
        logger.info("Dropped the planned %s: %s", describe(action), departure or "its target is not as it was")
        return None
    by, is_large = last.decision.by, last.decision.large_model
    return Decision(action=aimed, by=by, large_model=is_large, then=tuple(rest), planned=True)


def _mishap(last: Step, executor: Executor) -> str:
    if last.effect != "changed" and not (last.effect == "unchanged" and last.action.kind in _MAY_CHANGE_NOTHING):
        return "the action before it did not work"
    if any(message.tone == "error" for message in last.messages) or any(map(refusal, executor.transitions()[-1:])):
        return "the app refused the action before it"
    return ""


def _news(action: Action, seen: Screen, now: Screen) -> str:
    """What has come that the policy would have wanted to read first."""
    if action.kind in {"open", "tab", "back", "home", "done"}:
        is_asked = bool(_new(_popups(seen), _popups(now))) and _is_modal(now)
        return "a dialog has opened" if is_asked else ""
    if _page(now) != _page(seen):
        return "this is another page"
    if _new(_popups(seen), _popups(now)):
        return "something has opened"
    fields = ([e for e in screen.elements if e.is_field] for screen in (seen, now))
    return "there are new fields" if action.kind not in _ENTRIES and _new(*fields) else ""


def _aimed_again(action: Action, seen: Screen, now: Screen) -> Action | None:
    aims = {name: _again(aim, seen, now) for name in ("target", "to") if (aim := getattr(action, name, None))}
    if action.kind == "give_up" or (action.kind == "done" and action.answer):
        return None  # an answer or a reason has to be read off the screen that the actions led to
    return action.model_copy(update=aims) if all(aims.values()) else None


def _again(aim: Target, seen: Screen, now: Screen) -> Target | None:
    """The very same thing. A handle alone does not say so, since a list may use a deleted row's nodes for the next."""
    if isinstance(aim, Point):
        was, under = seen.at(aim), now.at(aim)
        return aim if was and under and (_identity(was), was.box) == (_identity(under), under.box) else None
    before, after = ([e for e in screen.elements if _identity(e) == _identity(aim)] for screen in (seen, now))
    if len(before) > 1 or len(after) > 1 or aim.cell:
        before, after = ([e for e in alike if _row(e) == _row(aim)] for alike in (before, after))
    if len(before) != len(after) or aim not in before:
        return None
    if len(before) > 1 and [e.box for e in before] != [e.box for e in after]:
        return None
    found = after[before.index(aim)]
    was_flipped = ("checked" in found.state) != ("checked" in aim.state)
    return None if was_flipped or found.state & {"covered", "disabled"} else found


def _identity(element: Element) -> object:
    return element.role, element.label, element.url, "" if element.label else element.hint


def _row(element: Element) -> object:
    return element.context, element.section, element.row_header


def _page(screen: Screen) -> str:
    return screen.location.partition("?")[0]


def _popups(screen: Screen) -> list[Element]:
    return [e for e in screen.elements if e.tappable and "floating" in e.state and "offscreen" not in e.state]


def _is_modal(screen: Screen) -> bool:
    """A toast with a close button is no question, but what covers other controls, or leaves none, may be."""
    behind = [e for e in screen.elements if e.tappable and not e.state & {"floating", "offscreen"}]
    return 2 * sum("covered" in e.state for e in behind) >= len(behind)


def _new(before: Iterable[Element], after: Iterable[Element]) -> bool:
    return not set(map(_identity, after)) <= set(map(_identity, before))
