"""Form controls, each with the part of a task that sets it."""

from collections.abc import Sequence
from dataclasses import dataclass
from html import escape

from anyscreen.policy.practice.kit import Effects, Kit, tag, text
from anyscreen.policy.practice.task import Move, Part, Wording, merged
from anyscreen.policy.practice.vocabulary import Row, Term, keyed
from anyscreen.policy.practice.voice import Voice, about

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
    part: Part
    detail: Wording
    """How a goal mentions it: "for 4 guests"."""
    more: Wording | None = None
    """How it goes on from an earlier clause's verb: "and Oslo as City"."""
    chosen: str = ""
    """The option that is asked for, if it is a choice."""


class Controls:
    def __init__(self, kit: Kit) -> None:
        self.kit = kit
        self._labelling = kit.pick(["for", "for", "wrapped", "untied", "placeholder"])
        self._layout = kit.pick(["stacked", "inline"])
        self._suffix = kit.pick(["", "", "", ":", " *"])
        self._switch = kit.pick(["checkbox", "checkbox", "switch", "row"])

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
        kit, key, kind = self.kit, self.kit.key(), row[0][0]
        term = Term(label or kit.pick(row[1]), (*row[2], *([] if label else row[1][:2])))
        value = value or kit.value(kind)
        native = _INPUT_TYPES.get(kind, "text") if kind == "password" or kit.chance(0.75) else "text"
        bare = self._labelling == "placeholder" and native not in {"date", "time"}
        before = kit.value(kind) if kit.chance(0.2) and native not in {"date", "time", "password"} else ""
        common = {"id": key, "data_enter": enter, "data_input": typing, "placeholder": term.label * bare}
        if kind == "sentence" and kit.chance(0.3):
            html = tag("div", contenteditable="true", class_="editor", aria_label=term.label, **common)
        elif kind == "small" and not bare and kit.chance(0.15):
            html = tag("input", type="range", max=40, value=35, id=key)
        elif kind == "sentence":
            html = text(before, "textarea", **common)
        else:
            name = row[2][0].replace(" ", "_") if row[2] and kit.chance(0.4) else ""
            html = tag("input", type=native, value=before, name=name, required=kit.chance(0.15), **common)
        move = Move("type_submit" if enter else "type", key, value)

        def say(section: str) -> Wording:
            def wording(voice: Voice) -> str:
                numeric = section == "type" and kind in {"small", "number", "money"} and voice.chance(0.25)
                cue = voice.rng.choice(row[3] or ["with"])
                return voice.say(
                    "number" if numeric else section, it=voice.name(term), value=voice.value(value), cue=cue
                )

            return wording

        html = tag("div", html, class_="field") if bare else self.labelled(term.label, key, html)
        return Control(html, term, Part([move], say("type")), say("detail"), say("type_more"))

    def choice(self, row: Row, *, style: str = "") -> Control:
        kit, key, wanted_key = self.kit, self.kit.key(), self.kit.key()
        term = Term(kit.pick(row[0]), tuple(row[1]))
        style = style or kit.pick(
            ["select"] * 4 + ["radio", "radio", "dropdown", "dropdown", "chips", "suggest", "suggest", "typed"]
        )
        options = kit.some(row[2], 3, 9 if style == "select" else 5)
        wanted = kit.pick(options)
        current = kit.pick([option for option in options if option != wanted or kit.chance(0.15)] or options)
        keys = {option: wanted_key if option == wanted else kit.key() for option in options}
        moves = [Move("tap", wanted_key)]
        if style == "select":
            current = kit.pick([current, current, "Choose...", "Please select"])
            listed = [
                text(o, "option", selected=o == current)
                for o in dict.fromkeys([*[current] * (current not in options), *options])
            ]
            html, moves = self.labelled(term.label, key, tag("select", *listed, id=key)), [Move("select", key, wanted)]
        elif style == "typed":
            current, moves = "", [Move("type", key, wanted)]
            html = self.labelled(term.label, key, tag("input", id=key))
        elif style == "radio":
            current = current if kit.chance(0.6) else ""
            radios = [
                tag("label", tag("input", type="radio", name=key, id=keys[o], checked=o == current), escape(o))
                for o in options
            ]
            html = tag("fieldset", text(term.label, "legend"), *radios)
        elif style == "chips":
            current, chips = "", [kit.button(o, keys[o], [["pick", keys[o]]]) for o in options]
            html = tag("div", text(term.label, "div"), tag("div", *chips), class_="field")
        else:
            current = "" if style == "suggest" or current == wanted else current
            html, opening = self._popup_list(term, key, keys, current, wanted if style == "suggest" else "")
            moves.insert(0, opening)
        moves = [] if current == wanted else moves

        def say(section: str) -> Wording:
            def wording(voice: Voice) -> str:
                spoken = wanted if style in {"suggest", "typed"} else voice.name(wanted, exact=True)
                if (section == "select" and len(moves) == 2 and voice.chance(0.4)) or (
                    moves and moves[0].text not in {"", wanted}
                ):
                    start, numbers = voice.value(moves[0].text or "-"), [move.number for move in moves]
                    return voice.say(style, numbers, it=voice.name(term), value=spoken, start=start)
                return voice.say(section, it=voice.name(term), value=spoken)

            return wording

        return Control(html, term, Part(moves, say("select")), say("choice_detail"), say("type_more"), wanted)

    def _popup_list(self, term: Term, key: str, keys: dict[str, str], current: str, typed: str) -> tuple[str, Move]:
        kit, menu = self.kit, self.kit.key()
        role = kit.pick(["option", "option", ""])
        items = [text(o, "li", id=k, role=role, data_click=[["text", key, o], ["hide", menu]]) for o, k in keys.items()]
        drop = tag("ul", *items, id=menu, hidden=True, class_="drop", role="listbox" * bool(role))
        if typed:
            head = tag("input", id=key, role="combobox" * kit.chance(0.7), data_input=[["show", menu]])
            move = Move("type", key, typed.split()[0] if kit.chance(0.4) else typed)
        else:
            head = text(
                current or "Select",
                "button",
                id=key,
                role="combobox" * kit.chance(0.7),
                aria_expanded="false",
                data_click=[["toggle", menu]],
            )
            move = Move("tap", key)
        return tag(
            "div", text(term.label, "div"), tag("div", head, drop, class_="anchor"), class_=f"field {self._layout}"
        ), move

    def switch(self, row: Row, *, label: str = "", wanted: bool | None = None, was: bool | None = None) -> "Switch":
        kit, key = self.kit, self.kit.key()
        term = Term(label or kit.pick(row[0]), tuple(row[1]))
        wanted = kit.chance(0.5) if wanted is None else wanted
        was = (wanted if kit.chance(0.2) else not wanted) if was is None else was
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
        moves = [Move("tap", key)] if was != wanted else []

        def say(voice: Voice) -> str:
            own = row[2 if wanted else 3]
            if own and voice.chance(voice.loose):
                return voice.rng.choice(own)
            if term.label.split()[0] in _VERBS and voice.chance(0.35):
                return voice.say(
                    "do" if wanted else "do_not", it=voice.reworded(term.label), ing=voice.ongoing(term.label)
                )
            section = "flip" if moves and voice.chance(0.1) else "on" if wanted else "off"
            words = term.label.split()
            others = (*term.others, " ".join(words[1:]).lower(), *[voice.ongoing(term.label)] * (words[0] in _VERBS))
            shorter = Term(term.label, others) if len(words) > 2 else term
            return voice.say(section, it=voice.name(shorter))

        return Switch(html, term, Part(moves, say), say, wanted=wanted)


@dataclass(frozen=True)
class Switch(Control):
    wanted: bool = True


def in_one_breath(controls: Sequence[Control]) -> Part:
    """Set several controls under one verb: "turn off A, B and C", or "enter X as A and Y as B"."""

    def say(voice: Voice) -> str:
        first = controls[0]
        if isinstance(first, Switch):
            names = [about(voice.name(control.term), *control.part.numbers) for control in controls]
            return voice.say("all_on" if first.wanted else "all_off", it=voice.listed(names))
        rest = [about((control.more or control.part.say)(voice), *control.part.numbers) for control in controls[1:]]
        return voice.listed([first.part.said(voice), *rest])

    return merged([control.part for control in controls], say)
