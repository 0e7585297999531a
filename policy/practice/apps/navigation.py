"""Menus, tabs, accordions and scrolling boxes."""

from anyscreen.policy.practice.kit import Kit, naming, tag, tap, text
from anyscreen.policy.practice.task import Move, Part, Task
from anyscreen.policy.practice.vocabulary import table
from anyscreen.policy.practice.voice import Voice


def menu(kit: Kit) -> Task:
    groups = {kit.pick(names): kit.some(items, 2, 5) for names, items in kit.some(table("menus"), 2, 5)}
    style = kit.pick(["hover", "hover", "click", "click", "tabs", "tabs", "accordion"])
    numbered = style in {"tabs", "accordion"} and kit.chance(0.3)
    if numbered:
        stem = kit.pick(["Tab ", "Page ", "Part ", "Section ", "Step ", "Sheet #", "Panel "])
        groups = {f"{stem}{number}": items for number, items in enumerate(groups.values(), 1)}
    group = kit.pick(list(groups)[style == "tabs" and not numbered :])
    wanted, head_key, key = kit.pick(groups[group]), kit.key(), kit.key()
    inert = kit.chance(0.5)
    heads, panels = [], []
    for name, items in groups.items():
        mine, panel = name == group, kit.key()
        own = head_key if mine else kit.key()
        links = [
            kit.link(item, key, kit.outcome(item)) if mine and item == wanted else kit.link(item) for item in items
        ]
        if style == "hover":
            head = text(name, id=own) if inert else kit.link(name, own)
            heads.append(tag("li", head, tag("div", *links, class_="drop"), class_="anchor hovers"))
        elif style == "click":
            head = kit.button(name, own, [["toggle", panel]], aria_expanded="false")
            heads.append(
                tag("li", head, tag("div", *links, id=panel, class_="drop", hidden=True, role="menu"), class_="anchor")
            )
        elif style == "tabs":
            heads.append(
                text(
                    name,
                    "button",
                    id=own,
                    role="tab" * inert,
                    class_="active" * (not heads),
                    data_click=[["only", panel], ["pick", own]],
                )
            )
            panels.append(
                tag("div", kit.prose(1), *(tag("div", link) for link in links), id=panel, hidden=len(heads) > 1)
            )
        else:
            panels.append(tag("details", text(name, "summary", id=own), *(tag("div", link) for link in links)))
    body = tag("ul", *heads, class_="bar") + tag("div", *panels) + kit.prose()
    lure = kit.pick(["Guide to {}", "More about {}", "Top {}", "Why {} matters", "{} explained", "New: {} tips"])
    body += kit.link(lure.format(kit.pick([wanted, wanted.split()[-1]]).lower())) * kit.chance(0.55)
    moves = [Move("hover" if style == "hover" else "tap", head_key), Move("tap", key)]
    if numbered or (style != "hover" and kit.chance(0.3)):
        opening = Part(moves[:1], lambda voice: voice.say("open_group", group=voice.name(group)))
        return Task(body, [opening, Part(moves[1:], naming(wanted, "go", "link"))])

    def say(voice: Voice) -> str:
        if voice.chance(0.1):  # the menu is left to be guessed from what it would hold
            return voice.say("go", it=voice.name(wanted), noun="link")
        section = "hover_menu" if style == "hover" and voice.chance(0.5) else "menu"
        return voice.say(section, [move.number for move in moves], it=voice.name(wanted), group=voice.name(group))

    return Task(body, [Part(moves, say)])


def scrolling(kit: Kit) -> Task:
    title = kit.pick(
        [
            "Terms of service",
            "Licence agreement",
            "Privacy notice",
            "House rules",
            "Release notes",
            "Contract",
            "Safety briefing",
        ]
    )
    box, key, label = (
        kit.key(),
        kit.key(),
        kit.pick(["I agree", "Continue", "Agree", "I understand", "Sign", "Accept and continue"]),
    )
    paragraphs = [text(kit.value("prose"), "p") for _ in range(kit.rng.randint(8, 14))]
    locked, to_end = kit.chance(0.7), kit.chance(0.85)
    scroller = tag("div", *paragraphs, id=box, class_="scroller", data_end=[["enable", key]])
    body = (
        kit.heading(title)
        + scroller
        + kit.button(kit.pick(["Decline", "Cancel"]))
        + kit.button(label, key, kit.outcome(), disabled=locked)
    )

    def say(voice: Voice) -> str:
        name = voice.name(title) if voice.chance(0.7) else voice.rng.choice([*title.lower().split()[:1], "text", "box"])
        return voice.say("scroll_box_end" if to_end else "scroll_box", it=name)

    return Task(
        body,
        [
            Part([Move("scroll_end" if to_end else "scroll", box)], say),
            tap(key, label, "confirm" if kit.chance(0.2) else "tap"),
        ],
    )
