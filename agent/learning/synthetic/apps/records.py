"""Tables and cards full of twins, grids of slots, and a document with a toolbar."""

from anyscreen.agent.learning.synthetic.app_builder import AppBuilder, naming, sometimes, tag, tap, text, verb_phrase
from anyscreen.agent.learning.synthetic.apps.lists import NTH, nth
from anyscreen.agent.learning.synthetic.controls import Controls
from anyscreen.agent.learning.synthetic.task import SolutionStep, Subtask, SyntheticTask, Wording
from anyscreen.agent.learning.synthetic.vocabulary import Row, keyed, table
from anyscreen.agent.learning.synthetic.wording import Phrasing
from anyscreen.devices.web.dialogs import ACCEPT, DISMISS

_KINDS = {  # what a list holds: what names its rows, and that column's header
    "order": ("code", "Order"), "invoice": ("code", "Invoice"), "user": ("name", "Name"),
    "request": ("name", "Requested by"), "product": ("thing", "Product"), "file": ("filename", "File"),
    "trip": ("city", "Destination"), "project": ("title", "Title"), "account": ("email", "Email"),
    "supplier": ("company", "Company"), "report": ("!month", "Period"), "item": ("code", "SKU"),
}  # fmt: skip
_GROUPS = [
    ["Monday", "Tuesday", "Wednesday", "Friday", "Saturday"],
    ["Today", "Tomorrow", "Next week"],
    ["Hall A", "Hall B", "Studio"],
    ["Court 1", "Court 2", "Court 3"],
]
_SLOTS = [
    ["Early", "Midday", "Late"],
    ["09:00", "11:30", "14:00", "17:15"],
    ["Breakfast", "Lunch", "Dinner"],
    ["AM", "PM"],
    ["Standard", "Premium"],
]


def confirmation(
    builder: AppBuilder, label: str, what: str, *, native: bool = True, refusals: float = 0.2
) -> tuple[list[list[str]], Subtask]:
    """A dialog or a page that asks whether you are sure: what opens it, and the part that answers it."""
    question = builder.pick(
        [f"{label} {what}?", "Are you sure?", f"Do you really want to {label.lower()} this? This cannot be undone."]
    )
    yes, no, opening, names = ACCEPT, DISMISS, [["confirm", "", question], *builder.outcome()], ("OK", "Cancel")
    if not native or builder.chance(0.65):
        key, yes, no = builder.key(), builder.key(), builder.key()
        names = (
            builder.pick(["Yes", "OK", "Confirm", label, f"Yes, {label.lower()}", "Yes, go ahead", "Proceed"]),
            builder.pick(["No", "Cancel", "Keep it", "No, go back"]),
        )
        whole_page = native and builder.chance(0.45)
        closing = [["page", "first"]] if whole_page else [["hide", key]]
        buttons = [builder.button(names[0], yes, closing), builder.button(names[1], no, closing)][
            :: builder.pick([1, -1])
        ]
        if whole_page:
            opening = [
                [
                    "page",
                    builder.page(builder.heading(question), builder.prose(), builder.link(what), tag("div", *buttons)),
                ]
            ]
        else:
            builder.dialog(key, text(question, "p"), *buttons)
            opening = [["show", key]]
    if builder.chance(refusals):
        return opening, Subtask([SolutionStep("tap", no)], naming(names[1], "refuse"), "previous")
    return opening, Subtask([SolutionStep("tap", yes)], sometimes(0.6, naming(names[0], "confirm")), "previous")


def follow_up(builder: AppBuilder, title: str, kind: str) -> tuple[list[list[str]], Subtask]:
    """A page of details with buttons of its own."""
    tools, key = builder.some(table("buttons"), 2, 4), builder.key()
    labels = [builder.pick(tool[1]) for tool in tools]
    buttons = [
        builder.button(label, key * (index == 0), builder.outcome() * (index == 0))
        for index, label in enumerate(labels)
    ]
    builder.rng.shuffle(buttons)
    page = builder.page(builder.heading(title), builder.prose(), *buttons)
    return [["page", page]], Subtask([SolutionStep("tap", key)], _on_this(tools[0], labels[0], kind))


def namesakes(builder: AppBuilder) -> SyntheticTask:
    """Rows that share whole cells, and parts of names."""
    return rows(builder, alike=True)


