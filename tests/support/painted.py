"""A small app's screens, painted at any size, and the files that hold them."""

import json

from PIL import Image, ImageDraw, ImageFont

from anyscreen.devices import Box, Element, Role, Screen, Tap
from anyscreen.devices.image import to_png
from anyscreen.episodes import Decision, Outcome
from anyscreen.episodes.writer import EpisodeWriter

SIZE = (500, 500)
IN_THE_PICTURE = "Spring Sale"
WIDGETS = {  # boxes are in thousandths of the screen
    "Garden Diary": (Role.TEXT, (100, 40, 600, 120), {"native_role": "heading"}),
    "Water the ferns": (Role.TEXT, (100, 160, 700, 240), {}),
    "Plant name": (Role.TEXT_FIELD, (100, 280, 900, 380), {"tappable": True}),
    "Reminders": (Role.TOGGLE, (100, 420, 600, 520), {"tappable": True, "state": {"unchecked"}}),
    "Poster": (Role.PICTURE, (100, 560, 900, 760), {}),
    "Open notes": (Role.BUTTON, (60, 820, 500, 920), {"tappable": True}),
    "Archive": (Role.BUTTON, (600, 820, 940, 920), {"tappable": True, "state": {"disabled"}}),
}
NOTES = {"Your notes": (Role.TEXT, (100, 40, 600, 120), {}), "No notes yet": (Role.TEXT, (100, 160, 700, 240), {})}


def painted(widgets=WIDGETS, platform="android", size=SIZE, paper="white"):
    picture, elements = Image.new("RGB", size, paper), []
    draw, font = ImageDraw.Draw(picture), ImageFont.load_default(min(size) // 18)
    for label, (role, edges, details) in widgets.items():
        box = Box(*(edge * side / 1000 for edge, side in zip(edges, size * 2, strict=True)))
        if role is not Role.TEXT:
            draw.rectangle(box, "#f0f0f0")
        draw.text(box.center, IN_THE_PICTURE if role is Role.PICTURE else label, "black", font, anchor="mm")
        elements.append(Element(role=role, label=label, box=box, **details))
    return Screen(platform=platform, width=size[0], height=size[1], image=to_png(picture), elements=tuple(elements))


def episode(folder, platform="android", app="garden"):
    """One tap, which leads from the diary to the notes."""
    before, after = (painted(widgets, platform) for widgets in (WIDGETS, NOTES | {"Back": WIDGETS["Open notes"]}))
    before, after = (screen.model_copy(update={"location": app}) for screen in (before, after))
    log = EpisodeWriter("open my notes", device=platform, platform=platform, policy="script", app=app, folder=folder)
    log.begin_step("open my notes", before, Decision(action=Tap(target=before.find("Open notes")), by="script"))
    log.end_step(0, "changed")
    return log.finish(Outcome(status="done"), after).path


def step_record(screen, **more):
    elements = [element.model_dump(mode="json") | {"text": element.label} for element in screen.elements]
    size = {"width": screen.width, "height": screen.height, "image": "screen.png"}
    return {"platform": screen.platform, "screen": size, "elements": elements} | more


def write_rows(file, rows, screen=None, encoding="utf-8"):
    """JSON Lines or a JSON list, by the file's name, with the screenshot beside it as `screen.png`."""
    file.parent.mkdir(parents=True, exist_ok=True)
    text = json.dumps(rows) if file.suffix == ".json" else "".join(f"{json.dumps(row)}\r\n\r\n" for row in rows)
    file.write_text(text, encoding)
    file.with_name("screen.png").write_bytes((screen or painted()).image)
    return file
