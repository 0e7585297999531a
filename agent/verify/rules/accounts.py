"""Account for a clause's words: each name and value must be one that the run entered, acted on, or found in place."""

import difflib
import re
from collections.abc import Iterator
from functools import cached_property

from anyscreen.agent.meaning import controls
from anyscreen.agent.meaning.acts import plain_act
from anyscreen.agent.meaning.nearest import similarity
from anyscreen.agent.meaning.words import content, holds, quoted, shared, spelled, stem, stems
from anyscreen.agent.verify.clauses import dates
from anyscreen.agent.verify.clauses.clause import Clause
from anyscreen.agent.verify.evidence import rows, settings
from anyscreen.agent.verify.evidence.readback import same_value
from anyscreen.agent.verify.evidence.trajectory import Trajectory
from anyscreen.agent.verify.evidence.transitions import Transition
from anyscreen.agent.verify.findings import Finding
from anyscreen.devices.screen import Element, Role, Screen

_SYNONYM = 0.5


class Account:
    def __init__(self, clause: Clause, trajectory: Trajectory) -> None:
        self.clause, self.trajectory = clause, trajectory
        self.words = {*clause.words, *content(clause.verb)}
        self.said = set(stems(trajectory.command))

    @cached_property
    def transitions(self) -> list[Transition]:
        """Those that the clause speaks of."""
        return [transition for transition in self.trajectory.transitions if self._speaks_of(transition)]

    @cached_property
    def entries(self) -> list[Transition]:
        """Its entries that stand. One whose value another clause names is that clause's."""
        mine = [
            transition
            for transition in self.transitions
            if transition.is_entry and not self.trajectory.is_replaced(transition)
        ]
        return [transition for transition in mine if self.gives_value(transition) or not self._is_anothers(transition)]

    def gives_value(self, transition: Transition) -> bool:
        value = transition.value
        if holds(stems(self.clause.body), stems(value)) or any(same_value(name, value) for name in self.clause.names):
            return True
        return transition.action.kind != "type" and bool(shared(self.clause.words, value))

    def read_back(self) -> str:
        return "; ".join(finding.evidence for entry in self.entries if (finding := self.trajectory.held(entry)))

    def problem(self) -> Finding | None:
        """The first value that is not in place, or name that nothing was done with."""
        for entry in self.entries:
            if (held := self.trajectory.held(entry)) and not held.met:
                return held
        if finding := settings.not_set(self.clause, self.screens[-1], self.unexplained):
            return finding
        missing = next(
            (name for name in (*self.clause.values, *self.clause.names) if not self._accounts_for(name)), None
        )
        return self._missing(missing) if missing else None

    @cached_property
    def screens(self) -> list[Screen]:
        """Where its values should have been in place: as each submit found them, or else as they are now."""
        trajectory = self.trajectory
        if self.entries:
            last = self.entries[-1]
            submits = [transition for transition in (last, *trajectory.after(last)) if transition in trajectory.submits]
            submits = list(
                dict.fromkeys(
                    [*submits[:1], *(transition for transition in submits[-1:] if transition in self.transitions)]
                )
            )
        else:
            submits = [
                transition
                for transition in trajectory.submits
                if transition in self.transitions or not self.transitions
            ]
        return [transition.before for transition in submits] or [trajectory.screen]

    @cached_property
    def unexplained(self) -> set[str]:
        """Its words that nothing the run did bears out."""
        return {word for word in self.clause.words if not shared([word], self._used_text)}

    def offered(self) -> Element | None:
        """A control on the present screen that the clause spells out, and that was not used."""
        whole = stems(f"{self.clause.verb} {self.clause.body}")
        loose = self.unexplained - shared(self.unexplained, " · ".join(controls.headings(self.trajectory.screen)))
        loose -= (
            set(content("search"))
            if any(transition.action.kind == "type" for transition in self.transitions)
            else set()
        )
        for element in self.trajectory.screen.elements:
            own = content(element.label)
            is_new = not loose.isdisjoint(own) or (self.clause.manner == "look" and self._is_another_place(element))
            if controls.is_usable(element) and own and is_new and holds(whole, stems(element.label)):
                spelled_out = self.clause.manner in {"gesture", "look"} or holds(whole[:1], stems(element.label)[:1])
                if spelled_out and not (controls.is_field(element) or "selected" in element.state):
                    return element
        return None

    def _is_another_place(self, link: Element) -> bool:
        """Its label has several words, and neither a heading nor anything that was pressed has them together."""
        label, trajectory = stems(link.label), self.trajectory
        if len(label) < 2 or not holds(stems(self.clause.body), label):
            return False
        texts = [
            *controls.headings(trajectory.screen),
            *(f"{transition.naming} · {transition.value}" for transition in trajectory.transitions),
        ]
        texts += [text for transition in trajectory.transitions if transition.has_twins for text in transition.row]
        return not any(holds(stems(text), label) for text in texts)

    def passed_over(self, words: set[str]) -> str:
        """The label of a choice that the run has seen and not taken, and that is made of these words alone."""
        screens = [self.trajectory.screen, *(transition.before for transition in self.trajectory.transitions)]
        told = [text for screen in screens for text in controls.headings(screen)]
        told += [
            text
            for transition in self.trajectory.transitions
            for text in (transition.naming, *(m.text for m in transition.step.messages))
        ]
        loose = words - shared(words, " · ".join(told))
        choices = (e for screen in screens for e in screen.elements if e.tappable and not _is_a_category(e))
        labels = (text for element in choices for text in (element.label, *element.options))
        return next((text for text in labels if loose and content(text) and set(content(text)) <= loose), "")

    def _speaks_of(self, transition: Transition) -> bool:
        if self.clause.act == transition.stake.act and self.clause.act not in {"unknown", "view"}:
            return True
        if self.clause.act == "agree" and transition.stake.warning:
            return True
        if shared(self.words, f"{transition.naming} · {transition.value}") or self.gives_value(transition):
            return True
        return bool(
            transition.target and shared(self.clause.words, " · ".join([*transition.row, transition.target.value]))
        )

    def _is_anothers(self, entry: Transition) -> bool:
        others = [Account(other, self.trajectory) for other in self.trajectory.clauses if other is not self.clause]
        if entry.flips_switch:
            naming = [
                one for one in (self, *others) if entry.target in settings.named_switches(one.clause, entry.before)
            ]
            if naming:
                return self not in naming
            own = len(shared(self.words, entry.naming))
            return any(len(shared(other.words, entry.naming)) > own for other in others)
        return any(other.gives_value(entry) for other in others)

    @cached_property
    def _used_text(self) -> str:
        return " · ".join(text for text, _ in self._used)

    @cached_property
    def _used(self) -> list[tuple[str, bool]]:
        """What the run entered or aimed at, and what was in place; each with whether it is the name of a record."""
        used: list[tuple[str, bool]] = []
        for transition in self.trajectory.transitions:
            only_looked = (
                transition.is_search
                and self.clause.manner == "outcome"
                and not (self.clause.act == "unknown" and shared(self.words, transition.naming))
            )
            if only_looked or (transition.is_entry and self.trajectory.is_replaced(transition)):
                continue
            target = transition.target
            in_a_form = target and controls.is_field(target) and not transition.has_twins
            used += [
                (transition.value, False),
                *((part, transition.is_link) for part in transition.naming.split(" · ")),
            ]
            used += [(text, not in_a_form) for text in transition.row]
            used += [(target.section, False)] if target else []
            was_asked_for = target and any(same_value(value, target.value) for value in self.clause.values)
            used += [(target.value, False)] if target and not was_asked_for else []
        return used + [(text, False) for screen in self.screens for text in settings.in_place(self.clause, screen)]

    def _accounts_for(self, name: str) -> bool:
        if dates.DATE.fullmatch(name):
            texts = [text for text, _ in self._used] + [
                e.label for s in self.screens for e in s.elements if not e.tappable
            ]
            return any(dates.same_day(name, text) for text in texts) or dates.in_parts(name, self._date_parts())
        if self._was_used(name) or any(same_value(name, text) for text, _ in self._used):
            return True
        parts = name.split()
        cuts = [(" ".join(parts[:at]), " ".join(parts[at:]).removeprefix("and ")) for at in range(1, len(parts))]
        is_quoted = bool(re.search(rf"[\"“'‘]{re.escape(name)}", self.clause.body))
        if not is_quoted and any(all(self._was_used(half) or not content(half) for half in cut) for cut in cuts):
            return True
        return self._is_another_name_for_its_field(name) or any(
            self._is_shown(name, screen) for screen in self._screens_seen(name)
        )

    def _is_another_name_for_its_field(self, name: str) -> bool:
        """The clause says `Notes` where the value went into `Remarks`, and no field is called Notes."""
        filled = [entry for entry in self.entries if entry.target and self.gives_value(entry) and entry.value]
        if name in self.clause.values or not filled or any(holds(stems(entry.value), stems(name)) for entry in filled):
            return False
        is_there = any(
            holds(stems(e.label), stems(name)) for entry in filled for e in entry.before.elements if e.tappable
        )
        return not is_there and similarity(name, [entry.target.name for entry in filled if entry.target]) > _SYNONYM

    def _was_used(self, name: str) -> bool:
        records = [other for other in self.clause.names if not plain_act(spelled(other)[:1])]
        is_strict = self.clause.act not in {"view", "search"} or "-" in name
        exact = is_strict and records[:1] == [name]  # later names only narrow it down
        return any(
            holds(stems(text), stems(name))
            and not (exact and is_trajectory and rows.is_near_miss(name, text, self.said))
            for text, is_trajectory in self._used
        )

    def _date_parts(self) -> Iterator[str]:
        for transition in self.trajectory.transitions:
            if transition.is_entry and not self.trajectory.is_replaced(transition):
                yield transition.value
            elif transition.target and transition.target.label.isdigit():  # a day in a calendar, under its month
                months = [
                    e.label
                    for e in transition.before.elements
                    if not e.tappable and re.fullmatch(r"\w+ \d{4}", e.label)
                ]
                yield f"{transition.naming} {transition.target.section or ' '.join(months[:1])}"
        yield from (e.value for screen in self.screens for e in screen.elements if e.options)

    def _screens_seen(self, name: str) -> list[Screen]:
        """A screen of results repeats what was searched for, whether or not it was found."""
        screens = [*self.screens, *(transition.before for transition in self.transitions)]
        screens += [self.trajectory.screen] if self.clause.manner == "look" or self.trajectory.submits else []
        return [
            screen
            for screen in {id(screen): screen for screen in screens}.values()
            if not any(controls.is_search(e) and holds(stems(e.value), stems(name)) for e in screen.elements if e.value)
        ]

    def _is_shown(self, name: str, screen: Screen) -> bool:
        """Whether the screen is about it. A row among others is not what the screen is about."""
        wanted = stems(name)
        if re.fullmatch(r"\d\d?", name):  # such as a stepper's count
            counts = (e for e in screen.elements if spelled(e.label)[:1] == (name,) and not e.tappable)
            return any(shared(set(self.clause.words) - {name}, f"{e.label} {e.context} {e.section}") for e in counts)
        if name in self.clause.values and self.clause.manner != "look":
            is_result = screen is self.trajectory.screen and self.clause.act != "create"
            return is_result and any(stems(e.label) == wanted and not e.tappable for e in screen.elements)
        titles = [text for text in controls.headings(screen)[:2] if holds(stems(text), wanted)]
        if any(not re.search(rf"(?i){re.escape(name)}[-_]\w", text) for text in titles):
            return True
        for element in screen.elements:
            is_plain = not element.tappable or "selected" in element.state or element.role is Role.DIALOG
            if is_plain and holds(stems(element.label), wanted) and not _is_in_a_row(element, screen):
                return not _goes_on(name, element.label, self.said)
        return False

    def _missing(self, name: str) -> Finding:
        """Say what is there instead, if the name is not."""
        clause, screen, wanted = self.clause, self.trajectory.screen, stems(name)
        if remedy := settings.date_in_lists(name, screen):
            return Finding(False, f"the date is not {quoted(name)}", remedy)
        if fields := settings.field_for(clause, name, screen):
            field = fields[0]
            if not field.options or any(holds(stems(option), wanted) for option in field.options):
                remedy = f"set {quoted(field.label)} to {quoted(name, 10_000)}"
                return Finding(False, f"{quoted(field.label)} does not hold {quoted(name)}", remedy)
        visible = [e for e in screen.elements[:3000] if "covered" not in e.state]
        labels = list(dict.fromkeys(text for e in visible for text in (e.label, *e.options) if text))
        others = set(clause.words) - set(wanted)
        lists = [e for e in visible if e.options and shared(others, e.label) and not clause.follows]
        options = [option for e in lists for option in e.options if any(map(str.isalnum, option))]
        is_control = any(
            e.tappable and not controls.is_link(e) and stems(e.label)[: len(wanted)] == wanted for e in visible
        )
        if is_control or any(stems(text) == wanted for text in labels) or (name in clause.values and not options):
            undone = (
                "entered"
                if name in clause.values
                else "pressed"
                if is_control and clause.manner == "gesture"
                else "used"
            )
            return Finding(False, f"{quoted(name)} was not {undone}", clause.order)
        holding = [text for text in labels if holds(stems(text), wanted) and len(text) < 80]
        close = options or holding or difflib.get_close_matches(name, labels, 3, 0.55)
        instead = f"; the screen has {', '.join(map(quoted, close[:5]))}" if close else ""
        return Finding(False, f"{quoted(name)} was not found{instead}", clause.order)


def _is_a_category(element: Element) -> bool:
    """A link such as Orders, whose word a command uses for any one of them."""
    return not element.options and element.label.lower().rstrip(" 0123456789()").endswith("s")


def _is_in_a_row(text: Element, screen: Screen) -> bool:
    beside = [e for e in screen.elements if e.tappable and text.label in e.context and "floating" not in text.state]
    return any(controls.has_twins(control, screen) for control in beside[:3])


def _goes_on(name: str, text: str, said: set[str]) -> bool:
    """A heading may put words before a name, as `Edit user Sam` does. A word after it makes it another name."""
    after = re.split(re.escape(name), text, maxsplit=1, flags=re.IGNORECASE)[-1]
    more = spelled(after)[:1] if re.match(r" \w", after) else ()
    return bool(more) and stem(more[0]) not in said and rows.is_near_miss(name, f"{name}{after}", said)
