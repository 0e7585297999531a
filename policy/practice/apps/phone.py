"""Tasks in phone, tablet and television apps, where a goal seldom names the taps that lead to it."""

from anyscreen.policy.practice.apps.lists import NTH, nth
from anyscreen.policy.practice.apps.mobile import Mobile
from anyscreen.policy.practice.apps.records import confirmation
from anyscreen.policy.practice.kit import Effects, Kit, naming, tag, tap, text, verb_phrase
from anyscreen.policy.practice.task import Move, Part, Task, Wording, numbers_of
from anyscreen.policy.practice.vocabulary import Row, Term, keyed, preference_pages, table, things
from anyscreen.policy.practice.voice import Voice, about

_Built = tuple[str, list[Part], Wording]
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


def phone(kit: Kit) -> Task:
    app = Mobile(kit)
    builders = [_setting] * 7 + [_create] * 3 + [_on_item] * 4 + [_command, _command, _search, _sort, _in_tab]
    body, parts, goal = kit.pick(builders)(app)
    return Task(body, parts, lambda voice: app.within(voice, goal(voice)), phone=True)


def _preference(app: Mobile, row: Row) -> tuple[str, Part]:
    label = app.kit.pick(row[1])
    if row[3]:
        return app.picker(Term(label, tuple(row[2])), row[3])[:2]
    switch = app.make.switch([[label], row[2], [], []])
    return switch.html, switch.part


def _inert(app: Mobile, row: Row) -> str:
    label = app.kit.pick(row[1])
    if row[3]:
        return app.row(label, note=app.kit.pick(row[3]) * app.kit.chance(0.7))
    return app.make.switch([[label], [], [], []]).html


def _setting(app: Mobile) -> _Built:
    kit = app.kit
    groups = {name: kit.some(rows, 2, 6) for name, rows in preference_pages(kit.rng, kit.rng.randint(1, 5)).items()}
    group = kit.pick(list(groups))
    chosen = {id(row): _preference(app, row) for row in kit.some(groups[group], 1, kit.pick([1, 1, 1, 2]))}
    panels = {
        name: "".join(chosen[id(r)][0] if id(r) in chosen else _inert(app, r) for r in rows)
        for name, rows in groups.items()
    }
    parts, way = [part for _, part in chosen.values()], []
    title = kit.pick(["Settings"] * 5 + ["Preferences", "Options"])
    if len(groups) > 2 and kit.chance(0.45):
        keys = {name: kit.key() for name in groups}
        pages = {name: kit.page(app.bar(name, back=True), panel) for name, panel in panels.items()}
        content = "".join(app.row(name, keys[name], [["page", pages[name]]]) for name in groups) + app.row("About")
        way = [tap(keys[group], group, "go", "option")]
        if kit.chance(0.25):
            wrong = keys[kit.pick([name for name in groups if name != group])]
            way = [Part([Move("tap", wrong, mistake=True), Move("back"), *way[0].moves], way[0].say)]
    else:
        content = "".join(text(name, "h3") * (len(groups) > 1) + panel for name, panel in panels.items())
    body = app.bar(title, back=True) + content
    if kit.chance(0.8):
        entry = app.offer(title, [["page", kit.page(body)]], app.home_commands(), ["settings", "gear"])
        body, way = app.home(entry.html), [*entry.parts, *way]

    def goal(voice: Voice) -> str:
        first = about(parts[0].said(voice), *numbers_of(way))
        asked = voice.listed([first, *(part.said(voice) for part in parts[1:])])
        return voice.say("in_settings", goal=asked) if voice.chance(0.2) else asked

    return body, [*way, *parts], goal


def _field(app: Mobile, name: str) -> tuple[str, Part, Wording]:
    if name[0] == "!":
        labels, others, options = keyed("choices")[name[1:]]
        return app.picker(Term(app.kit.pick(labels), tuple(others)), options[:6])
    if name in {"date", "due"} and app.kit.chance(0.6):
        return app.day_picker(app.kit.pick(["Date", "When", "Due"]))
    control = app.make.any(name)
    return control.html, control.part, control.detail


