"""Commands that leave out a field's name or a button: the reader has to supply them."""

from anyscreen.agent.learning.synthetic.app_builder import AppBuilder, tag, tap, text
from anyscreen.agent.learning.synthetic.apps.forms import distinct, submit_row
from anyscreen.agent.learning.synthetic.controls import Controls
from anyscreen.agent.learning.synthetic.task import SyntheticTask
from anyscreen.agent.learning.synthetic.vocabulary import keyed, table
from anyscreen.agent.learning.synthetic.wording import Phrasing, about


def catalogue(builder: AppBuilder) -> SyntheticTask:
    """A search by facets, one of them said as an adjective: "find blue coats under 80"."""
    nouns, adjectives, others = builder.pick(table("catalogues"))
    make = Controls(builder)
    style = builder.pick(["typed", "typed", "typed", "select", ""])
    facet = make.choice(keyed("choices")[builder.pick(adjectives)], style=style)
    rest = [
        c for c in distinct([make.any(name) for name in builder.some(others, 1, 3)]) if c.term.label != facet.term.label
    ]
    asked, noun = [control for control in rest if builder.chance(0.85)], builder.pick(nouns)
    controls = builder.some([facet, *rest], 4, 4)
    buttons, submit = submit_row(builder, builder.pick(["Search", "Find", "Go", "Submit", "Show results", "Filter"]))

    def goal(phrasing: Phrasing) -> str:
        described = (
            f"{about(facet.chosen.lower() if phrasing.chance(0.7) else facet.chosen, *facet.part.numbers)} {noun}"
        )
        details = [about(control.detail(phrasing), *control.part.numbers) for control in asked]
        return " ".join([about(phrasing.say("browse", it=described), *submit.numbers), *details])

    body = (
        builder.heading(f"{noun.capitalize()} search") * builder.chance(0.6)
        + "".join(c.html for c in controls)
        + buttons
    )
    return SyntheticTask(tag("form", body), [facet.part, *(control.part for control in asked), submit], goal)


def aside(builder: AppBuilder) -> SyntheticTask:
    """One field with a button of its own, on a page whose main button is not asked for."""
    headings, name, labels, goals = builder.pick(table("asides"))
    make, key, label = Controls(builder), builder.key(), builder.pick(labels)
    row = keyed("fields")[name[0]]
    heading = builder.pick(headings)
    own = builder.pick(["", "", f"{heading} {builder.pick(['number', 'code', 'details'])}", heading])
    field, submit = make.field(row, label=own), tap(key, label, "submit")
    panel = tag(
        "div", builder.heading(heading) * builder.chance(0.7), field.html, builder.button(label, key, builder.outcome())
    )
    titles, submits, _, names = builder.pick(table("forms"))
    controls = [c for c in map(make.any, builder.some(names[0].split(), 0, 2)) if c.term.label != field.term.label]
    main = builder.heading(builder.pick(titles)) + "".join(
        text(builder.value("thing"), "p") for _ in range(builder.rng.randint(0, 2))
    )
    main += "".join(control.html for control in controls)
    final = builder.button(builder.pick([s for s in [*submits, "Pay now", "Continue"] if s != label]))

    def goal(phrasing: Phrasing) -> str:
        value = about(phrasing.value(field.part.solution[0].text), *field.part.numbers)
        it = phrasing.rng.choice([phrasing.name(field.term), field.term.label.split()[-1].lower()])
        return about(phrasing.say("aside", goal=phrasing.rng.choice(goals), it=it, value=value), *submit.numbers)

    return SyntheticTask(
        "".join(builder.pick([[main, panel, final], [main, final, panel], [panel, main, final]])),
        [field.part, submit],
        goal,
    )
