"""A person works real components by many clicks and keys, and the episode holds one step for each."""

import contextlib

import pytest

from anyscreen.agent.flows import suite
from anyscreen.agent.flows.export import flow_text
from anyscreen.agent.recording import server
from anyscreen.agent.recording.recorder import Recorder
from anyscreen.agent.recording.shown_values import text_for
from anyscreen.agent.safety.secrets import Secrets
from anyscreen.devices import Element, Open, Role, Tap, connect
from anyscreen.devices.actions import target_of
from anyscreen.devices.web.watcher import Watcher
from anyscreen.episodes import Episode
from tests import rigs
from tests.agent.recording.test_recording import click, settled, told
from tests.agent.safety.test_secrets import assert_nowhere
from tests.rigs import booking
from tests.support.scripted import Queued, tap
from tests.support.tools import WIDGETS
from tests.widgets.runner import open_gallery

_AT_REST = "Promise.allSettled(document.getAnimations().filter(a => isFinite(a.effect.getTiming().iterations)).map(a => a.finished))"  # noqa: E501


@pytest.fixture(scope="module")
def gallery():
    with open_gallery(WIDGETS.require().folder) as opened:
        yield opened


@pytest.fixture(scope="module")
def watcher(gallery):
    return Watcher(gallery.device)


class Person:
    """Real input events that the driver did not send."""

    def __init__(self, device, watcher, *moves, secrets=None):
        watcher.seen(flush=True)
        watcher.capture()
        self.device, self.tab = device, device._tabs.page
        self.recorder = Recorder("fill it in", device, Queued(*moves), Secrets(secrets), watcher=watcher, yes=False)

    @property
    def stored(self):
        """What a kill would leave."""
        episode = Episode.load(self.recorder.writer.path)
        for step in episode.steps:
            target = target_of(step.action)
            assert not isinstance(target, Element) or target in episode.screen(step.screen).elements
        return told(episode)

    def does(self, gesture):
        self.device._call(gesture)
        self.device._call(self.tab.evaluate(_AT_REST))
        self.device._call(self.device._tabs.settle())
        self.recorder.refresh()

    def middle(self, selector):
        self.device._call(self.tab.locator(selector).first.scroll_into_view_if_needed())
        box = self.device._call(self.tab.locator(selector).first.bounding_box())
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    def clicks(self, *selectors, **how):
        for selector in selectors:
            self.does(self.tab.mouse.click(*self.middle(selector), **how))

    def types(self, *texts):
        for text in texts:
            self.does(self.tab.keyboard.type(text, delay=20))

    def presses(self, *keys):
        for key in keys:
            self.does(self.tab.keyboard.press(key))

    def drags(self, selector, across, down):
        x, y = self.middle(selector)
        self.device._call(self.tab.mouse.move(x, y))
        self.does(self.tab.mouse.down())
        for share in (0.3, 0.7, 1):
            self.does(self.tab.mouse.move(x + share * across, y + share * down, steps=4))
        self.does(self.tab.mouse.up())


def option(text):
    return f'[role=option]:text-is("{text}"), [role=option]:has(:text-is("{text}")) >> visible=true'


