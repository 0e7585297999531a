"""Write an episode as it happens, so that it can be read after a kill at any moment."""

import hashlib
import json
import re
import struct
import time
import uuid
from collections.abc import Callable, Iterable, Mapping, Sequence
from datetime import UTC, datetime
from pathlib import Path
from typing import Any, Self

from anyscreen.devices.actions import ENDINGS
from anyscreen.devices.folders import home_folder
from anyscreen.devices.reaction import Fault, Reaction
from anyscreen.devices.screen import Element, Platform, Screen
from anyscreen.episodes.files import append_whole, write_whole
from anyscreen.episodes.reader import HEADER_FILE, SCREENS_FOLDER, STEPS_FILE, Episode, screen_files
from anyscreen.episodes.schema import (
    FORMAT,
    CaptionedScreen,
    Check,
    Decision,
    Effect,
    Header,
    NotedFault,
    Outcome,
    Pause,
    Repair,
    Settings,
    Step,
    Timings,
    Usage,
)

MAX_FAULTS_A_STEP = 50
SCREENSHOTS_FOLDER, FAILURE_FOLDER = "screenshots", "failure"


class EpisodeWriter:
    """The log of one run, shared by the loop, flows and demonstrations."""

    def __init__(
        self,
        goal: str,
        *,
        device: str,
        platform: Platform,
        policy: str,
        app: str = "",
        folder: Path | None = None,
        settings: Settings | None = None,
    ) -> None:
        """Begin an episode in a new folder under `folder`, which is `$ANYSCREEN_HOME/episodes` by default."""
        started = datetime.now(UTC)
        # The name holds no words of the goal, since one of them may turn out to be a password.
        self.path = (folder or home_folder() / "episodes") / f"{started:%Y%m%d-%H%M%S}-{uuid.uuid4().hex[:6]}"
        self.header = Header(goal=goal, device=device, platform=platform, policy=policy, started=started, app=app)
        self.steps: list[Step] = []
        self.unbooked = Usage()
        """What large models have cost since the last step. It goes with the next."""
        self._began = time.monotonic()
        self._update(settings=settings)

    @classmethod
    def reopen(cls, episode: Episode, settings: Settings) -> Self:
        """Go on with a stored episode. A torn line goes, and so does a last decision to end."""
        writer = cls.__new__(cls)
        writer.path, writer.header = episode.path, episode.header
        outcome = episode.header.outcome
        writer._began = time.monotonic() - (outcome.seconds if outcome else 0)
        steps = episode.steps[:-1] if episode.steps and episode.steps[-1].action.kind in ENDINGS else episode.steps
        writer.unbooked = sum((step.decision.usage for step in episode.steps[len(steps) :]), Usage())
        writer.unbooked += outcome.unbooked if outcome else Usage()
        writer.revise(steps, episode.header.checks)
        pause = Pause(reason=outcome.reason if outcome else "The run was killed.", after_steps=len(steps))
        writer._update(format=FORMAT, outcome=None, settings=settings, pauses=(*episode.header.pauses, pause))
        return writer

    def begin_step(
        self, goal: str, screen: Screen, decision: Decision, *, secret: bool = False, timings: Timings | None = None
    ) -> Step:
        """Put an action's intent on disk. Call this before the action is sent."""
        if not self.header.app and screen.location:
            self._update(app=re.sub(r"^\w+://(?:[^/@]*@)?([^/]+).*", r"\1", screen.location))
        if self.unbooked.calls:
            decision, self.unbooked = decision.model_copy(update={"usage": decision.usage + self.unbooked}), Usage()
        step = Step(
            index=len(self.steps),
            goal=goal,
            screen=self.save_screen(screen),
            decision=decision,
            secret=secret,
            timings=timings or Timings(),
        )
        self._append(step.model_dump_json(), durable=True)
        self.steps.append(step)
        return step

    def end_step(
        self,
        index: int,
        effect: Effect,
        *,
        error: str | None = None,
        seconds: float | None = None,
        led_to: str | None = None,
        appeared: tuple[str, ...] = (),
        reaction: Reaction | None = None,
    ) -> Step:
        """Record what came of a step. A later call refines an earlier one, as from `sent` to `changed`."""
        given = {"effect": effect, "error": error, "led_to": led_to, "appeared": appeared or None}
        changes: dict[str, Any] = {name: value for name, value in given.items() if value is not None}
        if reaction and (reaction.messages or reaction.replies):
            changes |= {"messages": reaction.messages, "replies": reaction.replies}
        if seconds is not None:
            changes["timings"] = self.steps[index].timings.model_copy(update={"act": round(seconds, 4)})
        step = self.steps[index] = self.steps[index].model_copy(update=changes)
        self._append(step.model_dump_json(include={"index", *changes}))
        return step

    def add_check(
        self,
        description: str,
        passed: bool,
        *,
        detail: str = "",
        screen: Screen | None = None,
        condition: dict[str, Any] | None = None,
        elements: Iterable[Element] = (),
        pictures: Mapping[str, bytes] | None = None,
    ) -> None:
        """`pictures` are PNGs by their captions, and are also written to files of those names."""
        name = self.save_screen(screen) if screen else None
        check = Check(
            description=description,
            passed=passed,
            detail=detail,
            after_steps=len(self.steps),
            screen=name,
            condition=condition,
            elements=tuple(elements),
            pictures=tuple(self._picture(caption, png) for caption, png in (pictures or {}).items()),
        )
        self._update(checks=(*self.header.checks, check))

    def add_faults(self, faults: Iterable[Fault]) -> None:
        """They go with the last step. A repeat is kept once, and a flood is cut short with a note of that."""
        if not (new := [NotedFault(kind=one.kind, text=one.text, after_steps=len(self.steps)) for one in faults]):
            return
        own = [fault for fault in self.header.faults if fault.after_steps == len(self.steps)]
        known = len(own)
        for fault in new:
            is_flood = sum(one.kind == fault.kind for one in own) >= MAX_FAULTS_A_STEP
            kept = fault.model_copy(update={"text": "There were more, which are not kept."}) if is_flood else fault
            own += [kept] * (kept not in own)
        if own[known:]:
            self._update(faults=(*self.header.faults, *own[known:]))

    def add_screenshot(self, name: str, screen: Screen) -> None:
        taken = {picture.caption for picture in self.header.screenshots}
        free = next(one for one in (name, *(f"{name}-{n + 2}" for n in range(len(taken)))) if one not in taken)
        place = {"after_steps": len(self.steps), "after_checks": len(self.header.checks)}
        picture = CaptionedScreen(caption=free, screen=self.save_screen(screen), **place)
        write_whole(self.path / SCREENSHOTS_FOLDER / f"{free}.png", screen.image)
        self._update(screenshots=(*self.header.screenshots, picture))

    def note_recordings(self, paths: Sequence[Path]) -> None:
        if new := [str(path) for path in paths if str(path) not in self.header.recordings]:
            self._update(recordings=(*self.header.recordings, *new))

    def add_repair(self, goal: str, detail: str) -> None:
        self._update(repairs=(*self.header.repairs, Repair(goal=goal, detail=detail, after_steps=len(self.steps))))

    def finish(self, outcome: Outcome, last: Screen | None = None) -> Episode:
        name = self.save_screen(last) if last else None
        seconds = round(time.monotonic() - self._began, 3)
        self._update(outcome=outcome.model_copy(update={"screen": name, "seconds": seconds, "unbooked": self.unbooked}))
        return self.so_far()

    def save_screen(self, screen: Screen) -> str:
        """Store a screen under the hashes of its content, and return its name."""
        tree = screen.model_dump_json(exclude_defaults=True).replace('{"role"', '\n{"role"').encode()
        name = "-".join(hashlib.sha256(data).hexdigest()[:16] for data in (tree, screen.image))
        for file, data in zip(screen_files(self.path, name), (tree, screen.image), strict=True):
            if not file.exists():
                write_whole(file, data)
        return name

    def rewrite(self, hide: Callable[[Any], Any]) -> None:
        """Pass every record and screen written so far through `hide`, for a secret that came to light late."""
        so_far = self.so_far()
        renamed = {name: self.save_screen(hide(so_far.screen(name))) for name in self._screens_in_use()}

        def hidden(record: Any) -> Any:
            return hide(record).model_copy(update={"screen": renamed.get(record.screen)})

        outcome = self.header.outcome
        screenshots = tuple(one.model_copy(update={"screen": renamed[one.screen]}) for one in self.header.screenshots)
        for one in screenshots:
            if (file := self.path / SCREENSHOTS_FOLDER / f"{one.caption}.png") in self.path.rglob("*.png"):
                write_whole(file, so_far.screen(one.screen).image)
        changes = {"outcome": outcome and hidden(outcome), "screenshots": screenshots}
        self.header = hide(self.header).model_copy(update=changes)
        self.revise(map(hidden, self.steps), map(hidden, so_far.header.checks))

    def revise(self, steps: Iterable[Step], checks: Iterable[Check]) -> None:
        """Replace the steps and checks written so far, and delete the screens that nothing names any more."""
        self.steps = [step.model_copy(update={"index": index}) for index, step in enumerate(steps)]
        lines = "".join(f"{step.model_dump_json()}\n" for step in self.steps)
        write_whole(self.path / STEPS_FILE, lines.encode(), durable=True)
        self._update(checks=tuple(checks))
        kept = {file for name in self._screens_in_use() for file in screen_files(self.path, name)}
        for file in set((self.path / SCREENS_FOLDER).glob("*")) - kept:
            file.unlink()

    def so_far(self) -> Episode:
        return Episode(self.path, self.header, tuple(self.steps))

    def _picture(self, caption: str, png: bytes) -> CaptionedScreen:
        write_whole(self.path / FAILURE_FOLDER / f"{caption}.png", png)
        width, height = struct.unpack(">II", png[16:24])
        screen = Screen(platform="image", width=width, height=height, image=png)
        return CaptionedScreen(caption=caption, screen=self.save_screen(screen), after_steps=len(self.steps))

    def _screens_in_use(self) -> set[str]:
        header = self.header
        pictures = [*header.screenshots, *(picture for check in header.checks for picture in check.pictures)]
        records: list[Step | Check | CaptionedScreen | Outcome | None] = [
            *self.steps,
            *header.checks,
            *pictures,
            header.outcome,
        ]
        return {record.screen for record in records if record and record.screen}

    def _update(self, **changes: Any) -> None:
        self.header = self.header.model_copy(update=changes)
        write_whole(self.path / HEADER_FILE, f"{self.header.model_dump_json(indent=2)}\n".encode())

    def _append(self, record: str, *, durable: bool = False) -> None:
        # ASCII only, so that a line torn in the middle of a character still leaves valid UTF-8.
        line = json.dumps(json.loads(record)) + "\n"
        append_whole(self.path / STEPS_FILE, line.encode("ascii"), durable=durable)
