"""The accessibility windows that `android_env` records, read by the Android driver's own reader."""

from typing import Any
from xml.etree import ElementTree

from anyscreen.devices.android.tree import AndroidTree, read_tree
from anyscreen.devices.native.tree import NoTree, check_depth
from anyscreen.devices.screen import Box
from anyscreen.policy.data_pipelines.sources.protobufs import MessageSchema

_KEYBOARD, _OVERLAY = 2, 4  # types of window
# The number of each field of a node, under the name that `uiautomator dump` gives it.
_TEXTS = {"class": 3, "content-desc": 4, "hint": 5, "package": 6, "text": 7, "resource-id": 10}
_FLAGS = {
    "checkable": 12,
    "checked": 13,
    "clickable": 14,
    "enabled": 16,
    "focusable": 17,
    "focused": 18,
    "long-clickable": 19,
    "password": 20,
    "scrollable": 21,
    "selected": 22,
    "visible-to-user": 23,
}
_FOREST = MessageSchema(
    Forest={"windows": (1, "Window[]")},
    Window={"bounds": (1, "Rect"), "type": (6, "int32"), "tree": (11, "Tree")},
    Tree={"nodes": (1, "Node[]")},
    Node={"id": (1, "int32"), "bounds": (2, "Rect"), "children": (25, "int32[]")}
    | {f"field{number}": (number, "string") for number in _TEXTS.values()}
    | {f"field{number}": (number, "bool") for number in _FLAGS.values()},
    Rect={"left": (1, "int32"), "top": (2, "int32"), "right": (3, "int32"), "bottom": (4, "int32")},
)


def read_forest(data: bytes, screen: Box) -> AndroidTree:
    """A screen whose tree cannot be used, as a game's, has no elements."""
    hierarchy, keyboard = ElementTree.Element("hierarchy"), None
    try:
        for window in _FOREST.parse(data, "an accessibility tree").windows:
            nodes = {node.id: node for node in window.tree.nodes}
            if window.type == _KEYBOARD:
                keyboard = Box(*_edges(window.bounds))
            elif window.type != _OVERLAY and nodes:
                hierarchy.append(_view(nodes.pop(min(nodes)), nodes, 1))
        return read_tree(ElementTree.tostring(hierarchy, "unicode"), screen, keyboard=keyboard)
    except NoTree:
        return AndroidTree(())


def _view(node: Any, unused: dict[int, Any], depth: int) -> ElementTree.Element:
    """Each node is used once, since the ids may form a circle."""
    check_depth(depth)
    fields = {name: text for name, number in _TEXTS.items() if (text := getattr(node, f"field{number}"))}
    fields |= {name: str(getattr(node, f"field{number}")).lower() for name, number in _FLAGS.items()}
    view = ElementTree.Element("node", fields, bounds="[{},{}][{},{}]".format(*_edges(node.bounds)))
    view.extend([_view(unused.pop(child), unused, depth + 1) for child in node.children if child in unused])
    return view


def _edges(rect: Any) -> tuple[int, int, int, int]:
    return rect.left, rect.top, rect.right, rect.bottom
