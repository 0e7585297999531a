import random

import pytest
from PIL import Image

from anyscreen.devices import Done, Point, Screen, Tap
from anyscreen.devices.image import to_png
from anyscreen.episodes import Decision, Outcome
from anyscreen.episodes.report import page as report_page
from anyscreen.episodes.report import write_report
from anyscreen.episodes.writer import EpisodeWriter
from tests.support.scripted import tap

HOSTILE = "</script><img src=x onerror=alert(1)>"
APP = """<button onclick="out.textContent = 'Clicked'">{}</button><button onclick=this.remove()>Two</button>
<p id=out></p>"""


@pytest.fixture
def episodes(play):
    app = APP.format(HOSTILE.replace("<", "&lt;"))
    good = play("name: Good\nsteps:\n- tap: Two", app)
    bad = play("name: Bad\ntimeout: 0\nsteps:\n- do: press it\n- tap: Two\n- expect: Never", app, tap(HOSTILE), Done())
    return good.episode, bad.episode


def test_the_report_opens_at_the_failure_and_works_by_keyboard(episodes, page, tmp_path):
    requests = []
    page.on("request", lambda request: requests.append(request.url))
    page.goto(write_report(episodes, tmp_path / "report.html").as_uri())
    panel = page.get_by_role("tabpanel")
    assert "1 of 2 passed" in page.inner_text("header")
    assert '"Never" is not on the screen' in panel.inner_text()

    page.keyboard.press("Home")
    assert panel.locator("h3").inner_text() == f'tap "{HOSTILE}"'
    assert all(words in panel.inner_text() for words in ("scripted", "Before", "After", " ms", "press it"))
    target, mark = episodes[1].steps[0].action.target.box, panel.locator("rect")
    assert float(mark.get_attribute("x")) == target.x0 - 3
    page.keyboard.press("ArrowDown")
    assert panel.locator("h3").inner_text() == "done"
    page.keyboard.press("f")
    assert page.evaluate("document.activeElement.textContent").split()[1:3] == ["expect", '"Never"']

    page.locator("summary").first.press("Enter")
    assert panel.count() == 2
    assert page.locator("img").count() == 0
    assert [url for url in requests if not url.startswith("data:")] == [page.url]


def test_screenshots_shrink_to_fit_the_limit(tmp_path, monkeypatch):
    monkeypatch.setattr(report_page, "PICTURE_BYTES", report_page.PICTURE_BYTES // 50)
    writer, noise = EpisodeWriter("noise", device="none", platform="web", policy="none"), random.Random(0)
    for _ in range(200 // 50):
        image = to_png(Image.frombytes("RGB", (1280, 720), noise.randbytes(1280 * 720 * 3)))
        screen = Screen(platform="web", width=1280, height=720, image=image)
        writer.begin_step("noise", screen, Decision(action=Tap(target=Point(5, 5)), by="script"))
    report = write_report([writer.finish(Outcome(status="done"))], tmp_path / "report.html")
    assert report.read_text().count("data:image/webp") == 4
    assert report.stat().st_size < 15_000_000 // 50


def test_a_screenshot_outside_the_episode_is_left_out(episodes, tmp_path):
    for number, file in enumerate((episodes[0].path / "screens").glob("*.png")):
        file.symlink_to(file.rename(tmp_path / f"{number}.png"))
    assert "data:image/webp" not in write_report(episodes[:1]).read_text()
