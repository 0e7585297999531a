"""Record a Playwright trace, and keep only what is safe to pass on: no cookies, bodies, typed text or secrets."""

import json
import re
import tempfile
import time
import zipfile
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from functools import cache
from pathlib import Path
from typing import Any

from playwright.async_api import BrowserContext, Error

from anyscreen.devices.actions import Action, target_of, text_of
from anyscreen.devices.errors import DeviceError
from anyscreen.devices.screen import Element, Role
from anyscreen.devices.web.redaction import names_a_credential, redacted

Event = dict[str, Any]

_LEFT_OUT = "…"
_CONTEXT_OPTIONS = {"viewport", "deviceScaleFactor", "isMobile", "hasTouch", "userAgent"}
_PARAMETERS = {"url", "x", "y", "deltaX", "deltaY", "button", "clickCount", "name"}
_HEADERS = {"content-type", "content-length", "cache-control", "accept", "date"}
_LOOKS = {"stylesheet", "image", "font"}
_DRIVERS_OWN = re.compile(r"(?i)evaluate|evalOn|dispose|screenshot|CDP|send|frameElement|wait|storageState|cookies")


class Trace:
    def __init__(self, path: Path, context: BrowserContext) -> None:
        self.path, self._tracing = path, context.tracing
        self._folder = tempfile.TemporaryDirectory()  # which only its owner can read
        self._raw = Path(self._folder.name, "trace.zip")
        self._entries: list[tuple[float, float, str]] = []

    async def start(self) -> None:
        await self._tracing.start(snapshots=True)

    @asynccontextmanager
    async def of(self, action: Action) -> AsyncIterator[None]:
        """Give the calls of one action a title."""
        target, began = target_of(action), 1000 * time.time()
        await self._tracing.group(action.kind + (f' "{target.name}"' if isinstance(target, Element) else ""))
        try:
            yield
        finally:
            if action.kind in {"type", "select", "dialog"}:
                self._entries.append((began, 1000 * time.time(), text_of(action) or ""))
            with suppress(Error):
                await self._tracing.group_end()

    async def stop(self) -> None:
        await self._tracing.stop(path=self._raw)

    def write(self, hide: Callable[[Any], Any]) -> None:
        cleaner = _Cleaner(hide, [(began, ended) for began, ended, text in self._entries if hide(text) != text])
        with self._folder:
            if not self._raw.exists():  # the browser has crashed
                return
            with zipfile.ZipFile(self._raw) as raw:
                try:
                    parts = {name: cleaner.lines(raw.read(name)) for name in ("trace.trace", "trace.network")}
                except (KeyError, TypeError, ValueError) as error:
                    fix = "Install the Playwright of requirements.txt."
                    raise DeviceError(f"This trace cannot be cleaned of secrets, so it is not kept. {fix}") from error
                with zipfile.ZipFile(self.path, "w", zipfile.ZIP_DEFLATED) as safe:
                    for name, text in parts.items():
                        safe.writestr(name, text)
                    for name in raw.namelist():
                        if Path(name).name in cleaner.resources:
                            safe.writestr(name, raw.read(name))


