"""The allow-list: keep a run to the sites and apps that the user names."""

import contextlib
import os
import re
from collections.abc import Collection, Iterable
from typing import TYPE_CHECKING, Any
from urllib.parse import urlsplit

from anyscreen.devices.actions import Action, Manage, Open
from anyscreen.devices.base import Device
from anyscreen.devices.chores import Chore, ClearKeychain, Install, app_of
from anyscreen.devices.errors import ActionError, AnyscreenError, InputError
from anyscreen.devices.native.apps import link_in, squeezed
from anyscreen.devices.reaction import Reaction
from anyscreen.devices.registry import has_driver
from anyscreen.devices.screen import Screen
from anyscreen.devices.web.address import web_url

if TYPE_CHECKING:
    from anyscreen.devices.web.device import WebDevice

_ENTRY = re.compile(r"(?:https?://)?(?:\*\.)?([\w-]+(?:\.[\w-]+)*|\[[0-9a-f:]+\])(?::(\d{1,5}))?/?")


class OutOfBoundsError(AnyscreenError):
    """The run reached for a site or an app that is not on its allow-list. This ends it as `failed`."""


class AllowList:
    """Sites, each with its subdomains and optionally a port; app ids; and the schemes of deep links."""

    def __init__(self, entries: Iterable[str] | str = ()) -> None:
        given = [entries] if isinstance(entries, str) else entries
        self.entries = tuple(part.strip() for entry in given for part in entry.split(","))
        self._places = [_place(entry) for entry in self.entries]

    def __bool__(self) -> bool:
        return bool(self.entries)

    def check_address(self, address: str) -> None:
        """Refuse to begin on a site that is not listed."""
        if not self or has_driver(address) or os.path.isfile(address):  # noqa: PTH113
            return
        if not self.has_url(url := web_url(address.strip()) or ""):
            raise InputError(_not_listed(url))

    def has_url(self, url: str) -> bool:
        """A page with no site, such as a local file or a blank tab, cannot be reached from one that is not listed."""
        if not re.match(r"(?i)https?:", url):
            return True
        host, port = _site(url)
        return any(f".{host}".endswith(f".{name}") and own in (None, port) for name, own in self._places)

    def has_app(self, app: str) -> bool:
        return (app.lower(), None) in self._places

    def may_open(self, name: str, *, on_web: bool) -> bool:
        if on_web:
            return self.has_url(web_url(name) or "")
        if self.has_app(name) or not (link := link_in(name)):
            return self.has_app(name) or any(app.rpartition(".")[2] == squeezed(name) for app, _ in self._places)
        return self.has_url(link) if re.match(r"(?i)https?:", link) else self.has_app(link.partition(":")[0])

    def objection_to(self, chore: Chore) -> str | None:
        if app := app_of(chore):
            return None if self.has_app(app) else _not_listed(app)
        if isinstance(chore, Install):
            return "With an allow-list, say which app the file holds. Add `app:` with its id."
        if isinstance(chore, ClearKeychain):
            return "The keychain is every app's, so it is not cleared. Leave out this step, or --allow."
        return None


