"""Dress a task as a whole page: a header, clutter, a way in, and now and then a pop-up or a wrong turn."""

import random
from dataclasses import dataclass, replace
from importlib.resources import files

from anyscreen.policy.practice.apps import CROWDED, FAMILIES, HARD, HELD_OUT
from anyscreen.policy.practice.apps.forms import login
from anyscreen.policy.practice.crowd import crowded
from anyscreen.policy.practice.kit import Kit, naming, sometimes, tag, tap, text
from anyscreen.policy.practice.task import Move, Part, Task, Wording, merged
from anyscreen.policy.practice.vocabulary import table, things

DESKTOP, PHONE = (1024, 640), (390, 720)
_POPUPS = [  # what it says, the buttons that make it go away, and those that do more
    (
        "We use cookies to improve this site.",
        ["Accept", "Accept all", "Got it", "Reject all", "Necessary only", "OK"],
        ["Cookie settings", "Learn more"],
    ),
    (
        "Your privacy matters. Choose how we use your data.",
        ["Decline", "Agree", "Continue without accepting", "Allow"],
        ["Manage options"],
    ),
    ("Join our mailing list and save 10%!", ["No thanks", "Close", "Maybe later", "×"], ["Subscribe", "Sign me up"]),
    ("Enjoying the app? Leave us a rating.", ["Not now", "Later", "Dismiss", "✕"], ["Rate now"]),
    ("See what is new in this version.", ["Skip", "Close", "Got it", "×"], ["Take the tour"]),
    ("This app would like to send you notifications.", ["Don't allow", "Not now"], ["Open settings"]),
    ("You have been idle for a while. Sign out now?", ["Cancel", "No", "Stay signed in"], ["Sign out", "OK"]),
    ("A newer version is ready. Reload the page?", ["Cancel", "Later", "No"], ["Reload", "OK"]),
]
_THEMES = ["#fff;--ink:#111;--accent:#15c"] * 3 + [
    "#f6f3ec;--ink:#333;--accent:#a40",
    "#16181d;--ink:#eee;--accent:#8bf",
]


@dataclass(frozen=True)
class App:
    name: str
    family: str
    html: str
    viewport: tuple[int, int]
    parts: list[Part]
    goal: Wording | None
    lead: int
    """How many parts come before those that `goal` stands for."""

    @property
    def moves(self) -> list[Move]:
        return [move for part in self.parts for move in part.moves]


def page_head() -> str:
    """The styles and the script that every app shares."""
    return (files("anyscreen.policy.practice") / "page.html").read_text("utf-8")


def build(family: str, number: int, seed: int, *, crowd: bool = False) -> App:
    kit = Kit(random.Random(f"{seed} {family} {number}"))
    task = (FAMILIES | CROWDED | HARD | HELD_OUT)[family][0](kit)
    lead: list[Part] = []
    first = task.body
    if not task.phone and kit.chance(0.12):
        first, lead = _way_in(kit, task)
    elif not task.phone and family != "login" and kit.chance(0.06):
        gate = login(kit, [["page", kit.page(task.body)]])
        assert gate.goal
        first, lead = gate.body, [merged(gate.parts, gate.goal)]
    if kit.chance(0.45 if family == "switchboard" else 0.12):
        lead.insert(0, _popup(kit))
    plain = task.phone or kit.chance(0.7 if family == "bare" else 0.15)
    header, footer = ("", "") if plain else _frame(kit, task.body + first + "".join(kit.pages))
    parts = _with_slip(kit, task.parts) if kit.chance(0.05) else task.parts
    parts = _interrupted(kit, parts) if kit.chance(0.12) else parts
    style = f"--paper:{kit.pick(_THEMES)};--size:{kit.rng.randint(13, 16)}px;--font:{kit.pick(['sans-serif', 'serif'])}"
    style += f";--round:{kit.pick([0, 4, 20])}px;--icon-border:{kit.pick(['0', '1px solid #888'])}"
    main = tag("main", tag("div", first, id="first"), *kit.pages)
    if crowd := crowd and not task.phone:
        header, main, footer = "", crowded(kit, main), ""
    html = page_head() + tag("body", header, main, footer, *kit.floating, style=style)
    small = not crowd and kit.chance(0.85 if task.phone else 0.6 if family == "bare" else 0.1)
    return App(
        f"{family}-{number:04}", family, html, PHONE if small else DESKTOP, [*lead, *parts], task.goal, len(lead)
    )


