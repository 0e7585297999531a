"""Turn a view tree into elements: what each control is called, and what stands around it."""

import zlib
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from anyscreen.devices.native.tree import MAX_TEXT, Node, Workings, overlap
from anyscreen.devices.screen import Box, Element, Kind, Role

SEPARATOR = " · "
MAX_CONTEXT = 200
_MAX_ROW_TEXTS = 8  # a tappable view with more is a backdrop, not a control
_MAX_ROW = 10
_MAX_GROUP = 5  # outside a list, more elements than this are a layout and not a row
_MAX_HEADING = 40
_NEIGHBOURS = 4  # how far along the reading order a label is looked for
_TICKS = {Role.TOGGLE, Role.CHECKBOX}
_FIELDS = _TICKS | {Role.TEXT_FIELD, Role.SLIDER}
_AREAS = {Role.CONTAINER, Role.DIALOG}
_KINDS: dict[Role, Kind] = {Role.TOGGLE: "switch", Role.CHECKBOX: "checkbox", Role.SLIDER: "slider"}


@dataclass(slots=True)
class _Item:
    node: Node
    context: str = ""
    section: str = ""


class Description(NamedTuple):
    elements: tuple[Element, ...]
    workings: dict[Element, Workings]


def describe_tree(roots: Sequence[Node], screen: Box) -> Description:
    walk = _Walk(screen)
    for root in roots:
        walk.visit(root, in_list=False)
    items = walk.items
    for index, item in enumerate(items):
        node = item.node
        if (node.role in _FIELDS or node.shown is not None or node.kind in {"date", "time"}) and not node.label:
            node.label = _nearby_label(node, items[max(index - _NEIGHBOURS, 0) : index + _NEIGHBOURS + 1])
    for item in items:
        if item.node.role is Role.BUTTON:
            item.node.label = item.node.label or item.node.shown or ""
    for start, end in walk.groups:
        _share_context(items[start:end])
    elements = tuple(map(_element, items))
    return Description(elements, {e: w for e, item in zip(elements, items, strict=True) if any(w := _workings(item))})


class _Walk:
    """Lists the views that matter, in reading order, and notes which of them form a row."""

    def __init__(self, screen: Box) -> None:
        self.items: list[_Item] = []
        self.groups: list[tuple[int, int]] = []
        """Ranges of `items`, the innermost first."""
        self._screen = screen

    def visit(self, node: Node, *, in_list: bool) -> None:
        start = len(self.items)
        children = self._as_control(node) if node.tappable else node.children
        usable = node.tappable and (node.hint or "disabled" not in node.state)
        if node.role and (node.label or node.shown or usable or node.role in _FIELDS | _AREAS):
            self.items.append(_Item(node))
        spans = []
        for child in children:
            first = len(self.items)
            self.visit(child, in_list=node.is_list)
            if len(self.items) > first:
                spans.append((first, child))
        if len(spans) > 1 or node.role is Role.DIALOG:
            self._name_sections(node, spans)
        row = in_list or node.tappable
        if 1 < len(self.items) - start <= (_MAX_ROW if row else _MAX_GROUP) and not node.is_list:
            worded = any(item.node.role is Role.TEXT and not item.node.heading for item in self.items[start:])
            if (row or worded) and node.box.height < 0.35 * self._screen.height:
                self.groups.append((start, len(self.items)))

    def _as_control(self, node: Node) -> list[Node]:
        """Name a control after the text inside it, and return the children that still count for themselves."""
        parts = list(_parts(node))
        controls = [part for part in parts if part.stands_alone]
        texts = [part for part in parts if part.role is Role.TEXT and not part.tappable]
        ticks = [part for part in parts if part.role in _TICKS and not part.tappable]
        vast = node.box.area > 0.6 * self._screen.area and len(parts) > 1
        if node.role is not Role.TEXT_FIELD and (vast or len(texts) > _MAX_ROW_TEXTS):
            node.tappable, node.role = False, Role.TEXT if node.label else None
            return node.children
        words = [text.label for text in texts + ticks if text.label and text.label != node.value]
        if node.role is Role.TEXT_FIELD:  # Jetpack Compose puts a field's placeholder and its buttons inside it
            node.label = node.label or _join(words)
            return controls
        node.label = _join([node.label, *words])
        pictures = [part for part in parts if part.role is Role.PICTURE and not part.tappable]
        if not (node.label or node.value) and pictures and node.role is Role.BUTTON:
            node.role, node.label = Role.ICON, _join([picture.label for picture in pictures])
            node.hint = node.hint or pictures[0].hint
        if len(ticks) == 1:  # the row is the control, and its switch only shows the state
            node.role, node.state = ticks[0].role, node.state | ticks[0].state & {"checked", "unchecked", "disabled"}
            node.kind = ticks[0].kind
        elif len(controls) == 1 and _only_wraps(node, controls[0]):
            inner = controls[0]
            inner.label, inner.hint = inner.label or node.label, inner.hint or node.hint
            inner.state |= node.state & {"focused", "selected"}
            node.role = None
            return controls
        elif controls and not (node.label or node.parts) and "focused" not in node.state:
            node.role = None
        return controls

    def _name_sections(self, parent: Node, spans: list[tuple[int, Node]]) -> None:
        """Put each item under the last heading among its ancestor's earlier siblings."""
        ends = [first for first, _ in spans[1:]] + [len(self.items)]
        section = parent.label if parent.role is Role.DIALOG else ""
        for index, (first, _) in enumerate(spans):
            node = self.items[first].node
            alone = ends[index] - first == 1 and node.role is Role.TEXT and not node.tappable
            titles = False
            if alone and index + 1 < len(spans) and len(node.label) <= _MAX_HEADING:
                sibling, following = spans[index + 1][1], self.items[ends[index]].node
                leads = sibling.is_list or following.is_list or (parent.is_list and following.tappable)
                titles = leads and following.role is not Role.TEXT_FIELD
            if alone and parent.role is not Role.DIALOG and (node.heading or titles):
                node.heading, section = True, node.label
            elif section:
                for item in self.items[first : ends[index]]:
                    item.section = item.section or section[:80]


