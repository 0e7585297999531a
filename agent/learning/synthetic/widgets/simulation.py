"""What a capture would show after an action on a widget, worked out rather than recorded."""

from collections.abc import Iterator

from anyscreen.agent.learning.synthetic.widgets.request import Move
from anyscreen.devices import Action, Box, Drag, Element, Role
from anyscreen.devices.actions import target_of, text_of
from anyscreen.devices.text.spans import members_of
from anyscreen.policy.pointer.dragging import list_of

Elements = tuple[Element, ...]


def after(elements: Elements, move: Move, action: Action, *, chips: bool) -> Elements:
    """With `chips`, each member that joins a list gets a button that takes it away."""
    target, text = target_of(action), text_of(action)
    assert isinstance(target, Element)
    if isinstance(action, Drag) and isinstance(action.to, Element):
        return _dragged(elements, target, action.to)
    changed: list[Element] = []
    for element in elements:
        if element == target and move.adds:
            changed += _with_members(element, members_of(text or ""), chips=chips and not element.options)
        elif element.ref in move.shows:
            changed.append(element.model_copy(update={"value": move.shows[element.ref]}))
        elif element == target and text is not None:
            changed.append(element.model_copy(update={"value" if element.is_field else "label": text}))
        elif element == target and element.state & {"checked", "unchecked"}:
            changed.append(element.model_copy(update={"state": element.state ^ {"checked", "unchecked"}}))
        else:
            changed.append(element)
    return tuple(changed)


def _with_members(element: Element, members: list[str], *, chips: bool) -> Iterator[Element]:
    held, (x0, y0, _, y1) = members_of(element.value), element.box
    kind = element.kind if not chips else "tags" if element.kind in {"text", "tags"} else "multi_select"
    yield element.model_copy(update={"value": ", ".join([*held, *members]), "kind": kind})
    for place, member in enumerate(members * chips, len(held) + 1):
        box = Box(x0 + 60 * place - 16, y0 + 4, x0 + 60 * place, y1 - 4)
        yield Element(
            role=Role.BUTTON,
            kind="button",
            label=f"Remove {member}",
            box=box,
            tappable=True,
            section=element.section,
            ref=f"{element.ref} {member}",
        )


def _dragged(elements: Elements, held: Element, to: Element) -> Elements:
    items = list_of(held, elements)
    if to in items:
        order = [item for item in items if item != held]
        order.insert(items.index(to), held)
        placed = {slot: item.model_copy(update={"box": slot.box}) for slot, item in zip(items, order, strict=True)}
        return tuple(placed.get(element, element) for element in elements)
    rest, (x0, _, _, y1) = [element for element in elements if element != held], to.box
    section = to.label if to.kind == "heading" else to.section
    box = Box(x0 + 8, y1 + 14, x0 + 8 + held.box.width, y1 + 14 + held.box.height)
    rest.insert(rest.index(to) + 1, held.model_copy(update={"box": box, "section": section}))
    return tuple(rest)