def _create(app: Mobile) -> _Built:
    kit, key, save = app.kit, app.kit.key(), app.kit.key()
    fields = [_field(app, name) for name in app.fields]
    chosen, html = [fields[0], *(f for f in fields[1:] if kit.chance(0.4))], "".join(f[0] for f in fields)
    label, title = kit.pick(["Save", "Save", "Done", "Create"]), f"New {app.kind}"
    if len(fields) == 1 or (
        kit.chance(0.2) and not any(name[0] == "!" or name in {"date", "due"} for name in app.fields)
    ):
        opening, (saving,) = app.dialog(title, html)
    else:
        button = (
            kit.icon(["check"], label, save, [["page", "first"]], named=True)
            if kit.chance(0.5)
            else kit.button(label, save, kit.outcome())
        )
        opening, saving = [["page", kit.page(app.bar(title, button, back=True), html)]], tap(save, label, "save")
    name = app.adding()
    if kit.chance(0.7):
        fab = kit.icon(["plus", "add"], name, key, opening, "fab")
        body, way = (
            app.home(app.menu([*app.home_commands(), "Settings"])[0], fab=fab),
            [tap(key, Term(name, ("plus", "add")))],
        )
    else:
        entry = app.offer(name, opening, [*app.home_commands(), "Settings"], ["plus", "add"])
        body, way = app.home(entry.html, fab=" "), entry.parts

    def goal(voice: Voice) -> str:
        details = [about(detail(voice), *part.numbers) for _, part, detail in chosen]
        if voice.chance(0.4) and chosen[0][1].moves[0].name == "type":
            details[0] = about(voice.value(chosen[0][1].moves[0].text), *chosen[0][1].numbers)
        ending = f"{voice.rng.choice([',', ' and', ', then'])} {saving.said(voice) or 'save it'}" * voice.chance(0.3)
        verb = about(voice.say("create", kind=app.kind), *numbers_of([*way, *[saving] * (not ending)]))
        return f"{verb} {voice.listed(details)}{ending}"

    return body, [*way, *(part for _, part, _ in chosen), saving], goal


def _asking_for(app: Mobile, label: str, value: str, old: str = "") -> tuple[Effects, list[Part], Wording]:
    """A dialog with one field."""
    key, name = app.kit.key(), app.kit.pick(["Name", "Title", "New name", "File name"])
    opening, closing = app.dialog(label, tag("input", id=key, value=old, aria_label=name))
    typing = Part([Move("type", key, value)], lambda voice: voice.say("type_only", value=voice.value(value)))
    return opening, [typing, *closing], lambda voice: about(voice.value(value), *numbers_of([typing, *closing]))


def _on_item(app: Mobile) -> _Built:
    kit, key, wanted = app.kit, app.kit.key(), app.kit.pick(app.items)
    by_name = {row[1][0]: row for row in table("buttons")}
    tool = (
        by_name[kit.pick(["Delete", "Rename", "Move", "Share", "Star"])]
        if kit.chance(0.55)
        else kit.pick(table("buttons"))
    )
    label, link, rest = kit.pick([tool[1][0], *tool[1][:2]]), "", list[Part]()
    does: Effects = kit.outcome()
    tail: Wording = lambda _: ""  # noqa: E731
    if tool is by_name["Rename"]:
        label, link = "Rename", " to "
        does, rest, tail = _asking_for(app, label, kit.value(app.source), wanted)
    elif tool in (by_name["Move"], by_name["Share"]):
        places = kit.some(things("app" if tool is by_name["Share"] else "nav"), 3, 6)
        radios, choice = app.radios(sorted(places), places[0])
        does, closing = app.dialog(label, radios)
        rest, link = (
            [Part([choice], naming(places[0], "pick")), *closing],
            " to " if tool is by_name["Move"] else kit.pick([" via ", " with ", " to "]),
        )
        tail = lambda voice: about(voice.name(places[0], exact=True), *numbers_of(rest))  # noqa: E731
    elif tool is by_name["Delete"] or kit.chance(0.15):
        does, answer = confirmation(kit, label, wanted, native=False, refusals=0)
        rest = [answer]
    others = [kit.pick(row[1][:2]) for row in kit.some(table("buttons"), 2, 7) if row is not tool]
    entry = app.offer(label, does, [*others, *["Settings"] * kit.chance(0.3)], tool[0])
    facts = [app.row(kit.value(keyed("fields")[name][0][0])) for name in app.fields[1:3] if name[0] != "!"]
    page = kit.page(app.bar(wanted, entry.html, back=True), kit.prose(1), *facts)
    opening, place = tap(key, wanted, "go", app.kind), app.items.index(wanted)

    def goal(voice: Voice) -> str:
        which = voice.rng.choice(["", "", f"the {app.kind} ", f"{app.kind} "]) + voice.value(wanted)
        if place < len(NTH) and len(app.items) < 8 and voice.chance(0.15):
            which = f"the {nth(voice, place, len(app.items))} {app.kind}"
        first = ""
        if voice.chance(0.25):
            first, which = (
                about(f"{voice.rng.choice(['open', 'find', 'go to', 'select'])} {which}", *opening.numbers) + " and ",
                "it",
            )
        asked = verb_phrase(voice, tool[2][:1] if link else tool[2], label, about(which, *opening.numbers))
        return first + about(asked, *numbers_of([*entry.parts, *rest * (not link)])) + link + tail(voice)

    body = app.home(app.menu([*app.home_commands(), "Settings"])[0], wanted=wanted, key=key, does=[["page", page]])
    return body, [opening, *entry.parts, *rest], goal


