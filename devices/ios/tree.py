"""Read WebDriverAgent's XML, from iOS, iPadOS or tvOS. Its geometry is in points."""

import math
import re
from collections.abc import Mapping
from typing import NamedTuple
from xml.etree.ElementTree import Element as Xml

from anyscreen.devices.native.describe import describe_tree
from anyscreen.devices.native.tree import (
    MAX_TEXT,
    Node,
    NoTree,
    Workings,
    add_state,
    check_depth,
    is_prompt,
    masked,
    overlap,
    read_xml,
    tidy,
)
from anyscreen.devices.native.widgets.fold import fold_widgets
from anyscreen.devices.screen import NO_BOX, Box, Element, Kind, Role

DEPTH_LIMIT = 62  # the most that XCTest can snapshot
PREFIX = "XCUIElementType"

_CONTROLS = {
    **dict.fromkeys(("Button", "Link", "Cell", "MenuItem", "MenuButton", "PopUpButton", "PickerWheel"), Role.BUTTON),
    **dict.fromkeys(("TextField", "SecureTextField", "SearchField", "TextView", "ComboBox"), Role.TEXT_FIELD),
    **dict.fromkeys(("Switch", "Toggle"), Role.TOGGLE),
    **dict.fromkeys(("CheckBox", "RadioButton"), Role.CHECKBOX),
    "Icon": Role.ICON,
    "PageIndicator": Role.PAGE_CONTROL,
    "Slider": Role.SLIDER,
    "Tab": Role.TAB_BAR,
}
_KINDS: dict[str, Kind] = {
    "Button": "button",
    "ComboBox": "typeahead",
    "Link": "link",
    "MenuItem": "menu_item",
    "PickerWheel": "select",
    "PopUpButton": "select",
    "RadioButton": "radio",
    "SearchField": "search",
    "SecureTextField": "password",
    "TextField": "text",
    "TextView": "text",
}
_GROUPS = {"TabBar": Role.TAB_BAR, "SegmentedControl": Role.SEGMENTED_CONTROL}
_LISTS = {"Table", "CollectionView", "ScrollView", "WebView"}
_BARS = ("NavigationBar", "TabBar", "Toolbar")
_MIN_SHOWN = 12  # points of a row that must show for it to be touched
_DIALOGS = {"Alert", "Sheet", "Dialog", "Popover"}


class IosTree(NamedTuple):
    elements: tuple[Element, ...]
    app: str = ""
    title: str = ""
    busy: bool = False
    keyboard: Box | None = None
    focus: Box | None = None
    cut: bool = False
    """It reaches the depth at which WebDriverAgent stops."""
    workings: Mapping[Element, Workings] = {}


def application(xml: str) -> Xml:
    root = read_xml(xml)
    app = root if root.tag == f"{PREFIX}Application" else root.find(f"{PREFIX}Application")
    if app is None or not frame_of(app).area:
        raise NoTree("it holds no app")
    return app


def frame_of(view: Xml, scale: float = 1) -> Box:
    try:
        x, y, width, height = (float(view.attrib[name]) for name in ("x", "y", "width", "height"))
    except (KeyError, ValueError):
        return NO_BOX
    if not math.fabs(x) + math.fabs(y) + math.fabs(width) + math.fabs(height) < 1e7:  # a null frame is infinite
        return NO_BOX
    return Box(round(x * scale), round(y * scale), round((x + width) * scale), round((y + height) * scale))


def read_tree(app: Xml, screen: Box, scale: float, *, tv: bool = False) -> IosTree:
    """`scale` is screenshot pixels per point, and `screen` is in pixels."""
    reader = _IosTreeReader(app, screen, scale, tv)
    root = reader.node(app, 1, "", screen, None)
    if not tv:  # a remote has no skills, so it needs every part
        fold_widgets(root)
    if reader.dialogs:
        add_state(root, "covered")
        _raise(reader.dialogs[-1])
    name = app.get("bundleId") or tidy(app.get("name"))
    elements, workings = describe_tree([root], screen)
    cut = reader.depth >= DEPTH_LIMIT
    return IosTree(elements, name, reader.title, reader.busy, reader.keyboard, reader.focus, cut, workings)


