"""What a request must pass before it costs the server anything: who sent it, how often, and how large it is."""

import asyncio
import hmac
import ipaddress
import json
import time
from collections import OrderedDict
from collections.abc import Callable
from typing import TypeVar

from fastapi import HTTPException, Request
from fastapi.concurrency import run_in_threadpool
from pydantic import BaseModel
from starlette.requests import ClientDisconnect

from anyscreen.devices.errors import InputError, explain, refuse_newer
from anyscreen.policy.serving.wire import FORMAT, TOKEN_VARIABLE

Body = TypeVar("Body", bound=BaseModel)

MAX_CONTAINERS = 500_000  # `[],` is three bytes sent and some seventy parsed
UPLOAD_SECONDS = 60
_REMEMBERED_ADDRESSES = 10_000


class RateLimit:
    """A token bucket for each address, which holds one second's worth."""

    def __init__(self, per_second: int, clock: Callable[[], float] = time.monotonic) -> None:
        self._rate, self._clock = per_second, clock
        self._buckets: OrderedDict[str, tuple[float, float]] = OrderedDict()

    def spend(self, address: str) -> None:
        now = self._clock()
        left, then = self._buckets.pop(address, (self._rate, now))
        left = min(self._rate, left + (now - then) * self._rate)
        self._buckets[address] = (left - (left >= 1), now)
        if len(self._buckets) > _REMEMBERED_ADDRESSES:
            self._buckets.popitem(last=False)
        if left < 1:
            raise busy(f"This address sent more than {self._rate:,} requests a second. Slow down, or raise --max-rate.")


def busy(why: str) -> HTTPException:
    return HTTPException(429, why, {"Retry-After": "1"})


def is_loopback(host: str) -> bool:
    try:
        return ipaddress.ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"


def admit(request: Request, token: str | None) -> None:
    if "origin" in request.headers:  # any web page that the user has open can reach loopback
        raise HTTPException(403, "Web pages are not served. Call the server from a program.")
    if token:
        if not hmac.compare_digest(request.headers.get("authorization", "").encode(), f"Bearer {token}".encode()):
            raise HTTPException(401, f"The token is missing or wrong. Set {TOKEN_VARIABLE} to the server's.")
    elif not is_loopback(request.url.hostname or ""):  # a page's own name, pointed at loopback
        raise HTTPException(403, f"Without a token only local programs are served. Set {TOKEN_VARIABLE} on both sides.")


async def read_body(request: Request, shape: type[Body], max_bytes: int) -> Body:
    too_large = HTTPException(413, f"The request is larger than {max_bytes:,} bytes. Raise --max-megabytes.")
    if int(request.headers.get("content-length", 0)) > max_bytes:
        raise too_large
    body = bytearray()
    try:
        async with asyncio.timeout(UPLOAD_SECONDS):
            async for chunk in request.stream():
                body += chunk
                if len(body) > max_bytes:
                    raise too_large
    except (TimeoutError, ClientDisconnect):
        raise HTTPException(408, f"The request did not arrive whole in {UPLOAD_SECONDS} s. Send it again.") from None
    return await run_in_threadpool(_parse, body, shape)


def _parse(body: bytearray, shape: type[Body]) -> Body:
    if body.count(b"[") + body.count(b"{") > MAX_CONTAINERS:
        raise HTTPException(413, f"The request holds more than {MAX_CONTAINERS:,} lists and objects. Send fewer.")
    try:
        fields = json.loads(body, parse_constant=_not_a_number)
        refuse_newer(fields, FORMAT, "The request")
        return shape.model_validate(fields)
    except InputError as error:
        raise HTTPException(400, str(error)) from error
    except (ValueError, RecursionError) as error:
        raise HTTPException(400, f"The request is malformed ({explain(error)}).") from error


def _not_a_number(word: str) -> float:
    raise ValueError(f"{word} is not a number")
