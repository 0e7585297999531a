"""Turn an address into a device. Each driver is imported only when it is asked for."""

from pathlib import Path

from anyscreen.devices.base import Device
from anyscreen.devices.errors import InputError
from anyscreen.devices.web.options import WebOptions

IMAGE_SUFFIXES = {".png", ".jpg", ".jpeg", ".webp", ".bmp", ".gif"}


def connect(address: str | Path, *, web: WebOptions | None = None) -> Device:
    """Open a device. Use the result as a context manager.

    The address is a URL, an HTML file, `cdp:URL`, `android[:SERIAL]`, `ios[:UDID]`, `appletv[:ID]` or an image file.
    """
    address = str(address).strip()
    if not address:
        raise InputError("The device is empty. Give a URL or an HTML file, such as `-d https://example.com`.")
    platform, _, name = address.partition(":")
    match platform.lower():
        case "android":
            from anyscreen.devices.android.device import AndroidDevice

            return AndroidDevice(name.strip())
        case "ios":
            from anyscreen.devices.ios.device import IosDevice

            return IosDevice(name.strip())
        case "appletv":
            from anyscreen.devices.appletv.device import AppleTvDevice

            return AppleTvDevice(name.strip())
        case "iphone" | "ipad":
            raise InputError(f"There is no device {address!r}. An iPhone or iPad is `ios` or `ios:UDID`.")
        case "tvos" | "apple tv" | "apple-tv":
            raise InputError(f"There is no device {address!r}. An Apple TV is `appletv` or `appletv:ID`.")
    if "://" not in address and Path(address).suffix.lower() in IMAGE_SUFFIXES:
        from anyscreen.devices.folders import existing_file
        from anyscreen.devices.image import ImageDevice

        return ImageDevice(existing_file(address) or Path(address))
    from anyscreen.devices.web.device import WebDevice

    return WebDevice(address, web or WebOptions())
