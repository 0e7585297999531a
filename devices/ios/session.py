"""An Appium session that stays alive, reconnects to read, and never sends an action twice."""

import contextlib
import logging
import re
import threading
from collections.abc import Callable, Iterator
from typing import Any, TypeVar
from urllib.parse import unquote, urlsplit

import urllib3
from appium.options.common.base import AppiumOptions
from appium.webdriver.client_config import AppiumClientConfig
from appium.webdriver.errorhandler import MobileErrorHandler
from appium.webdriver.webdriver import WebDriver
from selenium.common.exceptions import InvalidSessionIdException, WebDriverException
from selenium.webdriver.common.proxy import Proxy, ProxyType
from urllib3.exceptions import HTTPError, ReadTimeoutError

from anyscreen.devices.errors import ActionError, DeviceError
from anyscreen.devices.ios.capabilities import START_SECONDS, appium_url, is_local, public
from anyscreen.devices.native import settings

logger = logging.getLogger(__name__)

T = TypeVar("T")

HEARTBEAT_SECONDS = 30.0
START_APPIUM = "Start it with `appium --address 127.0.0.1`, or set ANYSCREEN_APPIUM_URL."
UNLOCK = "Unlock it, and set Auto-Lock to Never in Settings > Display & Brightness."
_PLUG_IN = "Check the cable, and that the device is on and WebDriverAgent runs on it."
_LOST = re.compile(r"Could not proxy|ECONN|socket hang up|session is either terminated|Session does not exist")
_SLOW = re.compile(r"timeout of \d+ ?ms exceeded|did not receive any response")
_START_TROUBLES = [
    (r"\blocked\b|passcode", f"The device is locked. {UNLOCK}"),
    (
        r"not (been explicitly )?trusted|pair(ing)? record|not paired|InvalidHostID|Developer Mode",
        "The device does not trust this computer. Unlock it, tap Trust, and turn on Developer Mode.",
    ),
    (
        r"Unknown device|ECONN|socket hang up|Could not proxy|WebDriverAgent session",
        f"The device is offline. {_PLUG_IN}",
    ),
    ("Authorization Required", "The server refused the user name or key. Check them in ANYSCREEN_APPIUM_URL."),
    (r"Could not find a driver", "Appium lacks its XCUITest driver. Run `appium driver install xcuitest`."),
]


class SlowAnswerError(DeviceError):
    """The device is there, and did not answer in time."""


class _StrictErrors(MobileErrorHandler):
    """Appium's client takes any reply that is not a WebDriver error for a result, even a gateway's 502."""

    def check_response(self, response: dict[str, Any]) -> None:
        super().check_response(response)
        if isinstance(status := response.get("status"), int) and status >= 400:
            raise (HTTPError if status >= 500 else WebDriverException)(f"HTTP {status}")


