"""A capture and a `pointer` decision, each as a ratio to a bare Playwright screenshot of the same page."""

import random
import shutil
import statistics
import tempfile
import time
from pathlib import Path

from faker import Faker
from playwright.sync_api import sync_playwright

from anyscreen.devices import Home, connect
from anyscreen.devices.web.browser import find_browser
from anyscreen.policy import Situation, load_policy
from anyscreen.policy.pointer.encoder import shared_encoder

ROUNDS = 15


def stock_page(rows, seed):
    """Four elements a row, with words that differ from seed to seed."""
    fake = Faker()
    fake.seed_instance(seed)
    lines = (
        f"<tr><td><a href=#>{fake.word().title()} {fake.word()}</a><td><span>{fake.city()}</span>"
        f"<td><b>{fake.random_int()}</b><td><span><button>{random.Random(n).choice(['Edit', 'Move'])}</button></span>"
        for n in range(rows)
    )
    return f"<!doctype html><table>{''.join(lines)}</table>"


def seconds(call, *args):
    began = time.perf_counter()
    call(*args)
    return time.perf_counter() - began


def compare(name, bare, ours):
    """Take turns, so that whatever else the machine is doing falls on both alike."""
    pairs = [(seconds(bare), ours(n)) for n in range(ROUNDS + 3)][3:]
    theirs, mine = (statistics.median(times) for times in zip(*pairs, strict=True))
    print(f"{name:<46} {1000 * mine:5.0f} ms = {mine / theirs:.1f} screenshots")


def main():
    policy = load_policy()
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        file = Path(folder, "page.html")
        file.touch()
        page = playwright.chromium.launch(
            executable_path=shutil.which("chromium") or find_browser(playwright)
        ).new_page()
        with connect(file) as device:

            def show(rows, seed=0):
                file.write_text(stock_page(rows, seed))
                device.execute(Home())
                return device.capture()

            for rows in (2, 55, 555):
                show(rows)
                page.goto(file.as_uri())
                compare(f"capture, {9 * rows} nodes", page.screenshot, lambda _: seconds(device.capture))

            screens = [show(25, seed) for seed in range(ROUNDS + 3)]
            page.goto(file.as_uri())

            def decide(n, *, cold):
                if cold:
                    shared_encoder().forget()
                screen = screens[n if cold else 0].model_copy()
                return seconds(policy.decide, Situation(f"open the entry for {screen.elements[4 * n].label}", screen))

            count = len(screens[0].elements)
            compare(f"decision, {count} elements, no word seen before", page.screenshot, lambda n: decide(n, cold=True))
            compare(f"decision, {count} elements, a page seen before", page.screenshot, lambda n: decide(n, cold=False))


if __name__ == "__main__":
    main()
