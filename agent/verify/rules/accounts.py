"""Account for a clause's words: each name and value must be one that the run entered, acted on, or found in place."""

import re
from collections.abc import Iterator
from difflib import get_close_matches
from functools import cached_property

from anyscreen.agent.meaning import controls
from anyscreen.agent.meaning.acts import plain_act
from anyscreen.agent.meaning.nearest import is_english, similarity
from anyscreen.agent.meaning.words import content, holds, quoted, shared, spelled, stem, stems
from anyscreen.agent.verify.clauses import dates
from anyscreen.agent.verify.clauses.clause import Clause
from anyscreen.agent.verify.evidence import aims, rows, settings, values
from anyscreen.agent.verify.evidence.placement import Relocation
from anyscreen.agent.verify.evidence.trajectory import Trajectory
from anyscreen.agent.verify.evidence.transitions import Transition
from anyscreen.agent.verify.evidence.values import same_value
from anyscreen.agent.verify.findings import Finding
from anyscreen.agent.verify.rules.missing import missing
from anyscreen.devices.screen import Element, Role, Screen

_SYNONYM, _A_SLIP = 0.5, 0.8


class Account:
    def __init__(self, clause: Clause, trajectory: Trajectory) -> None:
        self.clause, self.trajectory = clause, trajectory
        self.words = {*clause.words, *content(clause.verb)}
        self.said = set(stems(trajectory.command))

    @cached_property
    def transitions(self) -> list[Transition]:
        """Those that the clause speaks of."""
        return [
            one for one in self.trajectory.transitions if self._speaks_of(one) and not self._is_for_another_row(one)
        ]

    @cached_property
    def entries(self) -> list[Transition]:
        """Its entries that stand. One whose value another clause names is that clause's."""
        mine = [one for one in self.transitions if one.is_entry and not self.trajectory.is_replaced(one)]
        return [one for one in mine if self.gives_value(one) or not self._is_anothers(one)]

    def gives_value(self, transition: Transition) -> bool:
        value = transition.value
        if holds(stems(self.clause.body), stems(value)) or any(same_value(name, value) for name in self.clause.names):
            return True
        if field := transition.target:
            parts = values.parts_of(value, field)
            if any(holds(stems(self.clause.body), stems(part)) for part in parts):
                return True
            if values.as_said(self.clause, field, value):
                return True
        return transition.action.kind != "type" and bool(shared(self.clause.words, value))

    def read_back(self) -> str:
        return "; ".join(finding.evidence for entry in self.entries if (finding := self.trajectory.held(entry)))

    def problem(self) -> Finding | None:
        """The first value that is not in place, or name that nothing was done with."""
        for entry in self.entries:
            if (held := self.trajectory.held(entry)) and not held.met:
                return held
        return (
            self._misplaced() or settings.not_set(self.clause, self.screens[-1], self.unexplained) or self.unaccounted()
        )

    def unaccounted(self) -> Finding | None:
        names = (name for name in (*self.clause.values, *self.clause.names) if not self._accounts_for(name))
        return missing(name, self.clause, self.trajectory.screen) if (name := next(names, None)) else None

    @cached_property
    def screens(self) -> list[Screen]:
        """Where its values should have been in place: as each submit found them, or else as they are now."""
        trajectory = self.trajectory
        if self.entries:
            last = self.entries[-1]
            submits = [one for one in (last, *trajectory.after(last)) if one in trajectory.submits]
            submits = list(dict.fromkeys([*submits[:1], *(one for one in submits[-1:] if one in self.transitions)]))
        else:
            submits = [one for one in trajectory.submits if one in self.transitions or not self.transitions]
        return [one.before for one in submits] or [trajectory.screen]

    @cached_property
    def unexplained(self) -> set[str]:
        """Its words that nothing the run did bears out."""
        return {word for word in self.clause.words if not shared([word], self._used_text)}

    def _misplaced(self) -> Finding | None:
        """What went to another row, column or place than the clause says, or is another time or rating."""
        clause, clauses = self.clause, self.trajectory.actions
        for one in filter(aims.is_checked, self.transitions):
            if wrong := aims.misaimed(one, clause, clauses):
                return Finding(False, f"{one.describe()} was sent, but {wrong.evidence}")
        for entry in self.entries:
            is_sent = entry.after is not entry.before
            if entry.moves_item and is_sent and (unmet := Relocation.of(clause, entry.before).unmet_by(entry)):
                return Finding(False, unmet.evidence, clause.order)
        fields = [(entry.target, entry.value) for entry in self.entries if entry.target]
        said = {field: text for field, value in fields if (text := values.as_said(clause, field, value)) is not None}
        if said and not any(said.values()):
            return Finding(False, f"{quoted(next(iter(said)).name)} was given another value", clause.order)
        return None

    def _is_for_another_row(self, transition: Transition) -> bool:
        clauses = self.trajectory.actions
        if not aims.is_checked(transition) or not aims.misaimed(transition, self.clause, clauses):
            return False
        return aims.is_meant(transition, clauses)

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
            if target and transition.is_entry:
                used.append((values.as_said(self.clause, target, transition.value) or "", False))
                used += [(part, False) for part in values.parts_of(transition.value, target)]
            if transition.moves_item and (move := Relocation.of(self.clause, transition.before)).end is not None:
                used += [(" ".join(spelled(self.clause.body)[len(move.item) :][:3]), False)]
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
        if self._is_short_for_a_choice(name) or self._only_describes(name):
            return True
        parts = name.split()
        if parts[1:] and stem(parts[0].lower()) in rows.HONORIFICS:
            return self._accounts_for(" ".join(parts[1:]))
        cuts = [(" ".join(parts[:at]), " ".join(parts[at:]).removeprefix("and ")) for at in range(1, len(parts))]
        is_quoted = bool(re.search(rf"[\"“'‘]{re.escape(name)}", self.clause.body))
        if not is_quoted and any(all(self._was_used(half) or not content(half) for half in cut) for cut in cuts):
            return True
        return self._is_another_name_for_its_field(name) or any(
            self._is_shown(name, screen) for screen in self._screens_seen(name)
        )

    def _is_short_for_a_choice(self, name: str) -> bool:
        """`UK` for United Kingdom, or `rejcted` for Rejected if no other option is as near."""
        picks = [one for one in self.trajectory.transitions if one.action.kind == "select" and one.target]
        chosen = [one.value.lower() for one in picks]
        options = {option.lower() for one in picks if one.target for option in one.target.options}
        is_a_slip = name.isalpha() and name.islower() and not is_english(name)
        meant = get_close_matches(name, options, 2, _A_SLIP) if is_a_slip else []
        initials = ["".join(re.findall(r"\b[A-Z]", one.value)) for one in picks]
        return (len(name) > 1 and name in initials) or (len(meant) == 1 and meant[0] in chosen)

    def _only_describes(self, name: str) -> bool:
        """`top-level` in `a top-level folder` looks like a name, but it is plain English before a noun."""
        before_a_noun = re.search(rf"\b(?:an?|the|our|my) {re.escape(name)} (?!to\b|from\b|and\b)\S", self.clause.body)
        is_plain = re.fullmatch(r"[A-Z]?[a-z]+(-[a-z]+)+", name) and all(map(is_english, spelled(name)))
        screens = [self.trajectory.screen, *(one.before for one in self.trajectory.transitions)]
        return bool(before_a_noun and is_plain) and not any(
            name.lower() in e.label.lower() for s in screens for e in s.elements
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
            and not (exact and names_a_record and rows.is_near_miss(name, text, self.said))
            for text, names_a_record in self._used
        )

    def _date_parts(self) -> Iterator[str]:
        for transition in self.trajectory.transitions:
            if transition.is_entry and not self.trajectory.is_replaced(transition):
                yield "" if dates.DATE.search(transition.value) else transition.value  # a whole date is no part
            elif transition.target and transition.target.label.isdigit():  # a day in a calendar, under its month
                months = [
                    e.label
                    for e in transition.before.elements
                    if not e.tappable and re.fullmatch(r"\w+ \d{4}", e.label)
                ]
                yield f"{transition.naming} {transition.target.section or ' '.join(months[:1])}"
        yield from (
            e.value
            for screen in self.screens
            for e in screen.elements
            if e.is_picker and not dates.DATE.search(e.value)
        )

    def _screens_seen(self, name: str) -> list[Screen]:
        """A screen of results repeats what was searched for, whether or not it was found."""
        screens = [*self.screens, *(one.before for one in self.transitions)]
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


def _is_in_a_row(text: Element, screen: Screen) -> bool:
    beside = [e for e in screen.elements if e.tappable and text.label in e.context and "floating" not in text.state]
    return any(controls.has_twins(control, screen) for control in beside[:3])


def _goes_on(name: str, text: str, said: set[str]) -> bool:
    """A heading may put words before a name, as `Edit user Sam` does. A word after it makes it another name."""
    after = re.split(re.escape(name), text, maxsplit=1, flags=re.IGNORECASE)[-1]
    more = spelled(after)[:1] if re.match(r" \w", after) else ()
    return bool(more) and stem(more[0]) not in said and rows.is_near_miss(name, f"{name}{after}", said)
