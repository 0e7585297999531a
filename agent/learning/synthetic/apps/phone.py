"""Tasks in phone, tablet and television apps, where a goal seldom names the taps that lead to it."""

from anyscreen.agent.learning.synthetic.app_builder import AppBuilder, Effects, naming, tag, tap, text, verb_phrase
from anyscreen.agent.learning.synthetic.apps.lists import NTH, nth
from anyscreen.agent.learning.synthetic.apps.mobile import Mobile
from anyscreen.agent.learning.synthetic.apps.records import confirmation
from anyscreen.agent.learning.synthetic.task import SolutionStep, Subtask, SyntheticTask, Wording, numbers_of
from anyscreen.agent.learning.synthetic.vocabulary import Row, Term, keyed, preference_pages, table, things
from anyscreen.agent.learning.synthetic.wording import Phrasing, about

_Built = tuple[str, list[Subtask], Wording]
_SORT_KEYS = [
    "Name",
    "Title",
    "Size",
    "Date added",
    "Last modified",
    "Rating",
    "Duration",
    "Type",
    "Custom",
    "Distance",
]


def phone(builder: AppBuilder) -> SyntheticTask:
    app = Mobile(builder)
    builders = [_setting] * 7 + [_create] * 3 + [_on_item] * 4 + [_command, _command, _search, _sort, _in_tab]
    body, parts, goal = builder.pick(builders)(app)
    return SyntheticTask(body, parts, lambda phrasing: app.within(phrasing, goal(phrasing)), phone=True)


def _preference(app: Mobile, row: Row) -> tuple[str, Subtask]:
    label = app.builder.pick(row[1])
    if row[3]:
        return app.picker(Term(label, tuple(row[2])), row[3])[:2]
    switch = app.make.switch([[label], row[2], [], []])
    return switch.html, switch.part


def _inert(app: Mobile, row: Row) -> str:
    label = app.builder.pick(row[1])
    if row[3]:
        return app.row(label, note=app.builder.pick(row[3]) * app.builder.chance(0.7))
    return app.make.switch([[label], [], [], []]).html


def _setting(app: Mobile) -> _Built:
    builder = app.builder
    groups = {
        name: builder.some(rows, 2, 6)
        for name, rows in preference_pages(builder.rng, builder.rng.randint(1, 5)).items()
    }
    group = builder.pick(list(groups))
    chosen = {id(row): _preference(app, row) for row in builder.some(groups[group], 1, builder.pick([1, 1, 1, 2]))}
    panels = {
        name: "".join(chosen[id(r)][0] if id(r) in chosen else _inert(app, r) for r in rows)
        for name, rows in groups.items()
    }
    parts, way = [part for _, part in chosen.values()], []
    title = builder.pick(["Settings"] * 5 + ["Preferences", "Options"])
    if len(groups) > 2 and builder.chance(0.45):
        keys = {name: builder.key() for name in groups}
        pages = {name: builder.page(app.bar(name, back=True), panel) for name, panel in panels.items()}
        content = "".join(app.row(name, keys[name], [["page", pages[name]]]) for name in groups) + app.row("About")
        way = [tap(keys[group], group, "go", "option")]
        if builder.chance(0.25):
            wrong = keys[builder.pick([name for name in groups if name != group])]
            way = [
                Subtask([SolutionStep("tap", wrong, mistake=True), SolutionStep("back"), *way[0].solution], way[0].say)
            ]
    else:
        content = "".join(text(name, "h3") * (len(groups) > 1) + panel for name, panel in panels.items())
    body = app.bar(title, back=True) + content
    if builder.chance(0.8):
        entry = app.offer(title, [["page", builder.page(body)]], app.home_commands(), ["settings", "gear"])
        body, way = app.home(entry.html), [*entry.parts, *way]

    def goal(phrasing: Phrasing) -> str:
        first = about(parts[0].said(phrasing), *numbers_of(way))
        asked = phrasing.listed([first, *(part.said(phrasing) for part in parts[1:])])
        return phrasing.say("in_settings", goal=asked) if phrasing.chance(0.2) else asked

    return body, [*way, *parts], goal


