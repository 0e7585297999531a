"""Drag an item to another's place or into a column, by pointer events or by HTML5 drag."""

from typing import Any

from anyscreen.devices.screen import Box, Point
from anyscreen.devices.web.widgets.widget import Widget

_STEP = 12  # pixels; lists reorder as the pointer crosses each item


async def drag_onto(widget: Widget, plan: dict[str, Any], to: str) -> None:
    await widget.aim(to)
    start = await widget.aim(plan["grip"])
    onto, card = await widget.box(plan["onto"] or to), await widget.box(plan["card"] or plan["grip"])
    end = _drop_point(start, card, onto, plan)
    await widget.mouse.move(*start)
    await widget.mouse.down()
    try:
        await widget.settle()  # some lists begin a drag only after a short hold
        if not await _glide(widget, start, end):
            await widget.mouse.move(*await widget.aim(to), steps=8)
        await widget.settle()
    finally:
        await widget.mouse.up()
    await widget.settle()
    if plan["card"] and plan["onto"] and not await widget.ask("hasMoved"):
        raise widget.error("did not move. It may not be draggable, or not be allowed there.")


def _drop_point(start: Point, card: Box, onto: Box, plan: dict[str, Any]) -> Point:
    """To take an item's place is to pass its middle, and to lie over it as a whole."""
    if plan["into_list"]:
        return Point(onto.center.x, max(onto.y1 - min(card.height, onto.height) / 3, onto.y0 + 2))
    if not plan["onto"] or not plan["card"]:
        return onto.center
    if not plan["is_sorting"]:
        return Point(onto.center.x, onto.y0 + 0.3 * onto.height)
    if abs(onto.center.y - card.center.y) >= abs(onto.center.x - card.center.x):
        return Point(start.x, onto.y0 + onto.height * (0.75 if onto.y0 > card.y0 else 0.25))
    return Point(onto.x0 + onto.width * (0.75 if onto.x0 > card.x0 else 0.25), onto.center.y)


async def _glide(widget: Widget, start: Point, end: Point) -> bool:
    """Move as a hand does. False if the end is out of view, and the page has to scroll first."""
    width, height = await widget.frame.page.evaluate("[innerWidth, innerHeight]")
    in_view = Box(0, 0, width, height).contains(end)
    steps = min(max(int(max(abs(end.x - start.x), abs(end.y - start.y)) / _STEP), 3), 30)
    for step in range(1, steps + 1 if in_view else 3):
        await widget.mouse.move(start.x + (end.x - start.x) * step / steps, start.y + (end.y - start.y) * step / steps)
        await widget.ask("nextFrame")
    if in_view:
        await widget.settle()
        await widget.mouse.move(end.x + 1, end.y)
        await widget.mouse.move(*end)
    return in_view
