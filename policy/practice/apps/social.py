"""Feeds whose rows hide most of their commands in a menu, messages that are passed on, and menus within menus."""

from anyscreen.policy.practice.kit import Effects, Kit, naming, tag, tap, text, verb_phrase
from anyscreen.policy.practice.task import Move, Part, Task, numbers_of
from anyscreen.policy.practice.vocabulary import table
from anyscreen.policy.practice.voice import Voice, about

_MORE = ["more horizontal", "dots vertical", "more vertical"]


def feed(kit: Kit) -> Task:
    kind = kit.pick(["post", "comment", "review", "photo", "track", "file", "listing"])
    mark = kit.pick(["", "", "@", "#"])
    owners = [mark + name for name in kit.values("word" if mark else kit.pick(["name", "title", "thing"]), 3, 7)]
    wanted, key, opener = kit.pick(owners), kit.key(), kit.key()
    tools = {kit.pick(tool[1][:3]): tool for tool in kit.some(table("buttons"), 5, 9)}
    labels = list(tools)
    shown, label = labels[: kit.rng.randint(0, 3)], kit.pick(labels)
    suffix = f" {kind}" * kit.chance(0.3)
    more = kit.pick(["More", "More options", "Actions", "Options"])
    icons = {name: kit.icon(tools[name][0], name, "@key", named=kit.chance(0.4)) for name in shown}
    icons[more] = kit.button(more, "@key") if kit.chance(0.2) else kit.icon(_MORE, more, "@key", named=kit.chance(0.5))

    def row(owner: str) -> str:
        keys, menu = {label: key, more: opener} if owner == wanted else {}, kit.key()
        drawn = {name: html.replace("@key", keys.get(name) or kit.key()) for name, html in icons.items()}
        items = [
            text(name + suffix * (" " not in name), "li", id=keys.get(name), data_click=[["hide", menu]])
            for name in labels[len(shown) :]
        ]
        toggle = tag("span", drawn.pop(more), data_click=[["show", menu]])
        anchor = tag("div", toggle, tag("ul", *items, id=menu, hidden=True, class_="drop"), class_="anchor")
        byline = tag("div", text(kit.value("last"), "b") * bool(mark), text(owner), text(kit.value("time")))
        return tag("div", byline, kit.prose(1), tag("div", *drawn.values(), anchor), class_="card")

    def say(voice: Voice) -> str:
        which = voice.name(wanted, exact=True)
        if voice.chance(0.4):
            return verb_phrase(voice, tools[label][2], label, voice.say("row_thing", which=which, kind=kind))
        which = voice.rng.choice(["", "", f"the {kind} ", "the user "]) + which
        return voice.say("row_tap", it=voice.name(label), which=which, noun="button")

    rows = tag("div", *map(row, owners), style="height:300px;overflow:auto" * kit.chance(0.3))
    return Task(rows, [Part([*[Move("tap", opener)] * (label not in shown), Move("tap", key)], say)])


def forwarding(kit: Kit) -> Task:
    """Two people are named, and only the small words say whose message goes to whom."""
    *senders, stranger = kit.values(kit.pick(["name", "first", "first"]), 4, 7)
    kind, sender = kit.pick(["email", "message", "mail", "note", "invitation"]), kit.pick(senders)
    receiver = kit.pick([stranger, kit.value("email"), kit.pick([name for name in senders if name != sender])])
    row, onward, field, send = (kit.key() for _ in range(4))
    subject, quoted = kit.value("title"), kit.value("prose")
    to = kit.pick(["To", "To:", "Recipient", "Send to"])
    sending = kit.icon(["send"], "Send", send, kit.outcome()) if kit.chance(0.5) else kit.button("Send", send)
    draft = [
        tag("div", text(to), tag("input", id=field)),
        tag("div", text("Subject"), text(subject) if kit.chance(0.5) else tag("input", value=subject)),
        text(quoted, "textarea"),
    ]
    draft.insert(kit.pick([0, 3]), tag("div", kit.icon(["x"], "Discard"), sending))
    tools = [kit.button("Reply"), kit.button("Forward", onward, [["page", kit.page(*draft)]])]
    bar = kit.icon(["arrow left"], "Back") + kit.icon(["trash"], "Delete")
    opened: Effects = [["page", kit.page(bar, kit.heading(subject), text(sender, "p"), text(quoted, "p"), *tools)]]
    rows = [
        tag(
            "li",
            text(name, "b"),
            text(subject if name == sender else kit.value("title")),
            id=row * (name == sender),
            class_="row tappable",
            data_click=opened,
        )
        for name in senders
    ]
    parts = [
        tap(row, sender, "go", kind),
        tap(onward, "Forward"),
        Part([Move("type", field, receiver)], lambda v: v.say("type", it=v.name(to), value=v.value(receiver))),
        Part([Move("tap", send)], naming("Send", "submit")),
    ]

    def goal(voice: Voice) -> str:
        whose, whom = about(sender, *parts[0].numbers), about(receiver, *parts[2].numbers)
        return about(voice.say("forward", kind=kind, sender=whose, receiver=whom), *numbers_of(parts[1::2]))

    return Task(kit.heading("Inbox") + tag("ul", *rows), parts, goal)


def cascade(kit: Kit) -> Task:
    """A path through menus or folders, two to four deep."""
    names = kit.values(kit.pick(["first", "word", "city", "nav", "thing"]), 16, 16)
    beside, role = kit.chance(0.6), kit.pick(["menuitem", "menuitem", "treeitem", ""])
    path: dict[str, Move] = {}

    def level(depth: int, key: str) -> str:
        own = [names.pop() for _ in range(min(len(names) - depth, kit.rng.randint(2, 4)))]
        step, inner = Move("tap", kit.key()), kit.key()
        path[own[0]] = step
        folded = {"aria_expanded": "false", "data_click": [["toggle", inner]]} if depth else {}
        first = text(own[0], "div", id=step.key, role=role, class_="tappable", **folded)
        items = [tag("li", first, level(depth - 1, inner) if depth else "", style="position:relative")]
        items += [
            tag("li", text(name, "div", role=role, class_="tappable", aria_expanded="false" * kit.chance(0.3)))
            for name in own[1:]
        ]
        kit.rng.shuffle(items)
        nested = "position:absolute;left:100%;top:0;" if beside else "margin-left:16px;"
        return tag("ul", *items, id=key, hidden=bool(key), style=nested * bool(key) + "width:90px")

    body = level(kit.pick([1, 2, 2, 3]), "")

    def say(voice: Voice) -> str:
        steps = [about(voice.name(name, exact=True), move.number) for name, move in path.items()]
        if voice.chance(0.2):
            return voice.say("path", path=voice.rng.choice([" under ", " in ", " inside "]).join(steps[::-1]))
        return voice.say(
            "path", path=voice.rng.choice([" > ", " > ", ">", " -> ", " / ", ", then ", " → "]).join(steps)
        )

    return Task(body, [Part(list(path.values()), say)])
