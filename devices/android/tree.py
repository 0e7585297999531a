"""Read the XML of `uiautomator dump`, of uiautomator2 and of Appium."""

import re
from collections.abc import Mapping
from functools import lru_cache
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
    hide_under,
    is_prompt,
    masked,
    overlap,
    read_xml,
    tidy,
)
from anyscreen.devices.native.widgets.fold import fold_widgets
from anyscreen.devices.screen import NO_BOX, Box, Element, Kind, Role, State

# The first pattern found in a class's name decides.
_ROLES = [
    (r"EditText|AutoComplete", Role.TEXT_FIELD),
    (r"Switch(?!er)|Toggle", Role.TOGGLE),
    (r"CheckBox|Radio(?!Group)|CompoundButton", Role.CHECKBOX),
    (r"SeekBar|RatingBar|Slider", Role.SLIDER),
    (r"Page(r|)Indicator", Role.PAGE_CONTROL),
    (r"\$Tab$|TabView$", Role.TAB_BAR),
    (r"ImageButton|FloatingAction", Role.ICON),
    (r"Button|Spinner|Chip$", Role.BUTTON),
    (r"Image", Role.PICTURE),
]
_KINDS: list[tuple[str, Kind]] = [
    (r"SearchAutoComplete", "search"),
    (r"(?<!Multi)AutoComplete", "typeahead"),
    (r"EditText|AutoComplete", "text"),
    (r"Radio(?!Group)", "radio"),
    (r"RatingBar", "rating"),
    (r"Spinner", "select"),
    (r"(?<!Toggle)(?<!Compound)Button|Chip$", "button"),
]
_LISTS = re.compile(r"(ListView|GridView|RecyclerView|ScrollView|Pager)$")
_TAB_STRIPS = re.compile(r"TabWidget|TabLayout|BottomNavigation|:id/(tabs|tab_?layout|bottom_?nav\w*|navigation_bar)$")
_NTH_TAB = re.compile(r"\b[Tt]ab,? \d+ of \d+")  # how Flutter and React Native say it
_DIALOG_IDS = {"parentPanel", "grant_dialog", "design_bottom_sheet"}
_TITLE_IDS = {"alertTitle", "permission_message"}
_BOUNDS = re.compile(r"\[(-?\d{1,9}),(-?\d{1,9})\]\[(-?\d{1,9}),(-?\d{1,9})\]")


class AndroidTree(NamedTuple):
    elements: tuple[Element, ...]
    package: str = ""
    title: str = ""
    busy: bool = False
    workings: Mapping[Element, Workings] = {}


class Focused(NamedTuple):
    """The text field that has the focus."""

    text: str
    password: bool
    placeholder: str
    identity: tuple[str, float]


def read_tree(
    xml: str, screen: Box, scale: tuple[float, float] = (1, 1), keyboard: Box | None = None, *, tv: bool = False
) -> AndroidTree:
    """`scale` is screenshot pixels per unit of the tree; `screen` and `keyboard` are in pixels."""
    reader, views = _AndroidTreeReader(scale), read_xml(xml)
    if tv:
        _as_a_remote_sees(views)
    windows = [(window.get("package", ""), reader.node(window, 1)) for window in views]
    windows = [(package, root) for package, root in windows if not _is_system_bar(package, root, screen, keyboard)]
    if not windows:
        raise NoTree("it is empty")
    front = max(windows, key=lambda window: window[1].box.area)[0]
    for _, root in windows:
        fold_widgets(root)
        inset = root.box.x0 > screen.x0 and root.box.y0 > screen.y0 and root.box.area
        if not reader.dialogs and inset and (root.box.x1 < screen.x1 or root.box.area < screen.area / 3):
            reader.dialogs.append(root)
        if keyboard:
            hide_under(root, keyboard)
        _hide_under_bottom_bar(root, screen, [])
    for dialog in reader.dialogs[:1]:
        dialog.role, dialog.label, dialog.tappable = Role.DIALOG, reader.dialog_title or dialog.label, False
        add_state(dialog, "floating")
    elements, workings = describe_tree([root for _, root in windows], screen)
    return AndroidTree(elements, front, reader.title, reader.busy, workings)


def focused_field(xml: str) -> Focused | None:
    for view in read_xml(xml).iter():
        if view.get("focused") == "true" and _class_role(view.get("class", view.tag)) is Role.TEXT_FIELD:
            identity = view.get("resource-id", ""), _box(view, (1, 1)).x0
            return Focused(view.get("text", ""), view.get("password") == "true", view.get("hint", ""), identity)
    return None


