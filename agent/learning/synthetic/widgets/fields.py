"""Widgets that stand in a form, each with the ways to ask for its value."""

import calendar
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from datetime import date, timedelta
from functools import partial

from anyscreen.agent.learning.synthetic.app_builder import AppBuilder
from anyscreen.agent.learning.synthetic.controls import Control
from anyscreen.agent.learning.synthetic.scene import Scene
from anyscreen.agent.learning.synthetic.task import SolutionStep
from anyscreen.agent.learning.synthetic.vocabulary import Row, Term, made_up, several, table
from anyscreen.agent.learning.synthetic.widgets.markup import Markup
from anyscreen.agent.learning.synthetic.widgets.request import Asker, Move, Request, labelled, move, widget_under
from anyscreen.agent.learning.synthetic.wording import Phrasing, about
from anyscreen.devices import Element
from anyscreen.policy.pointer.features.words import COUNTS, ORDINALS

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
_UPLOAD_BUTTONS = ["Upload", "Choose file", "Browse", "Attach a file", "Select file", "Add attachment", "Upload {}"]
_UPLOAD_ZONES = ["Drop files here", "Drag and drop your {} here, or click to browse", "Drag a file here to upload it"]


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


def _field_subject(builder: AppBuilder, *kinds: str) -> Subject:
    _, (kind,), labels, others, cues = builder.pick([row for row in table("fields") if row[1][0] in kinds])
    return subject_of(builder, [labels, others, [f"={kind}"], [f"{cue} %" for cue in cues]])


def _widget(markup: Markup, subject: Subject, html: str, ask: _Ask) -> FormWidget:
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


def picker(markup: Markup) -> FormWidget:
    builder = markup.builder
    _, labels, others, options = builder.pick(table("choices"))
    subject = subject_of(builder, [labels, others, options, ["%", "in %", "with %", "for %", "as %"]])
    if builder.chance(0.45):
        subject = _field_subject(builder, "city", "name", "company", "thing", "job", "title")
    current = subject.some_values(builder, 1)[0] * builder.chance(0.4)
    return _widget(markup, subject, markup.picker(current), _ask_picker)


def _ask_picker(subject: Subject, element: Element, scene: Scene) -> Request | None:
    phrasing, wanted = scene.phrasing, subject.some_values(scene.phrasing, 1)[0]
    said = phrasing.name(wanted, exact=True)
    start = phrasing.value(scene.rng.choice([wanted, wanted[: scene.rng.randint(2, 4)].strip()]).lower())
    words = phrasing.say(
        "picker_search" if phrasing.chance(0.2) else "picker", it=phrasing.name(subject.term), value=said, start=start
    )
    moves = [move("select" if element.is_picker else "type", element, said.strip("\"'“”"), shows=wanted)]
    return subject.request(phrasing, words, said, moves * (wanted != element.value))


def members(markup: Markup, kind: str) -> FormWidget:
    builder = markup.builder
    subject = subject_of(builder, builder.pick(rows_of(kind)))
    options = subject.some_values(builder, 9)
    html = markup.members(builder.some(options, 0, builder.pick([0, 2])), options * (kind == "list"))
    return _widget(markup, subject, html, _ask_members)


def _ask_members(subject: Subject, element: Element, scene: Scene) -> Request | None:
    phrasing, name = scene.phrasing, scene.phrasing.name(subject.term)
    unheld = [value for value in element.options or subject.some_values(phrasing, 7) if value not in element.value]
    wanted = scene.rng.sample(unheld, min(len(unheld), scene.rng.choice([1, 2, 2, 2, 3, 3, 4])))
    if not wanted:
        return None
    dress = scene.rng.choice([str, str, str, str.lower, phrasing.quoted])
    output = "select" if element.is_picker else "type_submit" if element.kind == "text" else "type"
    moves = [move(output, element, value, adds=True) for value in wanted]
    said = [about(dress(value), m.step.number) for value, m in zip(wanted, moves, strict=True)]
    if not element.is_picker and phrasing.chance(0.2):
        entries = [
            about(phrasing.say("entry", it=name, value=dress(value)), m.step.number)
            for value, m in zip(wanted, moves, strict=True)
        ]
        return Request(", then ".join([f"click the {name} field", *entries][phrasing.chance(0.5) :]), moves)
    if element.kind == "text" or (not element.is_picker and phrasing.chance(0.15)):
        return Request(phrasing.say("entries", it=name, value=phrasing.listed(said)), moves)
    listed = phrasing.listed(said)
    return subject.request(phrasing, phrasing.say("members", it=name, value=listed), listed, moves)


