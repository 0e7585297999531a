"""Go on with a command that was cut off, from a fresh screen, without sending any of its actions again."""

import os
import re
from collections.abc import Sequence
from pathlib import Path

from anyscreen.agent.loop.executor import may_fail_midway
from anyscreen.agent.loop.state import Job
from anyscreen.agent.meaning.controls import is_field
from anyscreen.agent.safety.approval import Approver, NotApprovedError
from anyscreen.agent.safety.secrets import Secrets
from anyscreen.agent.verify.navigation import is_safe_to_load, last_screen
from anyscreen.devices.actions import ENDINGS, Action, Select, Tap, Type, describe, target_of, text_of
from anyscreen.devices.errors import InputError
from anyscreen.devices.folders import home_folder
from anyscreen.devices.registry import has_driver
from anyscreen.devices.screen import Element, Screen
from anyscreen.devices.text.values import plain
from anyscreen.episodes.reader import Episode
from anyscreen.episodes.schema import Settings, Step
from anyscreen.policy.base import SEARCH
from anyscreen.policy.placeholders import PLACEHOLDER, fill, variable_of
from anyscreen.policy.replay.effects import Change
from anyscreen.policy.replay.locator import Locator

_LEAVE_NO_TRACE = {"scroll", "wait", "hover"}
_SWITCHED = {"checked", "unchecked"}
_NEVER_ARRIVED = "The run was cut off before this reached the app."


def settings_of(episode: Episode) -> Settings:
    if not episode.header.settings:
        raise InputError(
            f"{episode.path.name} is a flow or a demonstration, and only a single command can be resumed. Run it again."
        )
    return episode.header.settings


def is_own(episode: Path) -> bool:
    """An episode from elsewhere is not trusted to name a device, a policy or an environment variable."""
    return episode.resolve().is_relative_to(home_folder().resolve())


def stored_secrets(episode: Episode) -> dict[str, str]:
    """Read the run's secrets from the environment again. A password that its command spelled out is `$PASSWORD`."""
    declared = settings_of(episode).secrets
    Secrets.from_environment(declared)
    spelled = {name: variable_of(name) for name in PLACEHOLDER.findall(episode.header.goal)}
    variables = spelled | {name: name for name in declared}
    return {name: os.environ[variable] for name, variable in variables.items() if os.environ.get(variable)}


def stored_policies(episode: Episode, secrets: dict[str, str]) -> tuple[str, str | None]:
    """The specs of the run's policy and of its fallback."""
    stored = settings_of(episode).policies
    if stored is None:  # an older episode has only the policy's name, which was made of its specs
        stored = tuple(episode.header.policy.split(", then ", 1))
    if not stored:
        raise InputError(
            f"{episode.header.policy} was a policy made in Python. Use `Agent.resume`, or give one with -p."
        )
    specs = [fill(spec, secrets) for spec in stored]
    for hidden in filter(PLACEHOLDER.search, specs):
        raise InputError(f"The password or token in {hidden} was never stored. Give -p, and any --fallback, again.")
    return specs[0], specs[1] if len(specs) > 1 else None


def last_address(episode: Episode, secrets: dict[str, str]) -> str:
    """The device again or, for a browser that ended with the run, its last page, unless loading that may act again."""
    stored = episode.header.device
    if _starts_afresh(episode) and (last := last_screen(episode)) and re.match("(https?|file):", last.location):
        stored = last.location
    address = fill(stored, secrets)
    if PLACEHOLDER.search(address):
        raise InputError(f"The password or token in {address} was never stored. Give the address again, with -d.")
    if _starts_afresh(episode) and not is_safe_to_load(stored, episode):
        raise InputError(
            f"The run was last at {stored}, and loading that again may repeat what it did the first time. "
            "Say where to go on, with -d: that address if it only shows a page, or else another page of the app."
        )
    return address


