"""What an app said and answered after an action. A capture can miss both, since messages fade and requests end."""

import re
from typing import Literal

from anyscreen.devices.screen import Frozen

Tone = Literal["error", "success", "plain"]
_READS = re.compile(r"(?i)(^|[-_.:])(search|query|find|filter|get|list|ping|preview|render|validate)($|[-_.])")


class Message(Frozen):
    """A toast, a banner, a status line or a field's complaint."""

    text: str
    tone: Tone = "plain"
    """What its markup or its colour suggests, whatever its words say."""


class Reply(Frozen):
    """The answer to one request that an action caused."""

    method: str
    path: str
    """Without the query, which may hold what was typed."""
    status: int
    """0 if no answer came."""

    @property
    def failed(self) -> bool:
        return not 0 < self.status < 400

    @property
    def writes(self) -> bool:
        """Many apps also read by POST, to an address that says so."""
        reads = self.method == "POST" and _READS.search(self.path.rstrip("/").rpartition("/")[2])
        return self.method not in {"GET", "HEAD", "OPTIONS"} and not reads

    def describe(self) -> str:
        return f"{self.method} {self.path} " + (f"answered {self.status}" if self.status else "got no answer")


class Fault(Frozen):
    """Something that went wrong out of the user's sight."""

    kind: Literal["console", "exception", "request"]
    """An error in the console, an exception that nothing caught, or a request that failed."""
    text: str


class Reaction(Frozen):
    messages: tuple[Message, ...] = ()
    replies: tuple[Reply, ...] = ()
    unfinished: bool = False
    """A request or a short timer that the action started has not ended, so more may come."""
