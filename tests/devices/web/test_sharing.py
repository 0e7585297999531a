"""Devices that share one browser."""

import pickle

import pytest

from anyscreen.agent.safety.allow_list import AllowList, OutOfBoundsError, restricted
from anyscreen.devices import ActionError, Back, DeviceError, LoginState, Open, Tap, WebOptions, connect
from anyscreen.devices.web.host import close_shared_browser

pytestmark = pytest.mark.own_browsers

SHARED = WebOptions(share_browser=True)
SIGN_IN = "<script>document.cookie = 'who=ana'; localStorage.token = 't0ps3cret'</script>In"
WHO = "<script>document.write(`${document.cookie || 'nobody'} ${localStorage.token}`)</script>"


@pytest.fixture(scope="module", autouse=True)
def _close():
    yield
    close_shared_browser()


def said(device):
    return device.capture().elements[0].label


def test_each_is_a_stranger_unless_it_is_given_a_login_state(site):
    with connect(site.page(SIGN_IN), web=SHARED) as first, connect(site.page(WHO), web=SHARED) as second:
        state, browser = first.login_state(), first._tabs.context.browser
        assert second._tabs.context.browser is browser
        assert said(second) == "nobody undefined"
    options = WebOptions(share_browser=True, login_state=state)
    assert "ana" not in repr(options)
    assert "t0ps3cret" not in str(state)
    with connect(site.page(WHO), web=pickle.loads(pickle.dumps(options))) as third:  # as for a worker
        assert said(third) == "who=ana t0ps3cret"
        assert browser.contexts == [third._tabs.context]
    with pytest.raises(DeviceError, match="is closed"):
        first.capture()


def test_a_login_states_storage_is_given_once_and_leaves_no_trace(site):
    origins = [site.url, site.url.replace("127.0.0.1", "localhost")]
    stored = [{"origin": one, "localStorage": [{"name": "token", "value": str(n)}]} for n, one in enumerate(origins)]
    page = site.page(WHO + "<script>localStorage.clear()</script>")
    with connect(page, web=WebOptions(share_browser=True, login_state=LoginState(origins=stored))) as device:
        assert (said(device), [one.url for one in device.journal.exchanges]) == ("nobody 0", [page])
        with pytest.raises(ActionError, match="no earlier page"):
            device.execute(Back())
        for url, token in ((page, "undefined"), (page.replace(*origins), "1")):
            device.execute(Open(name=url))
            assert said(device) == f"nobody {token}"


def test_a_browser_that_has_gone_is_started_again(site):
    with connect("about:blank", web=SHARED) as device:
        device._call(device._tabs.context.browser.close())
    with connect(site.page("Back"), web=SHARED) as device:
        assert said(device) == "Back"


def test_an_allow_list_binds_its_own_device_only(site, chromium_only):
    elsewhere = site.page("Elsewhere").replace("127.0.0.1", "localhost")
    page = site.page(f"<a href={elsewhere}>Leave</a>")
    with restricted(connect(page, web=SHARED), AllowList("127.0.0.1")) as kept:
        with connect(elsewhere, web=SHARED) as free:
            assert said(free) == "Elsewhere"
        kept.execute(Tap(target=kept.capture().find("Leave")))
        with pytest.raises(OutOfBoundsError, match="localhost"):
            kept.capture()
    with connect(site.page(f"<iframe src={elsewhere}></iframe>"), web=SHARED) as later:
        assert said(later) == "Elsewhere"
