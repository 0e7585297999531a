"""Checks of tables, requests, downloads, errors and pictures, CSS and XPath, and what a report then shows."""

import zipfile

import cv2
import pytest
from PIL import Image

from anyscreen.agent import Agent, StepFailed
from anyscreen.agent.flows.conditions.base import Condition, Observed
from anyscreen.devices import InputError, Key, Open, WebOptions
from anyscreen.devices.screen import CELLS
from anyscreen.episodes.report import write_report
from anyscreen.episodes.timeline import timeline
from tests.rigs.servers import wait_until
from tests.support.scripted import Queued
from tests.support.site import Site

TABLES = """<h2>Orders</h2><table><thead><tr><th><input type=checkbox><th><a href=#>Item</a> ▲<th>Price<th>Due<th>Note
<tbody><tr><td><input type=checkbox checked><td><a href=#>Lamp</a><td>$9<td>3 May 2030<td>Paid
<tr style=cursor:pointer onclick=1><td><input type=checkbox><td>Lamp XL<td>$120<td>1 April 2030<td>
<tr><td><input type=checkbox><td>Rake<td>$1,000<td>9 January 2030<td>Paid <b>late</b></table>
<h2>Returns</h2><table><thead><tr><th>Item<th>Reason<tbody><tr><td colspan=2>Nothing here</table>
<h2>Staff</h2><div><table><thead><tr><th>Name<th>Quota</table></div><div><table>
<tr style=cursor:pointer onclick=1><td>Åsa<td>900 KB<tr style=cursor:pointer onclick=1><td>bo<td>1 MB</table></div>"""


@pytest.fixture
def agent(show):
    return lambda page, **options: Agent(show(page), Queued(), **options)


def failure(agent, **keys):
    with pytest.raises(StepFailed) as failed:
        agent.expect(timeout=0, **keys)
    return str(failed.value)


def test_tables(show):
    device = show(TABLES)
    device.look_for((CELLS,))
    observed = Observed(device.capture())
    device.look_for(())
    orders = {"table": "Orders"}
    cases = [
        ({"cell": {"row": "Lamp", "column": "Price"}, "value": "$9"}, None),
        ({"cell": {"row": "Lamp XL", "column": "Note"}, "value": ""}, None),
        ({"cell": {"row_number": 3, "column": "Note"}, "value": "Paid late"}, None),
        ({"cell": {"row": "Rake", "column": "Price"}, "value": {"below": 1000}}, 'The cell holds "$1,000".'),
        ({"cell": {"row": "Hoe", "column": "Price"}, "value": ""}, 'has 3 rows: "Lamp", "Lamp XL", "Rake".'),
        ({"cell": {"row": "Lamp", "column": "Cost"}, "value": ""} | orders, 'are "Item ▲", "Price", "Due", "Note".'),
        ({"rows": 3} | orders, None),
        ({"rows": 0, "table": "Reason"}, None),
        ({"rows": 2, "table": "Staff"}, None),
        ({"rows": 0, "table": "Refunds"}, 'The tables are "Orders", "Returns", "Staff".'),
        ({"rows": 3}, "3 tables could be meant"),
        ({"column": "Item", "values": ["Lamp", {"contains": "XL"}, "Rake"]} | orders, None),
        ({"column": "Item", "values": ["Lamp", "Lamp XL"]} | orders, 'holds "Lamp", "Lamp XL", "Rake".'),
        ({"column": "Note", "each": {"contains": "Paid"}}, 'Row 2 holds "".'),
        ({"column": "Reason", "each": "Broken"}, "The table has no rows."),
        ({"column": "Price", "sorted": "ascending"}, None),
        ({"column": "Price", "sorted": "descending"}, '"$9" comes before "$120".'),
        ({"column": "Due", "sorted": "descending"}, None),
        ({"column": "Name", "sorted": "ascending"}, None),
        ({"column": "Quota", "sorted": "descending"}, "not numbers of one unit"),
    ]
    found = [(written, wanted, Condition.model_validate(written).problem(observed)) for written, wanted in cases]
    wrong = [case for case in found if not (case[1] in (case[2] or "") if case[1] else case[2] is None)]
    assert not wrong, "\n".join(map(str, wrong))
    Agent(device, Queued()).expect(cell={"row": "bo", "column": "Quota"}, value="1 MB", timeout=0)


@pytest.mark.parametrize("rows", [0, 1])
@pytest.mark.parametrize(
    "header",
    [
        "<div><span class=sortpriority>2</span><a href=# title=Toggle></a></div><div><a href=#>Name</a></div>",
        "<button>Name<span class=sort-badge>2</span></button>",
        "Name <i class=material-icons>arrow_upward</i>",
        "Name <span style='position:absolute;width:1px;height:1px;overflow:hidden'>Sort by it</span>",
    ],
    ids=["rank", "badge", "icon", "unseen"],
)
def test_a_column_is_named_without_the_signs_of_its_sorting(agent, header, rows):
    with agent(f"<table><thead><tr><th>{header}<th>Line <span>2</span><tbody>{'<tr><td>Ada<td>x' * rows}") as ada:
        ada.expect(column="Name", values=["Ada"] * rows, timeout=0)
        assert "No column is headed" in failure(ada, column="Line", each="x")


