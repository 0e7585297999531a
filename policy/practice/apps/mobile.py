"""The furniture of an app on a phone, tablet or television: toolbars, menus, rows, pickers and dialogs."""

from collections.abc import Sequence
from dataclasses import dataclass

from anyscreen.policy.practice.controls import Controls
from anyscreen.policy.practice.kit import Effects, Kit, naming, sometimes, tag, tap, text
from anyscreen.policy.practice.task import Move, Part, Wording
from anyscreen.policy.practice.vocabulary import Term, table
from anyscreen.policy.practice.voice import Voice, about

_MENUS = {
    "More options": ["more vert", "dots vertical"],
    "More": ["more horizontal", "dots vertical"],
    "Menu": ["menu"],
    "Open navigation drawer": ["menu"],
}


@dataclass(frozen=True)
class Entry:
    """Something that a toolbar offers, and the parts that reach it."""

    html: str
    parts: list[Part]


class Mobile:
    def __init__(self, kit: Kit) -> None:
        self.kit, self.make = kit, Controls(kit)
        names, kind, source, self.tabs, self.commands, fields = kit.pick(table("apps"))
        self.name, self.kind, self.source, self.fields = kit.pick(names), kind[0], source[0], fields[0].split()
        self.items = kit.values(self.source, 2, kit.pick([4, 4, 7, 18]))
        self._split_rows = kit.chance(0.5)

    def row(self, label: str, key: str = "", does: Effects = (), note: str = "") -> str:
        """Some trees give a row as one control, and others each of its texts."""
        if self._split_rows:
            first = text(label, "div", id=key, data_click=does, class_="tappable")
            return tag("div", first, text(note, "div", class_="tappable") * bool(note), class_="card")
        inner = text(label, "div") + text(note, "small") * bool(note)
        return tag("div", inner, id=key, data_click=does, class_="card tappable")

    def bar(self, title: str, *tools: str, back: bool = False) -> str:
        kit = self.kit
        shown = "".join(tools).lower()
        spare = [row for row in kit.some(table("icons")[11:], 0, 2) if row[1][0] not in shown]
        up = kit.icon(["arrow left"], kit.pick(["Back", "Navigate up"])) * back
        icons = [kit.icon(row[0], row[1][0].capitalize()) for row in spare]
        return tag("div", up, text(title, "b", class_="grow"), *icons, *tools, class_="bar")

    def menu(self, others: Sequence[str], wanted: str = "", key: str = "", does: Effects = ()) -> tuple[str, Part]:
        kit, opener, menu = self.kit, self.kit.key(), self.kit.key()
        items = [self.row(name) for name in dict.fromkeys(others) if name != wanted]
        items += [self.row(wanted, key, [["hide", menu], *does])] * bool(wanted)
        kit.rng.shuffle(items)
        name = kit.pick([*_MENUS, "More options", "More options"])
        stated = name * kit.chance(0.85)
        button = tag(
            "button",
            kit.drawing(_MENUS[name]),
            id=opener,
            class_="icon",
            aria_label=stated,
            data_click=[["show", menu]],
        )
        kit.dialog(menu, *items, role="menu")
        said = sometimes(
            0.5, naming(Term(name, ("menu", "three dots" if "More" in name else "hamburger")), "tap", "icon")
        )
        return button, Part([Move("tap", opener)], said, "next")

    def offer(self, label: str, does: Effects, others: Sequence[str], icon: Sequence[str] = ()) -> Entry:
        """Put `label` in the toolbar or behind its menu."""
        kit, key = self.kit, self.kit.key()
        if kit.chance(0.55):
            html, opening = self.menu(others, label, key, does)
            return Entry(html, [opening, tap(key, label, "go", "option")])
        control = (
            kit.icon(icon, label, key, does, named=True) if icon and kit.chance(0.7) else kit.button(label, key, does)
        )
        return Entry(control + self.menu([name for name in others if name != label])[0], [tap(key, label, "go")])

    def home(
        self, *tools: str, wanted: str = "", key: str = "", does: Effects = (), fab: str = "", tabs: str = ""
    ) -> str:
        kit, noted = self.kit, self.kit.chance(0.3)
        rows = [
            self.row(name, key * (name == wanted), does if name == wanted else (), kit.value("date") * noted)
            for name in self.items
        ]
        finder = kit.pick([tag("input", placeholder="Search"), kit.icon(["search"], "Search"), ""])
        finder *= "earch" not in "".join(tools)
        fab = fab or kit.icon(["plus", "add"], self.adding(), style="fab") * kit.chance(0.6)
        return self.bar(self.name, finder, *tools) + "".join(rows) + fab + (tabs or self.dock() * kit.chance(0.5))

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
        return self.kit.pick(
            ["Add", "Create", "New", *(f"{verb} {self.kind}" for verb in ("New", "Add", "Create new"))]
        )

    def home_commands(self) -> list[str]:
        return [
            *self.kit.some(self.commands, 1, 4),
            *self.kit.some(["About", "Help", "Sort by", "Send feedback"], 0, 3),
        ]

    def dialog(self, title: str, *children: str, ok: bool = True) -> tuple[list[list[str]], list[Part]]:
        """A dialog: what opens it, and the tap that closes it, which often goes unsaid."""
        kit, key, button = self.kit, self.kit.key(), self.kit.key()
        label = kit.pick(["OK", "OK", "OK", "Done", "Save", "Apply", "Set", "Confirm"])
        kit.dialog(
            key,
            kit.heading(title) * kit.chance(0.8),
            *children,
            kit.button("Cancel"),
            kit.button(label, button, [["hide", key]]) * ok,
        )
        return [["show", key]], [Part([Move("tap", button)], sometimes(0.5, naming(label, "save")), "previous")] * ok

    def radios(self, options: Sequence[str], wanted: str, does: Effects = ()) -> tuple[str, Move]:
        kit, group, key = self.kit, self.kit.key(), self.kit.key()
        current = kit.pick([option for option in options if option != wanted])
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
        return html, Move("tap", key)

    def picker(self, term: Term, options: Sequence[str]) -> tuple[str, Part, Wording]:
        """A row that opens a list of choices: its HTML, the part that sets it, and how a goal mentions it."""
        kit, key, note, sheet = self.kit, self.kit.key(), self.kit.key(), self.kit.key()
        wanted, needs_ok = kit.pick(options), kit.chance(0.4)
        current = kit.pick([option for option in options if option != wanted])
        chosen = [["text", note, wanted]]
        radios, choice = self.radios(options, wanted, chosen if needs_ok else [*chosen, ["hide", sheet]])
        if needs_ok:
            opening, closing = self.dialog(term.label, radios)
        else:
            kit.dialog(sheet, kit.heading(term.label) * kit.chance(0.6), radios, kit.button("Cancel") * kit.chance(0.5))
            opening, closing = [["show", sheet]], []
        value = text(current, "div", id=note, class_="tappable", hidden=kit.chance(0.3))
        if self._split_rows:
            html = tag(
                "div", text(term.label, "div", id=key, data_click=opening, class_="tappable"), value, class_="card"
            )
        else:
            html = tag("div", text(term.label, "div"), value, id=key, data_click=opening, class_="card tappable")

        def say(section: str) -> Wording:
            def wording(voice: Voice) -> str:
                return voice.say(
                    section, it=voice.name(term), value=about(voice.name(wanted, exact=True), choice.number)
                )

            return wording

        moves = [Move("tap", key), choice, *(move for part in closing for move in part.moves)]
        return html, Part(moves, say("setting")), say("choice_detail")

    def day_picker(self, label: str) -> tuple[str, Part, Wording]:
        kit, key, wanted_key = self.kit, self.kit.key(), self.kit.key()
        month, day = kit.pick(["March", "May", "June", "October", "December"]), kit.rng.randint(2, 28)
        days = [kit.button(str(n), wanted_key * (n == day), [["pick", wanted_key]] * (n == day)) for n in range(1, 31)]
        opening, closing = self.dialog(f"{month} 2026", tag("div", *days))
        choice, shown = Move("tap", wanted_key), kit.pick([f"{month} 1", label, f"{label} 1 {month}"])

        def said(voice: Voice) -> str:
            return about(
                voice.rng.choice([f"{month} {day}", f"{day} {month}", f"{month.lower()} {day}"]), choice.number
            )

        part = Part(
            [Move("tap", key), choice, *closing[0].moves], lambda v: v.say("setting", it=v.name(label), value=said(v))
        )
        return self.row(shown, key, opening), part, lambda voice: f"{voice.rng.choice(['on', 'for'])} {said(voice)}"

    def within(self, voice: Voice, goal: str) -> str:
        """People often name the app that they are already in."""
        return voice.say("in_app", goal=goal, app=voice.name(self.name, exact=True)) if voice.chance(0.25) else goal
