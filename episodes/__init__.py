"""The durable record of every run."""

from anyscreen.episodes.reader import Episode, find_episodes
from anyscreen.episodes.schema import Decision, Outcome, Requirement, Step, Usage

__all__ = ["Decision", "Episode", "Outcome", "Requirement", "Step", "Usage", "find_episodes"]