def _frame(kit: Kit, content: str) -> tuple[str, str]:
    icons = [kit.icon(row[0], row[1][0].capitalize()) for row in kit.some(table("icons")[:15], 0, 2)] * (
        "<svg" not in content
    )
    search = tag("input", type="search", placeholder="Search") * (kit.chance(0.15) and "earch" not in content)
    header = tag(
        "header",
        text(kit.value("company"), "b", class_="grow" * kit.chance(0.5)),
        *kit.links(1, 4, without=content),
        search,
        *icons,
    )
    footer = tag("footer", *kit.links(1, 3, without=content + header)) * kit.chance(0.3)
    if kit.chance(0.2):
        header += tag("nav", *kit.links(5, 12, without=content + header + footer), class_="bar")
    if kit.chance(0.12) and "mail" not in content:
        footer += tag("footer", text("Get our news"), tag("input", placeholder="Your email"), kit.button("Subscribe"))
    if kit.chance(0.1):  # a notice that is in nobody's way
        words, closers, _ = kit.pick(_POPUPS)
        footer += tag("div", text(words), kit.button(kit.pick(closers)), class_="bar notice")
    return header, footer


def _way_in(kit: Kit, task: Task) -> tuple[str, list[Part]]:
    """Put the task one link away."""
    names, key = kit.some(things("nav"), 3, 6), kit.key()
    control = kit.pick([kit.link, kit.button])
    links = [control(names[0], key, [["page", kit.page(task.body)]]), *map(control, names[1:])]
    kit.rng.shuffle(links)
    teaser = kit.button(f"{kit.pick(kit.pick(table('buttons'))[1])} {kit.value('word')}") * kit.chance(0.5)
    return kit.heading("Welcome") + tag("div", *links, class_="bar") + kit.prose() + teaser, [
        tap(key, names[0], "go", "link")
    ]


def _popup(kit: Kit, after: str = "") -> Part:
    words, closers, others = kit.pick(_POPUPS)
    key, button, label = kit.key(), kit.key(), kit.pick(closers)
    buttons = [kit.button(label, button, [["hide", key]]), *map(kit.button, kit.some(others, 0, 2))]
    kit.rng.shuffle(buttons)
    kit.dialog(key, text(words, "p"), *buttons, hidden=bool(after), after=after)
    if after:
        return Part([Move("tap", button)], lambda _: "", "next")
    if kit.chance(0.3):
        return Part([Move("tap", button)], naming("x" if len(label) == 1 else label, "dismiss"))
    return Part([Move("tap", button)], sometimes(0.4, naming("x" if len(label) == 1 else label, "dismiss")), "next")


def _interrupted(kit: Kit, parts: list[Part]) -> list[Part]:
    """Bring up a pop-up after the first thing typed. No command mentions it."""
    moves = parts[0].moves
    if len(parts) < 2 or len(moves) != 1 or moves[0].name != "type" or not parts[1].moves:
        return parts
    return [parts[0], _popup(kit, moves[0].key), *parts[1:]]


def _with_slip(kit: Kit, parts: list[Part]) -> list[Part]:
    """Begin the first part with a wrong step, from which the known solution then recovers."""
    first = parts[0].moves[0] if parts[0].moves else None
    if not first or first.name != "type" or not first.text.replace(" ", "").isalpha():
        return parts
    slip = Move("type", first.key, kit.value("word"), mistake=True)
    return [replace(parts[0], moves=[slip, *parts[0].moves]), *parts[1:]]
