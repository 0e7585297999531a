"""A policy that is loaded at its first decision, so that a run made of replays never loads it."""

import threading
from pathlib import Path

from anyscreen.episodes.schema import Decision
from anyscreen.policy.base import Policy, Situation
from anyscreen.policy.registry import checked_spec, load_policy


class LazyPolicy:
    """Safe to share between threads, which take turns."""

    def __init__(self, name: str | Path) -> None:
        spec = checked_spec(name)
        self.name, self.loaded_from = spec.name, (spec.text,)
        self._lock = threading.Lock()
        self._policy: Policy | None = None

    def __reduce__(self) -> tuple[type, tuple[str]]:
        """Another process gets the spec, and loads the policy for itself."""
        return LazyPolicy, self.loaded_from

    def loaded(self) -> Policy:
        with self._lock:
            self._policy = self._policy or load_policy(*self.loaded_from)
            return self._policy

    def decide(self, situation: Situation) -> Decision:
        policy = self.loaded()
        with self._lock:
            return policy.decide(situation)
