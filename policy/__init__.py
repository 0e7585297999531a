"""Policies: given a command, a screen and the history, choose the next action."""

from anyscreen.episodes.schema import Decision
from anyscreen.policy.base import Past, Policy, Situation
from anyscreen.policy.fallback import WithFallback
from anyscreen.policy.questions import Answerer, Turn
from anyscreen.policy.registry import from_langchain, load_policy
from anyscreen.policy.spec import PolicySpec
from anyscreen.policy.usage import Budget

__all__ = [
    "Answerer",
    "Budget",
    "Decision",
    "Past",
    "Policy",
    "PolicySpec",
    "Situation",
    "Turn",
    "WithFallback",
    "from_langchain",
    "load_policy",
]
