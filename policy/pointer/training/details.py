"""Show a web screen as poorer sources would give it, so that one recording teaches every platform."""

import random
import re
import zlib
from typing import Literal

from anyscreen.devices.screen import NO_BOX, Box, Element, Role, Screen

Detail = Literal["full", "native", "labels", "boxes", "ocr"]
"""
- `native`: as the phone and television drivers see it, with nothing that is out of view.
- `labels`: the same from a step file that has no geometry.
- `boxes`: from a step file that has geometry, vague roles and no state.
- `ocr`: lines of text read from pixels.
"""
CROPPED = {"native", "labels", "ocr"}
_TOP, _BOTTOM = 26, 40  # a phone's system bars
_PLAIN_IDS = ["title", "text1", "label", "item_name", "row_text", "tvTitle", "content", "button", "value"]


def in_view(element: Element, screen: Screen, scrolled: float) -> bool:
    return element.box.y0 - scrolled >= -4 and element.box.y1 - scrolled <= screen.height + 4


def reduced(screen: Screen, detail: Detail, scrolled: float) -> tuple[Screen, dict[Element, Element]]:
    """Return the poorer screen after scrolling down so many pixels, and what became of each element."""
    controls = {e.label for e in screen.elements if e.tappable}
    kept = [e for e in screen.elements if "covered" not in e.state]
    shown = [e for e in kept if detail not in CROPPED or in_view(e, screen, scrolled)]
    if detail == "ocr":
        shown = [e for e in shown if e.label and e.role is not Role.ICON and (e.tappable or e.label not in controls)]
    became = {element: reduced_element(element, detail, scrolled) for element in shown}
    elements, height = list(became.values()), screen.height
    if detail in {"native", "labels"} and len(shown) < len(kept):
        box = Box(0, 40, screen.width, height) if detail == "native" else NO_BOX
        elements.insert(min(2, len(elements)), Element(role=Role.CONTAINER, box=box, state=frozenset({"scrollable"})))
    if detail == "boxes":
        elements, height = _with_system_bars(elements, screen), height + _TOP + _BOTTOM
    image = screen.image if detail == "native" and not scrolled else b""
    return screen.model_copy(update={"elements": tuple(elements), "image": image, "height": height}), became


def reduced_element(element: Element, detail: Detail, scrolled: float = 0) -> Element:
    luck = zlib.crc32(f"{element.label} {element.hint}".encode()) % 100
    shift = _TOP if detail == "boxes" else -scrolled
    box = Box(element.box.x0, element.box.y0 + shift, element.box.x1, element.box.y1 + shift)
    if detail == "ocr":
        return Element(role=Role.TEXT, label=element.label, box=box, tappable=True, native_role="ocr")
    native = element.native_role if element.native_role in {"radio", "select"} and luck < 60 else ""
    common = {"hint": _resource_id(element, luck), "native_role": native}
    if detail == "native":
        return element.model_copy(update={**common, "box": box, "state": element.state - {"offscreen", "required"}})
    role, label = element.role, element.label
    if detail == "boxes":
        slack = random.Random(repr(element.box))  # boxes drawn by a detector do not line up
        box = Box(*(side + slack.uniform(-3, 3) for side in box))
        vague = {Role.BUTTON: Role.TEXT, Role.TAB_BAR: Role.TEXT, Role.ICON: Role.PICTURE if luck > 15 else Role.TEXT}
        role = vague.get(role, role) if luck < 55 else role
        return Element(role=role, label=label.lower(), box=box, tappable=True, options=element.options, **common)
    if element.tappable and role in {Role.TEXT, Role.TAB_BAR, Role.ICON}:
        role = Role.BUTTON if label else Role.PICTURE if luck < 50 else role
    return Element(
        role=Role.CHECKBOX if role is Role.TOGGLE else role,
        label=element.value or label if role is Role.TEXT_FIELD else label,
        tappable=element.tappable,
        state=element.state & {"checked", "selected"},
        options=element.options,
        **common,
    )


def _resource_id(element: Element, luck: int) -> str:
    words = re.findall(r"[a-z]+", element.label.lower())[:3]
    if not words or element.hint:
        return element.hint
    if luck % 3 == 0 or element.role is Role.TEXT_FIELD:
        return "_".join([*words, *[_PLAIN_IDS[luck % len(_PLAIN_IDS)]] * (luck % 2)])
    return _PLAIN_IDS[luck % len(_PLAIN_IDS)] * (luck % 3 == 1)


def _with_system_bars(elements: list[Element], screen: Screen) -> list[Element]:
    """Nameless little things along the top and the bottom, which no command is about."""
    rng, width, bottom = random.Random(len(elements)), screen.width, screen.height + _TOP
    hint = rng.choice(["", "", "system_bar", "background"])
    boxes = [Box(x, 3, x + 17, 20) for x in rng.sample(range(6, width - 20, 24), rng.choice([0, 3, 7, 11, 13]))]
    keys = [
        Box(x * width - 12, bottom + 8, x * width + 12, bottom + 32)
        for x in rng.sample([0.22, 0.5, 0.78], rng.randint(0, 3))
    ]
    extra = [Element(role=Role.TEXT, box=box, tappable=True, hint=hint) for box in boxes + keys]
    return sorted([*extra, *elements], key=lambda element: element.box.y0 + rng.uniform(0, 2))
