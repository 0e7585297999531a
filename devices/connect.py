"""Turn an address into a device. Each driver is imported only when it is asked for."""

from pathlib import Path

from anyscreen.devices.base import Device
from anyscreen.devices.errors import InputError
from anyscreen.devices.web.options import WebOptions

IMAGE_SUFFIXES = {".png", ".jpg", ".jpeg", ".webp", ".bmp", ".gif"}


def connect(address: str | Path, *, web: WebOptions | None = None) -> Device:
    """Open a URL, an HTML file, `cdp:URL` or an image file. Use the result as a context manager."""
    address = str(address).strip()
    if not address:
        raise InputError("The device is empty. Give a URL or an HTML file, such as `-d https://example.com`.")
    if "://" not in address and Path(address).suffix.lower() in IMAGE_SUFFIXES:
        from anyscreen.devices.image import ImageDevice

        return ImageDevice(Path(address).expanduser())
    from anyscreen.devices.web.device import WebDevice

    return WebDevice(address, web or WebOptions())
