import asyncio
import json
import os

import pytest
from mcp import Client, StdioServerParameters
from mcp.types import ElicitResult

from anyscreen.agent import Agent
from anyscreen.agent.integrations.mcp_device import CurrentDevice
from anyscreen.agent.integrations.mcp_server import build_server
from anyscreen.agent.safety.secrets import Secrets
from anyscreen.devices import Done, WebOptions
from tests.support.cli import COMMAND
from tests.support.scripted import Queued, tap

PAGE = """<label>Key <input id=key></label><p>Balance: 12</p><p id=out>Deleted 0</p>
<button onclick="out.textContent = 'Deleted ' + ++this.value" value=0>Delete</button>"""


async def call(client, tool, **arguments):
    result = await client.call_tool(tool, arguments)
    return ("ERROR " if result.is_error else "") + result.content[0].text


def number(listing, label):
    return next(row["n"] for row in map(json.loads, listing.splitlines()) if row.get("label") == label)


def test_the_real_client_looks_and_acts_over_standard_io(site, home):
    environment = os.environ | {"KEY": "plum-tree-77"}
    server = StdioServerParameters(command=COMMAND, args=["mcp", "--secret", "KEY"], env=environment)

    async def use():
        async with Client(server) as client:
            tools = {tool.name for tool in (await client.list_tools()).tools}
            assert tools == {"connect", "look", "act", "do", "expect", "extract", "approve"}
            assert "No device is connected" in await call(client, "look")
            assert "is outside" in await call(client, "connect", device=str(site.folder / "page.html"))
            listing = await call(client, "connect", device=site.page(PAGE))
            assert (await client.call_tool("look", {})).content[1].mime_type == "image/jpeg"
            typed = await call(client, "act", kind="type", target=number(listing, "Key"), text="{{KEY}}")
            assert '"value": "{{KEY}}"' in typed
            assert "plum" not in typed
            assert await call(client, "extract", label="Balance") == "12"
            assert "There is no element 99" in await call(client, "act", kind="tap", target=99)
            assert "needs `target`" in await call(client, "act", kind="tap")
            assert "needs_approval" in await call(client, "act", kind="tap", target=number(listing, "Delete"))
            assert "--yes" in await call(client, "approve")
            assert await call(client, "expect", visible="Deleted 0") == "The check passed."
            assert (await call(client, "expect", visible="Deleted 1", timeout=0)).startswith("ERROR")

    asyncio.run(use())
    assert not any(b"plum" in file.read_bytes() for file in home.rglob("*.json*"))


@pytest.mark.parametrize("mode", ["auto", "legacy"])
def test_only_the_user_approves_and_only_once(site, tmp_path, mode):
    asked, answers = [], [False, True, True]
    current = CurrentDevice(Queued(tap("Delete"), Done()), Secrets(), WebOptions(), tmp_path, site.page(PAGE))

    async def user(_, request):
        asked.append(request.message)
        return ElicitResult(action="accept", content={"approve": answers.pop(0)})

    async def use():
        async with Client(build_server(current), elicitation_callback=user, mode=mode) as client:
            delete = number(await call(client, "look"), "Delete")
            for outcome in ("Deleted 0", "Deleted 1"):
                assert "needs_approval" in await call(client, "act", kind="tap", target=delete)
                assert outcome in await call(client, "approve")
            assert "Nothing is waiting" in await call(client, "approve")
            assert "needs_approval" in await call(client, "do", command="delete it")
            finished = await call(client, "approve")
            assert '"status": "done"' in finished
            assert "Deleted 2" in finished

    try:
        asyncio.run(use())
    finally:
        current.close()
    question = 'Question {}: tap "Delete" for "Balance: 12, Deleted {}" may delete something. Go ahead?'
    assert asked == [question.format(*numbers) for numbers in [(1, 0), (2, 0), (3, 1)]]


@pytest.mark.parametrize("mode", ["auto", "legacy"])
def test_an_answer_does_not_serve_an_action_that_came_while_the_user_was_asked(browser, show, tmp_path, mode):
    current = CurrentDevice(Queued(), Secrets(), WebOptions(), tmp_path, _agent=Agent(show(PAGE + PAGE), Queued()))
    answers = [True, False]

    async def user(*_):
        if answers[0]:
            await call(client, "act", kind="tap", target=len(browser.capture().elements) - 1)
        return ElicitResult(action="accept", content={"approve": answers.pop(0)})

    async def use():
        async with client:
            await call(client, "act", kind="tap", target=number(await call(client, "look"), "Delete"))
            return await call(client, "approve")

    client = Client(build_server(current), elicitation_callback=user, mode=mode)
    told = asyncio.run(use())
    with current.turn(acting=True):
        assert browser.evaluate("[...document.querySelectorAll('button')].map(b => b.value)") == ["0", "0"]
    assert ("withdrawn" if mode == "legacy" else "was not approved") in told
