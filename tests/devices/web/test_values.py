"""Dates, times and numbers that must not be misread on their way into a native field."""

import contextlib
from datetime import date
from decimal import Decimal

import pytest
from babel.dates import format_date
from babel.numbers import format_currency
from hypothesis import given
from hypothesis import strategies as st

from anyscreen.devices import ActionError, Type
from anyscreen.devices.text.numbers import read_number
from anyscreen.devices.text.values import date_value, number_value, option_index

LOCALES = ["en-US", "en-GB", "en-IN", "de", "de-CH", "fr", "es", "nl", "pt-BR", "pl", "ru", "sv", "tr", "ja", "ko"]


@pytest.mark.parametrize(
    ("said", "kind", "held"),
    [("1430", "time", "14:30"), ("930", "time", "09:30"), ("12 am", "time", "00:00"), ("May 2030", "month", "2030-05")],
)
def test_times_and_months(said, kind, held):
    assert date_value(said, kind) == held


@pytest.mark.parametrize(
    ("said", "kind"),
    [("May 2030", "date"), ("3pm", "date"), ("4 May 2030", "time"), ("2030", "month"), ("May 4-5, 2030", "date")],
)
def test_a_missing_part_is_not_made_up(said, kind):
    with pytest.raises(ActionError, match=f"not a {kind}"):
        date_value(said, kind)


@pytest.mark.parametrize(
    ("said", "held"), [("$.99", "0.99"), ("-$5", "-5"), ("minus 5", "-5"), ("No.5", "5"), ("5 km", "5")]
)
def test_signs_and_points_are_kept(said, held):
    assert number_value(said) == held


@pytest.mark.parametrize("said", ["2 dozen", "1½", "one point five", "two and a half", "nineteen eighty-four"])
def test_a_number_is_never_read_in_part(said):
    with pytest.raises(ActionError, match="not a number"):
        number_value(said)


@pytest.mark.parametrize(
    "said", ["4 May 2030", "May 4th, 2030", "the 4th of may 2030", "2030-05-04", "05/04/2030", "4.5.2030"]
)
def test_dates_in_usual_spellings(said):
    assert date_value(said, "date") == "2030-05-04"


@pytest.mark.parametrize(
    ("said", "number"),
    [
        ("21 degrees", "21"),
        ("$1,200.50", "1200.50"),
        ("1.234,5", "1234.5"),
        ("4,5 kg", "4.5"),
        ("12 000", "12000"),
        ("-0.5", "-0.5"),
        ("two thousand three hundred and five", "2305"),
        ("minus twenty-one", "-21"),
    ],
)
def test_numbers_in_usual_spellings(said, number):
    assert number_value(said) == number


@pytest.mark.parametrize("said", ["lots", "3 or 4"])
def test_what_is_not_one_number_is_refused(said):
    with pytest.raises(ActionError, match="not a number"):
        number_value(said)


@pytest.mark.parametrize(
    ("locale", "cases"),
    [
        ("", {"(45.00)": "-45", "($45)": "-45", "$(1,045.00)": "-1045", "- $45.00": "-45", "–45.00": "-45"}),
        (
            "",
            {
                "-US$45.00": "-45",
                "EUR -45": "-45",
                "$-45": "-45",
                "45.00-": "-45",
                "A-1042": "1042",
                "(3 items)": "3",
                "+7": "7",
            },
        ),
        ("", {"$.50": "0.5", "-$.50": "-0.5", "$19⁹⁹": "19.99", "1,200": "1200", "1.234": "1.234", "٤٥٫٥": "45.5"}),
        ("", {"2.5k": "2500", "$1.2M": "1200000", "£3m": "3000000", "1.5 million": "1500000", "$2bn": "2e9"}),
        ("", {"5 m": "5", "12 MB": "12", "40 m²": "40", "1.2B": "1.2e9", "1,23,456": "123456", "1'234.5": "1234.5"}),
        ("", {"4.5 out of 5": "4.5", "4.5/5": "4.5", "$92 (2 items)": "92", "$9/month": "9", "Lamp -$4": "-4"}),
        ("de", {"1.234 €": "1234", "1,234": "1.234", "-€ 45,00": "-45", "45,- €": "45", "1,2 Mio. €": "1200000"}),
        ("de", {"12.5": "12.5", "$1,200.50": "1200.5", "0.125": "0.125", "1.234.567": "1234567"}),
        ("fr-FR", {"10\u202f500,00 €": "10500", "1,234": "1.234", "2 Md": "2e9", "(9,42 $US)": "-9.42", "5 m": "5"}),
        ("es", {"3 mil": "3000", "2 mil millones": "2e9"}),
        ("ja", {"1.5万円": "15000", "￥１，２００": "1200"}),
        ("not a language", {"1,200": "1200"}),
    ],
)
def test_a_number_is_read_and_typed_alike(locale, cases):
    right = {text: Decimal(number) for text, number in cases.items()}
    assert {text: read_number(text, locale) for text in cases} == right
    assert {text: Decimal(number_value(text, locale)) for text in cases} == right


