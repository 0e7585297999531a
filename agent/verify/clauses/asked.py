"""Find the question that a command ends in, with the remarks around it, however it is worded."""

import re
from collections.abc import Sequence
from itertools import takewhile

from anyscreen.agent.meaning.words import DETERMINERS, spelled, stem
from anyscreen.agent.questions.asking import YES_OR_NO, asks, may_ask
from anyscreen.agent.verify.clauses import grammar
from anyscreen.agent.verify.clauses.clause import Clause

_ONLY_ASK = {"tell", "find", "look", "check", "see", "read", "give", "get", "name", "need", "want", "count", "remind"}
_NO_ORDER = re.compile(rf"(?i)\W*(please )?((add|sum|total) up\b|{YES_OR_NO})")
_REMARK = re.compile(r"(?i)(i|we|an?|the|my|our|some\w+)\b")
_ANOTHER_QUESTION = re.compile(r"(?i)\band (what|which|who|whose|how|when|where|whether|is|are|does|tell)\b")


def with_question_whole(clauses: list[Clause], command: str) -> list[Clause]:
    """Make one clause of all that follows the last order, if that asks one thing."""
    if re.fullmatch(rf"(?i)((?! and | then ).)*{YES_OR_NO}\W*", command) and command.rstrip().endswith("?"):
        return [Clause(command, "question", "", command, "look")]
    tail = list(takewhile(lambda clause: not _is_an_order(clause), reversed(clauses)))[::-1]
    head = clauses[: len(clauses) - len(tail)]
    while head and tail and tail[0].kind != "question":  # it may be one more value of that order
        head, tail = [*head, tail[0]], tail[1:]
    start = command.rfind(tail[0].text) if head and tail else 0
    text = command[start:].strip()
    if not tail or start < 0 or _ANOTHER_QUESTION.search(text):
        return clauses
    sentences = re.split(r"(?<=[.?!:;,]) ", text)
    is_led_up_to = not head and len(tail) > 1 and _REMARK.match(text) and may_ask(sentences[-1], has_verb=True)
    if not (asks(text) or any(clause.kind == "question" for clause in tail) or asks(sentences[-1]) or is_led_up_to):
        return clauses
    is_as_it_was = len(tail) == 1 and tail[0].kind == "question"
    return clauses if is_as_it_was else [*head, Clause(text, "question", "", text[:1].lower() + text[1:], "look")]


def question_in(clauses: Sequence[Clause]) -> str | None:
    """The last clause, if it is the only question. Or the only clause, if it may be one."""
    last = clauses[-1]
    if last.kind == "question":
        ends_a_request = len(clauses) > 1 and not asks(last.text.rstrip("?"))  # `could you fill it in and save?`
        return last.text if sum(clause.kind == "question" for clause in clauses) == 1 and not ends_a_request else None
    is_alone = len(clauses) == 1 and last.kind == "action" and not last.unwanted
    return (
        last.text
        if is_alone and may_ask(last.text, has_verb=_is_an_order(last) or last.verb in {"see", "read", "tell", "hold"})
        else None
    )


def _is_an_order(clause: Clause) -> bool:
    if clause.kind != "action" or not clause.verb or clause.verb in _ONLY_ASK or _NO_ORDER.match(clause.text):
        return clause.kind == "prohibition" or clause.unwanted
    if clause.follows or _REMARK.match(clause.text):
        return grammar.is_verb(clause.verb) and not clause.follows
    following = spelled(clause.body)[:1]
    if any(stem(word) in DETERMINERS or word in {"it", "them", "all"} for word in following):
        return clause.verb != "has" or not asks(clause.text)
    is_a_noun = following in {("of",), ("count",), ("total",), ("time",)} or (clause.verb == "do" and asks(clause.text))
    return grammar.is_verb(clause.verb) and not is_a_noun
