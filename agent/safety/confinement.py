"""Keep what someone else wrote, a flow or an assistant's request, from reaching files outside one folder."""

import os
import re
from pathlib import Path

from anyscreen.agent.safety.uploads import inside, kept_inside
from anyscreen.devices.actions import Action
from anyscreen.devices.base import Device
from anyscreen.devices.errors import InputError
from anyscreen.devices.reaction import Reaction
from anyscreen.devices.screen import Screen

__all__ = ["UploadLimitedDevice", "allowed_address", "inside"]

_NATIVE = re.compile(r"(android|ios|appletv)(:[\w.:-]+)?", re.IGNORECASE)


def allowed_address(address: str, root: Path, base: Path) -> str:
    """Return a site, a native device or a page inside the folder. Anything else only the command line may name."""
    from anyscreen.devices.web.address import web_url

    address = address.strip()
    if _NATIVE.fullmatch(address) or re.match(r"https?://", address, re.IGNORECASE):
        return address
    if re.match(r"(cdp|file|data|about|android|ios|appletv):", address, re.IGNORECASE):
        raise InputError(f"Only the command line may name the device {address!r}. Give it with -d.")
    path = inside(root, base, address)
    if os.path.isfile(path):  # noqa: PTH113  (does not raise on an overlong name)
        return str(path)
    if url := web_url(address):
        return url
    raise InputError(f"The device {address!r} is not a URL, an existing file, android, ios or appletv. Check it.")


class UploadLimitedDevice(Device):
    """A device that uploads files from one folder only."""

    def __init__(self, device: Device, root: Path, base: Path) -> None:
        self.address, self.platform, self.supports = device.address, device.platform, device.supports
        self._device, self._root, self._base = device, root, base
        self._last: Screen | None = None

    def capture(self) -> Screen:
        self._last = self._device.capture()
        return self._last

    def execute(self, action: Action) -> None:
        confined = kept_inside(action, self._last, self._root, self._base) if self.platform == "web" else action
        self._device.execute(confined)

    def reaction(self) -> Reaction:
        return self._device.reaction()

    def close(self) -> None:
        self._device.close()
