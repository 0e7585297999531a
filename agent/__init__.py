"""The loop that carries out commands, and the interfaces to it."""

from anyscreen.agent.api import Agent
from anyscreen.agent.flows.running.finder import StepFailed
from anyscreen.agent.integrations.project import Project

__all__ = ["Agent", "Project", "StepFailed"]
