"""Split a command into clauses. Every word of it belongs to exactly one."""

import re
from dataclasses import replace
from functools import lru_cache
from itertools import pairwise, takewhile, zip_longest

from anyscreen.agent.meaning.words import (
    DETERMINERS,
    PREPOSITIONS,
    content,
    spelled,
    stem,
    vocabulary,
)
from anyscreen.agent.verify.clauses import grammar
from anyscreen.agent.verify.clauses.asked import with_question_whole
from anyscreen.agent.verify.clauses.clause import PARTICLES, Clause, Kind
from anyscreen.agent.verify.clauses.dates import DATE
from anyscreen.agent.verify.clauses.grammar import Manner
from anyscreen.agent.verify.clauses.names import is_name, names_in
from anyscreen.policy.command import Word, split_command

_STOPS = {".", ";", "?", "!", "then", "but"}
_ARROW = re.compile(r"(?<= )(?:[-=]?>|→)(?= \D)")
_BEGINS_A_VALUE = re.compile(r"(?i)(?:\b(?:(?:set|change) .* to|choose|select|pick|is)|:) [^,;.]+$")
_NOT_THAT_ONE = re.compile(r' \((?:that.s )?not [^()"]*\)(?![^"]*"(?!\w))')
_A_REQUEST = re.compile(r"(?i)\b(?:can|could|would) you (?!tell|say|count)")
_A_LAST_PARENTHESIS = re.compile(r"\((?:not|leave|keep|don.?t|do not) [^()]*\)(?=[,.;]|$)")
_IN_ITS_PLACE = re.compile(r"(?i)(instead of|rather than)\b")
_BY_A_COLUMN = re.compile(
    r"(?i)\b(list|table|rows|results|them|these) by\b|\bby .*\b((a|de)scending|a.z|\w+est first)\b"
)
_JOINTS = {",", "and", "&"}
_SUBJECTS = vocabulary("i we it he she they there")
_OBJECTS = DETERMINERS | vocabulary("it them me him all")
_ASIDES = vocabulary("keeping change ahead")


@lru_cache(maxsize=64)
def clauses_of(command: str) -> tuple[Clause, ...]:
    clauses: list[Clause] = []
    waiting = ""  # an opening such as "In Settings," or "If it asks,", which belongs to what comes next
    for (piece, joined), (following, _) in pairwise([*_pieces(command), ("", False)]):
        clause = _parse(waiting, piece, clauses[-1] if clauses and (joined or not waiting) else None, joined=joined)
        says_nothing = not (set(clause.words) - _ASIDES or clause.names or (clause.verb and not clause.follows))
        says_nothing |= piece.lower() in {"ok", "okay"} and not clauses and piece != command.strip(" .")
        says_nothing &= not _IN_ITS_PLACE.match(following) or _only_opens(piece)
        if says_nothing and clauses and (not waiting or _only_opens(waiting[:-2])) and not _only_opens(piece):
            clauses[-1] = replace(clauses[-1], text=f"{clauses[-1].text}{', ' if joined else '. '}{waiting}{piece}")
            waiting = ""
        elif says_nothing or _is_fronted(piece):
            waiting += f"{piece}, "
        else:
            clauses, waiting = [*clauses, clause], ""
    if waiting:
        clauses.append(_parse("", waiting.removesuffix(", "), clauses[-1] if clauses else None, joined=True))
    clauses = with_question_whole(_with_what_is_undone(_with_trailing_switch(clauses)), command)
    return tuple(clauses) or (Clause(command, "action", "", command, "outcome"),)


def _pieces(command: str) -> list[tuple[str, bool]]:
    """The stretches between breaks, each with whether a comma or an `and` joins it to the one before."""
    words = split_command(command)
    dates = [range(*found.span()) for found in DATE.finditer(command)]
    arrows = _arrows_between_steps(command) + _numbering(command)
    pieces: list[tuple[str, bool]] = []
    start, joined = 0, False
    for at, word in enumerate(words):
        if word.quote or any(word.start in span for span in dates):
            continue
        text, following = word.text.lower(), words[at + 1 : at + 3]
        if any(word.start in span for span in arrows):
            pieces.append((command[start : word.start], joined))
            start, joined = word.end, False
            continue
        opens = _opens_a_clause(text, following, command[start : word.start].strip())
        if at and (
            opens or _A_LAST_PARENTHESIS.match(command, word.start) or "\n" in command[words[at - 1].end : word.start]
        ):
            pieces.append((command[start : word.start], joined))
            start, joined = word.start, False
        if text == "and" and command[: word.start].lower().endswith("go ahead "):
            continue
        if text == "and" and _is_within_a_value(command[start : word.start], words[at + 1 :]):
            continue
        if text in _STOPS or (text in _JOINTS and not (text == "," and _qualifies(following, words[at:]))):
            pieces.append((command[start : word.end if text == "?" else word.start], joined))
            start, joined = word.end, text in _JOINTS and (joined or bool(pieces[-1][0].strip()))
    pieces.append((command[start:], joined))
    return [(text.strip(), joined) for text, joined in pieces if text.strip()]


