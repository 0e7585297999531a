"""Feeds whose rows hide most of their commands in a menu, messages that are passed on, and menus within menus."""

from anyscreen.agent.learning.synthetic.app_builder import AppBuilder, Effects, naming, tag, tap, text, verb_phrase
from anyscreen.agent.learning.synthetic.task import SolutionStep, Subtask, SyntheticTask, numbers_of
from anyscreen.agent.learning.synthetic.vocabulary import table
from anyscreen.agent.learning.synthetic.wording import Phrasing, about

_MORE = ["more horizontal", "dots vertical", "more vertical"]


def feed(builder: AppBuilder) -> SyntheticTask:
    kind = builder.pick(["post", "comment", "review", "photo", "track", "file", "listing"])
    mark = builder.pick(["", "", "@", "#"])
    owners = [
        mark + name for name in builder.values("word" if mark else builder.pick(["name", "title", "thing"]), 3, 7)
    ]
    wanted, key, opener = builder.pick(owners), builder.key(), builder.key()
    tools = {builder.pick(tool[1][:3]): tool for tool in builder.some(table("buttons"), 5, 9)}
    labels = list(tools)
    shown, label = labels[: builder.rng.randint(0, 3)], builder.pick(labels)
    suffix = f" {kind}" * builder.chance(0.3)
    more = builder.pick(["More", "More options", "Actions", "Options"])
    icons = {name: builder.icon(tools[name][0], name, "@key", named=builder.chance(0.4)) for name in shown}
    icons[more] = (
        builder.button(more, "@key")
        if builder.chance(0.2)
        else builder.icon(_MORE, more, "@key", named=builder.chance(0.5))
    )

    def row(owner: str) -> str:
        keys, menu = {label: key, more: opener} if owner == wanted else {}, builder.key()
        drawn = {name: html.replace("@key", keys.get(name) or builder.key()) for name, html in icons.items()}
        items = [
            text(name + suffix * (" " not in name), "li", id=keys.get(name), data_click=[["hide", menu]])
            for name in labels[len(shown) :]
        ]
        toggle = tag("span", drawn.pop(more), data_click=[["show", menu]])
        anchor = tag("div", toggle, tag("ul", *items, id=menu, hidden=True, class_="drop"), class_="anchor")
        byline = tag("div", text(builder.value("last"), "b") * bool(mark), text(owner), text(builder.value("time")))
        return tag("div", byline, builder.prose(1), tag("div", *drawn.values(), anchor), class_="card")

    def say(phrasing: Phrasing) -> str:
        which = phrasing.name(wanted, exact=True)
        if phrasing.chance(0.4):
            return verb_phrase(phrasing, tools[label][2], label, phrasing.say("row_thing", which=which, kind=kind))
        which = phrasing.rng.choice(["", "", f"the {kind} ", "the user "]) + which
        return phrasing.say("row_tap", it=phrasing.name(label), which=which, noun="button")

    rows = tag("div", *map(row, owners), style="height:300px;overflow:auto" * builder.chance(0.3))
    return SyntheticTask(
        rows, [Subtask([*[SolutionStep("tap", opener)] * (label not in shown), SolutionStep("tap", key)], say)]
    )


def forwarding(builder: AppBuilder) -> SyntheticTask:
    """Two people are named, and only the small words say whose message goes to whom."""
    *senders, stranger = builder.values(builder.pick(["name", "first", "first"]), 4, 7)
    kind, sender = builder.pick(["email", "message", "mail", "note", "invitation"]), builder.pick(senders)
    receiver = builder.pick(
        [stranger, builder.value("email"), builder.pick([name for name in senders if name != sender])]
    )
    row, onward, field, send = (builder.key() for _ in range(4))
    subject, quoted = builder.value("title"), builder.value("prose")
    to = builder.pick(["To", "To:", "Recipient", "Send to"])
    sending = (
        builder.icon(["send"], "Send", send, builder.outcome()) if builder.chance(0.5) else builder.button("Send", send)
    )
    draft = [
        tag("div", text(to), tag("input", id=field)),
        tag("div", text("Subject"), text(subject) if builder.chance(0.5) else tag("input", value=subject)),
        text(quoted, "textarea"),
    ]
    draft.insert(builder.pick([0, 3]), tag("div", builder.icon(["x"], "Discard"), sending))
    tools = [builder.button("Reply"), builder.button("Forward", onward, [["page", builder.page(*draft)]])]
    bar = builder.icon(["arrow left"], "Back") + builder.icon(["trash"], "Delete")
    opened: Effects = [
        ["page", builder.page(bar, builder.heading(subject), text(sender, "p"), text(quoted, "p"), *tools)]
    ]
    rows = [
        tag(
            "li",
            text(name, "b"),
            text(subject if name == sender else builder.value("title")),
            id=row * (name == sender),
            class_="row tappable",
            data_click=opened,
        )
        for name in senders
    ]
    parts = [
        tap(row, sender, "go", kind),
        tap(onward, "Forward"),
        Subtask(
            [SolutionStep("type", field, receiver)], lambda v: v.say("type", it=v.name(to), value=v.value(receiver))
        ),
        Subtask([SolutionStep("tap", send)], naming("Send", "submit")),
    ]

    def goal(phrasing: Phrasing) -> str:
        whose, whom = about(sender, *parts[0].numbers), about(receiver, *parts[2].numbers)
        return about(phrasing.say("forward", kind=kind, sender=whose, receiver=whom), *numbers_of(parts[1::2]))

    return SyntheticTask(builder.heading("Inbox") + tag("ul", *rows), parts, goal)


def cascade(builder: AppBuilder) -> SyntheticTask:
    """A path through menus or folders, two to four deep."""
    names = builder.values(builder.pick(["first", "word", "city", "nav", "thing"]), 16, 16)
    beside, role = builder.chance(0.6), builder.pick(["menuitem", "menuitem", "treeitem", ""])
    path: dict[str, SolutionStep] = {}

    def level(depth: int, key: str) -> str:
        own = [names.pop() for _ in range(min(len(names) - depth, builder.rng.randint(2, 4)))]
        step, inner = SolutionStep("tap", builder.key()), builder.key()
        path[own[0]] = step
        folded = {"aria_expanded": "false", "data_click": [["toggle", inner]]} if depth else {}
        first = text(own[0], "div", id=step.key, role=role, class_="tappable", **folded)
        items = [tag("li", first, level(depth - 1, inner) if depth else "", style="position:relative")]
        items += [
            tag("li", text(name, "div", role=role, class_="tappable", aria_expanded="false" * builder.chance(0.3)))
            for name in own[1:]
        ]
        builder.rng.shuffle(items)
        nested = "position:absolute;left:100%;top:0;" if beside else "margin-left:16px;"
        return tag("ul", *items, id=key, hidden=bool(key), style=nested * bool(key) + "width:90px")

    body = level(builder.pick([1, 2, 2, 3]), "")

    def say(phrasing: Phrasing) -> str:
        steps = [about(phrasing.name(name, exact=True), step.number) for name, step in path.items()]
        if phrasing.chance(0.2):
            return phrasing.say("path", path=phrasing.rng.choice([" under ", " in ", " inside "]).join(steps[::-1]))
        return phrasing.say(
            "path", path=phrasing.rng.choice([" > ", " > ", ">", " -> ", " / ", ", then ", " → "]).join(steps)
        )

    return SyntheticTask(body, [Subtask(list(path.values()), say)])
