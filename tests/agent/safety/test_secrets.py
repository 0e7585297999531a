import base64
import io
import json
import re

import pytest
from PIL import Image

from anyscreen.agent import Agent
from anyscreen.agent.flows.export import flow_text
from anyscreen.agent.flows.junit import write_junit
from anyscreen.agent.safety.credentials import credentials_in, passwords_in
from anyscreen.agent.safety.secrets import Secrets
from anyscreen.devices import ActionError, Done, Element, GiveUp, Open, Role, Type
from anyscreen.episodes.report import write_report
from tests.support.scripted import Scripted, fill, tap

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
        f"steps:\n- do: sign in with {KEY}\n- expect: Got",
        f"vars: {{pw: {KEY}}}\nsteps:\n- do: sign in with {{{{pw}}}}\n- expect: Got",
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
        ({"value": "4111 1111 22"}, {"value": "{{CARD, in part}}"}),
        ({"context": "Card 4111111122…"}, {"context": "Card {{CARD, in part}}…"}),
        ({"value": "4111", "label": "Ends in 3333"}, {"value": "4111", "label": "Ends in 3333"}),
    ],
)
def test_a_secret_is_known_when_regrouped_or_cut_short(shown, hidden):
    secrets = Secrets({"CARD": "4111111122223333"})
    assert secrets.hide(Element(role=Role.TEXT_FIELD, **shown)) == Element(role=Role.TEXT_FIELD, **hidden)


def test_a_command_may_spell_a_near_miss_of_a_secret():
    assert Secrets({"PW": "hunter2024"}).hide("type HUNTER2024, not hunter2024") == "type HUNTER2024, not {{PW}}"


@pytest.mark.parametrize(
    ("command", "passwords"),
    [
        ("log in as sam with password swordfish, then open Orders", ["swordfish"]),
        ("sign in with username sam and password hunter2.", ["hunter2"]),
        ("log in (user: sam, password: s3cr3t! )", ["s3cr3t!"]),
        ('Enter the username "sam" and the password "a b c" and press login', ["a b c"]),
        ("type swordfish into the password field and press Enter", ["swordfish"]),
        ("sign in with sam as the name and swordfish as the password", ["swordfish"]),
        ('type "swordfish" into "Confirm password *"', ["swordfish"]),
        ("change my password from apple to pear", ["apple", "pear"]),
        ("join Cafe, the password is Beans4ever", ["Beans4ever"]),
        ("melde dich an, Passwort geheim123", ["geheim123"]),
        ("click the Forgot password link", []),
        ('click "Show password" and then "Next"', []),
        ('tap "Reset password" near "Ana"', []),
        ("check that the password is required", []),
        ("sign in with a password instead", []),
        ('type "my dog" into "Password hint"', []),
        ("type 12 into the password length field", []),
        ("open Password Manager", []),
        ("open https://shop.example/?password=pear&tab=2", []),
        ("log in with password {{PW}}", []),
    ],
)
def test_a_password_is_told_by_the_words_around_it(command, passwords):
    assert passwords_in(command) == passwords


def test_a_password_is_hidden_although_the_run_never_types_it(show, home):
    page = show(f"<p style='color: red'>Down for maintenance, {KEY}</p>")
    with Agent(page, Scripted(GiveUp(reason="There is no form."))) as agent:
        episode = agent.run(f"log in as sam with password {KEY}")
    assert (episode.status, episode.header.goal) == ("failed", "log in as sam with password {{password}}")
    assert_nowhere(KEY, home)


@pytest.mark.parametrize(
    ("column", "step"),
    [("Password", "{type: '{{Password}}', into: Key}"), ("word", "{type: '{{word}}', into: Password}")],
)
def test_a_password_in_a_data_column_is_hidden_from_the_first_step(play, write, home, column, step):
    write(f"{column}\n{KEY}", "rows.csv")
    flow = f"data: rows.csv\ntimeout: 0\nsteps:\n- expect: Welcome\n- {step}"
    [result] = play(flow, f"<p style='color: red'>Down for maintenance, {KEY}</p>")
    assert result.status == "failed"
    assert_nowhere(KEY, home)


def test_an_address_reaches_the_site_whole_and_is_stored_without_its_credentials(play, browser, site, home):
    page = site.page("<h1>admin</h1><p style='color: red'><script>document.write(location.search)</script>")
    address = f"{page.replace('://', '://admin:admin@')}?tab=2&access_token={KEY}"
    result = play(f"steps:\n- open: {address}\n- expect: admin", "")
    assert (result.status, browser.evaluate("location.search")) == ("done", f"?tab=2&access_token={KEY}")
    stored = page.replace("://", "://admin:{{URL_PASSWORD}}@") + "?tab=2&access_token={{URL_ACCESS_TOKEN}}"
    assert result.episode.steps[0].action == Open(name=stored)
    assert_nowhere(KEY, home)
    assert_nowhere("admin:admin", home)


def test_a_token_in_an_address_that_the_app_goes_to_is_hidden(show):
    screen = show("<script>location.hash = 'id_token=eyJhbGciOi.e30&code=SAVE10'</script>").capture()
    assert Secrets().hide(screen).location.endswith("#id_token={{URL_ID_TOKEN}}&code=SAVE10")


def test_a_secret_is_known_in_each_encoding_that_a_page_gives_it(browser):
    secret = "p@ss wö/rd&(7)~\"'!"
    spellings = browser.evaluate(
        """s => [
            encodeURIComponent(s), encodeURI(s), escape(s), encodeURIComponent(encodeURIComponent(s)),
            new URLSearchParams({'': s}).toString().slice(1), encodeURIComponent(s).toLowerCase(),
            JSON.stringify(s).slice(1, -1), Object.assign(document.createElement('p'), {textContent: s}).innerHTML,
            s.normalize('NFD'), [...new TextEncoder().encode(s)].map(b => b.toString(16)).join(''),
            ...['', 'a:', 'sam:'].map(user => btoa(unescape(encodeURIComponent(user + s)))),
        ]""",
        secret,
    )
    secrets = Secrets({"PW": secret})
    hidden = [secrets.hide(text) for text in (*spellings, json.dumps(secret)[1:-1])]
    assert hidden == [*["{{PW}}"] * 9, *(f"{user}{{{{PW, encoded}}}}" for user in ("", "", "YTp", "c2FtOn")), "{{PW}}"]


@pytest.mark.parametrize(("secret", "kept"), [(KEY, 10), ("hunter2024!", 10), ("hunter2024-", 10), ("x7" * 200, 300)])
def test_a_field_that_cut_a_secret_short_does_not_pass_for_it(play, home, monkeypatch, secret, kept):
    monkeypatch.setenv("KEY", secret)
    page = f"<label>Key <input value='{secret[:kept]}' style='color: red'></label><p>Got {secret[:kept]}</p>"
    for check in ("{element: Key, value: '{{KEY}}'}", "Got {{KEY}}"):
        result = play(f"secrets: [KEY]\ntimeout: 0\nsteps:\n- expect: {check}", page)
        assert (result.status, "{{KEY, in part}}" in result.reason) == ("failed", True), result.reason
    assert_nowhere(secret[:kept], home)


def test_what_stands_for_a_part_of_a_secret_is_never_typed():
    with pytest.raises(ActionError, match="changed secret"):
        Secrets({"KEY": KEY}).fill(Type(text="{{KEY, in part}}"))


def test_a_sort_key_in_an_address_is_no_secret():
    address = "https://farm.test/?orderByKey=attributes.start_time_of_run&apiKey=0123456789abcdef01234567"
    assert [found.name for found in credentials_in(address)] == ["apiKey"]