class AllowListedDevice(Device):
    """A device that shows nothing from outside the list, and so is never acted on there."""

    def __init__(self, device: Device, allowed: AllowList) -> None:
        self.address, self.platform, self.supports = device.address, device.platform, device.supports
        self._device, self._allowed = device, allowed
        self._refused: str | None = None
        self._session: Any = None
        if browser := _own_browser(device):
            browser._call(self._intercept(browser))

    def capture(self) -> Screen:
        screen = self._device.capture()
        refused, self._refused = self._refused, None
        inside = self._allowed.has_url if self.platform == "web" else self._allowed.has_app
        if refused or not inside(screen.location):
            raise OutOfBoundsError(_not_listed(refused or screen.location))
        return screen

    def execute(self, action: Action) -> None:
        if isinstance(action, Open) and not self._allowed.may_open(action.name.strip(), on_web=self.platform == "web"):
            self._refused = action.name
            raise ActionError(_not_listed(action.name))
        if isinstance(action, Manage) and (objection := self._allowed.objection_to(action.chore)):
            raise ActionError(objection)
        self._device.execute(action)

    def log(self, apps: Collection[str]) -> list[str]:
        listed = list(filter(self._allowed.has_app, apps))
        return self._device.log(listed) if listed else []

    @property
    def unwrapped(self) -> Device:
        return self._device.unwrapped

    def reaction(self) -> Reaction:
        return self._device.reaction()

    def lift(self) -> None:
        """Let the browser load any site again, and leave the device open."""
        session, self._session = self._session, None
        if session and (browser := _own_browser(self._device)):
            with contextlib.suppress(AnyscreenError):  # it may be gone already
                browser._call(session.detach())

    def close(self) -> None:
        self._device.close()

    async def _intercept(self, device: "WebDevice") -> None:
        """Stop each page, frame, pop-up and redirect before its request leaves the browser."""
        from playwright.async_api import Error

        if not device._tabs.has_cdp:
            raise InputError("Only Chromium can stop a redirect before it is sent. Use it, or leave out --allow.")
        session = self._session = await device.browser_session()
        own = (await (await device._tabs.session()).send("Target.getTargetInfo"))["targetInfo"]["browserContextId"]

        async def judge(paused: dict[str, Any]) -> None:
            url, request = paused["request"]["url"], {"requestId": paused["requestId"]}
            with contextlib.suppress(Error):  # its tab may have closed
                if self._allowed.has_url(url):
                    await session.send("Fetch.continueRequest", request)
                    return
                targets = (await session.send("Target.getTargets"))["targetInfos"]
                tab = next((t for t in targets if (t["targetId"], t["type"]) == (paused["frameId"], "page")), None)
                if tab and tab["browserContextId"] != own:  # another device's, in a shared browser
                    await session.send("Fetch.continueRequest", request)
                    return
                self._refused = url if tab else self._refused  # a frame, such as an advertisement, only stays empty
                await session.send("Fetch.failRequest", request | {"errorReason": "Aborted"})
                if tab and tab.get("openerId") and tab["url"] in {"", "about:blank"}:
                    await session.send("Target.closeTarget", {"targetId": tab["targetId"]})

        session.on("Fetch.requestPaused", judge)
        await session.send("Fetch.enable", {"patterns": [{"resourceType": "Document"}]})


def restricted(device: Device, allowed: AllowList) -> Device:
    return AllowListedDevice(device, allowed) if allowed else device


def _own_browser(device: Device) -> "WebDevice | None":
    """The device, if anyscreen launched its browser. In any other, the rest of the tabs are the user's own."""
    if device.platform != "web":
        return None
    from anyscreen.devices.web.device import WebDevice

    return device if type(device) is WebDevice and not has_driver(device.address) else None


def _place(entry: str) -> tuple[str, int | None]:
    if not (found := _ENTRY.fullmatch(entry.lower())):
        raise InputError(f"Cannot allow {entry!r}. Give a site with no path, such as example.com, or an app's id.")
    return _ascii(found[1].strip("[]")), int(found[2]) if found[2] else None


def _site(url: str) -> tuple[str, int]:
    try:
        parts = urlsplit(url.replace("\\", "/"))  # as a browser reads it
        return _ascii((parts.hostname or "").rstrip(".")), parts.port or (443 if parts.scheme == "https" else 80)
    except ValueError:
        return "", 0


def _ascii(host: str) -> str:
    try:
        return host.encode("idna").decode()
    except UnicodeError:
        return host


def _not_listed(place: str) -> str:
    if not place:
        return "This device does not say which app is in front, so an allow-list cannot be kept. Leave out --allow."
    if re.match(r"(?i)https?://", place):
        host, port = _site(place)
        place = host if port in {80, 443} else f"{host}:{port}"
    return f"{place[:200]} is not on the allow-list. If the run may go there, add it with --allow."
