"""What the window manager says of one display: its size, the app in front, the keyboard and the lock."""

import re
from typing import NamedTuple

from anyscreen.devices.errors import InputError
from anyscreen.devices.screen import Box

QUERY = "dumpsys window displays; dumpsys window policy"
_KEYBOARD = re.compile(r"type=(?:ime|ITYPE_IME) frame=\[(\d+),(\d+)\]\[(\d+),(\d+)\].* visible=true")


class Window(NamedTuple):
    size: tuple[int, int] | None
    """The space of touches and of the tree, with rotation and any `wm size` override applied."""
    rotation: str
    package: str
    keyboard: Box | None
    locked: bool
    asleep: bool


def read_window(output: str, display: int) -> Window:
    parts = re.split(r"Display: mDisplayId=(\d+)", output)
    blocks = {int(number): block for number, block in reversed(list(zip(parts[1::2], parts[2::2], strict=True)))}
    if display and display not in blocks:
        listed = ", ".join(map(str, sorted(blocks)))
        raise InputError(f"The device has no display {display}. Set ANYSCREEN_ANDROID_DISPLAY to one of: {listed}.")
    block = blocks.get(display, output)
    size = re.search(r"\bcur=([1-9]\d*)x([1-9]\d*)", block)
    rotation = re.search(r"\bmRotation=(\d)", block)
    front = re.search(r"mCurrentFocus=Window\{\S+ \S+ ([\w.]+)/", block) or re.search(
        r"mFocusedApp=.*? u\d+ ([\w.]+)/", block
    )
    keyboards = [Box(*map(int, sides)) for sides in _KEYBOARD.findall(block)]
    return Window(
        size=(int(size[1]), int(size[2])) if size else None,
        rotation=rotation[1] if rotation else "",
        package=front[1] if front else "",
        keyboard=next((box for box in keyboards if box.area), None),
        locked=bool(re.search(r"KeyguardServiceDelegate\s+showing=true|mShowingLockscreen=true", output))
        and not re.search(r"\soccluded=true", output),
        asleep="mAwake=false" in output or "screenState=SCREEN_STATE_OFF" in output,
    )


def screencap_command(dumpsys_display: str, display: int) -> str:
    """`input` takes a display's small logical id, and `screencap` the long id of the panel behind it."""
    panels = dict(re.findall(r'mBaseDisplayInfo=.*?displayId (\d+).*?uniqueId "local:(\d+)"', dumpsys_display))
    if display and str(display) not in panels:
        raise InputError(
            f"Display {display} is virtual, and adb cannot capture it. Set ANYSCREEN_ANDROID_DISPLAY to a physical one."
        )
    return f"screencap -p -d {panels[str(display)]}" if len(panels) > 1 and str(display) in panels else "screencap -p"
