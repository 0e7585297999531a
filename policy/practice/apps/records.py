"""Tables and cards full of twins, grids of slots, and a document with a toolbar."""

from anyscreen.devices.web.dialogs import ACCEPT, DISMISS
from anyscreen.policy.practice.apps.lists import NTH, nth
from anyscreen.policy.practice.controls import Controls
from anyscreen.policy.practice.kit import Kit, naming, sometimes, tag, tap, text, verb_phrase
from anyscreen.policy.practice.task import Move, Part, Task, Wording
from anyscreen.policy.practice.vocabulary import Row, keyed, table
from anyscreen.policy.practice.voice import Voice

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
    kit: Kit, label: str, what: str, *, native: bool = True, refusals: float = 0.2
) -> tuple[list[list[str]], Part]:
    """A dialog or a page that asks whether you are sure: what opens it, and the part that answers it."""
    question = kit.pick(
        [f"{label} {what}?", "Are you sure?", f"Do you really want to {label.lower()} this? This cannot be undone."]
    )
    yes, no, opening, names = ACCEPT, DISMISS, [["confirm", "", question], *kit.outcome()], ("OK", "Cancel")
    if not native or kit.chance(0.65):
        key, yes, no = kit.key(), kit.key(), kit.key()
        names = (
            kit.pick(["Yes", "OK", "Confirm", label, f"Yes, {label.lower()}", "Yes, go ahead", "Proceed"]),
            kit.pick(["No", "Cancel", "Keep it", "No, go back"]),
        )
        whole_page = native and kit.chance(0.45)
        closing = [["page", "first"]] if whole_page else [["hide", key]]
        buttons = [kit.button(names[0], yes, closing), kit.button(names[1], no, closing)][:: kit.pick([1, -1])]
        if whole_page:
            opening = [["page", kit.page(kit.heading(question), kit.prose(), kit.link(what), tag("div", *buttons))]]
        else:
            kit.dialog(key, text(question, "p"), *buttons)
            opening = [["show", key]]
    if kit.chance(refusals):
        return opening, Part([Move("tap", no)], naming(names[1], "refuse"), "previous")
    return opening, Part([Move("tap", yes)], sometimes(0.6, naming(names[0], "confirm")), "previous")


def follow_up(kit: Kit, title: str, kind: str) -> tuple[list[list[str]], Part]:
    """A page of details with buttons of its own."""
    tools, key = kit.some(table("buttons"), 2, 4), kit.key()
    labels = [kit.pick(tool[1]) for tool in tools]
    buttons = [
        kit.button(label, key * (index == 0), kit.outcome() * (index == 0)) for index, label in enumerate(labels)
    ]
    kit.rng.shuffle(buttons)
    page = kit.page(kit.heading(title), kit.prose(), *buttons)
    return [["page", page]], Part([Move("tap", key)], _on_this(tools[0], labels[0], kind))


def namesakes(kit: Kit) -> Task:
    """Rows that share whole cells, and parts of names."""
    return rows(kit, alike=True)


