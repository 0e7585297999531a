import contextlib

import httpx
import pytest

from anyscreen.agent.flows.export import flow_text
from anyscreen.agent.recording.recorder import Recorder
from anyscreen.agent.recording.server import serve
from anyscreen.agent.secrets import Secrets
from anyscreen.devices import Done, Open, connect
from anyscreen.devices.actions import describe, target_of
from anyscreen.devices.web.watcher import Watcher
from anyscreen.policy.examples import episode_examples
from tests.flows.conftest import Says
from tests.flows.test_secrets import assert_nowhere
from tests.support.scripted import tap

APP = """<label>Name <input id=who></label><label>Password <input id=pw type=password></label>
<label>Size <select id=size><option>Small<option>Large</select></label><label><input type=checkbox id=wrap> Wrap</label>
<button onclick="out.textContent = 'Hello ' + who.value">Greet</button>
<button onclick="out.textContent = 'Wrong'">&lt;img src=x onerror=alert(1)&gt;</button>
<button onclick="out.textContent = 'Gone'">Delete</button><p id=out>Ready</p><div style="height: 2000px"></div>"""


@pytest.fixture(scope="module")
def app():
    with connect("about:blank") as device:
        yield device


@pytest.fixture
def mirror(app, site, page):
    """Record on a page of APP, and open the recorder page in a second browser."""
    with contextlib.ExitStack() as stack:

        def start(*moves):
            app.execute(Open(name=site.page(APP)))
            recorder = Recorder("greet Ada", app, Says(*moves), Secrets(), watcher=None, yes=False)
            url = stack.enter_context(serve(recorder))
            stack.callback(recorder.finish)
            page.goto(url)
            return recorder, url

        yield start


def click(page, recorder, label):
    """Click the mirror where this element shows."""
    settled(page)
    x, y = recorder.screen.find(label).box.center
    box = page.locator("#mirror").bounding_box()
    scale = box["width"] / recorder.screen.width
    page.mouse.click(box["x"] + x * scale, box["y"] + y * scale)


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


def test_taking_over_from_the_agent_marks_corrections_for_training(mirror, page):
    wrong = "<img src=x onerror=alert(1)>"
    recorder, _ = mirror(tap("Wrap"), Done(), tap(wrong), tap("Delete"))
    for command, awaited in [("wrap it", "The agent ended done"), ("delete it", "may delete something")]:
        page.get_by_label("Command").fill(command)
        page.get_by_role("button", name="Go", exact=True).click()
        page.get_by_text(awaited).wait_for()
    page.get_by_role("button", name="Take over").click()
    page.get_by_text("marked as corrections").wait_for()
    assert wrong in page.locator("#steps").inner_text()
    click(page, recorder, "Greet")
    settled(page)
    episode = recorder.finish()
    assert [(s.decision.by, s.decision.correction) for s in episode.steps[1:3]] == [
        ("scripted", False),
        ("person", True),
    ]
    learned = [(example.situation.goal, describe(example.action)) for example in episode_examples(episode)]
    assert learned == [("greet Ada", 'tap "Wrap"'), ("greet Ada", 'tap "Greet"'), ("greet Ada", "done")]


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


def test_a_person_in_the_browser_is_followed_through_frames_and_pages(site, tmp_path):
    frame = site.page("<button onclick=\"this.textContent = 'Liked'\">Like</button>").replace("127.0.0.1", "localhost")
    second = site.page(f"<p style='margin: 60px' ondblclick=this.remove()>Second</p><iframe src={frame}></iframe>")
    other = site.page("<button onclick=\"this.textContent = prompt('Who?')\">Ask</button>")
    form = f"""<form action={second}><label>Name <input id=who></label><label><input type=checkbox> Wrap</label>
        <label>Size <select><option>Small<option>Large</select></label>
        <label>Password <input type=password></label><button>Sign in</button></form>"""
    with connect(site.page(form)) as device:
        recorder = Recorder("sign in with pear-tree-91", device, Says(), Secrets(), watcher=Watcher(device), yes=False)
        tab = device._tabs.page

        def person(*gestures):
            """Real input events that the driver did not send."""
            for gesture in gestures:
                device._call(gesture())
            device._call(device._tabs.settle())
            recorder.refresh()

        def clicking(label, count=1):
            return lambda: tab.mouse.click(*recorder.screen.find(label).box.center, click_count=count)

        def pressing(*keys):
            return [lambda key=key: tab.keyboard.press(key) for key in keys]

        person(clicking("Name"), *pressing(*"Adx", "Backspace"))
        person(*pressing("a"), clicking("Wrap"), *pressing("Tab", "ArrowDown", "Tab", *"pear-tree-91", "Enter"))
        person(clicking("Like"), clicking("Second", 2))
        person(tab.go_back)
        person(lambda: tab.goto(other))
        tab.once("dialog", lambda dialog: dialog.accept("Bo"))
        person(clicking("Ask"), lambda: tab.wait_for_selector("text=Bo"))
        episode = recorder.finish()

    assert told(episode) == [
        'type "Ada" into "Name"',
        'tap "Wrap"',
        'select "Large" in "Size"',
        'type "{{password}}" into "Password" and submit',
        'tap "Like"',
        'double tap "Second"',
        "back",
        f'open "{other}"',
        'tap "Ask"',
        "accept the dialog",
        "done",
    ]
    screens = [episode.screen(step.screen) for step in episode.steps]
    assert all(
        target_of(step.action) in (None, *screen.elements) for step, screen in zip(episode.steps, screens, strict=True)
    )
    assert [screen.find("Name").value for screen in screens[:2]] == ["", "Ada"]
    assert ["checked" in screen.find("Wrap").state for screen in screens[1:3]] == [False, True]
    assert_nowhere("pear-tree-91", tmp_path)
