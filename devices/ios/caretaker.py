"""Chores on iOS, and its log, through Appium. Apple allows some of them only on a simulator."""

import contextlib
import re
from collections import defaultdict, deque
from collections.abc import Collection
from pathlib import Path
from typing import Any

from anyscreen.devices import chores
from anyscreen.devices.errors import ActionError, AnyscreenError
from anyscreen.devices.ios.bundles import bundle_id_in
from anyscreen.devices.ios.capabilities import appium_url, is_local
from anyscreen.devices.ios.session import AppiumSession
from anyscreen.devices.native.caretaker import INSTALL_SECONDS, Caretaker, naming, own_lines

_IN_FRONT = 4  # XCUIApplicationStateRunningForeground
_CRASH_LINES = 80  # the exception and the crashed thread come first
_KEPT_MESSAGES = 20_000
_ONLY_SIMULATORS = re.compile(r"(?i)\bonly\b.*\bsimulator")
_ORIENTATIONS = {
    "portrait": "PORTRAIT",
    "landscape": "LANDSCAPE",
    "landscape_right": "UIA_DEVICE_ORIENTATION_LANDSCAPERIGHT",
    "upside_down": "UIA_DEVICE_ORIENTATION_PORTRAIT_UPSIDEDOWN",
}
_IN_BOTH = ("calendar", "camera", "contacts", "homekit", "location", "microphone", "photos", "reminders")
_SHARED = {**{name: name for name in _IN_BOTH}, "media": "medialibrary"}
_SETTABLE = _SHARED | {
    "activity": "motion",
    "background_location": "location-always",
    "notifications": "notifications",
    "siri": "siri",
    "speech": "speech",
    "tracking": "userTracking",
}
_RESETTABLE = _SHARED | {"background_location": "location", "bluetooth": "bluetooth", "tracking": "usertracking"}
_CONSENTS = {"allow": "yes", "deny": "no", "ask": "unset"}


