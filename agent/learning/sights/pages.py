"""Write pages that are crowded with varied words and icons, since an encoded patch costs far more than its label."""

import random
import re
import string
from collections import Counter
from collections.abc import Callable
from colorsys import hls_to_rgb
from dataclasses import replace
from functools import cache
from html import escape
from importlib.resources import files
from itertools import accumulate

from anyscreen.agent.learning.synthetic.icons import HELD_OUT_PACK, Icon, load_icons, read_pack
from anyscreen.agent.learning.synthetic.vocabulary import table, word_file

FONT_PACKS = {  # from npm
    name: f"@fontsource/{name}@5.2.5"
    for name in ("roboto", "inter", "open-sans", "lato", "montserrat", "roboto-condensed", "nunito", "roboto-slab")
}
_FONTS = [*["roboto"] * 5, *FONT_PACKS, *["Liberation Sans"] * 2, "DejaVu Sans", "Liberation Serif", "monospace"]
_WORD_FILES = ("apps", "buttons", "choices", "fields", "forms", "menus", "preferences", "switches", "things")
_WEB_PACK = "@fortawesome/fontawesome-free@5.15.4", "svgs/(solid|regular)"
_WEB_NAMES = {"times": "close", "bars": "menu", "ellipsis": "more vertical", "sync": "refresh", "pen": "pencil"}
_MIN_PACKS = 3  # an icon is drawn if this many packs have one of its name
_STYLE = (files(__package__) / "page.css").read_text("utf-8")


class PageWriter:
    """What can be pointed at carries `data-role`, and its names in `data-names`."""

    def __init__(self, seed: str, text_size: float, icons: str = "") -> None:
        self.dice, self.size, self.icon_set = random.Random(seed), text_size, icons
        self.font, self.dark = self.dice.choice(_FONTS), self.dice.random() < 0.35

    def app(self, columns: int) -> str:
        blocks = [self._rows] * 3 + [self._form] * 2 + [self._buttons, self._tabs, self._prose, self._table, self._bar]
        filled = ("".join(self.dice.choice(blocks)() for _ in range(14)) for _ in range(columns))
        return self._page(self._bar() + f"<main>{''.join(f'<div>{column}</div>' for column in filled)}</main>")

    def icons(self) -> str:
        def strip() -> str:
            side = self.size * self.dice.uniform(1, 1.9)
            drawn = "".join(self._icon(side) for _ in range(30))
            gap = side * self.dice.uniform(0.7, 1.4)
            return f"<div class=line style='gap:{gap:.0f}px;padding:{gap / 2:.0f}px;{self._paint(0.4)}'>{drawn}</div>"

        return self._page("".join(strip() for _ in range(40)))

    def _page(self, body: str) -> str:
        paper, ink = self._colours(self.dark, vivid=False)
        accent = self._colours(not self.dark, vivid=True)[0]
        theme = f"font:{self.size:.1f}px '{self.font}',{self.font};background:{paper};color:{ink};--accent:{accent}"
        return f'<style>{_STYLE}</style><body style="{theme}">{body}</body>'

    def _colours(self, dark: bool, *, vivid: bool) -> tuple[str, str]:
        dice = self.dice
        ground = dice.uniform(
            *{(1, 1): (0.25, 0.45), (1, 0): (0, 0.2), (0, 1): (0.6, 0.85), (0, 0): (0.93, 1.05)}[dark, vivid]
        )
        shades = [(min(ground, 1), dice.uniform(0.4, 0.9) if vivid else dice.random() / 4)]
        shades.append((dice.uniform(0.8, 1) if dark else dice.uniform(0, 0.3), dice.random() / 5))
        paper, ink = (
            "#{:02x}{:02x}{:02x}".format(*(int(255 * c) for c in hls_to_rgb(dice.random(), *s))) for s in shades
        )
        return paper, ink

    def _paint(self, chance: float) -> str:
        if self.dice.random() >= chance:
            return ""
        return "background:{};color:{};".format(*self._colours(self.dice.random() < 0.7, vivid=True))

    def _word(self) -> str:
        dice = self.dice
        match dice.choices(range(4), (12, 5, 2, 1))[0]:
            case 0:
                return dice.choice(_words())
            case 1:  # two halves, so that letters are learned and not a vocabulary
                return dice.choice(_words())[: dice.randint(1, 4)] + dice.choice(_words())[-dice.randint(1, 4) :]
            case 2:
                shape = dice.choice(["#", "##", "###", "####", "##:##", "$##.##", "#.#", "##%", "##/##/20##", "(#)"])
                return re.sub("#", lambda _: dice.choice(string.digits), shape)
        return "".join(dice.choices(string.ascii_lowercase * 2 + "@._-&/:", k=dice.randint(2, 7)))

    def _phrase(self, most: int) -> str:
        if most <= 4 and self.dice.random() < 0.25:
            return self.dice.choice(_labels())
        text = " ".join(self._word() for _ in range(self.dice.randint(1, most)))
        return self.dice.choices([text.capitalize(), text.title(), text.upper(), text], (10, 4, 3, 2))[0]

    def _text(self, most: int = 3, scale: float = 1, style: str = "", role: str = "Text") -> str:
        text, dice = escape(self._phrase(most)), self.dice
        style += f"font-size:{scale:.2f}em;" + "font-weight:700;" * (dice.random() < 0.2)
        style += dice.choices(["", "opacity:.6", "color:var(--accent)"], (7, 2, "background" not in style))[0]
        return f'<span class={role} data-role={role} data-names="{text}" style="{style}">{text}</span>'

    def _icon(self, side: float = 0) -> str:
        is_web = self.icon_set == "toolbars" and self.dice.random() < 0.6
        icons, weights = _web_icons() if is_web else _icons(unseen=self.icon_set == "unseen")
        (icon,) = self.dice.choices(icons, cum_weights=weights)
        name = " ".join(icon.words)
        names, side = ";".join(_called().get(name, [name])), side or self.size * self.dice.uniform(1.1, 1.6)
        return f'<i data-role=Icon data-names="{escape(names)}" style="--side:{side:.0f}px">{icon.svg}</i>'

    def _bar(self) -> str:
        icons = "".join(self._icon() for _ in range(self.dice.randint(1, 4)))
        title = self._text(3, self.dice.uniform(1.1, 1.7), "background:none;")
        return f"<div class='line bar' style='{self._paint(0.7)}'>{self._icon()}{title}<b></b>{icons}</div>"

    def _rows(self) -> str:
        lead, detail, rule = (self.dice.random() < 0.5 for _ in range(3))
        ends: list[Callable[[], str]] = [self._icon, lambda: "<input type=checkbox>", lambda: self._text(1, 0.85), str]
        end = self.dice.choice(ends)
        rows = (
            f"<div class='line {'ruled' * rule}'>{self._icon() if lead else ''}<div class=stack>{self._text(4, 1.05)}"
            f"{self._text(7, 0.85) if detail else ''}</div><b></b>{end()}</div>"
            for _ in range(self.dice.randint(2, 4))
        )
        return "".join(rows)

    def _form(self) -> str:
        dice = self.dice
        place, look = (
            dice.choice(["stack", "stack", "beside", "inside"]),
            dice.choice(["box", "round", "under", "filled"]),
        )
        fields = []
        for _ in range(dice.randint(1, 3)):
            name = escape(self._phrase(2))
            held = name if place == "inside" else escape(self._phrase(2)) * (dice.random() < 0.4)
            label = "" if place == "inside" else f"<label>{name}{dice.choice(['', '', ':', ' *'])}</label>"
            size = f"width:{dice.randint(40, 95)}%;padding:{dice.uniform(0.15, 0.6):.2f}em"
            field = (
                f'<div class="field {look}" data-role=TextField data-names="{name}" style="{size}">{held}&nbsp;</div>'
            )
            fields.append(f"<div class='entry {place}'>{label}{field}</div>")
        return "".join(fields)

    def _buttons(self) -> str:
        shape = f"border-radius:{self.dice.choice([0, 0.3, 2])}em;"
        looks = (
            self._paint(0.6) or self.dice.choice(["border:1px solid;", ""]) for _ in range(self.dice.randint(1, 4))
        )
        return f"<div class=line>{''.join(self._text(2, 0.95, shape + look, 'Button') for look in looks)}</div>"

    def _tabs(self) -> str:
        drawn = self.dice.random() < 0.5
        tabs = (f"<div class='stack tab'>{self._icon() if drawn else ''}{self._text(1, 0.85)}</div>" for _ in range(4))
        return f"<div class='line ruled'>{''.join(tabs)}</div>"

    def _prose(self) -> str:
        return f"<div class='stack entry'>{self._text(3, self.dice.uniform(1, 2.2))}{self._text(20, 0.9)}</div>"

    def _table(self) -> str:
        rows = ("".join(f"<td>{self._text(2, 0.9)}" for _ in range(3)) for _ in range(self.dice.randint(2, 3)))
        return f"<table>{''.join(f'<tr>{row}' for row in rows)}</table>"


