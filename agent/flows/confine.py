"""Keep what someone else wrote, a flow or an assistant's request, from reaching files outside one folder."""

import os
import re
from pathlib import Path

from anyscreen.devices.actions import Action, Type
from anyscreen.devices.base import Device
from anyscreen.devices.errors import ActionError, InputError
from anyscreen.devices.folders import local_path
from anyscreen.devices.screen import Element, Role, Screen

_NATIVE = re.compile(r"(android|ios|appletv)(:[\w.:-]+)?", re.IGNORECASE)


def inside(root: Path, base: Path, name: str) -> Path:
    """Return the file that `name` means from `base`, unless it or a link on the way leads out of `root`."""
    try:
        path = Path(os.path.realpath(base / name.strip().replace("\\", "/")))
    except ValueError as error:
        raise InputError(f"{name!r} is not a file name. Remove its control characters.") from error
    if not path.is_relative_to(root.resolve()):
        raise InputError(f"{name!r} is outside {root.resolve()}. Move it there, or allow a wider folder with --root.")
    return path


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


class Confined(Device):
    """A device that uploads files from one folder only."""

    def __init__(self, device: Device, root: Path, base: Path) -> None:
        self.address, self.platform, self.supports = device.address, device.platform, device.supports
        self._device, self._root, self._base = device, root, base

    def capture(self) -> Screen:
        return self._device.capture()

    def execute(self, action: Action) -> None:
        if isinstance(action, Type) and self.platform == "web" and self._may_upload(action):
            try:
                paths = [inside(self._root, self._base, name) for name in action.text.splitlines() if name.strip()]
            except InputError as error:
                raise ActionError(str(error)) from error
            action = action.model_copy(update={"text": "\n".join(map(str, paths))})
        self._device.execute(action)

    def close(self) -> None:
        self._device.close()

    def _may_upload(self, action: Type) -> bool:
        field = action.target if isinstance(action.target, Element) and action.target.ref else None
        if field and field.native_role in {"file", "text", "textarea", "search", "editor"}:
            return field.native_role == "file" or (field.role is not Role.TEXT_FIELD and self._names_file(action.text))
        return self._names_file(action.text)

    def _names_file(self, text: str) -> bool:
        names = [name.strip() for name in (text, *text.splitlines())]
        places = [place for name in names for place in (local_path(name), self._base / name)]
        return any(map(os.path.isfile, places))
