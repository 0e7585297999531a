import contextlib

import httpx
import pytest
from playwright.sync_api import expect

from anyscreen.agent.flows.export import flow_text
from anyscreen.agent.recording import server
from anyscreen.agent.recording.recorder import Recorder
from anyscreen.agent.safety.secrets import Secrets
from anyscreen.devices import Done, Open, connect
from anyscreen.devices.actions import describe
from anyscreen.episodes import Episode
from anyscreen.policy.data.examples import episode_examples
from tests.agent.safety.test_secrets import assert_nowhere, has_red
from tests.support.scripted import Queued, tap

APP = """<label>Name <input id=who></label><label>Password <input id=pw type=password></label>
<label>Size <select id=size><option>Small<option>Large</select></label><label><input type=checkbox id=wrap> Wrap</label>
<button onclick="out.textContent = 'Hello ' + who.value">Greet</button>
<button onclick="out.textContent = 'Wrong'">&lt;img src=x onerror=alert(1)&gt;</button>
<button onclick="out.textContent = 'Gone'">Delete</button><p id=out>Ready</p><div style="height: 2000px"></div>"""

SIZES = "<label>Size <select id=size><option>Small<option>Large</select></label>"
LISTS = """<button onclick="out.textContent = 'Up to date'">Refresh</button><p id=out></p><ul id=list></ul><script>
for (const name of ["Chores", "Groceries"]) list.innerHTML += `<li><span>${name}</span> ` + ["Archive", "Delete"].map(
  (act) => `<button onclick="out.textContent = '${act} ${name}'">${act}</button>`).join(" ")</script>"""
REVEALING = """<label>Password <input id=pw type=password></label>
<button onclick="pw.type = 'text'; pw.oninput()">Show</button><button onclick="out.textContent = pw.value">Echo</button>
<p id=out style="color: #f00; font: bold 30px sans-serif"></p>
<script>pw.oninput = () => pw.style = pw.type == "text" && pw.value ? "background: #f00; border: 0" : ""</script>"""

expect.set_options(timeout=30_000)


@pytest.fixture(scope="module")
def app():
    with connect("about:blank") as device:
        yield device


@pytest.fixture
def mirror(app, site, page):
    """Record on a page of this HTML, and open the recorder page in a second browser."""
    with contextlib.ExitStack() as stack:

        def start(*moves, html=APP):
            app.execute(Open(name=site.page(html)))
            recorder = Recorder("greet Ada", app, Queued(*moves), Secrets(), watcher=None, yes=False)
            url = stack.enter_context(server.serve(recorder))
            stack.callback(recorder.finish)
            page.goto(url)
            return recorder, url

        yield start


def click(page, recorder, label, near=""):
    """Click the mirror where this element shows."""
    settled(page)
    x, y = recorder.screen.find(label, near=near).box.center
    box = page.locator("#mirror").bounding_box()
    scale = box["width"] / recorder.screen.width
    page.mouse.click(box["x"] + x * scale, box["y"] + y * scale)


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()
    settled(page)


def command(page, text, awaited):
    page.get_by_label("Command").fill(text)
    press(page, "Go")
    page.get_by_text(awaited).wait_for()


def settled(page):
    page.wait_for_selector("body:not(.busy) #mirror[src]")


def told(episode):
    return [describe(step.action) for step in episode.steps]


def test_a_demonstration_on_the_mirror_becomes_a_flow_that_passes(mirror, page, app, play, tmp_path):
    recorder, _ = mirror()
    for label, text in [("Name", "Ada"), ("Password", "pear-tree-91"), ("Size", "Large"), ("Name", "Oops")]:
        click(page, recorder, label)
        page.keyboard.type(f"{text}\n")
    page.get_by_role("button", name="Undo").click()
    click(page, recorder, "Wrap")
    click(page, recorder, "Greet")
    page.get_by_label("Text to check").fill("Goodbye")
    page.get_by_role("button", name="Add check").click()
    page.get_by_text("That check does not hold").wait_for()
    expect(page.get_by_label("Text to check")).to_have_value("Goodbye")
    page.get_by_label("A click").select_option("expect")
    click(page, recorder, "Hello Ada")
    settled(page)
    page.mouse.move(300, 400)
    page.mouse.down()
    page.mouse.move(300, 200)
    page.mouse.up()
    page.get_by_role("button", name="Finish").click()
    page.get_by_text("You can close this page").wait_for()

    episode = recorder.episode
    assert told(episode) == [
        'type "Ada" into "Name"',
        'type "{{password}}" into "Password"',
        'select "Large" in "Size"',
        'tap "Wrap"',
        'tap "Greet"',
        "scroll down",
        "done",
    ]
    assert (app.evaluate("who.value"), app.evaluate("scrollY > 0")) == ("Ada", True)
    assert_nowhere("pear-tree-91", tmp_path)
    flow = flow_text(episode, tmp_path)
    assert "  - check: Wrap\n  - tap: Greet\n  - expect: Hello Ada\n" in flow
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("PASSWORD", "pear-tree-91")
        assert play(flow, APP, strict=True).status == "done"