def rows(builder: AppBuilder, *, alike: bool = False) -> SyntheticTask:
    kind = builder.pick(list(_KINDS))
    source, header = _KINDS[kind]
    count = builder.pick([3, 4, 5, 6, 7, 25, 60][: 5 if alike else None])
    firsts = (
        builder.some(keyed("choices")["month"][2], 3, 7) if source[0] == "!" else builder.values(source, count, count)
    )
    second = keyed("choices")[builder.pick(["category", "department", "status", "plan", "country", "weekday"])]
    if alike and " " in firsts[0]:
        firsts[1] = f"{firsts[0].split()[0]} {builder.value('last')}"
    cells = [(first, builder.pick(second[2])) for first in firsts]
    by_two = len(firsts) < 10 and builder.chance(0.9 if alike else 0.35)
    if by_two:  # neither column alone tells the rows apart
        cells = builder.some([(a, b) for a in firsts[:3] for b in builder.some(second[2], 2, 3)], 4, 7)
    prices = builder.rng.sample(range(5, 900), len(cells))
    offered = {builder.pick(tool[1]): tool for tool in builder.some(table("buttons"), 1, 3)}
    if len(offered) == 1 and builder.chance(0.5):  # the only way into a row opens it, whatever it is called
        label = builder.pick(
            ["Manage", "View", "Details", "Select", "See", "More about"]
        ) + f" {kind}" * builder.chance(0.6)
        offered = {label: [["eye"], [label], ["open %", "go to %", "look at %", "pull up %", "show me %", "open up %"]]}
    labels, tools = list(offered), list(offered.values())
    keys = {(row, tool): builder.key() for row in range(len(cells)) for tool in range(len(labels))}
    does: dict[tuple[int, int], list[list[str]]] = {}
    parts: list[Subtask] = []
    for row in builder.some(range(len(cells)), 1, builder.pick([1, 1, 2, 3])):
        tool = builder.rng.randrange(len(labels))
        parts.append(
            Subtask(
                [SolutionStep("tap", keys[row, tool])],
                _in_row(cells, prices, row, by_two, kind, tools[tool], labels[tool], not parts),
            )
        )
        if builder.chance(0.2):
            does[row, tool], answer = confirmation(builder, labels[tool], cells[row][0])
            parts.append(answer)
        elif builder.chance(0.7 if tools[tool][2][0] == "open %" else 0.2):
            does[row, tool], more = follow_up(builder, cells[row][0], kind)
            parts.append(more)
            break
        elif builder.chance(0.3):
            does[row, tool] = (
                [["text", keys[row, tool], "Done"]] if builder.chance(0.5) else [["hide", keys[row, tool]]]
            )
    style, layout, linked = (
        builder.pick(["button", "button", "link", "icon"]),
        builder.pick(["table", "table", "list", "cards"]),
        builder.chance(0.3),
    )
    drawn = [builder.icon(tool[0], label, "@key", [["@does"]]) for tool, label in zip(tools, labels, strict=False)]

    def control(row: int, tool: int) -> str:
        key, effects = keys[row, tool], does.get((row, tool), [])
        if style == "icon":
            return tag(
                "span", drawn[tool].replace("@key", key).replace("data-click", "data-unused"), data_click=effects
            )
        return (builder.link if style == "link" else builder.button)(labels[tool], key, effects)

    lines, cell_key, asked = [], builder.key(), builder.rng.randrange(len(cells))
    if (
        layout == "table"
        and not by_two
        and builder.chance(0.15)
        and [cell[1] for cell in cells].count(cells[asked][1]) == 1
    ):
        parts = [
            Subtask(
                [SolutionStep("answer", cell_key)],
                lambda v: v.say("ask_cell", it=v.name(second[0][0]), which=v.name(cells[asked][0], exact=True)),
            )
        ]
    for row, (first, other) in enumerate(cells):
        shown = [
            builder.link(first) if linked else text(first),
            text(other, id=cell_key * (row == asked)),
            text(f"${prices[row]}"),
            " ".join(control(row, tool) for tool in range(len(labels))),
        ]
        wrap = {"table": ("tr", "td", ""), "list": ("li", "span", "row"), "cards": ("div", "div", "card")}[layout]
        lines.append(tag(wrap[0], *(tag(wrap[1], cell) for cell in shown), class_=wrap[2]))
    lure = builder.pick(["all", "selected", "help", f"the {builder.value('word')}", f"new {kind}"])
    head = tag(
        "tr", *(text(name, "th") for name in (header, second[0][0], builder.pick(["Price", "Total", "Amount"]), ""))
    )
    body = (
        tag("table", head, *lines) if layout == "table" else tag("ul", *lines, class_="columns" * (layout == "cards"))
    )
    return SyntheticTask(
        builder.heading(f"{kind.title()}s") + builder.button(f"{labels[0]} {lure}") * builder.chance(0.4) + body, parts
    )