WORK = {
    "mui/select": (lambda p: p.clicks("[role=combobox]", option("Norway")), 'select "Norway" in "Country"'),
    "mui/multiple": (
        lambda p: (p.clicks("[role=combobox]", option("Denmark"), option("Norway")), p.presses("Escape")),
        'type "Denmark, Norway" into "Countries"',
    ),
    "mui/chips": (lambda p: p.clicks("[role=combobox]", option("Niger")), 'select "Niger" in "Countries"'),
    "mui/tags": (
        lambda p: (p.clicks("[role=combobox]"), p.types("red\n", "green\n")),
        'type "red, green" into "Tags"',
    ),
    "mui/date": (
        lambda p: p.clicks("[aria-label='Choose date']", "[title='Next month']", "button:text-is('14')"),
        'type "2026-12-14" into "Delivery date"',
    ),
    "mui/slider": (lambda p: p.drags(".MuiSlider-thumb", 180, 0), 'type "35" into "Volume"'),
    "mui/menu": (
        lambda p: (p.clicks("text=Notes.txt", button="right"), p.clicks("text='Rename'")),
        'select "Rename" in "Notes.txt"',
    ),
    "select2/searchable": (
        lambda p: (p.clicks("[role=combobox]"), p.types("Guin"), p.clicks(option("Guinea"))),
        'select "Guinea" in "Country"',
    ),
    "react-select/searchable": (
        lambda p: (p.clicks("[role=combobox]"), p.types("Norw"), p.presses("Enter")),
        'select "Norway" in "Country"',
    ),
    "react-select/multiple": (
        lambda p: p.clicks("[role=combobox]", option("Norway"), "[role=combobox]", option("Denmark")),
        'type "Norway, Denmark" into "Countries"',
    ),
    "flatpickr/date-range": (
        lambda p: p.clicks(
            ".flatpickr-input", ".flatpickr-next-month", *(f"[aria-label='December {n}, 2026']" for n in (14, 20))
        ),
        'type "2026-12-14 to 2026-12-20" into "Stay"',
    ),
    "radix/code-boxes": (
        lambda p: (p.clicks("#field input"), p.types(*"493817")),
        'type "493817" into "Verification code"',
    ),
    "element-plus/stepper": (
        lambda p: p.clicks(".el-input-number__increase", click_count=3),
        'type "5" into "Guests"',
    ),
    "element-plus/rating": (lambda p: p.clicks(".el-rate__item >> nth=3"), 'type "4" into "Quality"'),
    "codemirror/editor": (
        lambda p: (p.clicks(".cm-content"), p.presses("Control+a"), p.types("go(1)\n", "stop")),
        'type "go(1)\\nstop" into "Script"',
    ),
    "ag-grid/cells": (
        lambda p: (p.clicks("[role=gridcell] >> text=/^12$/", click_count=2), p.presses("Control+a"), p.types("45\n")),
        'type "45" into "12"',
    ),
    "sortablejs/sort": (lambda p: p.drags("[data-id=Plan]", 0, 150), 'drag "Plan" to "Review"'),
    "sortablejs/sort-handle": (lambda p: p.drags("[data-id=Ship] .handle", 0, -155), 'drag "Ship" to "Design"'),
    "antd/cascade": (
        lambda p: p.clicks("[role=combobox]", "text='Europe'", "text='Norway'", "text='Oslo'"),
        'select "Europe / Norway / Oslo" in "Office"',
    ),
    "monaco/editor": (
        lambda p: (p.clicks(".view-lines"), p.presses("Control+a"), p.types("1 + 2\n", "+ 3")),
        'type "1 + 2\\n+ 3" into "Script"',
    ),
    "sortablejs/board-pointer": (lambda p: p.drags("text=Fix login", 500, -40), 'drag "Fix login" to "Finished"'),
}


@pytest.mark.parametrize("name", WORK)
def test_work_on_a_widget_is_one_step_whose_flow_gives_the_same_state(gallery, watcher, write, monkeypatch, name):
    work, step = WORK[name]
    gallery.open(*name.split("/"))
    person = Person(gallery.device, watcher)
    untouched = gallery.device.evaluate("window.state")
    work(person)
    episode, state = person.recorder.finish(), gallery.device.evaluate("window.state")
    assert person.stored == [step, "done"]
    assert state != untouched

    gallery.open(*name.split("/"))
    monkeypatch.setattr(suite, "connect", lambda *_, **__: contextlib.nullcontext(gallery.device))
    flow = write("")
    flow.write_text(flow_text(episode, flow.parent))
    plans = suite.load_plans([flow], root=None, variables={}, secrets=set())
    with watcher.deaf():
        (result,) = suite.Suite(Queued()).run(suite.cases_of(plans, [gallery.url]))
    assert gallery.device.evaluate("window.state") == state, result


