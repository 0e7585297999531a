"""The part of a driver that is the same on every phone, tablet and TV."""

import operator
import time
from abc import abstractmethod
from collections.abc import Callable
from typing import TypeVar

from anyscreen.devices.actions import Action, Select, Tap, Wait, target_of
from anyscreen.devices.base import Device
from anyscreen.devices.errors import ActionError, DeviceError
from anyscreen.devices.native.describe import SEPARATOR
from anyscreen.devices.native.locate import find_again
from anyscreen.devices.screen import Element, Role, Screen
from anyscreen.devices.text.values import option_index

T = TypeVar("T")

AXES = {"down": (0, 1), "up": (0, -1), "right": (1, 0), "left": (-1, 0)}
SETTLE_SECONDS = 2.0  # a video or a spinner never comes to rest
PAUSE_SECONDS = 0.1


def settled(look: Callable[[], T], same: Callable[[T, T], bool] = operator.eq) -> T:
    """Look until two looks in a row agree or time is up, and return the last."""
    time.sleep(PAUSE_SECONDS)
    deadline = time.monotonic() + SETTLE_SECONDS
    last = look()
    while time.monotonic() < deadline:
        time.sleep(PAUSE_SECONDS)
        before, last = last, look()
        if same(before, last):
            break
    return last


class NativeDevice(Device):
    _last: Screen | None = None
    _acted = False
    """Something was sent since the last capture."""
    _closed = False

    def capture(self) -> Screen:
        self._require_open()
        self._last, self._acted = self._capture(), False
        return self._last

    def execute(self, action: Action) -> None:
        self._require_open()
        if action.kind not in self.supports:
            raise ActionError(f"This device cannot {action.kind.replace('_', ' ')}.")
        if isinstance(target := target_of(action), Element) and "disabled" in target.state:
            raise ActionError(f"{target.name!r} is disabled.")
        if isinstance(action, Wait):
            self._wait(action.seconds)
            return
        self._check_ready(action)
        try:
            self._perform(action)
        finally:
            self._acted = True
        self._settle()

    def close(self) -> None:
        if not self._closed:
            self._closed = True
            self._release()

    @abstractmethod
    def _capture(self) -> Screen: ...

    @abstractmethod
    def _check_ready(self, action: Action) -> None:
        """Raise if the device cannot take this action now. Nothing has been sent yet."""

    @abstractmethod
    def _perform(self, action: Action) -> None: ...

    @abstractmethod
    def _settle(self) -> object:
        """Wait for the screen to come to rest."""

    @abstractmethod
    def _release(self) -> None: ...

    def _current(self) -> Screen:
        """The last capture, unless an action has outdated it."""
        return self._last if self._last and not self._acted else self.capture()

    def _after_step(self) -> Screen:
        """Capture what one step of a longer action led to."""
        self._settle()
        return self.capture()

    def _locate(self, element: Element) -> Element:
        screen = self._current()
        if not (element.ref or element.label) or element in screen.elements:
            return element
        if found := find_again(element, screen):
            return found
        raise ActionError(f"{element.name!r} is no longer on the screen. Capture it again.")

    def _select(self, action: Select) -> None:
        """Open a picker, and tap the option among what appears."""
        before = {(element.label, element.box) for element in self._current().elements}
        self._perform(Tap(target=action.target))
        options = [
            element
            for element in self._after_step().elements
            if element.label and (element.label, element.box) not in before and "covered" not in element.state
            if element.tappable and element.role is not Role.TEXT_FIELD
        ]
        if not options:
            raise ActionError("Tapping that showed no options. Select in a picker or a menu.")
        index = option_index(action.option, [option.label.split(SEPARATOR)[0] for option in options])
        self._perform(Tap(target=options[index]))

    def _wait(self, seconds: float) -> None:
        deadline, before = time.monotonic() + seconds, self._current().fingerprint()
        while (left := deadline - time.monotonic()) > 0:
            time.sleep(min(left, 2 * PAUSE_SECONDS))
            if self.capture().fingerprint() != before:
                return

    def _require_open(self) -> None:
        if self._closed:
            raise DeviceError("This device is closed. Connect to it again.")
