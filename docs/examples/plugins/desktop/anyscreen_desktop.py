"""A driver for `-d desktop`. Its window is simulated: a real one would ask the system's accessibility interface."""

import io

from PIL import Image, ImageDraw

from anyscreen.devices import (
    Action,
    ActionError,
    Attached,
    Box,
    Device,
    DeviceError,
    Driver,
    Element,
    Role,
    Screen,
    Tap,
)


class DesktopDevice(Device):
    platform = "desktop"
    supports = frozenset({"tap"})

    def __init__(self, window: str) -> None:
        if window not in {"", "left", "right"}:
            raise DeviceError(f"There is no window {window!r}. `anyscreen devices` lists them.")
        self.address = f"desktop:{window or 'left'}"
        self._switches = {"Dark mode": False, "Notifications": True}

    def capture(self) -> Screen:
        picture, png, elements = Image.new("RGB", (400, 200), "white"), io.BytesIO(), []
        for row, (label, on) in enumerate(self._switches.items()):
            box = Box(20, 20 + 50 * row, 380, 60 + 50 * row)
            ImageDraw.Draw(picture).text(box[:2], f"[{'x' if on else ' '}] {label}", "black", font_size=24)
            state = frozenset({"checked" if on else "unchecked"})
            elements.append(Element(role=Role.TOGGLE, label=label, box=box, tappable=True, state=state))
        picture.save(png, "PNG")
        return Screen(
            platform=self.platform,
            width=picture.width,
            height=picture.height,
            image=png.getvalue(),
            elements=tuple(elements),
            location="org.example.settings",  # the app's id, which `--allow` is matched against
        )

    def execute(self, action: Action) -> None:
        if not isinstance(action, Tap):
            raise ActionError("This window takes only taps.")
        switch = action.target if isinstance(action.target, Element) else self.capture().at(action.target)
        if switch:
            self._switches[switch.label] = not self._switches[switch.label]

    def close(self) -> None:
        """Nothing is held open."""


DRIVER = Driver(
    connect=lambda window, web: DesktopDevice(window),
    platforms=("desktop",),
    list_devices=lambda scan: [Attached(f"desktop:{side}", "Settings", "ready") for side in ("left", "right")],
    safe_to_name=True,  # a window's name reaches no file, program or host, so a flow may give it
    usage="[:WINDOW]",
)
