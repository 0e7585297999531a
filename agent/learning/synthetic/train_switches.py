"""Train the switch reader on switches, check boxes and radio buttons in random styles, drawn by the browser."""

import random
from collections.abc import Callable
from pathlib import Path

import numpy as np
import torch
from torch.nn import functional

from anyscreen.agent.learning.synthetic.icons import load_icons
from anyscreen.agent.learning.synthetic.sheets import drawn
from anyscreen.agent.learning.synthetic.train_icons import fitted_icon_net
from anyscreen.policy.pointer.checkpoint import write_weights
from anyscreen.policy.pointer.vision.switches import LOOKS, outline_of

_CELL, _COUNT, _HELD_OUT = 80, 8000, 500
_STYLE = "*{box-sizing:border-box}div{display:grid;place-items:center;position:relative}svg{height:20px;width:20px}"
_Piece = tuple[str, float, float]  # its HTML, width and height


def train_switches(out: Path, *, seed: int, steps: int = 1200, report: Callable[[str], None]) -> None:
    torch.manual_seed(seed)
    rng = random.Random(seed)
    looks = rng.choices(LOOKS, [3, 3, 3, 2, 2], k=_COUNT)
    pieces = [_Painter(rng).piece(look) for look in looks]
    inks, answers = [], []
    for look, (_, width, height), picture in zip(
        looks, pieces, drawn([p[0] for p in pieces], _CELL, _STYLE), strict=True
    ):
        slack = rng.choice([0, 0, 0, 1, 3, 8])  # an element's box may be tight or loose
        x, y = (max(0, (_CELL - side) / 2 - slack) for side in (width, height))
        if (ink := outline_of(picture.crop((x, y, _CELL - x, _CELL - y)))) is not None:
            inks.append(ink)
            answers.append(LOOKS.index(look))
    pictures, wanted = torch.from_numpy(np.stack(inks)), torch.tensor(answers)
    weights = (torch.arange(len(inks)) >= _HELD_OUT).float()
    net = fitted_icon_net(pictures, functional.one_hot(wanted).float(), weights, steps, report)
    write_weights(out, net)
    with torch.inference_mode():
        right = (net(pictures[:_HELD_OUT]).argmax(1) == wanted[:_HELD_OUT]).float().mean()
    report(f"switches: {right:.1%} of {_HELD_OUT} in unseen styles are read rightly")


class _Painter:
    """One designer's colours."""

    def __init__(self, rng: random.Random) -> None:
        self.rng, dark = rng, rng.random() < 0.3
        self.paper = f"hsl(220 8% {rng.randint(4, 22) if dark else rng.choice([100, 100, 97, 94])}%)"
        self.grey = f"hsl(220 5% {rng.randint(32, 65) if dark else rng.randint(40, 88)}%)"
        self.accent = f"hsl({rng.randrange(360)} {rng.choice([0, 45, 70, 90])}% {rng.randint(25, 50) + 25 * dark}%)"

    def piece(self, look: str) -> _Piece:
        kind, _, state = look.partition(" ")
        html, width, height = {"switch": self._switch, "box": self._box, "other": self._other}[kind](state == "on")
        return f"<div style='width:100%;height:100%;background:{self.paper}'>{html}</div>", width, height

    def _switch(self, on: bool) -> _Piece:
        rng, tall = self.rng, self.rng.randint(14, 32)
        wide, colour, corners = round(tall * rng.uniform(1.55, 2.3)), self.accent if on else self.grey, "99px"
        knob, rail = tall - 2 * rng.choice([0, 1, 2, 2, 3, 4]), tall
        track, fill = f"background:{colour}", rng.choice(["#fff", "#fff", "#fff", self.paper])
        if (design := rng.random()) < 0.25:  # a knob that overhangs a thin rail
            knob, rail = tall, round(tall * rng.uniform(0.3, 0.8))
            track, fill = f"{track};opacity:.5", colour if on else rng.choice(["#fafafa", "#ddd", colour])
        elif design < (0.35 if on else 0.55):  # an outlined track
            knob, fill = round(tall * rng.uniform(0.5, 0.75)), colour
            track = f"border:{rng.randint(1, 2)}px solid {colour};background:{rng.choice(['none', '#8883'])}"
        elif design > 0.92:
            corners = "3px"
        shadow = "box-shadow:0 1px 3px #0007;" * (knob == tall or rng.random() < 0.3)
        place = f"position:absolute;{'right' if on else 'left'}:{(tall - knob) / 2}px;width:{knob}px;height:{knob}px"
        parts = f"<div style='width:100%;height:{rail}px;border-radius:{corners};{track}'></div>"
        parts += f"<div style='{place};{shadow}border-radius:{corners};background:{fill}'></div>"
        return f"<div style='width:{wide}px;height:{tall}px'>{parts}</div>", wide, tall

    def _box(self, on: bool) -> _Piece:
        rng, side, radio = self.rng, self.rng.randint(13, 30), self.rng.random() < 0.35
        size = f"width:{side}px;height:{side}px;margin:0"
        if rng.random() < 0.15:
            kind = "radio" if radio else "checkbox"
            return f"<input type={kind} {'checked' * on} style='{size};accent-color:{self.accent}'>", side, side
        solid, colour = on and rng.random() < 0.6, self.accent if on else self.grey
        ink = rng.choice(["#fff", self.paper]) if solid else colour
        dot = f"width:{(share := rng.randint(40, 70))}%;height:{share}%;border-radius:50%;background:{ink}"
        tick = f"width:38%;height:70%;border:solid {ink};border-width:0 2px 2px 0;rotate:45deg;top:-8%"
        frame = (
            f"border:{rng.randint(1, 2)}px solid {colour};border-radius:{99 if radio else rng.choice([0, 2, 5, 99])}px"
        )
        mark = f"<div style='{dot if radio else tick}'></div>" * on
        face = colour if solid else rng.choice(["none", "none", "#8882"])
        return f"<div style='{size};{frame};background:{face}'>{mark}</div>", side, side

    def _other(self, _: bool) -> _Piece:
        """A button with an icon, a word or nothing on it."""
        rng, wide, tall = self.rng, self.rng.randint(36, 72), self.rng.randint(24, 34)
        icon = rng.choice([icon for icon in rng.sample(load_icons(), 20) if not {"toggle", "switch"} & {*icon.words}])
        content = rng.choice([icon.svg] * 5 + [icon.words[0][:5], icon.words[0][:3].title(), ""])
        face = rng.choice([f"background:{self.accent};color:#fff", f"border:1px solid;color:{self.grey}", "color:#888"])
        style = f"width:{wide}px;height:{tall}px;border-radius:{rng.choice([0, 4, 99])}px;{face};fill:currentColor"
        return f"<div style='{style}'>{content}</div>", wide, tall
