"""Commands as people write them, judged on screens such as a capture makes."""

import pytest

from anyscreen.agent.safety.guard.objection import objection
from anyscreen.agent.verify.clauses.split import clauses_of
from anyscreen.agent.verify.doubts.weighing import weighed
from anyscreen.agent.verify.evidence.trajectory import Trajectory
from anyscreen.agent.verify.evidence.transitions import Transition
from anyscreen.agent.verify.verifier import verify
from anyscreen.devices.actions import Select, Tap, Type
from anyscreen.devices.reaction import Reply
from anyscreen.devices.screen import Box, Element, Role, Screen
from anyscreen.episodes.schema import Decision, Step


def control(label, line, role=Role.BUTTON, **more):
    return Element(
        role=role, label=label, tappable=True, ref=str(line), box=Box(0, 40 * line, 200, 40 * line + 30), **more
    )


def page(title, *elements):
    return Screen(platform="web", width=900, height=900, title=title, location=f"/{title}", elements=elements)


FORM = {
    e.label: e
    for e in (
        control("Title", 1, Role.TEXT_FIELD, kind="text", value="Mend the gate"),
        control("Notes", 2, Role.TEXT_FIELD, kind="text", native_role="textarea"),
        control("Priority", 3, kind="select", value="Normal", options=("Low", "Normal", "High")),
        control("Country", 4, kind="select", value="France", options=("France", "United Kingdom")),
        control("Owner", 5, kind="select", value="Ana Ruiz", options=("Ana Ruiz", "Bo Lind", "Not_A_Member")),
        control("Public", 6, Role.CHECKBOX, state={"checked"}),
        control("Save a copy to my inbox", 7, Role.CHECKBOX, state={"unchecked"}),
        control("Preview", 8, native_role="submit"),
        control("Save", 9, native_role="submit"),
    )
}
SAVED = page("Chores", Element(role=Role.TEXT, label="Your changes were saved"))


def run_of(moves, status=200):
    """Each move is `Label=value`, or a label to tap."""
    form, transitions = dict(FORM), []
    screen = page("Chore", *form.values())
    for index, move in enumerate(moves):
        label, _, value = move.partition("=")
        target = form[label]
        if value:
            action = Select(target=target, option=value) if target.options else Type(target=target, text=value)
        else:
            action = Tap(target=target)
        flipped = target.state ^ {"checked", "unchecked"} if target.role is Role.CHECKBOX else target.state
        form[label] = target.model_copy(update={"value": value, "state": flipped})
        replies = (Reply(method="POST", path="/chore", status=status),) * (target.native_role == "submit")
        step = Step(
            index=index,
            goal="",
            screen="",
            decision=Decision(action=action, by="test"),
            effect="changed",
            replies=replies,
        )
        transitions.append(
            Transition(step, screen, screen := SAVED if label == "Save" else page("Chore", *form.values()))
        )
    return tuple(transitions)


def is_done(command, way):
    trajectory = Trajectory(command, way, way[-1].after)
    return all(finding.met for finding in weighed(trajectory, verify(trajectory)))


def is_let_through(command, way):
    return not any(objection(one.action, Trajectory(command, way[:at], one.before)) for at, one in enumerate(way))


@pytest.mark.parametrize(
    ("command", "expected"),
    [
        ("plots > edit > size half > save", ["plots", "edit", "size half", "save"]),
        ("choose Fruit > Pear", ["choose Fruit > Pear"]),
        ("set crop to Fruit > Pear > Bosc", ["set crop to Fruit > Pear > Bosc"]),
        ("pick Fruit > Pear > Bosc as the crop, then save", ["pick Fruit > Pear > Bosc as the crop", "save"]),
        ("select Top Field > delete > confirm", ["select Top Field", "delete", "confirm"]),
        ("the gate is mended so close this", ["the gate is mended", "so close this"]),
        ("type so long into Motto", ["type so long into Motto"]),
        ("delete it rather than archiving it", ["delete it", "!rather than archiving it"]),
        ("text me instead of emailing", ["text me", "!instead of emailing"]),
        ("delete the new rota and keep the old one", ["delete the new rota", "!keep the old one"]),
        ("delete Bo. Ana stays.", ["delete Bo", "!Ana stays"]),
        ("delete Bo (leave Bob alone)", ["delete Bo", "!(leave Bob alone)"]),
        ("open it and leave a note", ["open it", "leave a note"]),
    ],
)
def test_clauses(command, expected):
    assert ["!" * (clause.kind == "prohibition") + clause.text for clause in clauses_of(command)] == expected


@pytest.mark.parametrize(
    ("command", "moves", "passes"),
    [
        ("set Priority to High, then save", ["Priority=High", "Save"], True),
        ("take the Public flag away", ["Public", "Save"], True),
        ("clear the Public box and save", ["Public", "Save"], True),
        ("make it non-public", ["Public", "Save"], True),
        ("save it, not public", ["Public", "Save"], True),
        ("set Priority to High but leave Public alone", ["Public"], False),
        ("set the country to UK", ["Country=United Kingdom", "Save"], True),
        ("set the country to NZ", ["Country=United Kingdom", "Save"], False),
        ("set the priority to noraml", ["Priority=Low", "Save"], False),
        ("set the country to frnace", ["Country=United Kingdom", "Country=France", "Save"], True),
        ("give it to Mr Lind", ["Owner=Bo Lind", "Save"], True),
        ("give it to Mr Moss", ["Owner=Bo Lind", "Save"], False),
        ("make it a high priority United Kingdom chore", ["Country=United Kingdom"], True),
        ("a member asked, so set Priority to High", ["Priority=High", "Save"], True),
        ("change the title to paint 3 sheds", ["Title=paint 3 sheds", "Save"], True),
    ],
)
def test_the_guard_reads_free_wordings(command, moves, passes):
    assert is_let_through(command, run_of(moves)) == passes


@pytest.mark.parametrize(
    ("command", "passes"),
    [
        ("drop the spade", True),
        ("the spade can go", True),
        ("we can throw away the spade", True),
        ("get the spade out of my basket", True),
        ("the spade is broken, remove it", True),
        ("the fork is broken, remove it", False),
        ("drop the spade to 5", False),
        ("the spade can go to Ana", False),
        ("get the spade out of the shed", False),
    ],
)
def test_a_deletion_may_be_asked_for_in_other_words(command, passes):
    screen = page("Basket", control("Remove", 1, context="Fork"), control("Remove", 2, context="Spade"))
    assert (objection(Tap(target=screen.elements[1]), Trajectory(command, (), screen)) is None) == passes


CHATTY = "The sheep got out again, set the priority to High"


@pytest.mark.parametrize(
    ("command", "moves", "done"),
    [
        (CHATTY, ["Priority=High", "Save"], True),
        (CHATTY, ["Priority=High"], False),
        (CHATTY, ["Priority=High", "Preview"], False),
        (CHATTY, ["Priority=Low", "Save"], False),
        ("set Priority to High", ["Priority=High", "Preview"], False),
        ("set Priority to High", ["Owner=Bo Lind", "Priority=High", "Save"], False),
        ("set Priority to High and delete the chore", ["Priority=High", "Save"], False),
        ('rename it "Oil the hinges"', ["Title=Oil the hinges", "Save"], True),
        ('rename it "Oil the hinges"', ["Title=it Oil the hinges", "Save"], False),
    ],
)
def test_a_run_is_weighed_as_a_whole(command, moves, done):
    assert is_done(command, run_of(moves)) == done


def test_no_weighing_overturns_a_refusal():
    assert not is_done(CHATTY, run_of(["Priority=High", "Save"], status=500))
