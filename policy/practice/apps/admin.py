"""A back office: lists of records that are added, changed and deleted on pages of their own."""

from anyscreen.policy.practice.apps.forms import distinct
from anyscreen.policy.practice.apps.records import confirmation
from anyscreen.policy.practice.controls import Control, Controls
from anyscreen.policy.practice.kit import Effects, Kit, naming, sometimes, tag, tap, text, verb_phrase
from anyscreen.policy.practice.task import Move, Part, Task, numbers_of
from anyscreen.policy.practice.vocabulary import keyed, table
from anyscreen.policy.practice.voice import Voice, about

_RECORDS = {  # a kind of record, and its fields. The first one names it.
    "customer": "name email phone company !country",
    "member": "user email !role city",
    "product": "product price quantity !category",
    "article": "title message tag !visibility",
    "note": "title description",
    "project": "project owner due !priority",
    "supplier": "company phone street !country",
    "team": "band owner city",
    "course": "course teacher !level",
    "ticket": "subject description !priority !status",
    "event": "title date venue guests",
    "location": "city street zip",
}


def admin(kit: Kit) -> Task:
    kinds = kit.some(list(_RECORDS), 2, 5)
    kind, make = kinds[0], Controls(kit)
    names = _RECORDS[kind].split()
    controls = distinct([make.any(name) for name in [names[0], *kit.some(names[1:], 1, 4)]])
    records, job = (
        kit.values(keyed("fields")[names[0]][0][0], 3, 8),
        kit.pick(["add", "add", "change", "change", "delete"]),
    )
    wanted, save, delete = kit.pick(records), kit.key(), kit.key()
    asking, answer = confirmation(kit, "Delete", wanted, refusals=0)
    save_label = kit.pick(["Save", "Save", "Submit", "Done", "Create" if job == "add" else "Update"])
    buttons = [
        kit.button(save_label, save, kit.outcome("Saved")),
        kit.button("Delete", delete, asking) * (job != "add"),
    ]
    buttons += map(kit.button, kit.some(["Cancel", "Preview", "Save as draft", "Save and close", "History"], 0, 2))
    fields = ["".join(control.html for control in controls), tag("div", *buttons)][:: kit.pick([1, 1, -1])]
    form = [["page", kit.page(kit.heading(f"New {kind}" if job == "add" else wanted), *fields)]]
    body, way = _listing(kit, kind, records, "" if job == "add" else wanted, form)
    if behind_home := kit.chance(0.6):
        body, entry = _home(kit, kinds, [["page", kit.page(body)]])
        way = [entry, *way]
    saving = tap(save, save_label, "save")
    changed = [c for c in kit.some(controls, 1, 1) if c.part.moves] or controls[:1]
    chosen = [controls[0], *(c for c in controls[1:] if kit.chance(0.4))] if job == "add" else changed
    rest = [tap(delete, "Delete"), answer] if job == "delete" else [*(c.part for c in chosen), saving]

    def goal(voice: Voice) -> str:
        leads = [f"the {kind} ", f"{kind} ", *[""] * (not behind_home)]
        which = about(voice.rng.choice(leads) + voice.value(wanted), *numbers_of(way))
        if job == "delete":
            asked = about(verb_phrase(voice, table("buttons")[0][2], "Delete", which), *numbers_of(rest))
            return voice.listed([asked, *filter(None, [answer.said(voice) * voice.chance(0.4)])])
        asked = _adding(voice, kind, chosen, way) if job == "add" else _changing(voice, which, chosen[0], controls[0])
        return voice.listed([about(asked, *saving.numbers), *[saving.said(voice)] * voice.chance(0.35)])

    return Task(body, [*way, *rest], goal)


def _adding(voice: Voice, kind: str, chosen: list[Control], way: list[Part]) -> str:
    details = [about(control.detail(voice), *control.part.numbers) for control in chosen]
    if voice.chance(0.5):
        lead = voice.rng.choice(["", "called ", "named ", "titled "])
        details[0] = about(lead + voice.value(chosen[0].part.moves[0].text), *chosen[0].part.numbers)
    return f"{about(voice.say('create', kind=kind), *numbers_of(way))} {voice.listed(details)}"


def _changing(voice: Voice, which: str, control: Control, title: Control) -> str:
    if not (new := control.part.moves[-1].text):
        return f"open {which} and {control.part.said(voice)}"
    section = "rename" if control is title and voice.chance(0.6) else "change"
    return about(
        voice.say(section, which=which, it=voice.name(control.term), value=voice.value(new)), *control.part.numbers
    )


def _listing(kit: Kit, kind: str, records: list[str], wanted: str, form: Effects) -> tuple[str, list[Part]]:
    """The list of records, and the way from it to the form: by Add, or by the wanted record."""
    add, row, edit, add_label = kit.key(), kit.key(), kit.key(), kit.pick(["Add {}", "New {}", "Create {}", "New"])
    add_label, edit_label = add_label.format(kind), kit.pick(["Edit", "Edit", f"Edit this {kind}"])
    adder = kit.icon(["plus", "add"], add_label, add, form, named=True) if kit.chance(0.25) else ""
    way, opening = [tap(row, wanted, "go", kind)], form
    if kit.chance(0.35):  # a record is first shown, and then edited
        pencil = kit.icon(["pencil", "edit"], edit_label, edit, form, named=True) * kit.chance(0.5)
        tools = [pencil or kit.button(edit_label, edit, form), *map(kit.button, kit.some(["Share", "Close"], 0, 2))]
        opening = [["page", kit.page(kit.heading(wanted), tag("div", *tools), kit.prose())]]
        way.append(Part([Move("tap", edit)], sometimes(0.8, naming(edit_label, "tap")), "next"))
    tick = tag("td", tag("input", type="checkbox")) * kit.chance(0.5)
    rows = [
        tag("tr", tick, tag("td", kit.link(name, row * (name == wanted), opening)), text(kit.value("date"), "td"))
        for name in records
    ]
    search = (tag("input", type="search", placeholder=f"Search {kind}s") + kit.button("Search")) * kit.chance(0.5)
    top = tag("div", adder or kit.button(add_label, add, form), search, class_="bar")
    return kit.heading(f"{kind.title()}s") + top + tag("table", *rows), way if wanted else [tap(add, add_label)]


def _home(kit: Kit, kinds: list[str], listing: Effects) -> tuple[str, Part]:
    key = kit.key()
    links = [tag("div", kit.link(f"{kind.title()}s", key * (kind == kinds[0]), listing)) for kind in kinds]
    kit.rng.shuffle(links)
    title = kit.heading(kit.pick(["Dashboard", "Overview", "Back office", "Manage"]))
    return title + tag("div", *links, class_="bar" * kit.chance(0.5)), tap(key, f"{kinds[0].title()}s", "go", "link")
