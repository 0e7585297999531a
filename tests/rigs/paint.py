"""Draw a stage at a device's real resolution."""

import io
import zlib
from functools import cache, lru_cache

from PIL import Image, ImageDraw, ImageFont

from anyscreen.devices import Box
from tests.rigs.app import FIELDS
from tests.rigs.stage import BAR, knob

ACCENT = "#1a66d2"
_POSTERS = ("#b5442e", "#2e7d6b", "#a87414", "#5a4fa8", "#2f6fa8", "#8e3b76")
_font = cache(ImageFont.load_default)


def screenshot(stage, size, *, left=0, panel=None):
    """Return the stage as a PNG of `size`; with `panel`, as the part of a wider one that begins at pixel `left`."""
    return _render(tuple(_shapes(stage)), size, size[0] / stage.width, left, panel or size)


def black(size):
    return encoded(Image.new("RGB", size))


def encoded(picture):
    buffer = io.BytesIO()
    picture.save(buffer, "PNG", compress_level=6 if picture.getbbox() is None else 1)
    return buffer.getvalue()


@lru_cache(maxsize=256)
def _render(shapes, size, scale, left, panel):
    picture = Image.new("RGB", size)
    draw = ImageDraw.Draw(picture)
    for kind, place, colour, *rest in shapes:
        place = [side * scale for side in place]
        if kind == "text":
            draw.text(place, rest[0], colour, _font(round(rest[1] * scale)), anchor=rest[2])
        else:
            draw.rounded_rectangle(place, rest[0] * scale, colour)
    if panel != size:  # Split View, with another app beside it
        pane, picture = picture, Image.new("RGB", panel, "#fff8dc")
        picture.paste(pane, (left, 0))
        ImageDraw.Draw(picture).text((60, 300), "Shopping list", "black", _font(round(22 * scale)))
    return encoded(picture)


def _shapes(stage):
    app = stage.app
    paper, plate, ink = ("#1d2330", "#3a4254", "#d0d0d0") if stage.tv else ("#f2f2f7", "#ffffff", "#111111")
    focus = stage.focus if stage.tv else None
    yield "box", (0, 0, stage.width, stage.height), paper, 0
    for placed in stage.rows():
        if stage.in_view(placed.box):
            yield from _widget(stage, placed, placed == focus, plate, ink)
    yield "box", (0, 0, stage.width, BAR), paper, 0
    yield "text", (stage.width / 2, 68), ink, "Enter text" if stage.tv and app.editing else app.page, 24, "mm"
    for _, box in stage.back_button():
        yield "text", box.center, ACCENT, "<", 26, "mm"
    if keys := stage.keyboard:
        yield "box", keys, "#d0d3da", 0
        yield "text", keys.center, ink, "q w e r t y u i o p", 22, "mm"
    if app.dialog:
        box = stage.dialog_box
        yield "box", (0, 0, stage.width, stage.height) if stage.tv else box, paper if stage.tv else "#dcdce4", 12
        yield "text", (box.center.x, box.y0 + 30), ink, app.dialog.title, 18, "mm"
        for placed in stage.choices():
            yield from _widget(stage, placed, placed == focus, plate, ink)


def _widget(stage, placed, focused, plate, ink):
    (kind, label), box, value = placed.widget, placed.box, stage.app.shown(placed.widget)
    start, end = (box.x0 + 14, box.center.y), (box.x1 - 14, box.center.y)
    if kind == "card" and stage.tv:
        if focused and stage.rings:
            yield "box", _grown(box, 11), "white", 10
        yield "box", _grown(box, 7 * focused), _POSTERS[zlib.crc32(label.encode()) % len(_POSTERS)], 8
        yield "text", (box.center.x, box.y1 + 26), ink, label, 18, "mm"
        return
    if kind not in {"heading", "text"}:
        plate, ink = ("white", "black") if focused else (plate, ink)
        yield "box", box, plate, 8
    if kind in {"button", "footer", "choice"}:
        yield "text", box.center, ink if stage.tv else ACCENT, label, 19, "mm"
        return
    yield "text", start, "#808080" if kind in FIELDS and not stage.tv else ink, label, 19, "lm"
    if kind == "switch" and not stage.tv:
        yield "box", knob(box), "#34c759" if value else "#c7c7cc", 15
    elif value != "":
        text = {True: "On", False: "Off"}[value] if kind == "switch" else str(value).replace("\n", " ")[:28]
        yield "text", end, ink, text, 19, "rm"


def _grown(box, by):
    return Box(box.x0 - by, box.y0 - by, box.x1 + by, box.y1 + by)
