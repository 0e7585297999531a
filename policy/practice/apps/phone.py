"""Apps laid out as phones, tablets and televisions lay them out: toolbars, overflow menus and nested settings."""

from anyscreen.policy.practice.controls import Controls
from anyscreen.policy.practice.kit import Kit, naming, sometimes, tag, tap, text, verb_phrase
from anyscreen.policy.practice.task import Move, Part, Task, Wording
from anyscreen.policy.practice.vocabulary import Term, keyed, table
from anyscreen.policy.practice.voice import Voice, about

_HOLDS = {
    "contact": "name",
    "note": "title",
    "song": "title",
    "file": "filename",
    "place": "city",
    "reminder": "chore",
    "item": "thing",
    "show": "title",
}
_Screen = tuple[str, list[Part], Wording | None]


def phone(kit: Kit) -> Task:
    return _Phone(kit).task()


class _Phone:
    def __init__(self, kit: Kit) -> None:
        self.kit, self.make = kit, Controls(kit)
        self.kind = kit.pick(list(_HOLDS))
        self.names = kit.values(_HOLDS[self.kind], 2, 6)

    def task(self) -> Task:
        body, parts, goal = self.kit.pick(
            [self._setting] * 5 + [self._create, self._create, self._on_item, self._on_item, self._tool]
        )()
        return Task(body, parts, goal, phone=True)

    def _row(self, label: str, key: str = "", does: list[list[str]] | None = None, note: str = "") -> str:
        return tag(
            "div", text(label, "div"), text(note, "small") * bool(note), id=key, data_click=does, class_="card tappable"
        )

    def _bar(self, title: str, *extra: str, back: bool = False) -> str:
        kit = self.kit
        icons = [kit.icon(row[0], row[2][0]) for row in kit.some(table("icons")[11:], 0, 2)]
        return tag(
            "div",
            kit.icon(["arrow left"], kit.pick(["Back", "Navigate up"])) * back,
            text(title, "b", class_="grow"),
            *icons,
            *extra,
            class_="bar",
        )

    def _overflow(self, label: str, does: list[list[str]], others: list[str]) -> tuple[str, list[Part]]:
        """A way to `label` from the toolbar: in plain view, or behind the overflow menu."""
        kit, key, opener, menu = self.kit, self.kit.key(), self.kit.key(), self.kit.key()
        hidden = kit.chance(0.6)
        items = [self._row(name) for name in others if name != label] + [
            self._row(label, key, [["hide", menu], *does])
        ] * hidden
        kit.rng.shuffle(items)
        name = kit.pick(["More options", "More options", "More", "Menu"])
        drawing = kit.drawing(["menu"] if name == "Menu" else ["more vert", "dots vertical", "more horizontal"])
        button = tag(
            "button", drawing, id=opener, class_="icon", aria_label=name * kit.chance(0.8), data_click=[["show", menu]]
        )
        html = tag(
            "div", button, tag("div", *items, id=menu, hidden=True, class_="drop right", role="menu"), class_="anchor"
        )
        if not hidden:
            return kit.button(label, key, does) + html, [tap(key, label, "go", "button")]
        opening = Part(
            [Move("tap", opener)], sometimes(0.5, naming(Term(name, ("menu", "three dots")), "tap", "icon")), "next"
        )
        return html, [opening, tap(key, label, "go", "option")]

    def _home(self, *tools: str, wanted: str = "", key: str = "", does: list[list[str]] | None = None) -> str:
        kit = self.kit
        rows = [self._row(n, key, does) if n == wanted else self._row(n) for n in self.names]
        dock = tag(
            "div",
            *map(kit.button, kit.some(["Recent", "Favorites", "Library", "Browse", "Shared"], 2, 3)),
            class_="bar dock",
        )
        return (
            self._bar(f"{self.kind.title()}s", *tools)
            + tag("input", placeholder="Search") * kit.chance(0.4)
            + "".join(rows)
            + dock * kit.chance(0.4)
        )

    def _others(self) -> list[str]:
        return [
            *(self.kit.pick(row[1]) for row in self.kit.some(table("buttons"), 1, 2)),
            *self.kit.some(["About", "Help", "Settings"], 0, 2),
        ]

    def _setting(self) -> _Screen:
        kit = self.kit
        switches = [self.make.switch(row) for row in kit.some(table("switches"), 2, 5)]
        choices = {
            kit.pick(row[0]): row
            for row in kit.some(
                [
                    keyed("choices")[name]
                    for name in (
                        "language",
                        "theme",
                        "font",
                        "sort",
                        "frequency",
                        "timeout",
                        "quality",
                        "format",
                        "units",
                        "sound",
                        "view",
                        "weekday",
                        "colour",
                        "currency",
                    )
                ],
                1,
                4,
            )
        }
        rows = [switch.html for switch in switches] + [
            self._row(label, note=kit.pick(row[2]) * kit.chance(0.5)) for label, row in choices.items()
        ]
        parts, goal = [switches[0].part], switches[0].part.said
        if kit.chance(0.45):
            label, row = list(choices.items())[-1]
            rows[-1], parts, goal = self._choice(Term(label, tuple(row[1])), row[2])
        kit.rng.shuffle(rows)
        title = kit.pick(["Settings"] * 4 + ["Preferences"])
        page = kit.page(self._bar(title, back=True), *rows)
        tools, way = self._overflow(title, [["page", page]], [name for name in self._others() if name != "Settings"])
        return (
            self._home(tools),
            [*way, *parts],
            lambda voice: about(goal(voice), *(n for part in way for n in part.numbers)),
        )

    def _choice(self, term: Term, options: list[str]) -> tuple[str, list[Part], Wording]:
        kit, key, dialog, wanted_key, ok = self.kit, self.kit.key(), self.kit.key(), self.kit.key(), self.kit.key()
        wanted, *others = kit.some(options, 3, 6)
        needs_ok, closing = kit.chance(0.5), [["hide", dialog]]
        radios = [
            tag(
                "div",
                tag(
                    "label",
                    tag(
                        "input",
                        type="radio",
                        name=key,
                        id=wanted_key * (o == wanted),
                        checked=o == others[0],
                        data_input=closing * (not needs_ok),
                    ),
                    text(o),
                ),
            )
            for o in sorted([wanted, *others], key=options.index)
        ]
        kit.dialog(
            dialog,
            kit.heading(term.label),
            *radios,
            kit.button("Cancel"),
            kit.button(kit.pick(["OK", "Done"]), ok, closing) * needs_ok,
        )
        moves = [Move("tap", key), Move("tap", wanted_key), *[Move("tap", ok)] * needs_ok]

        def say(voice: Voice) -> str:
            value = about(voice.name(wanted, exact=True), moves[1].number)
            return voice.say("select", it=voice.name(term), value=value)

        part = Part(moves, say)
        return self._row(term.label, key, [["show", dialog]], others[0] * kit.chance(0.5)), [part], part.said

    def _create(self) -> _Screen:
        kit, key, save = self.kit, self.kit.key(), self.kit.key()
        names = kit.pick([["name", "phone", "email"], ["title", "notes"], ["folder"], ["title", "city", "date"]])
        controls = [self.make.any(name) for name in names]
        chosen, label = controls[: kit.rng.randint(1, 2)], kit.pick(["Save", "Done", "OK", "Create"])
        page = kit.page(
            self._bar(f"New {self.kind}", kit.button(label, save, kit.outcome()), back=True),
            *(c.html for c in controls),
        )
        name = kit.pick(["Add", f"New {self.kind}", "Create", f"Add {self.kind}"])
        fab = (
            kit.icon(["plus", "add"], name, key, [["page", page]], "fab")
            if kit.chance(0.7)
            else kit.button(name, key, [["page", page]])
        )
        opening, saving = tap(key, Term(name, ("plus", "add")), "tap", "button"), tap(save, label, "save")

        def goal(voice: Voice) -> str:
            verb = about(
                f"{voice.rng.choice(['create a', 'add a', 'add a new', 'create a new', 'make a'])} {self.kind}",
                *opening.numbers,
                *saving.numbers,
            )
            return f"{verb} {voice.listed([about(c.detail(voice), *c.part.numbers) for c in chosen])}"

        return (
            self._home(self._overflow("About", [], self._others())[0]) + fab,
            [opening, *(c.part for c in chosen), saving],
            goal,
        )

    def _on_item(self) -> _Screen:
        kit, key, wanted, tool = self.kit, self.kit.key(), self.kit.pick(self.names), self.kit.pick(table("buttons"))
        label = kit.pick(tool[1][:2])
        tools, way = self._overflow(label, kit.outcome(), self._others())
        page = kit.page(
            self._bar(wanted, tools, back=True),
            kit.prose(),
            *(kit.button(kit.pick(row[1])) for row in kit.some(table("buttons"), 0, 2) if row is not tool),
        )
        opening = tap(key, wanted, "go", self.kind)

        def goal(voice: Voice) -> str:
            which = about(voice.rng.choice(["", f"the {self.kind} "]) + voice.name(wanted), *opening.numbers)
            return about(verb_phrase(voice, tool[2], label, which), *(n for part in way for n in part.numbers))

        return (
            self._home(self._overflow("About", [], ["Help"])[0], wanted=wanted, key=key, does=[["page", page]]),
            [opening, *way],
            goal,
        )

    def _tool(self) -> _Screen:
        label = self.kit.pick(self.kit.pick(table("menus")[:9])[1])
        tools, way = self._overflow(label, self.kit.outcome(), self._others())
        return self._home(tools), way, None
