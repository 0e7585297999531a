"""Turn an episode into a flow that a person can read and edit."""

import os
import re
from collections.abc import Iterator
from itertools import groupby
from pathlib import Path

import yaml

from anyscreen.agent.flows.checks.matching import Preference, anything, candidates
from anyscreen.agent.flows.keys import MAX_TEXT
from anyscreen.agent.flows.schema import VERSION
from anyscreen.agent.flows.selector import Selector
from anyscreen.agent.flows.steps.base import STEPS, Written
from anyscreen.agent.flows.steps.entries import EntryStep
from anyscreen.agent.meaning.controls import is_edited_in_place
from anyscreen.agent.safety.confinement import is_safe_to_name
from anyscreen.devices import actions
from anyscreen.devices.actions import ENDINGS, Action, Target
from anyscreen.devices.errors import InputError
from anyscreen.devices.screen import TV_PLATFORMS, Element, Screen
from anyscreen.episodes.reader import Episode
from anyscreen.episodes.schema import Step
from anyscreen.policy.placeholders import PLACEHOLDER, variable_of
from anyscreen.policy.replay.locator import Locator
from anyscreen.policy.replay.popups import closers
from anyscreen.policy.replay.words import surroundings


class _Dumper(yaml.SafeDumper):
    """Indents lists, as people do."""

    def increase_indent(self, flow: bool = False, indentless: bool = False) -> None:
        super().increase_indent(flow, False)


def flow_text(episode: Episode, folder: Path, *, plain: bool = False) -> str:
    """Write exact steps or, with `plain`, each command as a `do`. `folder` is where the flow will be kept."""
    placed = [*(_commands(episode) if plain else _exact_steps(episode)), *_checks(episode)]
    steps = [step for _, step in sorted(placed, key=lambda pair: pair[0])]
    if not steps:
        raise InputError(f"{episode.path.name} has no steps that were carried out. Choose another episode.")
    header = episode.header
    names = map(variable_of, PLACEHOLDER.findall(str(steps)))
    flow = {
        "version": VERSION,
        "name": header.goal[:MAX_TEXT],
        "device": device_of(episode, folder),
        "secrets": list(dict.fromkeys(names)),
        "steps": steps,
    }
    kept = {key: value for key, value in flow.items() if value}
    text = yaml.dump(kept, Dumper=_Dumper, sort_keys=False, allow_unicode=True, width=1000)
    return PLACEHOLDER.sub(lambda found: f"{{{{{variable_of(found[1])}}}}}", text)


def device_of(episode: Episode, folder: Path) -> str | None:
    """The `device:` of a flow in this folder, or None if only the command line may name it."""
    device = episode.header.device
    if os.path.isfile(device):  # noqa: PTH113  (does not raise on an overlong name)
        page = Path(device).resolve()
        return page.relative_to(folder.resolve()).as_posix() if page.is_relative_to(folder.resolve()) else None
    allowed = re.fullmatch(r"https?://\S+", device) or is_safe_to_name(device)
    return device if allowed and not PLACEHOLDER.search(device) else None


def _happened(step: Step) -> bool:
    return step.effect in {"sent", "changed", "unchanged"} and step.action.kind not in {*ENDINGS, "wait"}


def _commands(episode: Episode) -> Iterator[tuple[float, Written | str]]:
    for goal, steps in groupby(episode.steps, lambda step: step.goal):
        if (first := next(steps)).action.kind != "manage":
            yield first.index + 0.5, {"do": goal}
        elif _happened(first):  # no command does a chore
            yield first.index + 0.5, _written(first.action, episode.screen(first.screen, image=False), goal)


def _checks(episode: Episode) -> Iterator[tuple[float, Written]]:
    for check in episode.header.checks:
        if check.passed and check.condition:
            only_text = check.condition.keys() == {"visible"}
            yield check.after_steps, {"expect": check.condition["visible"] if only_text else check.condition}


def _exact_steps(episode: Episode) -> Iterator[tuple[float, Written | str]]:
    for step in filter(_happened, episode.steps):
        screen = episode.screen(step.screen, image=False)
        if not (action := _without_remote(step.action, screen)):
            continue
        written = _written(action, screen, step.goal)
        if isinstance(written, dict) and getattr(action, "target", None) in closers(screen):
            written["optional"] = True
        yield step.index + 0.5, written


def _without_remote(action: Action, screen: Screen) -> Action | None:
    """On a TV, arrows and Select add up to a tap on what has the focus, which any platform can do."""
    focused = next((element for element in screen.elements if "focused" in element.state), None)
    if not (isinstance(action, actions.Key) and screen.platform in TV_PLATFORMS and focused):
        return action
    if action.key.startswith("Arrow"):
        return None
    return actions.Tap(target=focused) if action.key in {"Enter", "Select"} else action


def _written(action: Action, screen: Screen, goal: str) -> Written | str:
    def aim(key: str, target: Target | None, suits: Preference = anything) -> Written:
        return {key: _selector(target, screen, goal, suits)} if target else {}

    written = (kind.from_action(action, aim) for kind in STEPS.by_key.values())
    return next(filter(None, written), None) or action.kind  # a bare step, such as `back`


def _selector(target: Target, screen: Screen, goal: str, suits: Preference) -> Written | str:
    """The shortest selector that finds this element and no other."""
    if not (isinstance(target, Element) and target in screen.elements):
        return {"at": [round(side) for side in actions.point_of(target)]}
    cell: Written = {"label": target.column_header, "near": target.row_header}
    is_an_edit = suits is EntryStep.suits and is_edited_in_place(target) and all(cell.values())
    if is_an_edit and candidates(Selector.model_validate(cell), screen, suits) == [target]:
        return cell
    locator = Locator.of(target, screen, goal)
    base = {"label": target.label} if target.label.strip() else {"role": target.role.value}
    nears = [{"near": part} for part in (*locator.marks, *surroundings(target)) if part in surroundings(target)]
    ids = [{"id": locator.id}] if locator.id else []
    narrowed = [{}, *nears, *ids] if target.label else [*ids, *nears, {}]
    for extra in [*narrowed, {"role": target.role.value}]:
        if candidates(Selector.model_validate(base | extra), screen, suits) == [target]:
            return target.label if (base | extra).keys() == {"label"} else base | extra
    for nth in range(1, len(screen.elements) + 1):
        if candidates(Selector.model_validate(base | {"nth": nth}), screen, suits) == [target]:
            return base | {"nth": nth}
    return {"at": [round(side) for side in target.box.center]}