class IosCaretaker(Caretaker):
    def __init__(self, session: AppiumSession) -> None:
        self._session = session
        self._installed: dict[str, Path] = {}
        self._logged: dict[str, deque[str]] = defaultdict(lambda: deque(maxlen=_KEPT_MESSAGES))
        self._has_moved = False
        self._first_orientation: str | None = None

    def restore(self) -> None:
        with contextlib.suppress(AnyscreenError):  # the device may be gone
            if self._has_moved:
                self._session.do("resetSimulatedLocation")
            if self._first_orientation:
                self._turn(self._first_orientation)

    def log(self, apps: Collection[str]) -> list[str]:
        """A line has its writer's name and number, and no id, so the numbers come from the lines that have both."""
        lines = [line for message in self._messages("syslog") for line in message.splitlines()]
        pids = set(re.findall(rf"{naming(apps)}(?:\([\w-]*\))?>?:(\d+)\]", "\n".join(lines)))
        if (front := self._session.ask("activeAppInfo")).get("bundleId") in apps:
            pids.add(str(front.get("pid")))
        crashes = [report for report in self._messages("crashlog") if re.search(naming(apps), report)]
        reports = [line for report in crashes for line in report.splitlines()[:_CRASH_LINES]]
        return own_lines(lines, apps, pids, writer=r"[^\[]{10,200}\[(\d+)(?::\w+)?\]") + reports

    def _messages(self, kind: str) -> list[str]:
        """Appium gives each only once."""
        entries: Any = self._session.read(lambda driver: driver.execute("getLog", {"type": kind})["value"])
        self._logged[kind].extend(str(entry["message"]) for entry in entries)
        return list(self._logged[kind])

    def _install(self, file: Path, app: str | None) -> None:
        if not is_local(appium_url()):
            raise ActionError(
                "A remote Appium cannot read this computer's files. Name the app in its `app` capability."
            )
        if (held := bundle_id_in(file)) != (app or held):
            raise ActionError(f"{file.name} holds {held}, which is another app than `app` names.")
        with self._session.waiting(INSTALL_SECONDS):
            self._session.do("installApp", app=str(file), timeoutMs=1000 * INSTALL_SECONDS)
        self._installed[held] = file

    def _launch(self, chore: chores.Launch) -> None:
        if chore.restart:
            self._session.do("terminateApp", bundleId=chore.app)
        self._session.do("launchApp", bundleId=chore.app, arguments=_command_line(chore))
        is_in_front = self._session.ask("queryAppState", bundleId=chore.app) == _IN_FRONT
        if not is_in_front:
            raise ActionError(f"{chore.app} was started but did not come to the front. It may have crashed.")

    def _stop(self, chore: chores.Stop) -> None:
        if chore.in_background:  # so that it saves its state
            self._session.do("pressButton", name="home")
        self._session.do("terminateApp", bundleId=chore.app)

    def _clear_state(self, app: str) -> None:
        if self._on_a_simulator("clearApp", bundleId=app):
            return
        if not (file := self._installed.get(app)) or not file.exists():
            raise ActionError(
                "A real iOS device clears an app only by installing it anew. `install` it before this step."
            )
        if not self._session.do("removeApp", bundleId=app):
            raise ActionError(f"{app} could not be removed, so it has kept its data. Appium's log says why.")
        self._install(file, app)

    def _clear_keychain(self) -> None:
        if not self._on_a_simulator("clearKeychains"):
            raise ActionError("Only a simulator's keychain can be cleared. Have the app do it, by a launch argument.")

    def _set_permissions(self, chore: chores.SetPermissions) -> None:
        access = {_SETTABLE[name]: _CONSENTS[consent] for name, consent in _spelled_out(chore, _SETTABLE).items()}
        if self._on_a_simulator("setPermission", bundleId=chore.app, access=access):
            return
        if set(chore.permissions.values()) != {"ask"}:
            raise ActionError("A real iOS device lets a permission only be reset. Use `ask`, then `dialog: accept`.")
        if fixed := sorted(chore.permissions.keys() & (_SETTABLE.keys() - _RESETTABLE.keys())):
            raise ActionError(f"A real iOS device cannot reset {fixed[0]}. Use `clear_state`.")
        for service in dict.fromkeys(_RESETTABLE[name] for name in _spelled_out(chore, _RESETTABLE)):
            self._session.do("activateApp", bundleId=chore.app)  # a reset is for the app in front, and may end it
            self._session.do("resetPermission", service=service)

    def _set_location(self, chore: chores.SetLocation) -> None:
        self._session.do("setSimulatedLocation", latitude=chore.latitude, longitude=chore.longitude)
        self._has_moved = True

    def _rotate(self, orientation: chores.Orientation) -> None:
        self._first_orientation = self._first_orientation or self._session.read(lambda driver: driver.orientation)
        self._turn(_ORIENTATIONS[orientation])

    def _turn(self, orientation: str) -> None:
        self._session.send(lambda driver: driver.execute("setScreenOrientation", {"orientation": orientation}))

    def _on_a_simulator(self, command: str, **arguments: Any) -> bool:
        """Do it, or return False if Appium says that this is a real device."""
        try:
            self._session.do(command, **arguments)
        except ActionError as error:
            if _ONLY_SIMULATORS.search(str(error)):
                return False
            raise
        return True


def _command_line(chore: chores.Launch) -> list[str]:
    """`-name value` reaches `UserDefaults`. Apps also look for a flag's bare name among the arguments."""
    values = {name: str(v).lower() if isinstance(v, bool) else str(v) for name, v in chore.arguments.items()}
    pairs = [word for name, value in values.items() for word in (f"-{name.removeprefix('-')}", value)]
    return pairs + [name for name, value in chore.arguments.items() if value is True]


def _spelled_out(chore: chores.SetPermissions, known: Collection[str]) -> dict[str, chores.Consent]:
    """The two kinds of location are one setting, so `all` sets only one of them, and only if neither is named."""
    given, locations = chore.permissions, {"location", "background_location"}
    left_out = locations if given.keys() & locations else {"location"}
    rest = {name: given["all"] for name in known if name not in left_out} if "all" in given else {}
    return rest | {name: consent for name, consent in given.items() if name in known}
