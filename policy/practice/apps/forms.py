"""Forms, logins, settings and wizards."""

from itertools import groupby

from anyscreen.policy.practice.controls import Control, Controls, Switch, in_one_breath
from anyscreen.policy.practice.kit import Effects, Kit, naming, sometimes, tag, tap, text
from anyscreen.policy.practice.task import Move, Part, Task, Wording, numbers_of
from anyscreen.policy.practice.vocabulary import Term, keyed, preference_pages, table
from anyscreen.policy.practice.voice import Voice, about

_NOT_SUBMIT = ["Cancel", "Reset", "Clear", "Back", "Save as draft", "Discard", "Help", "Start again", "Preview"]
SAVES = ["Save", "Save changes", "Apply", "Update", "Save settings", "Done", "Confirm", "Update preferences", "OK"]


def submit_row(kit: Kit, name: Term | str, section: str = "submit") -> tuple[str, Part]:
    key, label = kit.key(), name if isinstance(name, str) else name.label
    buttons = [kit.button(label, key, kit.outcome()), *map(kit.button, kit.some(_NOT_SUBMIT, 0, 2))]
    return tag("div", *buttons[:: kit.pick([1, 1, -1])]), tap(key, name, section)


def parts_of(kit: Kit, chosen: list[Control]) -> list[Part]:
    if len(chosen) < 2 or kit.chance(0.7):
        return [control.part for control in chosen]
    runs = [list(run) for _, run in groupby(chosen, lambda c: c.wanted if isinstance(c, Switch) else None)]
    return [in_one_breath(run) if len(run) > 1 else run[0].part for run in runs]


def goal_of(goals: list[str], chosen: list[Control], *rest: Part) -> Wording:
    """ "Book a table for 4 on Friday": the verb implies the final button."""

    def say(voice: Voice) -> str:
        details = [about(control.detail(voice), *control.part.numbers) for control in chosen]
        ending = rest[-1].said(voice) if voice.chance(0.15) else ""
        goal = about(voice.rng.choice(goals), *numbers_of(rest[:-1] if ending else rest))
        asked = voice.say("goal", goal=goal, details=voice.listed(details) if voice.chance(0.6) else " ".join(details))
        return f"{asked}{voice.rng.choice([' and', ', then', '.'])} {ending}" if ending else asked

    return say


def distinct(controls: list[Control]) -> list[Control]:
    return list({control.term.label: control for control in controls}.values())


def form(kit: Kit) -> Task:
    headings, submits, goals, names = kit.pick(table("forms"))
    make = Controls(kit)
    wanted = [name for name in names[0].split() if kit.chance(0.8)] or names[0].split()[:1]
    extra = kit.some([*keyed("fields"), *(f"!{name}" for name in keyed("choices"))], 0, 1)
    controls = distinct([make.any(name) for name in dict.fromkeys([*wanted, *extra])])
    controls += [make.switch(row) for row in kit.some(table("switches"), 0, 1)]
    chosen = kit.some(controls, 1, 4)
    if kit.chance(0.6):
        chosen.sort(key=controls.index)
    buttons, submit = submit_row(kit, Term(kit.pick([*submits, "OK", "Submit"]), tuple(submits)))
    body = tag("form", kit.heading(kit.pick(headings)), kit.prose(1), *(c.html for c in controls), buttons)
    if kit.chance(0.3):
        other = _side_form(kit, make, {control.term.label for control in controls}, goals)
        body = kit.pick([body + other, other + body])
    return Task(body, [*parts_of(kit, chosen), submit], goal_of(goals, chosen, submit))


def _side_form(kit: Kit, make: Controls, taken: set[str], goals: list[str]) -> str:
    """Another form on the same page, whose button may well have the same label."""
    headings, submits, _, names = kit.pick([row for row in table("forms") if row[2] != goals])
    controls = [c for c in map(make.any, names[0].split()[: kit.rng.randint(1, 2)]) if c.term.label not in taken]
    return tag("form", kit.heading(kit.pick(headings)), *(c.html for c in controls), kit.button(kit.pick(submits)))


