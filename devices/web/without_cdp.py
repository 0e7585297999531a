"""What the driver asks of Chromium through CDP, done with Playwright alone, for Firefox and WebKit."""

import base64
import mimetypes
from pathlib import Path

from playwright.async_api import BrowserContext, ElementHandle, Frame, Page

NOTE_NEW_TABS = """(() => {
  const note = () => { window.__anyscreenOpensTab = true; };
  const opensTab = (target) => target && !/^_(self|top|parent)$/.test(target) && !window.frames[target];
  window.open = new Proxy(window.open, {
    apply: (open, self, args) => (opensTab(args[1] || "_blank") && note(), Reflect.apply(open, self, args)),
  });
  addEventListener("click", (event) => {
    const link = event.composedPath().find((at) => at.localName === "a" && at.href);
    if (!event.defaultPrevented && opensTab(link?.target)) note();
  });
  addEventListener("submit", (event) => {
    if (!event.defaultPrevented && opensTab(event.target.getAttribute("target"))) note();
  });
})();"""
TAKE_NOTE = "() => Boolean(window.__anyscreenOpensTab) && delete window.__anyscreenOpensTab"
_DROP = """(element, files) => {
  const { left, top, width, height } = element.getBoundingClientRect();
  const at = { clientX: left + width / 2, clientY: top + height / 2 };
  const dataTransfer = new DataTransfer();
  for (const [name, type, data] of files) {
    dataTransfer.items.add(new File([Uint8Array.from(atob(data), (byte) => byte.charCodeAt(0))], name, { type }));
  }
  const target = __anyscreen.hitAt(at.clientX, at.clientY) ?? element;
  const details = { ...at, dataTransfer, bubbles: true, cancelable: true, composed: true };
  const send = (name) => !target.dispatchEvent(new DragEvent(name, details));
  send("dragenter");
  const isWanted = send("dragover");
  send(isWanted ? "drop" : "dragleave");
  return isWanted;
}"""


def has_cdp(context: BrowserContext) -> bool:
    """A persistent context may have no browser to ask, and then gets the way that works everywhere."""
    return bool(context.browser and context.browser.browser_type.name == "chromium")


class Starts:
    """Where each tab began, since only CDP lists a tab's history."""

    def __init__(self) -> None:
        self._urls: dict[Page, str] = {}

    def follow(self, page: Page) -> None:
        self._urls = {known: url for known, url in self._urls.items() if not known.is_closed()}
        self._note(page.main_frame)
        page.on("framenavigated", self._note)

    async def go_back(self, page: Page) -> bool:
        """Return whether there was an earlier page."""
        was_at = page.url
        if was_at == self._urls.get(page, was_at) and not await page.evaluate("window.navigation?.canGoBack"):
            return False
        await page.go_back(wait_until="commit")
        if page.url == "about:blank":
            await page.go_forward(wait_until="commit")
            return False
        return True

    def _note(self, frame: Frame) -> None:
        if not frame.parent_frame and frame.url not in {"", "about:blank"}:
            self._urls.setdefault(frame.page, frame.url)


async def drop_files(element: ElementHandle, files: list[Path]) -> bool:
    """Let go of files over an element by a script's events. Return whether the page asked for them."""
    given = [
        [file.name, mimetypes.guess_type(file)[0] or "", base64.b64encode(file.read_bytes()).decode()] for file in files
    ]
    return bool(await element.evaluate(_DROP, given))
