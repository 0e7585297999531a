"""The features that say what a control is for, and how far a form has come."""

import pytest

from anyscreen.devices import Element, Role, Screen, Tap, Type
from anyscreen.policy import Past, Situation
from anyscreen.policy.pointer.features.progress import form_features, progress_features
from anyscreen.policy.pointer.features.senses import SENSES, asked_senses, shown_senses

SEARCH = Element(role=Role.TEXT_FIELD, label="Search", tappable=True)
GO = Element(role=Role.BUTTON, label="Go", native_role="submit", tappable=True)
TITLE = Element(role=Role.TEXT_FIELD, label="Title", tappable=True)
ADD = Element(role=Role.BUTTON, label="Add a note", native_role="link", tappable=True)
SAVE = Element(role=Role.BUTTON, label="Save changes", native_role="button", tappable=True)
FORM = (SEARCH, GO, TITLE, ADD, SAVE)


@pytest.mark.parametrize(
    ("actions", "holds"),
    [
        ([Tap(target=ADD)], {"nothing entered"}),
        ([Type(target=TITLE, text="a"), Tap(target=ADD)], {"an entry is unsent"}),
        ([Type(target=TITLE, text="a"), Tap(target=SAVE)], {"entries were sent", "just sent"}),
        ([Type(target=TITLE, text="a", submit=True), Tap(target=ADD)], {"entries were sent"}),
    ],
)
def test_a_link_sends_no_form(actions, holds):
    situation = Situation("", Screen(platform="web", width=1, height=1), tuple(Past(action=one) for one in actions))
    assert {name for name, share in progress_features(situation).items() if share} == holds


def test_a_form_is_sent_by_the_button_after_it_and_begins_after_the_search_box():
    columns = form_features(FORM, FORM.index(TITLE))
    assert [FORM[columns[name].argmax()] for name in ("the next to send", "the first empty box")] == [SAVE, TITLE]


@pytest.mark.parametrize(
    ("word", "control", "sense"),
    [
        ("reassign", Element(role=Role.BUTTON, label="Modify ticket", tappable=True), "edit"),
        ("scrap", Element(role=Role.ICON, hint="fa-trash", tappable=True), "delete"),
    ],
)
def test_a_word_meets_a_control_of_another_name(word, control, sense):
    met = asked_senses([word])[0] * shown_senses([control])[0]
    assert [SENSES[at] for at in met.nonzero()[0]] == [sense]
