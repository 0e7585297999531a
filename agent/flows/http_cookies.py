"""The cookies of an `http` step: the browser's own, or else those that earlier such steps were given."""

import time
from contextlib import suppress
from dataclasses import dataclass
from http.cookiejar import CookieJar, parse_ns_headers  # type: ignore[attr-defined]
from typing import TYPE_CHECKING, Any, Protocol

import httpx

from anyscreen.agent.flows.running.session import FlowSession
from anyscreen.agent.flows.site import own_browser_of
from anyscreen.devices.errors import DeviceError

if TYPE_CHECKING:
    from anyscreen.devices.web.device import WebDevice


class Cookies(Protocol):
    """Those of one URL."""

    def read(self) -> dict[str, str]: ...
    def keep(self, response: httpx.Response) -> None: ...


def cookies_of(session: FlowSession, url: httpx.URL, *, shared: bool) -> Cookies:
    if shared and (browser := own_browser_of(session.device)):
        return _InBrowser(browser, url)
    return _InJar(session.site.cookies if shared else CookieJar(), url)


@dataclass(frozen=True)
class _InJar:
    jar: CookieJar
    url: httpx.URL

    def read(self) -> dict[str, str]:
        httpx.Cookies(self.jar).set_cookie_header(request := httpx.Request("GET", self.url))
        pairs = (pair.partition("=") for pair in request.headers.get("cookie", "").split("; ") if pair)
        return {name: value for name, _, value in pairs}

    def keep(self, response: httpx.Response) -> None:
        httpx.Cookies(self.jar).extract_cookies(response)


@dataclass(frozen=True)
class _InBrowser:
    """A teardown's request is still sent if the browser has gone."""

    browser: "WebDevice"
    url: httpx.URL

    def read(self) -> dict[str, str]:
        with suppress(DeviceError):
            return self.browser.cookies(str(self.url))
        return {}

    def keep(self, response: httpx.Response) -> None:
        for (name, value), *attributes in parse_ns_headers(response.headers.get_list("set-cookie")):
            if cookie := self._cookie(name, value or "", {word.lower(): given for word, given in attributes}):
                with suppress(DeviceError):  # it refuses what it would refuse from a page's request
                    self.browser.add_cookie(cookie)

    def _cookie(self, name: str, value: str, given: dict[str, Any]) -> Any:
        """As Playwright takes it. A host sets cookies only for itself and for the domains that it is in."""
        host, domain = self.url.raw_host.decode(), (given.get("domain") or "").lower().lstrip(".")
        if domain and not f".{host}".endswith(f".{domain}"):
            return None
        cookie = {
            "name": name,
            "value": value,
            "domain": f".{domain}" if domain else host,
            "path": given.get("path") or self.url.path.rpartition("/")[0] or "/",
            "secure": "secure" in given,
            "httpOnly": "httponly" in given,
        }
        ends = given.get("expires")
        with suppress(KeyError, TypeError, ValueError):
            ends = time.time() + int(given["max-age"]) if int(given["max-age"]) > 0 else 0
        if (same_site := str(given.get("samesite")).title()) in {"Strict", "Lax", "None"} and "samesite" in given:
            cookie["sameSite"] = same_site
        return cookie if ends is None else cookie | {"expires": max(ends, 1)}
