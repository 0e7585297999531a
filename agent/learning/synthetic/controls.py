"""Form controls, each with the part of a task that sets it."""

from collections.abc import Sequence
from dataclasses import dataclass
from html import escape

from anyscreen.agent.learning.synthetic.app_builder import AppBuilder, Effects, tag, text
from anyscreen.agent.learning.synthetic.task import SolutionStep, Subtask, Wording, merged
from anyscreen.agent.learning.synthetic.vocabulary import Row, Term, keyed
from anyscreen.agent.learning.synthetic.wording import Phrasing, about

_INPUT_TYPES = {
    "email": "email",
    "password": "password",
    "date": "date",
    "time": "time",
    "small": "number",
    "phone": "tel",
}
_VERBS = {"Show", "Use", "Keep", "Allow", "Hide", "Block", "Send", "Play", "Save", "Ask", "Remember", "Open", "Avoid"}
_VERBS |= {"Display", "Download", "Share", "Vibrate", "Notify", "Start", "Include", "Delete", "Confirm", "Load", "Sync"}


@dataclass(frozen=True)
class Control:
    html: str
    term: Term
    part: Subtask
    detail: Wording
    """How a goal mentions it: "for 4 guests"."""
    more: Wording | None = None
    """How it goes on from an earlier clause's verb: "and Oslo as City"."""
    chosen: str = ""
    """The option that is asked for, if it is a choice."""


