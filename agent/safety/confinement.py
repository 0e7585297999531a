"""Keep what someone else wrote, a flow or an assistant's request, from reaching files outside one folder."""

import os
import re
from collections.abc import Collection
from pathlib import Path

from anyscreen.agent.safety.uploads import inside, installed_from_inside, kept_inside
from anyscreen.devices.actions import Action
from anyscreen.devices.base import Device
from anyscreen.devices.errors import InputError
from anyscreen.devices.reaction import Reaction
from anyscreen.devices.registry import driver_of, has_driver, split_address, working_drivers
from anyscreen.devices.screen import Screen
from anyscreen.devices.web.address import web_url

__all__ = ["UploadLimitedDevice", "allowed_address", "allowed_forms", "inside", "is_safe_to_name"]


def allowed_address(address: str, root: Path, base: Path) -> str:
    """Return a site, a device that is safe to name, or a page inside the folder. The rest need `-d`."""
    address = address.strip()
    if re.match(r"https?://", address, re.IGNORECASE) or is_safe_to_name(address):
        return address
    if has_driver(address) or re.match(r"(file|data|about):", address, re.IGNORECASE):
        raise InputError(f"Only the command line may name the device {address!r}. Give it with -d.")
    path = inside(root, base, address)
    if os.path.isfile(path):  # noqa: PTH113  (does not raise on an overlong name)
        return str(path)
    if url := web_url(address):
        return url
    raise InputError(f"The device {address!r} is not a URL, an existing file, {allowed_forms()}. Check it.")


def is_safe_to_name(address: str) -> bool:
    """Whether it is a plain name for a driver that lets others name its devices."""
    if not (re.fullmatch(r"[\w-]+(:[\w.:-]+)?", address) and has_driver(address)):
        return False
    with driver_of(split_address(address)[0]) as driver:
        return driver.safe_to_name


def allowed_forms() -> str:
    """The drivers' addresses that `allowed_address` lets through, in words."""
    *first, last = (scheme + driver.usage for scheme, driver in working_drivers() if driver.safe_to_name)
    return f"{', '.join(first)} or {last}"


class UploadLimitedDevice(Device):
    """A device that uploads and installs files from one folder only."""

    def __init__(self, device: Device, root: Path, base: Path) -> None:
        self.address, self.platform, self.supports = device.address, device.platform, device.supports
        self._device, self._root, self._base = device, root, base
        self._last: Screen | None = None

    def capture(self) -> Screen:
        self._last = self._device.capture()
        return self._last

    def execute(self, action: Action) -> None:
        confined = kept_inside(action, self._last, self._root, self._base) if self.platform == "web" else action
        self._device.execute(installed_from_inside(confined, self._root, self._base))

    def log(self, apps: Collection[str]) -> list[str]:
        return self._device.log(apps)

    @property
    def unwrapped(self) -> Device:
        return self._device.unwrapped

    def reaction(self) -> Reaction:
        return self._device.reaction()

    def close(self) -> None:
        self._device.close()