class _IosTreeReader:
    def __init__(self, app: Xml, screen: Box, scale: float, tv: bool) -> None:
        def shown(kind: str) -> list[Box]:
            boxes = (frame_of(view, scale) for view in app.iter(PREFIX + kind) if view.get("visible") != "false")
            return [box for box in boxes if overlap(box, screen).area]

        keys = next(iter(shown("Keyboard")), None)
        docked = keys and keys.width >= 0.95 * screen.width  # then the strip below the keys is the keyboard's too
        self.keyboard = keys._replace(y1=screen.y1) if keys and docked else keys
        self._bars = [] if tv else [bar for kind in _BARS for bar in shown(kind)[:4]]
        self.title = ""
        self.busy = False
        self.depth = 0
        self.focus: Box | None = None
        self.dialogs: list[Node] = []
        self._screen, self._scale, self._tv = screen, scale, tv

    def node(self, view: Xml, depth: int, parent: str, port: Box, away: Box | None) -> Node:
        """`port` is what the lists around it let show, and `away` the frame of a scrolled-out cell around it."""
        check_depth(depth)
        self.depth = max(self.depth, depth)
        kind, get = view.tag.removeprefix(PREFIX), view.get
        node = Node(view.tag, away or frame_of(view, self._scale), is_list=kind in _LISTS)
        focused = get("focused") == "true"
        if kind == "Keyboard":
            if any(key.get("focused") == "true" for key in view.iter()):
                self.focus = node.box
            return node
        if node.is_list and node.box.area:
            port = self._between_bars(overlap(port, node.box))
        seen = overlap(node.box, port)
        under_keys = not self._tv and self.keyboard and not node.is_list and self.keyboard.contains(seen.center)
        sliver = seen.height < min(_MIN_SHOWN * self._scale, node.box.height)
        out = bool(away or under_keys or sliver or not seen.area)
        if get("visible") == "false" and kind == "Cell" and not port.contains(node.box.center):
            out = True
        if not (out or self._tv):  # so that its middle is a place where it can be touched
            node.box = seen
        if node.box.area and (out or focused or get("visible") != "false"):
            self._describe(node, view, kind, parent)
            if out:
                node.state.add("offscreen")
            if away and "disabled" in node.state:  # a row's chevron
                node.role, node.tappable = None, False
            if focused and kind not in {"Application", "Window"}:
                self._give_focus(node)
        if out and kind == "Cell":  # the views inside a scrolled-out cell have stale frames
            away = node.box
        inner = parent if kind in {"Other", "ScrollView"} and parent in _GROUPS else kind
        node.children = [self.node(child, depth + 1, inner, port, away) for child in view]
        if kind == "Cell":
            _absorb_accessories(node)
        if kind == "Window" and self.keyboard and not self._tv and view.find(f".//{PREFIX}Keyboard") is not None:
            _drop_offscreen(node)  # the globe and microphone keys
        if kind == "TextView" and node.role and any(child.tappable for child in node.children):  # prose with links
            node.role, node.tappable, node.label, node.value = Role.TEXT, False, node.label or node.value, ""
            node.kind = ""
        return node

    def _between_bars(self, area: Box) -> Box:
        """Lists run on under the bars at the top and bottom, which take the touches there."""
        for bar in self._bars:
            if overlap(bar, area).area and not bar.contains(area.center):
                area = area._replace(y0=bar.y1) if bar.center.y < area.center.y else area._replace(y1=bar.y0)
        return area

    def _describe(self, node: Node, view: Xml, kind: str, parent: str) -> None:
        get = view.get
        label, name, value, traits = tidy(get("label")), tidy(get("name")), get("value", ""), get("traits", "")
        node.label, node.hint = label, name[:120] if name != label else ""
        role = _CONTROLS.get(kind) or (Role.BUTTON if "Button" in traits else None)
        if role:
            node.role = _GROUPS.get(parent, role) if role is Role.BUTTON else role
            node.tappable = True
            self._as_control(node, kind, value[:MAX_TEXT], tidy(get("placeholderValue")))
            _note_kind(node, kind, traits)
            if "Selected" in traits:
                node.state.add("selected")
            if get("enabled") == "false" and kind != "Cell":
                node.state.add("disabled")
        elif kind == "StaticText":
            node.role, node.label = Role.TEXT, label or tidy(value)
            node.heading = "Header" in traits and parent != "NavigationBar"
            if parent == "NavigationBar" and not self.title:
                self.title = node.label
        elif kind == "Image":
            node.role = Role.PICTURE
        elif node.is_list:
            node.role, node.label = Role.CONTAINER if overlap(node.box, self._screen).area else None, ""
            node.state.add("scrollable")
            bars = [child.get("label") or child.get("name", "") for child in view if _is_scroll_bar(child, kind)]
            node.fits = bool(bars) and all(re.findall(r"\d+", bar) == ["1"] for bar in bars)
        elif kind in {"DatePicker", "Stepper"}:
            node.value = tidy(value)
            if get("enabled") == "false":
                node.state.add("disabled")
        elif kind in _DIALOGS and overlap(node.box, self._screen).area:
            node.role, node.label = Role.DIALOG, label or name
            self.dialogs.append(node)
        elif kind == "ActivityIndicator":
            self.busy |= overlap(node.box, self._screen).area > 0 and value != "0"
        elif kind == "Other" and label and not _is_scroll_bar(view, parent):
            # A custom view that VoiceOver stops on. Cross-platform toolkits make their buttons this way.
            if get("accessible") == "true":
                node.role, node.tappable, node.kind = Role.BUTTON, True, "button"
            elif not len(view):
                node.role = Role.TEXT

    def _as_control(self, node: Node, kind: str, value: str, placeholder: str) -> None:
        if node.role is Role.TEXT_FIELD:
            if kind == "SecureTextField":
                node.state.add("password")
                placeholder, value = (placeholder, masked(value)) if "•" in value else (placeholder or tidy(value), "")
            elif not placeholder and is_prompt(value, node.hint):
                placeholder = value
            node.value = "" if value in {placeholder, node.label} else value
            node.label = node.label or placeholder
            if placeholder != node.label:
                node.hint = f"{node.hint} {placeholder}".strip()[:120]
        elif node.role in {Role.TOGGLE, Role.CHECKBOX} or (self._tv and value in {"On", "Off"}):
            node.role = Role.CHECKBOX if node.role is Role.CHECKBOX else Role.TOGGLE
            node.state.add("checked" if value in {"1", "true", "On"} else "unchecked")
        elif kind == "Button" and value == "1":
            node.state.add("selected")
        elif value != node.label:
            node.value = tidy(value)

    def _give_focus(self, node: Node) -> None:
        """Whatever holds a TV's focus can be selected."""
        self.focus, node.tappable, node.is_list = node.box, True, False
        node.role = node.role if node.role in {*_CONTROLS.values(), *_GROUPS.values()} else Role.BUTTON
        node.state = node.state - {"offscreen", "scrollable"} | {"focused"}


