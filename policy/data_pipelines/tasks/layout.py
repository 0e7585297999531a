"""RWKV-UI's layout prompts: each block of the screen is tinted by its kind."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Protocol

from PIL.Image import Image

from anyscreen.devices.screen import Box, Element, Role, Screen
from anyscreen.policy.data.samples import Sample
from anyscreen.policy.data_pipelines.cleaning import from_ocr
from anyscreen.policy.data_pipelines.drawing import tinted
from anyscreen.policy.data_pipelines.screens import CleanScreen
from anyscreen.policy.data_pipelines.task_names import model_labelled
from anyscreen.policy.data_pipelines.tasks.elementary import MAX_LISTED
from anyscreen.policy.data_pipelines.tasks.wording import said, written
from anyscreen.policy.questions import Turn

TINTS = {
    "title": ("red", (230, 25, 25)),
    "text": ("blue", (30, 110, 255)),
    "picture": ("green", (20, 180, 60)),
    "button": ("orange", (255, 150, 0)),
    "field": ("purple", (160, 50, 220)),
    "table": ("cyan", (0, 200, 210)),
}
_KINDS = {
    **dict.fromkeys([Role.BUTTON, Role.ICON, Role.TAB_BAR, Role.SEGMENTED_CONTROL, Role.PAGE_CONTROL], "button"),
    **dict.fromkeys([Role.TEXT_FIELD, Role.CHECKBOX, Role.TOGGLE, Role.SLIDER], "field"),
    Role.PICTURE: "picture",
    Role.TEXT: "text",
}


@dataclass(frozen=True)
class Block:
    kind: str
    box: Box


class Detector(Protocol):
    name: str

    def blocks(self, picture: Image) -> list[Block]: ...


def layout(cleaned: CleanScreen, detector: Detector | None = None) -> Iterator[Sample]:
    """First the whole layout, top to bottom; then what the blocks of one colour are."""
    screen, dice = cleaned.screen, cleaned.dice("layout")
    if not detector and all(map(from_ocr, screen.elements)):
        return
    picture = screen.picture()
    blocks = sorted(detector.blocks(picture) if detector else tree_blocks(screen), key=lambda b: (b.box.y0, b.box.x0))
    if not 2 <= len(blocks) <= MAX_LISTED:
        return
    kinds = [kind for kind in TINTS if any(block.kind == kind for block in blocks)]
    legend = ", ".join(f"{TINTS[kind][0]} for {kind}" for kind in kinds)
    question = f"Blocks are tinted by kind: {legend}. Give the layout from top to bottom."
    turns = [Turn(question=question, answer=_lines(blocks, screen, lambda block: block.kind))]
    for kind in dice.sample(kinds, min(len(kinds), cleaned.questions - 1)):
        ofkind = [block for block in blocks if block.kind == kind]
        answer = _lines(ofkind, screen, lambda block: f"{block.kind} {_words(block, screen)}".strip())
        turns.append(Turn(question=f"What is tinted {TINTS[kind][0]}? Name each block.", answer=answer))
    marked = tinted(picture, [(block.box, TINTS[block.kind][1]) for block in blocks])
    yield cleaned.sample("layout", turns, model_labelled(detector.name) if detector else "tree", marked=marked)


def tree_blocks(screen: Screen) -> list[Block]:
    """The label inside a control is part of that control's block."""
    titles = {screen.title, *(element.section for element in screen.elements)} - {""}
    blocks = [Block(kind, element.box) for element in screen.elements if (kind := _kind(element, titles))]
    controls = [block.box for block in blocks if block.kind in {"button", "field"}]
    inner = [b for b in blocks if b.kind == "text" and any(box.contains(b.box.center) for box in controls)]
    return list(dict.fromkeys(block for block in blocks if block not in inner))


def _kind(element: Element, titles: set[str]) -> str | None:
    if element.role is Role.TEXT and element.tappable and not from_ocr(element):
        return "button"
    if element.role is Role.TEXT and (element.label in titles or re.fullmatch(r"heading|h[1-6]", element.native_role)):
        return "title"
    return _KINDS.get(element.role)


def _words(block: Block, screen: Screen) -> str:
    """What a picture is called is not written on it."""
    inside = [
        element.label
        for element in screen.elements
        if element.role not in {Role.PICTURE, Role.ICON, Role.CONTAINER, Role.DIALOG}
        and block.box.contains(element.box.center)
        and element.box.area <= 2 * block.box.area
    ]
    return said(text) if (text := " ".join(dict.fromkeys(filter(None, inside)))) else ""


def _lines(blocks: list[Block], screen: Screen, name: Callable[[Block], str]) -> str:
    return "\n".join(f"{name(block)} {written(block.box, screen)}" for block in blocks)
