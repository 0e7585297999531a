"""Families that are never trained on."""

from anyscreen.agent.learning.synthetic.app_builder import AppBuilder, tag, tap, text
from anyscreen.agent.learning.synthetic.apps.records import confirmation
from anyscreen.agent.learning.synthetic.controls import Controls
from anyscreen.agent.learning.synthetic.task import SolutionStep, Subtask, SyntheticTask

_TICKET_FIELDS = [
    [["small"], ["Story points", "Estimate in days"], ["estimate"], ["of"]],
    [["name"], ["Watcher", "Second approver"], ["watcher"], ["with"]],
    [["sentence"], ["Root cause", "Steps to reproduce"], ["cause"], ["saying"]],
    [["date"], ["Target release", "Snooze until"], ["date"], ["on"]],
]
_TICKET_CHOICES = [
    [["Component", "Area"], ["component"], ["Gateway", "Scheduler", "Mobile client", "Importer", "Dashboard"]],
    [["Environment", "Found in"], ["environment"], ["Production", "Staging", "Sandbox", "Local"]],
]
_PLAYER_SWITCHES = [
    [[label], [], [], []] for label in ("Gapless playback", "Normalise volume", "Show lyrics", "Mono audio")
]


def ticket(builder: AppBuilder) -> SyntheticTask:
    make, key = Controls(builder), builder.key()
    controls = [*map(make.field, builder.some(_TICKET_FIELDS, 2, 4)), *map(make.choice, _TICKET_CHOICES)]
    label = builder.pick(["Escalate", "Reopen", "Hand over"])
    does, answer = confirmation(builder, label, "this ticket")
    side = tag("aside", *(control.html for control in controls), class_="card")
    main = tag(
        "article",
        builder.heading(builder.value("title")),
        builder.prose(),
        builder.button("Merge duplicates"),
        builder.button(label, key, does),
    )
    return SyntheticTask(
        tag("div", main, side, class_="columns"),
        [*(c.part for c in builder.some(controls, 1, 3)), tap(key, label), answer],
    )


def player(builder: AppBuilder) -> SyntheticTask:
    make, tracks = Controls(builder), builder.values("title", 3, 7)
    switches = [make.switch(row) for row in _PLAYER_SWITCHES]
    keys = {(track, label): builder.key() for track in tracks for label in ("Queue", "Radio")}
    rows = [
        tag(
            "li",
            text(t, class_="grow"),
            text(builder.value("name")),
            *(builder.button(n, keys[t, n]) for n in ("Queue", "Radio")),
            class_="row",
        )
        for t in tracks
    ]
    track, label = builder.pick(list(keys))
    queueing = Subtask(
        [SolutionStep("tap", keys[track, label])],
        lambda v: v.say("row_tap", it=v.name(label), which=v.name(track), noun="button"),
    )
    parts = [queueing, *(switch.part for switch in builder.some(switches, 1, 2))]
    builder.rng.shuffle(parts)
    return SyntheticTask(
        tag("ul", *rows) + tag("fieldset", text("Playback", "legend"), *(s.html for s in switches)), parts
    )