def _in_row(
    cells: list[tuple[str, str]],
    prices: list[int],
    row: int,
    by_two: bool,
    kind: str,
    tool: Row,
    label: str,
    by_rank: bool,
) -> Wording:
    def say(phrasing: Phrasing) -> str:
        first, other = (phrasing.name(cell, exact=True) for cell in cells[row])
        part = cells[row][0].split()[-1]
        if sum(part in cell[0] for cell in cells) == 1 and phrasing.chance(0.2):
            first = part
        plain = thing = ""
        if by_rank and prices[row] in {min(prices), max(prices)} and phrasing.chance(0.3):
            words = (
                ["cheapest", "lowest priced", "smallest", "least expensive"]
                if prices[row] == min(prices)
                else ["most expensive", "largest", "highest", "biggest"]
            )
            plain = thing = f"the {phrasing.rng.choice(words)} {phrasing.rng.choice([kind, 'one'])}"
        elif by_rank and row < len(NTH) and len(cells) < 10 and phrasing.chance(0.15):
            plain = thing = f"the {nth(phrasing, row, len(cells))} {phrasing.rng.choice([kind, 'one', 'row'])}"
        elif by_two:
            plain, thing = (
                phrasing.rng.choice([f"{first}, {other}", f"{first} {other}", f"{first} ({other})"]),
                phrasing.say("row_two", a=first, b=other, kind=kind),
            )
        if phrasing.chance(0.45):
            return verb_phrase(phrasing, tool[2], label, thing or phrasing.say("row_thing", which=first, kind=kind))
        return phrasing.say("row_tap", it=phrasing.name(label), which=plain or first, noun="button")

    return say


def cards(builder: AppBuilder) -> SyntheticTask:
    """The same small form several times over."""
    make, name = (
        Controls(builder),
        builder.pick(["quantity", "temperature", "limit", "price", "code", "notes", "email", "!status"]),
    )
    names = (
        builder.values(builder.pick(["thing", "city", "first", "title"]), 2, 4)
        if builder.chance(0.6)
        else builder.some(builder.pick(table("menus"))[1], 2, 4)
    )
    row = keyed("choices")["status"] if name[0] == "!" else keyed("fields")[name]
    label, save, own_labels = (
        builder.pick(row[0 if name[0] == "!" else 1]),
        builder.pick(["Save", "Update", "Apply", "Set", "OK"]),
        builder.chance(0.25) and name[0] != "!",
    )
    controls = [
        make.choice([[label], *row[1:]], style="select")
        if name[0] == "!"
        else make.field(row, label=f"{n} {label.lower()}" if own_labels else label)
        for n in names
    ]
    keys, wanted = [builder.key() for _ in names], builder.rng.randrange(len(names))
    shown = [
        tag(
            builder.pick(["div", "section"]),
            builder.heading(n) * (not own_labels),
            c.html,
            builder.button(save, k),
            class_="card",
        )
        for n, c, k in zip(names, controls, keys, strict=True)
    ]
    control = controls[wanted]

    def setting(phrasing: Phrasing) -> str:
        if own_labels or not control.part.solution:
            return (
                control.part.say(phrasing)
                if own_labels
                else f"{control.part.say(phrasing)} for {phrasing.name(names[wanted])}"
            )
        value, unit = (
            phrasing.value(control.part.solution[0].text),
            phrasing.rng.choice(["units", "degrees", "each"] if row[0][0] == "small" else [""]),
        )
        return phrasing.say(
            "card_type",
            which=phrasing.name(names[wanted]),
            it=phrasing.name(control.term),
            value=value,
            unit=unit,
        )

    saving = Subtask(
        [SolutionStep("tap", keys[wanted])], naming(save, "its"), "previous" if builder.chance(0.7) else None
    )
    parts = [Subtask(control.part.solution, setting), *[saving] * (saving.tied_to is not None)]
    return SyntheticTask(tag("div", *shown, class_="columns" * builder.chance(0.6)), parts)


