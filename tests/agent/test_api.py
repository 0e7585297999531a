import asyncio
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from decimal import Decimal

import pytest
from playwright.async_api import async_playwright
from playwright.sync_api import sync_playwright
from pydantic import BaseModel, Field

from anyscreen.agent import Agent, StepFailed
from anyscreen.devices import AnswerDialog, Done, InputError
from anyscreen.devices.errors import DeviceError
from anyscreen.devices.web.borrowed import BorrowedPage
from anyscreen.devices.web.browser import find_browser
from anyscreen.episodes import Episode
from tests.support.scripted import Queued, fill, tap

GREETER = """<label>Name <input id=who></label><iframe srcdoc="<p>In a frame</p>"></iframe><p id=out></p>
<button onclick="out.textContent = 'Hello ' + who.value">Greet</button>
<button onclick="out.textContent = confirm('Sure?')">Ask</button>
<button onclick="picker.click()">Attach</button><input id=picker type=file hidden>"""
ORDER = """<h1>Order</h1><p>Customer: Ada Lovelace</p><dl><dt>Order no.<dd>007</dl>
<table><tr><th>Item<th>Qty<th>Price<tr><td>Lamp<td>2<td>$1,020.50<tr><td>Desk<td>1<td>1.300,00 €</table>
<div><span>Balance</span> <div style="float: right">-$12.5</div></div>
<label><input type=checkbox checked> Express</label><label>Note <input value="Ring twice"></label>"""


class Line(BaseModel):
    item: str
    qty: int
    price: Decimal


class Order(BaseModel):
    customer: str
    number: str = Field(description="Order no.")
    lines: list[Line]
    balance: float
    express: bool
    note: str
    coupon: str | None = None


def test_extract_fills_a_model_without_a_policy(show):
    agent = Agent(show(ORDER), Queued())
    lines = [Line(item="Lamp", qty=2, price=Decimal("1020.50")), Line(item="Desk", qty=1, price=Decimal(1300))]
    fields = {"balance": -12.5, "express": True, "note": "Ring twice"}
    assert agent.extract(Order) == Order(customer="Ada Lovelace", number="007", lines=lines, **fields)
    assert agent.extract("Customer") == "Ada Lovelace"


def test_failures_are_assertion_errors_and_end_up_in_the_episode(show):
    with Agent(show(GREETER), Queued()) as agent:
        with pytest.raises(AssertionError, match='No value is labelled "item"'):
            agent.extract(Line, timeout=0)
        with pytest.raises(StepFailed, match="No move is left"):
            agent.act("fly")
        with pytest.raises(InputError, match="`count` goes with `element`"):
            agent.expect(count=2)
    assert Episode.load(agent.episode.path).status == "failed"


def test_act_is_replayed_with_other_values(show):
    with Agent(show(GREETER), Queued(fill("Name", "Ada"), tap("Greet"), Done()), replays="greet") as agent:
        agent.act("greet {{who}}", who="Ada")
    with Agent(show(GREETER), replays="greet", strict=True) as agent:
        agent.act("greet {{who}}", who="Bo")
        agent.expect("Hello Bo")
    assert (agent.episode.status, agent.episode.model_calls) == ("done", 0)


def test_a_users_own_synchronous_page(site, write):
    moves = [fill("Name", "Ada"), tap("Greet"), Done(), tap("Ask"), AnswerDialog(), Done()]
    moves += [fill("Attach", str(write("x", "note.txt"))), Done()]

    def use():
        with sync_playwright() as playwright:
            page = playwright.chromium.launch(executable_path=find_browser(playwright)).new_page()
            page.goto(site.page(GREETER))
            with Agent(page, Queued(*moves), approve=True) as agent:
                agent.act("greet Ada")
                assert page.inner_text("#out") == "Hello Ada"
                page.fill("#who", "Bo")
                agent.expect("In a frame", element="Name", value="Bo", timeout=0)
                agent.act("ask, and agree")
                assert page.inner_text("#out") == "true"
                agent.act("attach the note")
                assert page.evaluate("picker.files[0].name") == "note.txt"
            page.click("text=Ask")  # Playwright dismisses dialogs again once our listener is gone
            return page.inner_text("#out")

    with ThreadPoolExecutor(1) as thread:  # the synchronous API keeps its thread's event loop
        assert thread.submit(use).result() == "false"


def test_a_synchronous_page_that_is_out_of_reach_gives_a_message(site):
    def use():
        with sync_playwright() as playwright:
            page = playwright.chromium.launch(executable_path=find_browser(playwright)).new_page()
            page.goto(site.page(GREETER))
            device = BorrowedPage(page)
            assert device.capture().find("Greet")
            with ThreadPoolExecutor(1) as other, pytest.raises(DeviceError, match="does not run on this thread"):
                other.submit(device.capture).result()
            with pytest.raises(DeviceError, match="has not answered"):
                device._call(asyncio.Event().wait(), 0.01)
            assert page.inner_text("text=Greet") == "Greet"
        with pytest.raises(DeviceError):
            device.capture()

    with ThreadPoolExecutor(1) as thread:
        thread.submit(use).result()


def test_a_users_own_asynchronous_page(site):
    async def use():
        async with async_playwright() as playwright:
            page = await (await playwright.chromium.launch(executable_path=find_browser(playwright))).new_page()
            await page.goto(site.page(GREETER))
            with Agent(page, Queued(fill("Name", "Ada"), tap("Greet"), Done())) as agent:
                with pytest.raises(InputError, match="to_thread"):
                    agent.act("greet Ada")
                await asyncio.to_thread(agent.act, "greet Ada")
            with pytest.raises(InputError, match="in the coroutine that has the page"):
                await asyncio.to_thread(Agent, page, Queued())
            return await page.inner_text("#out")

    assert asyncio.run(use()) == "Hello Ada"


def test_the_fixture_keeps_replays_of_passing_tests_and_reports_failing_ones(site, write, home):
    test = write(
        """
        from anyscreen.devices import Done
        from tests.support.scripted import Scripted, fill, tap

        def greet(anyscreen):
            agent = anyscreen(policy=Scripted(fill("Name", "Ada"), tap("Greet"), Done()))
            agent.act("greet Ada")
            agent.expect("Hello Ada")

        def test_good(anyscreen):
            greet(anyscreen)

        def test_bad(anyscreen):
            greet(anyscreen)
            assert False
        """,
        "test_user.py",
    )
    command = [sys.executable, "-m", "pytest", f"--rootdir={test.parent}", test]
    options = [f"--anyscreen-device={site.page(GREETER)}", "-p", "no:cacheprovider"]
    ran = subprocess.run([*command, *options], capture_output=True, text=True)
    assert "1 failed, 1 passed" in ran.stdout, ran.stdout + ran.stderr
    assert [path.name for path in home.glob("replays/test_user/*")] == ["test_good.web.json"]
    assert f"report: {next(home.glob('reports/*.html'))}" in ran.stdout