class _AndroidTreeReader:
    def __init__(self, scale: tuple[float, float]) -> None:
        self.title = self.dialog_title = ""
        self.busy = False
        self.dialogs: list[Node] = []
        self._scale = scale

    def node(self, view: Xml, depth: int) -> Node:
        check_depth(depth)
        get = view.get
        native, resource = get("class") or view.tag, get("resource-id", "")
        node = Node(native, _box(view, self._scale), hint=resource.rpartition("/")[2][:120], state=_state(view))
        node.children = [self.node(child, depth + 1) for child in view if _shown(child)]
        node.is_list = "scrollable" in node.state or bool(_LISTS.search(native))
        if not node.box.area:
            return node
        if node.is_list and _class_role(native) is None:
            self._as_list(node)
        else:
            node.is_list = False
            _as_widget(node, view)
        if _TAB_STRIPS.search(native) or _TAB_STRIPS.search(resource):
            _mark_tabs(node)
        if native.endswith("DrawerLayout") and len(node.children) > 1:
            _mark_drawer(node)
        if node.hint in _DIALOG_IDS:
            self.dialogs.append(node)
        if node.hint in _TITLE_IDS:
            self.dialog_title = node.label
        if not self.title and re.search(r"toolbar$|^action_bar$", node.hint, re.IGNORECASE):
            self.title = next((n.label for n in (node, *node.children) if n.role is Role.TEXT), "")
        self.busy |= native.endswith("ProgressBar") and not get("text") and node.box.width < 3 * node.box.height
        return node

    @staticmethod
    def _as_list(node: Node) -> None:
        node.role = Role.CONTAINER if "scrollable" in node.state else None
        if node.native.endswith(("ListView", "GridView")):  # these take their rows' taps, so no row says `clickable`
            for row in node.children:
                if row.box.area and "disabled" not in row.state and not _any_tappable(row):
                    row.tappable = True
                    row.role = row.role if row.role in {Role.CHECKBOX, Role.TOGGLE} else Role.BUTTON


def _as_a_remote_sees(views: Xml) -> None:
    """Whatever can hold the focus can be selected. A `ListView` keeps the focus itself, and marks a row `selected`."""
    for view in views.iter():
        if view.get("focused") == "true" and view.get("class", "").endswith(("ListView", ".GridView")):
            for row in (row for row in view if row.get("selected") == "true"):
                row.attrib |= {"focused": "true", "focusable": "true"}
                view.set("focused", "false")
        elif "true" in (view.get("focusable"), view.get("focused")) and not _LISTS.search(view.get("class", "")):
            is_innermost = all(inner.get("focusable") != "true" for inner in [*view.iter()][1:])
            if view.get("focused") == "true" or is_innermost:
                view.set("clickable", "true")


def _as_widget(node: Node, view: Xml) -> None:
    get, role = view.get, _class_role(node.native)
    text, description = tidy(get("text")), tidy(get("content-desc"))
    node.tappable = get("clickable") == "true" or (get("long-clickable") == "true" and not node.children)
    node.heading = get("heading") == "true"
    node.label, unshown = (text, description) if any(c.isalnum() for c in text) else (description or text, "")
    if role is Role.TEXT_FIELD:
        guessed = is_prompt(text, node.hint, password="password" in node.state)
        placeholder = tidy(get("hint", text if guessed else ""))
        empty = get("showing-hint") == "true" or text in {placeholder, description}
        value = "" if empty else get("text", "")[:MAX_TEXT]
        node.value = masked(value) if "password" in node.state else value
        node.label, unshown, node.tappable = description or placeholder, placeholder, True
    elif role is Role.SLIDER:
        node.label, node.value, node.tappable = description, text, True
    elif get("checkable") == "true" and (node.tappable or role is not Role.ICON):
        role = role if role is Role.TOGGLE else Role.CHECKBOX
        node.state.add("checked" if get("checked") == "true" else "unchecked")
        if role is Role.TOGGLE and text.casefold() in {"on", "off"}:
            node.label, unshown = description, ""
    elif node.tappable:
        described = description and not (text or node.children or role) and node.box.width < 2 * node.box.height
        role = Role.ICON if described or role is Role.PICTURE else role or Role.BUTTON
        role = Role.TAB_BAR if _NTH_TAB.search(description) else role
    elif role in {Role.BUTTON, Role.ICON, Role.TAB_BAR} and node.state & {"disabled", "selected"}:
        node.tappable = True
    elif role is not Role.PICTURE and role is not Role.PAGE_CONTROL:
        role = Role.PICTURE if role is Role.ICON else Role.TEXT if node.label else None
    node.role = role
    _note_kind(node, view)
    if unshown and unshown != node.label:
        node.hint = f"{node.hint} {unshown}".strip()[:120]
    if not node.tappable:
        node.state -= {"focused"}