class Resumption:
    """Tells a run what its episode had done, and holds it to that."""

    def __init__(self, job: Job, approver: Approver | None) -> None:
        self._job, self._executor, self._approver = job, job.executor, approver
        self._episode = job.executor.writer.so_far()
        address = self._executor.secrets.hide(self._executor.device.address)
        self._afresh = _starts_afresh(self._episode) or address != self._episode.header.device
        self._barred: list[Step] = []

    def prepare(self, *, resend: bool) -> str:
        """Look at the screen, give the job its history, and say what stays in doubt. Unless approved, that ends it."""
        executor, doubt = self._executor, ""
        executor.observe()
        sent = [step for step in self._episode.steps if step.effect != "none" and step.action.kind not in ENDINGS]
        sent = [step for step in sent if step.decision.by != SEARCH]  # they changed nothing
        # A browser that took a tap may have died before the page told its server.
        unanswered = bool(sent) and (sent[-1].effect == "unknown" or (self._afresh and sent[-1].effect == "sent"))
        lost = self._lost_entries(sent[:-1] if unanswered and resend else sent, executor.screen)
        if unanswered:
            last = sent[-1]
            if resend or last in lost:
                executor.writer.end_step(last.index, "failed", error=_NEVER_ARRIVED)
            elif self._shows_effect(last, executor.screen):
                executor.writer.end_step(last.index, "changed")
            elif last.action.kind not in _LEAVE_NO_TRACE:
                doubt = f"Step {last.index + 1}, {describe(last.action)}, may or may not have happened."
        kept = [executor.writer.steps[step.index] for step in sent if step not in lost]
        kept = [step for step in kept if step.error != _NEVER_ARRIVED]
        doubtful = [step for step in kept if step.effect == "unknown" or (self._afresh and step.effect != "failed")]
        self._barred = [step for step in doubtful if step.action.kind not in _LEAVE_NO_TRACE]
        executor.continue_from(kept)
        self._job.objection = self._objection
        if doubt and not (self._approver and self._approver(f"{doubt} The run would go on as if it had")):
            fix = "Look at the app. If it did, resume with --yes; if it did not, with --resend."
            fix += " If it opened another page, add -d with its URL, unless loading that acts." if self._afresh else ""
            raise NotApprovedError(f"{doubt} {fix}")
        return doubt

    def _objection(self, action: Action, screen: Screen) -> str | None:
        for name in PLACEHOLDER.findall(text_of(action) or ""):
            if name not in self._executor.secrets and f"{{{{{name}}}}}" in self._executor.goal:
                return f"The {name} was never stored. Run `export {variable_of(name)}=...`, and resume again."
        for step in self._barred:
            if self._is_repeat(step, action, screen):
                before = self._before(step)
                same_page = self._afresh and before.location == screen.location
                if same_page or before.fingerprint() == screen.fingerprint():
                    again = f"Going on would send step {step.index + 1}, {describe(action)}, a second time."
                    return f"{again} Look at the app, and give what is left as a new command."
        return None

    def _is_repeat(self, step: Step, action: Action, screen: Screen) -> bool:
        if describe(step.action) != describe(action):
            return False
        was, aim = target_of(step.action), target_of(action)
        if not isinstance(was, Element):
            return True
        return Locator.of(was, self._before(step), step.goal).find(screen) in (aim, None)

    def _lost_entries(self, sent: Sequence[Step], now: Screen) -> list[Step]:
        """The last texts, choices and switches, where their own controls show that the app does not have them."""
        lost = []
        for step in reversed(sent):
            if step.action.kind in _LEAVE_NO_TRACE or step.effect == "failed":
                continue
            held = self._is_held(step, now)
            if held is None or not (self._afresh or step.effect == "unknown"):
                break
            lost += [] if held else [step]
        return lost

    def _is_held(self, step: Step, now: Screen) -> bool | None:
        """Whether a control holds what the step entered, or None if this is not an entry or the control is gone."""
        action, was = step.action, target_of(step.action)
        if not (isinstance(was, Element) and (found := Locator.of(was, self._before(step), step.goal).find(now))):
            return None
        if isinstance(action, Tap) and was.state & _SWITCHED:
            return found.state & _SWITCHED != was.state & _SWITCHED
        if is_field(was) and (isinstance(action, Select) or (isinstance(action, Type) and not action.submit)):
            wanted, held = plain(text_of(action) or ""), plain(found.value)
            is_held = held == wanted or not (found.value == was.value or wanted.startswith(held))
            is_half_done = not self._afresh and was.kind and may_fail_midway(action, self._before(step))
            return None if is_half_done and not is_held else is_held
        return None

    def _shows_effect(self, step: Step, now: Screen) -> bool:
        """A page that was loaded anew differs anyway, so there only the control itself is evidence."""
        if self._is_held(step, now):
            return True
        return not self._afresh and Change.between(self._before(step), now, None).happened

    def _before(self, step: Step) -> Screen:
        return self._episode.screen(step.screen, image=False)


def _starts_afresh(episode: Episode) -> bool:
    """A browser that anyscreen launched ends with its run. Every other device keeps its state."""
    return episode.header.platform == "web" and not has_driver(episode.header.device)
