import pytest

from anyscreen.agent.safety.approval import risk_of
from anyscreen.devices import AnswerDialog, Box, Element, Key, Point, Role, Screen, Tap, Type


def control(label, role=Role.BUTTON, **more):
    return Element(role=role, label=label, tappable=True, **more)


def risk(action, *elements, goal=""):
    return risk_of(action, Screen(platform="web", width=100, height=100, elements=elements), goal)


@pytest.mark.parametrize(
    "label", ["Pay $12", "Place your order", "SEND", "Delete", "Cancel my subscription", "Löschen"]
)
def test_risky_labels(label):
    assert label in risk(Tap(target=control(label)))


@pytest.mark.parametrize("label", ["Payment methods", "Sent", "Deleted items", "Postcode", "Cancel", "Save", "OK"])
def test_harmless_labels(label):
    assert risk(Tap(target=control(label))) is None


def test_the_same_button_by_point_by_icon_and_by_enter():
    field = control("Message", Role.TEXT_FIELD, state={"focused"})
    send = control("Send", box=Box(0, 0, 50, 50))
    for action in [Tap(target=Point(9, 9)), Type(target=field, text="hi", submit=True), Key(key="enter")]:
        assert "send something" in risk(action, field, send)
    assert risk(Type(target=field, text="delete everything"), field, send) is None
    assert "delete" in risk(Tap(target=control("", Role.ICON, hint="btnTrash")))


def test_typing_into_a_button_taps_it():
    assert "delete" in risk(Type(target=control("Delete"), text="hi"))


def test_agreeing_to_a_risky_question():
    question = Element(role=Role.DIALOG, label="Erase all photos?", state={"floating"})
    assert "delete" in risk(Tap(target=control("Yes")), question)
    assert "delete" in risk(AnswerDialog(), question)
    assert risk(AnswerDialog(accept=False), question) is None


def test_a_risky_neighbour_does_not_make_a_button_risky():
    confirm = Element(role=Role.BUTTON, label="Confirm changes", context="Draft · Delete this note", tappable=True)
    delete = Element(role=Role.BUTTON, label="Delete this note", tappable=True)
    screen = Screen(platform="web", width=9, height=9, elements=(delete, confirm))
    assert risk_of(Tap(target=confirm), screen, "") is None


def test_a_path_of_any_spelling_is_an_upload_if_the_file_is_there(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "my docs").mkdir()
    (tmp_path / "my docs" / "cv.txt").touch()
    assert "upload" in risk(Type(target=control("Attach"), text="my docs/cv.txt"))
    assert risk(Type(target=control("Search"), text="rock and/or roll")) is None


def test_uploading_a_file_that_the_command_does_not_name():
    upload = Type(target=control("CV", Role.TEXT_FIELD, native_role="file"), text="~/.ssh/id_rsa")
    assert "upload" in risk(upload, goal="attach cv.pdf")
    assert risk(upload, goal="attach ~/.ssh/id_rsa") is None
