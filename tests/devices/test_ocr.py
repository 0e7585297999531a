"""Reading text from pictures of any shape."""

import pytest
from PIL import Image, ImageDraw, ImageFont

from anyscreen.devices import Box
from anyscreen.devices.ocr import read_text


def page(size, lines):
    picture = Image.new("RGB", size, "white")
    for label, middle in lines.items():
        ImageDraw.Draw(picture).text(middle, label, "black", ImageFont.load_default(20), anchor="mm")
    return picture


def places(elements):
    return [(element.label, *element.box.center) for element in elements]


def near(lines):
    return [pytest.approx((label, *middle), abs=5) for label, middle in lines.items()]


def test_a_whole_page_is_read_with_each_line_once():
    lines = {"Welcome": (80, 30), "On the seam": (80, 1600), "Just below": (80, 1650), "Contact us": (80, 4770)}
    assert places(read_text(page((160, 4800), lines))) == near(lines)


def test_a_region_gives_places_in_the_whole_picture():
    picture = page((600, 300), {"Left": (100, 200), "Right": (450, 200)})
    assert places(read_text(picture, Box(300, 100, 600, 300))) == near({"Right": (450, 200)})


@pytest.mark.parametrize("size", [(1, 1), (8, 8), (4000, 10), (10, 4000), (2100, 21), (9, 900), (500_000, 10)])
def test_a_sliver_has_no_text(size):
    assert read_text(Image.new("RGB", size)) == []