def _field(app: Mobile, name: str) -> tuple[str, Subtask, Wording]:
    if name[0] == "!":
        labels, others, options = keyed("choices")[name[1:]]
        return app.picker(Term(app.builder.pick(labels), tuple(others)), options[:6])
    if name in {"date", "due"} and app.builder.chance(0.6):
        return app.day_picker(app.builder.pick(["Date", "When", "Due"]))
    control = app.make.any(name)
    return control.html, control.part, control.detail


def _create(app: Mobile) -> _Built:
    builder, key, save = app.builder, app.builder.key(), app.builder.key()
    fields = [_field(app, name) for name in app.fields]
    chosen, html = [fields[0], *(f for f in fields[1:] if builder.chance(0.4))], "".join(f[0] for f in fields)
    label, title = builder.pick(["Save", "Save", "Done", "Create"]), f"New {app.kind}"
    if len(fields) == 1 or (
        builder.chance(0.2) and not any(name[0] == "!" or name in {"date", "due"} for name in app.fields)
    ):
        opening, (saving,) = app.dialog(title, html)
    else:
        button = (
            builder.icon(["check"], label, save, [["page", "first"]], named=True)
            if builder.chance(0.5)
            else builder.button(label, save, builder.outcome())
        )
        opening, saving = [["page", builder.page(app.bar(title, button, back=True), html)]], tap(save, label, "save")
    name = app.adding()
    if builder.chance(0.7):
        fab = builder.icon(["plus", "add"], name, key, opening, "fab")
        body, way = (
            app.home(app.menu([*app.home_commands(), "Settings"])[0], fab=fab),
            [tap(key, Term(name, ("plus", "add")))],
        )
    else:
        entry = app.offer(name, opening, [*app.home_commands(), "Settings"], ["plus", "add"])
        body, way = app.home(entry.html, fab=" "), entry.parts

    def goal(phrasing: Phrasing) -> str:
        details = [about(detail(phrasing), *part.numbers) for _, part, detail in chosen]
        if phrasing.chance(0.4) and chosen[0][1].solution[0].name == "type":
            details[0] = about(phrasing.value(chosen[0][1].solution[0].text), *chosen[0][1].numbers)
        ending = (
            f"{phrasing.rng.choice([',', ' and', ', then'])} {saving.said(phrasing) or 'save it'}"
            * phrasing.chance(0.3)
        )
        verb = about(phrasing.say("create", kind=app.kind), *numbers_of([*way, *[saving] * (not ending)]))
        return f"{verb} {phrasing.listed(details)}{ending}"

    return body, [*way, *(part for _, part, _ in chosen), saving], goal


def _asking_for(app: Mobile, label: str, value: str, old: str = "") -> tuple[Effects, list[Subtask], Wording]:
    """A dialog with one field."""
    key, name = app.builder.key(), app.builder.pick(["Name", "Title", "New name", "File name"])
    opening, closing = app.dialog(label, tag("input", id=key, value=old, aria_label=name))
    typing = Subtask(
        [SolutionStep("type", key, value)],
        lambda phrasing: phrasing.say("type_only", value=phrasing.value(value)),
    )
    return (
        opening,
        [typing, *closing],
        lambda phrasing: about(phrasing.value(value), *numbers_of([typing, *closing])),
    )


