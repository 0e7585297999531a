"""Ask for things on screens whose elements are hidden, and count the points that fall in the right box."""

import random
from collections import Counter
from typing import NamedTuple

from anyscreen.devices import Box, Element
from anyscreen.devices.actions import point_of, target_of, text_of
from anyscreen.policy.command import ORDINALS
from anyscreen.policy.vlm.pointing.head import folded
from anyscreen.policy.vlm.pointing.training import targets
from tests.corpus.pointing.planning import scroll_towards

KINDS = ("label", "field", "icon", "place", "absent")
_EACH = 6  # of a kind, on one screen


class Asked(NamedTuple):
    kind: str
    description: str
    box: Box | None

    def is_met_by(self, point):
        return bool(point and self.box.contains(point)) if self.box else point is None


def questions(screen, elsewhere):
    """Made from the elements by rule. `elsewhere` are the labels of the application's other screens."""
    dice = random.Random(screen.fingerprint())
    texts, icons, fields = targets.texts(screen), targets.icons(screen), targets.fields(screen)
    uses = Counter(folded(element.label) for element in targets.visible(screen))
    said = " | ".join(folded(f"{e.label} {e.text} {e.value}") for e in screen.elements)
    once = [element for element in texts if uses[folded(element.label)] == 1]
    found = [
        [Asked("label", f'"{e.text}"', e.box) for e in once],
        [Asked("field", f'the "{e.label}" field', e.box) for e in fields if _is_alone(e, fields)],
        [Asked("icon", f"the {e.label} icon", e.box) for e in icons if _is_alone(e, icons)],
        [*_placed(icons, once, "the {} icon"), *_placed([e for e in texts if e.tappable], once, '"{}"')],
        [Asked("absent", f'"{label}"', None) for label in sorted(elsewhere) if folded(label) not in said],
    ]
    return [asked for own in found for asked in dice.sample(own, min(_EACH, len(own)))]


def table(results):
    """From pairs of a question and whether it was met."""
    counts, hits = Counter(a.kind for a, _ in results), Counter(a.kind for a, met in results if met)
    return "  ".join(f"{k} {hits[k]}/{counts[k]} ({hits[k] / counts[k]:.0%})" for k in KINDS if counts[k])


def by_height(results):
    bands = {"under 20 px high": (0, 20), "20 to 32": (20, 32), "32 or more": (32, 10**6)}
    met = {
        name: [hit for a, hit in results if a.box and low <= a.box.height < high] for name, (low, high) in bands.items()
    }
    return "  ".join(f"{name} {sum(own)}/{len(own)} ({sum(own) / len(own):.0%})" for name, own in met.items() if own)


def is_right(given, recorded, screen):
    """`recorded` are the actions that may come next. If one's target is out of view, a scroll towards it is right."""
    return any(
        given == scroll if (scroll := scroll_towards(one, screen)) else _is_the_same(given, one) for one in recorded
    )


def _is_the_same(given, recorded):
    """The same kind and text, at a point in the recorded element. To type into a picker is to select in it."""
    kinds = {action.kind.replace("select", "type") for action in (given, recorded)}
    texts = {(text_of(action) or "").casefold().rstrip(".") for action in (given, recorded)}
    aim, element = target_of(given), target_of(recorded)
    is_there = bool(aim and element.box.contains(point_of(aim))) if isinstance(element, Element) else aim == element
    return len(kinds) == len(texts) == 1 and is_there


def _is_alone(element, others):
    return sum(folded(other.label) == folded(element.label) for other in others) == 1


def _placed(controls, anchors, wording):
    """Controls that repeat down the screen, named by their rank or by a text in their row."""
    for control in controls:
        twins = sorted((c.box for c in controls if c.label == control.label), key=lambda box: box.y0)
        if len(twins) > 1 and len({round(box.y0 / 10) for box in twins}) == len(twins):
            name, rank = wording.format(control.label), twins.index(control.box)
            beside = [a for a in anchors if abs(a.box.center.y - control.box.center.y) < 8 and len(a.text) > 3]
            if beside:
                yield Asked("place", f'{name} next to "{beside[0].text}"', control.box)
            if rank < len(ORDINALS) - 1 and len({round(box.x0 / 20) for box in twins}) == 1:
                yield Asked("place", f"{name} in the {ORDINALS[rank]} row", control.box)
