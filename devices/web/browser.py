"""Find a browser, and start it or attach to it."""

import contextlib
import difflib
import logging
import os
import shutil
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

from playwright.async_api import Browser, BrowserContext, Error, Page, Playwright

from anyscreen.devices.errors import DeviceError, InputError
from anyscreen.devices.web.local_storage import fill_local_storage, is_plain
from anyscreen.devices.web.login_state import LoginState, read_login_state
from anyscreen.devices.web.options import Engine, WebOptions

logger = logging.getLogger(__name__)

INSTALL_HELP = (
    "Install one with `python -m playwright install --with-deps chromium` or your package manager "
    "(`apt-get install chromium`), or set ANYSCREEN_BROWSER to its path."
)
_NAMES = [
    "chromium",
    "chromium-browser",
    "google-chrome",
    "google-chrome-stable",
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    "/Applications/Chromium.app/Contents/MacOS/Chromium",
    r"C:\Program Files\Google\Chrome\Application\chrome.exe",
]
_FLAGS = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-quic",
    "--disable-smooth-scrolling",
    "--disable-gpu-rasterization",  # Debian turns it on, and without a GPU it is slower
]
_FIREFOXES = ["firefox", "firefox-esr", "/Applications/Firefox.app/Contents/MacOS/firefox"]
_FIREFOX_PREFERENCES = {
    "general.smoothScroll": False,
    "browser.sessionhistory.max_total_viewers": 0,  # a page that comes back from this cache is not announced
    "dom.push.connection.enabled": False,
    "network.captive-portal-service.enabled": False,
    "browser.region.network.url": "",
    "services.settings.server": "data:,#remote-settings-dummy/v1",  # the value that Firefox takes for none
}
unsandboxed: set[str] = set()
"""The browsers that have started here only without their sandbox."""


def find_browser(playwright: Playwright, *, headed: bool = False) -> str:
    """Return `$ANYSCREEN_BROWSER`, or else an installed Chromium or Chrome, or else Playwright's own."""
    if (chosen := os.environ.get("ANYSCREEN_BROWSER")) and _engine_named() == "chromium":
        if path := shutil.which(chosen):
            return path
        raise DeviceError(f"No browser at ANYSCREEN_BROWSER={chosen}. {INSTALL_HELP}")
    lighter = [] if headed else ["chromium-headless-shell"]
    for name in [*lighter, *_NAMES, playwright.chromium.executable_path]:
        if path := shutil.which(name):
            return path
    raise DeviceError(f"No Chromium or Chrome was found. {INSTALL_HELP}")


def engine_of(options: WebOptions) -> Engine:
    return options.engine or _engine_named()


def _engine_named() -> Engine:
    name = Path(os.environ.get("ANYSCREEN_BROWSER", "")).name.lower()
    return "firefox" if "firefox" in name else "webkit" if name == "webkit" else "chromium"


async def launch(playwright: Playwright, options: WebOptions) -> Browser:
    if (engine := engine_of(options)) != "chromium":
        return await _launch_other(playwright, engine, headed=options.headed)
    path = find_browser(playwright, headed=options.headed)
    logger.info("Starting the browser at %s", path)
    try:
        return await _start(playwright, path, headed=options.headed)
    except Error as error:
        fix = "A headed browser needs a display; leave out --headed." if options.headed else INSTALL_HELP
        raise DeviceError(f"The browser at {path} did not start. {fix}") from error


async def _launch_other(playwright: Playwright, engine: Engine, *, headed: bool) -> Browser:
    """Playwright's own build, or else an ordinary Firefox, which it drives through WebDriver BiDi."""
    kind, chosen = playwright[engine], os.environ.get("ANYSCREEN_BROWSER", "")
    install = f"Install it with `python -m playwright install --with-deps {engine}`."
    settings: dict[str, Any] = {"headless": not headed, "handle_sigint": False, "timeout": 50_000}
    is_named = engine == _engine_named() == "firefox" and chosen.lower() != "firefox"
    if is_named or not Path(kind.executable_path).exists():
        names = [chosen] if is_named else _FIREFOXES if engine == "firefox" else []
        if not (path := next(filter(None, map(shutil.which, names)), None)):
            missing = f"No browser at ANYSCREEN_BROWSER={chosen}" if is_named else f"No {engine} was found"
            raise DeviceError(f"{missing}. {install}")
        settings |= {"channel": "moz-firefox", "executable_path": path}
    if engine == "firefox":
        settings["firefox_user_prefs"] = _FIREFOX_PREFERENCES
    logger.info("Starting %s at %s", engine, settings.get("executable_path", kind.executable_path))
    try:
        return await kind.launch(**settings)
    except Error as error:
        fix = "A headed browser needs a display; leave out --headed." if headed else install
        raise DeviceError(f"The browser {engine} did not start. {fix}") from error


