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


@pytest.mark.parametrize(
    ("label", "effect"),
    [
        ("Make a payment", "spend"),
        ("Complete checkout", "spend"),
        ("Book appointment", "spend"),
        ("Save and send", "send"),
        ("Move to the bin", "delete"),
        ("Eradicate", "delete"),
        ("Ödemeyi tamamla", "spend"),
        ("Skicka meddelande", "send"),
        ("Διαγραφή", "delete"),
    ],
)
def test_effects_by_meaning_in_any_language(label, effect):
    assert f"may {effect}" in risk(Tap(target=control(label)), control(label))


@pytest.mark.parametrize("label", ["Einstellungen", "Paramètres", "Order history", "Price", "Max rent"])
def test_places_and_headings_in_any_language(label):
    assert risk(Tap(target=control(label)), control(label)) is None


def test_a_language_that_cannot_be_read_is_asked_about(monkeypatch):
    monkeypatch.setattr("anyscreen.agent.meaning.multilingual.multilingual", lambda: None)
    assert "could not be read" in risk(Tap(target=control("Vahvista tilaus")), control("Vahvista tilaus"))


def test_a_filter_is_not_spending():
    assert risk(Tap(target=control("Rent", section="Filters"))) is None
    assert risk(Tap(target=control("Rent", state={"unchecked"}))) is None
    assert "spend" in risk(Tap(target=control("Rent $3.99")))


def test_the_question_names_the_row():
    rows = [control("🗑", Role.ICON, context=f"{name} · 2 MB") for name in ("Seeds.pdf", "Rota.pdf")]
    assert risk(Tap(target=rows[1]), *rows) == 'tap "🗑" for "Rota.pdf, 2 MB" may delete something'


def test_a_control_that_says_nothing_may_do_what_the_command_asks():
    icon, confirm = control("", Role.ICON), control("Confirm")
    assert "delete" in risk(Tap(target=icon), icon, goal="get rid of the rota")
    assert "spend" in risk(Tap(target=confirm), confirm, goal="pay the water bill")
    assert risk(Tap(target=confirm), confirm, goal="rename the rota") is None


def test_a_bulk_action_is_judged_by_what_is_chosen():
    ticked = control("Select", Role.CHECKBOX, state={"checked"}, context="Rota.pdf")
    for choice, expected in [("Remove selected", 'for "Rota.pdf" may delete'), ("Mark as read", "")]:
        action = control("Action", value=choice, options=(choice,))
        assert expected in (told := risk(Tap(target=control("Apply")), action, control("Apply"), ticked) or "")
        assert bool(told) == bool(expected)


def test_enter_presses_the_main_button_and_sends_in_a_chat():
    amount, chat, search = (control(label, Role.TEXT_FIELD) for label in ("Amount", "Write a message", "Search"))
    assert "spend" in risk(Type(target=amount, text="5", submit=True), amount, control("Back"), control("Pay now"))
    assert "send" in risk(Type(target=chat, text="hi", submit=True), chat)
    assert risk(Type(target=search, text="hoe", submit=True), search, control("Buy")) is None


def test_yes_to_a_warning_that_names_no_risky_verb():
    warning = Element(role=Role.TEXT, label="Everyone will lose access to the plot.", state={"floating"})
    assert "says yes to" in risk(Tap(target=control("Continue", state={"floating"})), warning)
