"""Turn an address into a device. Each driver is imported only when it is asked for."""

import logging
import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

from anyscreen.devices.base import Device
from anyscreen.devices.errors import AnyscreenError, DeviceError, InputError
from anyscreen.devices.folders import existing_file
from anyscreen.devices.native.attached import Attached
from anyscreen.devices.plugins import Registry
from anyscreen.devices.screen import PLATFORM_PATTERN, Platform
from anyscreen.devices.web.options import WebOptions

logger = logging.getLogger(__name__)

IMAGE_SUFFIXES = {".png", ".jpg", ".jpeg", ".webp", ".bmp", ".gif"}
_MISNAMED = {
    **dict.fromkeys(["iphone", "ipad"], "An iPhone or iPad is `ios` or `ios:UDID`."),
    **dict.fromkeys(["androidtv", "android tv", "android-tv"], "An Android TV is `android` or `android:SERIAL`."),
    **dict.fromkeys(["tvos", "apple tv", "apple-tv"], "An Apple TV is `appletv` or `appletv:ID`."),
}


@dataclass(frozen=True)
class Driver:
    """What stands behind one scheme of address. A package adds one by an entry point in `anyscreen.drivers`."""

    connect: Callable[[str, WebOptions], Device]
    """Takes what follows the address's colon, which may be empty, and the options for a browser."""
    platforms: tuple[Platform, ...]
    """What its devices give as their `platform`."""
    list_devices: Callable[[bool], list[Attached]] = lambda scan: []
    """For `anyscreen devices`. Takes whether `--scan` was given."""
    safe_to_name: bool = False
    """Whether a flow or an MCP client may name its devices: only if no name reaches a file, a program or a host."""
    usage: str = ""
    """What follows the scheme, for help texts, such as `[:SERIAL]`."""

    def __post_init__(self) -> None:
        if isinstance(self.platforms, str) or not all(re.fullmatch(PLATFORM_PATTERN, one) for one in self.platforms):
            raise ValueError(f"`platforms` is {self.platforms!r}, and must be a tuple of lower-case names")


def _browser(address: str, web: WebOptions) -> Device:
    from anyscreen.devices.web.device import WebDevice

    return WebDevice(address, web)


def _android(serial: str, _: WebOptions) -> Device:
    from anyscreen.devices.android.tv import open_android

    return open_android(serial)


def _list_android(_: bool) -> list[Attached]:
    from anyscreen.devices.android.device import list_devices

    return list_devices()


def _ios(udid: str, _: WebOptions) -> Device:
    from anyscreen.devices.ios.device import IosDevice

    return IosDevice(udid)


def _list_ios(_: bool) -> list[Attached]:
    from anyscreen.devices.ios.usb import list_devices

    return list_devices()


def _appletv(identifier: str, _: WebOptions) -> Device:
    from anyscreen.devices.appletv.device import AppleTvDevice

    return AppleTvDevice(identifier)


def _list_appletv(scan: bool) -> list[Attached]:
    from anyscreen.devices.appletv.network import list_devices

    return list_devices(discover=scan)


DRIVERS = Registry(
    "anyscreen.drivers",
    {
        "cdp": Driver(lambda url, web: _browser(f"cdp:{url}", web), ("web",), usage=":URL"),
        "android": Driver(_android, ("android", "androidtv"), _list_android, safe_to_name=True, usage="[:SERIAL]"),
        "ios": Driver(_ios, ("iphone", "ipad"), _list_ios, safe_to_name=True, usage="[:UDID]"),
        "appletv": Driver(_appletv, ("appletv",), _list_appletv, safe_to_name=True, usage="[:ID]"),
    },
    reserved={"http", "https", "file", "about", "data", "localhost"},
    error=DeviceError,
)


def connect(address: str | Path, *, web: WebOptions | None = None) -> Device:
    """Open a device. Use the result as a context manager.

    The address is a URL, an HTML file, an image file, or a driver's `SCHEME[:NAME]`, such as `android:SERIAL`.
    """
    address, web = str(address).strip(), web or WebOptions()
    if not address:
        raise InputError("The device is empty. Give a URL or an HTML file, such as `-d https://example.com`.")
    scheme, name = split_address(address)
    if scheme in DRIVERS:
        logger.info("Connecting with the %s driver", scheme)
        with driver_of(scheme) as driver:
            return driver.connect(name, web)
    if fix := _MISNAMED.get(scheme):
        raise InputError(f"There is no device {address!r}. {fix}")
    if "://" not in address and Path(address).suffix.lower() in IMAGE_SUFFIXES:
        from anyscreen.devices.image import ImageDevice

        return ImageDevice(existing_file(address) or Path(address))
    return _browser(address, web)


def split_address(address: str) -> tuple[str, str]:
    """Return the scheme, in lower case, and what follows its colon."""
    scheme, _, name = address.partition(":")
    return scheme.strip().lower(), name.strip()


def has_driver(address: str) -> bool:
    """Whether it names a device that outlives a run and serves one at a time, and not a page or an image to open."""
    return split_address(address)[0] in DRIVERS


@contextmanager
def driver_of(scheme: str) -> Iterator[Driver]:
    with DRIVERS.using(scheme) as driver:
        if not isinstance(driver, Driver):
            raise TypeError("its entry point is not an anyscreen.devices.Driver")
        yield driver


def working_drivers() -> Iterator[tuple[str, Driver]]:
    """Ours first, so that a search which ends among them imports no plug-in."""
    for scheme in DRIVERS:
        with suppress(AnyscreenError), driver_of(scheme) as driver:
            yield scheme, driver


def is_platform(name: str) -> bool:
    return name == "image" or any(name in driver.platforms for _, driver in working_drivers())


def checked_platform(name: str) -> Platform:
    """Raises `ValueError` for a name that no installed driver gives, which is likely a slip."""
    if not is_platform(name):
        known = ", ".join(dict.fromkeys(one for _, driver in working_drivers() for one in driver.platforms))
        raise ValueError(f"There is no platform {name!r}. Give one of {known}, or install its driver.")
    return name
