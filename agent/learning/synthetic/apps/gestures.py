"""Lists whose items answer to a right click with a menu, and to a double click by opening."""

from anyscreen.agent.learning.synthetic.app_builder import AppBuilder, tag, tap, text, verb_phrase
from anyscreen.agent.learning.synthetic.task import SolutionStep, Subtask, SyntheticTask
from anyscreen.agent.learning.synthetic.vocabulary import table
from anyscreen.agent.learning.synthetic.wording import Phrasing

_ITEMS = {"filename": "file", "title": "note", "name": "contact", "thing": "item", "chore": "task", "nav": "folder"}


def _listed(builder: AppBuilder, names: list[str], wanted: str, key: str, inside: str = "", **events: object) -> str:
    style = "tappable" * builder.chance(0.5)
    items = (
        tag("li", tag("div", text(name, "span", id=key, class_=style, **events), inside, class_="anchor"), class_="row")
        if name == wanted
        else tag("li", text(name, class_=style), class_="row")
        for name in names
    )
    return builder.heading(builder.value("nav")) + tag("ul", *items)


def context_menu(builder: AppBuilder) -> SyntheticTask:
    kind, tools = builder.pick(list(_ITEMS)), builder.some(table("buttons"), 3, 5)
    names, labels = builder.values(kind, 3, 6), [builder.pick(tool[1]) for tool in tools]
    wanted, place, (key, menu, item, dialog) = (
        builder.pick(names),
        builder.rng.randrange(len(tools)),
        (builder.key() for _ in range(4)),
    )
    renames, role = builder.chance(0.35), builder.pick(["menuitem", "menuitem", ""])
    labels[place] = "Rename" if renames else labels[place]
    does = [["hide", menu], *([["show", dialog]] if renames else builder.outcome())]
    entries = (text(label, "li", role=role, id=item * (n == place), data_click=does) for n, label in enumerate(labels))
    drop = tag("ul", *entries, id=menu, hidden=True, class_="drop", role="menu" * bool(role))
    steps = [SolutionStep("long_press", key), SolutionStep("tap", item)]

    def say(phrasing: Phrasing) -> str:
        which = phrasing.name(wanted, exact=True)
        act = f"rename {which}" if renames else verb_phrase(phrasing, tools[place][2], labels[place], which)
        slots = {"it": phrasing.name(labels[place], exact=True), "which": which, "kind": _ITEMS[kind], "act": act}
        return phrasing.say("context_menu", [step.number for step in steps], **slots)

    parts = [Subtask(steps, say)]
    if renames:
        field, button, value, label = (
            builder.key(),
            builder.key(),
            builder.value(kind),
            builder.pick(["OK", "Save", "Apply"]),
        )
        entry = tag("input", id=field, value=wanted, aria_label=builder.pick(["Name", "New name"]))
        builder.dialog(
            dialog,
            entry,
            builder.button(label, button, [["text", key, value], ["hide", dialog]]),
            builder.button("Cancel"),
        )
        typing = Subtask(
            [SolutionStep("type", field, value)], lambda p: p.say("type_only", value=p.value(value)), "previous"
        )
        parts += [typing, tap(button, label, "save")]
    return SyntheticTask(_listed(builder, names, wanted, key, drop, data_menu=[["show", menu]]), parts)


def double_click(builder: AppBuilder) -> SyntheticTask:
    kind, key, button = builder.pick(list(_ITEMS)), builder.key(), builder.key()
    names, (label, *others) = builder.values(kind, 3, 6), builder.values("plain", 2, 3)
    wanted = builder.pick(names)
    page = builder.page(
        builder.heading(wanted),
        builder.prose(),
        builder.button(label, button, builder.outcome()),
        *map(builder.button, others),
    )
    opening = Subtask(
        [SolutionStep("double_tap", key)],
        lambda p: p.say("open_twice", it=p.name(wanted, exact=True), kind=_ITEMS[kind]),
    )
    return SyntheticTask(
        _listed(builder, names, wanted, key, data_double=[["page", page]]), [opening, tap(button, label)]
    )