def tree(markup: Markup) -> FormWidget:
    subject = subject_of(markup.builder, markup.builder.pick(rows_of("tree")))
    return _widget(markup, subject, markup.tree(subject.some_values(markup.builder, 3)), _ask_tree)


def _ask_tree(subject: Subject, element: Element, scene: Scene) -> Request | None:
    phrasing, levels = scene.phrasing, subject.some_values(scene.phrasing, scene.rng.randint(2, 3))
    roots = [e.label for e in scene.screen.elements if e.kind == "tree_item"]
    levels[0] = scene.rng.choice(roots if element.kind == "tree" and roots else levels[:1])
    path = text = scene.rng.choice([" > ", " > ", " / ", " › ", ", then "]).join(levels)
    if phrasing.chance(0.25):
        path, text = f"{levels[-1]} {scene.rng.choice(['under', 'in'])} {' > '.join(levels[:-1])}", levels[-1]
    section = "levels" if "then" in path or phrasing.chance(0.3) else "setting"
    moves = [
        move(
            "select" if element.is_picker else "type",
            element,
            text,
            shows=scene.rng.choice([levels[-1], " / ".join(levels)]),
        )
    ]
    return subject.request(phrasing, phrasing.say(section, it=phrasing.name(subject.term), value=path), path, moves)


def _some_day(phrasing: Phrasing | AppBuilder) -> date:
    return date(1980, 1, 1) + timedelta(days=phrasing.rng.randrange(16000 * phrasing.chance(0.8), 19000))


def _written(day: date, form: str) -> str:
    ending = "th" if 3 < day.day < 21 else {1: "st", 2: "nd", 3: "rd"}.get(day.day % 10, "th")
    return day.strftime(form.format(d=day.day, th=f"{day.day}{ending}"))


def day(markup: Markup) -> FormWidget:
    builder, form = markup.builder, markup.builder.pick(_SHOWN_DATES)
    current = _some_day(builder).strftime(form) * builder.chance(0.35)
    return _widget(markup, _field_subject(builder, "date"), markup.date(current), partial(_ask_day, form))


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
    subject = _field_subject(markup.builder, "date")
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
    return _widget(markup, subject, markup.dates(), _ask_days)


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
    return _both_ends(subject, element, phrasing, (low, high), shows)


def _both_ends(subject: Subject, element: Element, phrasing: Phrasing, ends: tuple[str, str], shows: str) -> Request:
    lead, joint = phrasing.rng.choice([("from", "to")] * 3 + [("between", "and")] * 2 + [("from", "until"), ("", "-")])
    bare = f" {joint} ".join(ends)
    said = f"{lead} {bare}".strip()
    words = phrasing.say("ends", it=phrasing.name(subject.term), value=said, bare=bare)
    return subject.request(phrasing, words, said, [move("type", element, bare.lstrip("$€"), shows=shows)])


def clock(markup: Markup) -> FormWidget:
    return _widget(markup, _field_subject(markup.builder, "time"), markup.time(), _ask_clock)


def _ask_clock(subject: Subject, element: Element, scene: Scene) -> Request | None:
    phrasing, shows = scene.phrasing, f"{scene.rng.randint(0, 23):02}:{scene.rng.choice([0, 15, 30, 45]):02}"
    said = scene.rng.choice([shows, made_up("time", scene.rng)])
    section = scene.rng.choice(["type", "setting", "picker_steps", "clock_alone"])
    words = phrasing.say(section, it=phrasing.name(subject.term), value=said)
    return subject.request(
        phrasing, words, said, [move("select" if element.is_picker else "type", element, said, shows=shows)]
    )


