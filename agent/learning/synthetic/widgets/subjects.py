"""What a widget in a form is about, and what all such widgets share."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from anyscreen.agent.learning.synthetic.app_builder import AppBuilder
from anyscreen.agent.learning.synthetic.controls import Control
from anyscreen.agent.learning.synthetic.scene import Scene
from anyscreen.agent.learning.synthetic.vocabulary import Row, Term, several, table
from anyscreen.agent.learning.synthetic.widgets.markup import Markup
from anyscreen.agent.learning.synthetic.widgets.request import Asker, Move, Request, labelled, move, widget_under
from anyscreen.agent.learning.synthetic.wording import Phrasing
from anyscreen.devices import Element


@dataclass(frozen=True)
class FormWidget:
    label: str
    html: str
    ask: Asker


@dataclass(frozen=True)
class Subject:
    """What a widget is about: a row of `words/widgets.txt`, with one of its labels."""

    term: Term
    values: Sequence[str]
    details: Sequence[str] = ()
    intents: Sequence[str] = ()

    def some_values(self, phrasing: Phrasing | AppBuilder, count: int) -> list[str]:
        if self.values[0][0] == "=":
            return several(self.values[0][1:], count, phrasing.rng)
        return phrasing.rng.sample(self.values, min(count, len(self.values)))

    def request(self, phrasing: Phrasing, words: str, value: str, moves: Sequence[Move]) -> Request:
        """Now and then, ask in words that do not name the widget."""
        if self.intents and phrasing.chance(0.3):
            words = phrasing.rng.choice(self.intents).replace("%", value)
        cue = phrasing.rng.choice([*self.details, *self.details, f"with {phrasing.name(self.term)} %"])
        return Request(words.removeprefix("!"), moves, cue.replace("%", value), submits=words[0] == "!")


_Ask = Callable[[Subject, Element, Scene], Request | None]


def rows_of(kind: str) -> list[Row]:
    return [row[1:] for row in table("widgets") if row[0] == [kind]]


def subject_of(builder: AppBuilder, row: Row) -> Subject:
    """One in six has a name that means nothing, so that it is known by that name alone."""
    if builder.chance(0.16):
        return Subject(Term(" ".join(builder.values("word", 1, 2)).capitalize()), row[2])
    return Subject(Term(builder.pick(row[0]), tuple(row[1])), *row[2:])


def field_subject(builder: AppBuilder, *kinds: str) -> Subject:
    _, (kind,), labels, others, cues = builder.pick([row for row in table("fields") if row[1][0] in kinds])
    return subject_of(builder, [labels, others, [f"={kind}"], [f"{cue} %" for cue in cues]])


def form_widget(markup: Markup, subject: Subject, html: str, ask: _Ask) -> FormWidget:
    def asker(scene: Scene) -> Request | None:
        element = widget_under(scene, subject.term.label)
        return ask(subject, element, scene) if element else None

    return FormWidget(subject.term.label, markup.captioned(subject.term.label, html), asker)


def ordinary(control: Control) -> FormWidget:
    """A plain field, select or switch, which is always asked for the same value."""

    def ask(scene: Scene) -> Request | None:
        if not (element := labelled(scene, control.term.label)) or not element.tappable:
            return None
        moves = [Move(replace(step, key=element.ref)) for step in control.part.solution]
        return Request(control.part.say(scene.phrasing), moves, control.detail(scene.phrasing))

    return FormWidget(control.term.label, control.html, ask)


def both_ends(subject: Subject, element: Element, phrasing: Phrasing, ends: tuple[str, str], shows: str) -> Request:
    lead, joint = phrasing.rng.choice([("from", "to")] * 3 + [("between", "and")] * 2 + [("from", "until"), ("", "-")])
    bare = f" {joint} ".join(ends)
    said = f"{lead} {bare}".strip()
    words = phrasing.say("ends", it=phrasing.name(subject.term), value=said, bare=bare)
    return subject.request(phrasing, words, said, [move("type", element, bare.lstrip("$€"), shows=shows)])
