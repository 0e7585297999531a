"""Chores in which the obvious target is the wrong one."""

from anyscreen.policy.practice.apps.forms import SAVES, goal_of
from anyscreen.policy.practice.apps.lists import entry_box, typing
from anyscreen.policy.practice.controls import Control, Controls
from anyscreen.policy.practice.kit import Kit, naming, tag, tap, text, verb_phrase
from anyscreen.policy.practice.task import Move, Part, Task, merged, numbers_of
from anyscreen.policy.practice.vocabulary import keyed, table
from anyscreen.policy.practice.voice import Voice, about


def lookup(kit: Kit) -> Task:
    """A search for something that the list may already show."""
    names = kit.values(kit.pick(["first", "user", "thing", "title", "city", "word"]), 3, 9)
    query = kit.pick([names[-1], names[-1].split()[0].lower(), kit.value("word")])
    box, field, _, _ = entry_box(kit, ["Search", "Search", "Filter", ""], ["Search", "Go"], kit.outcome(), "search")
    lures = map(kit.link, kit.some(["Advanced search", "Saved searches", "Search", "Search tips"], 0, 2))
    rows = tag("table", *(tag("tr", tag("td", kit.link(name)), text(kit.value("date"), "td")) for name in names))
    return Task(box + " ".join(lures) + rows, [Part([Move("type_submit", field, query)], typing(query, "search"))])


def account(kit: Kit) -> Task:
    """The password is said once and typed twice."""
    make, fields, secret, key = Controls(kit), keyed("fields"), kit.value("password"), kit.key()
    user, first = make.field(fields[kit.pick(["user", "user", "email"])]), make.field(fields["password"], value=secret)
    again = kit.pick(["Confirm password", "Repeat password", "Password again", "Verify password", "Retype it"])
    second = make.field(fields["password"], label=again, value=secret)
    both = merged([first.part, second.part], lambda v: v.say("type_both", it="password", value=v.value(secret)))
    label, noun = kit.pick(["Save", "Create", "Register", "Submit"]), kit.pick(["user", "account", "member", "login"])
    submit = tap(key, label, "submit")
    named = Control(
        "", user.term, user.part, lambda v: v.rng.choice(["", "for ", "called "]) + v.value(user.part.moves[0].text)
    )
    chosen = [kit.pick([user, named]), Control("", first.term, both, first.detail)]
    form = tag(
        "form", kit.heading(f"New {noun}"), user.html, first.html, second.html, kit.button(label, key, kit.outcome())
    )
    goals = [f"{verb} {noun}" for verb in ("create a", "add the", "add", "register a new", "set up the")]
    return Task(form, [user.part, both, submit], goal_of(goals, chosen, submit))


def notes(kit: Kit) -> Task:
    """Cards with a row of icons each, and an editor whose own icons close it."""
    kind, titles = kit.pick(["note", "card", "entry", "memo", "snippet", "page"]), kit.values("title", 2, 4)
    make, wanted, edit, new, save = Controls(kit), kit.pick(titles), kit.key(), kit.key(), kit.key()
    fields = [make.field(keyed("fields")[name]) for name in ("title", kit.pick(["message", "description"]), "tag")]
    suffix, label = f" this {kind}" * kit.chance(0.5), kit.pick([*SAVES, "Confirm changes", "Keep changes"])
    tools = [
        kit.icon(["trash"], f"Delete{suffix}", named=True),
        kit.icon(["x"], "Discard changes", named=True),
        kit.icon(["check"], label, save, [["page", "first"]], named=True),
    ]
    editor = [["page", kit.page(tag("div", *tools), *(field.html for field in fields), kit.button("Add tag"))]]

    def card(title: str) -> str:
        bar = kit.icon(["more vertical"], "More actions", named=True) + kit.icon(["x"], f"Close{suffix}", named=True)
        bar += kit.icon(["pencil"], f"Edit{suffix}", edit * (title == wanted), editor, named=True)
        return tag("div", *[tag("div", bar), text(title, "h3")][::order], kit.prose(1), class_="card")

    order, adding = kit.pick([1, -1]), f"{kit.pick(['New', 'Add', 'Create'])} {kind}"
    body = kit.icon(["plus"], adding, new, editor, named=True) + "".join(map(card, titles))
    saving = Part([Move("tap", save)], naming(label, kit.pick(["save", "submit"])))
    if kit.chance(0.5):
        opening, chosen = tap(new, adding), fields[: kit.rng.randint(1, 2)]

        def goal(voice: Voice) -> str:
            details = voice.listed([about(field.detail(voice), *field.part.numbers) for field in chosen])
            asked = f"{about(voice.say('create', kind=kind), *numbers_of([opening, saving]))} {details}"
            return voice.listed([asked, saving.said(voice)]) if voice.chance(0.5) else asked

        return Task(body, [opening, *(field.part for field in chosen), saving], goal)

    def editing(voice: Voice) -> str:
        return verb_phrase(
            voice, table("buttons")[1][2], "Edit", voice.say("row_thing", which=voice.name(wanted), kind=kind)
        )

    return Task(body, [Part([Move("tap", edit)], editing), kit.pick(fields[:2]).part, saving])


def far_down(kit: Kit) -> Task:
    """A long list on a phone, where a near namesake is in view and the wanted item may not be."""
    stem, key = kit.value(kit.pick(["first", "word"])).title(), kit.key()
    wanted, *namesakes = (f"{stem} {end}" for end in kit.values(kit.pick(["last", "word"]), 2, 3))
    names = kit.values(kit.pick(["name", "thing", "title"]), 16, 22)
    names[kit.rng.randrange(8) : 0] = namesakes
    names.insert(kit.rng.randint(len(names) // 3, len(names)), wanted)
    rows = (
        tag("div", kit.link(name, key * (name == wanted), kit.outcome() * (name == wanted)), style="padding:16px")
        for name in names
    )
    return Task(
        "".join(rows),
        [Part([Move("tap", key)], lambda v: v.say("go", it=v.name(wanted, exact=True), noun="item"))],
        phone=True,
    )
