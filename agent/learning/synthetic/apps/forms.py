"""Forms, logins, settings and wizards."""

from itertools import groupby

from anyscreen.agent.learning.synthetic.app_builder import AppBuilder, Effects, naming, sometimes, tag, tap, text
from anyscreen.agent.learning.synthetic.controls import Control, Controls, Switch, in_one_breath
from anyscreen.agent.learning.synthetic.task import SolutionStep, Subtask, SyntheticTask, Wording, numbers_of
from anyscreen.agent.learning.synthetic.vocabulary import Term, keyed, preference_pages, table
from anyscreen.agent.learning.synthetic.wording import Phrasing, about

_NOT_SUBMIT = ["Cancel", "Reset", "Clear", "Back", "Save as draft", "Discard", "Help", "Start again", "Preview"]
SAVES = ["Save", "Save changes", "Apply", "Update", "Save settings", "Done", "Confirm", "Update preferences", "OK"]


def submit_row(builder: AppBuilder, name: Term | str, section: str = "submit") -> tuple[str, Subtask]:
    key, label = builder.key(), name if isinstance(name, str) else name.label
    buttons = [builder.button(label, key, builder.outcome()), *map(builder.button, builder.some(_NOT_SUBMIT, 0, 2))]
    return tag("div", *buttons[:: builder.pick([1, 1, -1])]), tap(key, name, section)


def parts_of(builder: AppBuilder, chosen: list[Control]) -> list[Subtask]:
    if len(chosen) < 2 or builder.chance(0.7):
        return [control.part for control in chosen]
    runs = [list(run) for _, run in groupby(chosen, lambda c: c.wanted if isinstance(c, Switch) else None)]
    return [in_one_breath(run) if len(run) > 1 else run[0].part for run in runs]


def goal_of(goals: list[str], chosen: list[Control], *rest: Subtask) -> Wording:
    """ "Book a table for 4 on Friday": the verb implies the final button."""

    def say(phrasing: Phrasing) -> str:
        details = [about(control.detail(phrasing), *control.part.numbers) for control in chosen]
        ending = rest[-1].said(phrasing) if phrasing.chance(0.15) else ""
        goal = about(phrasing.rng.choice(goals), *numbers_of(rest[:-1] if ending else rest))
        asked = phrasing.say(
            "goal", goal=goal, details=phrasing.listed(details) if phrasing.chance(0.6) else " ".join(details)
        )
        return f"{asked}{phrasing.rng.choice([' and', ', then', '.'])} {ending}" if ending else asked

    return say


def distinct(controls: list[Control]) -> list[Control]:
    return list({control.term.label: control for control in controls}.values())


def form(builder: AppBuilder) -> SyntheticTask:
    headings, submits, goals, names = builder.pick(table("forms"))
    make = Controls(builder)
    wanted = [name for name in names[0].split() if builder.chance(0.8)] or names[0].split()[:1]
    extra = builder.some([*keyed("fields"), *(f"!{name}" for name in keyed("choices"))], 0, 1)
    controls = distinct([make.any(name) for name in dict.fromkeys([*wanted, *extra])])
    controls += [make.switch(row) for row in builder.some(table("switches"), 0, 1)]
    chosen = builder.some(controls, 1, 4)
    if builder.chance(0.6):
        chosen.sort(key=controls.index)
    buttons, submit = submit_row(builder, Term(builder.pick([*submits, "OK", "Submit"]), tuple(submits)))
    body = tag("form", builder.heading(builder.pick(headings)), builder.prose(1), *(c.html for c in controls), buttons)
    if builder.chance(0.3):
        other = _side_form(builder, make, {control.term.label for control in controls}, goals)
        body = builder.pick([body + other, other + body])
    return SyntheticTask(body, [*parts_of(builder, chosen), submit], goal_of(goals, chosen, submit))


def _side_form(builder: AppBuilder, make: Controls, taken: set[str], goals: list[str]) -> str:
    """Another form on the same page, whose button may well have the same label."""
    headings, submits, _, names = builder.pick([row for row in table("forms") if row[2] != goals])
    controls = [c for c in map(make.any, names[0].split()[: builder.rng.randint(1, 2)]) if c.term.label not in taken]
    return tag(
        "form",
        builder.heading(builder.pick(headings)),
        *(c.html for c in controls),
        builder.button(builder.pick(submits)),
    )