def _note_kind(node: Node, view: Xml) -> None:
    get, node.kind = view.get, _class_kind(node.native)
    if get("checked") == "true" and get("checkable") != "true":  # the chosen day of a calendar
        node.state.add("selected")
    if node.role is Role.TEXT_FIELD:
        node.kind = "password" if "password" in node.state else "search" if "search_src" in node.hint else node.kind
        node.opens_by = "tap" if get("focusable") == "false" and get("clickable") == get("enabled") == "true" else ""
    elif node.kind == "select" and get("text"):  # Material's exposed drop-down
        node.label = tidy(get("content-desc") or get("hint"))
        node.value = "" if tidy(get("text")) == node.label else tidy(get("text"))
    elif node.role in {Role.BUTTON, Role.ICON, Role.CHECKBOX} and not node.kind:
        # Compose says what a control is in an empty view inside it.
        marks = (_class_kind(child.native) for child in node.children if not child.tappable and child.box == node.box)
        node.kind = next(filter(None, marks), "button" if node.role is Role.ICON else "")
        node.opens_by = "hold" if get("long-clickable") == "true" else ""
    if node.kind == "button" and node.role not in {Role.BUTTON, Role.ICON}:
        node.kind = ""


@lru_cache(maxsize=1024)
def _class_kind(native: str) -> Kind:
    name = native.rpartition(".")[2]
    return next((kind for pattern, kind in _KINDS if re.search(pattern, name)), "")


@lru_cache(maxsize=1024)
def _class_role(native: str) -> Role | None:
    name = native.rpartition(".")[2]
    return next((role for pattern, role in _ROLES if re.search(pattern, name)), None)


def _state(view: Xml) -> set[State]:
    flags: tuple[State, ...] = ("selected", "focused", "password", "scrollable")
    state = {flag for flag in flags if view.get(flag) == "true"}
    if view.get("enabled") == "false":
        state.add("disabled")
    return state


def _box(view: Xml, scale: tuple[float, float]) -> Box:
    if not (found := _BOUNDS.fullmatch(view.get("bounds", ""))):
        return NO_BOX
    (x0, y0, x1, y1), (across, down) = map(int, found.groups()), scale
    return Box(round(x0 * across), round(y0 * down), round(x1 * across), round(y1 * down))


def _shown(view: Xml) -> bool:
    return view.get("displayed") != "false" and view.get("visible-to-user") != "false"


def _any_tappable(node: Node) -> bool:
    return node.tappable or any(map(_any_tappable, node.children))


def _is_system_bar(package: str, root: Node, screen: Box, keyboard: Box | None) -> bool:
    """uiautomator2 lists the status bar, the navigation bar and the keyboard beside the app."""
    if keyboard and root.box.area and overlap(root.box, keyboard).area > 0.9 * root.box.area:
        return True
    thin = root.box.area < 0.12 * screen.area
    return "inputmethod" in package or (package == "com.android.systemui" and thin)


def _hide_under_bottom_bar(node: Node, screen: Box, lists: list[Node]) -> None:
    """A list may run on under the bottom navigation, which takes the touches there. `lists` are those met so far."""
    box = node.box
    strip = box.width > 0.9 * screen.width and box.y0 > 0.8 * screen.y1 and "covered" not in node.state
    if "scrollable" in node.state:
        lists.append(node)
    elif strip and sum(map(_any_tappable, node.children)) > 2:
        for row in (row for above in lists for row in above.children):
            hide_under(row, box)
        lists.clear()
    else:
        for child in node.children:
            _hide_under_bottom_bar(child, screen, lists)


def _mark_tabs(node: Node) -> None:
    """The tab that is showing is not `clickable`, so its siblings tell what it is."""
    if len(node.children) > 1 and all(tab.tappable or "selected" in tab.state for tab in node.children):
        for tab in node.children:
            tab.role, tab.tappable = Role.TAB_BAR, True
    elif len(node.children) == 1:
        _mark_tabs(node.children[0])


def _mark_drawer(layout: Node) -> None:
    *pages, drawer = layout.children
    if 0.3 * layout.box.width < drawer.box.width < layout.box.width and drawer.box.height > 0.8 * layout.box.height:
        add_state(drawer, "floating")
        for page in pages:
            add_state(page, "covered")
