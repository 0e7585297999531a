"""Controls are read from a picture by their shapes and their words."""

from PIL import Image, ImageDraw, ImageFont

from anyscreen.devices import Box, Role
from anyscreen.devices.drawn.controls import read_controls


class Sketch:
    def __init__(self, *size, paper="white", ink="black"):
        self.picture, self.ink = Image.new("RGB", size, paper), ink
        self.pen = ImageDraw.Draw(self.picture)

    def write(self, x, y, text, anchor="lm", ink=None):
        self.pen.text((x, y), text, ink or self.ink, ImageFont.load_default(16), anchor=anchor)

    def read(self):
        return read_controls(self.picture, Box(0, 0, *self.picture.size))


def test_a_form_in_the_dark():
    form = Sketch(320, 220, paper="#223", ink="white")
    for y, caption, value in ((25, "Town:", "Oslo"), (65, "Password", "hunter")):
        form.write(10, y, caption)
        form.pen.rectangle((110, y - 14, 300, y + 14), outline="silver")
        form.write(118, y, value)
    form.pen.line((155, 15, 155, 35), "white")  # a caret
    for x, caption in ((10, "Music"), (160, "Hints")):
        form.pen.rectangle((x, 101, x + 18, 119), outline="white", width=2)
        form.write(x + 26, 110, caption)
    form.pen.line((14, 110, 18, 115, 24, 105), "white", 2)
    for x, caption in ((10, "Small"), (160, "Large")):
        form.pen.ellipse((x, 135, x + 20, 155), outline="white", width=2)
        form.write(x + 28, 145, caption)
    form.pen.ellipse((166, 141, 174, 149), "white")
    form.pen.rounded_rectangle((10, 175, 110, 207), 6, "teal")
    form.write(60, 191, "OK", "mm")
    assert [(e.kind, e.label, e.value, *e.state) for e in form.read()] == [
        ("text", "Town", "Oslo"),
        ("password", "Password", "••••", "password"),
        ("checkbox", "Music", "", "checked"),
        ("checkbox", "Hints", "", "unchecked"),
        ("radio", "Small", "", "unchecked"),
        ("radio", "Large", "", "checked"),
        ("button", "OK", ""),
    ]


def test_a_spreadsheets_cells_have_their_addresses_and_titles():
    sheet = Sketch(320, 160)
    for at in range(7):
        sheet.pen.line((0, 26 * at, 320, 26 * at), "#ddd")
        sheet.pen.line((40 + 90 * at, 0, 40 + 90 * at, 160), "#ddd")
    for row, texts in enumerate(["|A|B|C", "1|Tool|Cost", "2|Rake|12", "3|Spade|7", "4", "5"]):
        for column, text in enumerate(texts.split("|")):
            sheet.write(max(90 * column - 42, 14), 26 * row + 13, text)
    cells = {e.hint: (e.label, e.row_header, e.column_header) for e in sheet.read()}
    assert (cells["B3"], cells["A2"], cells["C5"]) == (("7", "Spade", "Cost"), ("Rake", "Rake", "Tool"), ("", "5", "C"))


def test_a_switch_at_the_end_of_its_row_is_on_if_its_knob_is_at_the_right():
    panel = Sketch(240, 90)
    for y, caption, knob in ((25, "Rulers", 214), (65, "Guides", 192)):
        panel.write(10, y, caption)
        panel.pen.rounded_rectangle((180, y - 12, 226, y + 12), 12, "gray")
        panel.pen.ellipse((knob - 9, y - 9, knob + 9, y + 9), "white")
    assert [(e.kind, e.label, *e.state) for e in panel.read()] == [
        ("switch", "Rulers", "checked"),
        ("switch", "Guides", "unchecked"),
    ]


def keys(*colours):
    chart = Sketch(330, 50)
    for x, colour, name in zip((10, 120, 230), colours, ("North", "South", "West"), strict=True):
        chart.pen.rectangle((x, 19, x + 24, 31), colour)
        chart.write(x + 32, 25, name, ink=colour if colour == "#ccc" else None)
    return [(e.label, *e.state) for e in chart.read() if e.role is Role.CHECKBOX]


def test_a_legend_says_which_series_are_shown_and_a_status_is_no_legend():
    assert keys("red", "#ccc", "blue") == [("North", "checked"), ("South", "unchecked"), ("West", "checked")]
    assert keys("green", "red", "green") == []


def test_a_web_form_beside_a_menu():
    form = Sketch(560, 330)
    form.write(10, 22, "Allotments")
    form.pen.rectangle((150, 6, 400, 38), outline="gray")
    form.write(158, 22, "Search plots", ink="gray")
    form.write(10, 100, "Notices")
    for y, height, caption, value in ((84, 32, "Last name", "Ruiz"), (165, 140, "Remarks", "")):
        form.write(150, y - 18, caption)
        form.pen.rectangle((150, y, 540, y + height), outline="gray")
        form.write(158, y + 16, value)
    assert [(e.kind, e.label, e.value) for e in form.read() if e.is_field] == [
        ("search", "Search plots", ""),
        ("text", "Last name", "Ruiz"),
        ("text", "Remarks", ""),
    ]
