"""Dates, times and numbers that must not be misread on their way into a native field."""

import pytest

from anyscreen.devices import ActionError
from anyscreen.devices.values import date_value, number_value


@pytest.mark.parametrize(
    ("said", "kind", "held"),
    [("1430", "time", "14:30"), ("930", "time", "09:30"), ("12 am", "time", "00:00"), ("May 2030", "month", "2030-05")],
)
def test_times_and_months(said, kind, held):
    assert date_value(said, kind) == held


@pytest.mark.parametrize(
    ("said", "kind"), [("May 2030", "date"), ("3pm", "date"), ("4 May 2030", "time"), ("2030", "month")]
)
def test_a_missing_part_is_not_made_up(said, kind):
    with pytest.raises(ActionError, match=f"not a {kind}"):
        date_value(said, kind)


@pytest.mark.parametrize(
    ("said", "held"), [("$.99", "0.99"), ("-$5", "-5"), ("minus 5", "-5"), ("No.5", "5"), ("5 km", "5")]
)
def test_signs_and_points_are_kept(said, held):
    assert number_value(said) == held


@pytest.mark.parametrize("said", ["2.5k", "1.5 million", "one point five", "two and a half", "nineteen eighty-four"])
def test_a_number_is_never_read_in_part(said):
    with pytest.raises(ActionError, match="not a number"):
        number_value(said)
