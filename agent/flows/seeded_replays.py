"""Replays of a run that has unique or fake values."""

from collections.abc import Mapping

from anyscreen.devices.screen import Platform
from anyscreen.policy.replay.steps import Replay
from anyscreen.policy.replay.store import Replays


class SeededReplays(Replays):
    """Keeps none that fits only this run's values: no later run could play it, and the file would grow with each."""

    def __init__(self, name: str, made: Mapping[str, str], *, fresh: bool = False) -> None:
        super().__init__(name, fresh=fresh)
        self._made = made

    def propose(self, platform: Platform, replay: Replay, values: Mapping[str, str]) -> None:
        if not any(made in pinned for pinned in replay.only_for.values() for made in self._made.values()):
            super().propose(platform, replay, values)