def rows(kit: Kit, *, alike: bool = False) -> Task:
    kind = kit.pick(list(_KINDS))
    source, header = _KINDS[kind]
    count = kit.pick([3, 4, 5, 6, 7, 25, 60][: 5 if alike else None])
    firsts = kit.some(keyed("choices")["month"][2], 3, 7) if source[0] == "!" else kit.values(source, count, count)
    second = keyed("choices")[kit.pick(["category", "department", "status", "plan", "country", "weekday"])]
    if alike and " " in firsts[0]:
        firsts[1] = f"{firsts[0].split()[0]} {kit.value('last')}"
    cells = [(first, kit.pick(second[2])) for first in firsts]
    by_two = len(firsts) < 10 and kit.chance(0.9 if alike else 0.35)
    if by_two:  # neither column alone tells the rows apart
        cells = kit.some([(a, b) for a in firsts[:3] for b in kit.some(second[2], 2, 3)], 4, 7)
    prices = kit.rng.sample(range(5, 900), len(cells))
    offered = {kit.pick(tool[1]): tool for tool in kit.some(table("buttons"), 1, 3)}
    if len(offered) == 1 and kit.chance(0.5):  # the only way into a row opens it, whatever it is called
        label = kit.pick(["Manage", "View", "Details", "Select", "See", "More about"]) + f" {kind}" * kit.chance(0.6)
        offered = {label: [["eye"], [label], ["open %", "go to %", "look at %", "pull up %", "show me %", "open up %"]]}
    labels, tools = list(offered), list(offered.values())
    keys = {(row, tool): kit.key() for row in range(len(cells)) for tool in range(len(labels))}
    does: dict[tuple[int, int], list[list[str]]] = {}
    parts: list[Part] = []
    for row in kit.some(range(len(cells)), 1, kit.pick([1, 1, 2, 3])):
        tool = kit.rng.randrange(len(labels))
        parts.append(
            Part(
                [Move("tap", keys[row, tool])],
                _in_row(cells, prices, row, by_two, kind, tools[tool], labels[tool], not parts),
            )
        )
        if kit.chance(0.2):
            does[row, tool], answer = confirmation(kit, labels[tool], cells[row][0])
            parts.append(answer)
        elif kit.chance(0.7 if tools[tool][2][0] == "open %" else 0.2):
            does[row, tool], more = follow_up(kit, cells[row][0], kind)
            parts.append(more)
            break
        elif kit.chance(0.3):
            does[row, tool] = [["text", keys[row, tool], "Done"]] if kit.chance(0.5) else [["hide", keys[row, tool]]]
    style, layout, linked = (
        kit.pick(["button", "button", "link", "icon"]),
        kit.pick(["table", "table", "list", "cards"]),
        kit.chance(0.3),
    )
    drawn = [kit.icon(tool[0], label, "@key", [["@does"]]) for tool, label in zip(tools, labels, strict=False)]

    def control(row: int, tool: int) -> str:
        key, effects = keys[row, tool], does.get((row, tool), [])
        if style == "icon":
            return tag(
                "span", drawn[tool].replace("@key", key).replace("data-click", "data-unused"), data_click=effects
            )
        return (kit.link if style == "link" else kit.button)(labels[tool], key, effects)

    lines, cell_key, asked = [], kit.key(), kit.rng.randrange(len(cells))
    if (
        layout == "table"
        and not by_two
        and kit.chance(0.15)
        and [cell[1] for cell in cells].count(cells[asked][1]) == 1
    ):
        parts = [
            Part(
                [Move("answer", cell_key)],
                lambda v: v.say("ask_cell", it=v.name(second[0][0]), which=v.name(cells[asked][0], exact=True)),
            )
        ]
    for row, (first, other) in enumerate(cells):
        shown = [
            kit.link(first) if linked else text(first),
            text(other, id=cell_key * (row == asked)),
            text(f"${prices[row]}"),
            " ".join(control(row, tool) for tool in range(len(labels))),
        ]
        wrap = {"table": ("tr", "td", ""), "list": ("li", "span", "row"), "cards": ("div", "div", "card")}[layout]
        lines.append(tag(wrap[0], *(tag(wrap[1], cell) for cell in shown), class_=wrap[2]))
    lure = kit.pick(["all", "selected", "help", f"the {kit.value('word')}", f"new {kind}"])
    head = tag("tr", *(text(name, "th") for name in (header, second[0][0], kit.pick(["Price", "Total", "Amount"]), "")))
    body = (
        tag("table", head, *lines) if layout == "table" else tag("ul", *lines, class_="columns" * (layout == "cards"))
    )
    return Task(kit.heading(f"{kind.title()}s") + kit.button(f"{labels[0]} {lure}") * kit.chance(0.4) + body, parts)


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
    def say(voice: Voice) -> str:
        first, other = (voice.name(cell, exact=True) for cell in cells[row])
        part = cells[row][0].split()[-1]
        if sum(part in cell[0] for cell in cells) == 1 and voice.chance(0.2):
            first = part
        plain = thing = ""
        if by_rank and prices[row] in {min(prices), max(prices)} and voice.chance(0.3):
            words = (
                ["cheapest", "lowest priced", "smallest", "least expensive"]
                if prices[row] == min(prices)
                else ["most expensive", "largest", "highest", "biggest"]
            )
            plain = thing = f"the {voice.rng.choice(words)} {voice.rng.choice([kind, 'one'])}"
        elif by_rank and row < len(NTH) and len(cells) < 10 and voice.chance(0.15):
            plain = thing = f"the {nth(voice, row, len(cells))} {voice.rng.choice([kind, 'one', 'row'])}"
        elif by_two:
            plain, thing = (
                voice.rng.choice([f"{first}, {other}", f"{first} {other}", f"{first} ({other})"]),
                voice.say("row_two", a=first, b=other, kind=kind),
            )
        if voice.chance(0.45):
            return verb_phrase(voice, tool[2], label, thing or voice.say("row_thing", which=first, kind=kind))
        return voice.say("row_tap", it=voice.name(label), which=plain or first, noun="button")

    return say


def cards(kit: Kit) -> Task:
    """The same small form several times over."""
    make, name = (
        Controls(kit),
        kit.pick(["quantity", "temperature", "limit", "price", "code", "notes", "email", "!status"]),
    )
    names = (
        kit.values(kit.pick(["thing", "city", "first", "title"]), 2, 4)
        if kit.chance(0.6)
        else kit.some(kit.pick(table("menus"))[1], 2, 4)
    )
    row = keyed("choices")["status"] if name[0] == "!" else keyed("fields")[name]
    label, save, own_labels = (
        kit.pick(row[0 if name[0] == "!" else 1]),
        kit.pick(["Save", "Update", "Apply", "Set", "OK"]),
        kit.chance(0.25) and name[0] != "!",
    )
    controls = [
        make.choice([[label], *row[1:]], style="select")
        if name[0] == "!"
        else make.field(row, label=f"{n} {label.lower()}" if own_labels else label)
        for n in names
    ]
    keys, wanted = [kit.key() for _ in names], kit.rng.randrange(len(names))
    shown = [
        tag(kit.pick(["div", "section"]), kit.heading(n) * (not own_labels), c.html, kit.button(save, k), class_="card")
        for n, c, k in zip(names, controls, keys, strict=True)
    ]
    control = controls[wanted]

    def setting(voice: Voice) -> str:
        if own_labels or not control.part.moves:
            return (
                control.part.say(voice) if own_labels else f"{control.part.say(voice)} for {voice.name(names[wanted])}"
            )
        value, unit = (
            voice.value(control.part.moves[0].text),
            voice.rng.choice(["units", "degrees", "each"] if row[0][0] == "small" else [""]),
        )
        return voice.say(
            "card_type", which=voice.name(names[wanted]), it=voice.name(control.term), value=value, unit=unit
        )

    saving = Part([Move("tap", keys[wanted])], naming(save, "its"), "previous" if kit.chance(0.7) else None)
    parts = [Part(control.part.moves, setting), *[saving] * (saving.tied_to is not None)]
    return Task(tag("div", *shown, class_="columns" * kit.chance(0.6)), parts)


