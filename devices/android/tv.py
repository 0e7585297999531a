"""An Android TV, Google TV or Fire TV: an Android device whose apps take a remote's keys, and no touches."""

from anyscreen.devices import actions
from anyscreen.devices.actions import Action, Target
from anyscreen.devices.android.adb import Adb
from anyscreen.devices.android.device import AndroidDevice
from anyscreen.devices.native.focus import TvCapture
from anyscreen.devices.native.text import typable
from anyscreen.devices.native.touch import require_field
from anyscreen.devices.native.tv import TvDevice
from anyscreen.devices.screen import Screen


class AndroidTvDevice(TvDevice, AndroidDevice):
    platform = "androidtv"
    supports = AndroidDevice.supports - {"double_tap", "drag", "swipe"} | {"hover"}
    _launcher = "android.intent.category.LEANBACK_LAUNCHER"

    def _capture(self) -> Screen:
        screen = super()._capture()
        held = [element.box for element in screen.elements if "focused" in element.state and element.tappable]
        self._captured = TvCapture(screen, min(held, key=lambda box: box.area, default=None))
        return screen

    def _perform_unaimed(self, action: Action) -> None:
        AndroidDevice._perform(self, action)  # noqa: SLF001

    def _focus(self, target: Target) -> None:
        self._hide_keyboard()  # which would take the arrows and Select for its own keys
        super()._focus(target)

    def _scroll(self, action: actions.Scroll) -> None:
        self._hide_keyboard()
        super()._scroll(action)

    def _press_arrow(self, arrow: str) -> TvCapture:
        self._keys.press(arrow)
        self._after_step()
        return self._captured

    def _press_select(self, *, hold: bool) -> None:
        self._adb.send(*self._input, "keyevent", *["--longpress"] * hold, "KEYCODE_DPAD_CENTER")

    def _type_by_remote(self, action: actions.Type) -> None:
        require_field(action.target)
        self._keys.check(text := typable(action.text))
        if action.target:
            self._perform(actions.Tap(target=action.target))
            self._settle()
        self._keys.replace(text)
        if action.submit:
            self._keys.press("Enter")

    def _show_more_apps(self) -> None:
        self._scroll(actions.Scroll())


def open_android(serial: str) -> AndroidDevice:
    adb = Adb(serial)
    is_a_tv = "feature:android.software.leanback" in adb.read("pm list features").split()
    return AndroidTvDevice(adb) if is_a_tv else AndroidDevice(adb)