def slots(builder: AppBuilder) -> SyntheticTask:
    groups = builder.pick([*_GROUPS, builder.values("first", 3, 4), builder.values("city", 2, 4)])
    options = builder.pick([*_SLOTS, builder.some(keyed("choices")["size"][2], 2, 3)])
    group, option, key, layout = (
        builder.pick(groups),
        builder.pick(options),
        builder.key(),
        builder.pick(["columns", "columns", "table", "rows"]),
    )
    inert, note = (
        builder.chance(0.5),
        builder.chance(0.4),
    )  # a page that listens for clicks higher up shows no sign of its controls

    def cell(g: str, o: str) -> str:
        mine = key * ((g, o) == (group, option))
        return (
            tag(
                "div", text(o, "div", id=mine), text(f"{builder.rng.randint(1, 9)} left", "small") * note, class_="card"
            )
            if inert
            else tag("div", builder.button(o, mine))
        )

    if layout == "table":
        body = tag(
            "table",
            tag("tr", *(text(g, "th") for g in groups)),
            *(tag("tr", *(tag("td", cell(g, o)) for g in groups)) for o in options),
        )
    else:
        blocks = [
            tag("div", builder.heading(g), *(cell(g, o) for o in options), class_="row" * (layout == "rows"))
            for g in groups
        ]
        body = tag("div", *blocks, class_="columns" * (layout == "columns"))
    onward, label = builder.key(), builder.pick(["Continue", "Confirm", "Book"])
    pick = Subtask(
        [SolutionStep("tap", key)],
        lambda phrasing: phrasing.say("slot", it=phrasing.name(option), group=phrasing.name(group)),
    )
    has_button = builder.chance(0.4)
    return SyntheticTask(
        builder.heading("Pick a time") + body + builder.button(label, onward) * has_button,
        [pick, *[tap(onward, label)] * has_button],
    )


def document(builder: AppBuilder) -> SyntheticTask:
    """One thing with a toolbar and a few facts."""
    kind = builder.pick([*_KINDS, "photo", "article", "video", "note", "album", "recipe", "page"])
    tools, as_icons, key = builder.some(table("buttons"), 3, 7), builder.chance(0.5), builder.key()
    labels = [builder.pick(tool[1]) for tool in tools]
    labels = [
        f"{label} {kind}" if " " not in label and not as_icons and builder.chance(0.3) else label for label in labels
    ]
    wording = _on_this(tools[0], labels[0], kind, icon=as_icons)
    does, more = (
        confirmation(builder, labels[0].split()[0], f"this {kind}")
        if builder.chance(0.3)
        else (builder.outcome(), None)
    )
    bar = [
        builder.icon(tool[0], label, key * first, does * first)
        if as_icons
        else builder.button(label, key * first, does * first)
        for tool, label, first in zip(tools, labels, [True] + [False] * 9, strict=False)
    ]
    builder.rng.shuffle(bar)
    facts = {
        builder.pick(row[1]): (builder.value(row[0][0]), builder.key())
        for row in builder.some(list(keyed("fields").values()), 1, 5)
    }
    wrap = builder.pick([("table", "tr", "td", ""), ("div", "div", "div", "row"), ("div", "div", "div", "")])
    shown = tag(
        wrap[0],
        *(
            tag(wrap[1], text(name, wrap[2]), text(value, wrap[2], id=k), class_=wrap[3])
            for name, (value, k) in facts.items()
        ),
    )
    body = (
        builder.heading(builder.pick([f"{kind.title()} {builder.value('digits')}", builder.value("title")]))
        + tag("div", *bar)
        + shown
        + builder.prose()
    )
    if builder.chance(0.2):
        name = builder.pick(list(facts))
        return SyntheticTask(body, [Subtask([SolutionStep("answer", facts[name][1])], naming(name, "ask"))])
    return SyntheticTask(body, [Subtask([SolutionStep("tap", key)], wording), *filter(None, [more])])


def _on_this(tool: Row, label: str, kind: str, *, icon: bool = False) -> Wording:
    def say(phrasing: Phrasing) -> str:
        if phrasing.chance(0.5):
            return verb_phrase(phrasing, tool[2], label.removesuffix(f" {kind}"), phrasing.say("this", kind=kind))
        if icon:
            return phrasing.say("icon", it=phrasing.rng.choice([*tool[0], tool[1][0].lower()]))
        return phrasing.say("tap", it=phrasing.name(label), noun="button")

    return say