def test_own_steps_stay_while_nothing_is_chosen_and_for_a_removal(gallery, watcher):
    gallery.open("mui", "multiple")
    person = Person(gallery.device, watcher)
    person.clicks("[role=combobox]")
    assert person.stored == ['tap "Countries"']
    person.clicks(option("Chile"))
    assert person.stored == ['select "Chile" in "Countries"']
    person.clicks(option("Chile"))
    assert person.stored == ['tap "Countries"', 'tap "Chile"', 'tap "Chile"']
    person.clicks(option("Denmark"))
    person.presses("Escape")
    person.clicks("[role=combobox]", option("Denmark"))
    assert person.stored == ['select "Denmark" in "Countries"', 'tap "Countries"', 'tap "Denmark"']


def test_undo_takes_back_a_whole_fold_and_neither_a_pause_nor_the_agent_is_folded(gallery, watcher):
    gallery.open("element-plus", "stepper")
    person = Person(gallery.device, watcher, tap("increase number"), tap("increase number"))
    plus, recorder = ".el-input-number__increase", person.recorder
    person.clicks(plus, plus)
    recorder.undo()
    assert (person.stored, gallery.device.evaluate("state")) == ([], 2)
    person.clicks(plus)
    recorder.switch(paused=True, correcting=False)
    person.clicks(plus)
    recorder.switch(paused=False, correcting=False)
    recorder.command("add two guests")
    recorder.advance()
    recorder.refresh()
    assert person.stored == ['type "3" into "Guests"', *['tap "increase number"'] * 2]


REVEALS = """<div role=combobox aria-label=Plan tabindex=0 id=plan style="border: 1px solid; height: 30px"
  onclick="list.hidden = false">Free</div>
<div role=listbox id=list hidden>
<div role=option onclick="plan.textContent = 'Pro'; list.hidden = true; pay.hidden = false"
  >Pro</div></div><button id=pay hidden onclick="this.textContent = 'Paid'">Pay</button>"""


def test_undo_puts_back_the_rating_from_before_the_hover(gallery, watcher):
    gallery.open("element-plus", "rating")
    person, untouched = Person(gallery.device, watcher), gallery.device.evaluate("state")
    person.clicks(".el-rate__item >> nth=3")
    person.recorder.undo()
    assert (person.stored, gallery.device.evaluate("state")) == ([], untouched)


def test_what_a_choice_reveals_is_not_part_of_it(gallery, watcher, site):
    gallery.device.execute(Open(name=site.page(REVEALS)))
    person = Person(gallery.device, watcher)
    person.clicks("#plan", "[role=option]", "#pay")
    assert person.stored == ['select "Pro" in "Plan"', 'tap "Pay"']


@pytest.mark.parametrize(
    ("kind", "secrets", "name"), [("password", {}, "password"), ("text", {"PIN": "qzwxvk"}, "PIN")]
)
def test_no_box_of_a_secret_code_is_stored(gallery, watcher, site, tmp_path, kind, secrets, name):
    box = f"<input type={kind} maxlength=1 style='width: 30px; height: 30px' oninput='this.nextSibling?.focus()'>"
    page = f"<div role=group aria-label=PIN>{box * 6}</div><button onclick=this.remove()>Go</button>"
    gallery.device.execute(Open(name=site.page(page)))
    person = Person(gallery.device, watcher, secrets=secrets)
    person.clicks("input")
    person.types(*"qzw")
    person.clicks("input >> nth=3")
    assert person.recorder.writer.steps == []
    person.types(*"xvk")
    person.clicks("button")
    person.recorder.finish()
    assert person.stored == [f'type "{{{{{name}}}}}" into "PIN"', 'tap "Go"', "done"]
    assert_nowhere("qzw", tmp_path)


