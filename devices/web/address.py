"""Turn what a user gives as a web address into a URL."""

import re

from anyscreen.devices.errors import InputError
from anyscreen.devices.folders import existing_file

_LOCAL = re.compile(r"(localhost|\d+(\.\d+){3}|\[::1\]|[\w-]+(?=:\d))(:\d+)?([/?#].*)?")
_FILE_ENDINGS = "x?html?|php|svg|pdf|txt|json|ya?ml|xml|csv"  # none is a top-level domain
_DOMAIN = re.compile(rf"([\w-]+\.)+(?!({_FILE_ENDINGS})\b)[a-z]{{2,}}(:\d+)?([/?#].*)?", re.IGNORECASE)


def web_url(address: str) -> str | None:
    """Return the http(s) URL that this names, with or without its scheme, or None."""
    if re.match(r"https?://", address, re.IGNORECASE):
        return address
    if _LOCAL.fullmatch(address):
        return f"http://{address}"
    return f"https://{address}" if _DOMAIN.fullmatch(address) else None


def cdp_url(address: str) -> str | None:
    """Return the URL of the browser that a `cdp:` address names, or None for any other address."""
    if not address.startswith("cdp:"):
        return None
    if not (where := address.removeprefix("cdp:").strip()):
        raise InputError("`cdp:` needs the browser's address, such as `cdp:http://127.0.0.1:9222`.")
    if where.isdecimal():
        return f"http://127.0.0.1:{where}"
    return where if "://" in where else f"http://{where}"


def start_url(address: str) -> str:
    """Return the URL of a site or of a local file."""
    if address.startswith(("file:", "about:", "data:")):
        return address
    if path := existing_file(address):
        return path.resolve().as_uri()
    if url := web_url(address):
        return url
    raise InputError(
        f"{address!r} is not a URL, an existing file or a kind of device. `anyscreen run --help` lists the forms."
    )