def test_a_table_check_reads_again_a_row_that_the_last_step_saw_as_one_control(play):
    result = play("timeout: 0\nsteps:\n- expect: Staff\n- expect: {column: Name, values: [Åsa, bo]}", TABLES)
    assert result.status == "done", result.reason


HELD = {
    "new": "document.body.insertAdjacentHTML('beforeend', '<iframe src=/held></iframe>')",
    "moving on": "frames[0].location = '/held'",
    "half read": "frames[0].location = stalled",
}


@pytest.mark.parametrize("how", HELD)
def test_nothing_is_absent_while_a_frame_has_not_loaded(browser, tmp_path, how):
    with Site(tmp_path) as site:
        stalled = site.page("<script src=/held></script>Error response")
        others = "<iframe src=/slow/0></iframe><iframe loading=lazy style=margin-top:9000px src=/held></iframe>"
        browser.execute(Open(name=site.page(f"<iframe srcdoc=Hello></iframe>{others}")))
        agent = Agent(browser, Queued())
        agent.expect(absent="Error response", timeout=30)
        browser.evaluate(f"stalled => void ({HELD[how]})", stalled)
        wait_until(lambda: browser.capture().unread, "the frame's request")
        assert "one of its frames has not loaded" in failure(agent, absent="Error response")
        browser.evaluate("void fetch('/release')")
        agent.step(expect={"absent": "Hello"}, timeout=30, if_={"absent": "Error response"})  # which is skipped


def test_a_request_and_a_download_must_follow_from_the_last_step_that_acted(agent):
    page = agent("""<button onclick="fetch('/status/201', {method: 'POST'}); fetch('/status/500', {method: 'POST'})">Go
        </button><a download=stock.csv href='data:,%EF%BB%BFItem,Price%0D%0ALamp,9'>Export</a>
        <a download=bill.pdf href='data:,%25PDF-1.7 Lamp'>Bill</a>""")
    page.step(tap="Go")
    page.expect(request="POST /status/201")
    page.expect(request="/status/500", status="5xx")
    assert 'otherwise: "POST /status/500 answered 500"' in failure(page, request="POST /status/*")
    assert '"POST /status/201 answered 201"' in failure(page, request="GET /status/201")
    page.step(tap="Export")
    assert "None was." in failure(page, request="POST /status/201")
    page.expect(download="stock.csv", contents={"equals": "Item,Price\nLamp,9"}, size={"above": 10})
    assert 'holds "Item,Price Lamp,9"' in failure(page, download="stock.csv", contents="Rake")
    page.step(tap="Bill")
    assert 'downloaded is "bill.pdf"' in failure(page, download="stock.csv")
    assert "not plain text" in failure(page, download="bill.pdf", contents={"lacks": "Rake"})


def test_a_request_that_began_before_the_step_is_not_the_steps(agent):
    page = agent("""<button onclick="new Image().src = '/held'; fetch('/status/200', {method: 'POST'})">Ask</button>
        <button onclick="fetch('/release')">Go</button>""")
    page.step(tap="Ask")
    page.expect(request="POST /status/200")
    page.device.execute(Key(key="Tab"))  # as `Agent.run` would
    assert "None was." in failure(page, request="POST /status/200")
    page.step(tap="Go")
    while not any(one.url.endswith("/held") for one in list(page.device.journal.exchanges)):
        page.device.capture()
    page.expect(request="/release", status=418)
    assert "No such request" in failure(page, request="/held", status=418)


def test_errors_from_before_the_agent_came_are_not_missed(site, page):
    page.goto(site.page("<img src=/gone.png><script>console.error('Early')</script>"))
    with Agent(page, Queued()) as late:
        assert 'It has 1 error: "Early"' in failure(late, console="clean")
        assert "GET /gone.png answered 404" in failure(late, network="clean")


