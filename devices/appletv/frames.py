"""Pictures of the TV from outside it: a capture card, or a command of the user's that prints an image."""

import os
import shlex
import subprocess

import cv2
from PIL import Image

from anyscreen.devices.errors import DeviceError, InputError
from anyscreen.devices.native import pixels, settings

_STALE_FRAMES = 4  # what a video driver may have queued while nobody was reading


class CommandFrames:
    """Runs a command for each frame. It is split as a shell would split it, but no shell runs it."""

    def __init__(self, command: str) -> None:
        try:
            self._arguments = shlex.split(command, posix=os.name != "nt")
        except ValueError as error:
            raise InputError(f"Cannot read the command in ANYSCREEN_APPLETV_SCREEN: {error}. Check it.") from error
        if not self._arguments:
            raise InputError("ANYSCREEN_APPLETV_SCREEN names no command. Write it like `command:grab --png`.")

    def grab(self) -> Image.Image:
        name, fix = self._arguments[0], "Run the command in ANYSCREEN_APPLETV_SCREEN by hand to see why."
        try:
            done = subprocess.run(
                self._arguments, stdin=subprocess.DEVNULL, capture_output=True, timeout=settings.timeout()
            )
        except subprocess.TimeoutExpired as error:
            raise DeviceError(f"{name} gave no picture within {settings.timeout():g} s. {fix}") from error
        except OSError as error:
            raise InputError(f"Cannot run {name}: {error.strerror}. Correct ANYSCREEN_APPLETV_SCREEN.") from error
        if not done.returncode and (picture := pixels.decode(pixels.whole_png(done.stdout) or done.stdout)):
            return picture
        said = done.stderr.decode(errors="replace").strip().rpartition("\n")[2][:200]
        raise DeviceError(f"{name} printed no image (exit status {done.returncode}{said and f': {said}'}). {fix}")

    def close(self) -> None:
        """Nothing is held open."""


class CardFrames:
    """Reads a video device, given by its number or its path."""

    def __init__(self, name: str) -> None:
        self._name = name
        self._video = cv2.VideoCapture(int(name)) if name.isdecimal() and len(name) < 4 else cv2.VideoCapture(name)
        if not self._video.isOpened():
            raise DeviceError(
                f"Cannot open capture card {name!r}. Plug it in, close other programs that use it, "
                "and check its number or path in ANYSCREEN_APPLETV_SCREEN."
            )
        self._video.set(cv2.CAP_PROP_FRAME_WIDTH, 1920)  # most start at 640x480
        self._video.set(cv2.CAP_PROP_FRAME_HEIGHT, 1080)

    def grab(self) -> Image.Image:
        for _ in range(_STALE_FRAMES):
            self._video.grab()
        got, frame = self._video.read()
        if not got:
            raise DeviceError(f"Capture card {self._name!r} gives no picture. Check its USB and HDMI cables.")
        return Image.fromarray(cv2.cvtColor(frame, cv2.COLOR_BGR2RGB))

    def close(self) -> None:
        self._video.release()
