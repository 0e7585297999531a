"""The loop that carries out commands, and the interfaces to it."""

from anyscreen.agent.api import Agent

__all__ = ["Agent"]
