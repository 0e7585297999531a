import json
import logging
import time

import pytest

from anyscreen.agent import Agent, StepFailed
from anyscreen.agent.flows.loading.load import load_flow
from anyscreen.devices import Device, InputError, Open, Screen
from tests.support.bookshop import PASSWORD, Bookshop, stored
from tests.support.scripted import Queued

SIGN_IN = {"http": "POST /login", "form": {"user": "ada", "password": "{{KEY}}"}}


class Phone(Device):
    """Something to run steps beside that has no browser."""

    address, platform, supports = "android", "android", frozenset({"tap"})

    def capture(self):
        return Screen(platform="android", width=10, height=10)

    def execute(self, action):
        raise AssertionError(action)

    def close(self):
        pass


@pytest.fixture
def agent(shop):
    return Agent(Phone(), Queued(), base_url=shop.url, secrets={"KEY": PASSWORD}, timeout=0)


def test_json_keeps_its_types_and_a_value_stays_one_value(agent, shop, write):
    flow = """
        steps:
          - http: POST /echo/{{title}}?q={{title}}
            json: {Title: "{{title}}", n: 2, zip: 007, quoted: "2", on: true, tags: [1.5, null, no], Deep: {json: 1}}
            save: {n: n, tags: tags, last: {path: Title, pattern: '(\\w+)$'}, kind: {header: content-type}}
    """
    agent.variables["title"] = title = 'a/b & "c"?#d'
    assert agent.step(flow=write(flow)) == {"n": "2", "tags": '[1.5, null, "no"]', "last": "d", "kind": "text/html"}
    escaped = "a%2Fb%20%26%20%22c%22%3F%23d"
    assert shop.seen[0].path == f"/echo/{escaped}?q={escaped}"
    typed = {"n": 2, "zip": "007", "quoted": "2", "on": True, "tags": [1.5, None, "no"], "Deep": {"json": 1}}
    assert json.loads(shop.seen[0].body) == {"Title": title} | typed


@pytest.mark.parametrize("value", ["", ".."])
def test_an_empty_id_does_not_delete_the_whole_collection(agent, shop, value):
    agent.variables["id"] = value
    with pytest.raises(StepFailed, match="in the path is empty"):
        agent.step(http="DELETE /books/{{id}}")
    assert not shop.seen


def test_only_a_get_is_sent_again_and_only_while_it_finds_nothing(agent, shop):
    code = {"code": {"pattern": r"code is (\d+)"}}
    assert agent.step(http="/second-time", save=code, timeout=60) == {"code": "4711"}
    with pytest.raises(StepFailed, match="has nothing where `code`"):
        agent.step(http="POST /second-time", save=code, timeout=60)
    with pytest.raises(StepFailed, match=r"The answer is 500, and not a success\. echo"):
        agent.step(http="/echo?status=500", timeout=60)
    agent.step(http="DELETE /books/0", status=[204, 404])
    assert [seen.method for seen in shop.seen] == ["GET", "GET", "POST", "GET", "DELETE"]


def test_secrets_are_sent_and_never_kept(agent, shop, home, caplog):
    caplog.set_level(logging.DEBUG)
    token = agent.step(http="POST /books", json={"title": "Emma"}, save={"api_token": "api_token"})["api_token"]
    with pytest.raises(StepFailed, match=r"400.*\{\{KEY\}\} \{\{api_token\}\}") as failure:
        agent.step(http="POST /echo?status=400&a={{KEY}}", body="{{KEY}} {{api_token}}", headers={"X-Key": "{{KEY}}"})
    assert (shop.seen[-1].body, shop.seen[-1].headers["x-key"]) == (f"{PASSWORD} {token}", PASSWORD)
    assert not any(secret in stored(home) + caplog.text + str(failure.value) for secret in (PASSWORD, token))


def test_an_unexpected_answer_is_quoted_without_its_tokens(agent):
    with pytest.raises(StepFailed, match=r'201, and not 200\. \{"id": 1, "api_token": …'):
        agent.step(http="POST /books", json={"title": "Emma"}, status=200)


def test_an_answer_cannot_name_a_secret_for_a_later_step_to_send(agent, shop):
    with pytest.raises(StepFailed, match="would hold a secret"):
        agent.step(http="POST /echo", body='"{\\u007bKEY}}"', save={"said": "@"})