class AppiumSession:
    def __init__(self, capabilities: dict[str, Any], variable: str) -> None:
        self.generation = 0
        """How many times it has reconnected."""
        self._capabilities, self._variable, self._url = capabilities, variable, appium_url()
        self._lock = threading.RLock()
        self._closing = threading.Event()
        settings.mute_debug_log("selenium.webdriver.remote.remote_connection")
        self._driver = self._start(START_SECONDS)
        threading.Thread(target=self._keep_alive, name="anyscreen-appium", daemon=True).start()

    def read(self, request: Callable[[WebDriver], T]) -> T:
        """Ask for something. If the session has died, start another and ask once more."""
        with self._lock:
            try:
                return request(self._driver)
            except (WebDriverException, HTTPError) as error:
                if not _is_lost(error):
                    raise self._failure(error, doubt="") from error
                logger.info("The Appium session was lost (%s); starting another", type(error).__name__)
            _quit(self._driver)
            self._driver = self._start(settings.timeout())
            self.generation += 1
            try:
                return request(self._driver)
            except (WebDriverException, HTTPError) as error:
                raise self._failure(error, doubt="") from error

    def send(self, request: Callable[[WebDriver], T]) -> T:
        """Act, once."""
        with self._lock:
            try:
                return request(self._driver)
            except (WebDriverException, HTTPError) as error:
                doubt = " The action may or may not have happened, and was not sent again."
                raise self._failure(error, doubt) from error

    def ask(self, command: str, **arguments: Any) -> Any:
        return self.read(lambda driver: driver.execute_script(f"mobile: {command}", arguments))

    def do(self, command: str, **arguments: Any) -> Any:
        return self.send(lambda driver: driver.execute_script(f"mobile: {command}", arguments))

    @contextlib.contextmanager
    def waiting(self, seconds: int) -> Iterator[None]:
        """Give Appium this long to answer, for a command that is slow by nature."""
        with self._lock:
            config, usual = self._config, self._config.timeout
            config.timeout = seconds
            try:
                yield
            finally:
                config.timeout = usual

    def close(self) -> None:
        self._closing.set()
        with self._lock:
            _quit(self._driver)

    def _start(self, seconds: float) -> WebDriver:
        parts = urlsplit(self._url)
        url = public(self._url) + parts.path
        config = self._config = AppiumClientConfig(
            url,
            username=parts.username and unquote(parts.username),
            password=parts.password and unquote(parts.password),
            timeout=seconds,
            init_args_for_pool_manager={"init_args_for_pool_manager": {"retries": False}},
            proxy=Proxy({"proxyType": ProxyType.DIRECT if is_local(self._url) else ProxyType.SYSTEM}),
        )
        options = AppiumOptions().load_capabilities(self._capabilities)
        try:
            driver = WebDriver(url, options=options, client_config=config)
        except ReadTimeoutError as error:
            raise DeviceError(f"The device is offline: no session began within {seconds:g} s. {_PLUG_IN}") from error
        except HTTPError as error:
            raise DeviceError(f"Appium does not answer at {public(self._url)}. {START_APPIUM}") from error
        except WebDriverException as error:
            known = (text for pattern, text in _START_TROUBLES if re.search(pattern, error.msg or "", re.IGNORECASE))
            advice = next(known, f"No session could be started. Check {self._variable}.")
            raise DeviceError(f"{advice} Appium says: {_cause(error)}.") from error
        config.timeout = int(settings.timeout()) + 5  # Appium's own limit comes first, and keeps the session usable
        driver.error_handler = _StrictErrors()
        driver.command_executor.add_command("getRotation", "GET", "/session/$sessionId/rotation")  # type: ignore[no-untyped-call]
        logger.info("Began an Appium session on a %s server", "local" if is_local(self._url) else "remote")
        return driver

    def _keep_alive(self) -> None:
        """A slow model, or a person asked to approve, must not outlast the server's patience."""
        while not self._closing.wait(HEARTBEAT_SECONDS):
            with self._lock, contextlib.suppress(WebDriverException, HTTPError):
                if not self._closing.is_set():
                    self._driver.execute_script("mobile: activeAppInfo", {})

    def _failure(self, error: Exception, doubt: str) -> DeviceError | ActionError:
        if _is_slow(error):
            return SlowAnswerError(
                f"The device did not answer within {settings.timeout():g} s.{doubt} "
                "Restart WebDriverAgent if it has frozen, or raise ANYSCREEN_DEVICE_TIMEOUT."
            )
        if isinstance(error, HTTPError):
            return DeviceError(f"The link to Appium at {public(self._url)} was lost.{doubt} {START_APPIUM}")
        if _is_lost(error):
            return DeviceError(f"The link to the device was lost.{doubt} {_PLUG_IN}")
        return ActionError(f"The device refused: {_cause(error)}.")


def appium_version() -> str:
    """Ask the server what it is, without starting a session."""
    url = appium_url()
    try:
        key = urllib3.util.parse_url(url).auth
        headers = urllib3.make_headers(basic_auth=key and unquote(key))
        answer = urllib3.request("GET", f"{url}/status", headers=headers, timeout=5, retries=False).json()
        return str(answer["value"].get("build", {}).get("version", ""))
    except (HTTPError, ValueError, KeyError, TypeError, AttributeError) as error:
        raise DeviceError(f"Appium does not answer at {public(url)}. {START_APPIUM}") from error


def _is_slow(error: Exception) -> bool:
    return isinstance(error, ReadTimeoutError) or bool(_SLOW.search(getattr(error, "msg", None) or ""))


def _is_lost(error: Exception) -> bool:
    gone = isinstance(error, InvalidSessionIdException | HTTPError) or _LOST.search(getattr(error, "msg", None) or "")
    return bool(gone) and not _is_slow(error)


def _cause(error: Exception) -> str:
    text = str(getattr(error, "msg", None) or type(error).__name__).rpartition("Original error: ")[2]
    return text.split("\n")[0].split("; For documentation")[0][:300].rstrip(". ")


def _quit(driver: WebDriver) -> None:
    with contextlib.suppress(WebDriverException, HTTPError):
        driver.quit()
