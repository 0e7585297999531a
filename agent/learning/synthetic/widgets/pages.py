"""The families of widget pages. Each is a function from an `AppBuilder` to a `WidgetPage`."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from anyscreen.agent.learning.synthetic.app_builder import AppBuilder, tag, text
from anyscreen.agent.learning.synthetic.apps.forms import SAVES, submit_row
from anyscreen.agent.learning.synthetic.controls import Controls
from anyscreen.agent.learning.synthetic.scene import Scene
from anyscreen.agent.learning.synthetic.task import SolutionStep
from anyscreen.agent.learning.synthetic.vocabulary import Term, made_up, table
from anyscreen.agent.learning.synthetic.widgets import choices, contents, moments, scales, subjects
from anyscreen.agent.learning.synthetic.widgets.markup import Markup
from anyscreen.agent.learning.synthetic.widgets.request import Asker, Move, Request, WidgetPage, labelled, move
from anyscreen.policy.command import ORDINALS
from anyscreen.policy.pointer.dragging import Drop, destination

_Maker = Callable[[Markup], subjects.FormWidget | list[subjects.FormWidget]]
_FORM_WIDGETS: dict[str, tuple[_Maker, int]] = {
    "picker": (choices.picker, 8),
    "multiple": (partial(choices.members, kind="list"), 5),
    "tags": (partial(choices.members, kind="tags"), 4),
    "tree": (choices.tree, 2),
    "date": (moments.day, 6),
    "date_parts": (moments.day_in_parts, 1),
    "date_range": (moments.days, 3),
    "time": (moments.clock, 2),
    "slider": (partial(scales.slider, kind="slider"), 4),
    "range_slider": (partial(scales.slider, kind="ends"), 3),
    "rating": (scales.ratings, 4),
    "stepper": (scales.steppers, 7),
    "code": (partial(contents.written, kind="code"), 2),
    "code_editor": (partial(contents.written, kind="source"), 2),
    "rich_text": (partial(contents.written, kind="prose"), 2),
    "upload": (contents.upload, 3),
}
_ROW_KINDS = {
    "thing": "Product",
    "name": "Name",
    "company": "Customer",
    "city": "Site",
    "code": "Reference",
    "title": "Title",
}
_LANES = [
    ["To do", "Backlog", "New", "Open", "Ideas", "Leads", "Applied", "Inbox"],
    ["In progress", "Doing", "Active", "Started", "Contacted", "Interview", "This week"],
    ["Review", "Blocked", "Testing", "On hold", "Waiting", "Offer"],
    ["Done", "Done", "Complete", "Shipped", "Closed", "Won", "Hired", "Archive"],
]
_DRAGGABLE: list[dict[str, object]] = [
    {"draggable": "true"},
    {"draggable": "true"},
    {"style": "cursor:grab"},
    {"aria_roledescription": "sortable", "role": "button", "tabindex": "0"},
    {},
]


def form(first: _Maker, builder: AppBuilder) -> WidgetPage:
    markup, controls = Markup(builder), Controls(builder)
    makers, shares = zip(*_FORM_WIDGETS.values(), strict=True)
    groups = [make(markup) for make in [first, *builder.rng.choices(makers, shares, k=builder.pick([0, 1, 1, 2, 3]))]]
    groups += [subjects.ordinary(controls.field(row[1:])) for row in builder.some(table("fields"), 0, 2)]
    groups += [
        subjects.ordinary(controls.choice(row[1:], style="select"))
        for row in builder.some(table("choices"), 0, builder.pick([0, 1]))
    ]
    groups += [
        subjects.ordinary(controls.switch(row)) for row in builder.some(table("switches"), 0, builder.pick([0, 1]))
    ]
    builder.rng.shuffle(groups)
    widgets = {w.label: w for group in groups for w in (group if isinstance(group, list) else [group])}.values()
    headings, submits, goals, _ = builder.pick(table("forms"))
    if builder.chance(0.5):
        headings, submits, goals = (
            [builder.value("title"), "Settings", "Details", "Filters"],
            [*SAVES, "Submit", "Verify"],
            [],
        )
    submit = builder.pick(submits) * builder.chance(0.85)
    buttons = submit_row(builder, submit)[0] if submit else ""
    body = tag("form", builder.heading(builder.pick(headings)), builder.prose(1), *(w.html for w in widgets), buttons)
    return WidgetPage(body, [widget.ask for widget in widgets], submit, goals)


def _page(builder: AppBuilder, body: str, askers: Sequence[Asker]) -> WidgetPage:
    submit = builder.pick([*SAVES, "Save order", "Publish"]) * builder.chance(0.45)
    heading = builder.heading(builder.value("nav")) * builder.chance(0.8)
    return WidgetPage(
        heading + builder.prose(1) + body + (submit_row(builder, submit)[0] if submit else ""), askers, submit
    )


def grid(builder: AppBuilder) -> WidgetPage:
    row_kind = builder.pick(list(_ROW_KINDS))
    usable = [
        row
        for row in table("fields")
        if row[1][0] in {"small", "number", "money", "city", "name", "company", "code", "word"}
    ]
    columns = {builder.pick(row[2]): row for row in builder.some(usable, 2, 4)}
    signs: list[dict[str, object]] = [
        {"role": "gridcell", "tabindex": "-1"},
        {"title": "Double-click to edit"},
        {"style": "cursor:text"},
        {"class_": "tappable"},
        {},
    ]
    sign, names, tool = builder.pick(signs), builder.values(row_kind, 3, 7), builder.pick(["", "", "Delete", "View"])
    lines = [
        tag(
            "tr",
            text(name, "td"),
            *(text(builder.value(row[1][0]), "td", **sign) for row in columns.values()),
            tag("td", builder.button(tool)) * bool(tool),
        )
        for name in names
    ]
    head = tag("tr", *(text(name, "th") for name in [_ROW_KINDS[row_kind], *columns]))

    def ask(scene: Scene) -> Request | None:
        phrasing, column, name = scene.phrasing, scene.rng.choice(list(columns)), scene.rng.choice(names)
        cell = next((e for e in scene.screen.elements if (e.row_header, e.column_header) == (name, column)), None)
        if not cell:
            return None
        value, stranger = made_up(columns[column][1][0], scene.rng), made_up(row_kind, scene.rng)
        is_absent = phrasing.chance(0.08) and not any(word in " ".join(names) for word in stranger.split())
        it, which = (
            phrasing.name(Term(column, tuple(columns[column][3]))),
            phrasing.name(stranger if is_absent else name, exact=True),
        )
        words = phrasing.say("cell", it=it, which=which, value=phrasing.value(value), was=cell.label)
        return Request(
            words, [Move(SolutionStep("give_up")) if is_absent else move("type", cell, value)], leaves_page=is_absent
        )

    return _page(builder, tag("table", head, *lines, role="grid" * ("role" in sign)), [ask] * 2)


def titles(builder: AppBuilder) -> WidgetPage:
    """A title, and perhaps the items under it, that turn into a field when they are clicked."""
    kind, title = (
        builder.pick(["document", "project", "board", "list", "page", "note", "playlist"]),
        builder.value("title"),
    )
    signs: list[dict[str, object]] = [
        {"title": "Click to edit"},
        {"style": "cursor:text"},
        {"class_": "tappable"},
        {"ondblclick": ";"},
    ]
    items, sign = (
        builder.values(builder.pick(["chore", "thing", "title"]), 0, builder.pick([0, 4])),
        builder.pick(signs),
    )
    body = (
        text(title, builder.pick(["h1", "h2", "div"]), **sign)
        + builder.prose()
        + tag("ul", *(tag("li", text(item, "span", **sign)) for item in items))
    )

    def ask(scene: Scene) -> Request | None:
        phrasing, old, value = scene.phrasing, scene.rng.choice([title, title, *items]), made_up("title", scene.rng)
        if not (element := labelled(scene, old)) or value == old:
            return None
        words = phrasing.say(
            "retitle" if old == title else "retitle_item",
            kind=kind if old == title else "task",
            which=phrasing.name(old, exact=True),
            value=phrasing.value(value),
        )
        return Request(words, [move("type", element, value)])

    other = subjects.ordinary(
        Controls(builder).field(
            builder.pick([row for row in table("fields") if row[1][0] in {"sentence", "email", "date"}])[1:]
        )
    )
    has_other = builder.chance(0.5)
    return replace(
        page := _page(builder, other.html * has_other, [ask, *[other.ask] * has_other]), body=body + page.body
    )


def _cards(builder: AppBuilder) -> tuple[list[str], Callable[[str], str]]:
    names = builder.values(builder.pick(["chore", "chore", "title", "title", "thing", "name", "city", "nav"]), 4, 7)
    sign, grip, tool = (
        builder.pick(_DRAGGABLE),
        builder.pick(["", "", "⠿", "☰"]),
        builder.pick(["", "", "", "Edit", "×"]),
    )

    def card(name: str) -> str:
        parts = [
            text(grip, style="cursor:grab") * bool(grip),
            text(name),
            builder.button(tool) * bool(tool and "role" not in sign),
        ]
        return tag("li", *parts, class_="card", **sign)

    return names, card


def _drag(scene: Scene, name: str, section: str, drop: Drop, to: str, **slots: str) -> Request | None:
    held, named, phrasing = labelled(scene, name), labelled(scene, to), scene.phrasing
    if not held or not named or not destination(held, drop, named, scene.screen.elements):
        return None
    kind = scene.rng.choice(["card", "task", "item", "row", "step", "entry", "ticket"])
    words = phrasing.say(
        section, (), it=phrasing.name(name, exact=True), to=phrasing.name(to, exact=True), kind=kind, **slots
    )
    return Request(words, [Move(SolutionStep("drag", held.ref), to=named.ref, drop=drop)])


def _beside(scene: Scene, name: str, other: str) -> Request | None:
    ways: dict[str, Drop] = {"drag_onto": "drop", "drag_before": "drop_before", "drag_after": "drop_after"}
    return _drag(scene, name, *scene.rng.choice(list(ways.items())), other)


def sortable(builder: AppBuilder) -> WidgetPage:
    names, card = _cards(builder)

    def ask(scene: Scene) -> Request | None:
        (name, other), place = scene.rng.sample(names, 2), scene.rng.randrange(1, min(len(names), 6))
        if scene.phrasing.chance(0.5):
            return _beside(scene, name, other)
        own = names.index(name)
        places = (
            [("first", 0), ("last", -1)] * 3
            + [("place", place)] * 2
            + [("up", max(own - 1, 0)), ("down", min(own + 1, len(names) - 1))]
        )
        way, index = scene.rng.choice(places)
        return _drag(scene, name, f"drag_{way}", "drop", names[index], digit=str(place + 1), nth=ORDINALS[place])

    return _page(builder, tag("ul", *map(card, names), style="width:280px"), [ask])


def board(builder: AppBuilder) -> WidgetPage:
    names, card = _cards(builder)
    lanes = [builder.pick(row) for n, row in enumerate(_LANES) if n in (0, 3) or builder.chance(0.6)]
    lanes = builder.values(builder.pick(["first", "app"]), 2, 4) if builder.chance(0.2) else lanes
    homes, heading = {name: builder.pick(lanes) for name in names}, builder.pick(["h2", "h3", "h3", "b"])
    columns = (
        tag(
            "section",
            text(lane, heading),
            tag("ul", *(card(name) for name in names if homes[name] == lane)),
            class_="lane",
        )
        for lane in lanes
    )

    def ask(own: list[str], scene: Scene) -> Request | None:
        name = scene.rng.choice(own)
        if scene.phrasing.chance(0.15):
            return _beside(scene, name, scene.rng.choice(names))
        lane = scene.rng.choice([lane for lane in lanes if lane != homes[name]])
        return _drag(scene, name, "drag_lane", "drop", lane, origin=homes[name])

    return _page(builder, tag("div", *columns, class_="columns"), [partial(ask, names[::2]), partial(ask, names[1::2])])


WIDGET_PAGES: dict[str, tuple[Callable[[AppBuilder], WidgetPage], int]] = {  # name: (builder, share of the pages)
    **{f"{name}_form": (partial(form, make), share) for name, (make, share) in _FORM_WIDGETS.items()},
    "grid": (grid, 8),
    "titles": (titles, 4),
    "sortable": (sortable, 9),
    "board": (board, 7),
}
