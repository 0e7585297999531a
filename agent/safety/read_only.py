"""Keep a page's writes from reaching its server, while moves are tried that nobody asked for."""

import contextlib
import re
from collections.abc import Iterator
from typing import TYPE_CHECKING, Any
from urllib.parse import urlsplit

from anyscreen.devices.base import Device
from anyscreen.devices.errors import AnyscreenError
from anyscreen.devices.reaction import Reply

if TYPE_CHECKING:
    from anyscreen.devices.web.device import WebDevice

_GRAPHQL_QUERY = re.compile(rb'"query"\s*:\s*"(?:\s|\\n)*(?:query\b|\{)')


@contextlib.contextmanager
def read_only(device: Device) -> Iterator[list[str]]:
    """Yield a list that gains each request held back. Only a browser's can be, and not what goes over a socket."""
    held: list[str] = []
    if not (browser := _browser_of(device)):
        yield held
        return

    def judge(route: Any) -> Any:
        """What it returns is awaited, if the page is an asynchronous one."""
        request, path = route.request, urlsplit(route.request.url).path
        if not Reply(method=request.method, path=path, status=0).writes or _only_asks(request.post_data_buffer):
            return route.fallback()
        held.append(f"{request.method} {path}")
        return route.abort("aborted")

    page = browser._tabs.page
    browser._call(page.route("**/*", judge))
    try:
        yield held
    finally:
        with contextlib.suppress(AnyscreenError):  # the page may be gone
            browser._call(page.unroute("**/*", judge))


def _only_asks(body: bytes | None) -> bool:
    return bool(body and _GRAPHQL_QUERY.search(body) and b"mutation" not in body)


def _browser_of(device: Device) -> "WebDevice | None":
    if device.platform != "web":
        return None
    from anyscreen.devices.web.device import WebDevice

    while inner := getattr(device, "_device", None):
        device = inner
    return device if isinstance(device, WebDevice) else None
