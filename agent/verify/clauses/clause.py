"""One requirement of a command, and what its words ask for."""

import re
from dataclasses import dataclass
from functools import cached_property
from typing import Literal

from anyscreen.agent.meaning.acts import Act, act_by_verb, act_of, plain_act
from anyscreen.agent.meaning.words import (
    DETERMINERS,
    SCREEN_NOUNS,
    Words,
    content,
    spelled,
    stem,
    stems,
)
from anyscreen.agent.verify.clauses import grammar
from anyscreen.agent.verify.clauses.grammar import Manner
from anyscreen.agent.verify.clauses.names import names_in, values_in
from anyscreen.policy.command import split_command

Kind = Literal["action", "prohibition", "question"]
PARTICLES = re.compile(r"(?:(?:on|off|out|up|away|rid of) )+")
_PART_NAMES = {"name", "day", "of", "right", "left", "bar", "up"}


@dataclass(frozen=True)
class Clause:
    text: str
    kind: Kind
    verb: str
    """Its own or, if it `follows`, that of the clause before. Empty for a statement."""
    body: str
    """All but the verb and the opening words."""
    manner: Manner
    follows: bool = False
    """It has no verb, and goes on with the clause before."""
    conditional: bool = False
    unwanted: bool = False
    """It says that something is not wanted, which asks for it to be off."""
    is_undone: bool = False
    """It states what the next clause wants undone."""

    @cached_property
    def words(self) -> Words:
        """Those that tell one thing from another. A common word does if it is written as a name, as `Next` may be."""
        named = [word for name in self.names if not content(name) for word in stems(name)]
        if words := (*content(self.body), *named):
            return words
        nouns = [word for word in stems(self.body) if word in SCREEN_NOUNS and self.manner == "look"]
        return tuple(nouns[:1])

    @cached_property
    def said(self) -> Words:
        """The verb and the body, word for word, without what is quoted."""
        unquoted = (word.text for word in split_command(self.body) if not word.quote)
        return (self.verb, *spelled(" ".join(unquoted).replace(" 's", "'s")))

    @cached_property
    def values(self) -> list[str]:
        return values_in(self.verb, self.body) if not self.follows else []

    @cached_property
    def names(self) -> list[str]:
        return list(dict.fromkeys([*names_in(self.body), *self.values]))

    @cached_property
    def act(self) -> Act:
        """What it asks to have done. For a gesture, that is what its target does."""
        if self.manner == "gesture" or (self.verb in {"choose", "select", "pick"}):
            target = tuple(word for word in spelled(self.body) if word != "on" and stem(word) not in DETERMINERS)
            return plain_act(target[:3]) or plain_act(target[:2]) or plain_act(target[:1]) or "unknown"
        if self.manner == "look":
            return "search" if self.verb in grammar.SEARCHING else "view"
        if self.verb == "make" and re.match(r"(?i)an? (?!payment)", self.body):
            return "create"
        if self.said[:3] == ("sign", "me", "off"):
            return "sign_out"
        words = tuple(word for word in self.said if stem(word) not in DETERMINERS)
        act = act_by_verb(words) if self.verb else None
        if act == "agree" and self.verb == "go":
            return "unknown"
        return act or (act_of(self.verb) if self.verb and self.verb not in grammar.MANNERS else "unknown")

    @property
    def order(self) -> str:
        """It as a command of its own."""
        return f"{self.verb} {self.body}".strip() if self.follows else self.text

    @property
    def wants_it_gone(self) -> bool:
        """It asks for a deletion with no verb that says so by itself."""
        return self.manner == "outcome" and bool(grammar.GOING.search(" ".join(self.said).strip()))

    @property
    def takes_away(self) -> bool:
        """It asks for something to be deleted or undone, as `untag` and `lift the ban` do."""
        return self.manner == "outcome" and (self.act == "delete" or bool(grammar.UNDOING.match(" ".join(self.said))))

    @property
    def narrowing(self) -> Words:
        """The words that say which ones, or what of them: `the vans that are hired`, `Ana's orders`."""
        found = grammar.NARROWING.search(self.body)
        return content(self.body[found.end() :]) if found else ()

    @property
    def is_list_item(self) -> bool:
        first = PARTICLES.sub("", self.body, count=1).lstrip("\"'“‘")
        return self.follows and bool(self.names) and first.startswith(self.names[0])

    @property
    def place(self) -> int | None:
        """Which of several it picks by its place: 0 for the first, -1 for the last."""
        words = zip(self.said, (*self.said[1:], ""), strict=True)
        return next((grammar.PLACES[w] for w, after in words if w in grammar.PLACES and after not in _PART_NAMES), None)

    @property
    def presses_enter(self) -> bool:
        return self.manner == "gesture" and not {"enter", "return"}.isdisjoint(self.said[1:3])

    @property
    def is_vague(self) -> bool:
        """It names nothing, and its verb is no known act: only the policy can know what it takes."""
        return self.manner == "outcome" and self.act == "unknown" and not self.names

    @property
    def wants_every(self) -> bool:
        return not grammar.EVERY.isdisjoint(self.said)

    def wants_on(self, label: str) -> bool:
        """Which way it wants a switch. A word that is part of the switch's own label does not turn it off."""
        own = set(map(stem, spelled(label))) | ({"off", "out"} if self.verb in {"tick", "check", "cross"} else set())
        said = ["not" if word == "t" else word for word in self.said]  # of `isn't`
        offs = {word for word in said if word in grammar.SWITCHES_OFF and stem(word) not in own}
        if "not" in offs and {"hide", "untick", "uncheck"} & offs and {"that", "what", "whatever"} & set(said):
            return True  # `hide what is not Open`
        return bool(self.unwanted or offs or (self.verb == "clear" and "clear" not in own)) == self.is_undone
