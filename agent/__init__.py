"""The loop that carries out commands, and the interfaces to it."""

from anyscreen.agent.api import Agent
from anyscreen.agent.flows.running.finder import StepFailed

__all__ = ["Agent", "StepFailed"]