async def new_context(browser: Browser, settings: dict[str, Any], login: Path | LoginState | None) -> BrowserContext:
    """It may have a blank tab already."""
    state = read_login_state(login) if isinstance(login, Path) else login
    is_quick = state and state.origins and is_plain(state) and browser.browser_type.name == "chromium"
    stored: Any = state and state.model_dump(exclude={"origins"} if is_quick else None)
    try:
        context = await browser.new_context(**settings, storage_state=stored)
        if state and is_quick:
            await fill_local_storage(await context.new_page(), state)
        return context
    except Error as error:
        if not browser.is_connected():
            raise
        if "unknown command" in error.message:
            fix = "Install its own with `python -m playwright install firefox`, or use Playwright 1.59."
            raise DeviceError(f"Firefox {browser.version} lacks what this Playwright needs. {fix}") from error
        raise InputError(f"The browser refused its settings: {first_line(error)}. Check the login state.") from error


async def _start(playwright: Playwright, path: str, *, headed: bool) -> Browser:
    """With the sandbox if it can start, which it cannot as root or where user namespaces are barred."""
    settings: dict[str, Any] = {"executable_path": path, "headless": not headed, "args": _FLAGS, "handle_sigint": False}
    if path not in unsandboxed:
        try:
            return await playwright.chromium.launch(chromium_sandbox=True, **settings)
        except Error as error:
            logger.info("The browser did not start with its sandbox (%s); trying without", first_line(error))
    browser = await playwright.chromium.launch(chromium_sandbox=False, **settings)
    unsandboxed.add(path)
    return browser


async def attach(playwright: Playwright, url: str) -> tuple[Browser, BrowserContext]:
    try:
        browser = await playwright.chromium.connect_over_cdp(url, timeout=10_000)
    except Error as error:
        raise DeviceError(
            f"No browser answers at {url}. Start Chrome with `--remote-debugging-port=9222 --user-data-dir=FOLDER` "
            "and give `cdp:http://127.0.0.1:9222`."
        ) from error
    logger.info("Attached to a running browser, version %s", browser.version)
    return browser, browser.contexts[0]


async def front_tab(playwright: Playwright, context: BrowserContext, url: str) -> Page | None:
    """Playwright lists a running browser's tabs in no order. Chrome's own list begins with the one last used."""
    if len(context.pages) < 2 or not url.startswith("http"):
        return None
    with contextlib.suppress(Error, ValueError, KeyError, TypeError):  # a hosted browser may have no such list
        client = await playwright.request.new_context(timeout=5000)
        listed = await (await client.get(urlsplit(url)._replace(path="/json/list").geturl())).json()
        pages = {}
        for page in context.pages:
            session = await context.new_cdp_session(page)
            pages[(await session.send("Target.getTargetInfo"))["targetInfo"]["targetId"]] = page
            await session.detach()
        return next((pages[tab["id"]] for tab in listed if tab["id"] in pages), None)
    return None


def first_line(error: Error) -> str:
    """Playwright's message, less the name of the call and its log."""
    return error.message.split("\n")[0].split(": ", 1)[-1].rstrip(".")


def context_settings(playwright: Playwright, options: WebOptions) -> dict[str, Any]:
    settings: dict[str, Any] = {}
    if options.preset:
        presets = {name.casefold(): name for name in playwright.devices}
        if options.preset.casefold() not in presets:
            close = difflib.get_close_matches(options.preset.casefold(), presets, n=3, cutoff=0)
            raise InputError(f"Unknown preset {options.preset!r}. Try {', '.join(presets[name] for name in close)}.")
        settings = dict(playwright.devices[presets[options.preset.casefold()]])
        del settings["default_browser_type"]
        settings["is_mobile"] &= engine_of(options) != "firefox"  # which has no such mode
    if options.viewport:
        if not all(100 <= side <= 8192 for side in options.viewport):
            raise InputError("Each side of the viewport must be between 100 and 8192 pixels.")
        settings["viewport"] = dict(zip(["width", "height"], options.viewport, strict=True))
    return settings