def test_taking_over_corrects_the_last_step_that_the_agent_took(mirror, page):
    wrong = "<img src=x onerror=alert(1)>"
    recorder, _ = mirror(tap("Wrap"), Done(), tap(wrong), Done())
    command(page, "click Wrap", "The agent ended done")
    command(page, f'click "{wrong}"', f'tap "{wrong}"')
    press(page, "Take over")
    page.get_by_text("marked as corrections").wait_for()
    click(page, recorder, "Greet")
    settled(page)
    episode = recorder.finish()
    assert [(s.decision.by, s.decision.correction) for s in episode.steps[1:3]] == [
        ("scripted", False),
        ("person", True),
    ]
    learned = [(example.situation.goal, describe(example.action)) for example in episode_examples(episode)]
    assert learned == [("greet Ada", 'tap "Wrap"'), ("greet Ada", 'tap "Greet"'), ("greet Ada", "done")]


@pytest.mark.parametrize("earlier", [[], ["Refresh"]])
def test_a_correction_after_a_refusal_corrects_the_refused_step(mirror, page, app, tmp_path, earlier):
    recorder, _ = mirror(*map(tap, earlier), tap("Delete", near="Groceries"), html=LISTS)
    clicks = [*earlier, "Delete next to Groceries"]
    command(page, ", then ".join(f"click {name}" for name in clicks), "may delete something")
    press(page, "Refuse")
    page.get_by_text("The step was not sent").wait_for()
    press(page, "Take over")
    click(page, recorder, "Archive", near="Groceries")
    expect(page.get_by_role("listitem")).to_have_text(
        [
            *(f'tap "{name}"scripted' for name in earlier),
            'tap "Delete" near "Groceries"scripted, not sent',
            'tap "Archive" near "Groceries"person, correcting',
        ]
    )
    episode = recorder.finish()
    learned = [describe(example.action) for example in episode_examples(episode)]
    assert learned == [*(f'tap "{name}"' for name in earlier), 'tap "Archive"', "done"]
    assert ("Delete" in flow_text(episode, tmp_path), app.evaluate("out.textContent")) == (False, "Archive Groceries")


def test_the_page_refuses_other_origins_and_missing_tokens(mirror):
    recorder, url = mirror()
    base, token = url.split("/?")
    with httpx.Client(base_url=base, trust_env=False) as client:
        assert client.get(f"/state?{token}").status_code == 200
        assert [client.get(path).status_code for path in ("/", "/state", "/state?token=é")] == [401] * 3
        for headers in ({"Origin": "http://example.test"}, {"Origin": "null"}, {"Host": "example.test"}):
            assert client.post(f"/finish?{token}", headers=headers).status_code == 403
        assert client.post(f"/command?{token}", json={"text": "x" * 200_000}).status_code == 413
        assert client.post(f"/check?{token}", json={}).status_code == 422
    assert not recorder.episode


def test_a_refused_option_keeps_its_list_and_no_text_goes_to_a_field_out_of_view(mirror, page, app):
    recorder, _ = mirror(html=f"<label>Name <input id=who></label><div style='height: 700px'></div>{SIZES}")
    click(page, recorder, "Name")
    page.keyboard.type("Ada\n")
    press(page, "Scroll down")
    box = page.get_by_label("Text to type")
    box.fill("Lost")
    box.press("Enter")
    expect(page.get_by_role("status")).to_have_text("Click the field that the text is for.")
    click(page, recorder, "Size")
    box.fill("Lrage")
    box.press("Enter")
    expect(page.get_by_role("status")).to_contain_text("No single option matches 'Lrage'")
    expect(box).to_have_value("Lrage")
    expect(box).to_have_attribute("placeholder", "Option of Size")
    box.fill("Large")
    box.press("Enter")
    settled(page)
    assert app.evaluate("[who.value, size.value]") == ["Ada", "Large"]


