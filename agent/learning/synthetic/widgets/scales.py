"""Sliders, ratings and steppers, each with the ways to ask for its value."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from anyscreen.agent.learning.synthetic.app_builder import AppBuilder
from anyscreen.agent.learning.synthetic.scene import Scene
from anyscreen.agent.learning.synthetic.task import SolutionStep
from anyscreen.agent.learning.synthetic.widgets.markup import Markup
from anyscreen.agent.learning.synthetic.widgets.request import Move, Request, move, widget_under
from anyscreen.agent.learning.synthetic.widgets.subjects import (
    FormWidget,
    Subject,
    both_ends,
    form_widget,
    rows_of,
    subject_of,
)
from anyscreen.agent.learning.synthetic.wording import Phrasing, about
from anyscreen.devices import Element
from anyscreen.policy.command import COUNTS, ORDINALS


def slider(markup: Markup, kind: str) -> FormWidget:
    subject = subject_of(markup.builder, markup.builder.pick(rows_of(kind)))
    held = _on_scale(subject, markup.builder, 1 + (kind == "ends"))
    html = markup.slider(held, *map(int, subject.values))
    return form_widget(markup, subject, html, _ask_ends if kind == "ends" else _ask_slider)


def _on_scale(subject: Subject, phrasing: Phrasing | AppBuilder, count: int) -> list[int]:
    least, most, step = map(int, subject.values)
    return sorted(phrasing.rng.sample(range(least, most + 1, step), count))


def _ask_slider(subject: Subject, element: Element, scene: Scene) -> Request | None:
    phrasing, wanted = scene.phrasing, str(_on_scale(subject, scene.phrasing, 1)[0])
    said = wanted + scene.rng.choice(["", "", "%", " percent"]) * (subject.values[1] == "100")
    words = phrasing.say("slider", it=phrasing.name(subject.term), value=said)
    return subject.request(phrasing, words, wanted, [move("type", element, wanted, shows=wanted)])


def _ask_ends(subject: Subject, element: Element, scene: Scene) -> Request | None:
    phrasing, name = scene.phrasing, scene.phrasing.name(subject.term)
    low, high = map(str, _on_scale(subject, phrasing, 2))
    sign, shows = scene.rng.choice(["", "$", "€"]) * (subject.values[1] == "1000"), f"{low} to {high}"
    held = element.value.split(" to ")
    if phrasing.chance(0.2):
        section, end, shows = scene.rng.choice(
            [("upper_end", high, f"{held[0]} to {high}"), ("lower_end", low, f"{low} to {held[-1]}")]
        )
        return Request(phrasing.say(section, it=name, value=sign + end), [move("type", element, end, shows=shows)])
    if phrasing.chance(0.3):
        words = phrasing.say("handles", it=name, low=low, high=high)
        return Request(words, [move("type", element, words[words.index(f" {low} ") + 1 :], shows=shows)])
    return both_ends(subject, element, phrasing, (sign + low, sign + high), shows)


def _spelled(count: int, phrasing: Phrasing) -> str:
    return COUNTS[count] if phrasing.chance(0.3) else str(count)


def ratings(markup: Markup) -> list[FormWidget]:
    builder, (overall, *aspects) = markup.builder, rows_of("rating")
    subjects = [subject_of(builder, row) for row in builder.pick([[overall], builder.some(aspects, 1, 3)])]
    widgets = [form_widget(markup, s, markup.rating(builder.pick([0, 0, 0, 2, 3])), _ask_rating) for s in subjects]
    return (
        [replace(widgets[0], ask=partial(_ask_several, subjects, "stars")), *widgets[1:]] if subjects[1:] else widgets
    )


def _ask_rating(subject: Subject, element: Element, scene: Scene) -> Request | None:
    phrasing, stars = scene.phrasing, scene.rng.randint(1, 5)
    said, nth = (
        _spelled(stars, phrasing),
        scene.rng.choice([ORDINALS[stars - 1], ["1st", "2nd", "3rd", "4th", "5th"][stars - 1]]),
    )
    is_alone = sum(e.kind == "rating" for e in scene.screen.elements) == 1
    section = "star_alone" if is_alone and phrasing.chance(0.2) else "rating"
    words = phrasing.say(section, it=phrasing.name(subject.term), value=said, nth=nth, digit=str(stars))
    text = next(form for form in (nth, said, str(stars)) if f" {form}" in words)
    request = Request(words, [move("type", element, text, shows=str(stars))])
    return subject.request(phrasing, words, said, request.moves) if text == said else request


def steppers(markup: Markup) -> list[FormWidget]:
    builder, rows, style = markup.builder, rows_of("count"), markup.builder.rng.randrange(12)
    rows = builder.pick([rows[:2] + builder.some(rows[2:5], 0, 2), builder.some(rows, 1, 3)])
    subjects = [subject_of(builder, row) for row in rows]
    widgets = [
        form_widget(markup, s, markup.stepper(s.term.label, builder.rng.randint(0, 2), style), _ask_count)
        for s in subjects
    ]
    return [replace(widget, ask=partial(_ask_several, subjects, "counts")) for widget in widgets]


def _ask_count(subject: Subject, element: Element, scene: Scene) -> Request | None:
    phrasing, name, elements = scene.phrasing, scene.phrasing.name(subject.term), scene.screen.elements
    if element.kind == "stepper" and phrasing.chance(0.45):
        held, times = int(element.value), scene.rng.choice([1, 1, 2, 2, 2, 3, 3, 4])
        way = -1 if held >= times and phrasing.chance(0.5) else 1
        button = elements[elements.index(element) + way]
        moves = [Move(SolutionStep("tap", button.ref), {element.ref: str(held + way * (n + 1))}) for n in range(times)]
        often = scene.rng.choice(
            {1: ["", "once"], 2: ["twice", "twice", "two times", "2 times"]}.get(times)
            or [f"{_spelled(times, phrasing)} times"]
        )
        sign = scene.rng.choice([*(["+", "plus"] if way > 0 else ["-", "minus", "−"]), button.label.split()[0]])
        section = "presses" if phrasing.chance(0.75) else "more" if way > 0 else "fewer"
        return Request(phrasing.say(section, it=name, sign=sign, times=often, value=_spelled(times, phrasing)), moves)
    count = scene.rng.randint(0, 12)
    said = _spelled(count, phrasing)
    return subject.request(
        phrasing, phrasing.say("count", it=name, value=said), said, [move("type", element, said, shows=str(count))]
    )


def _ask_several(subjects: Sequence[Subject], section: str, scene: Scene) -> Request | None:
    """One of them, or some in one phrase: "2 adults and 1 child", "4 stars for food and 5 for service"."""
    phrasing, counts = scene.phrasing, section == "counts"
    found = [(s, e) for s in subjects if (e := widget_under(scene, s.term.label)) and e.is_field]
    if found and phrasing.chance(0.55):
        return (_ask_count if counts else _ask_rating)(*scene.rng.choice(found), scene)
    chosen = [pair for pair in found if phrasing.chance(0.8)]
    moves, phrases = [], []
    for subject, element in chosen if phrasing.chance(0.7) else chosen[::-1]:
        count, name = scene.rng.randint(1, 5), phrasing.name(subject.term).lower()
        said = _spelled(count, phrasing)
        name = name.replace("children", "child").removesuffix("s") if counts and count == 1 else name
        moves.append(move("type", element, said, shows=str(count)))
        phrases.append(
            about(f"{said} {name}" if counts else phrasing.say(section, it=name, value=said), moves[-1].step.number)
        )
    if not moves:
        return None
    listed = phrasing.listed(phrases)
    if counts:
        words = phrasing.say(section, value=listed)
        return Request(
            words, moves, f"{scene.rng.choice(['for', 'for', 'with'])} {listed}", submits=words.startswith("book")
        )
    return Request(f"{scene.rng.choice(['give', 'rate'])} {listed}", moves, f"with {listed}")