def _parts(control: Node) -> Iterator[Node]:
    """What a control holds, down to the next controls and lists."""
    for child in control.children:
        if child.role or child.is_list:
            yield child
        if not child.stands_alone:
            yield from _parts(child)


def _only_wraps(outer: Node, inner: Node) -> bool:
    """Whether two nested controls are one to a person, as a row and its switch are."""
    if not inner.tappable:
        return False
    if inner.role in _TICKS and inner.label and inner.label == outer.label.split(SEPARATOR)[0]:
        inner.label = outer.label
    fills = inner.box.area >= 0.7 * outer.box.area
    return inner.label == outer.label or (fills and not (outer.label and inner.label))


def _join(words: list[str]) -> str:
    kept: list[str] = []
    for word in words[: 2 * _MAX_ROW]:
        if word and not any(f" {word.casefold()} " in f" {other.casefold().replace(',', '')} " for other in kept):
            kept.append(word)
    return SEPARATOR.join(dict.fromkeys(kept))[:MAX_TEXT]


def _nearby_label(field: Node, neighbours: list[_Item]) -> str:
    """The text that a person would read as a field's label: around it, on its line, or just above it."""
    box, best, least = field.label_box or field.box, "", float("inf")
    for other in (item.node for item in neighbours):
        numeral = field.role not in _TICKS and not any(map(str.isalpha, other.label))  # a neighbouring value
        if not other.label or numeral or len(other.label) > 120 or other.role not in {Role.TEXT, Role.BUTTON}:
            continue
        shared, gap = overlap(box, other.box), box.y0 - other.box.y1
        if ("floating" in other.state) != ("floating" in field.state) or other.box.height > 3 * box.height:
            continue
        if (field.parts or field.role is Role.CONTAINER) and shared == other.box:  # one of its own buttons
            continue
        if other.box.contains(box.center):
            cost = 0.0
        elif other.tappable:
            continue
        elif shared.height > 0.3 * min(box.height, other.box.height) and (
            field.role in _TICKS or other.box.x0 < box.x0
        ):
            cost = 1 + max(-shared.width, 0) / 10 + max(other.box.y0 - box.y0, 0)
        elif shared.width > 0 and -0.5 < gap / max(other.box.height, 1) < 1.2 and other.box.height < 1.5 * box.height:
            cost = (1000 if field.role in _TICKS else 20) + gap
        else:
            continue
        if cost < least:
            best, least = other.label, cost
    return best


def _share_context(row: list[_Item]) -> None:
    labels = dict.fromkeys(item.node.label for item in row if item.node.label and item.node.role not in _AREAS)
    for item in row:
        if not item.context:
            item.context = SEPARATOR.join(label for label in labels if label != item.node.label)[:MAX_CONTEXT]


def _workings(item: _Item) -> Workings:
    node = item.node
    parts = tuple(_element(_Item(part)) for part in node.parts if part.role)
    return Workings(parts, node.is_wheel, node.readout, node.opens_by, node.fits)


def _element(item: _Item) -> Element:
    node = item.node
    assert node.role
    wordless = node.role is Role.BUTTON and not any(character.isalnum() for character in node.label)
    kind = "heading" if node.heading and node.role is Role.TEXT else node.kind or _KINDS.get(node.role, "")
    return Element(
        role=Role.ICON if wordless and not node.is_wheel else node.role,
        label=node.label,
        box=node.box,
        tappable=node.tappable,
        value=node.value,
        state=frozenset(node.state),
        context=item.context,
        section=item.section,
        hint=node.hint,
        native_role=node.native,
        shown=node.shown if node.shown and node.shown != node.label else None,
        kind="tab" if node.role is Role.TAB_BAR else kind,
        range=node.range,
        draggable=node.draggable,
        url=node.url,
        ref=f"{zlib.crc32(f'{node.native} {node.label} {node.hint}'.encode()):08x}",  # the same wherever it scrolls to
    )
