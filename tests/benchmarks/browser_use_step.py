"""The other side of `step_speed.py`, run in browser-use's own environment: for each line of input, one timed step."""

import asyncio
import sys
import time

from browser_use import BrowserSession
from browser_use.browser.events import ClickElementEvent


async def main(cdp_url):
    session = BrowserSession(cdp_url=cdp_url, enable_default_extensions=False)
    await session.start()
    while await asyncio.to_thread(sys.stdin.readline):
        began = time.perf_counter()
        state = await session.get_browser_state_summary()
        button = next(node for node in state.dom_state.selector_map.values() if node.attributes.get("id") == "more")
        click = await session.event_bus.dispatch(ClickElementEvent(node=button))
        await click.event_result(raise_if_any=True, raise_if_none=False)
        print(time.perf_counter() - began, flush=True)
    await session.stop()


asyncio.run(main(sys.argv[1]))
