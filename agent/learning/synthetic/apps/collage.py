"""A phone screen of icons, pictures and captions, named as native apps name them: by resource id or not at all."""

from collections.abc import Callable

from anyscreen.agent.learning.synthetic.app_builder import AppBuilder, tag, text
from anyscreen.agent.learning.synthetic.task import SolutionStep, Subtask, SyntheticTask
from anyscreen.agent.learning.synthetic.vocabulary import Row, table, things

_PICTURE_IDS = ["image", "thumbnail", "ivPhoto", "cover", "logo", "banner", "avatar", "listItemImage", "", ""]
_FIELD_IDS = ["input", "editText", "value", "field", ""]
_COLOURS = {
    "red": "#d32f2f",
    "blue": "#1565c0",
    "green": "#2e9d32",
    "yellow": "#f5d90a",
    "orange": "#f57c00",
    "purple": "#7b1fa2",
}


def collage(builder: AppBuilder) -> SyntheticTask:
    unused, colours = builder.some(table("icons"), 24, 24), builder.some(list(_COLOURS), 6, 6)
    parts: list[Subtask] = []
    naming = builder.pick(["id", "id", "label", "mixed", "none"])

    def icon(style: str = "") -> str:
        row, key = unused.pop(), builder.key()
        named = builder.pick(["id", "label", "none"]) if naming == "mixed" else naming
        parts.append(_icon_part(key, row))
        name = builder.pick(row[2])
        return tag(
            "button",
            builder.drawing(row[0]),
            id=key,
            class_=f"icon {style}",
            name=name * (named == "id"),
            aria_label=name.replace("_", " ") * (named == "label"),
        )

    def picture(width: int, height: int, name: str | None = None) -> str:
        shade = "".join(builder.pick("6789abc") for _ in range(3))
        return tag(
            "div",
            role="img",
            name=builder.pick(_PICTURE_IDS) if name is None else name,
            style=f"width:{width}px;height:{height}px;background:#{shade}",
        )

    def caption() -> str:
        return text(
            builder.value(builder.pick(["title", "thing", "name", "city", "nav", "word"])), "div", class_="grow"
        )

    def swatches() -> str:
        keys = {colours.pop(): builder.key() for _ in range(min(3, len(colours)))}
        parts.extend(_colour_part(key, colour) for colour, key in list(keys.items())[:2])
        shared, worded = builder.pick(["", "", builder.pick(things("plain"))]), builder.chance(0.5)
        return tag(
            "div",
            *(
                text(
                    shared or builder.value("word") * worded,
                    "button",
                    id=k,
                    style=f"background:{_COLOURS[c]};min-width:44px;height:40px",
                )
                for c, k in keys.items()
            ),
        )

    def grid() -> str:
        across, down, name = builder.rng.randint(2, 4), builder.rng.randint(2, 4), builder.pick(_PICTURE_IDS)
        cells = (picture(320 // across, 260 // down, name) for _ in range(across * down))
        return tag("div", *cells, style=f"display:grid;gap:6px;grid-template-columns:repeat({across},1fr)")

    def settings() -> str:
        """Rows with the same nameless control on one side."""
        tick = tag("input", type="checkbox", role=builder.pick(["", "switch"]))
        control = builder.pick(
            [tick, tick, tag("button", builder.drawing(unused[0][0]), class_="icon"), picture(28, 28)]
        )
        order = builder.pick([1, -1])
        return "".join(
            tag("div", *[caption(), control][::order], class_="row") for _ in range(builder.rng.randint(2, 5))
        )

    blocks: list[Callable[[], str]] = [
        lambda: "".join(
            tag("div", picture(44, 44), caption(), icon() * (len(unused) > 8), class_="row")
            for _ in range(builder.rng.randint(2, 3))
        ),
        lambda: tag(
            "div", *(tag("div", picture(90, 70), caption()) for _ in range(builder.pick([2, 3, 6]))), class_="columns"
        ),
        lambda: tag("div", *map(builder.button, builder.some(things("plain"), 1, 3)), class_="bar"),
        lambda: tag(
            "div", *(text(name, "button", role="tab") for name in builder.some(things("nav"), 2, 4)), class_="bar"
        ),
        lambda: tag(
            "div", tag("input", placeholder=builder.pick(builder.pick(table("fields"))[2])), icon(), class_="row"
        ),
        lambda: picture(300, 90) + caption(),
        swatches,
        swatches,
        grid,
        grid,
        settings,
        settings,
        lambda: "".join(
            caption() + tag("input", name=builder.pick(_FIELD_IDS)) for _ in range(builder.rng.randint(2, 3))
        ),
        lambda: "".join(caption() for _ in range(builder.rng.randint(2, 4))),
        lambda: tag("div", *(tag("div", icon(), caption()) for _ in range(3)), class_="bar"),
    ]
    top = tag(
        "div",
        icon() * builder.chance(0.9),
        caption(),
        *(icon() for _ in range(builder.rng.randint(1, 2))),
        class_="bar",
    )
    middle = "".join(block() for block in builder.some(blocks, 2, 4))
    dock = (
        tag("div", *(icon() for _ in range(builder.rng.randint(3, 4))), class_="bar dock")
        if builder.chance(0.5)
        else icon("fab")
    )
    body = top + middle + dock
    return SyntheticTask(
        body, builder.some([part for part in parts if f'id="{part.solution[0].key}"' in body], 1, 3), phone=True
    )


def toolbar(builder: AppBuilder) -> SyntheticTask:
    """Icons, some of which share their name with a key or a gesture, or buttons that differ only in colour."""
    if builder.chance(0.3):
        label, keys = (
            builder.pick(["", *things("plain")]),
            {name: builder.key() for name in builder.some(list(_COLOURS), 2, 5)},
        )
        style = "background:{};min-width:50px;height:36px"
        html = [text(label, "button", id=key, style=style.format(_COLOURS[name])) for name, key in keys.items()]
        parts = [_colour_part(key, name) for name, key in keys.items()]
    else:
        namesakes = [row for row in table("icons") if row[1][0] in {"home", "back", "down arrow", "up arrow", "menu"}]
        rows = {
            row[1][0]: (row, builder.key())
            for row in [*builder.some(namesakes, 2, 3), *builder.some(table("icons"), 1, 3)]
        }
        html = [builder.icon(row[0], name.capitalize(), key) for name, (row, key) in rows.items()]
        parts = [_icon_part(key, row) for row, key in rows.values()]
    builder.rng.shuffle(html)
    return SyntheticTask(
        builder.heading(builder.value("title")) + tag("div", *html) + builder.prose(), builder.some(parts, 2, 4)
    )


def _icon_part(key: str, row: Row) -> Subtask:
    return Subtask(
        [SolutionStep("tap", key)],
        lambda phrasing: phrasing.say("icon", it=phrasing.rng.choice([row[1][0], *row[1]])),
    )


def _colour_part(key: str, colour: str) -> Subtask:
    return Subtask(
        [SolutionStep("tap", key)],
        lambda phrasing: phrasing.say("icon", it=colour).replace("logo", "one").replace("sign", "box"),
    )
