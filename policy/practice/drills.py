"""Clauses made up from whatever a recorded screen shows."""

from anyscreen.devices import Element, Role, actions
from anyscreen.policy.pointer.moves import WAYS, Move
from anyscreen.policy.practice.kit import verb_phrase
from anyscreen.policy.practice.positions import by_position, place_of
from anyscreen.policy.practice.scene import Clause, Scene
from anyscreen.policy.practice.vocabulary import Term, made_up, table

_KEYS = ["Escape", "Tab", "Esc", "Enter", "enter", "Ctrl+S", "ctrl+z", "Space", "Backspace", "F5", "ArrowDown"]


class Drills(Scene):
    def any(self, *, spatial: bool) -> Clause | None:
        kinds = [self._by_label] * 5 + [self._fill] * 4 + [self._anywhere] * 2 + [self._switch, self._by_row] * 6
        if not self.usable:
            return self._anywhere()
        return by_position(self) if self.voice.chance(0.72 if spatial else 0.2) else self.rng.choice(kinds)()

    def _by_label(self) -> Clause | None:
        controls = [e for e in self.named if e.tappable and not e.options]
        element = self.rng.choice(
            (controls if self.voice.chance(0.8) else [e for e in self.named if not e.options]) or [None]
        )
        if not element:
            return None
        voice, name = self.voice, self.name(element)
        if element.role is Role.TEXT_FIELD:
            return Clause(voice.say("focus", it=name), actions.Tap(target=element))
        if voice.chance(0.12):
            move = self.rng.choice(["double_tap", "long_press", "hover"])
            return Clause(voice.say(move, it=name), Move(move, element).action())
        checks = element.role in {Role.CHECKBOX, Role.TOGGLE}
        words = voice.say(
            "flip" if checks else self.rng.choice(["tap", "tap", "tap", "go", "pick"]),
            it=name,
            noun=self.noun(element),
        )
        if voice.chance(0.15):
            words += " " + voice.say("where", place=place_of(element, self.screen))
        elif voice.chance(0.15):
            aim = verb_phrase(voice, self.rng.choice(table("buttons"))[2], "see", f"the {made_up('word', self.rng)}")
            words += " " + (voice.say("purpose") if voice.chance(0.5) else f"to {aim}")
        return Clause(words, actions.Tap(target=element))

    def tapping(self, element: Element) -> Clause:
        words = self.voice.say(self.rng.choice(["tap", "go"]), it=self.name(element), noun=self.noun(element))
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
        return Clause(self.voice.say("on" if on else "off", it=self.name(element)), action)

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
