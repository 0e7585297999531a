import pytest

from anyscreen.agent.safety.confinement import UploadLimitedDevice
from anyscreen.agent.safety.uploads import unnamed_file
from anyscreen.devices import ActionError, Type

PAGE = """<label>CV <input id=cv type=file multiple></label><label>Note <input id=note type=email></label>
<button onclick=cv.click()>Attach</button>"""


@pytest.fixture
def page(show, tmp_path, monkeypatch):
    for name in ("cv.pdf", "flows/photo.png"):
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).touch()
    monkeypatch.chdir(tmp_path)
    return show(PAGE)


def test_a_file_is_named_only_by_its_whole_name_however_it_is_aimed(page):
    page.evaluate("cv.focus()")
    screen = page.capture()
    for target in (screen.find("CV"), screen.find("CV").box.center, screen.find("Attach"), None):
        upload = Type(target=target, text="cv.pdf\nphoto.png")
        assert unnamed_file(upload, screen, "attach photo.png and cv.pdf.") is None
        assert unnamed_file(upload, screen, "attach cv.pdf") == "photo.png"
        for other in ("my-cv.pdf", "old/cv.pdf", "cv.pdf.bak"):
            assert unnamed_file(upload, screen, f"attach {other} and photo.png") == "cv.pdf"
    assert unnamed_file(Type(target=screen.find("Note"), text="cv.pdf"), screen, "") is None


def test_a_flow_uploads_from_its_folder_only_and_types_a_files_name_as_text(page, tmp_path):
    device = UploadLimitedDevice(page, tmp_path / "flows", tmp_path / "flows")
    screen = device.capture()
    for target in (screen.find("CV"), screen.find("CV").box.center, screen.find("Attach")):
        with pytest.raises(ActionError, match="is outside"):
            device.execute(Type(target=target, text="../cv.pdf"))
    device.execute(Type(target=screen.find("Attach"), text="photo.png"))
    assert page.evaluate("[...cv.files].map(file => file.name)") == ["photo.png"]
    for target in (screen.find("Note"), screen.find("Note").box.center, None):
        device.capture()
        device.execute(Type(target=target, text="photo.png"))
        assert page.evaluate("note.value") == "photo.png"
