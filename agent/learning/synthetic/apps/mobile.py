"""The furniture of an app on a phone, tablet or television: toolbars, menus, rows, pickers and dialogs."""

from collections.abc import Sequence
from dataclasses import dataclass

from anyscreen.agent.learning.synthetic.app_builder import AppBuilder, Effects, naming, sometimes, tag, tap, text
from anyscreen.agent.learning.synthetic.controls import Controls
from anyscreen.agent.learning.synthetic.task import SolutionStep, Subtask, Wording
from anyscreen.agent.learning.synthetic.vocabulary import Term, table
from anyscreen.agent.learning.synthetic.wording import Phrasing, about

_MENUS = {
    "More options": ["more vert", "dots vertical"],
    "More": ["more horizontal", "dots vertical"],
    "Menu": ["menu"],
    "Open navigation drawer": ["menu"],
}


@dataclass(frozen=True)
class ToolbarItem:
    """Something that a toolbar offers, and the parts that reach it."""

    html: str
    parts: list[Subtask]


class Mobile:
    def __init__(self, builder: AppBuilder) -> None:
        self.builder, self.make = builder, Controls(builder)
        names, kind, source, self.tabs, self.commands, fields = builder.pick(table("apps"))
        self.name, self.kind, self.source, self.fields = builder.pick(names), kind[0], source[0], fields[0].split()
        self.items = builder.values(self.source, 2, builder.pick([4, 4, 7, 18]))
        self._split_rows = builder.chance(0.5)

    def row(self, label: str, key: str = "", does: Effects = (), note: str = "") -> str:
        """Some trees give a row as one control, and others each of its texts."""
        if self._split_rows:
            first = text(label, "div", id=key, data_click=does, class_="tappable")
            return tag("div", first, text(note, "div", class_="tappable") * bool(note), class_="card")
        inner = text(label, "div") + text(note, "small") * bool(note)
        return tag("div", inner, id=key, data_click=does, class_="card tappable")

    def bar(self, title: str, *tools: str, back: bool = False) -> str:
        builder = self.builder
        shown = "".join(tools).lower()
        spare = [row for row in builder.some(table("icons")[11:], 0, 2) if row[1][0] not in shown]
        up = builder.icon(["arrow left"], builder.pick(["Back", "Navigate up"])) * back
        icons = [builder.icon(row[0], row[1][0].capitalize()) for row in spare]
        return tag("div", up, text(title, "b", class_="grow"), *icons, *tools, class_="bar")

    def menu(self, others: Sequence[str], wanted: str = "", key: str = "", does: Effects = ()) -> tuple[str, Subtask]:
        builder, opener, menu = self.builder, self.builder.key(), self.builder.key()
        items = [self.row(name) for name in dict.fromkeys(others) if name != wanted]
        items += [self.row(wanted, key, [["hide", menu], *does])] * bool(wanted)
        builder.rng.shuffle(items)
        name = builder.pick([*_MENUS, "More options", "More options"])
        stated = name * builder.chance(0.85)
        button = tag(
            "button",
            builder.drawing(_MENUS[name]),
            id=opener,
            class_="icon",
            aria_label=stated,
            data_click=[["show", menu]],
        )
        builder.dialog(menu, *items, role="menu")
        said = sometimes(
            0.5, naming(Term(name, ("menu", "three dots" if "More" in name else "hamburger")), "tap", "icon")
        )
        return button, Subtask([SolutionStep("tap", opener)], said, "next")

    def offer(self, label: str, does: Effects, others: Sequence[str], icon: Sequence[str] = ()) -> ToolbarItem:
        """Put `label` in the toolbar or behind its menu."""
        builder, key = self.builder, self.builder.key()
        if builder.chance(0.55):
            html, opening = self.menu(others, label, key, does)
            return ToolbarItem(html, [opening, tap(key, label, "go", "option")])
        control = (
            builder.icon(icon, label, key, does, named=True)
            if icon and builder.chance(0.7)
            else builder.button(label, key, does)
        )
        return ToolbarItem(control + self.menu([name for name in others if name != label])[0], [tap(key, label, "go")])

    def home(
        self, *tools: str, wanted: str = "", key: str = "", does: Effects = (), fab: str = "", tabs: str = ""
    ) -> str:
        builder, noted = self.builder, self.builder.chance(0.3)
        rows = [
            self.row(name, key * (name == wanted), does if name == wanted else (), builder.value("date") * noted)
            for name in self.items
        ]
        finder = builder.pick([tag("input", placeholder="Search"), builder.icon(["search"], "Search"), ""])
        finder *= "earch" not in "".join(tools)
        fab = fab or builder.icon(["plus", "add"], self.adding(), style="fab") * builder.chance(0.6)
        return self.bar(self.name, finder, *tools) + "".join(rows) + fab + (tabs or self.dock() * builder.chance(0.5))

    def dock(self, wanted: str = "", key: str = "", does: Effects = ()) -> str:
        tabs = [
            text(
                name,
                "button",
                id=key * (name == wanted),
                data_click=name == wanted and does,
                class_="active" * (not place),
            )
            for place, name in enumerate(self.tabs)
        ]
        return tag("div", *tabs, class_="bar dock")

    def adding(self) -> str:
        return self.builder.pick(
            ["Add", "Create", "New", *(f"{verb} {self.kind}" for verb in ("New", "Add", "Create new"))]
        )

    def home_commands(self) -> list[str]:
        return [
            *self.builder.some(self.commands, 1, 4),
            *self.builder.some(["About", "Help", "Sort by", "Send feedback"], 0, 3),
        ]

    def dialog(self, title: str, *children: str, ok: bool = True) -> tuple[list[list[str]], list[Subtask]]:
        """A dialog: what opens it, and the tap that closes it, which often goes unsaid."""
        builder, key, button = self.builder, self.builder.key(), self.builder.key()
        label = builder.pick(["OK", "OK", "OK", "Done", "Save", "Apply", "Set", "Confirm"])
        builder.dialog(
            key,
            builder.heading(title) * builder.chance(0.8),
            *children,
            builder.button("Cancel"),
            builder.button(label, button, [["hide", key]]) * ok,
        )
        return [["show", key]], [
            Subtask([SolutionStep("tap", button)], sometimes(0.5, naming(label, "save")), "previous")
        ] * ok

    def radios(self, options: Sequence[str], wanted: str, does: Effects = ()) -> tuple[str, SolutionStep]:
        builder, group, key = self.builder, self.builder.key(), self.builder.key()
        current = builder.pick([option for option in options if option != wanted])
        inputs = [
            tag(
                "input",
                type="radio",
                name=group,
                id=key * (option == wanted),
                checked=option == current,
                data_input=does,
            )
            for option in options
        ]
        html = "".join(tag("div", tag("label", radio, text(o))) for radio, o in zip(inputs, options, strict=True))
        return html, SolutionStep("tap", key)

    def picker(self, term: Term, options: Sequence[str]) -> tuple[str, Subtask, Wording]:
        """A row that opens a list of choices: its HTML, the part that sets it, and how a goal mentions it."""
        builder, key, note, sheet = self.builder, self.builder.key(), self.builder.key(), self.builder.key()
        wanted, needs_ok = builder.pick(options), builder.chance(0.4)
        current = builder.pick([option for option in options if option != wanted])
        chosen = [["text", note, wanted]]
        radios, choice = self.radios(options, wanted, chosen if needs_ok else [*chosen, ["hide", sheet]])
        if needs_ok:
            opening, closing = self.dialog(term.label, radios)
        else:
            builder.dialog(
                sheet,
                builder.heading(term.label) * builder.chance(0.6),
                radios,
                builder.button("Cancel") * builder.chance(0.5),
            )
            opening, closing = [["show", sheet]], []
        value = text(current, "div", id=note, class_="tappable", hidden=builder.chance(0.3))
        if self._split_rows:
            html = tag(
                "div", text(term.label, "div", id=key, data_click=opening, class_="tappable"), value, class_="card"
            )
        else:
            html = tag("div", text(term.label, "div"), value, id=key, data_click=opening, class_="card tappable")

        def say(section: str) -> Wording:
            def wording(phrasing: Phrasing) -> str:
                return phrasing.say(
                    section,
                    it=phrasing.name(term),
                    value=about(phrasing.name(wanted, exact=True), choice.number),
                )

            return wording

        solution = [SolutionStep("tap", key), choice, *(step for part in closing for step in part.solution)]
        return html, Subtask(solution, say("setting")), say("choice_detail")

    def day_picker(self, label: str) -> tuple[str, Subtask, Wording]:
        builder, key, wanted_key = self.builder, self.builder.key(), self.builder.key()
        month, day = builder.pick(["March", "May", "June", "October", "December"]), builder.rng.randint(2, 28)
        days = [
            builder.button(str(n), wanted_key * (n == day), [["pick", wanted_key]] * (n == day)) for n in range(1, 31)
        ]
        opening, closing = self.dialog(f"{month} 2026", tag("div", *days))
        choice, shown = SolutionStep("tap", wanted_key), builder.pick([f"{month} 1", label, f"{label} 1 {month}"])

        def said(phrasing: Phrasing) -> str:
            return about(
                phrasing.rng.choice([f"{month} {day}", f"{day} {month}", f"{month.lower()} {day}"]), choice.number
            )

        part = Subtask(
            [SolutionStep("tap", key), choice, *closing[0].solution],
            lambda v: v.say("setting", it=v.name(label), value=said(v)),
        )
        return (
            self.row(shown, key, opening),
            part,
            lambda phrasing: f"{phrasing.rng.choice(['on', 'for'])} {said(phrasing)}",
        )

    def within(self, phrasing: Phrasing, goal: str) -> str:
        """People often name the app that they are already in."""
        return (
            phrasing.say("in_app", goal=goal, app=phrasing.name(self.name, exact=True))
            if phrasing.chance(0.25)
            else goal
        )