def slots(kit: Kit) -> Task:
    groups = kit.pick([*_GROUPS, kit.values("first", 3, 4), kit.values("city", 2, 4)])
    options = kit.pick([*_SLOTS, kit.some(keyed("choices")["size"][2], 2, 3)])
    group, option, key, layout = (
        kit.pick(groups),
        kit.pick(options),
        kit.key(),
        kit.pick(["columns", "columns", "table", "rows"]),
    )
    inert, note = (
        kit.chance(0.5),
        kit.chance(0.4),
    )  # a page that listens for clicks higher up shows no sign of its controls

    def cell(g: str, o: str) -> str:
        mine = key * ((g, o) == (group, option))
        return (
            tag("div", text(o, "div", id=mine), text(f"{kit.rng.randint(1, 9)} left", "small") * note, class_="card")
            if inert
            else tag("div", kit.button(o, mine))
        )

    if layout == "table":
        body = tag(
            "table",
            tag("tr", *(text(g, "th") for g in groups)),
            *(tag("tr", *(tag("td", cell(g, o)) for g in groups)) for o in options),
        )
    else:
        blocks = [
            tag("div", kit.heading(g), *(cell(g, o) for o in options), class_="row" * (layout == "rows"))
            for g in groups
        ]
        body = tag("div", *blocks, class_="columns" * (layout == "columns"))
    onward, label = kit.key(), kit.pick(["Continue", "Confirm", "Book"])
    pick = Part([Move("tap", key)], lambda voice: voice.say("slot", it=voice.name(option), group=voice.name(group)))
    has_button = kit.chance(0.4)
    return Task(
        kit.heading("Pick a time") + body + kit.button(label, onward) * has_button,
        [pick, *[tap(onward, label)] * has_button],
    )


def document(kit: Kit) -> Task:
    """One thing with a toolbar and a few facts."""
    kind = kit.pick([*_KINDS, "photo", "article", "video", "note", "album", "recipe", "page"])
    tools, as_icons, key = kit.some(table("buttons"), 3, 7), kit.chance(0.5), kit.key()
    labels = [kit.pick(tool[1]) for tool in tools]
    labels = [f"{label} {kind}" if " " not in label and not as_icons and kit.chance(0.3) else label for label in labels]
    wording = _on_this(tools[0], labels[0], kind, icon=as_icons)
    does, more = confirmation(kit, labels[0].split()[0], f"this {kind}") if kit.chance(0.3) else (kit.outcome(), None)
    bar = [
        kit.icon(tool[0], label, key * first, does * first)
        if as_icons
        else kit.button(label, key * first, does * first)
        for tool, label, first in zip(tools, labels, [True] + [False] * 9, strict=False)
    ]
    kit.rng.shuffle(bar)
    facts = {
        kit.pick(row[1]): (kit.value(row[0][0]), kit.key()) for row in kit.some(list(keyed("fields").values()), 1, 5)
    }
    wrap = kit.pick([("table", "tr", "td", ""), ("div", "div", "div", "row"), ("div", "div", "div", "")])
    shown = tag(
        wrap[0],
        *(
            tag(wrap[1], text(name, wrap[2]), text(value, wrap[2], id=k), class_=wrap[3])
            for name, (value, k) in facts.items()
        ),
    )
    body = (
        kit.heading(kit.pick([f"{kind.title()} {kit.value('digits')}", kit.value("title")]))
        + tag("div", *bar)
        + shown
        + kit.prose()
    )
    if kit.chance(0.2):
        name = kit.pick(list(facts))
        return Task(body, [Part([Move("answer", facts[name][1])], naming(name, "ask"))])
    return Task(body, [Part([Move("tap", key)], wording), *filter(None, [more])])


def _on_this(tool: Row, label: str, kind: str, *, icon: bool = False) -> Wording:
    def say(voice: Voice) -> str:
        if voice.chance(0.5):
            return verb_phrase(voice, tool[2], label.removesuffix(f" {kind}"), voice.say("this", kind=kind))
        if icon:
            return voice.say("icon", it=voice.rng.choice([*tool[0], tool[1][0].lower()]))
        return voice.say("tap", it=voice.name(label), noun="button")

    return say
