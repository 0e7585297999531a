import random

import pytest
from PIL import Image

from anyscreen.devices import Done, Point, Screen, Tap
from anyscreen.devices.image import to_png
from anyscreen.devices.reaction import Message, Reaction, Reply
from anyscreen.episodes import Decision, Outcome
from anyscreen.episodes.report import page as report_page
from anyscreen.episodes.report import write_report
from anyscreen.episodes.schema import Requirement
from anyscreen.episodes.writer import EpisodeWriter
from tests.support.scripted import tap

HOSTILE = "</script><img src=x onerror=alert(1)>"
APP = """<button onclick="out.textContent = 'Clicked'">{}</button><button onclick=this.remove()>Two</button>
<p id=out></p>"""

LONG = """<button disabled>Hop</button><label>Name <input value=Bo></label><div style="height: 2000px"></div>
<label>City <input value=Oslo></label><p>Card &lt;b&gt;declined</p>"""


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
    assert page.locator("h2").all_inner_texts() == ["Bad", "Good"]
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

    page.locator("summary").last.press("Enter")
    assert panel.count() == 2
    assert page.locator("img").count() == 0
    assert [url for url in requests if not url.startswith("data:")] == [page.url]


@pytest.mark.parametrize(
    ("check", "label", "picture"),
    [
        ("{element: Name, value: Ada}", "Name", "Screen"),
        ("{element: City, value: Bergen}", "City", "Out of view"),
        ("{absent: declined}", "Card <b>declined", "Out of view"),
        ("Card <b>accepted", "Card <b>declined", "Out of view"),
    ],
)
def test_the_element_that_failed_is_shown_also_below_the_fold(play, page, check, label, picture):
    episode = play(f"timeout: 0\nsteps:\n- expect: {check}", LONG).episode
    page.goto(write_report([episode]).as_uri())
    box = episode.screen(episode.header.outcome.screen).find(label).box
    figure = page.get_by_role("img", name=picture)
    mark, frame = figure.locator(".target"), figure.bounding_box()
    assert (float(mark.get_attribute("y")), page.locator(".target").count()) == (box.y0 - 3, 1)
    assert frame["y"] < mark.bounding_box()["y"] < frame["y"] + frame["height"]
    assert picture == "Screen" or figure.locator("text").all_text_contents() == ["City: Oslo", "Card <b>declined"]


def test_a_failed_step_is_listed_once(play, page):
    page.goto(write_report([play("timeout: 0\nsteps:\n- tap: Hop", LONG).episode]).as_uri())
    assert page.locator(".title").all_inner_texts() == ['tap "Hop"']
    assert "'Hop' is disabled" in page.get_by_role("tabpanel").inner_text()


def written(status, met):
    """A run whose first tap the guard kept back, and whose first `done` the verifier did not take."""
    writer = EpisodeWriter(f"end {status}", device="none", platform="web", policy="none")
    screen = Screen(platform="web", width=1280, height=720, image=to_png(Image.new("RGB", (1280, 720))))
    replies = (Reply(method="POST", path="/save", status=500), Reply(method="GET", path="/list", status=200))
    tapping = Tap(target=Point(5, 5))
    for action, effect, notes in [
        (tapping, "none", {"error": "Did not tap: it is another row."}),
        (Done(), "none", {"error": "Not done: nothing was saved."}),
        (tapping, "changed", {"reaction": Reaction(messages=(Message(text=HOSTILE),), replies=replies)}),
        (Done(), "none", {}),
    ]:
        writer.end_step(writer.begin_step("save", screen, Decision(action=action, by="pointer")).index, effect, **notes)
    requirements = (Requirement(text="click Save", met=met, evidence=HOSTILE),)
    return writer.finish(Outcome(status=status, requirements=requirements), screen)


def test_requirements_refusals_and_what_the_app_answered(page):
    runs = [written("done", True), written("unconfirmed", None), written("failed", False)]
    page.goto(write_report(runs).as_uri())
    done = page.locator("details").last
    done.locator("summary").click()
    listed = [" ".join(text.split()) for text in page.get_by_role("listitem").all_inner_texts()]
    assert listed == [f"{verdict} click Save {HOSTILE}" for verdict in ("not met", "unconfirmed", "met")]
    colours = page.locator("summary .badge").evaluate_all("all => all.map(e => getComputedStyle(e).color)")
    assert len(set(colours)) == 3
    assert [run.locator('[role="tab"].bad').count() for run in page.locator("details").all()] == [2, 0, 0]
    expected = [
        ["kept back by the guard", "another row"],
        ["kept back by the verifier"],
        [HOSTILE, "POST /save answered 500"],
    ]
    for tab, words in zip(done.get_by_role("tab").all(), expected, strict=False):
        tab.click()
        shown = done.get_by_role("tabpanel").inner_text()
        assert [text for text in [*words, "/list"] if text in shown] == words


def test_a_phone_zooms_in_on_the_place_that_is_tapped(page):
    phone = page.context.browser.new_page(viewport={"width": 390, "height": 844}, is_mobile=True, has_touch=True)
    phone.goto(write_report([written("failed", False)]).as_uri())
    picture = phone.get_by_role("img", name="Screen")
    small = picture.bounding_box()
    picture.tap(position={"x": small["width"] / 2, "y": 50})
    zoomed = picture.bounding_box()
    assert (zoomed["width"], phone.evaluate("document.documentElement.scrollWidth")) == (1100, 390)
    assert zoomed["x"] + zoomed["width"] / 2 == pytest.approx(small["x"] + small["width"] / 2, abs=5)
    phone.close()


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