def _arrows_between_steps(command: str) -> list[range]:
    """A single arrow may give a value, and those of `set the office to Europe > Norway > Oslo` are within one."""
    first, *levels = _ARROW.split(command)
    has_an_order = any(grammar.is_verb(word) for level in levels for word in spelled(level)[:1])
    if len(levels) < 2 or (_BEGINS_A_VALUE.search(first) and not has_an_order):
        return []
    return [range(*found.span()) for found in _ARROW.finditer(command)]


def _numbering(command: str) -> list[range]:
    """The marks of a list such as `1. open Plots 2. click Add`, which break it as arrows do."""
    marks: list[range] = []
    for found in re.finditer(r"(?:^|(?<=\s))(\d\d?)[.)](?= )", command if re.match(r"1[.)] ", command) else ""):
        marks += [range(*found.span())] * (int(found[1]) == len(marks) + 1)
    return marks


def _opens_a_clause(word: str, following: tuple[Word, ...], so_far: str) -> bool:
    second = following[0].text.lower() if following else ""
    if word == "so":
        return second != "that" and _is_a_statement(so_far)
    is_instead = bool(_IN_ITS_PLACE.fullmatch(f"{word} {second}"))
    return word == "except" or is_instead or (word == "without" and second.endswith("ing"))


def _is_a_statement(piece: str) -> bool:
    rest = grammar.OPENING.sub("", piece, count=1)
    first = "".join(spelled(rest)[:1])
    return not grammar.is_verb(first) and bool(grammar.STATEMENT.match(re.sub(r'"[^"]*"', "it", rest)))


def _qualifies(following: tuple[Word, ...], rest: tuple[Word, ...]) -> bool:
    """After a comma, a name or a `the one in` says which is meant. Before a later `and`, a name is one of a list."""
    texts = [word.text.lower() for word in following]
    if not following or texts == ["the", "one"]:
        return bool(following)
    sentence = takewhile(lambda word: word.text.lower() not in _STOPS, rest)
    is_list = any(word.text == "and" and is_name(after) for word, after in pairwise(sentence))
    return is_name(following[0]) and not grammar.is_verb(texts[0]) and not is_list


def _is_within_a_value(so_far: str, rest: tuple[Word, ...]) -> bool:
    """`rename it to Salt and Pepper` gives one name, where `set Size to Large and Colour to Red` gives two values."""
    name = list(takewhile(lambda word: word.text.istitle() and not grammar.is_verb(word.text.lower()), rest))
    ends = [word.text.lower() for word in rest[len(name) : len(name) + 1]]
    is_value = re.search(r"(\b(?i:set|change|rename)\b.* to|\bnamed|\bcalled|\btitled)( [A-Z]\w*)+ $", so_far)
    return bool(is_value and name and (not ends or ends[0] in _STOPS | _JOINTS))


def _only_opens(piece: str) -> bool:
    return bool(grammar.OPENING.fullmatch(piece)) and piece.lower() != "please"


def _is_fronted(piece: str) -> bool:
    words = split_command(piece)
    is_phrase = stem(words[0].text.lower()) in PREPOSITIONS and _verb_at(words, joined=False) is None
    return (is_phrase or bool(grammar.CONDITION.match(piece))) and not grammar.NEGATION.match(piece)


def _parse(front: str, piece: str, before: Clause | None, *, joined: bool) -> Clause:
    text = front + piece
    piece = piece[1:-1] if _A_LAST_PARENTHESIS.fullmatch(piece) else piece
    rest = _NOT_THAT_ONE.sub("", grammar.OPENING.sub("", piece, count=1))
    conditional = bool(grammar.CONDITION.match(front)) or bool(
        re.search(r"(?i)\bif (there|it|one|any|nee|pre|ask)", rest)
    )
    where = "" if conditional else f", {grammar.OPENING.sub('', front, count=1)}".rstrip(", ")
    if grammar.QUESTION.match(rest) or (rest.endswith("?") and rest == piece and not _A_REQUEST.search(rest)):
        return Clause(text, "question", "", rest[:1].lower() + rest[1:] + where, "look")
    rest = grammar.NOT_MEANT.sub("do not ", rest) if before else rest
    if found := grammar.UNWANTED.match(rest):
        return Clause(text, "action", "want", rest[found.end() :] + where, "outcome", unwanted=True)
    if found := grammar.LEFT_ALONE.match(rest):
        return Clause(
            text, "prohibition", "save" if re.search("un(sent|saved|submitted)", rest) else "", found[1], "outcome"
        )
    if before and grammar.NOTHING_ELSE.match(rest):
        return Clause(text, "prohibition", "", "", "outcome")
    if before and grammar.SAYING_YES.match(rest):
        return Clause(text, "action", "confirm", "", "outcome")
    rest = re.sub(r"(?i)^call(?= (it|them) \S)", "name", rest) if before else rest
    rest = grammar.A_BARE_CONTROL.sub("click ", rest)
    if before and (found := grammar.SPARED.match(rest)):
        spares_the_rest = re.search(r"(?i)\b(others?|else|rest)\b", found[1])
        return Clause(text, "prohibition", "", "" if spares_the_rest else found[1], "outcome")
    negation = grammar.NEGATION.match(rest)
    kind: Kind = "prohibition" if negation else "action"
    rest = rest[negation.end() :] if negation else rest
    words = split_command(rest)
    bare_name = negation and negation[0].lower().startswith(("not", "except")) and words and is_name(words[0])
    states = re.search(r"(?i)\b(make sure|ensure)\b", piece) and words and not grammar.is_verb(words[0].text.lower())
    is_told = not negation and _is_a_statement(rest) and not (words[1:] and stem(words[1].text) in _OBJECTS)
    at = None if bare_name or states or is_told else _verb_at(words, joined=joined and not negation)
    if at is not None:
        verb = _plain_form(words[at].text.lower())
        body = ", ".join(filter(None, [rest[words[at].end :].strip(), rest[: words[at].start].strip()])) + where
        return Clause(text, kind, verb, body, _manner(verb, body), conditional=conditional)
    has_a_subject = words and stem(words[0].text.lower()) in _SUBJECTS
    if before and joined and before.kind != "question" and not (has_a_subject or (is_told and not names_in(rest))):
        kind = "prohibition" if negation else before.kind
        particles = PARTICLES.match(before.body) if not PARTICLES.match(rest) else None
        return replace(
            before, text=text, kind=kind, body=(particles[0] if particles else "") + rest + where, follows=True
        )
    manner: Manner = "entry" if before and names_in(rest[1:]) else "outcome"
    body = rest[:1].lower() + rest[1:] if kind == "action" else rest
    return Clause(text, kind, "", body + where, manner, follows=bool(before))