def login(builder: AppBuilder, does: Effects = ()) -> SyntheticTask:
    make, fields = Controls(builder), keyed("fields")
    by_email = builder.chance(0.35)
    user, password = make.field(fields["email" if by_email else "user"]), make.field(fields["password"])
    label = builder.pick(
        ["Log in", "Sign in", "Login", "Continue", "Submit", "Sign In", "Enter", "Go", "Sign on", "OK"]
    )
    key = builder.key()
    submit = Subtask(
        [SolutionStep("tap", key)], lambda v: naming(v.rng.choice([label, label, "login", "sign in"]), "submit")(v)
    )
    remember = make.switch([["Remember me", "Keep me signed in"], [], [], []]).html * builder.chance(0.5)
    others = [
        builder.link(name)
        for name in builder.some(["Forgot password?", "Create account", "Sign up", "Need help?"], 0, 2)
    ]
    others += [
        builder.button(name)
        for name in builder.some(["Sign in with Google", "Log in with SSO", "Register", "Cancel"], 0, 1)
    ]
    heading = builder.heading(builder.pick(["Sign in", "Log in", "Welcome back", "Member login"])) * builder.chance(0.8)
    body = tag(
        "form",
        heading,
        user.html,
        password.html,
        remember,
        builder.button(label, key, does or builder.outcome("Welcome")),
        *others,
    )

    def goal(phrasing: Phrasing) -> str:
        solution = [user.part.solution[0], password.part.solution[0], submit.solution[0]]
        said = {name: phrasing.value(step.text) for name, step in zip(["user", "password"], solution, strict=False)}
        return phrasing.say("login", [step.number for step in solution], **said)

    return SyntheticTask(body, [*parts_of(builder, [user, password]), submit], goal)


def settings(builder: AppBuilder) -> SyntheticTask:
    make = Controls(builder)
    rows = builder.some(table("switches"), 2, 6)
    controls: list[Control] = [make.switch(row) for row in rows]
    controls += [make.switch([row[0], [], [], []]) for row in rows if not row[1]]  # siblings that differ by a word
    controls += [make.choice(row) for row in builder.some(list(keyed("choices").values()), 0, 1)]
    if builder.chance(0.3):  # plain amounts under arbitrary names, as in a budget
        group = builder.pick(table("menus"))[1]
        row = [[builder.pick(["number", "small", "money"])], [], [], []]
        controls = controls[:1] + [make.field(row, label=name) for name in builder.some(group, 2, 5)]
    if builder.chance(0.4):
        rows = builder.some(next(iter(preference_pages(builder.rng, 1).values())), 2, 5)
        controls = controls[:1] + [make.choice(r[1:]) if r[3] else make.switch([r[1], r[2], [], []]) for r in rows]
    controls = distinct(controls)
    parts = parts_of(builder, builder.some(controls, 1, 3))
    buttons, save = submit_row(builder, builder.pick(SAVES), "save") if builder.chance(0.7) else ("", None)
    title = builder.pick(["Settings", "Preferences", "Options", "Notifications", "Privacy", "General"])
    body = builder.heading(title) + "".join(control.html for control in controls) + buttons
    return SyntheticTask(body, [*parts, *filter(None, [save])])


def switchboard(builder: AppBuilder) -> SyntheticTask:
    """Switches under any names at all, so that only their state tells whether there is anything to do."""
    make, names = (
        Controls(builder),
        builder.values(builder.pick(["word", "word", "thing", "plain", "nav", "app", "job"]), 2, 7),
    )
    rows = [[[name.capitalize()], [], [], []] for name in names]
    controls: list[Control] = [make.switch(row, was=builder.chance(0.55)) for row in rows]
    fields = [make.any(name) for name in builder.some(["name", "date", "city", "!country", "!priority"], 0, 3)]
    buttons, save = (
        submit_row(builder, builder.pick([*SAVES, "Continue", "Next"]), "tap") if builder.chance(0.5) else ("", None)
    )
    controls = distinct(controls)
    body = builder.heading(builder.value("word").capitalize()) + "".join(
        control.html for control in [*fields, *controls]
    )
    return SyntheticTask(body + buttons, [*parts_of(builder, builder.some(controls, 1, 3)), *filter(None, [save])])


def wizard(builder: AppBuilder) -> SyntheticTask:
    headings, submits, goals, names = builder.pick([row for row in table("forms") if len(row[3][0].split()) > 3])
    make, onward = Controls(builder), builder.pick(["Next", "Continue", "Next step", "Proceed"])
    controls = distinct([make.any(name) for name in builder.some(names[0].split(), 3, 4)])
    pages = [controls[:1], controls[1:-1], controls[-1:]] if builder.chance(0.4) else [controls[:2], controls[2:]]
    keys, html, parts, turns = [builder.key() for _ in pages], [], [], []
    for number, page in enumerate(pages):
        if number + 1 < len(pages):
            key = builder.key()
            buttons = builder.button("Back") * bool(number) + builder.button(onward, key, [["only", keys[number + 1]]])
            turn = Subtask([SolutionStep("tap", key)], sometimes(0.7, naming(onward, "tap")), "next")
        else:
            buttons, turn = submit_row(builder, builder.pick(submits))
        step = text(f"Step {number + 1} of {len(pages)}", "p")
        html.append(tag("div", step, *(control.html for control in page), buttons, id=keys[number], hidden=number > 0))
        parts += [*(control.part for control in page), turn]
        turns.append(turn)
    return SyntheticTask(
        builder.heading(builder.pick(headings)) + tag("div", *html), parts, goal_of(goals, controls, *turns)
    )
