"""Targets that have to be looked for: behind a tab, in a closed section, or on a later page of a list."""

from anyscreen.agent.learning.synthetic.app_builder import AppBuilder, naming, sometimes, tag, text
from anyscreen.agent.learning.synthetic.apps.forms import SAVES, submit_row
from anyscreen.agent.learning.synthetic.controls import Control, Controls
from anyscreen.agent.learning.synthetic.task import SolutionStep, Subtask, SyntheticTask
from anyscreen.agent.learning.synthetic.vocabulary import Row, preference_pages
from anyscreen.agent.learning.synthetic.wording import Phrasing


def _panels(builder: AppBuilder, panels: dict[str, str], style: str) -> tuple[str, dict[str, str]]:
    """Tabs, a side list or an accordion, and the key of each heading."""
    keys = {name: (builder.key(), builder.key()) for name in panels}
    heads = {name: head for name, (head, _) in keys.items()}
    if style == "accordion":
        return "".join(tag("details", text(n, "summary", id=heads[n]), html) for n, html in panels.items()), heads
    first, role = next(iter(panels)), "tab" * builder.chance(0.6)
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


def tabbed(builder: AppBuilder) -> SyntheticTask:
    """Settings on several tabs. The command may leave the tab to be guessed, and the guess may be wrong."""
    make, style = Controls(builder), builder.pick(["tabs", "tabs", "side", "accordion"])

    def control(row: Row) -> Control:
        label = builder.pick(row[1])
        return make.choice([[label], row[2], row[3]]) if row[3] else make.switch([[label], row[2], [], []])

    groups = {
        name: [control(row) for row in builder.some(rows, 2, 4)]
        for name, rows in preference_pages(builder.rng, builder.rng.randint(3, 5)).items()
    }
    group = builder.pick(list(groups)[style != "accordion" :])
    html, heads = _panels(
        builder, {name: "".join(c.html for c in controls) for name, controls in groups.items()}, style
    )
    solution = [SolutionStep("tap", heads[group])]
    if builder.chance(0.25):
        solution.insert(
            0,
            SolutionStep(
                "tap", heads[builder.pick([name for name in list(groups)[1:] if name != group])], mistake=True
            ),
        )
    way = Subtask(
        solution,
        sometimes(0.5, lambda phrasing: phrasing.say("open_group", group=phrasing.name(group))),
        "next",
    )
    buttons, save = submit_row(builder, builder.pick(SAVES), "save") if builder.chance(0.6) else ("", None)
    return SyntheticTask(
        builder.heading("Settings") + html + buttons, [way, builder.pick(groups[group]).part, *filter(None, [save])]
    )


def hunt(builder: AppBuilder) -> SyntheticTask:
    """Nothing says where the target is, so each place is tried in turn."""
    style, key = builder.pick(["tabs", "accordion", "pages", "pages", "more"]), builder.key()
    names = builder.values(builder.pick(["name", "thing", "latin", "word", "city"]), 9, 12)
    stem, count = builder.pick(["Tab ", "Part ", "Group ", "Shelf ", "Set #"]), builder.rng.randint(2, 4)
    lists = [names[place::count] for place in range(count)]
    place = builder.rng.randrange(count)
    wanted = builder.pick(lists[place])
    panels = [
        "".join(tag("div", builder.link(n, key * (n == wanted), builder.outcome(n) * (n == wanted))) for n in some)
        for some in lists
    ]
    if style in {"tabs", "accordion"}:
        html, heads = _panels(builder, {f"{stem}{number}": panel for number, panel in enumerate(panels, 1)}, style)
        turns = list(heads.values())[style == "tabs" : place + 1]
    else:
        label = builder.pick(
            ["Next", "Next page", "›", "Older"] if style == "pages" else ["Load more", "Show more", "More results"]
        )
        pages, turns = [builder.key() for _ in panels], [builder.key() for _ in panels[1:]]
        does = [
            [["only", page]] if style == "pages" else [["show", page], ["hide", turn]]
            for page, turn in zip(pages[1:], turns, strict=True)
        ]
        onward = [*(builder.button(label, turn, effects) for turn, effects in zip(turns, does, strict=True)), ""]
        back = builder.button("Previous") * (style == "pages")
        html = tag(
            "div",
            *(
                tag("div", panel, back * bool(n), onward[n], id=pages[n], hidden=n > 0)
                for n, panel in enumerate(panels)
            ),
        )
        turns = turns[:place]

    def say(phrasing: Phrasing) -> str:
        if phrasing.chance(0.5):
            return naming(wanted, "go", "link")(phrasing)
        places = {"tabs": "tabs", "accordion": "sections"}.get(style, "pages")
        return phrasing.say("hunt", it=phrasing.name(wanted, exact=True), places=places)

    return SyntheticTask(
        html, [Subtask([*(SolutionStep("tap", turn) for turn in turns), SolutionStep("tap", key)], say)]
    )