def _command(app: Mobile) -> _Built:
    kit = app.kit
    label = kit.pick(app.commands if kit.chance(0.7) else kit.pick(table("menus")[:9])[1])
    does: Effects = kit.outcome()
    rest: list[Part] = []
    tail: Wording = lambda _: ""  # noqa: E731
    if label.split()[0] in {"Export", "Import", "Backup", "Open", "Save"}:
        does, rest, named = _asking_for(app, label, kit.value("filename"))
        tail = lambda voice: voice.rng.choice([" to ", " as ", " named ", ", file name "]) + named(voice)  # noqa: E731
    elif kit.chance(0.25):
        does, answer = confirmation(kit, label.split()[0], "everything", native=False, refusals=0)
        rest = [answer]
    entry = app.offer(label, does, [*app.home_commands(), "Settings"])

    def goal(voice: Voice) -> str:
        asked = voice.reworded(label) if " " in label else voice.say("go", it=voice.name(label), noun="option")
        return about(asked, *numbers_of([*entry.parts, *rest])) + tail(voice)

    return app.home(entry.html), [*entry.parts, *rest], goal


def _search(app: Mobile) -> _Built:
    kit, opener, field, results, found = app.kit, *(app.kit.key() for _ in range(4))
    wanted = kit.value(app.source)
    app.items = [name for name in app.items if name != wanted]
    box = tag(
        "input",
        id=field,
        placeholder=kit.pick(["Search", "Search…", f"Search {app.kind}s"]),
        data_input=[["show", results]],
    )
    hits = tag("div", app.row(wanted, found, kit.outcome(wanted)), id=results, hidden=True)
    page = kit.page(app.bar("", box, kit.icon(["x"], "Clear"), back=True), hits)
    way = Part([Move("tap", opener)], naming("Search", "tap", "icon"))
    typing = Part([Move("type_submit", field, wanted)], lambda voice: voice.say("search", value=voice.value(wanted)))
    opening = [Part([Move("tap", found)], lambda voice: voice.say("open_result"), "previous")] * kit.chance(0.4)

    def goal(voice: Voice) -> str:
        named = voice.rng.choice(["", "", f"the {app.kind} ", f"a {app.kind} called "]) + voice.value(wanted)
        asked = about(voice.say("search", value=named), *way.numbers, *typing.numbers)
        return voice.listed([asked, *(part.said(voice) for part in opening)])

    icon = kit.icon(["search"], "Search", opener, [["page", page]])
    return (
        app.home(icon + "<!--search-->", app.menu([*app.home_commands(), "Settings"])[0]),
        [way, typing, *opening],
        goal,
    )


def _sort(app: Mobile) -> _Built:
    kit = app.kit
    by, order = kit.some(_SORT_KEYS, 3, 6), kit.some(["Ascending", "Descending"], 2, 2)
    viewing = kit.chance(0.3)
    by = kit.some(keyed("choices")["view"][2], 2, 4) if viewing else by
    label = kit.pick(["Change view", "View as", "Layout"] if viewing else ["Sort by", "Sort", "Order by"])
    (keys, first), (orders, second) = app.radios(sorted(by), by[0]), app.radios(sorted(order), order[0])
    both = not viewing and kit.chance(0.5)
    does, closing = app.dialog(label, keys, orders * (not viewing))
    entry = app.offer(
        label,
        does,
        [*(c for c in app.home_commands() if c != "Sort by"), "Settings"],
        ["list"] if viewing else ["sort"],
    )
    picks = [Part([first], naming(by[0], "pick")), *[Part([second], naming(order[0], "pick"))] * both]

    def goal(voice: Voice) -> str:
        value = about(voice.name(by[0], exact=True), first.number)
        asked = voice.say("view_as" if viewing else "sort", kind=f"{app.kind}s", value=value)
        more = voice.say("sort_order", value=about(order[0].lower(), second.number)) * both
        return about(f"{asked} {more}".strip(), *numbers_of([*entry.parts, *closing]))

    return app.home(entry.html), [*entry.parts, *picks, *closing], goal


def _in_tab(app: Mobile) -> _Built:
    kit, key, item = app.kit, app.kit.key(), app.kit.key()
    tab, names = kit.pick(app.tabs[1:]), [n for n in kit.values("title", 2, 5) if n not in app.items] or ["Later"]
    rows = [app.row(name, item * (name == names[0]), kit.outcome(name) * (name == names[0])) for name in sorted(names)]
    page = kit.page(app.bar(tab), *rows, app.dock())
    parts = [tap(key, tab, "go", "tab"), tap(item, names[0], "go", "item")]

    def goal(voice: Voice) -> str:
        return voice.say("menu", numbers_of(parts), it=voice.name(names[0]), group=voice.name(tab))

    return (
        app.home(app.menu([*app.home_commands(), "Settings"])[0], tabs=app.dock(tab, key, [["page", page]])),
        parts,
        goal,
    )
