"""Turn what a user gives as a web address into a URL."""

import re
from pathlib import Path

from anyscreen.devices.errors import InputError

_LOCAL = re.compile(r"(localhost|\d+(\.\d+){3}|\[::1\]|[\w-]+(?=:\d))(:\d+)?([/?#].*)?")
_DOMAIN = re.compile(r"([\w-]+\.)+(?!x?html?\b)[a-z]{2,}(:\d+)?([/?#].*)?", re.IGNORECASE)


def web_url(address: str) -> str | None:
    """Return the http(s) URL that this names, with or without its scheme, or None."""
    if re.match(r"https?://", address, re.IGNORECASE):
        return address
    if _LOCAL.fullmatch(address):
        return f"http://{address}"
    return f"https://{address}" if _DOMAIN.fullmatch(address) else None


def start_url(address: str) -> str:
    """Return the URL of a site or of a local file."""
    if address.startswith(("file:", "about:", "data:")):
        return address
    if len(address) < 1024 and (path := Path(address).expanduser()).is_file():
        return path.resolve().as_uri()
    if url := web_url(address):
        return url
    raise InputError(
        f"{address!r} is not a URL, an existing file or a kind of device. `anyscreen run --help` lists the forms."
    )
