"""Chores in which the obvious target is the wrong one."""

from anyscreen.agent.learning.synthetic.app_builder import AppBuilder, naming, tag, tap, text, verb_phrase
from anyscreen.agent.learning.synthetic.apps.forms import SAVES, goal_of
from anyscreen.agent.learning.synthetic.apps.lists import entry_box, typing
from anyscreen.agent.learning.synthetic.controls import Control, Controls
from anyscreen.agent.learning.synthetic.task import SolutionStep, Subtask, SyntheticTask, merged, numbers_of
from anyscreen.agent.learning.synthetic.vocabulary import keyed, table
from anyscreen.agent.learning.synthetic.wording import Phrasing, about


def lookup(builder: AppBuilder) -> SyntheticTask:
    """A search for something that the list may already show."""
    names = builder.values(builder.pick(["first", "user", "thing", "title", "city", "word"]), 3, 9)
    query = builder.pick([names[-1], names[-1].split()[0].lower(), builder.value("word")])
    box, field, _, _ = entry_box(
        builder, ["Search", "Search", "Filter", ""], ["Search", "Go"], builder.outcome(), "search"
    )
    lures = map(builder.link, builder.some(["Advanced search", "Saved searches", "Search", "Search tips"], 0, 2))
    rows = tag(
        "table", *(tag("tr", tag("td", builder.link(name)), text(builder.value("date"), "td")) for name in names)
    )
    return SyntheticTask(
        box + " ".join(lures) + rows, [Subtask([SolutionStep("type_submit", field, query)], typing(query, "search"))]
    )


def account(builder: AppBuilder) -> SyntheticTask:
    """The password is said once and typed twice."""
    make, fields, secret, key = Controls(builder), keyed("fields"), builder.value("password"), builder.key()
    user, first = (
        make.field(fields[builder.pick(["user", "user", "email"])]),
        make.field(fields["password"], value=secret),
    )
    again = builder.pick(["Confirm password", "Repeat password", "Password again", "Verify password", "Retype it"])
    second = make.field(fields["password"], label=again, value=secret)
    both = merged([first.part, second.part], lambda v: v.say("type_both", it="password", value=v.value(secret)))
    label, noun = (
        builder.pick(["Save", "Create", "Register", "Submit"]),
        builder.pick(["user", "account", "member", "login"]),
    )
    submit = tap(key, label, "submit")
    named = Control(
        "", user.term, user.part, lambda v: v.rng.choice(["", "for ", "called "]) + v.value(user.part.solution[0].text)
    )
    chosen = [builder.pick([user, named]), Control("", first.term, both, first.detail)]
    form = tag(
        "form",
        builder.heading(f"New {noun}"),
        user.html,
        first.html,
        second.html,
        builder.button(label, key, builder.outcome()),
    )
    goals = [f"{verb} {noun}" for verb in ("create a", "add the", "add", "register a new", "set up the")]
    return SyntheticTask(form, [user.part, both, submit], goal_of(goals, chosen, submit))


def notes(builder: AppBuilder) -> SyntheticTask:
    """Cards with a row of icons each, and an editor whose own icons close it."""
    kind, titles = builder.pick(["note", "card", "entry", "memo", "snippet", "page"]), builder.values("title", 2, 4)
    make, wanted, edit, new, save = Controls(builder), builder.pick(titles), builder.key(), builder.key(), builder.key()
    fields = [make.field(keyed("fields")[name]) for name in ("title", builder.pick(["message", "description"]), "tag")]
    suffix, label = f" this {kind}" * builder.chance(0.5), builder.pick([*SAVES, "Confirm changes", "Keep changes"])
    tools = [
        builder.icon(["trash"], f"Delete{suffix}", named=True),
        builder.icon(["x"], "Discard changes", named=True),
        builder.icon(["check"], label, save, [["page", "first"]], named=True),
    ]
    editor = [["page", builder.page(tag("div", *tools), *(field.html for field in fields), builder.button("Add tag"))]]

    def card(title: str) -> str:
        bar = builder.icon(["more vertical"], "More actions", named=True) + builder.icon(
            ["x"], f"Close{suffix}", named=True
        )
        bar += builder.icon(["pencil"], f"Edit{suffix}", edit * (title == wanted), editor, named=True)
        return tag("div", *[tag("div", bar), text(title, "h3")][::order], builder.prose(1), class_="card")

    order, adding = builder.pick([1, -1]), f"{builder.pick(['New', 'Add', 'Create'])} {kind}"
    body = builder.icon(["plus"], adding, new, editor, named=True) + "".join(map(card, titles))
    saving = Subtask([SolutionStep("tap", save)], naming(label, builder.pick(["save", "submit"])))
    if builder.chance(0.5):
        opening, chosen = tap(new, adding), fields[: builder.rng.randint(1, 2)]

        def goal(phrasing: Phrasing) -> str:
            details = phrasing.listed([about(field.detail(phrasing), *field.part.numbers) for field in chosen])
            asked = f"{about(phrasing.say('create', kind=kind), *numbers_of([opening, saving]))} {details}"
            return phrasing.listed([asked, saving.said(phrasing)]) if phrasing.chance(0.5) else asked

        return SyntheticTask(body, [opening, *(field.part for field in chosen), saving], goal)

    def editing(phrasing: Phrasing) -> str:
        return verb_phrase(
            phrasing,
            table("buttons")[1][2],
            "Edit",
            phrasing.say("row_thing", which=phrasing.name(wanted), kind=kind),
        )

    return SyntheticTask(body, [Subtask([SolutionStep("tap", edit)], editing), builder.pick(fields[:2]).part, saving])


def far_down(builder: AppBuilder) -> SyntheticTask:
    """A long list on a phone, where a near namesake is in view and the wanted item may not be."""
    stem, key = builder.value(builder.pick(["first", "word"])).title(), builder.key()
    wanted, *namesakes = (f"{stem} {end}" for end in builder.values(builder.pick(["last", "word"]), 2, 3))
    names = builder.values(builder.pick(["name", "thing", "title"]), 16, 22)
    names[builder.rng.randrange(8) : 0] = namesakes
    names.insert(builder.rng.randint(len(names) // 3, len(names)), wanted)
    rows = (
        tag(
            "div",
            builder.link(name, key * (name == wanted), builder.outcome() * (name == wanted)),
            style="padding:16px",
        )
        for name in names
    )
    return SyntheticTask(
        "".join(rows),
        [Subtask([SolutionStep("tap", key)], lambda v: v.say("go", it=v.name(wanted, exact=True), noun="item"))],
        phone=True,
    )