def test_another_origin_gets_nothing_of_ours_through_a_redirect(agent, shop):
    agent.step(SIGN_IN)
    with Bookshop() as other:
        agent.step(http="/redirect?to=/echo", headers={"X-Key": "{{KEY}}"})
        assert {"x-key", "cookie"} <= shop.seen[-1].headers.keys()
        agent.step(http=f"POST /redirect?to={other.url}/echo", headers={"X-Key": "{{KEY}}"}, body="{{KEY}}")
        with pytest.raises(StepFailed, match="would get the POST and its body"):
            agent.step(http=f"POST /redirect?status=307&to={other.url}/echo", body="{{KEY}}")
        with pytest.raises(StepFailed, match="would get a secret in the address"):
            agent.step(http=f"/redirect?to={other.url}/echo/{{{{KEY}}}}")
        agent.step(http=f"/redirect?to={other.url}/echo", status=302)
    ((method, _, headers, body),) = other.seen
    assert (method, body, headers.keys() & {"x-key", "cookie"}) == ("GET", "", set())


def test_the_allow_list_holds_for_the_request_and_for_its_redirects(shop):
    agent = Agent(Phone(), Queued(), base_url=shop.url, allow=[shop.url])
    with Bookshop() as other:
        for request in (f"{other.url}/echo", f"/redirect?to={other.url}/echo"):
            with pytest.raises(StepFailed, match="is not on the allow-list"):
                agent.step(http=request)
    assert not other.seen


def test_cookies_go_to_the_browser_and_come_from_it(browser, shop, home):
    browser.execute(Open(name=shop.url))
    with Agent(browser, Queued(), base_url=shop.url, secrets={"KEY": PASSWORD}) as agent:
        (token,) = agent.step(SIGN_IN | {"save": {"held": {"cookie": "session"}}}).values()
        agent.step(open="/")
        agent.expect("Signed in as ada")
        agent.step(http="/", cookies=False, save={"who": {"pattern": "Guest"}})
        agent.step(http="POST /logout")
        agent.step(open="/")
        agent.expect("Guest")
    assert (list(shop.sessions), token in stored(home)) == ([token], False)


@pytest.mark.parametrize(
    ("key", "now", "code"),
    [  # RFC 6238's first key. The second code is asked for one second before the next one is due.
        ("gezd gnbv gy3t qojq GEZD GNBV GY3T QOJQ", 1111111111, "050471"),
        ("otpauth://totp/Shop:ada?secret=GEZDGNBVGY3TQOJQGEZDGNBVGY3TQOJQ&digits=8", 1111111109, "14050471"),
    ],
)
def test_a_one_time_code_is_made_from_a_secret_and_is_one(monkeypatch, key, now, code):
    clock = [now]
    monkeypatch.setattr(time, "time", lambda: clock[-1])
    monkeypatch.setattr(time, "sleep", lambda seconds: clock.append(clock[-1] + seconds))
    agent = Agent(Phone(), Queued(), secrets={"KEY": key})
    assert agent.step(otp="{{KEY}}", as_="code") == {"code": code}
    assert agent.secrets.hide(f"sent {code}") == "sent {{code}}"
    with pytest.raises(InputError, match=r"^That is not a key"):
        agent.step(otp="1-not-base32")


@pytest.mark.parametrize(
    ("step", "line", "words"),
    [
        ("http: FETCH /a", 2, "a method and a path"),
        ("http: /a\n  save:\n    id: {paht: id}", 4, "Did you mean `path`?"),
        ("http: /a\n  save: {id: 'a[['}", 3, "not a JMESPath"),
        ("http: /a\n  status: 2000", 3, "599"),
        ("http: /a\n  headers: {a b: c}", 3, "not a header's name"),
        ("http: /a\n  json: {a: b}\n  body: c", 2, "one body"),
        ("http: /a\n  json: {a: ['{{fake_emial}}']}", 2, "Did you mean `fake_email`?"),
        ("otp: '{{KEY}}'", 2, "has no value here"),
        ("otp: 1-not-base32", 2, "not a key for one-time codes"),
        ("location: {latitude: 59, longitude: 10}", 2, "takes text, such as `59"),
    ],
)
def test_a_mistake_is_found_with_its_line(write, step, line, words):
    with pytest.raises(InputError) as caught:
        load_flow(write(f"steps:\n- {step}"))
    assert f"line {line}: " in str(caught.value)
    assert words in str(caught.value)
