"""Menus, tabs, accordions and scrolling boxes."""

from anyscreen.agent.learning.synthetic.app_builder import AppBuilder, naming, tag, tap, text
from anyscreen.agent.learning.synthetic.task import SolutionStep, Subtask, SyntheticTask
from anyscreen.agent.learning.synthetic.vocabulary import table
from anyscreen.agent.learning.synthetic.wording import Phrasing


def menu(builder: AppBuilder) -> SyntheticTask:
    groups = {builder.pick(names): builder.some(items, 2, 5) for names, items in builder.some(table("menus"), 2, 5)}
    style = builder.pick(["hover", "hover", "click", "click", "tabs", "tabs", "accordion"])
    numbered = style in {"tabs", "accordion"} and builder.chance(0.3)
    if numbered:
        stem = builder.pick(["Tab ", "Page ", "Part ", "Section ", "Step ", "Sheet #", "Panel "])
        groups = {f"{stem}{number}": items for number, items in enumerate(groups.values(), 1)}
    group = builder.pick(list(groups)[style == "tabs" and not numbered :])
    wanted, head_key, key = builder.pick(groups[group]), builder.key(), builder.key()
    inert = builder.chance(0.5)
    heads, panels = [], []
    for name, items in groups.items():
        mine, panel = name == group, builder.key()
        own = head_key if mine else builder.key()
        links = [
            builder.link(item, key, builder.outcome(item)) if mine and item == wanted else builder.link(item)
            for item in items
        ]
        if style == "hover":
            head = text(name, id=own) if inert else builder.link(name, own)
            heads.append(tag("li", head, tag("div", *links, class_="drop"), class_="anchor hovers"))
        elif style == "click":
            head = builder.button(name, own, [["toggle", panel]], aria_expanded="false")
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
                tag("div", builder.prose(1), *(tag("div", link) for link in links), id=panel, hidden=len(heads) > 1)
            )
        else:
            panels.append(tag("details", text(name, "summary", id=own), *(tag("div", link) for link in links)))
    body = tag("ul", *heads, class_="bar") + tag("div", *panels) + builder.prose()
    lure = builder.pick(["Guide to {}", "More about {}", "Top {}", "Why {} matters", "{} explained", "New: {} tips"])
    body += builder.link(lure.format(builder.pick([wanted, wanted.split()[-1]]).lower())) * builder.chance(0.55)
    solution = [SolutionStep("hover" if style == "hover" else "tap", head_key), SolutionStep("tap", key)]
    if numbered or (style != "hover" and builder.chance(0.3)):
        opening = Subtask(solution[:1], lambda phrasing: phrasing.say("open_group", group=phrasing.name(group)))
        return SyntheticTask(body, [opening, Subtask(solution[1:], naming(wanted, "go", "link"))])

    def say(phrasing: Phrasing) -> str:
        if phrasing.chance(0.1):  # the menu is left to be guessed from what it would hold
            return phrasing.say("go", it=phrasing.name(wanted), noun="link")
        section = "hover_menu" if style == "hover" and phrasing.chance(0.5) else "menu"
        return phrasing.say(
            section, [step.number for step in solution], it=phrasing.name(wanted), group=phrasing.name(group)
        )

    return SyntheticTask(body, [Subtask(solution, say)])


def scrolling(builder: AppBuilder) -> SyntheticTask:
    title = builder.pick(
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
        builder.key(),
        builder.key(),
        builder.pick(["I agree", "Continue", "Agree", "I understand", "Sign", "Accept and continue"]),
    )
    paragraphs = [text(builder.value("prose"), "p") for _ in range(builder.rng.randint(8, 14))]
    locked, to_end = builder.chance(0.7), builder.chance(0.85)
    scroller = tag("div", *paragraphs, id=box, class_="scroller", data_end=[["enable", key]])
    body = (
        builder.heading(title)
        + scroller
        + builder.button(builder.pick(["Decline", "Cancel"]))
        + builder.button(label, key, builder.outcome(), disabled=locked)
    )

    def say(phrasing: Phrasing) -> str:
        name = (
            phrasing.name(title)
            if phrasing.chance(0.7)
            else phrasing.rng.choice([*title.lower().split()[:1], "text", "box"])
        )
        return phrasing.say("scroll_box_end" if to_end else "scroll_box", it=name)

    return SyntheticTask(
        body,
        [
            Subtask([SolutionStep("scroll_end" if to_end else "scroll", box)], say),
            tap(key, label, "confirm" if builder.chance(0.2) else "tap"),
        ],
    )
