"""The interface that every driver implements."""

from abc import ABC, abstractmethod
from typing import Self

from anyscreen.devices.actions import Action, ActionKind
from anyscreen.devices.reaction import Reaction
from anyscreen.devices.screen import Platform, Screen


class Device(ABC):
    """A live screen. Its methods are synchronous and may be called from any one thread at a time."""

    address: str
    """What `connect` takes to reach it again."""
    platform: Platform
    supports: frozenset[ActionKind]

    @abstractmethod
    def capture(self) -> Screen:
        """Return the screenshot and its elements as they are now."""

    @abstractmethod
    def execute(self, action: Action) -> None:
        """Send an action once, then wait for the screen to settle.

        Raises `ActionError` if the action could not be performed, and `DeviceError` if the device is gone.
        """

    def reaction(self) -> Reaction:
        """Return what the app has said and answered since the last action, so far as the driver can tell."""
        return Reaction()

    @abstractmethod
    def close(self) -> None:
        """Let go of the device. Calling it again does nothing."""

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()
