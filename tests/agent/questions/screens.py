"""Screens that are laid out as the web driver would capture them."""

from anyscreen.devices.screen import Box, Cell, Element, Role, Screen

LINE = 30


def screen(*blocks, title=""):
    """Each block is a list of lines, and each line a list of an element's fields."""
    lines = [line for block in blocks for line in block]
    elements = [
        Element(**{"role": Role.TEXT, "box": Box(200 * column, LINE * row, 200 * column + 150, LINE * row + 20)} | own)
        for row, line in enumerate(lines)
        for column, own in enumerate(line)
        if own["label"]
    ]
    return Screen(platform="web", width=1280, height=800, title=title, elements=tuple(elements))


def heading(words):
    return [[{"label": words, "kind": "heading"}]]


def text(*lines):
    return [[{"label": words} for words in line.split(" | ")] for line in lines]


def links(*labels):
    return [[{"label": label, "role": Role.BUTTON, "kind": "link", "tappable": True} for label in labels]]


def table(*lines, number=0):
    """The first line has the headers."""
    rows = [[words.strip() for words in line.split("|")] for line in lines]
    return [
        [
            {
                "label": words,
                "cell": Cell(number, row, column, row == 0, column + 1 < len(cells)),
                "column_header": rows[0][column] if row else "",
            }
            for column, words in enumerate(cells)
        ]
        for row, cells in enumerate(rows)
    ]
