"""The guard's check that an action is aimed at the record that the command names."""

from anyscreen.agent.meaning import controls
from anyscreen.agent.meaning.acts import plain_act
from anyscreen.agent.meaning.words import content, quoted, shared, spelled, stems
from anyscreen.agent.safety.asking import MUST_BE_ASKED_FOR
from anyscreen.agent.verify.clause import Clause
from anyscreen.agent.verify.deeds import LASTING, ON_ONE_RECORD, Deed
from anyscreen.agent.verify.findings import Finding
from anyscreen.agent.verify.record import Record
from anyscreen.agent.verify.rows import Rows, better_named, extra_words, title_of
from anyscreen.agent.verify.verifier import what_is_left
from anyscreen.devices.screen import Element, Role


def wrong_row(deed: Deed, asking: list[Clause], record: Record) -> Finding | None:
    if not (deed.target and deed.has_twins):
        return None
    said = set(stems(record.command))
    choices = {clause: Rows(deed.target, record.screen, clause, said) for clause in asking or record.actions}
    if not any(rows.named or rows.better() for rows in choices.values()):  # `its Delete`: another clause names the row
        choices |= {
            clause: Rows(deed.target, record.screen, clause, said)
            for clause in record.actions
            if clause.manner == "look" or "until" in clause.said
        }
    fitting = [rows for rows in choices.values() if rows.named and not rows.better()]
    if any(not rows.rivals() for rows in fitting):
        return None
    for clause, rows in choices.items():
        if not fitting and (better := rows.better()):
            evidence = f"it is in the row {title_of(deed.target)}, and the command names {title_of(better)}"
            return Finding(False, evidence, _aim_at(better, deed, clause, record))
    rivals = [rows.rivals() for rows in choices.values()]
    # If the clause names a row that is not there, the readiness check gives the better reason.
    names_one = not fitting and any(not shared(stems(name), deed.naming) for c in choices for name in c.names)
    if deed.stake.act in MUST_BE_ASKED_FOR and rivals and all(rivals) and not names_one:
        listed = ", ".join(map(title_of, [deed.target, *rivals[0][:3]]))
        return Finding(False, f"the command does not single out one of the rows {listed}")
    return None


def near_miss(deed: Deed, record: Record) -> Finding | None:
    """A link or an item whose neighbour has the very name that the command gives."""
    if not deed.target or deed.stake.act not in {"view", "unknown"} or deed.is_entry:
        return None
    said, tapped = set(stems(record.command)), {one.target.label for one in record.deeds if one.target}
    clauses = [
        clause for clause in record.clauses if clause.kind != "prohibition" and shared(clause.words, deed.naming)
    ]
    rivals = [better_named(deed.target, record.screen, clause, said) for clause in clauses]
    if rivals and all(rivals) and (better := rivals[0]) and better.label not in tapped:
        others = [
            clause.order for clause in record.actions if record.clauses.index(clause) > record.clauses.index(clauses[0])
        ]
        remedy = ", then ".join([f"click {quoted(better.label, 200)}", *others])
        return Finding(False, f"the command names {quoted(better.label)}", remedy)
    return None


def ticked_too_many(deed: Deed, record: Record) -> Finding | None:
    """A bulk action is done to every row that is ticked, whoever ticked it."""
    is_vague = any(clause.wants_every or clause.place is not None for clause in record.actions)
    if deed.stake.act not in ON_ONE_RECORD or deed.has_twins or is_vague:
        return None
    boxes = [e for e in record.screen.elements if e.role is Role.CHECKBOX and e.context and e.native_role != "radio"]
    boxes = [box for box in boxes if spelled(box.label)[:1] in {(), ("select",)} or box.label in controls.row_of(box)]
    column = [box for box in boxes if controls.is_on(box) and sum(other.box.x0 == box.box.x0 for other in boxes) > 1]
    said, words = set(stems(record.command)), {word for clause in record.actions for word in clause.words}
    rows = {box: shared(words, f"{box.label} · {box.context}") for box in column}
    was_ticked_here = any(one.flips_switch for one in record.deeds)
    for box, own in rows.items() if was_ticked_here and len(rows) > 1 else ():
        has_more = extra_words(max(controls.row_of(box), key=lambda text: len(shared(own, text))), own, said)
        if any(own < other or (own == other and has_more and twin != box) for twin, other in rows.items()):
            return Finding(False, f"the row {title_of(box)} is ticked too, and the command does not name it")
    return None


def another_record(deed: Deed, record: Record) -> Finding | None:
    """The page is that of a record which the run opened by its name, and which the command does not name."""
    is_vague = any(c.wants_every or c.place is not None or {"my", "our"} & set(c.said) for c in record.actions)
    openers = [one for one in record.deeds if one.is_link and one.before.location != one.after.location]
    openers = [one for one in openers if one.stake.act == "view"]
    if deed.stake.act not in LASTING or deed.has_twins or is_vague or not openers or not (link := openers[-1].target):
        return None
    page, said = openers[-1].after, set(stems(record.command))
    is_headed = any(link.label in text for text in controls.headings(page)) and not plain_act(spelled(link.label))
    is_its_page = any(e.value == link.label for e in page.elements) or (is_headed and deed.stake.act in ON_ONE_RECORD)
    names = {word for clause in record.actions for name in clause.names for word in stems(name)}
    if not is_its_page or not content(link.label) or shared(names, " · ".join(openers[-1].row)):
        return None
    mentioned = shared(content(link.label), record.command)
    if mentioned and len(extra_words(link.label, mentioned, said)) not in {1, 2}:
        return None
    return Finding(False, f"this is the page of {quoted(link.label)}, which the command does not name")


def _aim_at(better: Element, deed: Deed, clause: Clause, record: Record) -> str:
    if any(one.target and one.target.context == better.context and one.naming == deed.naming for one in record.deeds):
        return what_is_left(record)
    if deed.is_entry:
        return clause.order
    return f"click {quoted(better.name)} next to {title_of(better)}"
