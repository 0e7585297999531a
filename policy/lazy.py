"""A policy that is loaded at its first decision, so that a run made of replays never loads it."""

import threading

from anyscreen.devices.folders import local_path
from anyscreen.episodes.schema import Decision
from anyscreen.policy.base import Policy, Situation
from anyscreen.policy.registry import load_policy


class LazyPolicy:
    """Safe to share between threads, which take turns."""

    def __init__(self, name: str) -> None:
        self.name = name
        self._lock = threading.Lock()
        could_load = name in {"pointer", "smol"} or ":" in name or any(local_path(name).glob("*.safetensors"))
        self._policy: Policy | None = None if could_load else load_policy(name)  # a wrong name is refused at once

    def __reduce__(self) -> tuple[type, tuple[str]]:
        """Another process gets the name, and loads the policy for itself."""
        return LazyPolicy, (self.name,)

    def loaded(self) -> Policy:
        with self._lock:
            self._policy = self._policy or load_policy(self.name)
            return self._policy

    def decide(self, situation: Situation) -> Decision:
        policy = self.loaded()
        with self._lock:
            return policy.decide(situation)