def _on_item(app: Mobile) -> _Built:
    builder, key, wanted = app.builder, app.builder.key(), app.builder.pick(app.items)
    by_name = {row[1][0]: row for row in table("buttons")}
    tool = (
        by_name[builder.pick(["Delete", "Rename", "Move", "Share", "Star"])]
        if builder.chance(0.55)
        else builder.pick(table("buttons"))
    )
    label, link, rest = builder.pick([tool[1][0], *tool[1][:2]]), "", list[Subtask]()
    does: Effects = builder.outcome()
    tail: Wording = lambda _: ""  # noqa: E731
    if tool is by_name["Rename"]:
        label, link = "Rename", " to "
        does, rest, tail = _asking_for(app, label, builder.value(app.source), wanted)
    elif tool in (by_name["Move"], by_name["Share"]):
        places = builder.some(things("app" if tool is by_name["Share"] else "nav"), 3, 6)
        radios, choice = app.radios(sorted(places), places[0])
        does, closing = app.dialog(label, radios)
        rest, link = (
            [Subtask([choice], naming(places[0], "pick")), *closing],
            " to " if tool is by_name["Move"] else builder.pick([" via ", " with ", " to "]),
        )
        tail = lambda phrasing: about(phrasing.name(places[0], exact=True), *numbers_of(rest))  # noqa: E731
    elif tool is by_name["Delete"] or builder.chance(0.15):
        does, answer = confirmation(builder, label, wanted, native=False, refusals=0)
        rest = [answer]
    others = [builder.pick(row[1][:2]) for row in builder.some(table("buttons"), 2, 7) if row is not tool]
    entry = app.offer(label, does, [*others, *["Settings"] * builder.chance(0.3)], tool[0])
    facts = [app.row(builder.value(keyed("fields")[name][0][0])) for name in app.fields[1:3] if name[0] != "!"]
    page = builder.page(app.bar(wanted, entry.html, back=True), builder.prose(1), *facts)
    opening, place = tap(key, wanted, "go", app.kind), app.items.index(wanted)

    def goal(phrasing: Phrasing) -> str:
        which = phrasing.rng.choice(["", "", f"the {app.kind} ", f"{app.kind} "]) + phrasing.value(wanted)
        if place < len(NTH) and len(app.items) < 8 and phrasing.chance(0.15):
            which = f"the {nth(phrasing, place, len(app.items))} {app.kind}"
        first = ""
        if phrasing.chance(0.25):
            first, which = (
                about(f"{phrasing.rng.choice(['open', 'find', 'go to', 'select'])} {which}", *opening.numbers)
                + " and ",
                "it",
            )
        asked = verb_phrase(phrasing, tool[2][:1] if link else tool[2], label, about(which, *opening.numbers))
        return first + about(asked, *numbers_of([*entry.parts, *rest * (not link)])) + link + tail(phrasing)

    body = app.home(app.menu([*app.home_commands(), "Settings"])[0], wanted=wanted, key=key, does=[["page", page]])
    return body, [opening, *entry.parts, *rest], goal


def _command(app: Mobile) -> _Built:
    builder = app.builder
    label = builder.pick(app.commands if builder.chance(0.7) else builder.pick(table("menus")[:9])[1])
    does: Effects = builder.outcome()
    rest: list[Subtask] = []
    tail: Wording = lambda _: ""  # noqa: E731
    if label.split()[0] in {"Export", "Import", "Backup", "Open", "Save"}:
        does, rest, named = _asking_for(app, label, builder.value("filename"))
        tail = lambda phrasing: phrasing.rng.choice([" to ", " as ", " named ", ", file name "]) + named(phrasing)  # noqa: E731
    elif builder.chance(0.25):
        does, answer = confirmation(builder, label.split()[0], "everything", native=False, refusals=0)
        rest = [answer]
    entry = app.offer(label, does, [*app.home_commands(), "Settings"])

    def goal(phrasing: Phrasing) -> str:
        asked = phrasing.reworded(label) if " " in label else phrasing.say("go", it=phrasing.name(label), noun="option")
        return about(asked, *numbers_of([*entry.parts, *rest])) + tail(phrasing)

    return app.home(entry.html), [*entry.parts, *rest], goal


