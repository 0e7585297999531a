"""Two fields of one kind that only a small word tells apart: from and to, first and last, least and most."""

from anyscreen.agent.learning.synthetic.app_builder import AppBuilder, tag
from anyscreen.agent.learning.synthetic.apps.forms import submit_row
from anyscreen.agent.learning.synthetic.controls import Controls
from anyscreen.agent.learning.synthetic.task import SyntheticTask
from anyscreen.agent.learning.synthetic.vocabulary import keyed, table
from anyscreen.agent.learning.synthetic.wording import Phrasing, about

_ENDS = [("From", "To"), ("{} from", "{} to"), ("From {}", "To {}")]
_SPANS = [*_ENDS, ("Start {}", "End {}"), ("First {}", "Last {}"), ("First {}", "Final {}"), ("{} begins", "{} ends")]
_ROUTES = [*_ENDS, ("Origin {}", "Destination {}"), ("Source {}", "Target {}"), ("Old {}", "New {}")]
_KINDS = {  # kind of value: its wording, pairs of labels, and the words that go into them
    "date": ("span", [*_SPANS, ("Earliest {}", "Latest {}")], ["day", "night", "date", "day of hire", "cover", "term"]),
    "time": ("span", _SPANS, ["time", "shift", "call", "hour", "delivery"]),
    "number": ("span", [*_SPANS[:4], ("Min {}", "Max {}"), ("Lowest {}", "Highest {}")], ["price", "page", "size"]),
    "city": ("route", _ROUTES, ["station", "airport", "moving", "travelling", "depot", "calling"]),
    "country": ("route", _ROUTES, ["country", "moving", "shipping", "posting", "flying", "exporting", "going"]),
    "currency": ("route", _ROUTES, ["currency", "convert", "changing"]),
    "language": ("route", _ROUTES, ["language", "translate"]),
}


_GOING = ["moving", "driving", "sailing", "delivering", "paying", "calling", "forwarded", "copy", "transfer", "ship"]
_ASKED = [["low", "high"]] * 3 + [["high"], ["high"], ["low"]]


def span(builder: AppBuilder) -> SyntheticTask:
    make, kind = Controls(builder), builder.pick([*_KINDS, "date", "date", "country"])
    return _two_ends(make, kind, *_KINDS[kind], _ASKED)


def one_end(builder: AppBuilder) -> SyntheticTask:
    """Mostly one end alone is named, so the order of the fields is no guide."""
    kind = builder.pick([*_KINDS, "country", "country", "station", "state", "date"])
    section, pairs, nouns = _KINDS.get(kind, _KINDS["city"])
    if section == "route":
        pairs, nouns = [*pairs, *[_ENDS[1]] * 4], [*nouns, *_GOING]
    return _two_ends(Controls(builder), kind, section, pairs, nouns, _ASKED[2:])


def _two_ends(
    make: Controls, kind: str, section: str, pairs: list[tuple[str, str]], nouns: list[str], choices: list[list[str]]
) -> SyntheticTask:
    builder = make.builder
    noun, choice = builder.pick(nouns), keyed("choices").get(kind)
    labels = [label.format(noun).capitalize() for label in builder.pick(pairs)]
    if choice and section == "route":
        ends = [make.choice([[label], [], choice[2]], style="select") for label in labels]
    else:
        ends = [make.field([[kind], [], [], []], label=label) for label in labels]
    both = dict(zip(["low", "high"], ends, strict=True))
    asked = {end: both[end] for end in builder.pick(choices) if both[end].part.solution}
    extra = make.any(builder.pick(["!class", "!shipping", "guests", "name", "!status"]))
    more = [extra] * builder.chance(0.35)
    headings, submits, goals, _ = builder.pick(table("forms"))
    buttons, submit = submit_row(builder, builder.pick(submits))

    def goal(phrasing: Phrasing) -> str:
        said = {end: about(phrasing.value(c.part.solution[0].text), *c.part.numbers) for end, c in asked.items()}
        ranged = phrasing.say(section if len(said) == 2 else f"{section}_{min(said)}", (), **said) if said else ""
        details = [ranged, *(about(control.detail(phrasing), *control.part.numbers) for control in more)]
        details = details[:: phrasing.rng.choice([1, 1, -1])]
        return phrasing.say("goal", goal=about(phrasing.rng.choice(goals), *submit.numbers), details=" ".join(details))

    shown = builder.pick([[*ends, extra], [extra, *ends], [*ends, make.any("notes"), extra]])
    body = tag("form", builder.heading(builder.pick(headings)), *(control.html for control in shown), buttons)
    return SyntheticTask(body, [*(control.part for control in [*asked.values(), *more]), submit], goal)
