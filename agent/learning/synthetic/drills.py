"""Clauses made up from whatever a recorded screen shows."""

from anyscreen.agent.learning.synthetic.app_builder import verb_phrase
from anyscreen.agent.learning.synthetic.positions import by_position, place_of
from anyscreen.agent.learning.synthetic.scene import Drill, Scene
from anyscreen.agent.learning.synthetic.vocabulary import Term, made_up, table
from anyscreen.devices import Role, actions
from anyscreen.policy.pointer.labels import SCROLLS, ActionLabel

_KEYS = ["Escape", "Tab", "Esc", "Enter", "enter", "Ctrl+S", "ctrl+z", "Space", "Backspace", "F5", "ArrowDown"]


class Drills(Scene):
    def any(self, *, spatial: bool) -> Drill | None:
        kinds = [self._by_label] * 5 + [self._fill] * 4 + [self._anywhere] * 2 + [self._switch, self._by_row] * 6
        if not self.usable:
            return self._anywhere()
        return by_position(self) if self.phrasing.chance(0.72 if spatial else 0.2) else self.rng.choice(kinds)()

    def _by_label(self) -> Drill | None:
        controls = [e for e in self.named if e.tappable and not e.options]
        element = self.rng.choice(
            (controls if self.phrasing.chance(0.8) else [e for e in self.named if not e.options]) or [None]
        )
        if not element:
            return None
        phrasing, name = self.phrasing, self.name(element)
        if element.role is Role.TEXT_FIELD:
            return Drill(phrasing.say("focus", it=name), actions.Tap(target=element))
        if phrasing.chance(0.12):
            gesture = self.rng.choice(["double_tap", "long_press", "hover"])
            return Drill(phrasing.say(gesture, it=name), ActionLabel(gesture, element).action())
        checks = element.role in {Role.CHECKBOX, Role.TOGGLE}
        words = phrasing.say(
            "flip" if checks else self.rng.choice(["tap", "tap", "tap", "go", "pick"]),
            it=name,
            noun=self.noun(element),
        )
        if phrasing.chance(0.15):
            words += " " + phrasing.say("where", place=place_of(element, self.screen))
        elif phrasing.chance(0.15):
            aim = verb_phrase(phrasing, self.rng.choice(table("buttons"))[2], "see", f"the {made_up('word', self.rng)}")
            words += " " + (phrasing.say("purpose") if phrasing.chance(0.5) else f"to {aim}")
        return Drill(words, actions.Tap(target=element))

    def _by_row(self) -> Drill | None:
        twins = [e for e in self.usable if e.tappable and e.context and e not in self.named and not e.options]
        if not twins:
            return None
        element, phrasing = self.rng.choice(twins), self.phrasing
        others = " ".join(e.context for e in twins if e is not element and e.label == element.label).lower()
        telling = [text for text in element.context.split(" · ") if 2 < len(text) < 40 and text.lower() not in others]
        kin = [e for e in twins if (e.label, e.role, e.context) == (element.label, element.role, element.context)]
        if not telling or len(kin) > 1 or (not element.label and element.role is not Role.CHECKBOX):
            return None
        it = phrasing.name(element.label, exact=True) if element.label else "checkbox"
        which = phrasing.name(self.rng.choice(telling[:2]), exact=True)
        return Drill(phrasing.say("row_tap", it=it, which=which, noun="button"), actions.Tap(target=element), True)

    def _fill(self) -> Drill | None:
        fields = [
            e
            for e in self.named
            if e.options or (e.role is Role.TEXT_FIELD and e.native_role not in {"file", "combobox"})
        ]
        if not fields:
            return None
        phrasing, element = self.phrasing, self.rng.choice(fields)
        known = next((row for row in table("fields") if element.label.strip(":* ") in row[2]), None)
        name = phrasing.name(Term(element.label, tuple(known[3] if known else ())))
        if element.options:
            option = self.rng.choice(element.options[1:] or element.options)
            action = None if option == element.value else actions.Select(target=element, option=option)
            return Drill(phrasing.say("select", it=name, value=phrasing.name(option, exact=True)), action)
        if element.value and phrasing.chance(0.15):
            return Drill(phrasing.say("clear", it=name), actions.Type(target=element, text=""))
        kind = known[1][0] if known and phrasing.chance(0.75) else self.rng.choice(table("fields"))[1][0]
        value, submit = made_up(kind if phrasing.chance(0.9) else "noise", self.rng), phrasing.chance(0.06)
        words = phrasing.say("type", it=name, value=phrasing.value(value)) + f" and {phrasing.say('enter')}" * submit
        return None if "submit" in words else Drill(words, actions.Type(target=element, text=value, submit=submit))

    def _switch(self) -> Drill | None:
        switches = [e for e in self.named if e.state & {"checked", "unchecked"} and e.native_role != "radio"]
        if not switches:
            return None
        element, on = self.rng.choice(switches), self.phrasing.chance(0.5)
        if on == ("checked" in element.state) and self.phrasing.chance(0.4):
            on = not on
        action = None if on == ("checked" in element.state) else actions.Tap(target=element)
        return Drill(self.phrasing.say("on" if on else "off", it=self.name(element)), action)

    def _anywhere(self) -> Drill:
        phrasing = self.phrasing
        ways = {f"scroll_{way}": actions.Scroll(direction=way) for way, _ in SCROLLS}
        ways |= {
            "scroll_bottom": actions.Scroll(to_end=True),
            "scroll_top": actions.Scroll(direction="up", to_end=True),
        }
        section = self.rng.choice(
            [*ways, "scroll_down", "scroll_down", "back", "back", "home", "wait", "key", "key", "open_app", "open_url"]
        )
        if section in ways:
            return Drill(phrasing.say(section), ways[section])
        value = {
            "key": self.rng.choice(_KEYS),
            "open_app": made_up("app", self.rng),
            "open_url": made_up("url", self.rng),
        }.get(section, "")
        there = [e for e in self.named if e.label.lower() == value.lower()]
        action = actions.Tap(target=there[0]) if there else ActionLabel(section.partition("_")[0], text=value).action()
        return Drill(phrasing.say(section, value=value), action)
