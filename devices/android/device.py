"""An Android phone or tablet as a device."""

import contextlib
import shlex
from collections.abc import Collection, Sequence
from concurrent.futures import ThreadPoolExecutor

from PIL import Image

from anyscreen.devices import actions
from anyscreen.devices.actions import Action, Target
from anyscreen.devices.android import apps, window
from anyscreen.devices.android.adb import Adb, attached
from anyscreen.devices.android.caretaker import AndroidCaretaker
from anyscreen.devices.android.dump import Dumper
from anyscreen.devices.android.keyboard import Keyboard
from anyscreen.devices.android.tree import AndroidTree, read_tree
from anyscreen.devices.errors import ActionError, DeviceError
from anyscreen.devices.image import to_png
from anyscreen.devices.native import pixels, settings
from anyscreen.devices.native.apps import squeezed
from anyscreen.devices.native.attached import Attached
from anyscreen.devices.native.device import settled
from anyscreen.devices.native.touch import TouchDevice, no_dialog, turned
from anyscreen.devices.native.tree import NoTree
from anyscreen.devices.screen import Box, Element, Point, Role, Screen

_UNLOCK = "Unlock it, and turn on 'Stay awake' in Developer options."
_ACCEPT = ("button1", "permission_allow_button", "permission_allow_foreground_only_button", "aerr_close")
_DISMISS = ("button2", "permission_deny_button", "permission_deny_and_dont_ask_again_button", "aerr_wait")
_SWIPE_MS = 800  # a faster swipe flings the list past rows that were never seen
_USUAL_DELAY_MS, _HOLD_BEYOND_MS = 400, 600


def list_devices() -> list[Attached]:
    """Every device that adb knows, with the locked ones told apart."""
    found = attached()
    for index, device in enumerate(found):
        with contextlib.suppress(DeviceError):
            serial = device.address.removeprefix("android:")
            if device.state == "ready" and window.read_window(Adb(serial).read(window.QUERY), 0).locked:
                found[index] = device._replace(state="locked", fix=_UNLOCK)
    return found


