import pytest
from hypothesis import settings

from anyscreen.devices import Open, WebOptions, connect
from tests.support.site import Site

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=60, database=None)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    monkeypatch.setenv("ANYSCREEN_HOME", str(tmp_path / "home"))
    return tmp_path / "home"


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    with Site(tmp_path_factory.mktemp("site")) as served:
        yield served


@pytest.fixture(scope="module")
def browser(tmp_path_factory):
    with connect("about:blank", web=WebOptions(downloads=tmp_path_factory.mktemp("downloads"))) as device:
        yield device


@pytest.fixture
def show(browser, site):
    """Open a page made of this HTML in the module's browser, and return the device."""

    def show(body):
        browser.execute(Open(name=site.page(body)))
        return browser

    return show
