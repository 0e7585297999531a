"""A simulated Android phone: the commands that adb can run on it, as strict as the real ones."""

import hashlib
import re
import threading
from pathlib import PurePosixPath

from tests.rigs import android_views, form_android, paint
from tests.rigs.android_system import System
from tests.rigs.app import LAUNCHER
from tests.rigs.form import FormStage
from tests.rigs.stage import AndroidTvStage, Stage

PANEL_IDS = {0: "4619827259835644672", 2: "4619827551948147201"}
_DENSITY = 2.625
_TYPED = {"ENTER": "\n", "DEL": "\b", "SPACE": " "}
_OTHER_KEYS = re.compile(
    r"FORWARD_DEL|ESCAPE|TAB|DPAD_(UP|DOWN|LEFT|RIGHT)|VOLUME_(UP|DOWN)|(CTRL|SHIFT)_LEFT|[A-Z0-9]"
    r"|APP_SWITCH|CAMERA|CLEAR|MENU|MEDIA_(PLAY_PAUSE|STOP|NEXT|PREVIOUS|REWIND|FAST_FORWARD)"
)
_NO_INJECTION = (
    "Exception occurred while executing 'tap':\njava.lang.SecurityException: Injecting input events requires "
    "the caller (or the source of the instrumentation, if any) to have the INJECT_EVENTS permission.\n"
)
_WARNING = b"[Warning] Multiple displays were found, but no display id was specified! Defaulting to the first.\n"


