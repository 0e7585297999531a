"""The signs that an action is not the one that the command means."""

from collections.abc import Mapping
from itertools import pairwise

from anyscreen.agent.meaning import controls
from anyscreen.agent.meaning.acts import RISKS
from anyscreen.agent.meaning.nearest import similarity
from anyscreen.agent.meaning.words import FILLER, NAMING, shared, stems
from anyscreen.agent.verify.clauses import grammar
from anyscreen.agent.verify.doubts.alignment import Alignment, keys_in, place_of
from anyscreen.agent.verify.doubts.terms import CommandTerm, keys_of, terms_of
from anyscreen.agent.verify.evidence import settings
from anyscreen.agent.verify.evidence.transitions import Transition
from anyscreen.agent.verify.evidence.values import same_value
from anyscreen.devices.screen import Element

_LEADING_UP = {"to", "as", "called", "named", "titled", "saying", "for", "with", "type", "enter", "is", "be", "it"}


def of_step(step: Transition, run: Alignment) -> Mapping[str, float]:
    return {**_form(step, run), **_choice(step, run), **_text(step, run)}


def _form(step: Transition, run: Alignment) -> dict[str, float]:
    act, target = step.stake.act, step.target
    return {
        "types": step.action.kind == "type",
        "chooses": step.action.kind == "select" or step.picks_option,
        "flips": step.flips_switch,
        "link": step.is_link,
        "search": step.is_search,
        "last": step is run.transitions[-1],
        "only": len(run.transitions) == 1,
        "writes": step.writes,
        "submits": step in run.trajectory.submits,
        "risky": act in RISKS,
        "hands in": act in {"save", "agree", "sign_in"},
        "creates": act == "create",
        "only leads on": act in {"view", "edit", "next"},
        "its act is asked for": act != "view" and any(t.act == act and not t.is_negated for t in run.terms),
        "its act is forbidden": act != "view" and any(t.act == act and t.is_negated for t in run.terms),
        "required": bool(target and "required" in target.state),
        "overwrites": bool(target and target.value and step.action.kind == "type"),
        "a clause names it": any(
            step.target in settings.named_switches(c, step.before) for c in run.findings if step.flips_switch
        ),
        "one of several entries": step.is_entry and sum(one.is_entry for one in run.transitions) > 1,
        "in a row": step.has_twins,
        "the wrong way": step.flips_switch and _is_the_wrong_way(step, run),
    }


def _choice(step: Transition, run: Alignment) -> dict[str, float]:
    """How the command speaks of what was taken, and of what might have been taken in its place."""
    name = step.value if step.action.kind == "select" else step.label or step.stake.words
    own = [name, *place_of(step)] if step.has_twins and step.action.kind != "select" else [name]
    rivals = [texts for texts in _rivals(step) if texts != own]
    rival_names = [texts[0] for texts in rivals if texts[0] != name]
    said, others = run.count_said(own), [run.count_said(texts) for texts in rivals]
    loose = {key for term, is_used in zip(run.terms, run.borne_out, strict=True) if not is_used for key in term.keys}
    loose_keys = frozenset(loose) & run.wanted
    return {
        "its name is said": run.share_said(name),
        "its name is forbidden": run.share_said(name, run.unwanted),
        "its field is said": run.share_said(step.label),
        "words said of it": min(run.count_said([step.naming, *own]), 3) / 3,
        "its row is said": max(map(run.share_said, place_of(step)), default=0),
        "its row is forbidden": max((run.share_said(text, run.unwanted) for text in step.row), default=0),
        "its page is said": max(map(run.share_said, controls.headings(step.after)[:6]), default=0),
        "said more than its rivals": max(min(said - max(others, default=0), 2), -2) / 2,
        "a rival is said in full": max(map(run.share_said, rival_names), default=0),
        "loose words name a rival": max((run.share_said(t, loose_keys) for texts in rivals for t in texts), default=0),
        "loose words name a field": step.action.kind == "type" and _names_another_field(step, loose_keys),
        "like the command": run.fit(own),
        "more like it than its rivals": run.fit([name]) - run.fit(rival_names),
        "like a word": float(run.likeness([name]).max(initial=0)),
    }


