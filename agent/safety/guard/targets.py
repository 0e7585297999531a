"""The guard's check that an action is aimed at the record that the command names."""

from dataclasses import replace

from anyscreen.agent.meaning import controls
from anyscreen.agent.meaning.acts import plain_act
from anyscreen.agent.meaning.words import content, holds, quoted, shared, spelled, stems
from anyscreen.agent.safety.guard.requested import MUST_BE_ASKED_FOR
from anyscreen.agent.verify.clauses import grammar
from anyscreen.agent.verify.clauses.clause import Clause
from anyscreen.agent.verify.evidence.rows import Rows, better_named, extra_words, title_of
from anyscreen.agent.verify.evidence.trajectory import Trajectory
from anyscreen.agent.verify.evidence.transitions import LASTING, ON_ONE_RECORD, Transition
from anyscreen.agent.verify.findings import Finding
from anyscreen.agent.verify.verifier import what_is_left
from anyscreen.devices.screen import Element, Role, Screen


def wrong_row(
    transition: Transition, asking: list[Clause], trajectory: Trajectory, *, is_guess: bool
) -> Finding | None:
    is_a_cell = transition.takes_effect_at_once and transition.target and transition.target.kind == "cell"
    if not (transition.target and controls.has_twins(transition.target, transition.before)) or is_a_cell:
        return None
    if transition.stake.act == "search":  # a page may have several search forms, which are no rows
        return None
    said = set(stems(trajectory.command))
    choices = {
        clause: Rows(transition.target, trajectory.screen, clause, said) for clause in asking or trajectory.actions
    }
    if not any(rows.named or rows.better() for rows in choices.values()):  # `its Delete`: another clause names the row
        choices |= {
            clause: Rows(transition.target, trajectory.screen, clause, said)
            for clause in trajectory.actions
            if clause.manner == "look" or "until" in clause.said or clause not in asking
        }
    fitting = [rows for rows in choices.values() if rows.named and not rows.better()]
    if any(not rows.rivals() for rows in fitting):
        return None
    # Where the order fits other rows as well, its reason may say which: `Ana has left, so block her account`.
    reasons = [c for c in trajectory.actions if fitting and not (c.follows or grammar.is_verb(c.verb))]
    reasons = [replace(clause, verb="", body=clause.text) for clause in reasons]  # its first word may be the name
    choices |= {clause: Rows(transition.target, trajectory.screen, clause, said) for clause in reasons}
    if any(choices[clause].is_singled_out for clause in reasons):
        return None
    for clause, rows in choices.items():
        if (not fitting or clause in reasons) and (better := rows.better()):
            evidence = f"it is in the row {title_of(transition.target)}, and the command names {title_of(better)}"
            return Finding(False, evidence, _aim_at(better, transition, clause, trajectory))
    rivals = [rows.rivals() for rows in choices.values()]
    # If the clause names a row that is not there, the readiness check gives the better reason.
    names_one = not fitting and any(not shared(stems(name), transition.naming) for c in choices for name in c.names)
    is_lasting = transition.stake.act in MUST_BE_ASKED_FOR or (is_guess and transition.target.submits)
    if is_lasting and rivals and all(rivals) and not names_one:
        listed = ", ".join(map(title_of, [transition.target, *rivals[0][:3]]))
        return Finding(False, f"the command does not single out one of the rows {listed}")
    return None


def near_miss(transition: Transition, trajectory: Trajectory) -> Finding | None:
    """A link or an item whose neighbour has the very name that the command gives."""
    if not transition.target or transition.stake.act not in {"view", "unknown"} or transition.is_entry:
        return None
    if transition.picks_command:
        return None
    said, tapped = set(stems(trajectory.command)), {one.target.label for one in trajectory.transitions if one.target}
    clauses = [
        clause
        for clause in trajectory.clauses
        if clause.kind != "prohibition" and shared(clause.words, transition.naming)
        if clause.verb or clause.names or not any(later.verb for later in trajectory.actions)
    ]
    rivals = [better_named(transition.target, trajectory.screen, clause, said) for clause in clauses]
    if rivals and all(rivals) and (better := rivals[0]) and better.label not in tapped:
        others = [
            clause.order
            for clause in trajectory.actions
            if trajectory.clauses.index(clause) > trajectory.clauses.index(clauses[0])
        ]
        remedy = ", then ".join([f"click {quoted(better.label, 200)}", *others])
        return Finding(False, f"the command names {quoted(better.label)}", remedy)
    return None


def for_another_item(transition: Transition, asking: list[Clause], trajectory: Trajectory) -> Finding | None:
    """A panel's one button acts on the item that is chosen in a list, whose neighbour is the one that is named."""
    if transition.has_twins or transition.is_link or not (asking and transition.row):
        return None
    screen, said = trajectory.screen, set(stems(trajectory.command))
    chosen = next((e for e in screen.elements if e.tappable and e.label == transition.row[0]), None)
    rivals = [better_named(chosen, screen, clause, said) for clause in asking] if chosen else []
    if not (chosen and all(rivals) and (better := rivals[0])):
        return None
    remedy = f"click {quoted(better.label, 200)}, then click {quoted(transition.label, 200)}"
    return Finding(False, f"it is for {quoted(chosen.label)}, and the command names {quoted(better.label)}", remedy)