class Controls:
    def __init__(self, builder: AppBuilder) -> None:
        self.builder = builder
        self._labelling = builder.pick(["for", "for", "wrapped", "untied", "placeholder"])
        self._layout = builder.pick(["stacked", "inline"])
        self._suffix = builder.pick(["", "", "", ":", " *"])
        self._switch = builder.pick(["checkbox", "checkbox", "switch", "row"])

    def any(self, name: str) -> Control:
        return self.choice(keyed("choices")[name[1:]]) if name[0] == "!" else self.field(keyed("fields")[name])

    def labelled(self, label: str, key: str, control: str) -> str:
        words = escape(label + self._suffix)
        inner = {"wrapped": tag("label", words, control), "untied": tag("div", words) + control}
        return tag(
            "div", inner.get(self._labelling, tag("label", words, for_=key) + control), class_=f"field {self._layout}"
        )

    def field(
        self, row: Row, *, label: str = "", value: str = "", enter: Effects = (), typing: Effects = ()
    ) -> Control:
        builder, key, kind = self.builder, self.builder.key(), row[0][0]
        term = Term(label or builder.pick(row[1]), (*row[2], *([] if label else row[1][:2])))
        value = value or builder.value(kind)
        native = _INPUT_TYPES.get(kind, "text") if kind == "password" or builder.chance(0.75) else "text"
        bare = self._labelling == "placeholder" and native not in {"date", "time"}
        before = builder.value(kind) if builder.chance(0.2) and native not in {"date", "time", "password"} else ""
        common = {"id": key, "data_enter": enter, "data_input": typing, "placeholder": term.label * bare}
        if kind == "sentence" and builder.chance(0.3):
            html = tag("div", contenteditable="true", class_="editor", aria_label=term.label, **common)
        elif kind == "small" and not bare and builder.chance(0.15):
            html = tag("input", type="range", max=40, value=35, id=key)
        elif kind == "sentence":
            html = text(before, "textarea", **common)
        else:
            name = row[2][0].replace(" ", "_") if row[2] and builder.chance(0.4) else ""
            html = tag("input", type=native, value=before, name=name, required=builder.chance(0.15), **common)
        step = SolutionStep("type_submit" if enter else "type", key, value)

        def say(section: str) -> Wording:
            def wording(phrasing: Phrasing) -> str:
                numeric = section == "type" and kind in {"small", "number", "money"} and phrasing.chance(0.25)
                cue = phrasing.rng.choice(row[3] or ["with"])
                return phrasing.say(
                    "number" if numeric else section,
                    it=phrasing.name(term),
                    value=phrasing.value(value),
                    cue=cue,
                )

            return wording

        html = tag("div", html, class_="field") if bare else self.labelled(term.label, key, html)
        return Control(html, term, Subtask([step], say("type")), say("detail"), say("type_more"))

    def choice(self, row: Row, *, style: str = "") -> Control:
        builder, key, wanted_key = self.builder, self.builder.key(), self.builder.key()
        term = Term(builder.pick(row[0]), tuple(row[1]))
        style = style or builder.pick(
            ["select"] * 4 + ["radio", "radio", "dropdown", "dropdown", "chips", "suggest", "suggest", "typed"]
        )
        options = builder.some(row[2], 3, 9 if style == "select" else 5)
        wanted = builder.pick(options)
        current = builder.pick([option for option in options if option != wanted or builder.chance(0.15)] or options)
        keys = {option: wanted_key if option == wanted else builder.key() for option in options}
        solution = [SolutionStep("tap", wanted_key)]
        if style == "select":
            current = builder.pick([current, current, "Choose...", "Please select"])
            listed = [
                text(o, "option", selected=o == current)
                for o in dict.fromkeys([*[current] * (current not in options), *options])
            ]
            html, solution = (
                self.labelled(term.label, key, tag("select", *listed, id=key)),
                [SolutionStep("select", key, wanted)],
            )
        elif style == "typed":
            current, solution = "", [SolutionStep("type", key, wanted)]
            html = self.labelled(term.label, key, tag("input", id=key))
        elif style == "radio":
            current = current if builder.chance(0.6) else ""
            radios = [
                tag("label", tag("input", type="radio", name=key, id=keys[o], checked=o == current), escape(o))
                for o in options
            ]
            html = tag("fieldset", text(term.label, "legend"), *radios)
        elif style == "chips":
            current, chips = "", [builder.button(o, keys[o], [["pick", keys[o]]]) for o in options]
            html = tag("div", text(term.label, "div"), tag("div", *chips), class_="field")
        else:
            current = "" if style == "suggest" or current == wanted else current
            html, opening = self._popup_list(term, key, keys, current, wanted if style == "suggest" else "")
            solution = [opening] if opening.text == wanted else [opening, *solution]  # the driver takes an exact match
        solution = [] if current == wanted else solution

        def say(section: str) -> Wording:
            def wording(phrasing: Phrasing) -> str:
                spoken = wanted if style in {"suggest", "typed"} else phrasing.name(wanted, exact=True)
                if (section == "select" and style in {"dropdown", "suggest"} and phrasing.chance(0.4)) or (
                    solution and solution[0].text not in {"", wanted}
                ):
                    start, numbers = phrasing.value(solution[0].text or "-"), [step.number for step in solution]
                    return phrasing.say(style, numbers * 2, it=phrasing.name(term), value=spoken, start=start)
                return phrasing.say(section, it=phrasing.name(term), value=spoken)

            return wording

        return Control(html, term, Subtask(solution, say("select")), say("choice_detail"), say("type_more"), wanted)

    def _popup_list(
        self, term: Term, key: str, keys: dict[str, str], current: str, typed: str
    ) -> tuple[str, SolutionStep]:
        builder, menu = self.builder, self.builder.key()
        role = builder.pick(["option", "option", ""])
        items = [text(o, "li", id=k, role=role, data_click=[["text", key, o], ["hide", menu]]) for o, k in keys.items()]
        drop = tag("ul", *items, id=menu, hidden=True, class_="drop", role="listbox" * bool(role))
        if typed:
            head = tag("input", id=key, role="combobox" * builder.chance(0.7), data_input=[["show", menu]])
            step = SolutionStep("type", key, typed.split()[0] if builder.chance(0.4) else typed)
        else:
            head = text(
                current or "Select",
                "button",
                id=key,
                aria_expanded="false",
                data_click=[["toggle", menu]],
            )
            step = SolutionStep("tap", key)
        return tag(
            "div", text(term.label, "div"), tag("div", head, drop, class_="anchor"), class_=f"field {self._layout}"
        ), step

    def switch(self, row: Row, *, label: str = "", wanted: bool | None = None, was: bool | None = None) -> "Switch":
        builder, key = self.builder, self.builder.key()
        term = Term(label or builder.pick(row[0]), tuple(row[1]))
        wanted = builder.chance(0.5) if wanted is None else wanted
        was = (wanted if builder.chance(0.2) else not wanted) if was is None else was
        box = tag("input", type="checkbox", id=key, checked=was)
        if self._switch == "switch":
            box = tag(
                "button",
                "&nbsp;",
                id=key,
                role="switch",
                aria_checked=str(was).lower(),
                aria_label=term.label,
                data_click=[["flip", key]],
            )
        if self._switch == "checkbox":
            html = tag("div", tag("label", box, escape(term.label)), class_="field")
        else:
            html = tag("div", text(term.label, class_="grow"), box, class_="row", style="max-width:340px")
        solution = [SolutionStep("tap", key)] if was != wanted else []

        def say(phrasing: Phrasing) -> str:
            own = row[2 if wanted else 3]
            if own and phrasing.chance(phrasing.loose):
                return phrasing.rng.choice(own)
            if term.label.split()[0] in _VERBS and phrasing.chance(0.35):
                return phrasing.say(
                    "do" if wanted else "do_not",
                    it=phrasing.reworded(term.label),
                    ing=phrasing.ongoing(term.label),
                )
            section = "flip" if solution and phrasing.chance(0.1) else "on" if wanted else "off"
            words = term.label.split()
            others = (
                *term.others,
                " ".join(words[1:]).lower(),
                *[phrasing.ongoing(term.label)] * (words[0] in _VERBS),
            )
            shorter = Term(term.label, others) if len(words) > 2 else term
            return phrasing.say(section, it=phrasing.name(shorter))

        return Switch(html, term, Subtask(solution, say), say, wanted=wanted)


@dataclass(frozen=True)
class Switch(Control):
    wanted: bool = True


def in_one_breath(controls: Sequence[Control]) -> Subtask:
    """Set several controls under one verb: "turn off A, B and C", or "enter X as A and Y as B"."""

    def say(phrasing: Phrasing) -> str:
        first = controls[0]
        if isinstance(first, Switch):
            names = [about(phrasing.name(control.term), *control.part.numbers) for control in controls]
            return phrasing.say("all_on" if first.wanted else "all_off", it=phrasing.listed(names))
        rest = [about((control.more or control.part.say)(phrasing), *control.part.numbers) for control in controls[1:]]
        return phrasing.listed([first.part.said(phrasing), *rest])

    return merged([control.part for control in controls], say)
