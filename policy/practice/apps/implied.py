"""Commands that leave out a field's name or a button: the reader has to supply them."""

from anyscreen.policy.practice.apps.forms import distinct, submit_row
from anyscreen.policy.practice.controls import Controls
from anyscreen.policy.practice.kit import Kit, tag, tap, text
from anyscreen.policy.practice.task import Task
from anyscreen.policy.practice.vocabulary import keyed, table
from anyscreen.policy.practice.voice import Voice, about


def catalogue(kit: Kit) -> Task:
    """A search by facets, one of them said as an adjective: "find blue coats under 80"."""
    nouns, adjectives, others = kit.pick(table("catalogues"))
    make = Controls(kit)
    style = kit.pick(["typed", "typed", "typed", "select", ""])
    facet = make.choice(keyed("choices")[kit.pick(adjectives)], style=style)
    rest = [
        c for c in distinct([make.any(name) for name in kit.some(others, 1, 3)]) if c.term.label != facet.term.label
    ]
    asked, noun = [control for control in rest if kit.chance(0.85)], kit.pick(nouns)
    controls = kit.some([facet, *rest], 4, 4)
    buttons, submit = submit_row(kit, kit.pick(["Search", "Find", "Go", "Submit", "Show results", "Filter"]))

    def goal(voice: Voice) -> str:
        described = f"{about(facet.chosen.lower() if voice.chance(0.7) else facet.chosen, *facet.part.numbers)} {noun}"
        details = [about(control.detail(voice), *control.part.numbers) for control in asked]
        return " ".join([about(voice.say("browse", it=described), *submit.numbers), *details])

    body = kit.heading(f"{noun.capitalize()} search") * kit.chance(0.6) + "".join(c.html for c in controls) + buttons
    return Task(tag("form", body), [facet.part, *(control.part for control in asked), submit], goal)


def aside(kit: Kit) -> Task:
    """One field with a button of its own, on a page whose main button is not asked for."""
    headings, name, labels, goals = kit.pick(table("asides"))
    make, key, label = Controls(kit), kit.key(), kit.pick(labels)
    row = keyed("fields")[name[0]]
    heading = kit.pick(headings)
    own = kit.pick(["", "", f"{heading} {kit.pick(['number', 'code', 'details'])}", heading])
    field, submit = make.field(row, label=own), tap(key, label, "submit")
    panel = tag("div", kit.heading(heading) * kit.chance(0.7), field.html, kit.button(label, key, kit.outcome()))
    titles, submits, _, names = kit.pick(table("forms"))
    controls = [c for c in map(make.any, kit.some(names[0].split(), 0, 2)) if c.term.label != field.term.label]
    main = kit.heading(kit.pick(titles)) + "".join(text(kit.value("thing"), "p") for _ in range(kit.rng.randint(0, 2)))
    main += "".join(control.html for control in controls)
    final = kit.button(kit.pick([s for s in [*submits, "Pay now", "Continue"] if s != label]))

    def goal(voice: Voice) -> str:
        value = about(voice.value(field.part.moves[0].text), *field.part.numbers)
        it = voice.rng.choice([voice.name(field.term), field.term.label.split()[-1].lower()])
        return about(voice.say("aside", goal=voice.rng.choice(goals), it=it, value=value), *submit.numbers)

    return Task(
        "".join(kit.pick([[main, panel, final], [main, final, panel], [panel, main, final]])),
        [field.part, submit],
        goal,
    )
