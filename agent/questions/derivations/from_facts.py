"""All that a single fact might answer."""

import re
from collections.abc import Iterator

from anyscreen.agent.meaning.words import quoted
from anyscreen.agent.questions.derivations.derivation import Derivation, yes_or_no
from anyscreen.agent.questions.entries import Entry, moments_of, numbers_of
from anyscreen.agent.questions.facts import Fact
from anyscreen.agent.questions.matching import Matcher, Uses, surely, united
from anyscreen.agent.questions.senses import DERIVED
from anyscreen.agent.questions.subsets import asked_states, said_in, within


def from_fact(fact: Fact, matcher: Matcher) -> Iterator[Derivation]:
    entry, question = fact.entry, matcher.question
    shown = (
        f"{quoted(fact.caption, 40)} is {quoted(entry.text)}" if entry.text else f"{quoted(fact.caption, 40)} is empty"
    )
    evidence = f"the screen says {quoted(fact.sentence, 160)}" if fact.sentence else shown

    def derived(method: str, answer: Entry, uses: Uses, **traits: float) -> Derivation:
        return Derivation(
            method,
            answer,
            evidence,
            uses,
            fact.caption,
            beside=(fact.sentence,),
            around=fact.around,
            rest=fact.rest,
            traits=traits,
        )

    if not question.is_yes_or_no:
        if entry.text or fact.source == "labelled":
            yield derived(fact.source, entry, {})
        return
    if fact.source not in {"labelled", "beside"}:
        return
    said = {at: s for at, s in said_in(entry, matcher).items() if question.tokens[at].part == "content"}
    options = [option for element in entry.elements for option in element.options if option != entry.text]
    others = united(surely(matcher.spelled_in(o), DERIVED) for o in options if matcher.share_said(o, DERIVED) == 1)
    loose = {"loose caption": float(fact.source == "beside")}
    if said and matcher.share_said(entry.text) == 1 and not others:
        yield derived("state", yes_or_no(True, entry.elements), said, **loose)
    elif others and not said:
        yield derived("state", yes_or_no(False, entry.elements), others, **loose)
    for wanted, uses in asked_states(fact.caption, matcher):
        if entry.truth is not None or entry.is_blank or re.search(r"(?i)\b(any\w*|some\w+|an?)\b", question.text):
            holds = entry.truth if entry.truth is not None else not entry.is_blank
            yield derived(
                "state",
                yes_or_no(holds == wanted, entry.elements),
                uses,
                **loose,
                **{"tests a blank": float(entry.truth is None)},
            )
    for bound in question.bounds:
        if (rows := within(bound, numbers_of([entry], ""), moments_of([entry], ""))) is not None:
            yield derived("state", yes_or_no(bool(rows), entry.elements), dict.fromkeys(bound.places, 1), **loose)
