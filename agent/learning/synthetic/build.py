"""Dress a task as a whole page: a header, clutter, a way in, and now and then a pop-up or a wrong turn."""

import random
from dataclasses import dataclass, replace
from importlib.resources import files

from anyscreen.agent.learning.synthetic.app_builder import AppBuilder, naming, sometimes, tag, tap, text
from anyscreen.agent.learning.synthetic.apps import FAMILIES, GESTURES, HARD
from anyscreen.agent.learning.synthetic.apps.forms import login
from anyscreen.agent.learning.synthetic.crowd import crowded
from anyscreen.agent.learning.synthetic.task import SolutionStep, Subtask, SyntheticTask, Wording, merged
from anyscreen.agent.learning.synthetic.vocabulary import table, things
from anyscreen.agent.learning.synthetic.widgets.pages import WIDGET_PAGES
from anyscreen.agent.learning.synthetic.widgets.request import WidgetPage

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
    parts: list[Subtask]
    goal: Wording | None
    lead: int
    """How many parts come before those that `goal` stands for."""
    widgets: WidgetPage | None = None
    """What can be asked of it, if it has no task of its own."""

    @property
    def solution(self) -> list[SolutionStep]:
        return [step for part in self.parts for step in part.solution]


def page_head() -> str:
    """The styles and the script that every app shares."""
    return (files("anyscreen.agent.learning.synthetic") / "page.html").read_text("utf-8")


def build(family: str, number: int, seed: int) -> App:
    builder = AppBuilder(random.Random(f"{seed} {family} {number}"))
    if family in WIDGET_PAGES:
        page = WIDGET_PAGES[family][0](builder)
        header, footer = _frame(builder, page.body) if builder.chance(0.5) else ("", "")
        html = _dressed(builder, header, page.body, footer, crowd=builder.chance(0.1))
        return App(f"{family}-{number:04}", family, html, DESKTOP, [], None, 0, page)
    task = (FAMILIES | HARD | GESTURES)[family][0](builder)
    lead: list[Subtask] = []
    first = task.body
    if not task.phone and builder.chance(0.12):
        first, lead = _way_in(builder, task)
    elif not task.phone and family != "login" and builder.chance(0.06):
        gate = login(builder, [["page", builder.page(task.body)]])
        assert gate.goal
        first, lead = gate.body, [merged(gate.parts, gate.goal)]
    if builder.chance(0.45 if family == "switchboard" else 0.12):
        lead.insert(0, _popup(builder))
    plain = task.phone or builder.chance(0.7 if family == "bare" else 0.15)
    header, footer = ("", "") if plain else _frame(builder, task.body + first + "".join(builder.pages))
    parts = _with_slip(builder, task.parts) if builder.chance(0.05) else task.parts
    parts = _interrupted(builder, parts) if builder.chance(0.12) else parts
    html = _dressed(builder, header, first, footer, crowd=False)
    small = builder.chance(0.85 if task.phone else 0.6 if family == "bare" else 0.1)
    return App(
        f"{family}-{number:04}", family, html, PHONE if small else DESKTOP, [*lead, *parts], task.goal, len(lead)
    )


def _dressed(builder: AppBuilder, header: str, first: str, footer: str, *, crowd: bool) -> str:
    paper, size, font = builder.pick(_THEMES), builder.rng.randint(13, 16), builder.pick(["sans-serif", "serif"])
    style = f"--paper:{paper};--size:{size}px;--font:{font}"
    style += f";--round:{builder.pick([0, 4, 20])}px;--icon-border:{builder.pick(['0', '1px solid #888'])}"
    main = tag("main", tag("div", first, id="first"), *builder.pages)
    if crowd:
        header, main, footer = "", crowded(builder, main), ""
    return page_head() + tag("body", header, main, footer, *builder.floating, style=style)


def _frame(builder: AppBuilder, content: str) -> tuple[str, str]:
    icons = [builder.icon(row[0], row[1][0].capitalize()) for row in builder.some(table("icons")[:15], 0, 2)] * (
        "<svg" not in content
    )
    search = tag("input", type="search", placeholder="Search") * (builder.chance(0.15) and "earch" not in content)
    header = tag(
        "header",
        text(builder.value("company"), "b", class_="grow" * builder.chance(0.5)),
        *builder.links(1, 4, without=content),
        search,
        *icons,
    )
    footer = tag("footer", *builder.links(1, 3, without=content + header)) * builder.chance(0.3)
    if builder.chance(0.2):
        header += tag("nav", *builder.links(5, 12, without=content + header + footer), class_="bar")
    if builder.chance(0.12) and "mail" not in content:
        footer += tag(
            "footer", text("Get our news"), tag("input", placeholder="Your email"), builder.button("Subscribe")
        )
    if builder.chance(0.1):  # a notice that is in nobody's way
        words, closers, _ = builder.pick(_POPUPS)
        footer += tag("div", text(words), builder.button(builder.pick(closers)), class_="bar notice")
    return header, footer


def _way_in(builder: AppBuilder, task: SyntheticTask) -> tuple[str, list[Subtask]]:
    """Put the task one link away."""
    names, key = builder.some(things("nav"), 3, 6), builder.key()
    control = builder.pick([builder.link, builder.button])
    links = [control(names[0], key, [["page", builder.page(task.body)]]), *map(control, names[1:])]
    builder.rng.shuffle(links)
    teaser = builder.button(
        f"{builder.pick(builder.pick(table('buttons'))[1])} {builder.value('word')}"
    ) * builder.chance(0.5)
    return builder.heading("Welcome") + tag("div", *links, class_="bar") + builder.prose() + teaser, [
        tap(key, names[0], "go", "link")
    ]


def _popup(builder: AppBuilder, after: str = "") -> Subtask:
    words, closers, others = builder.pick(_POPUPS)
    key, button, label = builder.key(), builder.key(), builder.pick(closers)
    buttons = [builder.button(label, button, [["hide", key]]), *map(builder.button, builder.some(others, 0, 2))]
    builder.rng.shuffle(buttons)
    builder.dialog(key, text(words, "p"), *buttons, hidden=bool(after), after=after)
    if after:
        return Subtask([SolutionStep("tap", button)], lambda _: "", "next")
    if builder.chance(0.3):
        return Subtask([SolutionStep("tap", button)], naming("x" if len(label) == 1 else label, "dismiss"))
    return Subtask(
        [SolutionStep("tap", button)], sometimes(0.4, naming("x" if len(label) == 1 else label, "dismiss")), "next"
    )


def _interrupted(builder: AppBuilder, parts: list[Subtask]) -> list[Subtask]:
    """Bring up a pop-up after the first thing typed. No command mentions it."""
    solution = parts[0].solution
    if len(parts) < 2 or len(solution) != 1 or solution[0].name != "type" or not parts[1].solution:
        return parts
    return [parts[0], _popup(builder, solution[0].key), *parts[1:]]


def _with_slip(builder: AppBuilder, parts: list[Subtask]) -> list[Subtask]:
    """Begin the first part with a wrong step, from which the known solution then recovers."""
    first = parts[0].solution[0] if parts[0].solution else None
    if not first or first.name != "type" or not first.text.replace(" ", "").isalpha():
        return parts
    slip = SolutionStep("type", first.key, builder.value("word"), mistake=True)
    return [replace(parts[0], solution=[slip, *parts[0].solution]), *parts[1:]]