def _verb_at(words: tuple[Word, ...], *, joined: bool) -> int | None:
    """An order begins with its verb, or with a place. After `and`, an unknown word is one only before an object."""
    if not words or words[0].quote or not words[0].text[0].isalpha():
        return None
    first, second = words[0].text.lower(), words[1].text.lower() if len(words) > 1 else ""
    if first == "name" and second in {"it", "them"}:
        return 0
    if stem(first) in PREPOSITIONS:
        verbs = (at for at in range(2, len(words)) if not words[at].quote and words[at].text in grammar.MANNERS)
        return next((at for at in verbs if stem(words[at - 1].text) not in DETERMINERS), None)
    is_statement = any(word.text in {"is", "are"} for word in words[1:4]) and stem(second) not in _OBJECTS
    if stem(re.split("['’]", first)[0]) in DETERMINERS | _SUBJECTS or (first == "yes" and not second):
        return None
    if grammar.is_verb(_plain_form(first)) and not (joined and (words[0].text[0].isupper() or first.endswith("ing"))):
        return None if is_statement and first not in grammar.MANNERS else 0
    could_be = not is_statement and content(first) and stem(first) not in _ASIDES
    return 0 if could_be and (stem(second) in _OBJECTS if joined else first.isalpha()) else None


def _plain_form(verb: str) -> str:
    """`saving` as `save`."""
    forms = [verb[:-3], f"{verb[:-3]}e", verb[:-4]] if verb.endswith("ing") else []
    return next((form for form in forms if grammar.is_verb(form)), verb)


def _manner(verb: str, body: str) -> Manner:
    following = spelled(body)[:1]
    if (verb, *following) in {("check", "in"), ("check", "out"), ("set", "up"), ("turn", "down"), ("clear", "all")}:
        return "outcome"
    if verb == "set" and spelled(body)[1:] == ("up",):
        return "outcome"
    if (verb, *following) in {("switch", "on"), ("switch", "off")}:
        return "entry"
    if verb in {"check", "verify", "confirm"} and following == ("that",) and len(spelled(body)) > 1:
        return "look"
    if (verb, *spelled(body)[:2]) == ("take", "me", "to") or (verb, *following) == ("drop", "down"):
        return "look"
    if verb == "order" and _BY_A_COLUMN.search(body):
        return "look"
    if verb == "go" and not (following and (stem(following[0]) in PREPOSITIONS or following[0] in {"back", "home"})):
        return "outcome"
    return grammar.MANNERS.get(verb, "outcome")


def _with_trailing_switch(clauses: list[Clause]) -> list[Clause]:
    """In `turn Wi-Fi and Bluetooth off`, the last word is said of both."""
    for at in reversed(range(len(clauses) - 1)):
        this, after = clauses[at], clauses[at + 1]
        is_open = {"on", "off"}.isdisjoint(this.said) and this.verb in {"turn", "switch", "set"}
        if after.follows and is_open and (after.unwanted or after.said[-1] == "off"):
            clauses[at] = replace(this, unwanted=True)
    return clauses


def _with_what_is_undone(clauses: list[Clause]) -> list[Clause]:
    """In `the account is locked, unlock it`, the statement says how things must not stay."""
    return [
        replace(this, is_undone=True)
        if after and not this.verb and re.search(r"\b(is|are) \w+$", this.body) and _restores_it(after)
        else this
        for this, after in zip_longest(clauses, clauses[1:])
    ]


def _restores_it(clause: Clause) -> bool:
    return clause.kind == "action" and not clause.names and bool(grammar.RESTORING.match(" ".join(clause.said)))
