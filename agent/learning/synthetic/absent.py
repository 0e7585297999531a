"""Clauses that ask for what a screen lacks, many of them near misses, so that the policy learns to give up."""

from collections.abc import Iterator

from anyscreen.agent.learning.synthetic.app_builder import verb_phrase
from anyscreen.agent.learning.synthetic.scene import Drill, Scene
from anyscreen.agent.learning.synthetic.vocabulary import made_up, table, things
from anyscreen.devices import GiveUp, Role
from anyscreen.policy.pointer.features.words import label_phrase

_DOORS = {"Settings", "More options", "More", "Menu", "Open navigation drawer", "Next", "Next page", "Load more"}
_Request = tuple[str, list[str]]  # its words, and the texts that must not be on the screen


def ask_for_absent(scene: Scene) -> Drill | None:
    """Return None where the thing might lie behind a menu or a pop-up."""
    elements = scene.screen.elements
    doors = len(elements) < 30 and any(e.state & {"collapsed", "selected"} or e.label in _DOORS for e in elements)
    words, absent = scene.rng.choice([*_unrelated(scene), *_near_misses(scene)])
    shown = set().union(
        *(
            _stems(f"{e.label} {e.hint} {' '.join(e.options)}")
            for e in elements
            if e.tappable or e.native_role != "heading"
        )
    )
    if doors or any(_stems(text) & shown for text in absent):
        return None
    if any("covered" in e.state or e.label.lower() == absent[0].lower() for e in elements):
        return None
    return Drill(words, GiveUp(reason="It is not there."))


def _stems(text: str) -> set[int]:
    phrase = label_phrase(text, 99)
    return {s for s, word in zip(phrase.stems.tolist(), phrase.words, strict=True) if len(word) > 2 and word != "the"}


def _unrelated(scene: Scene) -> Iterator[_Request]:
    phrasing, rng = scene.phrasing, scene.rng
    tool, field, switch = (rng.choice(table(name)) for name in ("buttons", "fields", "switches"))
    label = rng.choice([*tool[1], rng.choice(things("nav")), made_up(rng.choice(["title", "word", "thing"]), rng)])
    for section in ("go", "tap"):
        yield (
            phrasing.say(section, it=phrasing.name(label), noun="button"),
            [label, *tool[1] * (label in tool[1])],
        )
    yield (
        phrasing.say(rng.choice(["on", "off"]), it=phrasing.name(rng.choice(switch[0]))),
        [*switch[0], *switch[1]],
    )
    if all(e.label for e in scene.screen.elements if e.role is Role.TEXT_FIELD):
        value = phrasing.value(made_up(field[1][0], rng))
        yield phrasing.say("type", it=phrasing.name(field[2][0]), value=value), [*field[2], *field[3]]


def _near_misses(scene: Scene) -> Iterator[_Request]:
    phrasing, rng, elements = scene.phrasing, scene.rng, scene.screen.elements
    tool, other = rng.choice(table("buttons")), made_up(rng.choice(["name", "code", "thing", "city"]), rng)
    phrases = [e.label.split() for e in scene.named if e.tappable and 1 < len(e.label.split()) < 5]
    if not any(e.role is Role.ICON and not e.label for e in elements):  # the right thing, but no way to do that to it
        topics = [e.label for e in elements if 0 < len(e.label.split()) < 4 and not e.tappable]
        for topic in (rng.choice(topics or ["page"]), *(" ".join(words[1:]) for words in phrases[:2])):
            thing = rng.choice(["the {}", "my {}", "my {}", "this"]).format(topic.lower())
            manner = f" {rng.choice(['as a', 'to a', 'for the'])} {made_up('word', rng)}" * phrasing.chance(0.2)
            yield verb_phrase(phrasing, tool[2], tool[1][0], thing) + manner, tool[1]
    twins = [e for e in scene.usable if e.tappable and e.label and e.context and e not in scene.named]
    if twins and not any(word in e.context for word in other.split() for e in twins):  # no such row
        yield from [
            (phrasing.say("row_tap", it=phrasing.name(twins[0].label), which=other, noun="button"), [other])
        ] * 3
    if phrases:  # "Delete account" where there is only "Delete draft"
        *start, _ = rng.choice(phrases)
        end = rng.choice(things("nav") + things("thing")).split()[-1].lower()
        yield phrasing.say("tap", it=phrasing.name(" ".join([*start, end]), exact=True), noun="button"), [end]
        yield (
            phrasing.say("row_tap", it=phrasing.name(start[0], exact=True), which=other, noun="button"),
            [other],
        )
