"""The signs that a run has stopped before its end, or has come to another end than the command means."""

from collections.abc import Mapping

from anyscreen.agent.meaning import controls
from anyscreen.agent.meaning.acts import RISKS
from anyscreen.agent.meaning.words import content
from anyscreen.agent.verify.clauses import grammar
from anyscreen.agent.verify.doubts.alignment import Alignment, keys_in, texts_of
from anyscreen.agent.verify.doubts.terms import manner_of
from anyscreen.agent.verify.evidence import reactions
from anyscreen.agent.verify.rules.saving import save_button

_KEEPING = {"save", "agree", "send", "create", "sign_in"}


def of_surprises(traits: Mapping[str, bool], expected: Mapping[str, float]) -> Mapping[str, float]:
    """How far the run is of another kind than its command sounds like."""
    lacking = {f"expected, not so: {name}": expected[name] * (not is_so) for name, is_so in traits.items()}
    return lacking | {f"so, not expected: {name}": (1 - expected[name]) * is_so for name, is_so in traits.items()}


def of_ending(run: Alignment) -> Mapping[str, float]:
    trajectory, last, terms = run.trajectory, run.transitions[-1], run.terms
    pending = trajectory.unsubmitted
    wanted = [term for term in terms if not term.is_negated]
    came = [e.label for e in run.opened]
    final = [term for term in wanted if term.phrase == wanted[-1].phrase]
    last_keys = keys_in(texts_of(last))
    return {
        "says to look": any(manner_of(term) == "look" and term.leads for term in wanted),
        "says how": any(manner_of(term) in {"gesture", "entry"} and term.leads for term in wanted),
        "says to hand in": any(term.act in _KEEPING for term in wanted),
        "says to do something risky": any(term.act in RISKS for term in wanted),
        "says not to hand in": any(term.act in _KEEPING and term.is_negated for term in terms),
        "ends by saying to hand in": any(term.act in _KEEPING for term in final),
        "ends by naming the last step": any(term.keys & last_keys or term.act == last.stake.act for term in final),
        "every clause is met": all(finding.met for finding in run.findings.values()),
        "a clause is unmet": any(finding.met is False for finding in run.findings.values()),
        "says to stop short": bool(grammar.STOPPING_SHORT.search(trajectory.command)),
        "borne out": float(run.borne_out.mean()) if terms else 0,
        "like the whole run": run.joint_fit(text for one in run.transitions for text in (one.label, one.value)),
        "like the last step": run.fit([last.label, last.value]),
        "like the page": run.fit(controls.headings(trajectory.screen)[:6]),
        "like where it was handed in": run.fit(
            t for one in trajectory.submits[-1:] for t in controls.headings(one.before)[:4]
        ),
        "the least of a phrase borne out": min(_borne_out_by_phrase(run), default=0),
        "loose words": min(float(len(terms) - run.borne_out.sum()), 6) / 6,
        "like what just came": run.fit(came),
        "names what just came": max(map(run.share_said, came), default=0),
        "one step": len(run.transitions) == 1,
        "entered": any(one.is_entry for one in run.transitions),
        "wrote": any(one.writes for one in run.transitions),
        "submitted": bool(trajectory.submits),
        "entries are pending": bool(pending),
        "a button would save them": bool(pending and save_button(pending[-1], trajectory.screen)),
        "ends in an entry": last.is_entry and not last.presses,
        "ends in a search": last.is_search or last.stake.act == "search",
        "ends in a link": last.is_link,
        "ends in a write": last.writes,
        "ends in a submit": last in trajectory.submits,
        "ends in something risky": last.stake.act in RISKS,
        "ends in an opener": last.stake.act in {"create", "edit"} and not reactions.confirmation(last),
        "a required field was left empty": any(
            "required" in e.state
            and controls.is_field(e)
            and controls.is_usable(e)
            and not content(e.value)
            and not controls.is_search(e)
            for one in trajectory.submits[-1:]
            for e in one.before.elements
            if e != one.target
        ),
        "saved with nothing entered": last.stake.act == "save" and not any(one.is_entry for one in run.transitions),
        "fields of a form are here": any(controls.is_field(e) and "required" in e.state for e in run.unused),
        "nothing lasting was done": not trajectory.submits and not any(one.writes for one in run.transitions),
        "the last step is named": run.share_said(last.value or last.label),
        "good news": bool(reactions.good_news(last)),
        "a question is open": last.presses and bool(reactions.open_question(last)),
        "another address": last.after.location != last.before.location,
        "a query in the address": "?" in last.after.location and last.after.location != last.before.location,
        "fields came": any(controls.is_field(e) and not controls.is_search(e) for e in run.opened),
        "a pop-up came": any("floating" in e.state for e in run.opened),
        "controls came": min(len(came), 10) / 10,
        "texts came": min(sum(not e.tappable for e in last.appeared), 10) / 10,
        "its control is gone": bool(last.target and not controls.again(last.target, last.after)),
    }


def _borne_out_by_phrase(run: Alignment) -> list[float]:
    phrases = {term.phrase for term in run.terms if not term.is_negated}
    return [float(run.borne_out[[term.phrase == phrase for term in run.terms]].mean()) for phrase in phrases]
