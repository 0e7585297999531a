"""Clauses that pick out an element by where it is: its corner, its neighbour, or its place in a row."""

import math

from anyscreen.agent.learning.synthetic.apps.lists import NTH, nth
from anyscreen.agent.learning.synthetic.scene import Drill, Scene
from anyscreen.agent.learning.synthetic.vocabulary import table
from anyscreen.devices import Element, Role, Screen, Tap

_PLACES = {
    "top left": (0, 0), "upper left": (0, 0), "left top": (0, 0), "top right": (1, 0), "upper right": (1, 0),
    "right top": (1, 0), "bottom left": (0, 1), "left bottom": (0, 1), "bottom right": (1, 1), "lower right": (1, 1),
    "top": (0.5, 0), "bottom": (0.5, 1), "middle": (0.5, 0.5), "center": (0.5, 0.5), "left": (0, 0.5),
    "right": (1, 0.5),
}  # fmt: skip
_Found = tuple[str, Element] | None


def by_position(scene: Scene) -> Drill | None:
    kinds = [_placed] * 3 + [_beside] * 6 + [_of_row, _ranked, _ranked, _counted, _along, _in_grid, _only]
    found = scene.rng.choice(kinds)(scene) if scene.in_view else None
    return Drill(found[0], Tap(target=found[1]), needs_boxes=True) if found else None


def place_of(element: Element, screen: Screen) -> str:
    return min(_PLACES, key=lambda place: _distance(element, place, screen))


def _distance(element: Element, place: str, screen: Screen) -> float:
    (x, y), (across, down) = element.box.center, _PLACES[place]
    return math.hypot(x / screen.width - across, 1.5 * (y / screen.height - down))


def _same_line(one: Element, other: Element) -> bool:
    return min(one.box.y1, other.box.y1) > max(one.box.y0, other.box.y0)


def _peers(scene: Scene) -> list[Element]:
    """The elements of one kind, in reading order."""
    sample = scene.rng.choice([e for e in scene.in_view if e.role is not Role.TEXT] or scene.in_view)
    alike = [e for e in scene.in_view if (e.role, e.native_role) == (sample.role, sample.native_role)]
    return sorted(alike, key=lambda element: (element.box.y0, element.box.x0))


def _nickname(scene: Scene, element: Element) -> str:
    """What people call an icon that has a telling id or label."""
    ids = {element.hint.lower().partition(" ")[0], element.label.lower()} - {""}
    rows = [row for row in table("icons") if ids & {name.lower().replace("_", s) for name in row[2] for s in "_ "}]
    return scene.rng.choice([rows[0][1][0], *rows[0][1]]) if rows and element.role is Role.ICON else ""


def _called(scene: Scene, element: Element) -> str:
    """Its kind, and now and then its name too."""
    name = _nickname(scene, element) or (scene.name(element) if element in scene.named else "")
    return f"{name} {scene.noun(element)}" if name and scene.phrasing.chance(0.3) else scene.noun(element)


def _landmark(scene: Scene) -> tuple[Element, str] | None:
    anchor = scene.rng.choice(scene.in_view)
    if nickname := _nickname(scene, anchor):
        return anchor, nickname + scene.rng.choice([" icon", " icon", " symbol", ""])
    named = [e for e in scene.named if "offscreen" not in e.state and len(e.label) < 50]
    return (anchor := scene.rng.choice(named), scene.name(anchor)) if named else None


def _placed(scene: Scene) -> _Found:
    place = scene.rng.choice(list(_PLACES))
    near = sorted(scene.in_view, key=lambda e: _distance(e, place, scene.screen))[:3]
    role = scene.rng.choice(near).role
    element = next(e for e in near if e.role is role)
    if _distance(element, place, scene.screen) > 0.45:
        return None
    return scene.phrasing.say("placed", it=_called(scene, element), place=place), element