def test_text_typed_slowly_on_a_changing_page_reaches_its_row(mirror, page, app):
    rows = "<li><label>Count <input></label>" * 2
    recorder, _ = mirror(html=f"<p id=clock>0</p><ul>{rows}</ul>")
    click(page, recorder, "Count")
    page.keyboard.type("12")
    for tick in range(1, 2 + server.FRAMES_KEPT):
        shown = page.locator("#mirror").get_attribute("src")
        app.evaluate(f"clock.textContent = {tick}")
        recorder.refresh()
        page.evaluate("update()")
        expect(page.locator("#mirror")).not_to_have_attribute("src", shown)
    page.keyboard.type("3\n")
    settled(page)
    assert app.evaluate("[...document.querySelectorAll('input')].map(e => e.value)") == ["123", ""]


@pytest.mark.parametrize(
    ("label", "notice"),
    [("Settings", "The step is undone."), ("Add to cart", "its effect may stay"), ("Like", "its effect stays")],
)
def test_undo_says_undone_only_if_it_is(mirror, page, site, app, label, notice):
    other = site.page("<h1>Another page</h1>")
    links = f"<a href={other}>Settings</a> <a href={other} onclick='localStorage.cart = 1'>Add to cart</a>"
    recorder, _ = mirror(html=f"{links} <button onclick=\"this.after('Liked')\">Like</button>")
    start = recorder.screen.location
    click(page, recorder, label)
    press(page, "Undo")
    expect(page.get_by_role("status")).to_contain_text(notice)
    assert (recorder.writer.steps, app.evaluate("location.href")) == ([], start)


def test_a_mistyped_and_undone_password_leaves_no_second_name(mirror, page, tmp_path):
    recorder, _ = mirror()
    click(page, recorder, "Password")
    page.keyboard.type("plum-tre-19\n")
    press(page, "Undo")
    click(page, recorder, "Password")
    page.keyboard.type("pear-tree-91\n")
    press(page, "Finish")
    episode = Episode.load(recorder.episode.path)
    assert told(episode) == ['type "{{password}}" into "Password"', "done"]
    assert "secrets:\n  - PASSWORD\nsteps:\n  - type: '{{PASSWORD}}'\n" in flow_text(episode, tmp_path)
    assert episode.screen(episode.steps[0].screen).picture().size == (1280, 720)
    assert_nowhere("plum-tre-19", tmp_path)


@pytest.mark.parametrize("shown_first", [False, True])
def test_a_password_typed_in_a_pause_is_hidden(mirror, page, app, tmp_path, shown_first):
    recorder, _ = mirror(html=REVEALING)
    press(page, "Pause")
    for label in ["Show", "Password"] if shown_first else ["Password", "Show"]:
        click(page, recorder, label)
        if label == "Password":
            page.keyboard.type("pear-tree-91\n")
    press(page, "Resume")
    click(page, recorder, "Echo")
    press(page, "Finish")
    assert (told(recorder.episode), has_red(app.capture().image)) == (['tap "Echo"', "done"], True)
    assert_nowhere("pear-tree-91", tmp_path)


def test_a_pause_refuses_checks_and_commands_and_they_keep_their_text(mirror, page):
    recorder, _ = mirror(tap("Wrap"))
    press(page, "Pause")
    click(page, recorder, "Greet")
    for label, text, button in [("Text to check", "Hello", "Add check"), ("Command", "click Wrap", "Go")]:
        page.get_by_label(label).fill(text)
        press(page, button)
        expect(page.get_by_role("status")).to_contain_text("Press Resume first")
        expect(page.get_by_label(label)).to_have_value(text)
    assert (recorder.paused, recorder.writer.steps, recorder.writer.header.checks) == (True, [], ())
    press(page, "Resume")
    expect(page.locator("#pause")).to_have_text("Pause")


def test_nothing_recorded_is_not_saved_and_no_question_outlasts_the_end(mirror, page):
    recorder, _ = mirror(tap("Delete"))
    command(page, "click Delete", "may delete something")
    press(page, "Finish")
    expect(page.locator("#light")).to_have_text("Not saved")
    expect(page.get_by_role("status")).to_contain_text("Nothing was recorded.")
    expect(page.get_by_role("button", name="Approve")).to_be_hidden()
    assert recorder.episode.status == "failed"


def test_a_lost_connection_is_not_called_saved_and_may_come_back(mirror, page):
    mirror()
    settled(page)
    page.context.set_offline(True)
    try:
        expect(page.locator("#light")).to_have_text("No connection")
        expect(page.get_by_role("button", name="Finish")).to_be_disabled()
    finally:
        page.context.set_offline(False)
    expect(page.locator("#light")).to_have_text("Recording")
