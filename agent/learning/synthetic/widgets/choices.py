"""Selects, type-aheads, lists, tags and trees, each with the ways to ask for its value."""

from anyscreen.agent.learning.synthetic.scene import Scene
from anyscreen.agent.learning.synthetic.vocabulary import table
from anyscreen.agent.learning.synthetic.widgets.markup import Markup
from anyscreen.agent.learning.synthetic.widgets.request import Request, move
from anyscreen.agent.learning.synthetic.widgets.subjects import (
    FormWidget,
    Subject,
    field_subject,
    form_widget,
    rows_of,
    subject_of,
)
from anyscreen.agent.learning.synthetic.wording import about
from anyscreen.devices import Element


def picker(markup: Markup) -> FormWidget:
    builder = markup.builder
    _, labels, others, options = builder.pick(table("choices"))
    subject = subject_of(builder, [labels, others, options, ["%", "in %", "with %", "for %", "as %"]])
    if builder.chance(0.45):
        subject = field_subject(builder, "city", "name", "company", "thing", "job", "title")
    current = subject.some_values(builder, 1)[0] * builder.chance(0.4)
    return form_widget(markup, subject, markup.picker(current), _ask_picker)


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
    return form_widget(markup, subject, html, _ask_members)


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
    return form_widget(markup, subject, markup.tree(subject.some_values(markup.builder, 3)), _ask_tree)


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
