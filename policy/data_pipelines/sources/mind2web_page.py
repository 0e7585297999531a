"""The candidates of a Mind2Web step, as elements."""

import json
from typing import Annotated, Any

from lxml import etree
from pydantic import BaseModel, BeforeValidator, ConfigDict, FiniteFloat, TypeAdapter

from anyscreen.devices.screen import NO_BOX, Box, Element, Role

_MAX_LABEL = 120
_NAMES = ("aria_label", "aria-label", "alt", "title", "placeholder")
_RECT = TypeAdapter(tuple[FiniteFloat, FiniteFloat, FiniteFloat, FiniteFloat])
# By ARIA role, type of input or tag.
_ROLES = {
    **dict.fromkeys(["a", "button", "link", "menuitem", "option", "select", "submit", "reset"], Role.BUTTON),
    **dict.fromkeys(["input", "textarea", "textbox", "searchbox"], Role.TEXT_FIELD),
    **dict.fromkeys(["checkbox", "radio"], Role.CHECKBOX),
    **dict.fromkeys(["slider", "range"], Role.SLIDER),
    "switch": Role.TOGGLE,
    "tab": Role.TAB_BAR,
    "img": Role.PICTURE,
    "svg": Role.ICON,
}

InJson = BeforeValidator(lambda value: json.loads(value) if isinstance(value, str) else value)
"""The releases differ in which objects they keep as JSON text."""


class PageCandidate(BaseModel):
    model_config = ConfigDict(coerce_numbers_to_str=True)

    tag: str
    backend_node_id: str
    attributes: Annotated[dict[str, Any], InJson]
    is_original_target: bool | None = None

    @property
    def box(self) -> Box:
        """On the whole page. What is not drawn has none, or one of negative size."""
        if not (written := self.attributes.get("bounding_box_rect")):
            return NO_BOX
        x, y, width, height = _RECT.validate_python(written.split(","))
        return Box(x, y, x + width, y + height) if min(width, height) > 0 else NO_BOX


class CleanedPage:
    """A candidate's words are only in the page's HTML."""

    def __init__(self, html: str) -> None:
        parser = etree.HTMLParser(encoding="utf-8", huge_tree=True)
        root = etree.fromstring(html.encode(errors="replace"), parser) if html.strip() else None
        self._nodes = {} if root is None else {node.get("backend_node_id"): node for node in root.iter("*")}

    def element(self, candidate: PageCandidate, box: Box) -> Element:
        """Nothing in it tells the target from the others."""
        said, node = candidate.attributes, self._nodes.get(candidate.backend_node_id)
        kinds = [said.get("role"), said.get("type") if candidate.tag == "input" else None, candidate.tag]
        role = next((_ROLES[kind] for kind in kinds if kind in _ROLES), Role.TEXT)
        is_select = candidate.tag == "select"
        options = tuple(filter(None, map(_words, node.iter("option")))) if is_select and node is not None else ()
        shown = "" if node is None or is_select else _words(node)
        names = [shown, *(said.get(name) for name in _NAMES), said.get("value") if role is Role.BUTTON else ""]
        is_filled = role is Role.TEXT_FIELD and said.get("type") != "password"
        return Element(
            role=role,
            label=_tidy(next(filter(None, names), ""))[:_MAX_LABEL],
            box=box,
            tappable=True,
            value=_tidy(said.get("input_value") or "") if is_filled else "",
            hint=_tidy(said.get("name") or said.get("id") or "")[:_MAX_LABEL],
            options=options,
            native_role=candidate.tag,
        )


def _words(node: Any) -> str:
    return _tidy(" ".join(node.itertext()))


def _tidy(text: object) -> str:
    return " ".join(str(text).encode(errors="replace").decode().split())
