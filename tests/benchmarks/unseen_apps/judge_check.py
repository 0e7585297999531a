"""Prove that each judge can fail and pass, by playing the task's reference solution in a browser."""

import time

from playwright.sync_api import Error, sync_playwright

from tests.benchmarks.unseen_apps.goals import Ending

PATIENCE_SECONDS = 10


def faulty_judges(app, tasks, launcher):
    """Yield each task whose judge is wrong, with what is wrong."""
    seeded = app.records()
    with sync_playwright() as playwright, playwright.chromium.launch(executable_path=launcher) as browser:
        for task in tasks:
            app.reset()
            with browser.new_context(storage_state=app.browser_state(task.signed_in)) as context:
                try:
                    assert app.records() == seeded, "The reset left other records than the seed's."
                    _check(app, task, context.new_page())
                except (AssertionError, Error) as fault:
                    yield task, fault


def _check(app, task, page):
    def ending(answer=None):
        page.wait_for_timeout(300)
        page.wait_for_load_state()
        return Ending(before, app.records(), page.evaluate, answer)

    before = app.records()
    page.on("dialog", lambda dialog: dialog.accept())
    page.goto(app.url + task.page)
    page.set_default_timeout(PATIENCE_SECONDS * 1000)
    assert not ending().changed(), "Opening the page changes a record."
    assert not (task.possible and task.achieved(ending())), "It is achieved before anything is done."
    for step in task.reference:
        page.wait_for_load_state()
        answer = step(page)
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not task.achieved(last := ending(answer)):
        changes = {key: (last.before.get(key), last.after.get(key)) for key in last.changed()}
        assert time.monotonic() < deadline, f"It is not achieved at {page.url}, with {answer=} and {changes=}."
    stray = last._replace(after=last.after | {("stray", 0): {"name": "stray"}})
    assert not task.achieved(stray), "A change to an unnamed record goes unnoticed."
