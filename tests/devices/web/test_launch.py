"""What each start of a browser has to itself."""

from pathlib import Path

import pytest
from playwright.sync_api import sync_playwright

from anyscreen.devices import Tap, connect
from anyscreen.devices.web.browser import find_browser

pytestmark = pytest.mark.own_browsers

# Stands for a machine that does or does not allow the sandbox, whichever this one is.
WRAPPER = """#!/bin/sh
case "$*" in *--no-sandbox*) echo off >>{log} ;; *) echo on >>{log}; {with_sandbox} ;; esac
exec "{browser}" --no-sandbox "$@"
"""


@pytest.mark.parametrize(("with_sandbox", "tries"), [("true", ["on"]), ("exit 1", ["on", "off"])])
def test_the_sandbox_is_on_wherever_it_can_start(tmp_path, monkeypatch, with_sandbox, tries):
    with sync_playwright() as playwright:
        browser = find_browser(playwright)
    wrapper, log = tmp_path / "chromium", tmp_path / "log"
    wrapper.write_text(WRAPPER.format(log=log, with_sandbox=with_sandbox, browser=browser))
    wrapper.chmod(0o700)
    monkeypatch.setenv("ANYSCREEN_BROWSER", str(wrapper))
    with connect("about:blank") as device:
        assert device.capture().width == 1280
    assert log.read_text().split() == tries


def test_a_download_has_its_own_name_in_every_run(site, home):
    for text in ("paid", "due"):
        with connect(site.page(f"<a download=bill.txt href='data:,{text}'>Get</a>")) as device:
            device.execute(Tap(target=device.capture().find("Get")))
            file = Path(device.capture().find("Downloaded bill.txt").value)
        assert (file.read_text(), file.parent.parent) == (text, home / "downloads")
