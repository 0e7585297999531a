"""The link to one device, through the adb server. Failures that adbutils hides become errors here."""

import logging
import re
import shlex
import socket
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

import adbutils  # type: ignore[import-untyped]

from anyscreen.devices.errors import ActionError, DeviceError, InputError
from anyscreen.devices.native import settings
from anyscreen.devices.native.attached import Attached

logger = logging.getLogger(__name__)

_FAILURES = (adbutils.AdbError, EOFError, OSError, subprocess.SubprocessError)
_FIXES = {
    "unauthorized": "Unlock it and tap Allow when it asks about USB debugging.",
    "offline": "Plug it in again, or run `adb reconnect offline`.",
    "no": "This user may not open its USB port. Install the udev rules for Android, and plug it in again.",
}
NONE_ATTACHED = "Plug it in with a data cable and turn on USB debugging, or run `adb connect HOST:PORT`."
_REFUSAL = re.compile(
    r"^(Error\b|Exception\b(?!.*\njava\.)|java\.[\w.]+(Exception|Error)\b|Security exception).*", re.MULTILINE
)


class _Bounded(adbutils.AdbDevice):  # type: ignore[misc]
    """adbutils waits ten minutes, or forever, for a silent device. This one waits as long as the setting says."""

    at_least = 0.0

    @property
    def patience(self) -> float:
        return max(settings.timeout(), self.at_least)

    def open_transport(self, command: str | None = None, timeout: float | None = None) -> Any:
        return super().open_transport(command, self.patience)

    def shell(self, cmdargs: object, stream: bool = False, timeout: float | None = None, **options: object) -> Any:
        result = super().shell(cmdargs, stream, self.patience, **options)
        if stream:  # uiautomator2's server runs in one, and may be silent for as long as it likes
            result.conn.settimeout(None)
        return result

    def create_connection(self, network: object, address: object) -> Any:
        try:
            return super().create_connection(network, address)
        except adbutils.AdbTimeout as error:  # on an adb error uiautomator2 restarts its server, and waits twice more
            raise TimeoutError from error


def attached() -> list[Attached]:
    """Every device that the adb server knows, usable or not."""
    client = _client()
    try:
        listed = client.list(extended=True)
    except _FAILURES as error:
        raise DeviceError(
            f"The adb server at {client.host}:{client.port} does not answer and could not be started. "
            "Install Android's platform tools and run `adb start-server`."
        ) from error
    found = []
    for device in listed:
        entry = Attached(f"android:{device.serial}", device.tags.get("model", "").replace("_", " "), "ready")
        if device.state in {"unauthorized", "authorizing", "no"}:  # `no` begins "no permissions"
            entry = entry._replace(state="unauthorized", fix=_FIXES.get(device.state, _FIXES["unauthorized"]))
        elif device.state != "device":
            entry = entry._replace(state="offline", fix=_FIXES["offline"])
        found.append(entry)
    return found


@contextmanager
def leaving_no_server() -> Iterator[None]:
    """adbutils starts a server when none answers. Stop that one afterwards, and leave one that was running."""
    port = _port()
    was_running = _listens(port)
    try:
        yield
    finally:
        if not was_running and _listens(port):
            with suppress(*_FAILURES):
                adbutils.AdbClient("127.0.0.1", port, settings.timeout()).server_kill()


class Adb:
    def __init__(self, serial: str) -> None:
        self.serial = _choose(serial or settings.setting("ANDROID_SERIAL"))
        self.device = _Bounded(_client(), serial=self.serial)

    def read(self, script: str) -> str:
        """Run a script that changes nothing, so it may be tried twice."""
        try:
            return self._shell(script, acting=False)[1]
        except DeviceError as error:
            if isinstance(error.__cause__, adbutils.AdbTimeout):
                raise
            logger.info("A read failed with %s; trying once more", type(error.__cause__).__name__)
            return self._shell(script, acting=False)[1]

    def read_bytes(self, command: str) -> bytes:
        """Run a command with `exec:`, which leaves line ends alone, and read it in one buffer."""
        with self._errors(acting=False), self.device.open_transport() as link:
            link.send_command(f"exec:{command}")
            link.check_okay()
            with link.conn.makefile("rb") as stream:
                data: bytes = stream.read()
                return data

    def send(self, *arguments: str | int) -> str:
        """Run a command that acts, once. Each argument arrives as it is."""
        return self.send_script(shlex.join(map(str, arguments)))

    def send_script(self, script: str) -> str:
        status, output = self._shell(script, acting=True)
        if "INJECT_EVENTS" in output:
            raise DeviceError(
                f"{self.serial} refuses simulated input. In Developer options, turn on "
                "'USB debugging (Security settings)' or 'Disable permission monitoring', then restart it."
            )
        if (refusal := _REFUSAL.search(output)) or status:
            cause = refusal[0] if refusal else output.strip().split("\n")[0] or f"exit status {status}"
            raise ActionError(f"Android refused: {cause.strip()[:200].rstrip('.')}.")
        return output

    def push(self, file: Path, there: str) -> None:
        try:
            source = file.open("rb")
        except OSError as error:
            raise ActionError(f"Cannot read {file.name}: {error.strerror}. Check its owner.") from error
        with source, self._errors(acting=False):
            self.device.sync.push(source, there, mode=0o644)

    @contextmanager
    def waiting(self, seconds: float) -> Iterator[None]:
        """Give the device this long to answer, for a command that is slow by nature."""
        self.device.at_least = seconds
        try:
            yield
        finally:
            self.device.at_least = 0

    def _shell(self, script: str, *, acting: bool) -> tuple[int, str]:
        with self._errors(acting=acting):
            result = self.device.shell2(script, timeout=self.device.patience, v2=True)
        return result.returncode, result.output

    @contextmanager
    def _errors(self, *, acting: bool) -> Iterator[None]:
        doubt = " The action may or may not have happened, and was not sent again." if acting else ""
        try:
            yield
        except (adbutils.AdbTimeout, TimeoutError) as error:
            raise DeviceError(
                f"{self.serial} did not answer within {self.device.patience:g} s.{doubt} "
                "Restart it if it has frozen, or raise ANYSCREEN_DEVICE_TIMEOUT."
            ) from error
        except _FAILURES as error:
            fix = _FIXES["unauthorized" if "unauthorized" in str(error) else "offline"]
            raise DeviceError(f"The link to {self.serial} was lost.{doubt} {fix}") from error


def _port() -> int:
    return settings.whole_number("ANDROID_ADB_SERVER_PORT", 5037, 65535)


def _listens(port: int) -> bool:
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


def _client() -> Any:
    return adbutils.AdbClient(port=_port(), socket_timeout=settings.timeout())


def _choose(serial: str) -> str:
    """Return the serial of the device meant, or say why it cannot be used."""
    known = {device.address.removeprefix("android:"): device for device in attached()}
    if not serial:
        candidates = [name for name, device in known.items() if device.state == "ready"] or list(known)
        if not candidates:
            raise DeviceError(f"No Android device is attached. {NONE_ATTACHED}")
        if len(candidates) > 1 and known[candidates[0]].state == "ready":
            addresses = ", ".join(known[name].address for name in candidates)
            raise InputError(f"Several Android devices are attached. Choose one: {addresses}.")
        serial = candidates[0]
    if serial not in known:
        others = f" Attached: {', '.join(known)}." if known else ""
        raise DeviceError(f"No Android device {serial!r} is attached. {NONE_ATTACHED}{others}")
    if known[serial].state != "ready":
        raise DeviceError(f"{serial} is {known[serial].state}. {known[serial].fix}")
    return serial