class _Cleaner:
    """Copies what it knows to be safe, so whatever a later Playwright adds is left out."""

    def __init__(self, hide: Callable[[Any], Any], typing_secrets: list[tuple[float, float]]) -> None:
        self.resources: set[str] = set()
        self._typing_secrets = typing_secrets
        self._calls: set[str] = set()
        self._hidden: Callable[[str], str] = cache(hide)
        self._text: Callable[[str], str] = cache(lambda text: redacted(hide(Element(role=Role.TEXT, label=text)).label))

    def lines(self, data: bytes) -> str:
        events = (self._event(json.loads(line)) for line in data.split(b"\n") if line.strip())
        return "".join(f"{json.dumps(event)}\n" for event in events if event)

    def _event(self, event: Event) -> Event | None:
        match event["type"]:
            case "context-options":
                return event | {"options": _only(event["options"], _CONTEXT_OPTIONS)}
            case "before" if not _DRIVERS_OWN.search(event["method"]):
                self._calls.add(event["callId"])
                said = self._fields(_only(event, {"title"}) | {"params": _only(event["params"], _PARAMETERS)})
                return _only(event, {"type", "callId", "parentId", "startTime", "class", "method", "pageId"}) | said
            case "input" | "after" if event["callId"] in self._calls:
                return _only(event, {"type", "callId", "endTime", "point"})
            case "console":
                said = {"text": event["text"], "args": [], "location": event["location"]}
                return _only(event, {"type", "messageType", "time", "pageId"}) | self._fields(said)
            case "event" if event["method"] in {"page", "pageClosed", "pageError"}:
                return event | self._fields(_only(event, {"params"}))
            case "frame-snapshot":
                return event | {"snapshot": self._snapshot(event["snapshot"])}
            case "resource-snapshot":
                return event | {"snapshot": self._exchange(event["snapshot"])}
        return None

    def _fields(self, event: Event) -> Event:
        return {name: inner if name == "pageId" else self._all(inner) for name, inner in event.items()}

    def _all(self, value: Any) -> Any:
        if isinstance(value, dict):
            return self._fields(value)
        if isinstance(value, list):
            return list(map(self._all, value))
        return redacted(self._hidden(value)) if isinstance(value, str) else value

    def _snapshot(self, snapshot: Event) -> Event:
        """A page may echo a secret letter by letter, so text that changes while one is typed is left out."""
        self.resources |= {Path(value).name for one in snapshot["resourceOverrides"] for value in _files(one)}
        is_echo = any(began <= snapshot["wallTime"] <= ended for began, ended in self._typing_secrets)
        return snapshot | {"frameUrl": self._all(snapshot["frameUrl"]), "html": self._node(snapshot["html"], is_echo)}

    def _node(self, node: Any, is_echo: bool) -> Any:
        if isinstance(node, str):
            return _LEFT_OUT if is_echo and node.strip() else self._text(node)
        if len(node) < 2 or not isinstance(node[0], str):  # it refers to an earlier snapshot, or is bare
            return node
        tag, attributes, *children = node
        if tag == "STYLE":
            return node
        attributes = {
            name: self._attribute(tag, name, value, attributes, is_echo) for name, value in attributes.items()
        }
        return [tag, attributes, *(self._node(child, is_echo) for child in children)]

    def _attribute(self, tag: str, name: str, value: str, others: Event, is_echo: bool) -> str:
        is_entered = name in {"value", "__playwright_value_"} and others.get("type") not in {"submit", "button"}
        may_echo = is_echo and name.startswith(("data-", "aria-", "title", "href"))
        if is_entered or may_echo or names_a_credential(name) or (tag, name) == ("META", "content"):
            return value and _LEFT_OUT
        loads = name in {"src", "srcset", "style", "__playwright_current_src__"} or (tag, name) == ("LINK", "href")
        return self._hidden(value) if loads else redacted(self._hidden(value))

    def _exchange(self, exchange: Event) -> Event:
        request, response = exchange["request"], exchange["response"]
        is_a_look = exchange.get("_resourceType") in _LOOKS
        content = response["content"] if is_a_look else _only(response["content"], {"size", "mimeType"})
        self.resources |= {Path(value).name for value in _files(content)}

        def part(message: Event, names: set[str]) -> Event:
            headers = [header for header in message["headers"] if header["name"].lower() in _HEADERS]
            return _only(message, {"httpVersion", "headersSize", "bodySize", *names}) | {
                "headers": headers,
                "cookies": [],
            }

        url = self._hidden(request["url"]) if is_a_look else self._all(request["url"])
        kept = {
            "pageref",
            "startedDateTime",
            "time",
            "cache",
            "timings",
            "_frameref",
            "_monotonicTime",
            "_resourceType",
        }
        return _only(exchange, kept) | {
            "request": part(request, {"method"}) | {"url": url, "queryString": []},
            "response": part(response, {"status", "statusText", "_failureText", "_transferSize"})
            | {"content": content, "redirectURL": ""},
        }


def _only(mapping: Event, names: set[str]) -> Event:
    return {name: value for name, value in mapping.items() if name in names}


def _files(holder: Event) -> list[str]:
    return list(_only(holder, {"_file", "file", "_sha1", "sha1"}).values())
