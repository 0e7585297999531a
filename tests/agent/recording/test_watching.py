"""A person works in the browser itself: one that we watch, a real window, or their own Chrome."""

import contextlib
import json
import re
import shutil
import subprocess

import httpx
import pytest
from playwright.sync_api import sync_playwright

from anyscreen.agent.recording.recorder import Recorder
from anyscreen.agent.safety.secrets import Secrets
from anyscreen.devices import connect
from anyscreen.devices.actions import target_of
from anyscreen.devices.web.browser import find_browser
from anyscreen.devices.web.watcher import Watcher
from anyscreen.episodes import Episode
from tests.agent.recording.test_recording import REVEALING, told
from tests.agent.safety.test_secrets import assert_nowhere
from tests.rigs.servers import wait_until
from tests.support.cli import COMMAND
from tests.support.scripted import Queued

TICKING = """<style>input, button { display: block; width: 100%; height: 200px }</style>
<input id=who aria-label=Name><button onclick="out.textContent = 'Hello ' + who.value">Greet</button>
<p id=out></p><p id=clock></p><script>setInterval(() => clock.textContent = Date.now(), 100)</script>"""
GREETED = ['type "Ada" into "Name"', 'tap "Greet"', "done"]


def test_a_person_in_the_browser_is_followed_through_frames_and_pages(site, tmp_path):
    frame = site.page("<button onclick=\"this.textContent = 'Liked'\">Like</button>").replace("127.0.0.1", "localhost")
    second = site.page(f"<p style='margin: 60px' ondblclick=this.remove()>Second</p><iframe src={frame}></iframe>")
    other = site.page("<button onclick=\"this.textContent = prompt('Who?')\">Ask</button>")
    form = f"""<form action={second}><label>Name <input id=who></label><label><input type=checkbox> Wrap</label>
        <label>Size <select><option>Small<option>Large</select></label>
        <label>Password <input type=password></label><button>Sign in</button></form>"""
    with connect(site.page(form)) as device:
        recorder = Recorder(
            "sign in with pear-tree-91", device, Queued(), Secrets(), watcher=Watcher(device), yes=False
        )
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

        async def ready_to_answer():
            """A listener is added on the browser's own event loop; this thread may have none."""
            tab.once("dialog", lambda dialog: dialog.accept("Bo"))

        person(ready_to_answer, clicking("Ask"), lambda: tab.wait_for_selector("text=Bo"))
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


@pytest.mark.parametrize("ending", ["resumed", "closed"])
def test_a_password_typed_in_the_browser_during_a_pause_is_hidden(site, tmp_path, ending):
    with connect(site.page(REVEALING)) as device:
        recorder = Recorder("sign in", device, Queued(), Secrets(), watcher=Watcher(device), yes=False)
        tab = device._tabs.page
        device._call(tab.click("text=Show"))
        recorder.switch(paused=True, correcting=False)
        device._call(tab.type("#pw", "pear-tree-91"))
        recorder.refresh()
        if ending == "resumed":
            recorder.switch(paused=False, correcting=False)
            device._call(tab.click("text=Echo"))
        else:
            device._call(tab.close())
        recorder.refresh()
        assert told(recorder.finish()) == ['tap "Show"', *['tap "Echo"'] * (ending == "resumed"), "done"]
    assert_nowhere("pear-tree-91", tmp_path)


class Recording:
    """`anyscreen record`, and what its page would ask of it."""

    def __init__(self, process, client):
        self._process, self._client = process, client

    def await_text(self, text):
        def shows():
            elements = self._client.get("/state").json()["screen"]["elements"]
            return any(text in (element["label"], element["value"]) for element in elements)

        wait_until(shows, f"{text!r} to show")

    def finish(self):
        self._client.post("/finish").raise_for_status()
        return Episode.load(json.loads(self._process.communicate()[0])["episode"])


@contextlib.contextmanager
def recording(*arguments):
    command = [COMMAND, "record", "greet Ada", "--json", *arguments]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True) as process:
        try:
            base, token = re.search(r"(http\S+)/\?token=(\S+)", process.stderr.readline()).groups()
            with httpx.Client(base_url=base, params={"token": token}, trust_env=False, timeout=120) as client:
                yield Recording(process, client)
        finally:
            process.terminate()


@pytest.fixture
def display(monkeypatch):
    """An X server of the test's own."""
    if not (shutil.which("Xvfb") and shutil.which("xdotool")):
        pytest.skip("needs Xvfb and xdotool, which `make tools` installs on Debian")
    command = ["Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1400x1000x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server:
        try:
            monkeypatch.setenv("DISPLAY", f":{int(server.stdout.readline())}")
            monkeypatch.delenv("WAYLAND_DISPLAY", raising=False)
            yield
        finally:
            server.terminate()


def xdotool(*arguments):
    subprocess.run(["xdotool", *map(str, arguments)], check=True)


def test_a_real_window_is_recorded_from_its_mouse_and_keyboard(display, site):
    with recording("-d", site.page(TICKING)) as recorded:
        xdotool("mousemove", 400, 230, "click", 1)
        for typed in ("A", "Ad", "Ada"):  # the page is captured anew between the keys
            xdotool("type", typed[-1])
            recorded.await_text(typed)
        xdotool("mousemove", 400, 430, "click", 1)
        recorded.await_text("Hello Ada")
        assert told(recorded.finish()) == GREETED


def test_ones_own_chrome_is_recorded_and_stays_open(site, tmp_path):
    with sync_playwright() as playwright:
        flags = ["--remote-debugging-port=0", "--disable-background-networking", "--disable-component-update"]
        profile, path = tmp_path / "profile", find_browser(playwright, headed=True)
        tab = playwright.chromium.launch_persistent_context(profile, executable_path=path, args=flags).pages[0]
        tab.goto(site.page(TICKING))
        port = (profile / "DevToolsActivePort").read_text().split()[0]
        with recording("-d", f"cdp:{port}", "--headless") as recorded:
            tab.click("#who")
            tab.keyboard.type("Ada")
            tab.click("text=Greet")
            recorded.await_text("Hello Ada")
            assert told(recorded.finish()) == GREETED
        assert tab.inner_text("#out") == "Hello Ada"
