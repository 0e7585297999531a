import base64
import io
import re

import pytest
from PIL import Image

from anyscreen.agent.flows.export import flow_text
from anyscreen.agent.flows.junit import write_junit
from anyscreen.agent.secrets import Secrets
from anyscreen.devices import Done, Element, Role
from anyscreen.episodes.report import write_report
from tests.support.scripted import fill, tap

KEY = "zq81-tangerine-55"
# The secret is the only thing on this page that is ever red.
PAGE = """<style>input, #out { color: #f00; font: bold 24px sans-serif }</style>
<label>Key <input id=key></label><label>Password <input id=pw type=password style="color: #000"></label>
<button onclick="out.textContent = `Got ${key.value.toUpperCase()} ${pw.value}`; location.hash = key.value">Go</button>
<button onclick="alert('Noted')">Note</button><p id=out></p>"""


def has_red(data):
    pixels = Image.open(io.BytesIO(data)).convert("RGB").getcolors(1 << 24)
    return any(red > 180 and green < 80 and blue < 80 for _, (red, green, blue) in pixels)


def assert_nowhere(secret, folder, *, but=()):
    files = [file for file in folder.rglob("*") if file.is_file() and file.name not in but]
    assert any(file.suffix == ".png" for file in files)
    for file in files:
        data = file.read_bytes()
        assert secret.encode() not in data.lower(), file
        pictures = [data] if file.suffix == ".png" else map(base64.b64decode, re.findall(rb'webp;base64,([^"]+)', data))
        assert not any(map(has_red, pictures)), file


def test_a_secret_in_a_plain_field_is_in_no_file_and_no_screenshot(play, browser, tmp_path, monkeypatch):
    monkeypatch.setenv("KEY", KEY)
    flow = """
        secrets: [KEY]
        steps:
          - do: enter {{KEY}} and go
          - expect: {visible: "Got {{KEY}}", element: Key, value: "{{KEY}}"}
          - tap: Note
          - dialog: accept
    """
    first = play(flow, PAGE, fill("Key", "{{KEY}}"), tap("Go"), Done())
    failing = play(flow + "      - {expect: {element: Key, value: other}, timeout: 0}", PAGE, strict=True)
    assert (first.status, 'has the value "{{KEY}}"' in failing.reason) == ("done", True), failing.reason
    assert browser.evaluate("key.value") == KEY
    assert has_red(browser.capture().image)
    write_report([first.episode, failing.episode], tmp_path / "report.html")
    write_junit([first, failing], tmp_path / "junit.xml")
    (tmp_path / "exported.yaml").write_text(flow_text(first.episode, tmp_path))
    assert_nowhere(KEY, tmp_path)


@pytest.mark.parametrize(
    "flow",
    [
        f"steps:\n- do: sign in with {KEY}",
        f"vars: {{pw: {KEY}}}\nsteps:\n- do: sign in with {{{{pw}}}}",
        f"steps:\n- {{type: {KEY}, into: Password}}\n- tap: Go",
    ],
)
def test_a_password_spelled_out_in_a_flow_is_replayed_and_never_stored(play, browser, tmp_path, flow):
    assert play(flow, PAGE, fill("Password", KEY), tap("Go"), Done()).status == "done"
    again = play(flow, PAGE, strict=True)
    assert (again.status, browser.evaluate("pw.value")) == ("done", KEY), again.reason
    assert again.episode.steps[0].decision.by == "replay"
    assert_nowhere(KEY, tmp_path, but=["flow.yaml"])


@pytest.mark.parametrize(
    ("shown", "hidden"),
    [
        ({"value": "4111 1111 2222 3333"}, {"value": "{{CARD}}"}),
        ({"value": "4111 1111 22"}, {"value": "{{CARD}}"}),
        ({"context": "Card 4111111122…"}, {"context": "Card {{CARD}}…"}),
        ({"value": "4111", "label": "Ends in 3333"}, {"value": "4111", "label": "Ends in 3333"}),
    ],
)
def test_a_secret_is_known_when_regrouped_or_cut_short(shown, hidden):
    secrets = Secrets({"CARD": "4111111122223333"})
    assert secrets.hide(Element(role=Role.TEXT_FIELD, **shown)) == Element(role=Role.TEXT_FIELD, **hidden)


def test_a_command_may_spell_a_near_miss_of_a_secret():
    assert Secrets({"PW": "hunter2024"}).hide("type HUNTER2024, not hunter2024") == "type HUNTER2024, not {{PW}}"
