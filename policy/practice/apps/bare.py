"""Controls whose words mean nothing, so that only the command can say which is wanted."""

from html import escape

from anyscreen.policy.practice.apps.forms import submit_row
from anyscreen.policy.practice.apps.lists import nth
from anyscreen.policy.practice.controls import Controls
from anyscreen.policy.practice.kit import Kit, tag, text
from anyscreen.policy.practice.task import Move, Part, Task, Wording, merged
from anyscreen.policy.practice.vocabulary import keyed, table
from anyscreen.policy.practice.voice import Voice, about

_KINDS = {  # what people call a control, and its markup
    "checkbox; check box; box": "<label><input type=checkbox id={key}>{words}</label>",
    "radio button; radio; option": "<label><input type=radio name=_ id={key}>{words}</label>",
    "text field; textbox; input; text box; field; text input": "<input id={key}>",
    "text area; textarea": "<textarea id={key}></textarea>",
    "button": "<button id={key}>{words}</button>",
    "link": "<a href=# id={key}>{words}</a>",
}


def bare(kit: Kit) -> Task:
    kind = kit.pick(["word", "noise", "latin", "first", "city", "code", "plain"])
    builders = [*[_lone_field, _boxes, _nameless] * 3, _lone_list, _buttons, _buttons, _repeat, _synonyms]
    html, parts = kit.pick(builders)(kit, kind)
    if parts[-1].tied_to:
        return Task(html, [Part(part.moves, part.say) for part in parts])
    buttons, submit = submit_row(kit, kit.pick(["Submit", "Submit", "OK", "Go", "Send", "Done", "Continue"]))
    return Task(kit.prose(1) * kit.chance(0.3) + html + buttons, [*parts, submit])


def _lone_field(kit: Kit, kind: str) -> tuple[str, list[Part]]:
    key, native = kit.key(), kit.pick(["text"] * 6 + ["date", "time", "file"])
    value = kit.value(
        kit.pick([kind, "name", "title", "signed"]) if native == "text" else native.replace("file", "filename")
    )
    label = (
        kit.pick(["Attachment", "Document", "Photo", "Choose a file"])
        if native == "file"
        else kit.value("word") * kit.chance(0.3)
    )
    html = tag("div", text(label, "label") * bool(label), tag("input", id=key, type=native))
    if native == "file":
        path = kit.pick(["/home/me/", "./", "~/docs/", ""]) + value
        return html, [Part([Move("type", key, path)], lambda v: v.say("upload", value=v.value(path), it=v.name(label)))]
    if kit.chance(0.15):
        return html, [Part([Move("tap", key)], lambda voice: voice.say("focus_only"))]
    return html, [Part([Move("type", key, value)], lambda voice: voice.say("type_only", value=voice.value(value)))]


def _boxes(kit: Kit, kind: str) -> tuple[str, list[Part]]:
    names, native = kit.values(kind, 2, 8), kit.pick(["checkbox", "checkbox", "radio"])
    keys = {name: kit.key() for name in names}
    html = "".join(
        tag("div", tag("label", tag("input", type=native, name="_", id=k), text(n))) for n, k in keys.items()
    )
    moves = {name: Move("tap", keys[name]) for name in kit.some(names, 1, 1 if native == "radio" else 5)}

    def say(voice: Voice) -> str:
        return voice.say(
            "all_on", it=voice.listed([about(voice.name(n, exact=True), m.number) for n, m in moves.items()])
        )

    return html, [Part(list(moves.values()), say)]


def _lone_list(kit: Kit, kind: str) -> tuple[str, list[Part]]:
    names, key = kit.values(kind, 3, 9), kit.key()
    wanted = kit.pick(names)
    moves = [Move("select", key, wanted)] * (wanted != names[0])
    html = tag("select", *(text(name, "option") for name in names), id=key)
    return html, [Part(moves, lambda voice: voice.say("select", it="list", value=voice.name(wanted, exact=True)))]


