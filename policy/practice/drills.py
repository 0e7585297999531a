"""Clauses made up from whatever a recorded screen shows: by label, place, neighbour or rank, and for what is not there."""

import math
import re
from collections import Counter
from collections.abc import Callable
from typing import NamedTuple

from anyscreen.devices import Element, Role, Screen, actions
from anyscreen.devices.actions import Action
from anyscreen.policy.pointer.moves import WAYS, Move
from anyscreen.policy.pointer.words import label_phrase
from anyscreen.policy.practice.apps.lists import NTH, nth
from anyscreen.policy.practice.kit import verb_phrase
from anyscreen.policy.practice.vocabulary import Term, made_up, table, things
from anyscreen.policy.practice.voice import Voice

_NOUNS = {
    Role.ICON: ["icon", "icon", "button", "symbol", "option", "image"],
    Role.PICTURE: ["image", "picture", "photo", "icon", "logo", "thumbnail"],
    Role.BUTTON: ["button", "button", "option", "text"],
    Role.TEXT: ["text", "option", "label", "item"],
    Role.TEXT_FIELD: ["field", "box", "text box", "input", "bar"],
    Role.CHECKBOX: ["checkbox", "box", "option"],
    Role.TOGGLE: ["switch", "toggle"],
    Role.TAB_BAR: ["tab", "option"],
}
_PLACES = {
    "top left": (0, 0), "upper left": (0, 0), "left top": (0, 0), "top right": (1, 0), "upper right": (1, 0), "right top": (1, 0),
    "bottom left": (0, 1), "bottom right": (1, 1), "lower right": (1, 1), "top": (0.5, 0), "bottom": (0.5, 1),
    "middle": (0.5, 0.5), "center": (0.5, 0.5), "left": (0, 0.5), "right": (1, 0.5),
}  # fmt: skip
_DOORS = {"Settings", "More options", "More", "Menu", "Open navigation drawer", "Next", "Next page", "Load more"}
_KEYS = [
    "Escape",
    "Tab",
    "Esc",
    "Enter",
    "enter",
    "Ctrl+S",
    "ctrl+z",
    "Space",
    "Backspace",
    "F5",
    "ArrowDown",
    "PageDown",
]


class Clause(NamedTuple):
    words: str
    action: Action | None
    """None if what it asks for is already so."""
    needs_boxes: bool = False


