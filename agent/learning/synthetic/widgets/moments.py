"""Dates, ranges of dates and times, each with the ways to ask for its value."""

import calendar
from datetime import date, timedelta
from functools import partial

from anyscreen.agent.learning.synthetic.app_builder import AppBuilder
from anyscreen.agent.learning.synthetic.scene import Scene
from anyscreen.agent.learning.synthetic.task import SolutionStep
from anyscreen.agent.learning.synthetic.vocabulary import made_up
from anyscreen.agent.learning.synthetic.widgets.markup import Markup
from anyscreen.agent.learning.synthetic.widgets.request import Move, Request, labelled, move
from anyscreen.agent.learning.synthetic.widgets.subjects import (
    FormWidget,
    Subject,
    both_ends,
    field_subject,
    form_widget,
    rows_of,
    subject_of,
)
from anyscreen.agent.learning.synthetic.wording import Phrasing
from anyscreen.devices import Element

_DATES = [
    "{d} %B %Y",
    "{d} %B %Y",
    "%B {d}, %Y",
    "%Y-%m-%d",
    "{d} %b %Y",
    "%b {d} %Y",
    "{th} of %B %Y",
    "%B {th}",
    "%m/%d/%Y",
]
_SHOWN_DATES = ["%Y-%m-%d", "%m/%d/%Y", "%d.%m.%Y", "%B %d, %Y", "%d %b %Y"]


def _some_day(phrasing: Phrasing | AppBuilder) -> date:
    return date(1980, 1, 1) + timedelta(days=phrasing.rng.randrange(16000 * phrasing.chance(0.8), 19000))


def _written(day: date, form: str) -> str:
    ending = "th" if 3 < day.day < 21 else {1: "st", 2: "nd", 3: "rd"}.get(day.day % 10, "th")
    return day.strftime(form.format(d=day.day, th=f"{day.day}{ending}"))


def day(markup: Markup) -> FormWidget:
    builder, form = markup.builder, markup.builder.pick(_SHOWN_DATES)
    current = _some_day(builder).strftime(form) * builder.chance(0.35)
    return form_widget(markup, field_subject(builder, "date"), markup.date(current), partial(_ask_day, form))


def _ask_day(form: str, subject: Subject, element: Element, scene: Scene) -> Request | None:
    phrasing, wanted, name = scene.phrasing, _some_day(scene.phrasing), scene.phrasing.name(subject.term)
    said, month, shows = _written(wanted, scene.rng.choice(_DATES)), f"{wanted:%B %Y}", wanted.strftime(form)
    number = _written(wanted, scene.rng.choice(["{d}", "{d}", "{th}"]))
    if phrasing.chance(0.06):
        opening = move("tap", element)
        return Request(
            phrasing.say("day_clicks", [opening.step.number], it=name, value=number), [opening], leaves_page=True
        )
    if phrasing.chance(0.18):
        return Request(
            phrasing.say("day_steps", it=name, month=month, value=number), [move("type", element, month, shows=shows)]
        )
    is_alone = sum(e.kind.startswith("date") for e in scene.screen.elements) == 1
    words = phrasing.say("day_alone" if is_alone and phrasing.chance(0.3) else "day", it=name, value=said)
    return subject.request(phrasing, words, said, [move("type", element, said, shows=shows)])


def day_in_parts(markup: Markup) -> FormWidget:
    subject = field_subject(markup.builder, "date")
    options = {
        "Day": [str(n) for n in range(1, 32)],
        "Month": calendar.month_name[1:],
        "Year": [str(n) for n in range(1980, 2033)],
    }
    names = markup.builder.pick([["Day", "Month", "Year"], ["Month", "Day", "Year"]])

    def ask(scene: Scene) -> Request | None:
        parts, wanted = [e for name in names if (e := labelled(scene, name)) and e.is_field], _some_day(scene.phrasing)
        if len(parts) < len(names):
            return None
        values = {
            "Day": str(wanted.day),
            "Month": f"{wanted:%B}" if parts[0].options else str(wanted.month),
            "Year": str(wanted.year),
        }
        said = _written(wanted, scene.rng.choice(_DATES[:6]))
        step = SolutionStep("select" if parts[0].options else "type", parts[0].ref, said)
        words = scene.phrasing.say("type", it=scene.phrasing.name(subject.term), value=said)
        return subject.request(
            scene.phrasing,
            words,
            said,
            [Move(step, {e.ref: values[name] for name, e in zip(names, parts, strict=True)})],
        )

    return FormWidget(
        "Day", markup.captioned(subject.term.label, markup.date_parts(names, [options[n] for n in names])), ask
    )


def days(markup: Markup) -> FormWidget:
    subject = subject_of(markup.builder, markup.builder.pick(rows_of("dates")))
    return form_widget(markup, subject, markup.dates(), _ask_days)


def _ask_days(subject: Subject, element: Element, scene: Scene) -> Request | None:
    phrasing, first, form = scene.phrasing, _some_day(scene.phrasing), scene.rng.choice(_DATES)
    last, name = first + timedelta(days=scene.rng.randint(1, 14)), phrasing.name(subject.term)
    low, high, shows = _written(first, form), _written(last, form), f"{first} to {last}"
    if first.month == last.month and phrasing.chance(0.15):
        words = phrasing.say("day_steps", it=name, month=f"{first:%B %Y}", value=f"{first.day} and then {last.day}")
        return Request(words, [move("type", element, f"{first:%B %Y}", shows=shows)])
    if phrasing.chance(0.2):
        return Request(
            phrasing.say("days_steps", it=name, low=low, high=high), [move("type", element, low, shows=shows)]
        )
    if form.startswith("{d}") and phrasing.chance(0.5):
        low = str(first.day) if first.month == last.month else _written(first, "{d} %B")
    return both_ends(subject, element, phrasing, (low, high), shows)


def clock(markup: Markup) -> FormWidget:
    return form_widget(markup, field_subject(markup.builder, "time"), markup.time(), _ask_clock)


def _ask_clock(subject: Subject, element: Element, scene: Scene) -> Request | None:
    phrasing, shows = scene.phrasing, f"{scene.rng.randint(0, 23):02}:{scene.rng.choice([0, 15, 30, 45]):02}"
    said = scene.rng.choice([shows, made_up("time", scene.rng)])
    section = scene.rng.choice(["type", "setting", "picker_steps", "clock_alone"])
    words = phrasing.say(section, it=phrasing.name(subject.term), value=said)
    return subject.request(
        phrasing, words, said, [move("select" if element.is_picker else "type", element, said, shows=shows)]
    )
