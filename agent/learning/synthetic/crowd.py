"""The clutter of a real application round a task: a side bar full of verbs, bread crumbs, filters and a footer."""

import re

from anyscreen.agent.learning.synthetic.app_builder import AppBuilder, tag, text
from anyscreen.agent.learning.synthetic.vocabulary import table, things

_SUBJECTS = ["invoice", "report", "group", "page", "query", "board", "client", "label", "task", "file", "rule"]
_CHORES = ["Create new", "Show all", "Add {}", "New {}", "{} list", "Your {}s", "Import {}s", "Edit", "Find {}s"]


def crowded(builder: AppBuilder, main: str) -> str:
    """Nothing added bears a label that the task's own controls have."""
    taken = set(re.findall(r'(?:>|(?:label|placeholder)=")([^<>"]+)', (main + "".join(builder.floating)).lower()))

    def links(names: list[str], wrap: str = "div") -> str:
        return "".join(tag(wrap, builder.link(name)) for name in names if name.lower() not in taken)

    def group() -> str:
        subject = builder.pick([s for s in _SUBJECTS if s not in main.lower()] or ["asset"])
        title, names = (
            f"{subject.title()}s",
            [chore.format(subject).capitalize() for chore in builder.some(_CHORES, 2, 5)],
        )
        if builder.chance(0.4):
            titles, items = builder.pick(table("menus"))
            title, names = builder.pick(titles), builder.some(items, 3, 6)
        return tag("div", text(title, builder.pick(["b", "h3"])) * (title.lower() not in taken), links(names))

    finder = tag("input", placeholder=builder.pick(["Filter menu", "Jump to", "Go to number"])) * builder.chance(0.35)
    if builder.chance(0.4) and "earch" not in main:
        finder += tag("div", tag("input", name="q"), text("Search", "button"))
    fixed = "position:fixed;inset:0 auto 0 0;overflow:auto;" * builder.chance(0.3)
    side = tag("nav", finder, *(group() for _ in range(builder.rng.randint(2, 4))), style=f"{fixed}width:190px")
    account = [
        text(f"Hello, {builder.value('first')}"),
        links(builder.some(["Change password", "Log out", "Help"], 1, 3), "span"),
    ]
    crumbs = tag("div", *account, links(builder.some(things("nav"), 1, 4), "span"), class_="bar")
    filters = tag("aside", text("Filter", "h3"), links(["Any", "This week", "Mine"]) * 2) * builder.chance(0.25)
    footer = tag("footer", links(builder.some(things("nav"), 0, 4), "span"), builder.prose(1))
    content = tag("div", crumbs, main, footer, class_="grow", style="margin-left:190px" * bool(fixed))
    columns = [side, content, filters] if fixed or builder.chance(0.8) else [content, side]
    return tag("div", *columns, style="display:flex")