def slider(markup: Markup, kind: str) -> FormWidget:
    subject = subject_of(markup.builder, markup.builder.pick(rows_of(kind)))
    held = _on_scale(subject, markup.builder, 1 + (kind == "ends"))
    html = markup.slider(held, *map(int, subject.values))
    return _widget(markup, subject, html, _ask_ends if kind == "ends" else _ask_slider)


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
    return _both_ends(subject, element, phrasing, (sign + low, sign + high), shows)


def _spelled(count: int, phrasing: Phrasing) -> str:
    return COUNTS[count] if phrasing.chance(0.3) else str(count)


def ratings(markup: Markup) -> list[FormWidget]:
    builder, (overall, *aspects) = markup.builder, rows_of("rating")
    subjects = [subject_of(builder, row) for row in builder.pick([[overall], builder.some(aspects, 1, 3)])]
    widgets = [_widget(markup, s, markup.rating(builder.pick([0, 0, 0, 2, 3])), _ask_rating) for s in subjects]
    return (
        [replace(widgets[0], ask=partial(_ask_several, subjects, "stars")), *widgets[1:]] if subjects[1:] else widgets
    )


def _ask_rating(subject: Subject, element: Element, scene: Scene) -> Request | None:
    phrasing, stars = scene.phrasing, scene.rng.randint(1, 5)
    said, nth = (
        _spelled(stars, phrasing),
        scene.rng.choice([ORDINALS[stars - 1], _written(date(2000, 1, stars), "{th}")]),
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
        _widget(markup, s, markup.stepper(s.term.label, builder.rng.randint(0, 2), style), _ask_count) for s in subjects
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


def written(markup: Markup, kind: str) -> FormWidget:
    """Code boxes, or an editor."""
    builder = markup.builder
    subject = subject_of(builder, builder.pick(rows_of(kind)))

    def ask(subject: Subject, element: Element, scene: Scene) -> Request:
        phrasing = scene.phrasing
        wanted = f"{scene.rng.randrange(10**6):06}" if kind == "code" else subject.some_values(phrasing, 1)[0]
        said = (
            scene.rng.choice([phrasing.quoted(wanted), f"`{wanted}`"]) if kind == "source" else phrasing.value(wanted)
        )
        words = phrasing.say("code" if kind == "code" else "editor", it=phrasing.name(subject.term), value=said)
        return subject.request(phrasing, words, said, [move("type", element, wanted)])

    current = subject.some_values(builder, 1)[0] * builder.chance(0.6)
    return _widget(
        markup, subject, markup.code() if kind == "code" else markup.editor(current, is_code=kind == "source"), ask
    )


def upload(markup: Markup) -> FormWidget:
    builder = markup.builder
    subject, is_zone = subject_of(builder, rows_of("file")[0]), builder.chance(0.5)
    button = builder.pick(_UPLOAD_ZONES if is_zone else _UPLOAD_BUTTONS).format(subject.term.label.lower())

    def ask(scene: Scene) -> Request | None:
        phrasing, folders = scene.phrasing, "/".join(several("word", scene.rng.randint(1, 3), scene.rng))
        root = scene.rng.choice(["/", "/", "/var/", "/home/", "~/", "./", ""])
        path = f"{root}{folders}/{made_up('filename', scene.rng)}"
        if not (element := labelled(scene, button)):
            return None
        said, name = phrasing.value(path), "upload area" if is_zone else phrasing.name(button, exact=True)
        words = phrasing.say("attach", it=phrasing.name(subject.term), value=said, button=name)
        return subject.request(phrasing, words, said, [move("type", element, path, shows="")])

    return FormWidget("Upload", markup.captioned(subject.term.label, markup.upload(button, is_zone=is_zone)), ask)
