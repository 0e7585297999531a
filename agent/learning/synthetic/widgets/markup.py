"""The many ways in which pages draw each widget. None of them does anything."""

from collections.abc import Sequence

from anyscreen.agent.learning.synthetic.app_builder import AppBuilder, tag, text

_PROMPTS = ["Select...", "Choose one", "Please select", "Select an option", "Search…", "Pick…"]


class Markup:
    def __init__(self, builder: AppBuilder) -> None:
        self.builder = builder
        self._layout, self._suffix = builder.pick(["stacked", "inline"]), builder.pick(["", "", "", ":", " *"])

    def captioned(self, label: str, widget: str) -> str:
        """`CAPTION` in the widget stands for the id of its caption."""
        key = self.builder.key()
        caption = text(label + self._suffix, self.builder.pick(["label", "div", "span"]), id=key)
        return tag(
            "div",
            caption,
            tag("div", widget.replace("CAPTION", key), style="display:inline-block"),
            class_=f"field {self._layout}",
        )

    def _input(self, **attributes: object) -> str:
        return tag("input", aria_labelledby="CAPTION", **attributes)

    def picker(self, current: str) -> str:
        builder = self.builder
        shown = text(current or builder.pick(_PROMPTS))
        combo = {"role": "combobox", "aria_expanded": "false", "aria_haspopup": "listbox" * builder.chance(0.7)}
        closed = {"aria_labelledby": "CAPTION", "class_": "box", **combo}
        return builder.pick(
            [
                tag("div", shown, text("▾") * builder.chance(0.5), tabindex="0", **closed),
                tag("button", shown, type="button", **closed),
                tag("div", shown, self._input(**combo), class_="box"),
                tag("div", shown, self._input(readonly=True, **combo), class_="box"),
                self._input(value=current, placeholder=builder.pick(["", "Start typing", *_PROMPTS]), **combo),
                self._input(
                    value=current, placeholder=builder.pick(["", "Type to search"]), autocomplete="off", **combo
                ),
            ]
        )

    def members(self, held: Sequence[str], options: Sequence[str]) -> str:
        """With no options, a field of tags."""
        builder = self.builder
        if options and builder.chance(0.15):
            listed = (text(option, "option", selected=option in held) for option in options)
            return tag("select", *listed, multiple=True, aria_labelledby="CAPTION")
        if options and not held and builder.chance(0.6):
            return self.picker("")
        chips = [tag("span", text(member), text("×", "button", type="button"), class_="chip") for member in held]
        prompt = builder.pick(["", "Search…"] if options else ["", "Add a tag", "Add tag and press Enter", "Add…"])
        entry = self._input(placeholder=prompt, role="combobox" * (bool(options) or builder.chance(0.3)))
        return tag("div", *chips, entry, class_="box")

    def tree(self, roots: Sequence[str]) -> str:
        if self.builder.chance(0.65):
            return self.picker("")
        items = (text(root, "li", role="treeitem", aria_expanded="false", tabindex="-1") for root in roots)
        return tag("ul", *items, role="tree", aria_labelledby="CAPTION", tabindex="0")

    def date(self, current: str) -> str:
        builder = self.builder
        pattern = builder.pick(["DD/MM/YYYY", "MM/DD/YYYY", "YYYY-MM-DD", "dd.mm.yyyy"])
        opener = builder.icon(
            ["calendar"], builder.pick(["Choose date", "Open calendar"]), named=True
        ) * builder.chance(0.5)
        sections = (
            text(name, role="spinbutton", aria_valuemax=most, aria_label=name, tabindex="0", contenteditable="true")
            for name, most in [("MM", 12), ("DD", 31), ("YYYY", 9999)]
        )
        prompt = builder.pick(["Select date", "Pick a date", "Choose a day"])
        return builder.pick(
            [
                self._input(placeholder=pattern, value=current) + opener,
                self._input(placeholder=prompt, value=current, readonly=True) + opener,
                self._input(placeholder=prompt, value=current, readonly=builder.chance(0.5), aria_haspopup="dialog"),
                self._input(value=current, readonly=True),
                tag("div", "/".join(sections), role="group", aria_labelledby="CAPTION", class_="box") + opener,
                text(
                    current or prompt,
                    "button",
                    aria_labelledby="CAPTION",
                    aria_haspopup="dialog",
                    aria_expanded="false",
                ),
                self._input(type="date"),
            ]
        )

    def date_parts(self, names: Sequence[str], options: Sequence[Sequence[str]]) -> str:
        if self.builder.chance(0.5):
            return " ".join(tag("input", aria_label=name, size=5) for name in names)
        lists = (
            [text(option, "option") for option in (name, *some)] for name, some in zip(names, options, strict=True)
        )
        return " ".join(tag("select", *listed, aria_label=name) for name, listed in zip(names, lists, strict=True))

    def dates(self) -> str:
        ends = self._input(placeholder="Start date") + text("→") + tag("input", placeholder="End date")
        prompt = self.builder.pick(["Select dates", "Pick a date range", "Add dates"])
        single = self._input(placeholder=prompt, readonly=True, aria_haspopup="dialog")
        return self.builder.pick([tag("div", ends, class_="box"), single])

    def time(self) -> str:
        return self.builder.pick(
            [
                self._input(placeholder=self.builder.pick(["hh:mm", "HH:MM", "hh:mm aa"])),
                self._input(value="09:00", readonly=self.builder.chance(0.5)),
                self._input(type="time"),
                self.picker(""),
            ]
        )

    def slider(self, values: Sequence[int], least: int, most: int, step: int) -> str:
        builder = self.builder
        readout = text(" – ".join(map(str, values))) * builder.chance(0.6)
        if len(values) == 1 and builder.chance(0.3):
            return self._input(type="range", min=str(least), max=most, step=step, value=str(values[0])) + readout
        scale = {"aria_valuemin": str(least), "aria_valuemax": most, "aria_labelledby": "CAPTION", "tabindex": "0"}
        knobs = (
            tag(
                "div",
                role="slider",
                class_="knob",
                aria_valuenow=str(value),
                style=f"left:{92 * (value - least) // (most - least)}%",
                **scale,
            )
            for value in values
        )
        return tag("div", *knobs, class_="track", role="group" * (len(values) > 1), aria_labelledby="CAPTION") + readout

    def rating(self, current: int) -> str:
        role = self.builder.pick(["radio", ""])
        stars = (
            text(
                "★" if n <= current else "☆",
                "span" if role else "button",
                role=role,
                class_="tappable",
                aria_label=f"{n} stars",
                aria_checked=str(n == current).lower() * bool(role),
            )
            for n in range(1, 6)
        )
        return tag("div", *stars, role="radiogroup" if role else "group", aria_labelledby="CAPTION")

    def stepper(self, label: str, current: int, style: int) -> str:
        names = [
            ("", ""),
            ("Decrease", "Increase"),
            (f"Decrease {label}", f"Increase {label}"),
            (f"Fewer {label}", f"More {label}"),
        ]
        less, more = (
            text(sign, "button", type="button", aria_label=name)
            for sign, name in zip("−+", names[style % 4], strict=True)
        )
        number = self._input(value=str(current), size=2, readonly=style % 2) if style % 3 == 0 else text(str(current))
        return less + number + more

    def code(self) -> str:
        named = self.builder.chance(0.5)
        boxes = (
            tag("input", maxlength=1, style="width:26px;height:26px", aria_label=f"Digit {n + 1}" * named)
            for n in range(6)
        )
        return tag("div", *boxes, role="group", aria_labelledby="CAPTION")

    def editor(self, current: str, *, is_code: bool) -> str:
        builder = self.builder
        tools = [
            text(name, "button", type="button")
            for name in builder.some(["Bold", "Italic", "Link", "List", "Undo", "Code"], 0, 4)
        ]
        area = text(
            current,
            "div",
            contenteditable="true",
            role="textbox",
            class_="editor",
            aria_labelledby="CAPTION",
            style="font-family:monospace" * is_code,
        )
        return tag("div", *tools) * (not is_code) + area

    def upload(self, words: str, *, is_zone: bool) -> str:
        hidden = tag("input", type="file", hidden=True)
        if is_zone:
            return tag("div", text(words, "p"), hidden, class_="zone", role="button" * self.builder.chance(0.4))
        return self.builder.pick(
            [tag("label", text(words), hidden, class_="clicky"), text(words, "button", type="button") + hidden]
        )
