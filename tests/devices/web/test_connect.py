"""Ways of starting a browser."""

import asyncio
import socket

import pytest
from playwright.sync_api import sync_playwright

from anyscreen.devices import DeviceError, InputError, Tap, WebOptions, connect
from anyscreen.devices.web.address import web_url
from anyscreen.devices.web.browser import find_browser

pytestmark = pytest.mark.own_browsers


def test_inside_a_running_event_loop(site):
    async def notebook_cell():
        with connect(site.page("<h1>Hello</h1>")) as device:
            return device.capture().elements[0].label

    assert asyncio.run(notebook_cell()) == "Hello"


def test_a_phone_preset_has_boxes_in_screenshot_pixels(site):
    page = site.page("""<meta name=viewport content='width=device-width,initial-scale=1'>
        <button ontouchstart=document.title++
        style='position:absolute;left:900px;top:300px;width:80px;height:40px;background:#f00;border:0'>Go</button>""")
    with connect(page, web=WebOptions(preset="pixel 5")) as device:
        far = device.capture().find("Go")  # the page is wider than the phone, which shows a part of it
        assert "offscreen" in far.state
        device.execute(Tap(target=far))
        screen = device.capture()
        box = screen.find("Go").box
        assert screen.picture().getpixel((box.x0 + 4, box.y0 + 4)) == (255, 0, 0)
        device.execute(Tap(target=box.center))
        assert device.evaluate("document.title") == "2"


def test_login_state_is_saved_privately_and_loaded(site, tmp_path):
    state = tmp_path / "login.json"
    state.touch(0o644)
    with connect(site.page("<script>document.cookie='who=ana'</script>In"), web=WebOptions(save_login_state=state)):
        pass
    assert state.stat().st_mode & 0o077 == 0
    with connect(
        site.page("<script>document.write(document.cookie)</script>"), web=WebOptions(login_state=state)
    ) as device:
        assert device.capture().elements[0].label == "who=ana"


def test_attaching_over_cdp_takes_the_front_tab_and_leaves_the_browser_open(site, tmp_path):
    with sync_playwright() as playwright:
        theirs = playwright.chromium.launch_persistent_context(
            tmp_path,
            executable_path=find_browser(playwright, headed=True),  # the headless shell has no front tab
            args=["--remote-debugging-port=0", "--disable-background-networking", "--disable-component-update"],
        )
        pages = [theirs.pages[0], theirs.new_page()]
        port = (tmp_path / "DevToolsActivePort").read_text().split()[0]
        for page, address in zip(pages, [f"cdp:http://127.0.0.1:{port}", f"cdp:{port}"], strict=True):
            page.goto(site.page("<button onclick=document.title=1>Go</button>"))
            page.bring_to_front()
            with connect(address) as device:
                device.execute(Tap(target=device.capture().find("Go")))
            assert page.title() == "1"


def test_nothing_listening():
    with socket.socket() as ours:
        ours.bind(("127.0.0.1", 0))
        with pytest.raises(DeviceError, match="No browser answers"):
            connect(f"cdp:http://127.0.0.1:{ours.getsockname()[1]}")


@pytest.mark.parametrize(
    ("address", "options", "message"),
    [
        ("missing.html", {}, "not a URL, an existing file"),
        ("~no-such-user/page.html", {}, "not a URL, an existing file"),
        pytest.param("x" * 300, {}, "not a URL, an existing file", id="long"),
        ("~no-such-user/shot.png", {}, "Cannot read"),
        ("cdp:", {}, "needs the browser's address"),
        ("missing.png", {}, "Cannot read missing.png"),
        ("about:blank", {"preset": "iphone15"}, "Try iPhone 15"),
        ("about:blank", {"viewport": (5, 5)}, "between 100 and 8192"),
        ("about:blank", {"login_state": "missing.json"}, "--save-login-state"),
    ],
)
def test_bad_input(address, options, message):
    with pytest.raises(InputError, match=message):
        connect(address, web=WebOptions(**options))


@pytest.mark.parametrize(
    ("typed", "url"),
    [
        ("localhost:3000/a", "http://localhost:3000/a"),
        ("example.com", "https://example.com"),
        ("page.HTML", None),
        ("flow.yaml", None),
        ("andriod", None),
    ],
)
def test_addresses_without_a_scheme(typed, url):
    assert web_url(typed) == url
