"""Take apart an address that a page gave, which may be anything."""

from functools import lru_cache
from urllib.parse import SplitResult, urlsplit


@lru_cache(maxsize=20_000)
def url_parts(address: str) -> SplitResult:
    """All empty for what is no address."""
    try:
        return urlsplit(address)
    except ValueError:
        return urlsplit("")
