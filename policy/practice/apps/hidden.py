"""Targets that have to be looked for: behind a tab, in a closed section, or on a later page of a list."""

from anyscreen.policy.practice.apps.forms import SAVES, submit_row
from anyscreen.policy.practice.controls import Control, Controls
from anyscreen.policy.practice.kit import Kit, naming, sometimes, tag, text
from anyscreen.policy.practice.task import Move, Part, Task
from anyscreen.policy.practice.vocabulary import Row, preference_pages
from anyscreen.policy.practice.voice import Voice


def _panels(kit: Kit, panels: dict[str, str], style: str) -> tuple[str, dict[str, str]]:
    """Tabs, a side list or an accordion, and the key of each heading."""
    keys = {name: (kit.key(), kit.key()) for name in panels}
    heads = {name: head for name, (head, _) in keys.items()}
    if style == "accordion":
        return "".join(tag("details", text(n, "summary", id=heads[n]), html) for n, html in panels.items()), heads
    first, role = next(iter(panels)), "tab" * kit.chance(0.6)
    buttons = [
        text(
            name,
            "button",
            id=head,
            role=role,
            class_="active" * (name == first),
            data_click=[["only", panel], ["pick", head]],
        )
        for name, (head, panel) in keys.items()
    ]
    shown = tag("div", *(tag("div", html, id=keys[name][1], hidden=name != first) for name, html in panels.items()))
    if style == "side":
        return tag("div", tag("div", *buttons, style="display:grid"), shown, class_="columns"), heads
    return tag("div", *buttons, class_="bar") + shown, heads


def tabbed(kit: Kit) -> Task:
    """Settings on several tabs. The command may leave the tab to be guessed, and the guess may be wrong."""
    make, style = Controls(kit), kit.pick(["tabs", "tabs", "side", "accordion"])

    def control(row: Row) -> Control:
        label = kit.pick(row[1])
        return make.choice([[label], row[2], row[3]]) if row[3] else make.switch([[label], row[2], [], []])

    groups = {
        name: [control(row) for row in kit.some(rows, 2, 4)]
        for name, rows in preference_pages(kit.rng, kit.rng.randint(3, 5)).items()
    }
    group = kit.pick(list(groups)[style != "accordion" :])
    html, heads = _panels(kit, {name: "".join(c.html for c in controls) for name, controls in groups.items()}, style)
    moves = [Move("tap", heads[group])]
    if kit.chance(0.25):
        moves.insert(
            0, Move("tap", heads[kit.pick([name for name in list(groups)[1:] if name != group])], mistake=True)
        )
    way = Part(moves, sometimes(0.5, lambda voice: voice.say("open_group", group=voice.name(group))), "next")
    buttons, save = submit_row(kit, kit.pick(SAVES), "save") if kit.chance(0.6) else ("", None)
    return Task(kit.heading("Settings") + html + buttons, [way, kit.pick(groups[group]).part, *filter(None, [save])])


def hunt(kit: Kit) -> Task:
    """Nothing says where the target is, so each place is tried in turn."""
    style, key = kit.pick(["tabs", "accordion", "pages", "pages", "more"]), kit.key()
    names = kit.values(kit.pick(["name", "thing", "latin", "word", "city"]), 9, 12)
    stem, count = kit.pick(["Tab ", "Part ", "Group ", "Shelf ", "Set #"]), kit.rng.randint(2, 4)
    lists = [names[place::count] for place in range(count)]
    place = kit.rng.randrange(count)
    wanted = kit.pick(lists[place])
    panels = [
        "".join(tag("div", kit.link(n, key * (n == wanted), kit.outcome(n) * (n == wanted))) for n in some)
        for some in lists
    ]
    if style in {"tabs", "accordion"}:
        html, heads = _panels(kit, {f"{stem}{number}": panel for number, panel in enumerate(panels, 1)}, style)
        turns = list(heads.values())[style == "tabs" : place + 1]
    else:
        label = kit.pick(
            ["Next", "Next page", "›", "Older"] if style == "pages" else ["Load more", "Show more", "More results"]
        )
        pages, turns = [kit.key() for _ in panels], [kit.key() for _ in panels[1:]]
        does = [
            [["only", page]] if style == "pages" else [["show", page], ["hide", turn]]
            for page, turn in zip(pages[1:], turns, strict=True)
        ]
        onward = [*(kit.button(label, turn, effects) for turn, effects in zip(turns, does, strict=True)), ""]
        back = kit.button("Previous") * (style == "pages")
        html = tag(
            "div",
            *(
                tag("div", panel, back * bool(n), onward[n], id=pages[n], hidden=n > 0)
                for n, panel in enumerate(panels)
            ),
        )
        turns = turns[:place]

    def say(voice: Voice) -> str:
        if voice.chance(0.5):
            return naming(wanted, "go", "link")(voice)
        places = {"tabs": "tabs", "accordion": "sections"}.get(style, "pages")
        return voice.say("hunt", it=voice.name(wanted, exact=True), places=places)

    return Task(html, [Part([*(Move("tap", turn) for turn in turns), Move("tap", key)], say)])
