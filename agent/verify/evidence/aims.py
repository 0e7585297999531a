"""Whether an edit in a table, a menu's command or a drag went to the row, column or item that a clause names."""

from collections.abc import Callable, Mapping, Sequence
from itertools import takewhile

from anyscreen.agent.meaning import controls
from anyscreen.agent.meaning.words import FILLER, Words, content, holds, quoted, shared, stems
from anyscreen.agent.verify.clauses.clause import Clause
from anyscreen.agent.verify.evidence.placement import Relocation
from anyscreen.agent.verify.evidence.transitions import Transition
from anyscreen.agent.verify.evidence.values import same_value
from anyscreen.agent.verify.findings import Finding
from anyscreen.devices.screen import Element

_Choices = Mapping[object, Sequence[str]]
"""The texts of each row, column or item. The first is its name."""


def is_checked(transition: Transition) -> bool:
    """Whether it is such an action."""
    in_a_table = transition.action.kind in {"type", "select"} and _has_headers(transition.target)
    return in_a_table or transition.takes_effect_at_once


def concerned(transition: Transition, clauses: Sequence[Clause]) -> list[Clause]:
    """The clauses that give its value or ask for its command, or else all that name something like its target."""
    found: list[Clause] = []
    for at, clause in enumerate(clauses):
        if _asks_for(clause, transition):  # in `set it for Rake and Spade to 5`, the value is that of both
            heads = takewhile(lambda other: not other.values, reversed(clauses[:at] if clause.follows else []))
            found += [clause, *list(heads)[:1]]
    return found or [clause for clause in clauses if any(_best(*axis[1:], clause) for axis in _axes(transition))]


def is_meant(transition: Transition, clauses: Sequence[Clause]) -> bool:
    return any(not misaimed(transition, clause, clauses) for clause in concerned(transition, clauses))


def misaimed(transition: Transition, clause: Clause, clauses: Sequence[Clause]) -> Finding | None:
    """A clause that names no row or no column goes on with the one that was named before it."""
    earlier = list(reversed(clauses[: clauses.index(clause)])) if clause in clauses else []
    earlier = [other for other in earlier if clause.follows or other.manner in {"gesture", "look"}]
    for own, choices, words_of in _axes(transition):
        best = next(filter(None, (_best(choices, words_of, other) for other in (clause, *earlier))), None)
        if best and own not in best:
            evidence = f"it is aimed at {quoted(choices[own][0])}, and the command names {quoted(choices[best[0]][0])}"
            return Finding(False, evidence, clause.order)
    if transition.moves_item and (move := Relocation.of(clause, transition.before)).leads_elsewhere(transition):
        assert move.landmark
        return Finding(False, f"the command moves it to {quoted(move.landmark.label)}", clause.order)
    return None


def is_named(transition: Transition, clauses: Sequence[Clause]) -> bool:
    """Whether any clause tells its row or item from the others, or there are no others."""
    return all(
        len(choices) < 2 or any(_best(choices, words_of, clause) for clause in clauses)
        for _, choices, words_of in _axes(transition)[:1]
    )


def _asks_for(clause: Clause, transition: Transition) -> bool:
    if transition.picks_command:
        is_its_act = clause.act == transition.stake.act and clause.act not in {"unknown", "view"}
        return is_its_act or bool(shared(content(transition.label), f"{clause.verb} {clause.body}"))
    value = transition.value
    return holds(stems(clause.body), stems(value)) or any(same_value(name, value) for name in clause.names)


def _axes(transition: Transition) -> list[tuple[object, _Choices, Callable[[Clause], Words]]]:
    """For its row and for its column: its own, all that there are, and the words of a clause that may name one."""
    target, screen = transition.target, transition.before
    assert target

    def words_of(clause: Clause) -> Words:
        if transition.moves_item:
            return Relocation.of(clause, screen).item
        said, value = stems(clause.body), stems(transition.value)
        places = [at for at in range(len(said)) if value and said[at : at + len(value)] == value]
        at = places[0 if clause.verb in {"type", "enter"} else -1] if places else len(said)
        return said[:at] + said[at + len(value) :]

    if not (target.cell and _has_headers(target)):
        line = controls.peers(target, screen)
        return [(target, {e: controls.own_row(e, screen) or [e.name] for e in line}, words_of)]
    rows: dict[object, list[str]] = {}
    columns: dict[object, list[str]] = {}
    for e in screen.elements:
        if e.cell and e.cell.table == target.cell.table and not e.cell.is_header:
            row = rows.setdefault(e.cell.row, [e.row_header])
            row += [] if controls.is_field(e) else [e.label]
            if e.cell.row == target.cell.row:
                columns.setdefault(e.cell.column, [e.column_header])
    if target.cell.row not in rows:
        return []

    def column_words(clause: Clause) -> Words:
        """To rename a row is to change the cell that heads it."""
        heading = (e for e in screen.elements if e.cell and e.label == e.row_header == target.row_header)
        renamed = next(heading, None) if clause.verb == "rename" else None
        is_named = any(shared(words_of(clause), texts[0]) for texts in columns.values())
        return stems(renamed.column_header) if renamed and not is_named else words_of(clause)

    by_column = [(target.cell.column, columns, column_words)] if transition.is_entry and target.column_header else []
    return [(target.cell.row, rows, words_of), *([] if transition.moves_item else by_column)]


def _best(choices: _Choices, words_of: Callable[[Clause], Words], clause: Clause) -> list[object]:
    """Those that have the most of the words, and then the fewest others in their name: `Rake` before `Rake XL`."""
    said = words_of(clause)
    words = {word for word in said if word not in FILLER or len(word) == 1}
    found = {key: shared(words, " · ".join(texts)) for key, texts in choices.items()}
    common = set.intersection(*found.values()) if found else set()

    def score(key: object) -> tuple[int, bool]:
        return len(found[key]), holds(said, stems(choices[key][0]))

    scores = {key: score(key) for key in choices if found[key] - {"a"} and (found[key] - common or score(key)[1])}
    return [key for key, own in scores.items() if own == max(scores.values())]


def _has_headers(element: Element | None) -> bool:
    return bool(element and element.cell and element.column_header and not element.cell.is_header)
