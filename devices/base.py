"""The interface that every driver implements."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection
from pathlib import Path
from typing import Any, Self

from anyscreen.devices.actions import Action, ActionKind
from anyscreen.devices.reaction import Fault, Reaction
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

    @property
    def unwrapped(self) -> "Device":
        """The driver's own device, where this one only limits another. It is for looking, never for acting."""
        return self

    def hide_with(self, hide: Callable[[Any], Any]) -> None:  # noqa: B027
        """Give the function that hides a run's secrets, for a driver that keeps logs or recordings."""

    def take_faults(self) -> list[Fault]:
        """Return what has gone wrong behind the screen since the last call, with secrets hidden."""
        return []

    def log(self, apps: Collection[str]) -> list[str]:
        """Return the lines that the system has logged for these apps since the device was connected."""
        return []

    @property
    def recordings(self) -> tuple[Path, ...]:
        """The videos and traces that it writes when it closes."""
        return ()

    @abstractmethod
    def close(self) -> None:
        """Let go of the device. Calling it again does nothing."""

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()
