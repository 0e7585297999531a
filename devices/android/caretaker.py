"""Chores on Android, and its log, with the commands of the phone's own shell."""

import contextlib
import re
import shlex
import uuid
from collections.abc import Callable, Collection
from pathlib import Path

from anyscreen.devices import chores
from anyscreen.devices.android.adb import Adb
from anyscreen.devices.android.permissions import set_permissions
from anyscreen.devices.android.window import Window
from anyscreen.devices.errors import ActionError, AnyscreenError
from anyscreen.devices.native.apps import is_app_id
from anyscreen.devices.native.caretaker import INSTALL_SECONDS, Caretaker, naming, not_installed, own_lines
from anyscreen.devices.native.device import settled

_PROVIDERS = ("gps", "network", "fused")
_MOCKING = "cmd appops set com.android.shell android:mock_location"
_TURNS = {"portrait": 0, "landscape": 1, "upside_down": 2, "landscape_right": 3}
_INSTALL_FIXES = {
    "UPDATE_INCOMPATIBLE": "The installed app has another signature. Uninstall it, which deletes its data.",
    "VERSION_DOWNGRADE": "The installed app is newer. Uninstall it, which deletes its data.",
    "NO_MATCHING_ABIS": "Build it for this device's processor.",
    "USER_RESTRICTED": "Turn on 'Install via USB' in Developer options.",
    "inconsistent with": "The file holds another app than `app` names.",
}


class AndroidCaretaker(Caretaker):
    def __init__(
        self, adb: Adb, window: Callable[[], Window], start: Callable[[str, list[str]], bool], home: Callable[[], None]
    ) -> None:
        """`start` brings an app to the front with these extras, or returns False if it has no screen to start."""
        self._adb, self._window, self._start, self._home = adb, window, start, home
        self._connected_at = adb.read("date +%s").strip()
        self._fix = ""
        self._undoing: dict[str, str] = {}

    def repeat_location(self) -> None:
        """An app that began to listen after the last fix would wait for ever."""
        if self._fix:
            self._adb.read(self._fix)

    def restore(self) -> None:
        if self._undoing:
            with contextlib.suppress(AnyscreenError):  # the device may be gone
                self._adb.send_script("; ".join(self._undoing.values()))

    def log(self, apps: Collection[str]) -> list[str]:
        if not ((apps := list(filter(is_app_id, apps))) and self._connected_at.isdecimal()):
            return []
        text = self._adb.read(f"logcat -d -b main,system,crash -v threadtime -T {self._connected_at}.000")
        pids = re.findall(r"\d+", self._adb.read(shlex.join(["pidof", *apps])))
        for pattern in (rf"Start proc (\d+):{naming(apps)}", rf"Process: {naming(apps)}\S*, PID: (\d+)"):
            pids += re.findall(pattern, text)
        lines = (line for line in text.splitlines() if not line.startswith("-----"))
        return own_lines(lines, apps, set(pids), writer=r"\S+ \S+ +(\d+) ")

    def _install(self, file: Path, app: str | None) -> None:
        if file.suffix.lower() != ".apk" or not file.is_file():
            raise ActionError(f"Android installs an .apk file, and {file.name} is none. Build a universal APK.")
        there = f"/data/local/tmp/anyscreen-{uuid.uuid4().hex[:8]}.apk"
        install = shlex.join(["pm", "install", "-r", "-t", *(["--pkg", app] if app else []), there])
        self._adb.push(file, there)
        with self._adb.waiting(INSTALL_SECONDS):
            said = self._adb.send_script(f"{install}; rm -f {there}")
        if not re.search(r"(?m)^Success", said):
            fix = next((fix for sign, fix in _INSTALL_FIXES.items() if sign in said), "")
            raise ActionError(f"Android did not install {file.name}: {' '.join(said.split())[:300]}. {fix}".strip())

    def _launch(self, chore: chores.Launch) -> None:
        self._require_installed(chore.app)
        if chore.restart:
            self._adb.send("am", "force-stop", chore.app)
            settled(self._window)
        if not self._start(chore.app, [word for pair in chore.arguments.items() for word in _extra(*pair)]):
            raise ActionError(f"{chore.app} has no icon to start it by. Open one of its deep links instead.")

    def _stop(self, chore: chores.Stop) -> None:
        self._require_installed(chore.app)
        if not chore.in_background:
            self._adb.send("am", "force-stop", chore.app)
            return
        if self._window().package == chore.app:
            self._home()
            settled(self._window)
        # It is spared until it has saved its state, and looking again ends nothing twice.
        if settled(lambda: self._adb.read(f"am kill {chore.app}; pidof {chore.app}").strip(), lambda _, now: not now):
            raise ActionError(f"Android keeps {chore.app} running, as for a foreground service. Use `stop`.")

    def _clear_state(self, app: str) -> None:
        self._require_installed(app)
        self._adb.send("pm", "clear", app)

    def _clear_keychain(self) -> None:
        pass

    def _set_permissions(self, chore: chores.SetPermissions) -> None:
        self._require_installed(chore.app)
        set_permissions(self._adb, chore)

    def _set_location(self, chore: chores.SetLocation) -> None:
        def each(verb: str, rest: str = "") -> list[str]:
            return [f"cmd location providers {verb} {provider} {rest}".strip() for provider in _PROVIDERS]

        if "location" not in self._undoing:
            if "add-test-provider" not in self._adb.read("cmd location help"):
                raise ActionError("Setting the location needs Android 12 or later.")
            self._undoing["location"] = "; ".join([*each("remove-test-provider"), f"{_MOCKING} default"])
            adding = [f"{_MOCKING} allow", *each("add-test-provider"), *each("set-test-provider-enabled", "true")]
            self._adb.send_script(" && ".join(adding))
        place = f"--location {chore.latitude:.7f},{chore.longitude:.7f} --accuracy 5"
        self._fix = " && ".join(each("set-test-provider-location", place))
        self._adb.send_script(self._fix)

    def _rotate(self, orientation: chores.Orientation) -> None:
        names = ("user_rotation", "accelerometer_rotation")
        if "orientation" not in self._undoing:
            were = {name: self._adb.read(f"settings get system {name}").strip() for name in names}
            puts = (f"settings put system {name} {was if was.isdecimal() else 0}" for name, was in were.items())
            self._undoing["orientation"] = "; ".join(puts)
        now = self._window()
        width, height = now.size or (0, 1)
        is_built_wide = (width > height) != (now.rotation in {"1", "3"})
        turns = (_TURNS[orientation] - is_built_wide) % 4
        self._adb.send_script(f"settings put system accelerometer_rotation 0 && settings put system {names[0]} {turns}")

    def _require_installed(self, app: str) -> None:
        """Most commands take a mistyped id without a word."""
        if "package:" not in self._adb.read(shlex.join(["pm", "path", app])):
            raise not_installed(app)


def _extra(name: str, value: bool | int | float | str) -> tuple[str, str, str]:
    if isinstance(value, bool):
        return "--ez", name, str(value).lower()
    if isinstance(value, int):
        return "--ei" if -(2**31) <= value < 2**31 else "--el", name, str(value)
    return "--ed" if isinstance(value, float) else "--es", name, str(value)
