"""A replayed flow against the same steps in hand-written Playwright with a screenshot after each, taking turns.

python -m tests.benchmarks.replay_speed
"""

import os
import statistics
import tempfile
import time
from pathlib import Path
from unittest import mock

from playwright.sync_api import expect, sync_playwright

from anyscreen.agent.flows.suite import Suite, cases_of, load_plans
from anyscreen.devices.web.browser import find_browser
from anyscreen.policy.lazy import LazyPolicy

ROUNDS = 7
SHOP = Path(__file__).parents[2] / "docs" / "examples" / "shop" / "shop.html"
FLOW = """
secrets: [PASSWORD]
steps:
  - expect: Lantern
  - {type: sam, into: Username}
  - {type: "{{PASSWORD}}", into: Password}
  - tap: Sign in
  - expect: Welcome, sam
  - tap: {label: Add to basket, near: Desk lamp}
  - tap: {label: Add to basket, near: Floor lamp}
  - tap: {label: Add to basket, near: Night light}
  - check: Gift wrap
  - expect: "Total: $125"
"""


def by_hand(folder, note):
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=find_browser(playwright))
        page = browser.new_page()
        page.goto(SHOP.as_uri())
        rows = (page.get_by_role("row", name=name) for name in ("Desk lamp", "Floor lamp", "Night light"))
        steps = [
            expect(page.get_by_text("Lantern")).to_be_visible,
            lambda: page.get_by_label("Username").fill("sam"),
            lambda: page.get_by_label("Password").fill(os.environ["PASSWORD"]),
            page.get_by_role("button", name="Sign in").click,
            expect(page.get_by_text("Welcome, sam")).to_be_visible,
            *(row.get_by_role("button").click for row in rows),
            page.get_by_label("Gift wrap").check,
            expect(page.get_by_text("Total: $125")).to_be_visible,
        ]
        for number, step in enumerate(steps):
            step()
            page.screenshot(path=folder / f"{number}.png")
            note()
        browser.close()


def replayed(folder, note):
    plans = load_plans([folder / "flow.yaml"], root=None, variables={}, secrets=set())
    suite = Suite(LazyPolicy("pointer"), strict=True, on_step=lambda *_: note())
    (result,) = suite.run(cases_of(plans, [str(SHOP)]))
    assert result.status == "done", result.reason


def seconds(play, folder):
    """With the browser's start and end, and from the first step's end to the last's."""
    ends, began = [], time.perf_counter()
    play(folder, lambda: ends.append(time.perf_counter()))
    return time.perf_counter() - began, ends[-1] - ends[0]


def main():
    with tempfile.TemporaryDirectory() as name, mock.patch.dict(os.environ, ANYSCREEN_HOME=name, PASSWORD="pear-91"):
        (folder := Path(name)).joinpath("flow.yaml").write_text(FLOW)
        rounds = [(seconds(by_hand, folder), seconds(replayed, folder)) for _ in range(ROUNDS + 1)][1:]  # one records
    for part, title in enumerate(["replay, with the browser's start", "replay, the steps alone"]):
        theirs, ours = (statistics.median(times[side][part] for times in rounds) for side in (0, 1))
        print(f"{title:<36} {ours:5.2f} s = {ours / theirs:.2f} x Playwright")


if __name__ == "__main__":
    main()
