"""Fetch the view tree: from uiautomator2's resident server where it is installed, or else with stock adb."""

import contextlib
import hashlib
import importlib.util
import logging
import tempfile
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar

from filelock import FileLock, Timeout

from anyscreen.devices.android.adb import Adb
from anyscreen.devices.errors import ActionError
from anyscreen.devices.native import settings
from anyscreen.devices.native.tree import MAX_DEPTH, NoTree

logger = logging.getLogger(__name__)

T = TypeVar("T")

_FILE = "/data/local/tmp/anyscreen.xml"
_DUMP = f"rm -f {_FILE}; uiautomator dump {_FILE} && cat {_FILE}; echo status=$?; rm -f {_FILE}"


class Dumper:
    def __init__(self, adb: Adb) -> None:
        self._adb = adb
        self._server: Any = None
        wanted = settings.whole_number("ANYSCREEN_UIAUTOMATOR2", 1, 1)
        if wanted and importlib.util.find_spec("uiautomator2"):
            import uiautomator2

            settings.mute_debug_log("uiautomator2")
            try:
                self._server = uiautomator2.connect_usb(adb.device)
            except Exception as error:  # noqa: BLE001  (whatever keeps it from starting, stock adb still works)
                logger.info("uiautomator2 did not start (%s)", type(error).__name__)
        logger.info("Connected to Android; trees come from %s", "uiautomator2" if self._server else "stock adb")

    @property
    def resident(self) -> bool:
        return self._server is not None

    def xml(self) -> str:
        if self._server and (xml := self._ask(lambda server: server.jsonrpc.dumpWindowHierarchy(False, MAX_DEPTH))):
            return str(xml)
        if self._server:
            raise NoTree("it is empty")
        with self._one_at_a_time():
            for _ in range(2):
                output = self._adb.read(_DUMP)
                if (start := output.find("<hierarchy")) >= 0:
                    return output[start : output.rfind(">") + 1]
        if "already registered" in output or "Killed" in output or "status=137" in output:
            raise NoTree("another tool holds the device's UI automation; stop Appium, Maestro or the like")
        if "idle state" in output:
            raise NoTree("the screen never stops moving; the `android` extra can read such screens")
        raise NoTree(f"uiautomator says {output.strip().splitlines()[0][:120]!r}")

    def set_text(self, text: str) -> None:
        """Set the focused field's text in one move, which is harmless if uiautomator2 repeats it."""
        if not self._ask(lambda server: server.jsonrpc.setText(server(focused=True).selector, text)):
            raise ActionError("The field did not take the text from uiautomator2. Type plain ASCII into it.")

    def close(self) -> None:
        server, self._server = self._server, None
        if server:
            with contextlib.suppress(Exception):  # the device may be gone
                server.stop_uiautomator(wait=False)

    def _ask(self, request: Callable[[Any], T]) -> T | None:
        try:
            return request(self._server)
        except Exception as error:  # noqa: BLE001  (it lets through the errors of sockets, HTTP, JSON and adb)
            logger.info("uiautomator2 failed (%s); trees now come from stock adb", type(error).__name__)
            self.close()  # it holds the device's one UI automation, which `uiautomator dump` needs
            return None

    def _one_at_a_time(self) -> contextlib.AbstractContextManager[object]:
        """Two dumps at once kill each other, whichever processes they come from."""
        name = hashlib.sha256(f"{Path.home()} {self._adb.serial}".encode()).hexdigest()[:16]
        try:
            return FileLock(Path(tempfile.gettempdir()) / f"anyscreen-{name}.lock").acquire(settings.timeout())
        except Timeout as error:
            raise NoTree("another anyscreen process is reading it") from error
