"""Keep the episode's last steps folded into one, for as long as they are all work on one widget."""

import logging

from anyscreen.agent.recording.content_work import ContentWork
from anyscreen.agent.recording.touches import Touch
from anyscreen.agent.recording.widget_work import WidgetWork
from anyscreen.agent.safety.secrets import Secrets
from anyscreen.devices import Action, Screen
from anyscreen.episodes.schema import Step
from anyscreen.episodes.writer import EpisodeWriter

logger = logging.getLogger(__name__)


class StepFolder:
    """Each step is written as it happens. A fold replaces them in one write, and can be taken back until closed."""

    def __init__(self, writer: EpisodeWriter, secrets: Secrets) -> None:
        self._writer, self._secrets = writer, secrets
        self._work: WidgetWork | ContentWork | None = None
        self._own: list[Step] = []  # one for each of the work's touches
        self._fold: Action | None = None
        self._is_watched = False
        self.is_folded = False
        """The episode's last step stands for all of the work."""

    @property
    def counts_each_tap(self) -> bool:
        """Two quick taps on a plus or on `Next month` are two taps, and no double tap."""
        return bool(self._fold) or (isinstance(self._work, WidgetWork) and len(self._own) > 1)

    def add(self, touch: Touch, *, is_watched: bool) -> None:
        """Take in the person's step that has just been written."""
        if not (self._work and self._work.take(touch, has_value=bool(self._fold))):
            self.close()
            self._work = WidgetWork.begun_by(touch) or ContentWork.begun_by(touch)
        if self._work:
            self._own.append(self._writer.steps[-1])
        self._is_watched, self.is_folded = is_watched, False

    def settle(self, after: Screen) -> None:
        """Write the work as it now stands: as one step, or as the person's own."""
        if not (work := self._work):
            return
        if not self.is_folded:
            self._own[-1] = self._writer.steps[-1]
        work.observe(after)
        is_given = not self._is_watched and [touch.action.kind for touch in work.touches] in (["type"], ["select"])
        fold = None if is_given else work.folded(after)
        if fold != self._fold or (fold and not self.is_folded):
            self._write(work, fold)

    def interrupt(self, screen: Screen) -> None:
        """End the work. If its pop-up is still open, later steps may need the ones that opened it."""
        if self._work and self._fold and self._work.is_open(screen):
            self._write(self._work, None)
        self.close()

    def close(self) -> None:
        self._work, self._own, self._fold, self.is_folded = None, [], None, False

    def _write(self, work: WidgetWork | ContentWork, fold: Action | None) -> None:
        hide, writer = self._secrets.hide, self._writer  # a secret may have come to light since
        steps = [self._as_one(fold)] if fold else self._own
        stored = [
            hide(step).model_copy(update={"screen": writer.save_screen(hide(touch.screen))})
            for step, touch in zip(steps, work.touches, strict=False)
        ]
        writer.revise([*writer.steps[: steps[0].index], *stored], writer.header.checks)
        self._fold, self.is_folded = fold, bool(fold)
        logger.debug("The %d steps from step %d on are written as %d", len(self._own), steps[0].index, len(steps))

    def _as_one(self, action: Action) -> Step:
        first = self._own[0]
        changes = {
            "decision": first.decision.model_copy(update={"action": action}),
            "effect": "changed",
            "secret": self._secrets.used_by(action),
            "led_to": self._own[-1].led_to,
            "messages": tuple(message for step in self._own for message in step.messages),
            "replies": tuple(reply for step in self._own for reply in step.replies),
        }
        return first.model_copy(update=changes)
