"""Draw generated pages in a browser, and read where their words, icons and controls came to lie."""

import base64
import random
import tarfile
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from importlib.resources import files
from typing import Any, cast

from playwright.sync_api import sync_playwright

from anyscreen.agent.learning.sights.pages import FONT_PACKS, PageWriter
from anyscreen.agent.learning.synthetic.npm import packed
from anyscreen.devices.screen import Box, Element, Role, Screen
from anyscreen.devices.web.browser import find_browser
from anyscreen.policy.vlm.pointing.training.sights import WORD

WORDS_SCRIPT = (files(__package__) / "words.js").read_text("utf-8")
_MARKS_SCRIPT = """() => [...document.querySelectorAll("[data-role]")].flatMap((element) => {
  const box = element.getBoundingClientRect();
  const middle = box.y + box.height / 2;
  const seen = box.top < innerHeight && element.contains(document.elementFromPoint(box.right - 3, middle));
  return seen ? [[element.dataset.role, element.dataset.names, box.left, box.top, box.right, box.bottom]] : [];
})"""
SHAPES = {  # width and height in pixels, the least and the greatest size of text, and the columns of a page
    "phone": [(540, 960, 16, 25, 1), (540, 1170, 16, 25, 1), (390, 844, 13, 18, 1), (720, 1280, 24, 33, 1)],
    "tablet": [(820, 1180, 15, 21, 2), (1024, 768, 14, 20, 2)],
    "desktop": [(1280, 720, 12, 17, 3), (900, 500, 12, 16, 2)],
    "tv": [(1920, 1080, 26, 44, 2)],
    "icons": [(900, 500, 13, 18, 0), (540, 960, 18, 26, 0)],
    "toolbars": [(853, 360, 10, 13, 0)],  # stretched by its grid as a desktop's screen is
    "unseen": [(540, 960, 16, 25, 1)],  # with icons from a pack that is never trained on
}


def generated(names: Iterable[str]) -> Iterator[tuple[str, Screen]]:
    """A name, such as `phone-7`, gives the shape and is the seed."""
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=find_browser(cast(Any, playwright))).new_page()
        for name in names:
            dice = random.Random(name)
            width, height, least, greatest, columns = dice.choice(SHAPES[shape := name.partition("-")[0]])
            writer = PageWriter(name, dice.uniform(least, greatest), shape)
            page.set_viewport_size({"width": width, "height": height})
            page.set_content(f"<!doctype html>{_font(writer.font)}{writer.app(columns) if columns else writer.icons()}")
            page.evaluate("document.fonts.ready.then(() => 0)")
            elements = (*map(_marked, page.evaluate(_MARKS_SCRIPT)), *words_of(page.evaluate(WORDS_SCRIPT)))
            yield name, Screen(platform="web", width=width, height=height, image=page.screenshot(), elements=elements)


def words_of(found: Iterable[Sequence[Any]], scale: float = 1) -> list[Element]:
    """From what `WORDS_SCRIPT` returns."""
    return [
        Element(role=Role.TEXT, label=text, box=Box(*(edge * scale for edge in edges)), native_role=WORD)
        for text, *edges in found
    ]


def _marked(mark: Sequence[Any]) -> Element:
    role, names, *edges = mark
    label, *others = names.split(";") if role == Role.ICON else [names]
    shown = "" if role == Role.ICON else None
    return Element(
        role=role, label=label, shown=shown, options=tuple(others), box=Box(*edges), tappable=role != Role.TEXT
    )


@cache
def _font(name: str) -> str:
    if name not in FONT_PACKS:
        return ""
    faces = []
    with tarfile.open(packed(FONT_PACKS[name])) as archive:
        for weight in (400, 700):
            file = archive.extractfile(f"package/files/{name}-latin-{weight}-normal.woff2")
            assert file
            source = f"url(data:font/woff2;base64,{base64.b64encode(file.read()).decode()})"
            faces.append(f"@font-face{{font-family:'{name}';font-weight:{weight};src:{source}}}")
    return f"<style>{''.join(faces)}</style>"
