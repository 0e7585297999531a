"""Controls whose words mean nothing, so that only the command can say which is wanted."""

from html import escape

from anyscreen.agent.learning.synthetic.app_builder import AppBuilder, tag, text
from anyscreen.agent.learning.synthetic.apps.forms import submit_row
from anyscreen.agent.learning.synthetic.apps.lists import nth
from anyscreen.agent.learning.synthetic.controls import Controls
from anyscreen.agent.learning.synthetic.task import SolutionStep, Subtask, SyntheticTask, Wording, merged
from anyscreen.agent.learning.synthetic.vocabulary import keyed, table
from anyscreen.agent.learning.synthetic.wording import Phrasing, about

_KINDS = {  # what people call a control, and its markup
    "checkbox; check box; box": "<label><input type=checkbox id={key}>{words}</label>",
    "radio button; radio; option": "<label><input type=radio name=_ id={key}>{words}</label>",
    "text field; textbox; input; text box; field; text input": "<input id={key}>",
    "text area; textarea": "<textarea id={key}></textarea>",
    "button": "<button id={key}>{words}</button>",
    "link": "<a href=# id={key}>{words}</a>",
}


def bare(builder: AppBuilder) -> SyntheticTask:
    kind = builder.pick(["word", "noise", "latin", "first", "city", "code", "plain"])
    builders = [*[_lone_field, _boxes, _nameless] * 3, _lone_list, _buttons, _buttons, _repeat, _synonyms]
    html, parts = builder.pick(builders)(builder, kind)
    if parts[-1].tied_to:
        return SyntheticTask(html, [Subtask(part.solution, part.say) for part in parts])
    buttons, submit = submit_row(builder, builder.pick(["Submit", "Submit", "OK", "Go", "Send", "Done", "Continue"]))
    return SyntheticTask(builder.prose(1) * builder.chance(0.3) + html + buttons, [*parts, submit])


def _lone_field(builder: AppBuilder, kind: str) -> tuple[str, list[Subtask]]:
    key, native = builder.key(), builder.pick(["text"] * 6 + ["date", "time", "file"])
    value = builder.value(
        builder.pick([kind, "name", "title", "signed"]) if native == "text" else native.replace("file", "filename")
    )
    label = (
        builder.pick(["Attachment", "Document", "Photo", "Choose a file"])
        if native == "file"
        else builder.value("word") * builder.chance(0.3)
    )
    html = tag("div", text(label, "label") * bool(label), tag("input", id=key, type=native))
    if native == "file":
        path = builder.pick(["/home/me/", "./", "~/docs/", ""]) + value
        return html, [
            Subtask([SolutionStep("type", key, path)], lambda v: v.say("upload", value=v.value(path), it=v.name(label)))
        ]
    if builder.chance(0.15):
        return html, [Subtask([SolutionStep("tap", key)], lambda phrasing: phrasing.say("focus_only"))]
    return html, [
        Subtask(
            [SolutionStep("type", key, value)],
            lambda phrasing: phrasing.say("type_only", value=phrasing.value(value)),
        )
    ]


def _boxes(builder: AppBuilder, kind: str) -> tuple[str, list[Subtask]]:
    names, native = builder.values(kind, 2, 8), builder.pick(["checkbox", "checkbox", "radio"])
    keys = {name: builder.key() for name in names}
    html = "".join(
        tag("div", tag("label", tag("input", type=native, name="_", id=k), text(n))) for n, k in keys.items()
    )
    taps = {name: SolutionStep("tap", keys[name]) for name in builder.some(names, 1, 1 if native == "radio" else 5)}

    def say(phrasing: Phrasing) -> str:
        return phrasing.say(
            "all_on",
            it=phrasing.listed([about(phrasing.name(n, exact=True), m.number) for n, m in taps.items()]),
        )

    return html, [Subtask(list(taps.values()), say)]


def _lone_list(builder: AppBuilder, kind: str) -> tuple[str, list[Subtask]]:
    names, key = builder.values(kind, 3, 9), builder.key()
    wanted = builder.pick(names)
    solution = [SolutionStep("select", key, wanted)] * (wanted != names[0])
    html = tag("select", *(text(name, "option") for name in names), id=key)
    return html, [
        Subtask(
            solution,
            lambda phrasing: phrasing.say("select", it="list", value=phrasing.name(wanted, exact=True)),
        )
    ]