def _beside(scene: Scene) -> _Found:
    if not (landmark := _landmark(scene)):
        return None
    (anchor, name), side, phrasing = (
        landmark,
        scene.rng.choice(["left", "right", "above", "below"]),
        scene.phrasing,
    )
    a, sideways = anchor.box, side in {"left", "right"}

    def gap(e: Element) -> float:
        b = e.box
        return {"left": a.x0 - b.x1, "right": b.x0 - a.x1, "above": a.y0 - b.y1, "below": b.y0 - a.y1}[side]

    def in_line(e: Element) -> bool:
        return _same_line(anchor, e) if sideways else min(a.x1, e.box.x1) > max(a.x0, e.box.x0)

    if not (line := sorted((e for e in scene.in_view if in_line(e) and -1 <= gap(e) < 320), key=gap)):
        return None
    role = scene.rng.choice([line[0], line[0], *line[:2]]).role
    alike, relation = [e for e in line if e.role is role], phrasing.say(side)
    if len(alike) > 1 and side in {"right", "below"} and "next" not in relation and phrasing.chance(0.25):
        place = scene.rng.randrange(2)
        noun = scene.noun(alike[place])
        return phrasing.say("counted_past", nth=NTH[place][0], noun=noun, relation=relation, anchor=name), alike[place]
    it, where = _called(scene, alike[0]), place_of(alike[0], scene.screen)
    return phrasing.say("related", it=it, relation=relation, anchor=name, place=where), alike[0]


def _of_row(scene: Scene) -> _Found:
    if not (landmark := _landmark(scene)) or landmark[0].role is not Role.TEXT:
        return None
    others = [e for e in scene.in_view if e.role is not Role.TEXT and _same_line(landmark[0], e)]
    if not (lone := [e for e in others if [other.role for other in others].count(e.role) == 1]):
        return None
    element = scene.rng.choice(lone)
    return scene.phrasing.say("of_row", it=scene.noun(element), anchor=landmark[1]), element


def _ranked(scene: Scene) -> _Found:
    sample = scene.rng.choice(_peers(scene) if scene.phrasing.chance(0.5) else scene.usable)
    group = [e for e in scene.usable if (e.role, e.native_role) == (sample.role, sample.native_role)]
    twins, noun = [e for e in group if e.label == sample.label], scene.noun(sample)
    if len(twins) > 1 and sample.label:
        group, noun = twins, f"{scene.phrasing.name(sample.label, exact=True)} {noun}"
    elif sample.role is Role.TEXT or len(group) < 2:
        return None
    place = scene.rng.choice([*range(min(len(group), len(NTH))), len(group) - 1])
    which = nth(scene.phrasing, place, len(group)) if place < len(NTH) else "last"
    return scene.phrasing.say("nth", nth=which, noun=noun), group[place]


def _counted(scene: Scene) -> _Found:
    peers, side = _peers(scene), scene.rng.choice(["top", "top", "bottom"])
    place = scene.rng.randrange(min(4, len(peers)))
    if len(peers) < 2 or (side == "bottom" and _same_line(peers[-1], peers[-2])):
        return None
    element = peers[place if side == "top" else -1 - place]
    return scene.phrasing.say(
        "counted", nth=scene.rng.choice(NTH[place][:2]), noun=scene.noun(element), side=side
    ), element


def _along(scene: Scene) -> _Found:
    band, side = scene.rng.choice(["top", "bottom"]), scene.rng.choice(["left", "right"])
    low, high = (0, 0.12) if band == "top" else (0.88, 1)
    row = [e for e in scene.in_view if e.role is Role.ICON and low < e.box.center.y / scene.screen.height < high]
    row.sort(key=lambda element: element.box.x0, reverse=side == "right")
    if len(row) < 2:
        return None
    place = scene.rng.randrange(min(4, len(row)))
    return scene.phrasing.say("along", nth=NTH[place][0], noun=scene.noun(row[0]), side=side, band=band), row[place]


def _in_grid(scene: Scene) -> _Found:
    rows: dict[int, list[Element]] = {}
    for element in _peers(scene):
        rows.setdefault(round(element.box.y0), []).append(element)
    grid = [row[:4] for row in rows.values() if len(row) > 1][:4]
    if len(grid) < 2 or len({round(row[0].box.height) for row in grid}) > 1:
        return None
    down = scene.rng.randrange(len(grid))
    across = scene.rng.randrange(len(grid[down]))
    row, column = (scene.rng.choice(NTH[place][:2]) for place in (down, across))
    return scene.phrasing.say("in_grid", row=row, column=column, noun=scene.noun(grid[0][0])), grid[down][across]


def _only(scene: Scene) -> _Found:
    element = _peers(scene)[0]
    alone = element.role is not Role.TEXT and sum(e.role is element.role for e in scene.usable) == 1
    return (scene.phrasing.say("the_only", it=scene.noun(element)), element) if alone else None
