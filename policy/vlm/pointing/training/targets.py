"""What can be asked for on a screen whose elements are known, and where the answer lies."""

import random
from collections.abc import Sequence
from dataclasses import dataclass, replace

from anyscreen.devices.screen import Box, Element, Role, Screen
from anyscreen.policy.placeholders import PLACEHOLDER
from anyscreen.policy.pointer.vision.icons import in_view
from anyscreen.policy.vlm.pointing.head import folded
from anyscreen.policy.vlm.pointing.training.sights import WORD

_LONGEST = 48
_TALLEST_ICON = 80  # in pixels; what is taller is a picture
_AS_A_TOOLTIP = ["{}"] * 4 + ["{} {}", "{} this {}", "{1} {0}", "toggle {}", "show {}"]


@dataclass(frozen=True)
class Sought:
    name: str
    boxes: tuple[Box, ...]
    """Every place that is right. None, if it is not on the screen."""
    icon: bool = False
    """Whether it is called an icon."""


def visible(screen: Screen) -> list[Element]:
    return [e for e in screen.elements if e.native_role != WORD and in_view(e, screen) and not e.obscured]


def words(screen: Screen) -> list[Element]:
    return [element for element in screen.elements if element.native_role == WORD]


def texts(screen: Screen) -> list[Element]:
    """Those whose words lie in their own box, as a field's and a checkbox's may not."""
    apart = {Role.CHECKBOX, Role.TOGGLE, Role.CONTAINER, Role.DIALOG, Role.PICTURE, Role.ICON}
    return [e for e in visible(screen) if e.role not in apart and not e.is_field and _is_a_name(e.text)]


def icons(screen: Screen) -> list[Element]:
    """Controls that have a name, and show no word."""
    return [
        element
        for element in visible(screen)
        if element.tappable and not _is_a_field(element) and element.role in {Role.ICON, Role.BUTTON, Role.TAB_BAR}
        if _is_a_name(element.label) and element.box.width / 2.5 < element.box.height <= _TALLEST_ICON
        if element.role is Role.ICON or not any(map(str.isalnum, element.text))
    ]


def fields(screen: Screen) -> list[Element]:
    return [element for element in visible(screen) if _is_a_field(element) and _is_a_name(element.label)]


def names_of(icon: Element) -> list[str]:
    """A generated icon lists its other names as its options."""
    return [folded(name) for name in (icon.label, *icon.options)]


def drawn_targets(screen: Screen, elsewhere: Sequence[str], dice: random.Random, count: int) -> list[Sought]:
    """Up to `count` labels, and fewer parts of labels, icons and names from `elsewhere` that are not here."""
    written = [(folded(element.text), element.box) for element in texts(screen)]
    drawn = [(name, element.box) for element in icons(screen) for name in names_of(element)]
    said = " | ".join(folded(f"{e.label} | {e.text} | {e.value} | {' | '.join(e.options)}") for e in visible(screen))

    def some(names: Sequence[str], most: int) -> list[str]:
        return dice.sample(sorted(set(names)), min(most, len(set(names))))

    def sought(name: str, among: list[tuple[str, Box]], *, icon: bool = False) -> Sought:
        boxes = [box for text, box in among if text == name] or [b for t, b in among if f" {name} " in f" {t} "]
        return Sought(name, tuple(boxes), icon)

    parts = [" ".join(text.split()[dice.randint(0, 1) :][: dice.randint(1, 3)]) for text, _ in written if " " in text]
    found = [sought(name, written + drawn) for name in some([text for text, _ in written], count)]
    found += [sought(name, written) for name in some([part for part in parts if len(part) > 3], count // 5)]
    for name in some([name for name, _ in drawn], count // 2):
        one = sought(name, drawn, icon=True) if dice.random() < 0.6 else sought(name, written + drawn)
        wording = dice.choice(_AS_A_TOOLTIP) if one.icon and " " not in name else "{}"
        found.append(replace(one, name=wording.format(name, dice.choice(elsewhere).split()[0])))
    near_misses = [_changed(name, elsewhere, dice) for name in some([text for text, _ in written], count // 4)]
    absent = [name for name in (*dice.choices(elsewhere, k=count // 3 + 1), *near_misses) if name not in said]
    return found + [Sought(name, (), dice.random() < 0.15) for name in absent]


def _changed(name: str, elsewhere: Sequence[str], dice: random.Random) -> str:
    """With another digit, or else with one word more or replaced."""
    if digits := [at for at, letter in enumerate(name) if letter.isdigit()]:
        at = dice.choice(digits)
        return f"{name[:at]}{dice.randrange(10)}{name[at + 1 :]}"
    own = name.split()
    at = dice.randint(0, len(own))
    own[at : at + (len(own) > 1)] = [dice.choice(dice.choice(elsewhere).split())]
    return " ".join(own)


def _is_a_field(element: Element) -> bool:
    """An icon's options are only its other names."""
    return element.is_field and element.role is not Role.ICON


def _is_a_name(text: str) -> bool:
    return 2 <= len(text) <= _LONGEST and any(map(str.isalnum, text)) and not PLACEHOLDER.search(text)