def login(kit: Kit, does: Effects = ()) -> Task:
    make, fields = Controls(kit), keyed("fields")
    by_email = kit.chance(0.35)
    user, password = make.field(fields["email" if by_email else "user"]), make.field(fields["password"])
    label = kit.pick(["Log in", "Sign in", "Login", "Continue", "Submit", "Sign In", "Enter", "Go", "Sign on", "OK"])
    key = kit.key()
    submit = Part([Move("tap", key)], lambda v: naming(v.rng.choice([label, label, "login", "sign in"]), "submit")(v))
    remember = make.switch([["Remember me", "Keep me signed in"], [], [], []]).html * kit.chance(0.5)
    others = [
        kit.link(name) for name in kit.some(["Forgot password?", "Create account", "Sign up", "Need help?"], 0, 2)
    ]
    others += [
        kit.button(name) for name in kit.some(["Sign in with Google", "Log in with SSO", "Register", "Cancel"], 0, 1)
    ]
    heading = kit.heading(kit.pick(["Sign in", "Log in", "Welcome back", "Member login"])) * kit.chance(0.8)
    body = tag(
        "form",
        heading,
        user.html,
        password.html,
        remember,
        kit.button(label, key, does or kit.outcome("Welcome")),
        *others,
    )

    def goal(voice: Voice) -> str:
        moves = [user.part.moves[0], password.part.moves[0], submit.moves[0]]
        said = {name: voice.value(move.text) for name, move in zip(["user", "password"], moves, strict=False)}
        return voice.say("login", [move.number for move in moves], **said)

    return Task(body, [*parts_of(kit, [user, password]), submit], goal)


def settings(kit: Kit) -> Task:
    make = Controls(kit)
    rows = kit.some(table("switches"), 2, 6)
    controls: list[Control] = [make.switch(row) for row in rows]
    controls += [make.switch([row[0], [], [], []]) for row in rows if not row[1]]  # siblings that differ by a word
    controls += [make.choice(row) for row in kit.some(list(keyed("choices").values()), 0, 1)]
    if kit.chance(0.3):  # plain amounts under arbitrary names, as in a budget
        group = kit.pick(table("menus"))[1]
        row = [[kit.pick(["number", "small", "money"])], [], [], []]
        controls = controls[:1] + [make.field(row, label=name) for name in kit.some(group, 2, 5)]
    if kit.chance(0.4):
        rows = kit.some(next(iter(preference_pages(kit.rng, 1).values())), 2, 5)
        controls = controls[:1] + [make.choice(r[1:]) if r[3] else make.switch([r[1], r[2], [], []]) for r in rows]
    controls = distinct(controls)
    parts = parts_of(kit, kit.some(controls, 1, 3))
    buttons, save = submit_row(kit, kit.pick(SAVES), "save") if kit.chance(0.7) else ("", None)
    title = kit.pick(["Settings", "Preferences", "Options", "Notifications", "Privacy", "General"])
    body = kit.heading(title) + "".join(control.html for control in controls) + buttons
    return Task(body, [*parts, *filter(None, [save])])


def switchboard(kit: Kit) -> Task:
    """Switches under any names at all, so that only their state tells whether there is anything to do."""
    make, names = Controls(kit), kit.values(kit.pick(["word", "word", "thing", "plain", "nav", "app", "job"]), 2, 7)
    rows = [[[name.capitalize()], [], [], []] for name in names]
    controls: list[Control] = [make.switch(row, was=kit.chance(0.55)) for row in rows]
    fields = [make.any(name) for name in kit.some(["name", "date", "city", "!country", "!priority"], 0, 3)]
    buttons, save = submit_row(kit, kit.pick([*SAVES, "Continue", "Next"]), "tap") if kit.chance(0.5) else ("", None)
    controls = distinct(controls)
    body = kit.heading(kit.value("word").capitalize()) + "".join(control.html for control in [*fields, *controls])
    return Task(body + buttons, [*parts_of(kit, kit.some(controls, 1, 3)), *filter(None, [save])])


def wizard(kit: Kit) -> Task:
    headings, submits, goals, names = kit.pick([row for row in table("forms") if len(row[3][0].split()) > 3])
    make, onward = Controls(kit), kit.pick(["Next", "Continue", "Next step", "Proceed"])
    controls = distinct([make.any(name) for name in kit.some(names[0].split(), 3, 4)])
    pages = [controls[:1], controls[1:-1], controls[-1:]] if kit.chance(0.4) else [controls[:2], controls[2:]]
    keys, html, parts, turns = [kit.key() for _ in pages], [], [], []
    for number, page in enumerate(pages):
        if number + 1 < len(pages):
            key = kit.key()
            buttons = kit.button("Back") * bool(number) + kit.button(onward, key, [["only", keys[number + 1]]])
            turn = Part([Move("tap", key)], sometimes(0.7, naming(onward, "tap")), "next")
        else:
            buttons, turn = submit_row(kit, kit.pick(submits))
        step = text(f"Step {number + 1} of {len(pages)}", "p")
        html.append(tag("div", step, *(control.html for control in page), buttons, id=keys[number], hidden=number > 0))
        parts += [*(control.part for control in page), turn]
        turns.append(turn)
    return Task(kit.heading(kit.pick(headings)) + tag("div", *html), parts, goal_of(goals, controls, *turns))