def test_a_secret_code_that_is_broken_off_is_not_stored(gallery, watcher, site, tmp_path):
    box = "<input maxlength=1 style='width: 30px; height: 30px' oninput='this.nextSibling?.focus()'>"
    gallery.device.execute(Open(name=site.page(f"<div role=group aria-label=PIN>{box * 6}</div><button>Help</button>")))
    person = Person(gallery.device, watcher, secrets={"PIN": "qzwxvk"})
    person.clicks("input")
    person.types(*"qzw")
    person.clicks("button")
    person.recorder.finish()
    assert 'tap "Help"' in person.stored
    assert_nowhere("qzw", tmp_path)


def test_the_mirror_folds_clicks_and_gives_a_value_directly(gallery, page):
    gallery.open("mui", "select")
    recorder = Recorder("choose", gallery.device, Queued(), Secrets(), watcher=None, yes=False)
    with server.serve(recorder) as url:
        page.goto(url)
        for label in ("Country", "Country", "Chile"):  # the first click only chooses it for the text box
            click(page, recorder, label)
        settled(page)
        assert page.locator("#steps li").all_text_contents() == ['select "Chile" in "Country"person']
        click(page, recorder, "Country")
        page.keyboard.type("Norway\n")
        settled(page)
        assert told(recorder.finish()) == ['select "Chile" in "Country"', 'select "Norway" in "Country"', "done"]
    assert gallery.device.evaluate("state") == "Norway"


def test_a_slider_is_dragged_and_clicked_in_the_mirror(gallery, page):
    gallery.open("mui", "slider")
    recorder = Recorder("louder", gallery.device, Queued(), Secrets(), watcher=None, yes=False)
    with server.serve(recorder) as url:
        page.goto(url)
        click(page, recorder, "Volume")  # its middle
        settled(page)
        assert told(recorder.writer.so_far()) == ['type "50" into "Volume"']
        track, picture = recorder.screen.find("Volume").box, page.locator("#mirror").bounding_box()
        scale = picture["width"] / recorder.screen.width
        page.mouse.down()
        page.mouse.move(picture["x"] + scale * (track.x0 + 0.8 * track.width), picture["y"] + scale * track.center.y)
        page.mouse.up()
        settled(page)
        assert told(recorder.finish()) == ['type "80" into "Volume"', "done"]
    assert gallery.device.evaluate("state") == 80


@pytest.mark.parametrize("platform", ["android-resident", "iphone"])
def test_taps_on_a_phones_picker_are_one_step(monkeypatch, platform):
    with rigs.build(platform) as rig:
        for name, value in rig.env.items():
            monkeypatch.setenv(name, value)
        app = booking.show(rig, "Size")
        with connect(rig.address) as device:
            recorder = Recorder("choose", device, Queued(), Secrets(), watcher=None, yes=False)
            picker = next(element for element in recorder.screen.elements if element.is_field)
            recorder.act(Tap(target=picker), recorder.screen)
            recorder.act(Tap(target=recorder.screen.find("Large")), recorder.screen)
            assert told(recorder.finish()) == [f'select "Large" in "{picker.name}"', "done"]
    assert app.values["size"] == "Large"


@pytest.mark.parametrize(
    ("kind", "shown", "locale", "text"),
    [
        ("date", "03/14/2027", "en-US", "2027-03-14"),
        ("date", "14/03/2027", "en-US", "2027-03-14"),
        ("date", "04/03/2027", "en-US", "04/03/2027"),
        ("date", "04.03.2027", "de", "2027-03-04"),
        ("date", "2027年3月14日", "ja", "2027-03-14"),
        ("date", "14 Mar", "en", "14 Mar"),
        ("date", "03/DD/YYYY", "en", None),
        ("date_range", "2027-03-14 to ", "en", None),
        ("time", "02:30 PM", "en", "14:30"),
        ("code", "••••", "", None),
        ("rich_text", "Dear Ada,\n\nFriday.\n\n\n\n\nBo", "", "Dear Ada,\nFriday.\n\nBo"),
    ],
)
def test_a_value_is_rewritten_only_if_it_has_one_reading(kind, shown, locale, text):
    assert text_for(Element(role=Role.TEXT_FIELD, kind=kind, value=shown), locale) == text