def _note_kind(node: Node, kind: str, traits: str) -> None:
    if node.role is not Role.TOGGLE:
        node.kind = _KINDS.get(kind, "button" if "Button" in traits and kind != "Cell" else "")
    if kind == "PickerWheel":
        node.is_wheel, node.value = True, re.sub(r", \d+ of \d+$", "", node.value or node.label)
        node.shown = node.value
    elif kind == "Link":
        node.url = next((text for text in (node.value, node.hint, node.label) if re.fullmatch(r"\w+://\S+", text)), "")


def _is_scroll_bar(view: Xml, parent: str) -> bool:
    return parent in _LISTS | {"TextView"} and view.get("value", "").endswith("%") and view.get("accessible") != "true"


def _absorb_accessories(cell: Node) -> None:
    """A row's tick and chevron come as disabled buttons. The tick is the row's state, and neither is a control."""
    for part in cell.children:
        if "disabled" in part.state and (name := part.hint or part.label) in {"checkmark", "chevron"}:
            part.role, part.tappable = None, False
            if name == "checkmark":
                cell.state.add("selected")


def _drop_offscreen(node: Node) -> None:
    node.children = [child for child in node.children if not (child.role and "offscreen" in child.state)]
    for child in node.children:
        _drop_offscreen(child)


def _raise(node: Node) -> None:
    node.state = node.state - {"covered"} | {"floating"}
    if node.is_list:  # an alert wraps its message and its buttons in scroll views
        node.role, node.is_list = None, False
    for child in node.children:
        _raise(child)
