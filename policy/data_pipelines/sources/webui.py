"""WebUI: web pages at six sizes, with Chrome's accessibility tree."""

from collections.abc import Iterator
from functools import partial
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

from anyscreen.devices.errors import InputError
from anyscreen.devices.screen import Box, Element, Role, Screen, State
from anyscreen.episodes.files import read_text
from anyscreen.policy.data.rows import Row, reading
from anyscreen.policy.data_pipelines.screens import ListedScreen
from anyscreen.policy.data_pipelines.source_files import files_under, picture_at, read_json

_SCREENSHOT = "-screenshot.webp"
_SCALES = {"ipad-pro": 2, "iphone-13 pro": 3}
_CONTROLS = {
    **dict.fromkeys(["button", "link", "menuitem", "option", "popupbutton", "disclosuretriangle"], Role.BUTTON),
    **dict.fromkeys(["checkbox", "radio", "menuitemcheckbox", "menuitemradio"], Role.CHECKBOX),
    **dict.fromkeys(["textbox", "searchbox", "combobox", "spinbutton"], Role.TEXT_FIELD),
    **dict.fromkeys(["switch", "togglebutton"], Role.TOGGLE),
    "slider": Role.SLIDER,
    "tab": Role.TAB_BAR,
}
_CONTENT = {
    **dict.fromkeys(["img", "image", "canvas", "video"], Role.PICTURE),
    **dict.fromkeys(["dialog", "alertdialog"], Role.DIALOG),
    **dict.fromkeys(["navigation", "form", "table", "toolbar"], Role.CONTAINER),
    "radiogroup": Role.SEGMENTED_CONTROL,
    "statictext": Role.TEXT,
}
_MAX_ICON = 48  # CSS pixels


def webui_screens(folder: Path) -> Iterator[ListedScreen]:
    for picture in files_under(folder, _SCREENSHOT):
        device = picture.name[: -len(_SCREENSHOT)]
        try:
            site = urlsplit(read_text(picture.with_name(f"{device}-url.txt")).strip()).hostname
        except (InputError, ValueError):
            site = None
        page = f"webui/{picture.parent.name}"
        yield ListedScreen(page, site or page, "web", partial(_screen, picture, device))


def _screen(image: Path, device: str) -> Screen:
    tree, places, view = (image.with_name(f"{device}-{part}.json.gz") for part in ("axtree", "bb", "viewport"))
    with reading(view):
        hidden = {key for key, shown in read_json(view).items() if shown is False} if view.exists() else set()
    with reading(places):
        boxes = {key: place for key, place in read_json(places).items() if place and key not in hidden}
    elements = []
    with reading(tree):
        nodes = read_json(tree)["nodes"]
        in_headings = {child for node in nodes if _role(node) == "heading" for child in node.get("childIds", ())}
        for node in nodes:
            key = str(node.get("backendDOMNodeId"))
            if not node.get("ignored") and key in boxes:
                heading = node.get("nodeId") in in_headings
                elements.append(_element(node, boxes[key], places, _SCALES.get(device.lower(), 1), heading=heading))
    return picture_at(image).screen("web", tuple(filter(None, elements)))


def _element(node: Row, place: Row, place_file: Path, scale: int, *, heading: bool) -> Element | None:
    """A role outside the 13 classes is dropped, as the paper's "Other" is."""
    native, label = _role(node), str(_value(node.get("name")) or "").strip()
    role = _CONTROLS.get(native) or _CONTENT.get(native)
    if not role or (role is Role.TEXT and not label):
        return None
    with reading(place_file):
        x, y, width, height = (float(place[side]) for side in ("x", "y", "width", "height"))
    wordless = role is Role.BUTTON and not any(map(str.isalnum, label))
    small = max(width, height) <= _MAX_ICON and (role is Role.PICTURE or wordless)
    properties = {one.get("name"): str(_value(one.get("value"))).lower() for one in node.get("properties", ())}
    flags: tuple[State, ...] = ("checked", "disabled", "selected", "expanded")
    return Element(
        role=Role.ICON if small else role,
        label=label,
        box=Box(x * scale, y * scale, (x + width) * scale, (y + height) * scale),
        tappable=native in _CONTROLS,
        state=frozenset(flag for flag in flags if properties.get(flag) == "true"),
        native_role="heading" if heading and role is Role.TEXT else native,
    )


def _role(node: Row) -> str:
    return str(_value(node.get("role")) or "").lower()


def _value(wrapped: Row | None) -> Any:
    return (wrapped or {}).get("value")
