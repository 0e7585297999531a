"""Mark the elements that a CSS or XPath selector finds, and add those that a capture would not list."""

from collections.abc import Sequence
from typing import Any

from playwright.async_api import Error, Frame

from anyscreen.devices.errors import InputError
from anyscreen.devices.screen import SELECTED
from anyscreen.devices.web.browser import first_line

Row = dict[str, Any]

_DESCRIBE = """(nodes, listed) => {
  const { refOf, elementOf, toShown } = window.__anyscreen;
  const parentOf = (node) => node.assignedSlot ?? node.parentElement ?? node.parentNode?.host;
  const inside = new Map(nodes.map((node) => [node, []]));
  listed.forEach((ref, index) => {
    for (let at = elementOf(ref); at; at = parentOf(at)) inside.get(at)?.push(index);
  });
  return nodes.map((node) => {
    const { left, top, right, bottom } = node.getBoundingClientRect();
    const around = [];
    for (let at = parentOf(node); at; at = parentOf(at)) around.push(refOf(at));
    const isDrawn = node.checkVisibility({ opacityProperty: true, visibilityProperty: true });
    return {
      ref: refOf(node), around, inside: inside.get(node), box: toShown([left, top, right, bottom]),
      text: (node.innerText ?? node.textContent).replace(/\\s+/g, " ").trim().toWellFormed(),
      isField: /^(input|select|textarea)$/.test(node.localName),
      isDrawn: isDrawn && right - left > 1 && bottom - top > 1,
    };
  });
}"""


async def mark_selected(frame: Frame, read: dict[str, Any], queries: Sequence[str]) -> None:
    """`queries` are as Playwright takes them: `css=...` or `xpath=...`."""
    rows: list[Row] = list(read["rows"])
    listed = {row["ref"]: row for row in rows if row["native_role"] != "frame"}
    added: dict[str, Row] = {}
    for query in queries:
        for found in await _find(frame, query, [row["ref"] for row in rows]):
            control = next((listed[ref] for ref in found["around"] if listed.get(ref, {}).get("tappable")), None)
            row = listed.get(found["ref"]) or added.get(found["ref"]) or (found["isField"] and control)
            inside = [rows[index] for index in found["inside"]]
            if not row and (found["isDrawn"] or inside):
                if not found["isDrawn"]:  # it has no box of its own, as around floats
                    x0, y0, x1, y1 = zip(*(one["box"] for one in inside), strict=True)
                    found["box"] = [min(x0), min(y0), max(x1), max(y1)]
                row = added[found["ref"]] = _row(found, control, inside, read)
                read["rows"].insert(_place(found, rows, read["rows"]), row)
            if row:
                row["selected_by"] = [*row.get("selected_by", ()), query]


async def _find(frame: Frame, query: str, listed: list[str]) -> list[Row]:
    try:
        found: list[Row] = await frame.locator(query).evaluate_all(_DESCRIBE, listed)
    except Error as error:
        if not any(word in error.message for word in ("selector", "XPath", "expression")):
            raise
        kind, _, text = query.partition("=")
        raise InputError(f"The browser refuses the {kind} {text!r}: {first_line(error)}. Correct it.") from error
    return found


def _row(found: Row, control: Row | None, inside: list[Row], page: dict[str, Any]) -> Row:
    """It is named after the control that a tap on it would set off, so that approval is asked as for that."""
    x0, y0, x1, y1 = found["box"]
    control = control or next((row for row in inside if row.get("tappable") and _is_middle(row, found)), None)
    like = inside or ([control] if control else [])
    state = {"covered", "floating"}.intersection(*(row["state"] for row in like)) if like else set()
    state |= {"disabled"} & set(control["state"] if control else ())
    if x1 <= 0 or y1 <= 0 or x0 >= page["width"] or y0 >= page["height"]:
        state.add("offscreen")
    is_unseen = bool(like) and all(row.get("shown") == "" for row in like)
    row = {name: value for name, value in (control or next(iter(inside), {})).items() if name in {"context", "section"}}
    return row | {
        "role": control["role"] if control and control["role"] in {"Button", "Icon"} else "Container",
        "label": control["label"] if control else found["text"],
        "hint": (control or {}).get("hint", ""),
        "tappable": bool(control),
        "shown": "" if is_unseen else found["text"] or None,
        "obscured": bool(like) and all(row.get("obscured") for row in like),
        "state": sorted(state),
        "native_role": SELECTED,
        "ref": found["ref"],
        "box": found["box"],
    }


def _is_middle(row: Row, of: Row) -> bool:
    x0, y0, x1, y1 = row["box"]
    return bool(x0 <= (of["box"][0] + of["box"][2]) / 2 <= x1 and y0 <= (of["box"][1] + of["box"][3]) / 2 <= y1)


def _place(found: Row, listed: list[Row], rows: list[Row]) -> int:
    """Where it goes in reading order: before what it holds, or else by its place on the page."""
    if found["inside"]:
        first = listed[found["inside"][0]]
        return next(index for index, row in enumerate(rows) if row is first)
    x0, y0, _, y1 = found["box"]
    later = (
        index for index, row in enumerate(rows) if row["box"][1] >= y1 or (row["box"][3] > y0 and row["box"][0] > x0)
    )
    return next(later, len(rows))
