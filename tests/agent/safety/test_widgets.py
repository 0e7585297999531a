import pytest

from anyscreen.agent.loop.executor import may_fail_midway
from anyscreen.agent.safety.secrets import Secrets
from anyscreen.agent.safety.uploads import files_in
from anyscreen.devices import Type
from anyscreen.devices.screen import Element, Role, Screen


def screen_of(*elements):
    return Screen(platform="web", width=10, height=10, elements=elements)


@pytest.mark.parametrize(
    ("url", "kept"),
    [
        ("https://a.test/in?token=abc123&page=2", "https://a.test/in?token=…&page=2"),
        ("https://a.test/reset/9f8e7d6c5b4a39281706f5e4", "https://a.test/reset/…"),
        ("https://a.test/help/how-to-plant-leeks-in-2027", "https://a.test/help/how-to-plant-leeks-in-2027"),
    ],
)
def test_a_links_token_is_left_out(url, kept):
    assert Secrets().hide(screen_of(Element(role=Role.BUTTON, url=url))).elements[0].url == kept


@pytest.mark.parametrize(
    ("secret", "shown"), [("1249.5", "1.249,50"), ("493817", "493 817"), ("p@ss word", "p@ss word")]
)
def test_a_secret_is_hidden_in_every_text_however_it_is_grouped(secret, shown):
    cell = Element(role=Role.TEXT, label=shown, row_header=shown, column_header=shown, url=f"/to/{shown}")
    hidden = Secrets({"X": secret}).hide(screen_of(cell)).elements[0]
    assert (hidden.label, hidden.row_header, hidden.column_header, hidden.url) == (*["{{X}}"] * 3, "/to/{{X}}")


def test_a_secret_date_is_hidden_in_its_picker_and_in_a_skills_error():
    secrets = Secrets({"BORN": "5 June 1987"})
    field = Element(role=Role.TEXT_FIELD, label="Born", kind="date", value="05.06.1987")
    assert secrets.hide(screen_of(field)).elements[0].value == "{{BORN}}"
    problem = "'Born' does not allow 1987-06-05: it shows 'June'."
    assert secrets.hide_failure(problem, Type(target=field, text="{{BORN}}")) == "'Born' does not allow …: it shows …."
    assert secrets.hide_failure(problem, Type(target=field, text="today")) == problem


@pytest.mark.parametrize(("kind", "has_steps"), [("text", False), ("", False), ("tags", True), ("code", True)])
def test_a_skill_may_fail_midway_also_at_the_focus(kind, has_steps):
    field = Element(role=Role.TEXT_FIELD, kind=kind, state={"focused"})
    assert [may_fail_midway(Type(target=aim, text="x"), screen_of(field)) for aim in (field, None)] == [has_steps] * 2


def test_a_cell_takes_a_files_name_as_text_but_a_path_counts_as_an_upload(tmp_path):
    (path := tmp_path / "cv.pdf").touch()
    cell, zone = Element(role=Role.TEXT, kind="cell"), Element(role=Role.TEXT, label="Drop files here")

    def uploads(target, text):
        return files_in(Type(target=target, text=text), screen_of(cell, zone), tmp_path)

    assert (uploads(cell, "cv.pdf"), uploads(zone, "cv.pdf")) == ([], ["cv.pdf"])
    assert uploads(cell, str(path)) == uploads(zone, str(path)) == [str(path)]
