"""Families that are never trained on."""

from anyscreen.policy.practice.apps.records import confirmation
from anyscreen.policy.practice.controls import Controls
from anyscreen.policy.practice.kit import Kit, tag, tap, text
from anyscreen.policy.practice.task import Move, Part, Task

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


def ticket(kit: Kit) -> Task:
    make, key = Controls(kit), kit.key()
    controls = [*map(make.field, kit.some(_TICKET_FIELDS, 2, 4)), *map(make.choice, _TICKET_CHOICES)]
    label = kit.pick(["Escalate", "Reopen", "Hand over"])
    does, answer = confirmation(kit, label, "this ticket")
    side = tag("aside", *(control.html for control in controls), class_="card")
    main = tag(
        "article",
        kit.heading(kit.value("title")),
        kit.prose(),
        kit.button("Merge duplicates"),
        kit.button(label, key, does),
    )
    return Task(
        tag("div", main, side, class_="columns"), [*(c.part for c in kit.some(controls, 1, 3)), tap(key, label), answer]
    )


def player(kit: Kit) -> Task:
    make, tracks = Controls(kit), kit.values("title", 3, 7)
    switches = [make.switch(row) for row in _PLAYER_SWITCHES]
    keys = {(track, label): kit.key() for track in tracks for label in ("Queue", "Radio")}
    rows = [
        tag(
            "li",
            text(t, class_="grow"),
            text(kit.value("name")),
            *(kit.button(n, keys[t, n]) for n in ("Queue", "Radio")),
            class_="row",
        )
        for t in tracks
    ]
    track, label = kit.pick(list(keys))
    queueing = Part(
        [Move("tap", keys[track, label])],
        lambda v: v.say("row_tap", it=v.name(label), which=v.name(track), noun="button"),
    )
    parts = [queueing, *(switch.part for switch in kit.some(switches, 1, 2))]
    kit.rng.shuffle(parts)
    return Task(tag("ul", *rows) + tag("fieldset", text("Playback", "legend"), *(s.html for s in switches)), parts)