class AndroidDevice(TouchDevice):
    platform = "android"
    _more_apps = "down"
    _wheel_row = 1 / 3
    _launcher = "android.intent.category.LAUNCHER"
    _caretaker: AndroidCaretaker

    def __init__(self, adb: Adb) -> None:
        self._display = settings.whole_number("ANYSCREEN_ANDROID_DISPLAY", 0, 1_000_000)
        self._adb = adb
        self.address = f"android:{self._adb.serial}"
        self._window = self._awake(self._read_window())
        """As it was at the last capture."""
        self._screencap = window.screencap_command(self._adb.read("dumpsys display"), self._display)
        self._input = ["input", "-d", str(self._display)] if self._display else ["input"]
        self._scale = (1.0, 1.0)
        self._caretaker = AndroidCaretaker(adb, self._read_window, self._launch, self._home)
        self._dumper = Dumper(self._adb)
        self._keys = Keyboard(self._adb, self._dumper, self._input)
        self._text = pixels.TextReader()
        self._pool = ThreadPoolExecutor(2, thread_name_prefix="anyscreen-adb")

    def log(self, apps: Collection[str]) -> list[str]:
        return self._caretaker.log(apps)

    def _capture(self) -> Screen:
        self._caretaker.repeat_location()
        for _ in range(2):
            png, xml, seen = self._fetch()
            before, self._window = self._window, self._awake(seen)
            if seen.size != before.size:  # a foldable moves its display to another panel
                self._screencap = window.screencap_command(self._adb.read("dumpsys display"), self._display)
            elif not seen.asleep:
                break
        hidden = not png or pixels.is_black_png(png)
        space = self._window.size or (pixels.png_size(png) if png else None)
        if not space:
            raise DeviceError(f"{self._adb.serial} shows no screen. Wait until it has finished starting.")
        width, height = pixels.png_size(png) if png else space
        across, down = self._scale = width / space[0], height / space[1]
        keys = self._window.keyboard
        self._keyboard = keys and Box(keys.x0 * across, keys.y0 * down, keys.x1 * across, keys.y1 * down)
        notes = []
        try:
            tree = self._tree(xml, Box(0, 0, width, height))
        except NoTree as error:
            tree = AndroidTree(())
            notes.append(f"The screen's tree could not be read: {error}.")
        self._workings = tree.workings
        if hidden:
            notes.append("The screenshot is black: the app hides its window from capture.")
        elements = self._text.complete(tree.elements, png) if pixels.wordless(tree.elements) else tree.elements
        return Screen(
            platform=self.platform,
            width=width,
            height=height,
            image=png or to_png(Image.new("RGB", (width, height))),
            elements=(*elements, *map(pixels.notice, notes)),
            location=self._window.package or tree.package,
            title=tree.title,
            busy=tree.busy,
        )

    def _fetch(self) -> tuple[bytes, str | NoTree, window.Window]:
        screenshot, seen = self._pool.submit(self._screenshot), self._pool.submit(self._read_window)
        xml: str | NoTree
        try:
            xml = self._dumper.xml()
        except NoTree as error:
            xml = error
        return screenshot.result(), xml, seen.result()

    def _screenshot(self) -> bytes:
        """Return the PNG, or nothing where a secure window makes `screencap` print none."""
        for _ in range(2):
            data = self._adb.read_bytes(self._screencap)
            if (png := pixels.whole_png(data)) or b"PNG" not in data:
                return png
        raise DeviceError(f"Screenshots from {self._adb.serial} arrive damaged. Try another cable or USB port.")

    def _tree(self, xml: str | NoTree, screen: Box) -> AndroidTree:
        if isinstance(xml, NoTree):
            raise xml
        tree = read_tree(xml, screen, self._scale, self._keyboard, tv=self.platform == "androidtv")
        if self._display and tree.package != self._window.package:
            raise NoTree("it belongs to another display")
        return tree

    def _read_window(self) -> window.Window:
        return window.read_window(self._adb.read(window.QUERY), self._display)

    def _awake(self, seen: window.Window) -> window.Window:
        """Wake a sleeping screen. A lock is left to its owner."""
        if seen.asleep:
            self._adb.send("input", "keyevent", "KEYCODE_WAKEUP")
            seen = settled(self._read_window)
        if seen.locked:
            raise DeviceError(f"{self._adb.serial} is locked. {_UNLOCK}")
        return seen

    def _check_ready(self, action: Action) -> None:
        now = self._awake(self._read_window())
        aimed = actions.target_of(action) or isinstance(action, actions.Scroll)
        if aimed and self._last and (now.size, now.rotation) != (self._window.size, self._window.rotation):
            raise turned()

    def _settle(self) -> object:
        raw = self._screencap.replace(" -p", "")  # hashed on the device, with no PNG to encode or carry
        return settled(lambda: self._adb.read(f"{raw} | md5sum"))

    def _release(self) -> None:
        self._pool.shutdown(cancel_futures=True)
        self._dumper.close()
        self._caretaker.restore()

    def _at(self, point: Point) -> tuple[int, int]:
        return int(point.x / self._scale[0]), int(point.y / self._scale[1])

    def _touch(self, point: Point, *, times: int = 1, hold: bool = False) -> None:
        if hold:
            duration = self._hold_delay() + _HOLD_BEYOND_MS
            self._adb.send(*self._input, "swipe", *self._at(point), *self._at(point), duration)
            return
        tap = shlex.join([*self._input, "tap", *map(str, self._at(point))])
        # `input` takes longer to start than a double tap may last, so the two run side by side.
        self._adb.send_script(tap if times == 1 else f"{tap} & sleep 0.1; {tap}; wait")

    def _swipe(self, start: Point, end: Point, *, grab: bool = False) -> None:
        duration = _SWIPE_MS + (self._hold_delay() if grab else 0)  # `draganddrop` counts its hold as part of it
        self._adb.send(*self._input, "draganddrop" if grab else "swipe", *self._at(start), *self._at(end), duration)

    def _flick(self, start: Point, end: Point, milliseconds: int) -> None:
        self._adb.send(*self._input, "swipe", *self._at(start), *self._at(end), milliseconds)

    def _hold_delay(self) -> int:
        """After how many milliseconds a touch is a long one. The phone's owner can set that."""
        delay = self._adb.read("settings get secure long_press_timeout").strip()
        return int(delay) if delay.isdecimal() else _USUAL_DELAY_MS

    def _type(self, text: str, target: Target | None) -> None:
        self._keys.check(text)
        if target:
            self._touch(self._aim(target))
            self._settle()
        self._keys.replace(text)

    def _insert(self, text: str) -> None:
        self._keys.write(text)

    def _slide(self, slider: Element, share: float) -> None:
        """A seek bar's thumb jumps to a tap."""
        self._touch(Point(slider.box.x0 + share * (slider.box.width - 1), slider.box.center.y))

    def _press(self, key: str) -> None:
        self._keys.press(key)

    def _back(self) -> None:
        self._keys.press("Back")

    def _home(self) -> None:
        self._adb.send(*self._input, "keyevent", "KEYCODE_HOME")

    def _hide_keyboard(self) -> None:
        if self._read_window().keyboard:  # with no keyboard up, Back would leave the page
            self._back()

    def _answer(self, action: actions.AnswerDialog) -> None:
        parts = [element for element in self._current().elements if "floating" in element.state]
        if not parts:
            raise no_dialog()
        buttons = {part.hint.partition(" ")[0]: part for part in parts if part.tappable}
        button = next((buttons[name] for name in (_ACCEPT if action.accept else _DISMISS) if name in buttons), None)
        if not button and action.accept:
            raise ActionError("This dialog has no standard button that accepts it. Tap one of its buttons.")
        if action.text is not None:
            field = next((part for part in parts if part.role is Role.TEXT_FIELD), None)
            self._perform(actions.Type(target=field, text=action.text))
            self._after_step()
        self._perform(actions.Tap(target=button) if button else actions.Back())

    def _open_link(self, link: str) -> None:
        self._start("-a", "android.intent.action.VIEW", "-d", link)

    def _launch(self, name: str, extras: Sequence[str] = ()) -> bool:
        activities = self._activities()
        if not (package := apps.package_called(name, list(activities))):
            return False
        before, activity = self._read_window().package, activities[package]
        self._start("-a", "android.intent.action.MAIN", "-c", self._launcher, "-n", activity, *extras)
        if before != package:
            self._await_another_app(before, package)
        return True

    def _open_by_icon(self, name: str) -> None:
        packages = list(self._activities())
        maker = apps.maker_in(name, packages)
        icon = self._find_icon(name, squeezed(name).removeprefix(maker))
        launcher = self._window.package
        self._perform(actions.Tap(target=icon))
        front = self._await_another_app(launcher, name)
        if squeezed(icon.label) != squeezed(name) and front in packages and maker not in apps.words_of(front):
            raise ActionError(f"The icon {icon.label!r} opened {front}, which may not be {name}. Give the app's id.")

    def _activities(self) -> dict[str, str]:
        return apps.launcher_activities(self._adb.read(f"{apps.QUERY} {self._launcher}"))

    def _await_another_app(self, before: str, name: str) -> str:
        """Another package may come first, such as a permission request. Only no change at all is a failure."""
        self._settle()
        if (front := settled(self._read_window).package) == before and before:
            raise ActionError(f"{name} was started but did not come to the front. It may have crashed.")
        return front

    def _start(self, *intent: str) -> None:
        self._adb.send("am", "start", "-W", *(["--display", str(self._display)] if self._display else []), *intent)
