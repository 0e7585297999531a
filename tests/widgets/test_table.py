import pytest

from tests.support.tools import WIDGETS
from tests.widgets.cases import CASES
from tests.widgets.runner import open_gallery


@pytest.fixture(scope="module")
def gallery():
    with open_gallery(WIDGETS.require().folder) as opened:
        yield opened


# A third keeps CI within its time. `python -m tests.widgets` runs them all.
@pytest.mark.parametrize("case", CASES[::3], ids=lambda case: case.name)
def test_a_control_takes_its_value_in_one_action(gallery, case):
    gallery.check(case)
