"""Read a page: its screenshot, and the elements of all its frames."""

import asyncio
import base64
import json
import logging
import struct
from typing import Any

from PIL import Image
from playwright.async_api import Error, Frame
from pydantic import TypeAdapter

from anyscreen.devices.errors import ActionError
from anyscreen.devices.image import to_png
from anyscreen.devices.screen import CELLS, Element, Screen
from anyscreen.devices.web.script import call
from anyscreen.devices.web.selecting import mark_selected
from anyscreen.devices.web.tabs import Tabs

logger = logging.getLogger(__name__)

_ELEMENTS = TypeAdapter(tuple[Element, ...])
_FRAME_SECONDS = 3
_NOT_LOADED = "one of its frames has not loaded"
_NUMBERS_FOR_A_FRAME = 100_000
_Row = dict[str, Any]


class PageReader:
    """Captures screens, and remembers how their elements lead back to frames and CSS pixels."""

    def __init__(self, tabs: Tabs) -> None:
        self.scale = 1.0
        """Screenshot pixels per CSS pixel."""
        self._queries: tuple[str, ...] = ()
        self._last_marked: set[str] = set()
        self._last_had_whole_rows = False
        self._tabs = tabs
        self._frames: dict[Frame, str] = {}
        self._frame_count = 0

    def look_for(self, queries: tuple[str, ...]) -> bool:
        """Return whether the last capture would have been the same with these. `CELLS` changes only some tables."""
        self._queries = queries
        return self._last_marked ^ set(queries) <= (set() if self._last_had_whole_rows else {CELLS})

    def blank(self) -> Screen:
        """What a new tab shows."""
        size = self._tabs.page.viewport_size
        assert size
        width, height = size["width"], size["height"]
        image = to_png(Image.new("1", (width, height), 1))
        return Screen(platform="web", width=width, height=height, image=image, location="about:blank")

    async def capture(self, *, still: bool = False) -> Screen:
        """A `still` has no caret, and its animations are at their ends."""
        page = self._tabs.page
        image, read = await asyncio.gather(self.screenshot(still=still), self._read(page.main_frame))
        self._last_marked, self._last_had_whole_rows = set(self._queries), read["hasWholeRows"]
        width, height = struct.unpack(">II", image[16:24])
        scale = self.scale = width / read["width"]
        for row in read["rows"] if scale != 1 or page.main_frame.child_frames else ():
            row["box"] = [round(side * scale) for side in row["box"]]
        return Screen(
            platform="web",
            width=width,
            height=height,
            image=image,
            elements=_ELEMENTS.validate_python(read["rows"]),
            location=page.url[:2000],
            title=read["title"],
            busy=read["busy"] or self._tabs.busy,
            locale=read["locale"][:35],
            unread=read["unread"],
        )

    def locate(self, element: Element) -> tuple[Frame, str]:
        """Return the frame that holds an element, and its handle there."""
        name, _, handle = element.ref.partition(":")
        for frame, known in self._frames.items():
            if known == name and not frame.is_detached() and frame.page is self._tabs.page:
                return frame, handle
        raise ActionError(f"{element.name!r} is no longer on the page. Capture the screen again.")

    async def screenshot(self, *, still: bool = False) -> bytes:
        if still:
            return await self._tabs.page.screenshot(animations="disabled", caret="hide")
        if not self._tabs.has_cdp:
            return await self._tabs.page.screenshot(caret="initial")
        session = await self._tabs.session()
        shot = await session.send("Page.captureScreenshot", {"format": "png", "optimizeForSpeed": True})
        return base64.b64decode(shot["data"])

    async def _read(self, frame: Frame) -> dict[str, Any]:
        read: dict[str, Any] = json.loads(await call(frame, "read", CELLS in self._queries))
        for fault in read["faults"][:3]:
            logger.debug("A widget is listed by its parts, after %s", fault)
        if read["sealed"] and not frame.parent_frame and self._tabs.has_cdp and await self._unseal(read["sealed"]):
            return await self._read(frame)
        if selectors := [query for query in self._queries if query != CELLS]:
            await mark_selected(frame, read, selectors)
        children = dict(filter(None, await asyncio.gather(*map(self._read_child, frame.child_frames))))
        name, rows = self._name(frame), []
        for row in read["rows"]:
            if frame.parent_frame:
                _keep_apart(row, int(name), read["locale"])
            if row["native_role"] != "frame":
                row["ref"] = f"{name}:{row['ref']}"
                rows.append(row)
            elif child := children.get(row["ref"]):
                rows += [_placed(inner, row, read) for inner in child["rows"]]
                read["busy"] |= child["busy"]
                read["hasWholeRows"] |= child.get("hasWholeRows", False)
                read["unread"] = read["unread"] or (child["unread"] if row.get("shown") != "" else "")
        if read["isLoading"]:
            read["unread"] = _NOT_LOADED if frame.parent_frame else "it is still loading"
        return read | {"rows": rows}

    async def _read_child(self, frame: Frame) -> tuple[str, dict[str, Any]] | None:
        """Read a frame, and say so if it is on its way or hangs. One that waits to be scrolled to holds nothing."""
        handle, unread = None, _NOT_LOADED
        if not (frame.parent_frame and (frame.url or self._tabs.is_loading(frame))):
            return None
        try:
            async with asyncio.timeout(_FRAME_SECONDS):
                holder = await frame.frame_element()
                handle = await call(frame.parent_frame, "refOf", holder)
                await holder.dispose()
                if frame.url:
                    is_loading, read = self._tabs.is_loading(frame), await self._read(frame)
                    return handle, read | ({"unread": _NOT_LOADED} if is_loading else {})
        except TimeoutError:
            unread = "one of its frames does not answer"
        except Error:  # it has gone to another page in mid-read
            pass
        return (handle, {"rows": [], "busy": False, "unread": unread}) if handle and not frame.is_detached() else None

    async def _unseal(self, handles: list[str]) -> bool:
        """Hand the page script the closed shadow roots that it did not see being made."""
        session, found = await self._tabs.session(), False
        for handle in handles[:50]:
            host = await session.send(
                "Runtime.evaluate", {"expression": f"__anyscreen.elementOf({json.dumps(handle)})"}
            )
            if "objectId" not in host["result"]:
                continue
            described = await session.send("DOM.describeNode", {"objectId": host["result"]["objectId"], "pierce": True})
            for root in described["node"].get("shadowRoots", []):
                resolved = await session.send("DOM.resolveNode", {"backendNodeId": root["backendNodeId"]})
                adopt = "function () { __anyscreen.adoptRoot(this) }"
                await session.send(
                    "Runtime.callFunctionOn", {"objectId": resolved["object"]["objectId"], "functionDeclaration": adopt}
                )
                found = True
        return found

    def _name(self, frame: Frame) -> str:
        if frame not in self._frames:
            self._frames = {known: name for known, name in self._frames.items() if not known.is_detached()}
            self._frames[frame] = str(self._frame_count)
            self._frame_count += 1
        return self._frames[frame]


def _keep_apart(row: _Row, frame: int, locale: str) -> None:
    """A frame has its own language, and numbers its own tables and forms."""
    row.setdefault("locale", locale)
    if "cell" in row:
        row["cell"][0] += (frame + 1) * _NUMBERS_FOR_A_FRAME
    if "form" in row:
        row["form"] += (frame + 1) * _NUMBERS_FOR_A_FRAME


def _placed(row: _Row, holder: _Row, page: dict[str, Any]) -> _Row:
    """Move a frame's row into the pixels of the page that holds the frame."""
    left, top = holder["box"][:2]
    x0, y0, x1, y1 = row["box"] = [
        holder["zoom"] * side + shift for side, shift in zip(row["box"], [left, top] * 2, strict=True)
    ]
    row["state"] += holder["state"]
    row["obscured"] = row.get("obscured") or holder.get("obscured", False)
    if holder.get("shown") == "":
        row["shown"] = ""
    if x1 <= 0 or y1 <= 0 or x0 >= page["width"] or y0 >= page["height"]:
        row["state"].append("offscreen")
    row["section"] = row.get("section") or holder["label"] or holder.get("section", "")
    return row
