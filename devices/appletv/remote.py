"""The remote control, over pyatv's Companion protocol."""

import asyncio
import contextlib
import logging
from collections.abc import Awaitable, Callable
from typing import TypeVar

import pyatv
from pyatv import exceptions
from pyatv.const import FeatureName, FeatureState, InputAction, PowerState
from pyatv.interface import AppleTV, DeviceListener

from anyscreen.devices.appletv.network import FAILURES, WAKE, config_of, scan
from anyscreen.devices.appletv.pairings import PAIR, Pairing, save_pairing
from anyscreen.devices.errors import ActionError, DeviceError
from anyscreen.devices.native import settings
from anyscreen.devices.portal import Portal

logger = logging.getLogger(__name__)

T = TypeVar("T")


class Remote(DeviceListener):
    def __init__(self, pairing: Pairing) -> None:
        self._pairing = pairing
        self._tv: AppleTV | None = None
        self._dropped = False
        self._portal = Portal()
        try:
            self.wake_if_asleep()
        except BaseException:
            self.close()
            raise

    def press(self, button: str, *, hold: bool = False) -> None:
        how = [InputAction.Hold] if hold else []
        self._call(lambda tv: getattr(tv.remote_control, button)(*how), acting=True)

    def text(self) -> str | None:
        """What the active text field holds, or None if there is none."""
        return self._call(lambda tv: tv.keyboard.text_get())

    def set_text(self, text: str) -> None:
        self._call(lambda tv: tv.keyboard.text_set(text), acting=True)

    def apps(self) -> dict[str, str]:
        return {app.identifier: app.name or "" for app in self._call(lambda tv: tv.apps.app_list())}

    def launch(self, app_or_link: str) -> None:
        self._call(lambda tv: tv.apps.launch_app(app_or_link), acting=True)

    def wake(self) -> None:
        self._call(lambda tv: tv.power.turn_on())

    def wake_if_asleep(self) -> None:
        async def wake(tv: AppleTV) -> None:
            if tv.power.power_state is PowerState.Off:
                await tv.power.turn_on()

        self._call(wake)

    def has_media(self) -> bool:
        """Whether the TV offers to pause something."""

        async def ask(tv: AppleTV) -> bool:
            return tv.features.in_state(FeatureState.Available, FeatureName.Pause)

        return self._call(ask)

    def close(self) -> None:
        if not self._portal.closed:
            with contextlib.suppress(*FAILURES):
                self._portal.call(self._disconnect(), 2)
            self._portal.close()

    def connection_lost(self, exception: Exception) -> None:
        self._dropped = True

    def connection_closed(self) -> None:
        self._dropped = True

    def _call(self, work: Callable[[AppleTV], Awaitable[T]], *, acting: bool = False) -> T:
        """Do one thing, once. A link that dropped earlier is rebuilt first, since pyatv never revives one."""
        name = self._pairing.name
        try:
            tv = self._portal.call(self._connected(), settings.timeout())
        except (exceptions.AuthenticationError, exceptions.InvalidCredentialsError, ValueError) as error:
            raise DeviceError(f"{name} does not accept the stored pairing. {PAIR}") from error
        except FAILURES as error:
            raise DeviceError(f"{name} is offline: it does not answer at {self._pairing.host}. {WAKE}") from error

        async def run() -> T:
            return await work(tv)

        try:
            return self._portal.call(run(), settings.timeout())
        except FAILURES as error:
            if str(error).startswith("Command failed: "):
                raise ActionError(f"The TV refused: {str(error).removeprefix('Command failed: ')[:200]}.") from error
            self._dropped = True
            doubt = " The action may or may not have happened, and was not sent again." if acting else ""
            raise DeviceError(f"The link to {name} was lost.{doubt} {WAKE}") from error

    async def _connected(self) -> AppleTV:
        if self._tv and not self._dropped:
            return self._tv
        logger.info("%s to the Apple TV", "Reconnecting" if self._dropped else "Connecting")
        await self._disconnect()
        loop = asyncio.get_running_loop()
        try:
            tv = await pyatv.connect(config_of(self._pairing), loop)
        except OSError:
            if not (self._pairing.discovered and await self._find_again()):
                raise
            tv = await pyatv.connect(config_of(self._pairing), loop)
        self._tv, self._dropped, tv.listener = tv, False, self
        return tv

    async def _find_again(self) -> bool:
        """A TV picks a new port when it restarts, and may be given a new address."""
        logger.info("The Apple TV is not where it was; scanning for it")
        for host in (self._pairing.host, None):
            for found in await scan(host):
                if found.identifier == self._pairing.identifier:
                    self._pairing = self._pairing.model_copy(update={"host": found.host, "port": found.port})
                    save_pairing(self._pairing)
                    return True
        return False

    async def _disconnect(self) -> None:
        tv, self._tv = self._tv, None
        if tv:
            tv.listener = None  # type: ignore[assignment]
            if tasks := tv.close():
                await asyncio.wait(tasks, timeout=1)
