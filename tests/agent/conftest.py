import pytest

from anyscreen.agent import Agent
from tests.support.bookshop import PASSWORD, Bookshop
from tests.support.scripted import Scripted

LOGGING = "<script>log = []; note = (what) => { log.push(what); out.textContent = 'Saved ' + log.length }</script>"


@pytest.fixture
def attempt(show):
    """Make the moves for a command, with all approved. Return the episode, and what the page noted with `note`."""

    def attempt(command, page, *moves, **options):
        device = show(f"{LOGGING}{page}<p id=out role=status></p>")
        episode = Agent(device, Scripted(*moves), approve=True).run(command, **options)
        return episode, device.evaluate("window.log")

    return attempt


@pytest.fixture
def shop(monkeypatch):
    monkeypatch.setenv("SHOP_PASSWORD", PASSWORD)
    with Bookshop() as shop:
        yield shop