class Drills:
    def __init__(self, screen: Screen, voice: Voice) -> None:
        self.screen, self.voice, self.rng = screen, voice, voice.rng
        self.usable = [e for e in screen.elements if e.role in _NOUNS and not e.state & {"covered", "disabled"}]
        self.in_view = [e for e in self.usable if "offscreen" not in e.state]
        counts = Counter((e.label.lower(), e.tappable) for e in self.usable)
        self.named = [
            e
            for e in self.usable
            if re.search(r"\w", e.label)
            and counts[e.label.lower(), e.tappable] == 1
            and (e.tappable or not counts[e.label.lower(), True])
        ]

    def any(self, *, spatial: bool) -> Clause | None:
        kinds: list[Callable[[], Clause | None]] = (
            [self._by_label] * 5 + [self._fill] * 4 + [self._switch] * 2 + [self._anywhere] * 2
        )
        kinds += [self._by_row] * 3
        kinds += [self._by_place, self._by_neighbour, self._by_neighbour, self._by_rank, self._along] * (
            4 if spatial else 1
        )
        return self.rng.choice(kinds)() if self.usable else self._anywhere()

    def impossible(self) -> Clause | None:
        """Ask for something that this screen lacks, unless it may lie behind a menu or a pop-up."""
        voice, elements = self.voice, self.screen.elements
        hides = any(
            "covered" in e.state or (len(elements) < 30 and (e.state & {"collapsed", "selected"} or e.label in _DOORS))
            for e in elements
        )
        icons = any(e.role is Role.ICON and not e.label for e in elements)
        shown = {
            stem
            for e in elements
            if e.tappable or e.native_role != "heading"
            for stem in label_phrase(f"{e.label} {e.hint} {' '.join(e.options)}", 99).stems.tolist()
        }
        tool, field, switch = (self.rng.choice(table(name)) for name in ("buttons", "fields", "switches"))
        label = self.rng.choice(
            [*tool[1], self.rng.choice(things("nav")), made_up(self.rng.choice(["title", "word", "thing"]), self.rng)]
        )
        topic = self.rng.choice(
            [e.label.lower() for e in elements if 0 < len(e.label.split()) < 4 and not e.tappable] or ["this"]
        )
        twins = [e for e in self.usable if e.tappable and e.label and e.context and e not in self.named]
        other = made_up(self.rng.choice(["name", "code", "thing", "city"]), self.rng)
        choices = [
            (voice.say("go", it=voice.name(label), noun="button"), [label, *tool[1] * (label in tool[1])]),
            (voice.say("tap", it=voice.name(label), noun="button"), [label, *tool[1] * (label in tool[1])]),
            (
                voice.say("on" if voice.chance(0.5) else "off", it=voice.name(self.rng.choice(switch[0]))),
                [*switch[0], *switch[1]],
            ),
        ]
        if not icons:
            choices += [
                (
                    verb_phrase(voice, tool[2], tool[1][0], self.rng.choice([f"the {topic}", f"my {topic}", "this"])),
                    tool[1],
                )
            ] * 2
        if sum(e.role is Role.TEXT_FIELD for e in elements) != 1:
            choices.append(
                (
                    voice.say("type", it=voice.name(field[2][0]), value=voice.value(made_up(field[1][0], self.rng))),
                    [*field[2], *field[3]],
                )
            )
        if twins and not any(word in e.context for word in other.split() for e in twins):
            choices += [(voice.say("row_tap", it=voice.name(twins[0].label), which=other, noun="button"), [other])] * 3
        if alike := [e.label.split() for e in self.named if e.tappable and 1 < len(e.label.split()) < 4]:
            *start, _ = self.rng.choice(alike)  # a near miss: "Delete account" where there is only "Delete draft"
            end = self.rng.choice(things("nav") + things("thing")).split()[-1].lower()
            choices.append((voice.say("tap", it=voice.name(" ".join([*start, end]), exact=True), noun="button"), [end]))
        words, absent = self.rng.choice(choices)
        present = any(
            stem in shown
            for text in absent
            for stem, word in zip(label_phrase(text).stems.tolist(), label_phrase(text).words, strict=True)
            if len(word) > 2 and word != "the"
        )
        if hides or present or any(e.label.lower() == absent[0].lower() for e in elements):
            return None
        return Clause(words, actions.GiveUp(reason="It is not there."))

    def _noun(self, element: Element) -> str:
        special = {"link": "link", "radio": "radio button", "select": "dropdown"}.get(element.native_role)
        return special if special and self.voice.chance(0.7) else self.rng.choice(_NOUNS[element.role])

    def _name(self, element: Element) -> str:
        words = element.label.split()
        others = " ".join(e.label for e in self.usable if e is not element).lower()
        shorter = [
            " ".join(words[start : start + size])
            for size in (1, 2, 3)
            for start in range(len(words))
            if size < len(words)
        ]
        telling = [text for text in shorter if len(text) > 4 and text.lower() not in others and text[-1].isalnum()]
        if telling and (len(words) > 6 or self.voice.chance(0.15)):
            return self.voice.name(self.rng.choice(telling))
        return self.voice.name(" ".join(words[:8]), exact=True)

    def _by_label(self) -> Clause | None:
        controls = [e for e in self.named if e.tappable and not e.options]
        element = self.rng.choice(
            (controls if self.voice.chance(0.8) else [e for e in self.named if not e.options]) or [None]
        )
        if not element:
            return None
        voice, name = self.voice, self._name(element)
        if element.role is Role.TEXT_FIELD:
            return Clause(voice.say("focus", it=name), actions.Tap(target=element))
        if voice.chance(0.12):
            move = self.rng.choice(["double_tap", "long_press", "hover"])
            return Clause(voice.say(move, it=name), Move(move, element).action())
        checks = element.role in {Role.CHECKBOX, Role.TOGGLE}
        words = voice.say(
            "flip" if checks else self.rng.choice(["tap", "tap", "tap", "go", "pick"]),
            it=name,
            noun=self._noun(element),
        )
        if voice.chance(0.15):
            words += " " + voice.say("where", place=min(_PLACES, key=lambda place: self._distance(element, place)))
        elif voice.chance(0.15):
            words += " " + (
                voice.say("purpose")
                if voice.chance(0.5)
                else f"to {verb_phrase(voice, self.rng.choice(table('buttons'))[2], 'see', 'the ' + made_up('word', self.rng))}"
            )
        return Clause(words, actions.Tap(target=element))

    def tapping(self, element: Element) -> Clause:
        words = self.voice.say(self.rng.choice(["tap", "go"]), it=self._name(element), noun=self._noun(element))
        return Clause(words, actions.Tap(target=element))

    def _by_row(self) -> Clause | None:
        twins = [e for e in self.usable if e.tappable and e.context and e not in self.named and not e.options]
        if not twins:
            return None
        element, voice = self.rng.choice(twins), self.voice
        others = " ".join(e.context for e in twins if e is not element and e.label == element.label).lower()
        telling = [text for text in element.context.split(" · ") if 2 < len(text) < 40 and text.lower() not in others]
        kin = [e for e in twins if (e.label, e.role, e.context) == (element.label, element.role, element.context)]
        if not telling or len(kin) > 1 or (not element.label and element.role is not Role.CHECKBOX):
            return None
        it = voice.name(element.label, exact=True) if element.label else "checkbox"
        which = voice.name(self.rng.choice(telling[:2]), exact=True)
        return Clause(voice.say("row_tap", it=it, which=which, noun="button"), actions.Tap(target=element), True)

    def _along(self) -> Clause | None:
        band, side = self.rng.choice(["top", "bottom"]), self.rng.choice(["left", "right"])
        low, high = (0, 0.12) if band == "top" else (0.88, 1)
        row = [e for e in self.in_view if e.role is Role.ICON and low < e.box.center.y / self.screen.height < high]
        row.sort(key=lambda element: element.box.x0, reverse=side == "right")
        if len(row) < 2:
            return None
        place = self.rng.randrange(min(3, len(row)))
        words = self.voice.say("along", nth=NTH[place][0], noun=self._noun(row[0]), side=side, band=band)
        return Clause(words, actions.Tap(target=row[place]), True)

    def _fill(self) -> Clause | None:
        fields = [
            e
            for e in self.named
            if e.options or (e.role is Role.TEXT_FIELD and e.native_role not in {"file", "combobox"})
        ]
        if not fields:
            return None
        voice, element = self.voice, self.rng.choice(fields)
        known = next((row for row in table("fields") if element.label.strip(":* ") in row[2]), None)
        name = voice.name(Term(element.label, tuple(known[3] if known else ())))
        if element.options:
            option = self.rng.choice(element.options[1:] or element.options)
            action = None if option == element.value else actions.Select(target=element, option=option)
            return Clause(voice.say("select", it=name, value=voice.name(option, exact=True)), action)
        if element.value and voice.chance(0.15):
            return Clause(voice.say("clear", it=name), actions.Type(target=element, text=""))
        kind = known[1][0] if known and voice.chance(0.75) else self.rng.choice(table("fields"))[1][0]
        value, submit = made_up(kind if voice.chance(0.9) else "noise", self.rng), voice.chance(0.06)
        words = voice.say("type", it=name, value=voice.value(value)) + f" and {voice.say('enter')}" * submit
        return None if "submit" in words else Clause(words, actions.Type(target=element, text=value, submit=submit))

    def _switch(self) -> Clause | None:
        switches = [e for e in self.named if e.state & {"checked", "unchecked"} and e.native_role != "radio"]
        if not switches:
            return None
        element, on = self.rng.choice(switches), self.voice.chance(0.5)
        if on == ("checked" in element.state) and self.voice.chance(0.4):
            on = not on
        action = None if on == ("checked" in element.state) else actions.Tap(target=element)
        return Clause(self.voice.say("on" if on else "off", it=self._name(element)), action)

    def _anywhere(self) -> Clause:
        voice = self.voice
        ways = {f"scroll_{direction}": (direction, False) for direction, _ in WAYS} | {
            "scroll_bottom": ("down", True),
            "scroll_top": ("up", True),
        }
        section = self.rng.choice(
            [*ways, "scroll_down", "scroll_down", "back", "back", "home", "wait", "key", "key", "open_app", "open_url"]
        )
        if section in ways:
            return Clause(voice.say(section), Move("scroll", way=WAYS.index(ways[section])).action())
        value = {
            "key": self.rng.choice(_KEYS),
            "open_app": made_up("app", self.rng),
            "open_url": made_up("url", self.rng),
        }.get(section, "")
        there = [e for e in self.named if e.label.lower() == value.lower()]
        action = actions.Tap(target=there[0]) if there else Move(section.partition("_")[0], text=value).action()
        return Clause(voice.say(section, value=value), action)

    def _distance(self, element: Element, place: str) -> float:
        (x, y), (across, down) = element.box.center, _PLACES[place]
        return math.hypot(x / self.screen.width - across, 1.5 * (y / self.screen.height - down))

    def _by_place(self) -> Clause | None:
        place = self.rng.choice(list(_PLACES))
        if not (near := sorted(self.in_view, key=lambda e: self._distance(e, place))[:3]):
            return None
        role = self.rng.choice(near).role
        element = next(e for e in near if e.role is role)
        if self._distance(element, place) > 0.4:
            return None
        return Clause(self.voice.say("placed", it=self._noun(element), place=place), actions.Tap(target=element), True)

    def _by_neighbour(self) -> Clause | None:
        anchors = [e for e in self.named if e in self.in_view and len(e.label) < 50]
        if not anchors:
            return None
        anchor, side = self.rng.choice(anchors), self.rng.choice(["left", "right", "above", "below"])
        a = anchor.box
        gaps = {
            e: {"left": a.x0 - e.box.x1, "right": e.box.x0 - a.x1, "above": a.y0 - e.box.y1, "below": e.box.y0 - a.y1}[
                side
            ]
            for e in self.in_view
            if (
                min(a.y1, e.box.y1) > max(a.y0, e.box.y0)
                if side in {"left", "right"}
                else min(a.x1, e.box.x1) > max(a.x0, e.box.x0)
            )
        }
        element = min((e for e, gap in gaps.items() if gap >= -1), key=gaps.__getitem__, default=None)
        if not element or gaps[element] > 300 or (element.role is Role.TEXT and not element.label):
            return None
        it = self._noun(element)
        if re.search(r"\w", element.label) and self.voice.chance(0.25):
            it = f"{self.voice.name(' '.join(element.label.split()[:4]), exact=True)} {it}"
        words = self.voice.say("related", it=it, relation=self.voice.say(side), anchor=self._name(anchor))
        return Clause(words, actions.Tap(target=element), True)

    def _by_rank(self) -> Clause | None:
        sample = self.rng.choice(self.usable)
        group = [e for e in self.usable if (e.role, e.native_role) == (sample.role, sample.native_role)]
        twins = [e for e in group if e.label == sample.label]
        noun = self._noun(sample)
        if len(twins) > 1 and sample.label:
            group, noun = twins, f"{self.voice.name(sample.label, exact=True)} {noun}"
        elif sample.role is Role.TEXT or len(group) < 2:
            return None
        place = self.rng.choice([*range(min(len(group), len(NTH))), len(group) - 1])
        which = nth(self.voice, place, len(group)) if place < len(NTH) else "last"
        return Clause(self.voice.say("nth", nth=which, noun=noun), actions.Tap(target=group[place]), True)
