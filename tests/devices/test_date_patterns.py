from datetime import datetime

import pytest

from anyscreen.devices.text.date_patterns import pattern_of, shows_day, written_like
from anyscreen.devices.text.spans import ends_of
from anyscreen.devices.web.widgets.moments import moments_in

MOMENT = datetime(2027, 3, 4, 14, 5)


@pytest.mark.parametrize(
    ("pattern", "written"),
    [
        ("TT.MM.JJJJ", "04.03.2027"),
        ("jj/mm/aaaa", "04/03/2027"),
        ("M/D/YY", "3/4/27"),
        ("YYYY-MM-DD hh:mm", "2027-03-04 14:05"),
        ("hh:mm aa", "02:05 PM"),
    ],
)
def test_a_date_is_written_as_the_field_asks(pattern, written):
    assert written_like(MOMENT, pattern) == written


@pytest.mark.parametrize(
    ("example", "locale", "pattern"),
    [("25/12/2026", "en", "DD/MM/YYYY"), ("01/02/2026", "en-US", "MM/DD/YYYY"), ("01/02/2026", "en", "")],
)
def test_a_pattern_is_taken_only_from_a_date_with_one_reading(example, locale, pattern):
    assert pattern_of(example, locale) == pattern


def test_a_garbled_date_is_not_the_day():
    assert shows_day("4. März 2027", MOMENT, "de")
    assert not any(shows_day(text, MOMENT, "de") for text in ("20.03.4", "04.03.2026", "04.04.2027"))


@pytest.mark.parametrize(
    ("text", "ends"),
    [
        ("10 to 14 May 2031", ["2031-05-10", "2031-05-14"]),
        ("from 28 December to 3 January 2028", ["2027-12-28", "2028-01-03"]),
        ("2027-03-14 – 2027-03-20", ["2027-03-14", "2027-03-20"]),
    ],
)
def test_the_start_of_a_range_takes_what_it_lacks_from_the_end(text, ends):
    assert [f"{end:%Y-%m-%d}" for end in moments_in(text, "en", needs_year=True).ends] == ends


def test_a_date_is_no_range():
    assert [ends_of(text) for text in ("2027-03-14", "-5", "20-80")] == [["2027-03-14"], ["-5"], ["20", "80"]]
