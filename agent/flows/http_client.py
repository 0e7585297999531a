"""Send an `http` step's request: within the allow-list, and with nothing of ours past a redirect to another host."""

import logging
import re
import ssl
import time
from collections.abc import Callable, Collection, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from functools import cache

import httpx

from anyscreen.agent.flows.http_cookies import Cookies, cookies_of
from anyscreen.agent.flows.running.finder import StepFailed
from anyscreen.agent.flows.running.session import FlowSession

MAX_REDIRECTS = 10
MAX_BYTES = 10_000_000
LEAST_SECONDS = 30


@dataclass(frozen=True, repr=False)
class HttpRequest:
    method: str
    url: str
    headers: dict[str, str]
    content: bytes | None
    has_cookies: bool
    stops_at: Collection[int] = ()
    """The redirects that are expected, and so not followed."""


@dataclass(frozen=True, repr=False)
class HttpAnswer:
    status: int
    headers: httpx.Headers
    text: str
    cookies: Callable[[], dict[str, str]]


def send(request: HttpRequest, session: FlowSession, seconds: float) -> HttpAnswer:
    url = _checked(httpx.URL(), request.url, session)
    for _ in range(MAX_REDIRECTS + 1):
        cookies = cookies_of(session, url, shared=request.has_cookies)
        answer = _exchange(request, url, cookies, max(seconds, LEAST_SECONDS))
        is_moved = answer.status in {301, 302, 303, 307, 308} and "location" in answer.headers
        if not is_moved or answer.status in request.stops_at:
            return answer
        if answer.status < 307 and request.method != "HEAD" and (answer.status == 303 or request.method == "POST"):
            headers = {name: value for name, value in request.headers.items() if name != "content-type"}
            request = replace(request, method="GET", headers=headers, content=None)
        before, url = url, _checked(url, answer.headers["location"], session)
        if (before.scheme, before.host, before.port) != (url.scheme, url.host, url.port):
            request = _for_a_stranger(request, url, session)
    raise StepFailed(f"It was redirected more than {MAX_REDIRECTS} times.")


def _for_a_stranger(request: HttpRequest, url: httpx.URL, session: FlowSession) -> HttpRequest:
    """Only a bare GET follows a redirect to another origin, and only if the address holds no secret of ours."""
    shown = re.findall(r"\{\{(\w+)", session.secrets.hide(str(url)))
    holds_a_secret = any(name in session.secrets and not name.startswith("URL_") for name in shown)
    if request.content or request.method not in {"GET", "HEAD"} or holds_a_secret:
        what = "a secret in the address" if holds_a_secret else f"the {request.method} and its body"
        fix = "Send the request there yourself if that is meant, or expect the redirect's `status`."
        raise StepFailed(f"It was redirected to {_origin(url)}, which would get {what}. {fix}")
    return replace(request, headers={}, has_cookies=False)


def _checked(base: httpx.URL, address: str, session: FlowSession) -> httpx.URL:
    try:
        url = base.join(address) if base.host else httpx.URL(address)
        is_web = url.scheme in {"http", "https"} and bool(url.host) and (url.port or 0) < 65536
    except (httpx.InvalidURL, ValueError):
        is_web = False
    if not is_web:
        raise StepFailed(f"{session.secrets.hide(address)[:100]!r} is not a web address.")
    if session.site.allowed and not session.site.allowed.has_url(_origin(url)):
        raise StepFailed(f"{_origin(url)} is not on the allow-list. If the run may go there, add it with --allow.")
    return url


def _exchange(request: HttpRequest, url: httpx.URL, cookies: Cookies, seconds: float) -> HttpAnswer:
    if broken := next(
        (name for name, value in request.headers.items() if re.search(r"[\0-\10\n-\37]", value.strip())), 0
    ):
        raise StepFailed(f"The header {broken} holds a line break or another control character. Remove it.")
    kept = "; ".join(f"{name}={value}" for name, value in cookies.read().items())
    headers = {"accept": "*/*", "user-agent": "anyscreen"} | ({"cookie": kept} if kept else {}) | request.headers
    encoded = {name.encode(): value.strip().encode(errors="replace") for name, value in headers.items()}
    is_local = bool(re.fullmatch(r"(.+\.)?localhost|127(\.\d+){3}|::1", url.host))  # no proxy could reach it
    try:
        with _unlogged(), httpx.Client(verify=_tls(), timeout=seconds, trust_env=not is_local) as client:
            response = client.send(
                httpx.Request(request.method, url, headers=encoded, content=request.content), stream=True
            )
            body = _read(response, time.monotonic() + seconds)
    except (httpx.HTTPError, httpx.InvalidURL, UnicodeError) as error:
        why = str(error).rstrip(".") or type(error).__name__
        raise StepFailed(
            f"{_origin(url)} did not answer ({why}). Check the address, and that the site is up."
        ) from None
    cookies.keep(response)
    return HttpAnswer(
        response.status_code, response.headers, body.decode(response.encoding or "utf-8", "replace"), cookies.read
    )


def _read(response: httpx.Response, deadline: float) -> bytes:
    body = bytearray()
    for chunk in response.iter_bytes():
        body += chunk
        if len(body) > MAX_BYTES or time.monotonic() > deadline:
            raise StepFailed(f"The answer does not end, or is larger than {MAX_BYTES:,} bytes. Ask for less.")
    return bytes(body)


def _origin(url: httpx.URL) -> str:
    return f"{url.scheme}://{url.netloc.decode()}"


@cache
def _tls() -> ssl.SSLContext:
    return httpx.create_ssl_context()


@contextmanager
def _unlogged() -> Iterator[None]:
    """httpx logs each URL, with whatever secret is in it."""

    def never(_: logging.LogRecord) -> bool:
        return False

    logging.getLogger("httpx").addFilter(never)
    try:
        yield
    finally:
        logging.getLogger("httpx").removeFilter(never)