def _buttons(builder: AppBuilder, kind: str) -> tuple[str, list[Subtask]]:
    names, as_links = builder.values(kind, 2, 7), builder.chance(0.5)
    if kind == "plain" and builder.chance(0.5):
        names = list(dict.fromkeys([*names, names[0].lower(), names[-1].upper()]))
    elif builder.chance(0.5):  # a label that holds another
        names += [f"{name} {builder.value('word')}" for name in builder.some(names, 1, 2)]
    builder.rng.shuffle(names)
    keys = {name: builder.key() for name in names}
    filler = [" ".join(builder.values("latin" if kind == "latin" else "word", 1, 6)) for _ in names]
    pieces = [(builder.link if as_links else builder.button)(name, key) for name, key in keys.items()]
    html = tag(
        "div", *(f"{words} {piece} {'<br>' * builder.chance(0.3)}" for words, piece in zip(filler, pieces, strict=True))
    )
    noun = "link" if as_links else "button"

    def exactly(name: str) -> Wording:
        return lambda phrasing: phrasing.say(
            "tap", it=phrasing.quoted(name) if phrasing.chance(0.6) else name, noun=noun
        )

    return html, [Subtask([SolutionStep("tap", keys[n])], exactly(n), "previous") for n in builder.some(names, 1, 3)]


def _repeat(builder: AppBuilder, _: str) -> tuple[str, list[Subtask]]:
    make, name = Controls(builder), builder.pick(["password", "password", "email"])
    row, value = keyed("fields")[name], builder.value(name)
    first = make.field(row, label=builder.pick([name.title(), f"New {name}"]), value=value)
    second = make.field(row, label=builder.pick(["Confirm", "Repeat", "Retype", "Re-enter"]) + f" {name}", value=value)
    both = merged(
        [first.part, second.part],
        lambda phrasing: phrasing.say("type_both", it=name, value=phrasing.value(value)),
    )
    return first.html + second.html, [both]


def _nameless(builder: AppBuilder, kind: str) -> tuple[str, list[Subtask]]:
    """Controls that are asked for by their kind, and by their place if there are several."""
    html, parts, single = [], [], builder.chance(0.35)
    for names, markup in builder.some(list(_KINDS.items()), 2 if single else 1, 4 if single else 2):
        keys = [builder.key() for _ in range(1 if single else builder.rng.randint(2, 5))]
        worded = "<input" not in markup or builder.chance(0.5)
        html += [tag("div", markup.format(key=key, words=escape(builder.value(kind)) * worded)) for key in keys]
        for place in builder.some(range(len(keys)), 1, 2 if "<input id" in markup else 1):
            typed = builder.value(builder.pick([kind, "small", "signed"])) * ("text" in names and builder.chance(0.65))
            step = SolutionStep("type" if typed else "tap", keys[place], typed)
            parts.append(Subtask([step], _by_kind(names.split("; "), place, len(keys), typed)))
    return "".join(html), parts[: 1 if single else 3]


def _by_kind(nouns: list[str], place: int, count: int, typed: str) -> Wording:
    def say(phrasing: Phrasing) -> str:
        noun = phrasing.rng.choice(nouns)
        it = f"{nth(phrasing, place, count)} {noun}" if count > 1 else phrasing.name(noun, exact=True)
        return phrasing.say("type_nth", it=it, value=phrasing.value(typed)) if typed else phrasing.say("tap_nth", it=it)

    return say


def _synonyms(builder: AppBuilder, _: str) -> tuple[str, list[Subtask]]:
    """Boxes that are asked for in other words."""
    groups = [*(row[1] for row in table("buttons") + table("icons")), *(row[2] for row in table("fields"))]
    words = [[word.lower() for word in group if word.isalpha()] for group in groups]
    rows = {builder.pick(group): group for group in builder.some([group for group in words if len(group) > 2], 3, 7)}
    keys = {name: builder.key() for name in rows}
    html = "".join(tag("div", tag("label", tag("input", type="checkbox", id=k), text(n))) for n, k in keys.items())
    taps = {name: SolutionStep("tap", keys[name]) for name in builder.some(list(rows), 1, 5)}

    def say(phrasing: Phrasing) -> str:
        asked = [about(phrasing.rng.choice(rows[name]), step.number) for name, step in taps.items()]
        return phrasing.say("alike", it=phrasing.listed(asked))

    return html, [Subtask(list(taps.values()), say)]
