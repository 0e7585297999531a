"""The shipped weights on real components, which they were never trained on. The app's state is the judge."""

import pytest

from anyscreen.agent import Agent
from tests.support.tools import WIDGETS
from tests.widgets.cases import INVOICE, MOVED_DOWN, MOVED_UP, NORDIC, STAY_ENDS
from tests.widgets.runner import open_gallery

COMMANDS = [
    ("mui/select", "open the Country dropdown and choose Norway", "Norway"),
    ("antd/multiple", "select Norway and Denmark as the countries", NORDIC),
    ("react-select/tags", "tag it with red and green", ["red", "green"]),
    ("element-plus/cascade", "set the office to Europe > Norway > Oslo", ["Europe", "Norway", "Oslo"]),
    ("flatpickr/friendly", "have it delivered on 5 June 2027", ["2027-06-05"]),
    ("antd/calendar", "open the delivery date calendar, go to March 2027 and click 14", "2027-03-14"),
    ("element-plus/date-range", "set the stay from 14 to 20 March 2027", STAY_ENDS),
    ("radix/code-boxes", "enter the verification code 493817", "493817"),
    ("mui/slider", "drag the volume slider to 35", 35),
    ("nouislider/slider-range", "limit the price to between 20 and 80", [20, 80]),
    ("antd/rating", "click the fourth star", 4),
    ("element-plus/stepper", "make it seven guests", 7),
    ("codemirror/editor", 'replace the script with "let total = 1;"', "let total = 1;"),
    ("ag-grid/cells", "change the stock of Rake to 45", [["Rake", "stock", 45]]),
    ("radix/menu", "right-click Notes.txt and choose Rename", "Rename Notes.txt"),
    ("react-dropzone/drop-zone", f"upload {INVOICE}", ["invoice.txt"]),
    ("sortablejs/sort", "move Plan below Review", MOVED_DOWN),
    ("sortablejs/sort-handle", "put Ship before Design", MOVED_UP),
    ("dnd-kit/sort", "drag Ship to the top", ["Ship", "Plan", "Design", "Build", "Review"]),
    ("dnd-kit/board", "move Fix login to the Finished column", {"Fix login": "Finished"}),
]


@pytest.fixture(scope="module")
def gallery():
    with open_gallery(WIDGETS.require().folder) as opened:
        yield opened


@pytest.mark.parametrize(("page", "command", "state"), COMMANDS, ids=[page for page, _, _ in COMMANDS])
def test_a_command_gives_a_component_its_value(gallery, pointer, page, command, state):
    gallery.open(*page.split("/"))
    Agent(gallery.device, pointer, approve=True).run(command)
    assert gallery.device.evaluate("window.state") == state
