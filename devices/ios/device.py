"""An iPhone or iPad as a device."""

from collections.abc import Collection
from typing import Any

from anyscreen.devices import actions
from anyscreen.devices.actions import Action, Target
from anyscreen.devices.errors import ActionError, DeviceError, InputError
from anyscreen.devices.ios import alerts, keyboard, usb
from anyscreen.devices.ios.apps import bundle_id
from anyscreen.devices.ios.capabilities import appium_url, capabilities, is_local, user_capabilities
from anyscreen.devices.ios.capture import IosCapture, IosCapturer
from anyscreen.devices.ios.caretaker import IosCaretaker
from anyscreen.devices.ios.session import UNLOCK, AppiumSession
from anyscreen.devices.native.device import settled
from anyscreen.devices.native.text import typable
from anyscreen.devices.native.touch import TouchDevice, no_dialog, turned
from anyscreen.devices.screen import Element, Point, Screen

VARIABLE = "ANYSCREEN_IOS_CAPS"
NONE_ATTACHED = "No iPhone or iPad is attached. Plug one in and tap Trust, or boot a simulator."
_SYSTEM = {"", "com.apple.springboard", "SpringBoard"}
_IPAD_POINTS = 600  # every iPad's short side is longer, and every iPhone's shorter
_Step = dict[str, Any]
_DOWN: _Step = {"type": "pointerDown", "button": 0}
_UP: _Step = {"type": "pointerUp", "button": 0}


