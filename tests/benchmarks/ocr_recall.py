"""How many of the text labels in a set of screens OCR finds, with the trees withheld.

    python -m tests.benchmarks.ocr_recall SCREENS.jsonl

Each line has `screen: {width, image}` and `elements: [{role, text, box}]`, as a step record does. A label is the text
of any element whose role shows text. The file cannot tell a drawn label from a spoken one, or from one that a dialog
hides, so those count as misses. The misses are listed on standard error.
"""

import json
import re
import sys
from difflib import SequenceMatcher
from pathlib import Path

from anyscreen.devices import Box
from anyscreen.devices.image import open_picture
from anyscreen.devices.native.tree import overlap
from anyscreen.devices.ocr import read_text
from anyscreen.devices.text.values import plain

SHOWS_TEXT = re.compile(r"Text|(?<!Image)Button|CheckBox|Field")
ALIKE = 0.8


def letters(text):
    return re.sub(r"[\W_]", "", plain(text))


def grade(label, box, lines):
    """Return whether the lines in a box hold its label to the letter, and whether they hold it nearly."""
    inside = [line for line in lines if overlap(line.box, box).area > 0.5 * min(line.box.area, box.area)]
    wanted, read = letters(label), letters("".join(line.label for line in inside))
    return wanted in read, wanted in read or SequenceMatcher(None, wanted, read, autojunk=False).ratio() >= ALIKE


def main(file):
    records, grades = [json.loads(line) for line in file.read_text("utf-8").splitlines() if line.strip()], []
    for record in records:
        picture = open_picture(file.parent / record["screen"]["image"])
        lines, scale = read_text(picture), picture.width / record["screen"]["width"]
        for element in record["elements"]:
            box = overlap(Box(*(scale * side for side in element["box"])), Box(0, 0, *picture.size))
            if SHOWS_TEXT.search(element["role"]) and letters(element["text"] or "") and box.area:
                grades.append(grade(element["text"], box, lines))
                if not grades[-1][1]:
                    print(record["screen"]["image"], element["box"], repr(element["text"]), file=sys.stderr)
    exact, near = (sum(column) / len(grades) for column in zip(*grades, strict=True))
    print(f"{len(grades)} labels on {len(records)} screens: {near:.1%} found, {exact:.1%} to the letter")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
