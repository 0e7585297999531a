"""browser-use's prompt for a page of the corpus, from a browser of its own that has the visit's cookies."""

import json
import os
import subprocess
import tempfile
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import sync_playwright

from tests.benchmarks.step_speed import QUIET, rival


@contextmanager
def rivals_prompts(browser):
    """Yield a function from the login state, the URL and the command to its system prompts and its user message.

    It gives None where the address leads to another page.
    """
    with tempfile.TemporaryDirectory() as profile, sync_playwright() as playwright:
        theirs = playwright.chromium.launch_persistent_context(
            profile, executable_path=browser, args=["--remote-debugging-port=0"]
        )
        port = Path(profile, "DevToolsActivePort").read_text().split()[0]
        env = os.environ | QUIET | {"BROWSER_USE_LOGGING_LEVEL": "result", "BROWSER_USE_CONFIG_DIR": profile}
        command = [rival()[0], Path(__file__).with_name("browser_use_prompt.py"), f"http://127.0.0.1:{port}"]
        with subprocess.Popen(command, env=env, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as other:

            def prompt(state, url, task):
                theirs.clear_cookies()
                theirs.add_cookies(state.model_dump()["cookies"])
                theirs.pages[0].goto(url, wait_until="networkidle", timeout=180_000)
                if theirs.pages[0].url != url:
                    return None
                print(task, file=other.stdin, flush=True)
                told = json.loads(other.stdout.readline())
                return (told["systems"], told["user"]) if told["url"] == url else None

            yield prompt
        theirs.close()
