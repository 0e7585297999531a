"""An episode's steps, checks and repairs as one list, in the order in which they happened."""

from dataclasses import dataclass, replace
from typing import Literal

from anyscreen.devices.actions import ENDINGS, GiveUp, Target, describe, target_of
from anyscreen.devices.errors import InputError
from anyscreen.devices.screen import Element
from anyscreen.episodes.reader import Episode
from anyscreen.episodes.schema import CaptionedScreen, Check, NotedFault, Step

Tone = Literal["plain", "good", "bad", "unconfirmed", "repair", "kept"]

_VERDICTS = {
    "unknown": "may not have happened",
    "sent": "sent",
    "changed": "the screen changed",
    "unchanged": "nothing changed",
    "failed": "failed",
    "none": "not sent",
}


@dataclass(frozen=True)
class TimelineEntry:
    title: str
    tone: Tone
    verdict: str
    problem: str = ""
    before: str | None = None
    """The name of a screen."""
    after: str | None = None
    goal: str = ""
    step: Step | None = None
    targets: tuple[Target, ...] = ()
    """What it was aimed at or failed on, in `before`."""
    faults: tuple[NotedFault, ...] = ()
    """Those that followed it. A failed check has those of the step before it."""
    pictures: tuple[CaptionedScreen, ...] = ()

    @property
    def failed_requests(self) -> list[str]:
        replies = [reply.describe() for reply in self.step.replies if reply.failed] if self.step else []
        return list(dict.fromkeys([*replies, *self.faults_of("request")]))

    def faults_of(self, kind: str) -> list[str]:
        return [fault.text for fault in self.faults if fault.kind == kind]

    @property
    def number(self) -> int | None:
        return self.step.index + 1 if self.step else None

    @property
    def by(self) -> str:
        if not self.step:
            return ""
        return self.step.decision.by + (", correcting" if self.step.decision.correction else "")


def timeline(episode: Episode) -> list[TimelineEntry]:
    header = episode.header
    steps = [_of_step(step, episode) for step in episode.steps]
    checks = []
    for number, check in enumerate(header.checks):
        last = steps[check.after_steps - 1] if 0 < check.after_steps <= len(steps) else None
        if last and _is_failure_of(last, check):
            steps[check.after_steps - 1] = replace(last, tone=_failure(episode), problem=check.detail)
        else:
            checks.append((number + 0.5, check.after_steps, _of_check(check, episode)))
    if steps and header.outcome and episode.status != "done" and all(check.passed for check in header.checks):
        steps[-1] = _as_ending(steps[-1], episode)
    placed = [(index + 0.5, entry) for index, entry in enumerate(steps)]
    for repair in header.repairs:
        screen = _screen_at(episode, repair.after_steps)
        placed.append(
            (repair.after_steps, TimelineEntry("repair", "repair", "", repair.detail, screen, goal=repair.goal))
        )
    for pause in header.pauses:
        screen = _screen_at(episode, pause.after_steps)
        placed.append((pause.after_steps, TimelineEntry("resume", "repair", "", pause.reason, screen)))
    if at_first := _faults_after(0, episode):
        placed.append((-1, TimelineEntry("start", "plain", "", before=_screen_at(episode, 0), faults=at_first)))
    shots = [
        (shot.after_checks, shot.after_steps, TimelineEntry(f"screenshot {shot.caption}", "plain", "", "", shot.screen))
        for shot in header.screenshots
    ]
    placed += [(after_steps, entry) for _, after_steps, entry in sorted([*checks, *shots], key=lambda one: one[0])]
    return [entry for _, entry in sorted(placed, key=lambda pair: pair[0])]


def _screen_at(episode: Episode, index: int) -> str | None:
    """The first screen seen after this many steps."""
    checked = [check.screen for check in episode.header.checks if check.after_steps == index and check.screen]
    later = [step.screen for step in episode.steps[index : index + 1]]
    return next(iter(checked + later), episode.header.outcome.screen if episode.header.outcome else None)


def _of_step(step: Step, episode: Episode) -> TimelineEntry:
    is_ending, withheld = step.action.kind in ENDINGS, step.effect == "none"
    tone: Tone = "bad" if step.effect in {"failed", "unknown"} else "plain"
    verdict = "" if is_ending else _VERDICTS[step.effect]
    if step.refused:
        tone, verdict = "kept", f"kept back by the {'verifier' if is_ending else 'guard'}"
    elif withheld and step.action.kind != "done":
        tone = "kept" if episode.status == "done" else _failure(episode)
    elif episode.status == "failed" and any(reply.failed and reply.writes for reply in step.replies):
        tone = "bad"
    gave_up = step.action.reason if isinstance(step.action, GiveUp) else ""
    return TimelineEntry(
        title="give up" if gave_up else describe(step.action) + _row_of(step, episode),
        tone=tone,
        verdict=verdict,
        problem=step.error or gave_up,
        before=step.screen,
        after=None if withheld else _screen_at(episode, step.index + 1),
        goal=step.goal,
        step=step,
        faults=_faults_after(step.index + 1, episode),
        targets=tuple(filter(None, (target_of(step.action), getattr(step.action, "to", None)))),
    )


def _faults_after(steps: int, episode: Episode) -> tuple[NotedFault, ...]:
    return tuple(fault for fault in episode.header.faults if min(fault.after_steps, len(episode.steps)) == steps)


def _of_check(check: Check, episode: Episode) -> TimelineEntry:
    tone: Tone = "good" if check.passed else "bad"
    verdict = "passed" if check.passed else "failed"
    entry = TimelineEntry(check.description, tone, verdict, check.detail, check.screen, targets=check.elements)
    return (
        entry
        if check.passed
        else replace(entry, faults=_faults_after(check.after_steps, episode), pictures=check.pictures)
    )


def _is_failure_of(entry: TimelineEntry, check: Check) -> bool:
    """A flow notes a step's failure as a check, which the step's own entry can say as well."""
    return not check.passed and entry.goal == check.description and entry.tone in {"bad", "unconfirmed"}


def _as_ending(entry: TimelineEntry, episode: Episode) -> TimelineEntry:
    """The policy's last word, in a run that did not end as it said."""
    said_done = entry.step and entry.step.action.kind == "done" and not entry.step.refused
    return replace(entry, tone=_failure(episode)) if said_done and episode.status != "error" else entry


def _failure(episode: Episode) -> Tone:
    return "unconfirmed" if episode.status == "unconfirmed" else "bad"


def _row_of(step: Step, episode: Episode) -> str:
    """The words that tell the step's target from the others with its label, if there are others."""
    target = target_of(step.action)
    if not (isinstance(target, Element) and (target.context or target.section)):
        return ""
    try:
        elements = episode.screen(step.screen, image=False).elements
    except InputError:  # the rest of a damaged episode is still worth reading
        return ""
    twins = [_around(e) for e in elements if (e.name, e.role) == (target.name, target.role)]
    own = [text for text in _around(target) if not all(text in around for around in twins)]
    return f' near "{own[0][:60]}"' if own else ""


def _around(element: Element) -> list[str]:
    return [text for text in (*element.context.split(" · "), element.section) if text]