def test_errors_stand_beside_their_step_without_secrets(site, tmp_path, request):
    page = Agent(
        site.page("""<script>console.error('At load')</script><label>Key <input id=key></label><button onclick="
        console.error('Refused', key.value, JSON.stringify({access_token: 'abcdef123456'}), '<img src=x>');
        fetch('/missing?session=zyxwvu987654'); nope()">Go</button>"""),
        Queued(),
        secrets={"KEY": "correct horse"},
        web=WebOptions(video=True, trace=True),
    )
    request.addfinalizer(page.close)
    page.expect(console="clean", ignoring="At load", network="clean")
    page.step(type="{{KEY}}", into="Key")
    page.step(tap="Go")
    page.expect(network="clean", ignoring=["/missing"])
    assert "GET /missing answered 404" in failure(page, network="clean")
    assert "It has 3 errors" in failure(page, console="clean")
    start, *_, tap = [entry for entry in timeline(page.episode) if entry.step or entry.title == "start"]
    assert start.faults_of("console") == ["At load"]
    assert tap.faults_of("console") == ['Refused {{KEY}} {"access_token":…} <img src=x>']
    assert tap.faults_of("exception")[0].startswith("ReferenceError: nope is not defined\nat ")
    report = write_report([page.episode], tmp_path / "report.html").read_text()
    assert "GET /missing answered 404" in report
    assert not [text for text in ("horse", "abcdef123456", "zyxwvu987654", "<img src=x>") if text in report]

    page.close()
    video, trace = page.episode.header.recordings
    assert video in report
    assert cv2.VideoCapture(video).read()[0]
    with zipfile.ZipFile(trace) as files:
        traced = b"".join(map(files.read, files.namelist())).decode(errors="replace")
    assert all(text in traced for text in ('tap \\"Go\\"', "/missing", "frame-snapshot"))
    assert not [text for text in ("horse", "abcdef123456", "zyxwvu987654") if text in traced]


def test_a_baseline(agent, home, monkeypatch):
    page = "<h1 style=color:{}>Basket</h1><time>{}</time><p><input autofocus>"
    check = {"looks_like": "shop/basket", "mask": {"css": "time"}}
    first = agent(page.format("black", "9:05"))
    assert "There is no baseline" in failure(first, **check)
    assert not (home / "baselines").exists()
    with pytest.raises(StepFailed, match="There is no baseline"):
        first.step({"if": check, "tap": "Basket"})
    with monkeypatch.context() as updating:
        updating.setenv("ANYSCREEN_UPDATE_BASELINES", "1")
        first.expect(**check)
        assert "nothing to compare" in failure(first, **check, only={"css": "time"})
    agent(page.format("black", "11:59 pm")).expect(**check, timeout=0)
    changed = agent(page.format("red", "9:05"))
    changed.expect(**check, tolerance=1)
    assert "differ from the baseline" in failure(changed, **check)
    difference = Image.open(changed.episode.path / "failure" / "difference.png")
    marked = difference.getchannel("G").point(lambda green: green == 0).getbbox()
    assert 0 < marked[0] < marked[2] < 120
    assert marked[3] < 70
    assert [one.caption for one in timeline(changed.episode)[-1].pictures] == ["baseline", "actual", "difference"]


def test_css_and_xpath(agent):
    page = agent("""<ul><li>Lamp <b class=price>$9</b><li>Rake <b class=price>$12</b><li hidden>Hoe</ul><input name=q>
        <div class=pad style=height:30px;background:tan onclick="out.innerText='Padded'"></div><p id=out></p>
        <div class=wrap style=display:contents><p>Wrapped</div>
        <button onclick="out.innerText='Gone'"><i class=bin>×</i> Delete account</button>
        <iframe srcdoc="<a href=# class=far onclick='innerText=`Reached`;return false'>Far</a>"></iframe>""")
    page.expect(element={"css": "ul > li"}, count=2)
    page.expect(element="Lamp", count=0)
    page.expect(element={"css": ".wrap"}, count=1, value="Wrapped")
    page.expect(element={"css": ".price", "nth": 2}, value={"number": 12})
    assert page.step(extract={"row": {"element": {"xpath": "//li[1]"}}}) == {"row": "Lamp $9"}
    page.step(type="hoe", into={"css": "[name=q]"})
    page.step(tap={"css": ".pad"})
    page.step(tap={"css": "a.far"})
    page.expect("Reached", element={"xpath": "//input"}, value="hoe")
    page.expect("Padded")
    assert "Nothing matches `css=li[hidden]`" in failure(page, element={"css": "li[hidden]"})
    with pytest.raises(StepFailed, match="2 elements match"):
        page.step(tap={"css": ".price"}, timeout=0)
    with pytest.raises(StepFailed) as refused:
        page.step(tap={"css": ".bin"})
    assert refused.value.status == "needs_approval"
    with pytest.raises(InputError, match="refuses the css 'a:nope'"):
        page.expect(element={"css": "a:nope"}, count=0)
    assert not [element for element in page.device.capture().elements if element.selected_by]
    page.expect(absent="Gone")


def test_reload_and_screenshot(agent, site):
    page = agent(f"""<script>document.write('Visit ' + (sessionStorage.visits = +(sessionStorage.visits ?? 0) + 1))
        </script><form method=post action={site.url}/status/200><button>Next</button></form>""")
    page.step("reload")
    page.expect("Visit 2")
    page.step(screenshot="visits/second")
    assert Image.open(page.episode.path / "screenshots" / "visits" / "second.png").size == (1280, 720)
    page.expect("Next")
    titles = [entry.title for entry in timeline(page.episode)][-3:]
    assert titles == ['expect "Visit 2" is visible', "screenshot visits/second", 'expect "Next" is visible']
    page.step(tap="Next")
    with pytest.raises(StepFailed, match="would send again"):
        page.step("reload")
