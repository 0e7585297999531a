"""One step (capture, click, settle) beside browser-use's, and the time to a first action beside bare Playwright's.

browser-use goes into an environment of its own. It attaches to a Chromium that resolves no names, with telemetry off.
"""

import os
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from playwright.sync_api import sync_playwright

from anyscreen.devices import Tap, connect
from anyscreen.devices.web.browser import find_browser
from tests.benchmarks.web_speed import seconds, stock_page
from tests.support.cli import COMMAND
from tests.support.npm import TOOLS
from tests.support.site import Site

ROUNDS = 7
BUTTON = "<button id=more onclick=n.textContent++>More</button><p id=n>0</p>"
QUIET = dict.fromkeys(["ANONYMIZED_TELEMETRY", "BROWSER_USE_CLOUD_SYNC", "BROWSER_USE_VERSION_CHECK"], "false")
BARE = """import sys
from playwright.sync_api import sync_playwright
with sync_playwright() as playwright:
    playwright.chromium.launch(executable_path=sys.argv[1]).new_page().goto(sys.argv[2])
    print("loaded", flush=True)"""


def rival():
    python = TOOLS / "browser-use/bin/python"
    if not python.exists():
        subprocess.run([sys.executable, "-m", "venv", python.parents[1]], check=True)
        subprocess.run([python, "-m", "pip", "install", "--quiet", "browser-use==0.13.14"], check=True)
    return [python, Path(__file__).with_name("browser_use_step.py")]


def report(name, pairs):
    theirs, ours = (statistics.median(times) for times in zip(*pairs, strict=True))
    print(f"{name:<50} {ours:5.2f} s against {theirs:5.2f} s = {ours / theirs:.2f}", flush=True)


def steps(playwright, url, nodes):
    with tempfile.TemporaryDirectory() as profile, connect(url) as device:
        flags = ["--remote-debugging-port=0", "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"]
        theirs = playwright.chromium.launch_persistent_context(
            profile, executable_path=find_browser(playwright), args=flags
        )
        theirs.pages[0].goto(url)
        port = Path(profile, "DevToolsActivePort").read_text().split()[0]
        env = os.environ | QUIET | {"BROWSER_USE_LOGGING_LEVEL": "result", "BROWSER_USE_CONFIG_DIR": profile}
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
        with subprocess.Popen([*rival(), f"http://127.0.0.1:{port}"], env=env, **pipes) as other:

            def their_step():
                print(file=other.stdin, flush=True)
                return float(other.stdout.readline())

            def our_step():
                device.execute(Tap(target=device.capture().find("More")))

            pairs = [(their_step(), seconds(our_step)) for _ in range(ROUNDS + 1)]
            clicks = [page.evaluate("n.textContent") for page in (theirs.pages[0], device)]
        theirs.close()
    assert clicks == [str(ROUNDS + 1)] * 2, clicks
    report(f"a step, against browser-use, {nodes} nodes", pairs[1:])


def until(command, happened):
    began = time.perf_counter()
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as process:
        happened(process)
        return time.perf_counter() - began


def starts(browser, url, home):
    def first_action(process):
        while not any(log.stat().st_size for log in home.glob("*/*/steps.jsonl")):  # its intent is written first
            assert process.poll() is None
            time.sleep(0.01)

    pairs = []
    for _ in range(ROUNDS):
        bare = until([sys.executable, "-c", BARE, browser, url], lambda process: process.stdout.readline())
        pairs.append((bare, until([COMMAND, "run", "click More", "-d", url], first_action)))
        shutil.rmtree(home)
    report("first action, against a bare launch and page load", pairs)


def main():
    with tempfile.TemporaryDirectory() as folder, Site(Path(folder)) as site, sync_playwright() as playwright:
        os.environ["ANYSCREEN_HOME"] = str(home := Path(folder, "home"))
        starts(find_browser(playwright), site.page(BUTTON), home)
        for rows in (2, 55, 555):
            steps(playwright, site.page(BUTTON + stock_page(rows, 0)), 9 * rows)


if __name__ == "__main__":
    main()
