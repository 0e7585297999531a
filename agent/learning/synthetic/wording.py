"""Word a task as one person might, from the patterns in `words/wordings.txt`."""

import random
import re
from collections.abc import Sequence
from functools import cache

from anyscreen.agent.learning.synthetic.vocabulary import Term, word_file

_OPEN, _TEXT, _CLOSE = "\ue000", "\ue001", "\ue002"


@cache
def _patterns() -> dict[str, list[str]]:
    sections: dict[str, list[str]] = {}
    current: list[str] = []
    for line in word_file("wordings"):
        if re.fullmatch(r"\[\w+\]", line) and line[1:-1] not in sections:
            current = sections[line[1:-1]] = []
        else:
            current.append(line)
    return sections


class Phrasing:
    """One speaker's habits: whether they quote, keep capitals, and use the screen's own words."""

    def __init__(self, rng: random.Random, *, held_out: bool = False) -> None:
        self.rng, self._held_out = rng, held_out
        self._quotes = rng.choice(['""'] * 6 + ["''"] * 3 + ["“”"])
        self._quote_labels = rng.choice([0, 0, 0, 0.3, 1])
        self._quote_values = rng.choice([0, 0, 0.5, 1])
        self._lower = rng.choice([0, 0, 0.5, 1])
        self.loose = rng.choice([0, 0, 0.3, 0.7])
        """How often they put things in their own words."""

    def chance(self, probability: float) -> bool:
        return self.rng.random() < probability

    def say(self, section: str, steps: Sequence[int] = (), **slots: str) -> str:
        """Expand one of a section's patterns. `steps` numbers the steps that its `<n ...>` marks refer to."""
        text = self._expand(f"[{section}]")
        text = re.sub(r"<(\d) (.*?)>", lambda m: about(m[2], steps[int(m[1])]) if steps else m[2], text)
        return re.sub(r"\{(\w+)\}", lambda slot: slots[slot[1]], text).strip()

    def name(self, term: Term | str, *, exact: bool = False) -> str:
        """Refer to a label: as it stands, by some of its words, or by another name."""
        term = Term(term) if isinstance(term, str) else term
        label = re.sub(r"\s*\(.*\)$|[\s:*?…]+$", "", term.label) or term.label
        if not exact and self.chance(self.loose):
            if term.others and self.chance(0.75):
                return re.sub(r"^(the|my) ", "", self.rng.choice(term.others))
            return self.reworded(label)
        if self.chance(self._quote_labels):
            return self.quoted(label)
        return label.lower() if self.chance(self._lower) else label

    def reworded(self, label: str) -> str:
        """Say a label from memory: a word lost, gained, made plural or misspelt."""
        words = label.lower().split()
        place, change = self.rng.randrange(len(words)), self.rng.random()
        word = words[place]
        if change < 0.2 and len(words) > 3:
            del words[place]
        elif change < 0.35 and place and len(word) > 3:
            words.insert(place, self.rng.choice(["the", "my", "all"]))
        elif change < 0.5 and word.isalpha() and len(word) > 3 and place == len(words) - 1:
            words[place] = word[:-1] if word[-1] == "s" else f"{word}s"
        elif change < 0.54 and word.isalpha() and len(word) > 6:
            words[place] = word[:3] + word[4:]
        return " ".join(words)

    def ongoing(self, label: str) -> str:
        """ "Show seconds" as "showing seconds"."""
        verb, _, rest = label.lower().partition(" ")
        return f"{verb.removesuffix('e')}ing {rest}".strip()

    def value(self, text: str) -> str:
        hard_to_bound = len(text.split()) > 3 or re.search(r"[,?!]| and | then ", text)
        quote = self.chance(self._quote_values) or (
            hard_to_bound and not re.search(r"\d{4}", text) and self.chance(0.8)
        )
        return self.quoted(text) if quote or (not text[-1].isalnum() and text[-1] != "}") else text

    def quoted(self, text: str) -> str:
        marks = '""' if "'" in text else self._quotes
        return f"{marks[0]}{text}{marks[1]}"

    def listed(self, items: Sequence[str]) -> str:
        last = self.rng.choice([" and ", " and ", ", and ", ", "] if len(items) > 2 else [" and "] * 3 + [", "])
        return last.join(filter(None, [", ".join(items[:-1]), items[-1]]))

    def sentence(self, clauses: Sequence[str]) -> str:
        """Join clauses into a whole command."""
        text = self.say("opening") + " " if self.chance(0.1) else ""
        for index, clause in enumerate(clauses):
            joiner = self._expand("[joiner]") if index else ""
            text += f"{joiner} " * bool(index) + (_capital(clause) if joiner == "." else clause)
        text += self._expand("[closing]") if self.chance(0.05) else ""
        text = re.sub(r"\b(the|my) ((?:\ue000[\d,]+\ue001)*)(the|my) ", r"\2\3 ", text)
        return (_capital(text) if self.chance(0.6) else text) + "." * self.chance(0.3)

    def _expand(self, text: str) -> str:
        while True:
            if found := re.search(r"\(([^()]*)\)", text):
                choice = self.rng.choice(found[1].split("|"))
            elif found := re.search(r"\[(\w+)\]", text):
                patterns = _patterns()[found[1]]
                reserved = [pattern[1:] for pattern in patterns if pattern[0] == "~"]
                use_reserved = self._held_out and reserved and self.chance(0.7)
                choice = self.rng.choice(reserved if use_reserved else [p for p in patterns if p[0] != "~"])
            else:
                return text
            text = text[: found.start()] + choice + text[found.end() :]


def about(text: str, *steps: int) -> str:
    """Mark words as those that ask for these steps. The innermost mark wins."""
    return f"{_OPEN}{','.join(map(str, steps))}{_TEXT}{text}{_CLOSE}" if steps and text else text


def unmarked(text: str) -> tuple[str, dict[int, tuple[int, int]]]:
    """Return the plain command, and the stretch of it that asks for each step."""
    plain, opened = "", []
    spans: dict[int, tuple[int, int]] = {}
    for found in re.finditer(rf"{_OPEN}([\d,]+){_TEXT}|{_CLOSE}|.", text, re.DOTALL):
        if found[1]:
            opened.append((found[1], len(plain)))
        elif found[0] == _CLOSE:
            steps, start = opened.pop()
            for step in steps.split(","):
                spans.setdefault(int(step), (start, len(plain)))
        else:
            plain += found[0]
    return plain, spans


def _capital(text: str) -> str:
    return re.sub(rf"^((?:{_OPEN}[\d,]+{_TEXT})*)([a-z])", lambda m: m[1] + m[2].upper(), text)
