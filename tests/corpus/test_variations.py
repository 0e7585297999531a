"""The further commands that are made up on a recorded form."""

import random

import pytest

from anyscreen.agent.learning.synthetic.wording import Phrasing
from anyscreen.devices import Element, Role, Screen, Tap, Type
from anyscreen.policy import Past
from tests.corpus.lessons import Way
from tests.corpus.variations import cut_short, forms_of, on_a_form


def field(label, value):
    return Element(role=Role.TEXT_FIELD, kind="text", label=label, value=value, tappable=True)


def screen(*elements):
    return Screen(platform="web", width=100, height=100, elements=elements)


EDIT, GO, SAVE = (Element(role=Role.BUTTON, label=label, tappable=True) for label in ("Edit", "Go", "Save"))
TITLE, TOWN = field("Title", "Lamp"), field("Town", "Oslo")
FORM = screen(field("Jump to", ""), GO, TITLE, TOWN, SAVE)
ACTIONS = [Tap(target=EDIT), Type(target=TITLE, text="Rake"), Tap(target=SAVE)]
WAY = Way([screen(EDIT), FORM, FORM, screen(EDIT)], [Past(action=action) for action in ACTIONS])


@pytest.mark.parametrize(
    ("command", "left"),
    [
        ("click Edit, type Rake as the title, then press Save.", "click Edit, type Rake as the title"),
        ("click Edit, change the title to Rake and save", None),  # one who says only that expects it saved
        ('click Edit and type "Rake, save"', None),
    ],
)
def test_steps_that_lose_their_last_clause_end_unsent(command, left):
    cut = cut_short(command, WAY)
    assert (cut and cut.command) == left
    assert not cut or [moment.action.kind for moment in cut.moments] == ["tap", "type", "done"]


def test_the_other_fields_of_the_same_form_are_asked_for():
    [[form]] = forms_of([WAY])
    tellings = [on_a_form(form, Phrasing(random.Random(seed))) for seed in range(20)]
    typed = [(one.command, m.action) for one in tellings for m in one.moments if m.action.kind == "type"]
    assert {action.target for _, action in typed} == {TITLE, TOWN}
    assert all(action.text.lower() in command.lower() for command, action in typed)
    assert {one.moments[-2].action == Tap(target=SAVE) for one in tellings} == {True, False}
