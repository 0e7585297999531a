"""Small pieces that synthetic apps are built from. Each app draws its own habits, so that no one markup is learned."""

import json
import random
from collections.abc import Sequence
from functools import cache
from html import escape
from typing import TypeVar

from anyscreen.agent.learning.synthetic.icons import HELD_OUT_PACK, load_icons
from anyscreen.agent.learning.synthetic.task import SolutionStep, Subtask, Wording
from anyscreen.agent.learning.synthetic.vocabulary import Term, made_up, several, things
from anyscreen.agent.learning.synthetic.wording import Phrasing

T = TypeVar("T")
Effects = Sequence[Sequence[str]]
"""What an event does to the page; `page.html` lists the verbs."""


def tag(name: str, /, *children: str, **attributes: object) -> str:
    """Write an element. `class_` is `class`, `aria_label` is `aria-label`, and a list is JSON."""
    written = ""
    for attribute, value in attributes.items():
        if value:
            text = json.dumps(value) if isinstance(value, list | tuple) else "" if value is True else str(value)
            written += f' {attribute.rstrip("_").replace("_", "-")}="{escape(text)}"'
    return f"<{name}{written}>" + ("" if name == "input" else f"{' '.join(children)}</{name}>")


def text(words: str, name: str = "span", **attributes: object) -> str:
    return tag(name, escape(words), **attributes)


def tap(key: str, term: Term | str, section: str = "tap", noun: str = "button") -> Subtask:
    return Subtask([SolutionStep("tap", key)], naming(term, section, noun))


def naming(term: Term | str, section: str, noun: str = "button") -> Wording:
    return lambda phrasing: phrasing.say(section, it=phrasing.name(term), noun=noun)


def sometimes(chance: float, wording: Wording) -> Wording:
    return lambda phrasing: wording(phrasing) if phrasing.chance(chance) else ""


def verb_phrase(phrasing: Phrasing, verbs: Sequence[str], label: str, thing: str) -> str:
    """Ask for a button by what it does: "get rid of the lamp" for Delete."""
    own = [verb for verb in verbs if verb.split()[0] == label.split()[0].lower()] or [f"{label.lower()} %"]
    return phrasing.rng.choice(verbs if phrasing.chance(phrasing.loose + 0.15) else own).replace("%", thing)


@cache
def _icons_by_name() -> dict[str, list[str]]:
    named: dict[str, list[str]] = {}
    for icon in load_icons():
        if icon.pack != HELD_OUT_PACK:
            named.setdefault(" ".join(icon.words), []).append(icon.svg)
    return named


class AppBuilder:
    def __init__(self, rng: random.Random) -> None:
        self.rng = rng
        self.floating: list[str] = []
        """Dialogs and other things that belong at the end of the page."""
        self.pages: list[str] = []
        self._keys = 0
        self._button = rng.choice(["button"] * 5 + ["div", "a"])
        self._icon_naming = rng.choice(["label", "label", "class", "none", "none"])

    def chance(self, probability: float) -> bool:
        return self.rng.random() < probability

    def pick(self, choices: Sequence[T]) -> T:
        return self.rng.choice(choices)

    def some(self, choices: Sequence[T], least: int, most: int) -> list[T]:
        return self.rng.sample(choices, min(len(choices), self.rng.randint(least, most)))

    def value(self, kind: str) -> str:
        return made_up(kind, self.rng)

    def values(self, kind: str, least: int, most: int) -> list[str]:
        return several(kind, self.rng.randint(least, most), self.rng)

    def key(self) -> str:
        """A new id. It has no letters, so that it tells the policy nothing."""
        self._keys += 1
        return f"_{self._keys}"

    def button(self, label: str, key: str = "", does: Effects = (), **more: object) -> str:
        if self._button == "button" or more:
            return text(label, "button", id=key, data_click=does, type=self.pick(["button", "submit"]), **more)
        return text(label, self._button, id=key, data_click=does, class_="clicky", href="#" * (self._button == "a"))

    def link(self, label: str, key: str = "", does: Effects = ()) -> str:
        return text(label, "a", id=key, data_click=does, href="#")

    def drawing(self, names: Sequence[str]) -> str:
        return self.pick(
            [svg for name in names for svg in _icons_by_name().get(name, [])] or _icons_by_name()["circle"]
        )

    def icon(
        self, names: Sequence[str], label: str, key: str = "", does: Effects = (), style: str = "", named: bool = False
    ) -> str:
        name = f"i-{self.pick(names).replace(' ', '-')}" if self._icon_naming == "class" else ""
        stated = label if named or self._icon_naming == "label" else ""
        return tag(
            "button", self.drawing(names), id=key, data_click=does, class_=f"icon {name} {style}", aria_label=stated
        )

    def heading(self, words: str) -> str:
        return text(words, self.pick(["h1", "h2", "h2", "h3", "div"]))

    def prose(self, most: int = 2) -> str:
        return "".join(text(self.value("prose"), "p") for _ in range(self.rng.randint(0, most)))

    def links(self, least: int, most: int, *, without: str = "") -> list[str]:
        return [
            self.link(name) for name in self.some(things("nav"), least, most) if name.lower() not in without.lower()
        ]

    def page(self, *children: str) -> str:
        """Add a page that `["page", key]` goes to, and return its key."""
        key = self.key()
        self.pages.append(tag("div", *children, id=key, hidden=True))
        return key

    def dialog(self, key: str, *children: str, hidden: bool = True, role: str = "dialog", after: str = "") -> None:
        """`after` is a field, typing into which brings it up."""
        role, style = role * self.chance(0.6), self.pick(["veil", "veil", "veil low", "sheet"])
        if style != "sheet":
            children, role = (tag("div", *children, role=role),), ""
        self.floating.append(tag("div", *children, id=key, role=role, hidden=hidden, class_=style, data_after=after))

    def outcome(self, done: str = "") -> list[list[str]]:
        """What a final click does: a notice, a new page, or nothing that shows."""
        words = self.pick([done or "Done", "Thank you!", "Saved", "All set.", "Success", "Your changes were saved."])
        if self.chance(0.3):
            return []
        if self.chance(0.45):
            return [
                [
                    "page",
                    self.page(
                        self.heading(words),
                        self.prose(),
                        *self.links(0, 2),
                        *[self.button(b) for b in self.some(things("plain"), 0, 2)],
                    ),
                ]
            ]
        key = self.key()
        self.floating.append(text(words, "p", id=key, hidden=True))
        return [["show", key]]
