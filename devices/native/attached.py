"""What `anyscreen devices` says of one device."""

from typing import Literal, NamedTuple


class Attached(NamedTuple):
    address: str
    name: str
    state: Literal["ready", "attached", "offline", "unauthorized", "locked", "unpaired"]
    """`attached` is for a device whose readiness only a session can tell."""
    fix: str = ""
