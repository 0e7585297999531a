"""Run in browser-use's own environment: for each command on a line of input, its first prompt about the open page."""

import asyncio
import json
import sys
import tempfile

from browser_use import BrowserSession
from browser_use.agent.prompts import AgentMessagePrompt, SystemPrompt
from browser_use.filesystem.file_system import FileSystem


async def main(cdp_url, folder):
    session = BrowserSession(cdp_url=cdp_url, enable_default_extensions=False)
    await session.start()
    systems = [SystemPrompt(flash_mode=flash).get_system_message().text for flash in (False, True)]
    while command := await asyncio.to_thread(sys.stdin.readline):
        state = await session.get_browser_state_summary()
        message = AgentMessagePrompt(state, FileSystem(folder), task=command.strip()).get_user_message(use_vision=False)
        print(json.dumps({"url": state.url, "systems": systems, "user": message.text}), flush=True)
    await session.stop()


with tempfile.TemporaryDirectory() as scratch:
    asyncio.run(main(sys.argv[1], scratch))