def _text(step: Transition, run: Alignment) -> dict[str, float]:
    """Whether what was typed is a stretch of the command that stands by itself, and beside its field's name."""
    value = step.value if step.action.kind == "type" else ""
    span, terms = _span_of(value, run.all_terms), run.all_terms
    inside = terms[span.start : span.stop]
    edges = [
        (terms[at], terms[out])
        for at, out in ((span.start, span.start - 1), (span.stop - 1, span.stop))
        if inside and 0 <= out < len(terms)
    ]
    joined = [(edge, outer) for edge, outer in edges if edge.phrase == outer.phrase]
    loose = {term for term, is_used in zip(run.terms, run.borne_out, strict=True) if not is_used}
    near = frozenset(
        key
        for t in terms[max(span.start - 3, 0) : span.stop + 3]
        if inside and t not in inside and not t.is_filler
        for key in t.keys
    )
    fields = [e.label for e in step.before.elements if value and controls.is_field(e) and e.label != step.label]
    clauses = run.trajectory.actions if value else []
    asked = [field for clause in clauses for field in settings.field_for(clause, value, step.before)]
    is_said = bool(inside) or "{{" in value or any(same_value(name, value) for c in clauses for name in c.names)
    old = step.target.value if step.target else ""
    return {
        "its text is said": is_said,
        "its text is in part said": run.share_said(value),
        "a whole quotation": bool(inside)
        and all(t.is_quoted for t in inside)
        and not any(o.is_quoted for _, o in joined),
        "cuts a quotation": any(edge.is_quoted and outer.is_quoted for edge, outer in joined)
        or len({t.is_quoted for t in inside}) > 1,
        "cuts a name": any(edge.is_capital and outer.is_capital for edge, outer in joined),
        "begins a name": bool(inside) and inside[0].is_capital,
        "a name begins within": any(after.is_capital and not before.is_capital for before, after in pairwise(inside)),
        "a loose word before": any(outer in loose and outer is terms[span.start - 1] for _, outer in joined),
        "a loose word after": any(outer in loose and outer is not terms[span.start - 1] for _, outer in joined),
        "ends its phrase": bool(inside) and (span.stop == len(terms) or terms[span.stop].phrase != inside[-1].phrase),
        "begins its phrase": bool(inside) and (span.start == 0 or terms[span.start - 1].phrase != inside[0].phrase),
        "begins the command": bool(inside) and span.start == 0,
        "is led up to": bool(inside and span.start) and terms[span.start - 1].text in _LEADING_UP,
        "takes in what leads up": len(inside) > 1 and inside[0].text in _LEADING_UP,
        "spans phrases": len({term.phrase for term in inside}) > 1,
        "a filler at its edge": any(word in FILLER for word in stems(value)[:1] + stems(value)[-1:]),
        "begins with an order": bool(inside) and grammar.is_verb(inside[0].text) and not inside[0].is_capital,
        "takes in a field's name": len(inside) > 1
        and any(t.keys & keys_in([step.label, *fields]) for t in (inside[0], inside[-1])),
        "beside its field's name": not near.isdisjoint(keys_of(step.label)),
        "beside another field's name": max((run.share_said(label, near) for label in fields), default=0),
        "given to another field": bool(asked) and step.target not in asked,
        "said for another step too": bool(value) and keys_of(value) <= keys_in(_texts_of_others(step, run)),
        "one word": len(stems(value)) == 1,
        "a field for a name": bool(value) and bool(shared(NAMING, step.label)),
        "a field for prose": bool(value) and bool(step.target and controls.is_for_prose(step.target)),
        "unlike what it replaces": bool(value and old) and _shape(value) != _shape(old),
        "like its field": similarity(value, [step.label]) if value else 0,
        "the first field": bool(value) and _first_text_field(step) == step.target,
    }


def _names_another_field(step: Transition, keys: frozenset[str]) -> bool:
    fields = [e for e in step.before.elements if controls.is_field(e) and e.label != step.label]
    return not keys.isdisjoint(keys_in(f"{e.label} {controls.open_up(e.hint)}" for e in fields))


def _span_of(value: str, terms: list[CommandTerm]) -> slice:
    """The terms that spell a value. A joining word within it, such as `and`, is no term."""
    wanted = [term.text for term in terms_of(value)]
    texts = [term.text for term in terms]
    at = next((at for at in range(len(texts)) if wanted and texts[at : at + len(wanted)] == wanted), None)
    return slice(0, 0) if at is None else slice(at, at + len(wanted))


def _texts_of_others(step: Transition, run: Alignment) -> list[str]:
    others = (one for one in run.transitions if one is not step and not one.is_search)
    return [text for one in others for text in (one.value, one.naming)]


def _shape(text: str) -> tuple[bool, ...]:
    return any(map(str.isdigit, text)), any(map(str.isalpha, text)), "@" in text


def _first_text_field(step: Transition) -> Element | None:
    fields = (e for e in step.before.elements if controls.is_field(e) and controls.is_usable(e))
    return next((e for e in fields if not (e.is_picker or controls.is_search(e))), None)


def _rivals(step: Transition) -> list[list[str]]:
    """The texts of each other option, row or control of its sort. The first is its name."""
    if not (target := step.target):
        return []
    if step.action.kind == "select":
        return [[option] for option in target.options]
    if step.has_twins:
        twins = [
            e for e in controls.twins(target, step.before) if e.context != target.context or e.section != target.section
        ]
        return [[e.label, *controls.row_of(e), e.section] for e in twins]
    return [[e.label] for e in step.before.elements if e.role is target.role and controls.is_usable(e) and e.label]


def _is_the_wrong_way(step: Transition, run: Alignment) -> bool:
    """Whether the clause that says most of a switch wants it as it was."""
    assert step.target
    clause = max(run.trajectory.clauses, key=lambda clause: len(shared(clause.words, step.naming)))
    return (clause.wants_on(step.label) and clause.kind != "prohibition") == controls.is_on(step.target)
