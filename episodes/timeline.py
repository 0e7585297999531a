"""An episode's steps, checks and repairs as one list, in the order in which they happened."""

from dataclasses import dataclass
from typing import Literal

from anyscreen.devices.actions import describe
from anyscreen.episodes.reader import Episode
from anyscreen.episodes.schema import Step

_VERDICTS = {
    "unknown": "may not have happened",
    "sent": "sent",
    "changed": "the screen changed",
    "unchanged": "nothing changed",
    "failed": "failed",
    "none": "not sent",
}


@dataclass(frozen=True)
class Entry:
    title: str
    tone: Literal["plain", "good", "bad", "repair"]
    verdict: str
    problem: str = ""
    before: str | None = None
    """The name of a screen."""
    after: str | None = None
    goal: str = ""
    step: Step | None = None

    @property
    def number(self) -> int | None:
        return self.step.index + 1 if self.step else None

    @property
    def by(self) -> str:
        if not self.step:
            return ""
        return self.step.decision.by + (", correcting" if self.step.decision.correction else "")


def timeline(episode: Episode) -> list[Entry]:
    header = episode.header
    placed = [(step.index + 0.5, _of_step(step, _screen_at(episode, step.index + 1))) for step in episode.steps]
    for repair in header.repairs:
        screen = _screen_at(episode, repair.after_steps)
        placed.append((repair.after_steps, Entry("repair", "repair", "", repair.detail, screen, goal=repair.goal)))
    for pause in header.pauses:
        screen = _screen_at(episode, pause.after_steps)
        placed.append((pause.after_steps, Entry("resume", "repair", "", pause.reason, screen)))
    for check in header.checks:
        verdict = "passed" if check.passed else "failed"
        entry = Entry(check.description, "good" if check.passed else "bad", verdict, check.detail, check.screen)
        placed.append((check.after_steps, entry))
    return [entry for _, entry in sorted(placed, key=lambda pair: pair[0])]


def _screen_at(episode: Episode, index: int) -> str | None:
    """The first screen seen after this many steps."""
    checked = [check.screen for check in episode.header.checks if check.after_steps == index and check.screen]
    later = [step.screen for step in episode.steps[index : index + 1]]
    return next(iter(checked + later), episode.header.outcome.screen if episode.header.outcome else None)


def _of_step(step: Step, after: str | None) -> Entry:
    done = step.action.kind == "done"
    bad = step.effect in {"failed", "unknown"} or (step.effect == "none" and not done)
    return Entry(
        title=describe(step.action),
        tone="bad" if bad else "plain",
        verdict="" if step.action.kind in {"done", "give_up"} else _VERDICTS[step.effect],
        problem=step.error or "",
        before=step.screen,
        after=None if step.effect == "none" else after,
        goal=step.goal,
        step=step,
    )