@pytest.mark.parametrize(
    ("said", "locale", "cause"),
    [
        ("1.234 €", "", "groups thousands or begins decimals"),
        ("1.234 kg", "fr", "groups thousands or begins decimals"),
        ("1.234", "de", "Write 1234 or 1.2340"),
        ("(12)", "", "a minus or a remark"),
        ("Express ($5.00)", "", "a minus or a remark"),
        ("Lamp - $45", "", "its dash"),
        ("45.00 CR", "", "a credit or a debit"),
        ("5m", "", "may be a unit"),
        ("2700K", "", "may be a unit"),
        ("$100 $80", "", "more than one"),
        ("10–20", "", "more than one"),
        ("1.2.3", "", "not grouped"),
        ("1,2 Mio", "en", "in words"),
    ],
)
def test_a_number_with_two_readings_is_refused_with_the_cause(said, locale, cause):
    with pytest.raises(ActionError, match=cause):
        number_value(said, locale)


@given(st.decimals(-(10**8), 10**8, places=2), st.sampled_from(LOCALES), st.sampled_from(["USD", "EUR", "CHF"]))
def test_any_amount_is_read_as_its_locale_writes_it(amount, locale, currency):
    assert read_number(format_currency(amount, currency, locale=locale.replace("-", "_")), locale) == amount


@given(
    st.dates(date(2001, 1, 1), date(2060, 1, 1)), st.sampled_from(LOCALES), st.sampled_from(["short", "medium", "long"])
)
def test_any_date_is_read_as_its_locale_writes_it(day, locale, form):
    assert date_value(format_date(day, form, locale.replace("-", "_")), "date", locale) == day.isoformat()


@given(st.text("0123456789.,-/:() $€kMe'⁹²½٣年", max_size=14) | st.text(max_size=9), st.sampled_from(["", *LOCALES]))
def test_any_text_is_read_or_refused(text, locale):
    with contextlib.suppress(ActionError):
        assert not text.strip() or Decimal(number_value(text, locale)).is_finite()
    with contextlib.suppress(ActionError):
        assert not text.strip() or date.fromisoformat(date_value(text, "date", locale).zfill(10))


@pytest.mark.parametrize(
    ("said", "locale", "held"),
    [
        ("03/04/2030", "en-GB", "2030-04-03"),
        ("03-04-30", "en_AU", "2030-04-03"),
        ("3 4 2030", "en-GB", "2030-04-03"),
        ("03/04/2030", "en-US", "2030-03-04"),
        ("03/04/2030", "", "2030-03-04"),
        ("13/04/2030", "en", "2030-04-13"),
        ("13/04/2030", "ja", "2030-04-13"),
        ("03.04.2030", "en-US", "2030-04-03"),
        ("2030-04-03", "en-GB", "2030-04-03"),
        ("April 3, 2030", "de", "2030-04-03"),
        ("Mittwoch, 3. April 2030", "de", "2030-04-03"),
        ("1er août 2030", "fr", "2030-08-01"),
    ],
)
def test_a_date_is_read_in_the_order_of_its_locale(said, locale, held):
    assert date_value(said, "date", locale) == held
    assert date_value(f"{said} 14:30", "datetime-local", locale) == f"{held}T14:30"


@pytest.mark.parametrize(
    ("said", "locale", "cause"),
    [("04/13/2030", "en-GB", "the day"), ("13/04/2030", "en-US", "the month"), ("03/04/2030", "en-CA", "the year")],
)
def test_a_date_against_the_order_of_its_locale_is_refused(said, locale, cause):
    with pytest.raises(ActionError, match=f"in {locale} {cause} comes first"):
        date_value(said, "date", locale)


def test_a_field_is_typed_into_in_its_own_language(show):
    device = show("""<html lang=en-GB><label>Day <input type=date></label>
        <p lang=de><label>Preis <input type=number step=any></label>""")
    for label, text in {"Day": "03/04/2030", "Preis": "1.234 €"}.items():
        device.execute(Type(target=device.capture().find(label), text=text))
    screen = device.capture()
    assert (screen.locale, [element.value for element in screen.elements]) == ("en-GB", ["2030-04-03", "1234"])


def test_an_option_is_not_chosen_by_a_part_of_its_number():
    assert option_index("5", ["1.5 kg", "-5 kg", "5 kg"]) == 2
