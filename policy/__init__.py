"""Policies: given a command, a screen and the history, choose the next action."""

from anyscreen.policy.base import Past, Policy, Situation
from anyscreen.policy.fallback import WithFallback
from anyscreen.policy.registry import load_policy

__all__ = ["Past", "Policy", "Situation", "WithFallback", "load_policy"]
