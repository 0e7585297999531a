import pytest

from tests.support.tools import WIDGETS
from tests.widgets.cases import CASES
from tests.widgets.runner import open_gallery


@pytest.fixture(scope="module")
def gallery():
    with open_gallery(WIDGETS.require().folder) as opened:
        yield opened


@pytest.mark.parametrize("case", CASES, ids=lambda case: case.name)
def test_a_control_takes_its_value_in_one_action(gallery, case):
    gallery.check(case)
