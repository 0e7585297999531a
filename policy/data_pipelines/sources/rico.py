"""RICO: Android screenshots with their view hierarchies."""

from collections.abc import Iterator
from functools import partial
from pathlib import Path
from typing import Any
from xml.etree import ElementTree

from anyscreen.devices.android.tree import read_tree
from anyscreen.devices.errors import InputError
from anyscreen.devices.native.tree import NoTree
from anyscreen.devices.screen import Box, Screen
from anyscreen.policy.data.rows import Row, reading
from anyscreen.policy.data_pipelines.screens import ListedScreen
from anyscreen.policy.data_pipelines.source_files import Picture, files_under, picture_at, read_json

CANVAS = 2560
"""Bounds are on a canvas of this longer side, whatever the size of the JPEG."""
_FLAGS = ("clickable", "long-clickable", "enabled", "selected", "focused", "checked", "visible-to-user")


def rico_screens(folder: Path) -> Iterator[ListedScreen]:
    """An app's name is inside its screen's file, so a damaged file is listed too, and fails when it is read."""
    for picture in files_under(folder, ".jpg"):
        file = picture.with_suffix(".json")
        try:
            app = app_of(read_json(file), file)
        except InputError:
            app = file.stem
        yield ListedScreen(f"rico/{file.stem}", app, "android", partial(_screen, file, picture))


def app_of(record: Any, file: Path) -> str:
    with reading(file):
        return str(record.get("activity_name") or file.stem).partition("/")[0]


def root_of(record: Any) -> Row:
    root: Row = record["activity"]["root"]
    return root


def scale_of(picture: Picture) -> float:
    return max(picture.width, picture.height) / CANVAS


def _screen(file: Path, image: Path) -> Screen:
    """The hierarchy goes through the Android driver's reader, so its classes and labels are those of a live phone."""
    record, picture = read_json(file), picture_at(image)
    with reading(file):
        hierarchy = ElementTree.Element("hierarchy")
        hierarchy.append(_view(root_of(record)))
        xml, scale = ElementTree.tostring(hierarchy, "unicode"), scale_of(picture)
        try:
            tree = read_tree(xml, Box(0, 0, picture.width, picture.height), (scale, scale))
        except NoTree as why:
            raise ValueError(f"its hierarchy cannot be used: {why}") from why
    return picture.screen("android", tree.elements).model_copy(update={"title": tree.title})


def _view(node: Row) -> ElementTree.Element:
    """An app's own class names say little, so the nearest of Android's among their ancestors stands in."""
    names = [str(name) for name in [node.get("class") or "View", *(node.get("ancestors") or [])]]
    native = next((name for name in names if name.startswith("android")), names[0])
    described = node.get("content-desc") or []
    x0, y0, x1, y1 = map(round, node["bounds"])
    fields = {
        "class": native,
        "bounds": f"[{x0},{y0}][{x1},{y1}]",
        "text": str(node.get("text") or ""),
        "resource-id": str(node.get("resource-id") or ""),
        "content-desc": described if isinstance(described, str) else " ".join(filter(None, described)),
    }
    flags = {flag: str(bool(node[flag])).lower() for flag in _FLAGS if flag in node}
    view = ElementTree.Element("node", fields | flags)
    view.extend([_view(child) for child in node.get("children") or [] if child])
    return view
