"""The signs that a word of the command was passed over."""

from collections.abc import Mapping

import numpy as np

from anyscreen.agent.meaning import controls
from anyscreen.agent.meaning.acts import RISKS, plain_act
from anyscreen.agent.meaning.nearest import is_english
from anyscreen.agent.meaning.words import spelled
from anyscreen.agent.verify.doubts.alignment import Alignment, place_of
from anyscreen.agent.verify.doubts.terms import manner_of
from anyscreen.agent.verify.evidence.transitions import Transition
from anyscreen.policy.pointer.encoder import Vectors

_HANDING_IN = {"save", "agree", "send", "create", "sign_in"}


def of_words(run: Alignment) -> Mapping[str, Vectors]:
    """Each sign has one number for each term."""
    return {**_form(run), **_use(run), **_offers(run)}


def _form(run: Alignment) -> dict[str, Vectors]:
    terms = run.terms
    signs = {
        "quoted": [term.is_quoted for term in terms],
        "capital": [term.is_capital for term in terms],
        "figure or address": [any(c.isdigit() or c == "@" for c in term.text) for term in terms],
        "rare": [not is_english(term.text) for term in terms],
        "leads": [term.leads for term in terms],
        "negated": [term.is_negated for term in terms],
        "stated": [term.is_stated for term in terms],
        "goes on": [term.goes_on for term in terms],
        "in the last phrase": [term.phrase == terms[-1].phrase for term in terms],
        "says how": [manner_of(term) in {"gesture", "entry"} for term in terms],
        "says to look": [manner_of(term) == "look" for term in terms],
        "light verb": [manner_of(term) == "outcome" for term in terms],
        "hands in": [term.act in _HANDING_IN for term in terms],
        "risky": [term.act in RISKS for term in terms],
        "other act": [term.act not in {None, "view", *_HANDING_IN, *RISKS} for term in terms],
        "one of few": [1 / len(terms) for _ in terms],
    }
    return {name: np.array(values, np.float32) for name, values in signs.items()}


def _use(run: Alignment) -> dict[str, Vectors]:
    steps, last = run.transitions, run.transitions[-1]
    typed = run.standing_in(one.value for one in steps if one.action.kind == "type")
    chosen = [one.label if one.flips_switch else one.value for one in steps if one.action.kind != "type"]
    used = [text for one in steps for text in (one.label, one.value, one.stake.words)]
    places = [text for one in steps for text in place_of(one)]
    acts = {one.stake.act for one in steps}
    phrases = np.array([term.phrase for term in run.terms])
    beside = (phrases[:, None] == phrases) & ~np.eye(len(phrases), dtype=bool)
    next_to = beside & (np.eye(len(phrases), k=1, dtype=bool) | np.eye(len(phrases), k=-1, dtype=bool))
    held = (e for screen in run.screens for e in screen.elements if e.value or controls.is_on(e))
    return {
        "borne out": run.borne_out,
        "its clause is met": run.standing_in(c.text for c, f in run.findings.items() if f.met and c.kind == "action"),
        "its clause is unmet": run.standing_in(c.text for c, f in run.findings.items() if f.met is False),
        "typed": typed,
        "chosen": run.standing_in(chosen),
        "pressed": run.standing_in(one.naming for one in steps if one.presses),
        "in a row that was used": run.standing_in(places),
        "in a heading": run.standing_in(run.headings),
        "in the answer": run.standing_in(
            [*(m.text for m in last.step.messages), *(e.label for e in last.appeared if not e.tappable)]
        ),
        "in place": run.standing_in(e.value or e.label for e in held),
        "on a screen": run.standing_in(run.labels),
        "its act was done": np.array([term.act in acts for term in run.terms], np.float32),
        "something was handed in": np.full(len(phrases), bool(run.trajectory.submits), np.float32),
        "like what was used": run.likeness([*used, *(word for text in used for word in spelled(text)[:8])]),
        "like where it was": run.likeness([*places, *(screen.title for screen in run.screens)]),
        "its phrase is borne out": beside @ run.borne_out / np.maximum(beside.sum(axis=1), 1),
        "alone in its phrase": ~beside.any(axis=1),
        "next to what was typed": np.minimum(next_to @ typed, 1),
        "next to what is borne out": np.minimum(next_to @ run.borne_out, 1),
    }


def _offers(run: Alignment) -> dict[str, Vectors]:
    """What the screens had by that word, and the run did not use."""
    used = {text for one in run.transitions for text in (one.label, one.value)}
    seen = [e for screen in run.screens for e in screen.elements if e.tappable]
    passed = [e for e in seen if e.label not in used]
    options = {option for e in seen for option in e.options if option != e.value} - used
    acts = {plain_act(spelled(e.label)[:1]) for e in run.unused} - {None, "view"}
    rows = {text for one in run.transitions if one.has_twins for text in _other_rows(one)}
    return {
        "names a control here": run.naming({e.label for e in run.unused}),
        "names a control that just came": run.naming({e.label for e in run.opened}),
        "names an option": run.naming(options),
        "names a switch": run.naming({e.label for e in passed if controls.is_switch(e)}),
        "names a field": run.naming({e.label for e in passed if controls.is_field(e)}),
        "hints at a field": run.standing_in(controls.open_up(e.hint) for e in passed if controls.is_field(e)),
        "in the page's address": run.standing_in(controls.open_up(screen.location) for screen in run.screens[1:]),
        "names a link": run.naming({e.label for e in passed if controls.is_link(e)}),
        "names another row": run.naming(rows),
        "its act is offered": np.array([term.act in acts for term in run.terms], np.float32),
        "like a control that just came": run.likeness(e.label for e in run.opened),
    }


def _other_rows(transition: Transition) -> set[str]:
    twins = controls.twins(transition.target, transition.before) if transition.target else []
    return {text for twin in twins for text in controls.row_of(twin)} - set(transition.row)