def _search(app: Mobile) -> _Built:
    builder, opener, field, results, found = app.builder, *(app.builder.key() for _ in range(4))
    wanted = builder.value(app.source)
    app.items = [name for name in app.items if name != wanted]
    box = tag(
        "input",
        id=field,
        placeholder=builder.pick(["Search", "Search…", f"Search {app.kind}s"]),
        data_input=[["show", results]],
    )
    hits = tag("div", app.row(wanted, found, builder.outcome(wanted)), id=results, hidden=True)
    page = builder.page(app.bar("", box, builder.icon(["x"], "Clear"), back=True), hits)
    way = Subtask([SolutionStep("tap", opener)], naming("Search", "tap", "icon"))
    typing = Subtask(
        [SolutionStep("type_submit", field, wanted)],
        lambda phrasing: phrasing.say("search", value=phrasing.value(wanted)),
    )
    opening = [
        Subtask([SolutionStep("tap", found)], lambda phrasing: phrasing.say("open_result"), "previous")
    ] * builder.chance(0.4)

    def goal(phrasing: Phrasing) -> str:
        named = phrasing.rng.choice(["", "", f"the {app.kind} ", f"a {app.kind} called "]) + phrasing.value(wanted)
        asked = about(phrasing.say("search", value=named), *way.numbers, *typing.numbers)
        return phrasing.listed([asked, *(part.said(phrasing) for part in opening)])

    icon = builder.icon(["search"], "Search", opener, [["page", page]])
    return (
        app.home(icon + "<!--search-->", app.menu([*app.home_commands(), "Settings"])[0]),
        [way, typing, *opening],
        goal,
    )


def _sort(app: Mobile) -> _Built:
    builder = app.builder
    by, order = builder.some(_SORT_KEYS, 3, 6), builder.some(["Ascending", "Descending"], 2, 2)
    viewing = builder.chance(0.3)
    by = builder.some(keyed("choices")["view"][2], 2, 4) if viewing else by
    label = builder.pick(["Change view", "View as", "Layout"] if viewing else ["Sort by", "Sort", "Order by"])
    (keys, first), (orders, second) = app.radios(sorted(by), by[0]), app.radios(sorted(order), order[0])
    both = not viewing and builder.chance(0.5)
    does, closing = app.dialog(label, keys, orders * (not viewing))
    entry = app.offer(
        label,
        does,
        [*(c for c in app.home_commands() if c != "Sort by"), "Settings"],
        ["list"] if viewing else ["sort"],
    )
    picks = [Subtask([first], naming(by[0], "pick")), *[Subtask([second], naming(order[0], "pick"))] * both]

    def goal(phrasing: Phrasing) -> str:
        value = about(phrasing.name(by[0], exact=True), first.number)
        asked = phrasing.say("view_as" if viewing else "sort", kind=f"{app.kind}s", value=value)
        more = phrasing.say("sort_order", value=about(order[0].lower(), second.number)) * both
        return about(f"{asked} {more}".strip(), *numbers_of([*entry.parts, *closing]))

    return app.home(entry.html), [*entry.parts, *picks, *closing], goal


def _in_tab(app: Mobile) -> _Built:
    builder, key, item = app.builder, app.builder.key(), app.builder.key()
    tab, names = (
        builder.pick(app.tabs[1:]),
        [n for n in builder.values("title", 2, 5) if n not in app.items] or ["Later"],
    )
    rows = [
        app.row(name, item * (name == names[0]), builder.outcome(name) * (name == names[0])) for name in sorted(names)
    ]
    page = builder.page(app.bar(tab), *rows, app.dock())
    parts = [tap(key, tab, "go", "tab"), tap(item, names[0], "go", "item")]

    def goal(phrasing: Phrasing) -> str:
        return phrasing.say("menu", numbers_of(parts), it=phrasing.name(names[0]), group=phrasing.name(tab))

    return (
        app.home(app.menu([*app.home_commands(), "Settings"])[0], tabs=app.dock(tab, key, [["page", page]])),
        parts,
        goal,
    )