class IosDevice(TouchDevice):
    _more_apps = "right"
    _wheel_row = 0.15
    _captured: IosCapture
    _caretaker: IosCaretaker

    def __init__(self, udid: str) -> None:
        given = user_capabilities(VARIABLE)
        udid = udid or given.get("appium:udid") or _only_device(given)
        self.address = f"ios:{udid}" if udid else "ios"
        self._session = AppiumSession(capabilities("iOS", given | ({"appium:udid": udid} if udid else {})), VARIABLE)
        self._capturer, self._caretaker = IosCapturer(self._session), IosCaretaker(self._session)
        self._generation = 0
        try:
            self._require_unlocked()
            points = self._capturer.points()
        except BaseException:
            self.close()
            raise
        self.platform = "ipad" if min(points.width, points.height) >= _IPAD_POINTS else "iphone"

    def log(self, apps: Collection[str]) -> list[str]:
        return self._caretaker.log(apps)

    def _capture(self) -> Screen:
        captured = self._capturer.capture(self.platform)
        if captured.black or captured.tree.app in _SYSTEM:  # the lock screen is the system's, never another app's
            self._require_unlocked()
        self._captured, self._keyboard, self._generation = captured, captured.tree.keyboard, self._session.generation
        self._workings = captured.tree.workings
        return captured.screen

    def _require_unlocked(self) -> None:
        if self._session.ask("isLocked"):
            raise DeviceError(f"The device is locked. {UNLOCK}")

    def _check_ready(self, action: Action) -> None:
        self._require_unlocked()
        if not self._last:
            self.capture()
        if self._generation != self._session.generation:
            raise ActionError("WebDriverAgent restarted, so the screen may differ. Nothing was sent; capture it again.")
        aimed = actions.target_of(action) or isinstance(action, actions.Scroll)
        if aimed and not self._capturer.still_fits(self._captured):
            raise turned()

    def _settle(self) -> object:
        return settled(self._capturer.screenshot)

    def _release(self) -> None:
        self._caretaker.restore()
        self._session.close()

    def _move(self, point: Point, milliseconds: int = 0) -> _Step:
        """WebDriverAgent measures touches in points from the corner of the app in front."""
        scale, frame = self._captured.scale, self._captured.frame
        x, y = round(point.x / scale - frame.x0), round(point.y / scale - frame.y0)
        return {"type": "pointerMove", "duration": milliseconds, "x": x, "y": y, "origin": "viewport"}

    def _gesture(self, *steps: _Step) -> None:
        finger = {"type": "pointer", "id": "finger", "parameters": {"pointerType": "touch"}, "actions": steps}
        self._session.send(lambda driver: driver.execute("actions", {"actions": [finger]}))

    def _touch(self, point: Point, *, times: int = 1, hold: bool = False) -> None:
        tap = (self._move(point), _DOWN, _pause(1000 if hold else 50), _UP)
        self._gesture(*tap, *((_pause(80), *tap) if times > 1 else ()))
        x, y = (round(side / self._captured.scale) for side in point)
        if not self._captured.frame.contains(Point(x, y)):  # the other side of Split View: read its tree from now on
            self._configure(defaultActiveApplication="auto", activeAppDetectionPoint=f"{x},{y}")

    def _swipe(self, start: Point, end: Point, *, grab: bool = False) -> None:
        # The rest before lifting keeps a list from flying on past rows that were never seen.
        self._gesture(self._move(start), _DOWN, _pause(800 if grab else 50), self._move(end, 400), _pause(150), _UP)

    def _flick(self, start: Point, end: Point, milliseconds: int) -> None:
        self._gesture(self._move(start), _DOWN, self._move(end, milliseconds), _UP)

    def _type(self, text: str, target: Target | None) -> None:
        if target:
            self._touch(self._aim(target))
            self._settle()
        keyboard.replace_text(self._session, text)

    def _insert(self, text: str) -> None:
        keyboard.insert(self._session, text)

    def _spin(self, wheel: Element, option: str) -> bool:
        self._adjust(wheel, option)
        return True

    def _slide(self, slider: Element, share: float) -> None:
        """A slider moves only by its thumb, and the tree does not say where that is."""
        self._adjust(slider, f"{share:.4f}")

    def _adjust(self, control: Element, value: str) -> None:
        x, y = (side / self._captured.scale for side in control.box.center)
        keyboard.adjust(self._session, control.native_role, Point(x, y), value)

    def _press(self, key: str) -> None:
        if key.lower() in {"escape", "esc"} and self._current() and self._keyboard:
            self._hide_keyboard()
        else:
            keyboard.press(self._session, key)

    def _back(self) -> None:
        """iOS has no Back key. The left button of a bar may be Edit or Delete, so only a named one is tapped."""
        buttons = [element for element in self._current().elements if element.tappable and not element.state]
        if back := next((b for b in buttons if b.hint == "BackButton" or b.label == "Back"), None):
            self._touch(self._aim(back))
        else:
            frame, scale = self._captured.frame, self._captured.scale
            height = scale * (frame.y0 + 0.35 * frame.height)
            self._swipe(Point(scale * (frame.x0 + 1), height), Point(scale * (frame.x0 + 0.8 * frame.width), height))

    def _home(self) -> None:
        self._session.do("pressButton", name="home")

    def _hide_keyboard(self) -> None:
        try:
            self._session.do("hideKeyboard")
        except ActionError as error:
            raise ActionError("The keyboard is in the way, and has no key that closes it. Press Enter.") from error

    def _answer(self, action: actions.AnswerDialog) -> None:
        try:
            labels = self._session.ask("alert", action="getButtons")
        except ActionError as error:
            raise no_dialog() from error
        button = alerts.button_for(labels, self._current(), accept=action.accept)
        if action.text is not None:
            text = typable(action.text)
            self._session.send(lambda driver: driver.switch_to.alert.send_keys(text))
        self._session.do("alert", action="accept" if action.accept else "dismiss", buttonLabel=button)

    def _open_link(self, link: str) -> None:
        self._session.do("deepLink", url=link)

    def _launch(self, name: str) -> bool:
        if not (app := bundle_id(self._session, name)):
            return False
        self._session.do("activateApp", bundleId=app)
        # Naming the app picks its side of Split View, but would hide system alerts from a whole screen's tree.
        self._configure(defaultActiveApplication=app if self._captured.frame != self._captured.points else "auto")
        return True

    def _configure(self, **values: str) -> None:
        self._session.send(lambda driver: driver.update_settings(values))


def _pause(milliseconds: int) -> _Step:
    return {"type": "pause", "duration": milliseconds}


def _only_device(given: dict[str, Any]) -> str:
    """The one attached device, unless the capabilities or a remote server are to choose."""
    if not is_local(appium_url()) or given.keys() & {"appium:deviceName", "appium:options"}:
        return ""
    if "appium:webDriverAgentUrl" in given:
        return "webdriveragent"  # Appium wants a name, and any will do
    found = [device.address for device in usb.list_devices()]
    if not found:
        raise DeviceError(NONE_ATTACHED)
    if len(found) > 1:
        raise InputError(f"Several iOS devices are attached. Choose one: {', '.join(found)}.")
    return found[0].removeprefix("ios:")