@cache
def _labels() -> list[str]:
    cells = {text for name in _WORD_FILES for row in table(name) for column in row for text in column}
    return sorted(text.capitalize() for text in cells if re.fullmatch("[A-Za-z ]{2,24}", text))


@cache
def _words() -> list[str]:
    listed = " ".join(line for name in (*_WORD_FILES, "wordings") for line in word_file(name))
    return sorted({*re.findall("[a-z]{2,}", listed.lower()), *(word for icon in load_icons() for word in icon.words)})


@cache
def _called() -> dict[str, list[str]]:
    """What people call the commonest icons, by the names that packs give them."""
    return {name: list(dict.fromkeys([*row[1], name])) for row in table("icons") for name in row[0]}


@cache
def _icons(*, unseen: bool = False) -> tuple[list[Icon], list[float]]:
    """With cumulative weights: what many packs draw is what many apps use."""
    packs = Counter(words for _, words in {(icon.pack, icon.words) for icon in load_icons()})
    icons, weights = [], [0.0]
    for icon in load_icons():
        common = " ".join(icon.words) in _called()
        if (icon.pack == HELD_OUT_PACK) == unseen and (common or packs[icon.words] >= _MIN_PACKS):
            icons.append(icon)
            weights.append(weights[-1] + packs[icon.words] + 25 * common)
    return icons, weights[1:]


@cache
def _web_icons() -> tuple[list[Icon], list[float]]:
    """Font Awesome's, where another pack has their name too."""
    known = {icon.words for icon in _icons()[0]}
    icons = [
        replace(icon, words=tuple(_WEB_NAMES[icon.words[0]].split())) if icon.words[0] in _WEB_NAMES else icon
        for icon in read_pack(*_WEB_PACK)
    ]
    icons = [icon for icon in icons if icon.words in known]
    return icons, list(accumulate(1 + 3 * (" ".join(icon.words) in _called()) for icon in icons))
