"""Ferret-UI 2's three referring and three grounding tasks, whose answers come from the tree."""

import random
import re
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator
from itertools import chain, zip_longest

from anyscreen.devices.screen import TV_PLATFORMS, Element, Role, Screen
from anyscreen.devices.text.values import plain
from anyscreen.policy.data.samples import Sample
from anyscreen.policy.data_pipelines.cleaning import from_ocr
from anyscreen.policy.data_pipelines.screens import CleanScreen
from anyscreen.policy.data_pipelines.tasks.wording import MAX_LABEL, named, said, written
from anyscreen.policy.placeholders import PLACEHOLDER
from anyscreen.policy.questions import Turn

MAX_LISTED = 60
_MAX_WORDS = 10
_CLASSES = f"Answer with one of: {', '.join(Role)}."
QUESTIONS = {
    "ocr": ("What text is in this region?", "Read the text here.", "Give the exact words in this region."),
    "widget_class": (f"What kind of widget is this? {_CLASSES}", f"Classify this widget. {_CLASSES}"),
    "tappability": ("Can this be tapped? Yes or no.", "Is this widget tappable? Yes or no."),
    "widget_listing": ("List every widget with its box.", "Which widgets are on this screen? Give each one's box."),
    "find_text": ("Where is {}?", "Find {}.", "Give the box of {}."),
    "find_widget": ("Where is {}?", "Find {}.", "Give the box of {}."),
}


def elementary(cleaned: CleanScreen, task: str) -> Iterator[Sample]:
    """Yield one conversation of independent questions, if the screen has anything to ask about."""
    dice = cleaned.dice(task)
    if turns := _MAKERS[task](cleaned.screen, dice)[: cleaned.questions]:
        by = "+".join(sorted({"ocr" if from_ocr(element) else "tree" for element in cleaned.screen.elements}))
        yield cleaned.sample(task, turns, by, elements=task.startswith("find_"))


def sought(question: str) -> str:
    """What a question of `find_text` or `find_widget` asks for, as a command would name it."""
    for wording in QUESTIONS["find_text"]:
        if found := re.fullmatch(re.escape(wording).replace(r"\{\}", "(.+)"), question):
            return found[1]
    return question


def _ocr(screen: Screen, dice: random.Random) -> list[Turn]:
    return _about(_shuffled(_texts(screen), dice), "ocr", dice, lambda element: element.label)


def _widget_class(screen: Screen, dice: random.Random) -> list[Turn]:
    """A line that OCR found may be a button's, and a box that two widgets share has no one class."""
    widgets = [element for element in _alone(screen) if not from_ocr(element)]
    return _evenly(_about(_shuffled(widgets, dice), "widget_class", dice, lambda element: element.role.value))


def _tappability(screen: Screen, dice: random.Random) -> list[Turn]:
    """The label inside a button is left out: it takes no taps itself, yet tapping it works. A TV has no taps."""
    controls = [element.box for element in screen.elements if element.tappable and not from_ocr(element)]
    clear = [
        element
        for element in _alone(screen)
        if not from_ocr(element) and (element.tappable or not any(box.contains(element.box.center) for box in controls))
    ]
    turns = _about(_shuffled(clear, dice), "tappability", dice, lambda element: "Yes" if works(element) else "No")
    return [] if screen.platform in TV_PLATFORMS else _evenly(turns)


def _widget_listing(screen: Screen, dice: random.Random) -> list[Turn]:
    """A list is whole or not made, so a screen with only OCR's lines has none."""
    if len(screen.elements) > MAX_LISTED or all(map(from_ocr, screen.elements)):
        return []
    lines = (
        " ".join(filter(None, [e.role.value, e.label and said(e.label, 40), written(e.box, screen)]))
        for e in sorted(screen.elements, key=lambda e: (e.box.y0, e.box.x0))
    )
    return [Turn(question=dice.choice(QUESTIONS["widget_listing"]), answer="\n".join(lines))]


def _find_text(screen: Screen, dice: random.Random) -> list[Turn]:
    uses = Counter(plain(e.label) for e in screen.elements if not _wraps_its_text(e, screen))
    texts = [element for element in _texts(screen) if uses[plain(element.label)] == 1]
    return [_where(f"the text {said(e.label)}", e, screen, "find_text", dice) for e in _shuffled(texts, dice)]


def _find_widget(screen: Screen, dice: random.Random) -> list[Turn]:
    """A widget is asked for only if its class and label tell it from all the others."""
    uses = Counter(plain(named(element)) for element in screen.elements)
    widgets = [
        element
        for element in screen.elements
        if element.role is not Role.TEXT and _short(element.label) and uses[plain(named(element))] == 1
    ]
    return [_where(named(element), element, screen, "find_widget", dice) for element in _shuffled(widgets, dice)]


def works(element: Element) -> bool:
    return element.tappable and "disabled" not in element.state


def _texts(screen: Screen) -> list[Element]:
    """Only text elements: the label of a control may be a description that is not shown."""
    return [element for element in screen.elements if element.role is Role.TEXT and _short(element.label)]


def _short(label: str) -> bool:
    """A secret is stored as a placeholder, which the screenshot does not show."""
    fits = 2 <= len(label) <= MAX_LABEL and len(label.split()) <= _MAX_WORDS
    return fits and any(map(str.isalnum, label)) and not PLACEHOLDER.search(label)


def _wraps_its_text(element: Element, screen: Screen) -> bool:
    return element.role is not Role.TEXT and any(
        text.role is Role.TEXT and text.label == element.label and element.box.contains(text.box.center)
        for text in screen.elements
    )


def _alone(screen: Screen) -> list[Element]:
    uses = Counter(element.box for element in screen.elements)
    return [element for element in screen.elements if uses[element.box] == 1]


def _about(elements: list[Element], task: str, dice: random.Random, answer: Callable[[Element], str]) -> list[Turn]:
    return [Turn(question=dice.choice(QUESTIONS[task]), region=e.box, answer=answer(e)) for e in elements]


def _where(thing: str, element: Element, screen: Screen, task: str, dice: random.Random) -> Turn:
    return Turn(question=dice.choice(QUESTIONS[task]).format(thing), answer=written(element.box, screen))


def _shuffled(elements: list[Element], dice: random.Random) -> list[Element]:
    return dice.sample(elements, len(elements))


def _evenly(turns: list[Turn]) -> list[Turn]:
    """Take each answer in turn, or the commonest would be nearly all that is taught."""
    by_answer = defaultdict(list)
    for turn in turns:
        by_answer[turn.answer].append(turn)
    return [turn for turn in chain.from_iterable(zip_longest(*by_answer.values())) if turn]


_MAKERS: dict[str, Callable[[Screen, random.Random], list[Turn]]] = {
    "ocr": _ocr,
    "widget_class": _widget_class,
    "tappability": _tappability,
    "widget_listing": _widget_listing,
    "find_text": _find_text,
    "find_widget": _find_widget,
}
