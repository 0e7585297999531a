"""Exact steps: turn what a flow spells out into an action."""

import time
from collections.abc import Callable, Mapping

from anyscreen.agent.flows.checks.culprits import MAX_CULPRITS
from anyscreen.agent.flows.checks.matching import Preference, anything, candidates, has_switch, takes_text, why_not_one
from anyscreen.agent.flows.running.finder import ElementFinder, Finder, StepFailed
from anyscreen.agent.flows.schema import GESTURES, FlowStep, Selector
from anyscreen.agent.flows.wording import name
from anyscreen.agent.loop.executor import may_fail_midway
from anyscreen.devices import actions
from anyscreen.devices.actions import Action, Target
from anyscreen.devices.screen import Element, Point, Screen
from anyscreen.episodes.schema import Step
from anyscreen.policy.replay.steps import Replay
from anyscreen.policy.replay.words import bare

_GESTURES: dict[str, Callable[..., Action]] = {
    "double_tap": actions.DoubleTap,
    "long_press": actions.LongPress,
    "hover": actions.Hover,
}


def aim_of(step: FlowStep) -> Selector | None:
    aim: Selector | None = getattr(step, step.verb) if step.verb in GESTURES else step.into or step.within
    return aim


def state_wanted(step: FlowStep) -> str | None:
    return f"{step.verb}ed" if step.verb in {"check", "uncheck"} else None


def is_replayable(step: FlowStep) -> bool:
    """A place, by number or by pixel, is looked up afresh each time."""
    aim = aim_of(step)
    return bool(aim and not (aim.at or aim.nth or step.to or step.scroll))


def finder(filled: FlowStep, replay: Replay, values: Mapping[str, str]) -> Finder | None:
    """A replay finds its element as a fresh run would, unless a repair has put another in its place."""
    aim, recorded = aim_of(filled), replay.moves[0].filled(values).target if len(replay.moves) == 1 else None
    as_written = aim and recorded and (not aim.label or bare(aim.label) == bare(recorded.label))
    return _finder(aim, _suits(filled)) if aim and as_written else None


def perform(step: FlowStep, finder: ElementFinder) -> Step | None:
    """Return the step that was sent, or None if there was nothing to do."""
    if step.wait is not None:
        time.sleep(step.wait)
        finder.executor.observe()
        return None
    aim, wanted = aim_of(step), state_wanted(step)
    for last_try in (False, True):  # the element may have been redrawn between the capture and the action
        target = _resolve(aim, _suits(step), finder) if aim else None
        if wanted and isinstance(target, Element) and wanted in target.state:
            return None
        to = _resolve(step.to, anything, finder) if step.to else None
        before, sent = finder.screen.fingerprint(), finder.send(_action(step, target, to))
        if sent and sent.effect != "failed":
            break
        if last_try or before == finder.screen.fingerprint() or (sent and may_fail_midway(sent.action)):
            raise StepFailed((sent and sent.error) or "The screen changed during the approval.")
    if aim and wanted:
        _await_state(aim, wanted, finder)
    return sent


def _await_state(aim: Selector, wanted: str, finder: ElementFinder) -> None:
    for screen in finder.watch():
        if all(wanted in element.state for element in candidates(aim, screen, has_switch)):
            return
    raise StepFailed(f"{name(aim)} was tapped, and is not {wanted}.")


def _suits(step: FlowStep) -> Preference:
    return has_switch if state_wanted(step) else takes_text if step.verb in {"type", "select"} else anything


def _finder(selector: Selector, suits: Preference) -> Finder:
    def find(screen: Screen) -> Element | None:
        found = candidates(selector, screen, suits)
        return found[0] if len(found) == 1 else None

    return find


def _resolve(selector: Selector, suits: Preference, finder: ElementFinder) -> Target:
    if selector.at:
        return Point(*selector.at)
    if found := finder.seek(_finder(selector, suits)):
        return found
    alike = candidates(selector, finder.screen, suits)[:MAX_CULPRITS]
    raise StepFailed(why_not_one(selector, finder.screen, suits), elements=alike)


def _action(step: FlowStep, target: Target | None, to: Target | None) -> Action:
    if step.type is not None:
        return actions.Type(target=target, text=step.type, submit=bool(step.submit))
    if step.scroll:
        return actions.Scroll(target=target, direction=step.scroll, to_end=bool(step.to_end))
    if step.key:
        return actions.Key(key=step.key)
    if step.open:
        return actions.Open(name=step.open)
    if step.dialog:
        return actions.AnswerDialog(accept=step.dialog == "accept", text=step.text)
    if target is None:
        return actions.Back() if step.back else actions.Home()
    if step.select:
        return actions.Select(target=target, option=step.select)
    if to:
        return actions.Drag(target=target, to=to)
    return _GESTURES.get(step.verb or "", actions.Tap)(target=target)
