"""Make an animation of an episode: python docs/examples/animate.py EPISODE OUT.gif"""

import sys
import textwrap

from PIL import Image, ImageDraw, ImageFont

from anyscreen.devices import Element
from anyscreen.devices.actions import describe, target_of
from anyscreen.episodes import Episode

BAND = 112


def frame(episode, step):
    """The screen from before a step, with its target outlined, under the command and the action."""
    picture = episode.screen(step.screen).picture()
    if isinstance(target := target_of(step.action), Element):
        x0, y0, x1, y1 = target.box
        ImageDraw.Draw(picture).rounded_rectangle((x0 - 5, y0 - 5, x1 + 5, y1 + 5), 8, outline="#f25c2a", width=4)
    page = Image.new("RGB", (picture.width, picture.height + BAND), "#15181d")
    page.paste(picture, (0, BAND))
    pen, font = ImageDraw.Draw(page), ImageFont.load_default(17)
    pen.text((16, 12), textwrap.fill(episode.header.goal, picture.width // 9), "white", font)
    pen.text((16, BAND - 32), f"{step.index + 1}. {describe(step.action)}", "#ffab8a", font)
    return page


if __name__ == "__main__":
    run = Episode.load(sys.argv[1])
    first, *rest = (frame(run, step) for step in run.steps)
    first.save(sys.argv[2], save_all=True, append_images=rest, duration=[1100] * len(rest) + [2500], loop=0)