def _buttons(kit: Kit, kind: str) -> tuple[str, list[Part]]:
    names, as_links = kit.values(kind, 2, 7), kit.chance(0.5)
    if kind == "plain" and kit.chance(0.5):
        names = list(dict.fromkeys([*names, names[0].lower(), names[-1].upper()]))
    elif kit.chance(0.5):  # a label that holds another
        names += [f"{name} {kit.value('word')}" for name in kit.some(names, 1, 2)]
    kit.rng.shuffle(names)
    keys = {name: kit.key() for name in names}
    filler = [" ".join(kit.values("latin" if kind == "latin" else "word", 1, 6)) for _ in names]
    pieces = [(kit.link if as_links else kit.button)(name, key) for name, key in keys.items()]
    html = tag(
        "div", *(f"{words} {piece} {'<br>' * kit.chance(0.3)}" for words, piece in zip(filler, pieces, strict=True))
    )
    noun = "link" if as_links else "button"

    def exactly(name: str) -> Wording:
        return lambda voice: voice.say("tap", it=voice.quoted(name) if voice.chance(0.6) else name, noun=noun)

    return html, [Part([Move("tap", keys[n])], exactly(n), "previous") for n in kit.some(names, 1, 3)]


def _repeat(kit: Kit, _: str) -> tuple[str, list[Part]]:
    make, name = Controls(kit), kit.pick(["password", "password", "email"])
    row, value = keyed("fields")[name], kit.value(name)
    first = make.field(row, label=kit.pick([name.title(), f"New {name}"]), value=value)
    second = make.field(row, label=kit.pick(["Confirm", "Repeat", "Retype", "Re-enter"]) + f" {name}", value=value)
    both = merged([first.part, second.part], lambda voice: voice.say("type_both", it=name, value=voice.value(value)))
    return first.html + second.html, [both]


def _nameless(kit: Kit, kind: str) -> tuple[str, list[Part]]:
    """Controls that are asked for by their kind, and by their place if there are several."""
    html, parts, single = [], [], kit.chance(0.35)
    for names, markup in kit.some(list(_KINDS.items()), 2 if single else 1, 4 if single else 2):
        keys = [kit.key() for _ in range(1 if single else kit.rng.randint(2, 5))]
        worded = "<input" not in markup or kit.chance(0.5)
        html += [tag("div", markup.format(key=key, words=escape(kit.value(kind)) * worded)) for key in keys]
        for place in kit.some(range(len(keys)), 1, 2 if "<input id" in markup else 1):
            typed = kit.value(kit.pick([kind, "small", "signed"])) * ("text" in names and kit.chance(0.65))
            move = Move("type" if typed else "tap", keys[place], typed)
            parts.append(Part([move], _by_kind(names.split("; "), place, len(keys), typed)))
    return "".join(html), parts[: 1 if single else 3]


def _by_kind(nouns: list[str], place: int, count: int, typed: str) -> Wording:
    def say(voice: Voice) -> str:
        noun = voice.rng.choice(nouns)
        it = f"{nth(voice, place, count)} {noun}" if count > 1 else voice.name(noun, exact=True)
        return voice.say("type_nth", it=it, value=voice.value(typed)) if typed else voice.say("tap_nth", it=it)

    return say


def _synonyms(kit: Kit, _: str) -> tuple[str, list[Part]]:
    """Boxes that are asked for in other words."""
    groups = [*(row[1] for row in table("buttons") + table("icons")), *(row[2] for row in table("fields"))]
    words = [[word.lower() for word in group if word.isalpha()] for group in groups]
    rows = {kit.pick(group): group for group in kit.some([group for group in words if len(group) > 2], 3, 7)}
    keys = {name: kit.key() for name in rows}
    html = "".join(tag("div", tag("label", tag("input", type="checkbox", id=k), text(n))) for n, k in keys.items())
    moves = {name: Move("tap", keys[name]) for name in kit.some(list(rows), 1, 5)}

    def say(voice: Voice) -> str:
        asked = [about(voice.rng.choice(rows[name]), move.number) for name, move in moves.items()]
        return voice.say("alike", it=voice.listed(asked))

    return html, [Part(list(moves.values()), say)]
