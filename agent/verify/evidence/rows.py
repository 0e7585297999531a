"""Whether a text names the record that the command does, and not its neighbour."""

import re
from collections.abc import Collection, Sequence

from anyscreen.agent.meaning import controls
from anyscreen.agent.meaning.acts import plain_act
from anyscreen.agent.meaning.words import FILLER, content, holds, quoted, shared, spelled, stem, stems, vocabulary
from anyscreen.agent.verify.clauses.clause import Clause
from anyscreen.devices.screen import Element, Screen

_PARTS = re.compile(r"^#?\d+[.:]\s|\s[-–—|·•]\s|[()\[\]:,;“”\"]|\.\w{2,5}$")
_NOT_OF_A_ROW = vocabulary("new add")
HONORIFICS = vocabulary("mr mrs ms miss mx dr")
_A_SENTENCE = 4  # with this many more words, a text is about the record and not its name


def extra_words(text: str, words: Collection[str], said: Collection[str]) -> list[str]:
    """What the part of `text` that holds most of `words` has beyond all that the command `said`."""
    part = max(_PARTS.split(text), key=lambda part: len(shared(words, part)))
    return [word for word in spelled(part) if stem(word) not in {*said, *FILLER} and not plain_act((word,))]


def is_near_miss(name: str, text: str, said: Collection[str]) -> bool:
    """`Rake` is in `Rake XL`, but is not it. A code needs no more, and nor does a part of a person's name."""
    if not re.search(rf"(?i)(?<![^\W_][-_]){re.escape(name)}(?![-_][^\W_])", text) and name.lower() in text.lower():
        return True  # `web-app` in `web-app-docs`
    extra = extra_words(text, stems(name), said)
    is_code = any(map(str.isdigit, name)) and " " not in name
    first_name = name.istitle() and " " not in name and re.search(rf"\b{re.escape(name)} [A-Z][a-z]+\b", text)
    surname = not HONORIFICS.isdisjoint(said) and text.endswith(f" {name}")
    house_number = re.match(rf"\d+\w? {re.escape(name)}", text) and " " in name
    return 0 < len(extra) < _A_SENTENCE and not (
        is_code or ((first_name or surname or house_number) and len(extra) == 1)
    )


def better_named(target: Element, screen: Screen, clause: Clause, said: Collection[str]) -> Element | None:
    """The target's label has words that the command does not, and another control's label is just what it says."""
    own = shared(clause.words, target.label)
    if not own or not extra_words(target.label, own, said):
        return None
    alike = [e for e in screen.elements if (e.role, e.native_role) == (target.role, target.native_role)]
    rivals = [
        e for e in alike if controls.is_usable(e) and e.label != target.label and shared(clause.words, e.label) >= own
    ]
    exact = [e for e in rivals if not extra_words(e.label, own, said) and not plain_act(spelled(e.label))]
    fuller = [e for e in rivals if len(shared(clause.words, e.label)) > len(own) > 1]
    is_a_list = [e for e in exact + fuller if e.box.x0 == target.box.x0 or e.section == target.section]
    return max(is_a_list, key=lambda e: len(shared(clause.words, e.label)), default=None)


def texts_of(element: Element) -> list[str]:
    return [*controls.row_of(element), element.section, controls.open_up(element.hint)]


class Rows:
    """A control and its twins in the other rows, each with the words of a clause that single it out."""

    def __init__(self, target: Element, screen: Screen, clause: Clause, said: Collection[str]) -> None:
        self.target, self._clause, self._said = target, clause, said
        alike = [twin for twin in controls.twins(target, screen) if "covered" not in twin.state or twin == target]
        self.twins = list({(twin.context, twin.section, twin.hint): twin for twin in [*alike, target]}.values())
        words = set(clause.words) - set(stems(target.label)) - _NOT_OF_A_ROW
        matched = {twin: self._matched(words, texts_of(twin)) for twin in self.twins}
        common = set.intersection(*matched.values())
        self._matches = {twin: found - common for twin, found in matched.items()}
        self._words = matched

    @property
    def named(self) -> bool:
        return bool(self._words[self.target])

    @property
    def is_singled_out(self) -> bool:
        return bool(self._matches[self.target]) and not (self.better() or self.rivals())

    def better(self) -> Element | None:
        """A twin that the clause names more fully, or more exactly."""
        own = self._matches[self.target]
        fuller = [twin for twin, found in self._matches.items() if found > own]
        exacter = [twin for twin in self._equals() if self.named and self._extra(twin) < self._extra(self.target)]
        if found := fuller or exacter:
            return min(found, key=lambda twin: (-len(self._matches[twin]), self._extra(twin)))
        place = self._clause.place
        if place is not None and not own and place < len(self.twins) and "to" not in self._clause.said:
            return self.twins[place] if self.twins[place] != self.target else None
        return None

    def rivals(self) -> list[Element]:
        """The twins that the clause fits just as well, unless it picks among them in some other way."""
        by_rank = any(re.search("...est$|^(most|least|any)$", word) for word in self._clause.said[1:])
        picks = self._clause.wants_every or self._clause.place is not None or by_rank
        alike = [twin for twin in self._equals() if self._extra(twin) == self._extra(self.target) or not self.named]
        return [] if picks else [twin for twin in alike if twin.context and twin.context != self.target.context]

    def _equals(self) -> list[Element]:
        return [
            twin for twin in self.twins if twin != self.target and self._matches[twin] == self._matches[self.target]
        ]

    def _extra(self, twin: Element) -> int:
        words = self._words[twin]
        text = max(texts_of(twin), key=lambda text: len(shared(words, text)))
        return len(extra_words(text, words, self._said))

    def _matched(self, words: set[str], texts: Sequence[str]) -> set[str]:
        """A part of a code, such as the `INV` of `INV-1042`, matches only with the rest of it."""
        found = {word for text in texts for word in shared(words, text)}
        for name in self._clause.names:
            if " " not in name and len(parts := stems(name)) > 1 and not any(holds(stems(t), parts) for t in texts):
                found -= set(parts)
        return found


def title_of(element: Element) -> str:
    """A row's name, for a message."""
    texts = [text for text in controls.row_of(element) if content(text) and not _is_a_button(text)]
    return quoted(", ".join(texts[:3]) or element.section or element.name)


def _is_a_button(text: str) -> bool:
    return len(spelled(text)) < 3 and plain_act(spelled(text)[:1]) not in {None, "view"}
