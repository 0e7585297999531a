"""Show a native alert, confirm or prompt as a screen. The browser cannot be captured while one is open."""

import textwrap

from PIL import Image, ImageDraw, ImageFont
from playwright.async_api import Dialog

from anyscreen.devices.image import to_png
from anyscreen.devices.screen import Box, Element, Role, Screen, State

ACCEPT, DISMISS, ANSWER = "dialog:accept", "dialog:dismiss", "dialog:answer"


def dialog_screen(dialog: Dialog, answer: str | None, behind: Screen | None) -> Screen:
    """Draw the dialog over the last screen, with its message, field and buttons as elements."""
    behind = behind or Screen(platform="web", width=1280, height=720)
    size = (behind.width, behind.height)
    picture = behind.picture().point(lambda level: level * 0.6) if behind.image else Image.new("RGB", size, "grey")
    left, right = max(behind.width // 2 - 220, 0), min(behind.width // 2 + 220, behind.width)
    message = dialog.message[:1000] or "Leave this page?"
    state: frozenset[State] = frozenset({"floating"})

    def control(role: Role, label: str, box: Box, ref: str, value: str = "") -> Element:
        return Element(
            role=role, label=label, box=box, tappable=True, value=value, state=state, context=message, ref=ref
        )

    panel = Element(
        role=Role.DIALOG, label=message, box=Box(left, 20, right, 220), state=state, native_role=dialog.type
    )
    controls = [control(Role.BUTTON, "OK", Box(right - 100, 170, right - 20, 205), ACCEPT)]
    if dialog.type != "alert":
        controls.insert(0, control(Role.BUTTON, "Cancel", Box(right - 195, 170, right - 115, 205), DISMISS))
    if dialog.type == "prompt":
        value = dialog.default_value if answer is None else answer
        controls.insert(0, control(Role.TEXT_FIELD, message, Box(left + 20, 125, right - 20, 157), ANSWER, value))

    draw, font = ImageDraw.Draw(picture), ImageFont.load_default(15)
    draw.rounded_rectangle(panel.box, 8, fill="white")
    draw.text((left + 20, 36), textwrap.fill(message, (right - left - 40) // 8, max_lines=4), "black", font)
    for element in controls:
        draw.rounded_rectangle(element.box, 4, outline="#1a73e8", width=2)
        text = element.value[:45].replace("\n", " ") if element.ref == ANSWER else element.label
        draw.text(element.box.center, text, "#1a73e8", font, anchor="mm")
    return behind.model_copy(update={"image": to_png(picture), "elements": (panel, *controls), "busy": False})