class Phone(System):
    def __init__(self, *, tv=False):
        super().__init__()
        self.density = 4 / 3 if tv else _DENSITY
        self.stage = AndroidTvStage() if tv else Stage(1080 / _DENSITY, 2400 / _DENSITY)
        self.stages = {0: self.stage}
        """By logical display id. Add 2 for a second display."""
        self.commands = []
        self.files = {}
        self.lock = threading.RLock()
        self.override = 1.0
        """The `wm size` override, as a share of the panel."""
        self.locked = self.asleep = self.refuses_input = False
        self.secure = None
        """What a FLAG_SECURE window makes of a screenshot: `empty` or `black`."""
        self.dump_failures = []
        """What the next dumps print in place of a tree."""
        self.damaged_screenshots = 0
        self.moving_frames = 0
        self.drops_characters = False
        self.hold_delay = None
        """The touch-and-hold delay in milliseconds, if its owner has set one."""
        self.automation_held = False
        self.after_input = None

    def command(self, name, arguments):
        with self.lock:
            self.commands.append([name, *arguments])
            result = getattr(self, f"_{name}")(*arguments)
        if name == "input" and self.after_input:
            self.after_input()
        return result if isinstance(result, tuple) else (0, result or "")

    def inputs(self):
        return [command[1:] for command in self.commands if command[0] == "input"]

    def tree(self, **options):
        views = form_android if isinstance(self.stage, FormStage) else android_views
        return views.hierarchy(self.stage, self.density * self.override, **options)

    def _pixels(self, stage, share=1.0):
        return round(stage.width * self.density * share), round(stage.height * self.density * share)

    def _screencap(self, *arguments):
        display, warning = max(self.stages), _WARNING * (len(self.stages) > 1)
        if "-d" in arguments:
            display, warning = next((n for n in self.stages if PANEL_IDS[n] == arguments[-1]), None), b""
        if display is None:
            return 1, "Failed to take screenshot. Display Id is not valid.\n"
        if self.secure == "empty":
            return 1, ""
        size = self._pixels(stage := self.stages[display])
        png = paint.black(size) if self.secure or self.asleep else paint.screenshot(stage, size)
        if "-p" not in arguments:  # the raw frame is only ever hashed, so other bytes may stand for it
            self.moving_frames = max(self.moving_frames - 1, 0)
            return png + bytes(self.moving_frames)
        self.damaged_screenshots -= 1
        return warning + (png[: len(png) // 2] if self.damaged_screenshots >= 0 else png)

    def _uiautomator(self, verb, path):
        if self.automation_held:
            return 137, "Killed\n"
        if self.dump_failures:
            return self.dump_failures.pop(0) + "\n"  # with exit status 0
        self.files[path] = self.tree().encode()
        return f"UI hierchary dumped to: {path}\n"

    def _cat(self, path):
        return self.files.get(path) or (1, f"cat: {path}: No such file or directory\n")

    def _rm(self, _force, path):
        self.files.pop(path, None)

    def _toybox(self, _md5sum, path):
        return f"{hashlib.md5(self.files.get(path, b'')).hexdigest()}  {PurePosixPath(path)}\n"

    def _dumpsys(self, *service):
        match service:
            case ("window", "displays"):
                displays = sorted(self.stages.items(), reverse=True)
                sizes = [(n, self._pixels(stage), self._pixels(stage, self.override), stage) for n, stage in displays]
                return android_views.window_displays(sizes, built_wide=self.built_wide)
            case ("package", package):
                return self._package(package)
            case ("window", "policy"):
                return android_views.window_policy(locked=self.locked, asleep=self.asleep)
            case ("input_method",):
                return android_views.input_method(next((s for s in self.stages.values() if s.app.editing), self.stage))
            case ("display",):
                line = '    mBaseDisplayInfo=DisplayInfo{{"Screen", displayId {}, state ON, uniqueId "local:{}"}}\n'
                return "".join(line.format(number, PANEL_IDS[number]) for number in self.stages)
        return f"Can't find service: {service[0]}\n"

    def _input(self, *arguments):
        stage = self.stages[int(arguments[1])] if arguments[0] == "-d" else self.stage
        verb, *rest = arguments[2:] if arguments[0] == "-d" else arguments
        if self.refuses_input:
            return 255, _NO_INJECTION
        if verb == "text" and len(rest) == 1:
            if not re.fullmatch(r"[ -~]*", rest[0]):
                return 255, "Exception occurred while executing 'text':\njava.lang.NullPointerException\n"
            return stage.app.write(rest[0].replace("%s", " ")[self.drops_characters :])
        if verb in {"keyevent", "keycombination"}:
            return self._keys(stage, verb, [key.removeprefix("KEYCODE_") for key in rest])
        if not all(number.isdecimal() for number in rest):
            return 255, f"Error: Invalid arguments for command: {verb}\n"
        return self._touch(
            stage, verb, [int(n) / self.density / self.override for n in rest[:4]] + [*map(int, rest[4:])]
        )

    def _touch(self, stage, verb, numbers):
        if self.locked or self.asleep or stage.tv:
            return None
        delay = self.hold_delay or 400
        match verb, numbers:
            case "tap", [x, y]:
                stage.tap(x, y)
            case "swipe", [x, y, x1, y1, duration] if (x, y) == (x1, y1):
                stage.gesture("long_press", x, y) if duration > delay else stage.tap(x, y)
            case "swipe", [x, y, x1, y1, _]:
                stage.swipe((x, y), (x1, y1))
            case "draganddrop", [x, y, x1, y1, duration]:  # the hold is part of the duration, and moves take the rest
                stage.swipe((x, y), (x1, y1), grab=True) if duration > delay else stage.gesture("long_press", x, y)
            case _:
                return 255, f"Error: Invalid arguments for command: {verb}\n"
        return None

    def _keys(self, stage, verb, keys):
        hold = keys[0] == "--longpress"
        for key in keys[hold:]:
            if stage.tv and key.startswith("DPAD_"):
                stage.press(key.removeprefix("DPAD_").lower().replace("center", "select"), hold=hold)
            elif key == "WAKEUP":
                self.asleep = False
            elif key == "POWER":
                self.asleep = not self.asleep
            elif key == "BACK" and stage.keyboard:
                stage.keyboard_hidden = True
            elif key == "BACK":
                stage.app.back()
            elif key == "HOME":
                stage.app.launch(LAUNCHER)
            elif key in _TYPED:
                stage.app.write(_TYPED[key])
            elif not _OTHER_KEYS.fullmatch(key):
                return 255, f"Error: Invalid arguments for command: {verb}\n"
        return None
