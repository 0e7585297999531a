"""Two fields of one kind that only a small word tells apart: from and to, first and last, least and most."""

from anyscreen.policy.practice.apps.forms import submit_row
from anyscreen.policy.practice.controls import Controls
from anyscreen.policy.practice.kit import Kit, tag
from anyscreen.policy.practice.task import Task
from anyscreen.policy.practice.vocabulary import keyed, table
from anyscreen.policy.practice.voice import Voice, about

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


def span(kit: Kit) -> Task:
    make, kind = Controls(kit), kit.pick([*_KINDS, "date", "date", "country"])
    return _two_ends(make, kind, *_KINDS[kind], _ASKED)


def one_end(kit: Kit) -> Task:
    """Mostly one end alone is named, so the order of the fields is no guide."""
    kind = kit.pick([*_KINDS, "country", "country", "station", "state", "date"])
    section, pairs, nouns = _KINDS.get(kind, _KINDS["city"])
    if section == "route":
        pairs, nouns = [*pairs, *[_ENDS[1]] * 4], [*nouns, *_GOING]
    return _two_ends(Controls(kit), kind, section, pairs, nouns, _ASKED[2:])


def _two_ends(
    make: Controls, kind: str, section: str, pairs: list[tuple[str, str]], nouns: list[str], choices: list[list[str]]
) -> Task:
    kit = make.kit
    noun, choice = kit.pick(nouns), keyed("choices").get(kind)
    labels = [label.format(noun).capitalize() for label in kit.pick(pairs)]
    if choice and section == "route":
        ends = [make.choice([[label], [], choice[2]], style="select") for label in labels]
    else:
        ends = [make.field([[kind], [], [], []], label=label) for label in labels]
    both = dict(zip(["low", "high"], ends, strict=True))
    asked = {end: both[end] for end in kit.pick(choices) if both[end].part.moves}
    extra = make.any(kit.pick(["!class", "!shipping", "guests", "name", "!status"]))
    more = [extra] * kit.chance(0.35)
    headings, submits, goals, _ = kit.pick(table("forms"))
    buttons, submit = submit_row(kit, kit.pick(submits))

    def goal(voice: Voice) -> str:
        said = {end: about(voice.value(c.part.moves[0].text), *c.part.numbers) for end, c in asked.items()}
        ranged = voice.say(section if len(said) == 2 else f"{section}_{min(said)}", (), **said) if said else ""
        details = [ranged, *(about(control.detail(voice), *control.part.numbers) for control in more)]
        details = details[:: voice.rng.choice([1, 1, -1])]
        return voice.say("goal", goal=about(voice.rng.choice(goals), *submit.numbers), details=" ".join(details))

    shown = kit.pick([[*ends, extra], [extra, *ends], [*ends, make.any("notes"), extra]])
    body = tag("form", kit.heading(kit.pick(headings)), *(control.html for control in shown), buttons)
    return Task(body, [*(control.part for control in [*asked.values(), *more]), submit], goal)
