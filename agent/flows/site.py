"""Where a flow's paths lead."""

import re
from dataclasses import dataclass, field
from http.cookiejar import CookieJar
from typing import TYPE_CHECKING
from urllib.parse import urljoin

from anyscreen.agent.safety.allow_list import AllowList
from anyscreen.devices.base import Device
from anyscreen.devices.errors import InputError
from anyscreen.devices.registry import has_driver
from anyscreen.devices.web.address import web_url

if TYPE_CHECKING:
    from anyscreen.devices.web.device import WebDevice

_ORIGIN = re.compile(r"(?i)https?://[^/?#\\]+")


@dataclass(frozen=True)
class Site:
    """The application under test."""

    base_url: str = ""
    moved_from: str = ""
    """The origin that the flow was written for, if it is now pointed at `base_url`."""
    allowed: AllowList = field(default_factory=AllowList)
    cookies: CookieJar = field(default_factory=CookieJar)
    """Those that `http` steps have been given, where there is no browser to keep them."""

    def url(self, text: str, device: Device) -> str:
        """Make a URL of a path. Any other text, such as an app's name, stays as it is."""
        if not is_path(text := text.strip()):
            return moved(text, self.moved_from, self.base_url)
        own = web_url(device.address) if device.platform == "web" else None
        base = own if own and origin_of(own) != origin_of(self.base_url) else self.base_url
        if not base:
            raise InputError(f"{text[:100]} is a path, and there is no site to put before it. Give --base-url.")
        return joined(base, text)


def browser_of(device: Device) -> "WebDevice | None":
    if device.platform != "web":
        return None
    from anyscreen.devices.web.device import WebDevice

    return browser if isinstance(browser := device.unwrapped, WebDevice) else None


def own_browser_of(device: Device) -> "WebDevice | None":
    """Not one that `cdp:` names, which is a person's, and whose cookies no flow may read."""
    return None if has_driver(device.address) else browser_of(device)


def is_path(text: str) -> bool:
    return bool(re.match(r"/(?![/\\])|\.\.?/", text))


def joined(base: str, path: str) -> str:
    """`/admin/` is from the top of the host, and `./admin/` from the base URL's own folder."""
    return origin_of(base) + path if path.startswith("/") else urljoin(base, path)


def origin_of(url: str) -> str:
    return found[0] if (found := _ORIGIN.match(url)) else ""


def moved(url: str, origin: str, to: str) -> str:
    """The same page on the host of `to`, if it is one of this origin's."""
    return origin_of(to) + url[len(origin) :] if origin and origin_of(url).lower() == origin.lower() else url


def checked_base_url(text: str) -> str:
    if not (url := web_url(text.strip())) or not origin_of(url):
        raise InputError(f"The base URL {text[:100]!r} is not a web address. Give one like https://staging.example.")
    return url
