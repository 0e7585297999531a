"""A back office: lists of records that are added, changed and deleted on pages of their own."""

from anyscreen.agent.learning.synthetic.app_builder import (
    AppBuilder,
    Effects,
    naming,
    sometimes,
    tag,
    tap,
    text,
    verb_phrase,
)
from anyscreen.agent.learning.synthetic.apps.forms import distinct
from anyscreen.agent.learning.synthetic.apps.records import confirmation
from anyscreen.agent.learning.synthetic.controls import Control, Controls
from anyscreen.agent.learning.synthetic.task import SolutionStep, Subtask, SyntheticTask, numbers_of
from anyscreen.agent.learning.synthetic.vocabulary import keyed, table
from anyscreen.agent.learning.synthetic.wording import Phrasing, about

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


def admin(builder: AppBuilder) -> SyntheticTask:
    kinds = builder.some(list(_RECORDS), 2, 5)
    kind, make = kinds[0], Controls(builder)
    names = _RECORDS[kind].split()
    controls = distinct([make.any(name) for name in [names[0], *builder.some(names[1:], 1, 4)]])
    records, job = (
        builder.values(keyed("fields")[names[0]][0][0], 3, 8),
        builder.pick(["add", "add", "change", "change", "delete"]),
    )
    wanted, save, delete = builder.pick(records), builder.key(), builder.key()
    asking, answer = confirmation(builder, "Delete", wanted, refusals=0)
    save_label = builder.pick(["Save", "Save", "Submit", "Done", "Create" if job == "add" else "Update"])
    buttons = [
        builder.button(save_label, save, builder.outcome("Saved")),
        builder.button("Delete", delete, asking) * (job != "add"),
    ]
    buttons += map(
        builder.button, builder.some(["Cancel", "Preview", "Save as draft", "Save and close", "History"], 0, 2)
    )
    fields = ["".join(control.html for control in controls), tag("div", *buttons)][:: builder.pick([1, 1, -1])]
    form = [["page", builder.page(builder.heading(f"New {kind}" if job == "add" else wanted), *fields)]]
    body, way = _listing(builder, kind, records, "" if job == "add" else wanted, form)
    if behind_home := builder.chance(0.6):
        body, entry = _home(builder, kinds, [["page", builder.page(body)]])
        way = [entry, *way]
    saving = tap(save, save_label, "save")
    changed = [c for c in builder.some(controls, 1, 1) if c.part.solution] or controls[:1]
    chosen = [controls[0], *(c for c in controls[1:] if builder.chance(0.4))] if job == "add" else changed
    rest = [tap(delete, "Delete"), answer] if job == "delete" else [*(c.part for c in chosen), saving]

    def goal(phrasing: Phrasing) -> str:
        leads = [f"the {kind} ", f"{kind} ", *[""] * (not behind_home)]
        which = about(phrasing.rng.choice(leads) + phrasing.value(wanted), *numbers_of(way))
        if job == "delete":
            asked = about(verb_phrase(phrasing, table("buttons")[0][2], "Delete", which), *numbers_of(rest))
            return phrasing.listed([asked, *filter(None, [answer.said(phrasing) * phrasing.chance(0.4)])])
        asked = (
            _adding(phrasing, kind, chosen, way) if job == "add" else _changing(phrasing, which, chosen[0], controls[0])
        )
        return phrasing.listed([about(asked, *saving.numbers), *[saving.said(phrasing)] * phrasing.chance(0.35)])

    return SyntheticTask(body, [*way, *rest], goal)


def _adding(phrasing: Phrasing, kind: str, chosen: list[Control], way: list[Subtask]) -> str:
    details = [about(control.detail(phrasing), *control.part.numbers) for control in chosen]
    if phrasing.chance(0.5):
        lead = phrasing.rng.choice(["", "called ", "named ", "titled "])
        details[0] = about(lead + phrasing.value(chosen[0].part.solution[0].text), *chosen[0].part.numbers)
    return f"{about(phrasing.say('create', kind=kind), *numbers_of(way))} {phrasing.listed(details)}"


def _changing(phrasing: Phrasing, which: str, control: Control, title: Control) -> str:
    if not (new := control.part.solution[-1].text):
        return f"open {which} and {control.part.said(phrasing)}"
    section = "rename" if control is title and phrasing.chance(0.6) else "change"
    return about(
        phrasing.say(section, which=which, it=phrasing.name(control.term), value=phrasing.value(new)),
        *control.part.numbers,
    )


def _listing(
    builder: AppBuilder, kind: str, records: list[str], wanted: str, form: Effects
) -> tuple[str, list[Subtask]]:
    """The list of records, and the way from it to the form: by Add, or by the wanted record."""
    add, row, edit, add_label = (
        builder.key(),
        builder.key(),
        builder.key(),
        builder.pick(["Add {}", "New {}", "Create {}", "New"]),
    )
    add_label, edit_label = add_label.format(kind), builder.pick(["Edit", "Edit", f"Edit this {kind}"])
    adder = builder.icon(["plus", "add"], add_label, add, form, named=True) if builder.chance(0.25) else ""
    way, opening = [tap(row, wanted, "go", kind)], form
    if builder.chance(0.35):  # a record is first shown, and then edited
        pencil = builder.icon(["pencil", "edit"], edit_label, edit, form, named=True) * builder.chance(0.5)
        tools = [
            pencil or builder.button(edit_label, edit, form),
            *map(builder.button, builder.some(["Share", "Close"], 0, 2)),
        ]
        opening = [["page", builder.page(builder.heading(wanted), tag("div", *tools), builder.prose())]]
        way.append(Subtask([SolutionStep("tap", edit)], sometimes(0.8, naming(edit_label, "tap")), "next"))
    tick = tag("td", tag("input", type="checkbox")) * builder.chance(0.5)
    rows = [
        tag(
            "tr",
            tick,
            tag("td", builder.link(name, row * (name == wanted), opening)),
            text(builder.value("date"), "td"),
        )
        for name in records
    ]
    search = (tag("input", type="search", placeholder=f"Search {kind}s") + builder.button("Search")) * builder.chance(
        0.5
    )
    top = tag("div", adder or builder.button(add_label, add, form), search, class_="bar")
    return builder.heading(f"{kind.title()}s") + top + tag("table", *rows), way if wanted else [tap(add, add_label)]


def _home(builder: AppBuilder, kinds: list[str], listing: Effects) -> tuple[str, Subtask]:
    key = builder.key()
    links = [tag("div", builder.link(f"{kind.title()}s", key * (kind == kinds[0]), listing)) for kind in kinds]
    builder.rng.shuffle(links)
    title = builder.heading(builder.pick(["Dashboard", "Overview", "Back office", "Manage"]))
    return title + tag("div", *links, class_="bar" * builder.chance(0.5)), tap(
        key, f"{kinds[0].title()}s", "go", "link"
    )