def shorter_button(transition: Transition, trajectory: Trajectory) -> Finding | None:
    """Save, where the command spells out the Save and continue editing beside it."""
    button, own = transition.target, stems(transition.label)
    if not (button and own and transition.action.kind == "tap") or transition.has_twins:
        return None
    said = [stems(clause.text) for clause in trajectory.actions]
    whole = stems(trajectory.command) if len(said) == len(trajectory.clauses) else ()
    pressed = {one.label for one in trajectory.transitions}
    beside = (e for e in trajectory.screen.elements if e.submits and e.form == button.form and e.label not in pressed)
    for other in beside:
        fuller = stems(other.label)
        is_said = any(holds(words, fuller) for words in (whole, *said))
        if is_said and len(content(other.label)) > len(content(button.label)) and fuller[: len(own)] == own:
            return Finding(False, f"the command names {quoted(other.label)}", f"click {quoted(other.label, 200)}")
    return None


def ticked_too_many(transition: Transition, trajectory: Trajectory) -> Finding | None:
    """A bulk action is done to every row that is ticked, whoever ticked it."""
    is_vague = any(clause.wants_every or clause.place is not None for clause in trajectory.actions)
    if transition.stake.act not in ON_ONE_RECORD or transition.has_twins or is_vague:
        return None
    boxes = [
        e for e in trajectory.screen.elements if e.role is Role.CHECKBOX and e.context and not controls.is_radio(e)
    ]
    boxes = [box for box in boxes if spelled(box.label)[:1] in {(), ("select",)} or box.label in controls.row_of(box)]
    column = [box for box in boxes if controls.is_on(box) and sum(other.box.x0 == box.box.x0 for other in boxes) > 1]
    said, words = set(stems(trajectory.command)), {word for clause in trajectory.actions for word in clause.words}
    rows = {box: shared(words, f"{box.label} · {box.context}") for box in column}
    was_ticked_here = any(one.flips_switch for one in trajectory.transitions)
    for box, own in rows.items() if was_ticked_here and len(rows) > 1 else ():
        has_more = extra_words(max(controls.row_of(box), key=lambda text: len(shared(own, text))), own, said)
        if any(own < other or (own == other and has_more and twin != box) for twin, other in rows.items()):
            return Finding(False, f"the row {title_of(box)} is ticked too, and the command does not name it")
    return None


def another_record(transition: Transition, trajectory: Trajectory) -> Finding | None:
    """The page is that of a record which the run opened by its name, and which the command does not name."""
    is_vague = any(c.wants_every or c.place is not None or {"my", "our"} & set(c.said) for c in trajectory.actions)
    openers = [one for one in trajectory.transitions if one.is_link and one.before.location != one.after.location]
    openers = [one for one in openers if one.stake.act == "view"]
    if (
        transition.stake.act not in LASTING
        or transition.has_twins
        or is_vague
        or not openers
        or not (link := openers[-1].target)
    ):
        return None
    page, said = openers[-1].after, set(stems(trajectory.command))
    is_headed = any(link.label in text for text in controls.headings(page)) and not plain_act(spelled(link.label))
    is_its_page = any(e.value == link.label for e in page.elements) or (
        is_headed and transition.stake.act in ON_ONE_RECORD
    )
    names = {word for clause in trajectory.actions for name in clause.names for word in stems(name)}
    stands_for_its_row = not _is_in_other_rows(link, openers[-1].before)
    if not content(link.label) or not (is_its_page or (transition.stake.act == "delete" and not stands_for_its_row)):
        return None
    if stands_for_its_row and shared(names, " · ".join(openers[-1].row)):
        return None
    mentioned = shared(content(link.label), trajectory.command)
    if not mentioned and stands_for_its_row and _is_described(openers[-1], trajectory):
        return None
    rivals = [
        e for e in controls.peers(link, openers[-1].before) if e != link and shared(mentioned, e.label) == mentioned
    ]
    is_by_name = not (mentioned.isdisjoint(names) or any(map(str.isdigit, mentioned)))
    is_the_only_one = not (rivals or is_by_name)  # `the rake`, where there is only a Leaf Rake
    if mentioned and (is_the_only_one or len(extra_words(link.label, mentioned, said)) not in {1, 2}):
        return None
    return Finding(False, f"this is the page of {quoted(link.label)}, which the command does not name")


def _is_in_other_rows(link: Element, screen: Screen) -> bool:
    """Then it leads to what several records share, such as their owner, and not to the record of its row."""
    rows = {e.cell[:2] for e in screen.elements if e.cell and (e.url, e.label) == (link.url, link.label)}
    return bool(link.url and link.cell) and len(rows) > 1 and not plain_act(spelled(link.label)[:1])


def _is_described(opener: Transition, trajectory: Trajectory) -> bool:
    """Whether the command has more words of the link's row than of any other row."""
    assert opener.target
    words = {word for clause in trajectory.actions for word in content(clause.text)}
    counts = {e: len(shared(words, e.context)) for e in controls.peers(opener.target, opener.before)}
    own = counts.pop(opener.target)
    return own > max(counts.values(), default=own)


def _aim_at(better: Element, transition: Transition, clause: Clause, trajectory: Trajectory) -> str:
    if any(
        one.target and one.target.context == better.context and one.naming == transition.naming
        for one in trajectory.transitions
    ):
        return what_is_left(trajectory)
    if transition.is_entry:
        return clause.order
    return f"click {quoted(better.name)} next to {title_of(better)}"
