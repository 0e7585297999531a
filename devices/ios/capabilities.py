"""Where Appium is, and what a session asks of it."""

import json
from typing import Any
from urllib.parse import urlsplit

from anyscreen.devices.errors import InputError
from anyscreen.devices.folders import local_path
from anyscreen.devices.ios.tree import DEPTH_LIMIT
from anyscreen.devices.native import settings

DEFAULT_URL = "http://127.0.0.1:4723"
MAX_BYTES = 1_000_000
START_SECONDS = 600  # Xcode may have to build WebDriverAgent, and a cloud to find a free device
IDLE_SECONDS = 300  # after which Appium frees a device whose client was killed

_STANDARD = {"platformName", "browserName", "browserVersion", "acceptInsecureCerts", "proxy", "timeouts"}
_SETTINGS = {
    "respectSystemAlerts": True,
    "waitForIdleTimeout": 1,
    "animationCoolOffTimeout": 1,
    "snapshotMaxDepth": DEPTH_LIMIT,
}


def appium_url() -> str:
    url = settings.setting("ANYSCREEN_APPIUM_URL") or DEFAULT_URL
    try:
        parts = urlsplit(url)
        if parts.scheme in {"http", "https"} and parts.hostname and parts.port != 0:
            return url.rstrip("/")
    except ValueError:
        pass
    raise InputError(f"ANYSCREEN_APPIUM_URL is not a web address. Write it like {DEFAULT_URL}.")


def public(url: str) -> str:
    """The address without the user name, key or path that a device cloud's may hold."""
    parts = urlsplit(url)
    return f"{parts.scheme}://{parts.netloc.rpartition('@')[2]}"


def is_local(url: str) -> bool:
    return urlsplit(url).hostname in {"127.0.0.1", "localhost", "::1"}


def user_capabilities(variable: str) -> dict[str, Any]:
    """Read the JSON object that a variable holds, or that the file it names holds."""
    text = settings.setting(variable) or "{}"
    fix = f'Set {variable} to a JSON object such as {{"appium:platformVersion": "18.2"}}, or to a file that holds one.'
    source: str | bytes = text
    if not text.startswith(("{", "[")):
        try:
            with local_path(text).open("rb") as file:
                source = file.read(MAX_BYTES + 1)
        except OSError as error:
            raise InputError(f"Cannot read the file that {variable} names: {error.strerror}. {fix}") from error
    if len(source) > MAX_BYTES:
        raise InputError(f"The capabilities are longer than {MAX_BYTES:,} bytes. {fix}")
    try:
        given = json.loads(source)
    except (ValueError, RecursionError) as error:
        raise InputError(f"The capabilities are not valid JSON ({error}). {fix}") from error
    if not isinstance(given, dict):
        raise InputError(f"The capabilities are not a JSON object. {fix}")
    return {name if ":" in name or name in _STANDARD else f"appium:{name}": value for name, value in given.items()}


def capabilities(platform: str, given: dict[str, Any]) -> dict[str, Any]:
    """Our defaults under the user's own. No alert is ever answered for them, and no app is reset."""
    milliseconds = round(1000 * settings.timeout())
    ours = {
        "platformName": platform,
        "appium:automationName": "XCUITest",
        "appium:noReset": True,
        "appium:newCommandTimeout": IDLE_SECONDS,
        "appium:wdaLaunchTimeout": 1000 * START_SECONDS,  # the build counts, and Appium's own limit is a minute
        **{f"appium:settings[{name}]": value for name, value in _SETTINGS.items()},
    }
    if "appium:webDriverAgentUrl" in given:  # it runs already, so there is no build or launch to wait for
        ours |= {"appium:wdaLaunchTimeout": milliseconds, "appium:wdaStartupRetries": 1}
    return ours | {"appium:wdaConnectionTimeout": milliseconds} | given
