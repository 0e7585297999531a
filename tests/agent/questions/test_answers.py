"""What is worked out from a screen, and where nothing is."""

import pytest

from anyscreen.agent.questions.answering import sure_answer
from anyscreen.agent.verify.clauses.asked import question_in
from anyscreen.agent.verify.clauses.split import clauses_of
from anyscreen.agent.verify.evidence.trajectory import Trajectory
from anyscreen.agent.verify.verifier import verify
from anyscreen.devices.screen import Cell
from tests.agent.questions.screens import heading, links, screen, table, text

HEADERS = "Boat | Skipper | State | Price | Berths | Serviced | Insured"
ROWS = [
    "Curlew | Ana Reyes | Moored | £1,200.00 | 4 | 2031-03-02 | yes",
    "Tern | Bo Lind | Sailing | £950.50 | 2 | 2030-11-20 | no",
    "Grey Petrel | Ana Reyes | Moored | £80.00 | 6 | 2031-01-15 | yes",
    "Dunlin |  | Moored | £410.00 | 6 | 2029-06-01 | yes",
]
FLEET = screen(heading("Boats"), table(HEADERS, *ROWS))
BOOKING = screen(
    heading("Booking for Curlew"),
    text("Guest: | Mia Holt", "Phone: | 555 0101", "Date booked: | 3 May 2031", "Paid: | No"),
    text("Adults pay 30 euros and children 12 euros. The key is behind the blue shed."),
)
REVIEWS = screen(
    heading("Reviews"),
    *(
        [*links(title), *text("By: | " + by, words)]
        for title, by, words in [("Calm water", "ivo", "We saw seals."), ("Leaky hatch", "uma", "It rained all week.")]
    ),
)


def answer(question, shown, pages=()):
    found = sure_answer(question, shown, pages)
    return found and found.text


@pytest.mark.parametrize(
    ("question", "shown", "expected"),
    [
        ("what's the price of Tern", FLEET, "£950.50"),
        ("how much does the petrel cost?", FLEET, "£80.00"),
        ("curlew's skipper", FLEET, "Ana Reyes"),
        ("I have to pay bo lind. price?", FLEET, "£950.50"),
        ("I have to pay bo carver. price?", FLEET, None),
        ("how many boats are there", FLEET, "4"),
        ("how many are still moored", FLEET, "3"),
        ("count the boats that aren't moored", FLEET, "1"),
        ("how many boats have more than 3 berths?", FLEET, "3"),
        ("how many were serviced before 2031?", FLEET, "2"),
        ("how many boats have no skipper?", FLEET, "1"),
        ("add up the berths", FLEET, "18"),
        ("total price of Ana's boats", FLEET, "£1280.00"),
        ("which boat is cheapest?", FLEET, "Grey Petrel"),
        ("which boat was serviced most recently?", FLEET, "Curlew"),
        ("what is the highest price?", FLEET, "£1,200.00"),
        ("which boat is uninsured?", FLEET, "Tern"),
        ("is Tern dearer than Curlew?", FLEET, "no"),
        ("does Dunlin have more berths than Tern?", FLEET, "yes"),
        ("is Tern moored?", FLEET, "no"),
        ("need the phone number for Mia", BOOKING, "555 0101"),
        ("has this been paid?", BOOKING, "no"),
        ("how much do children pay?", BOOKING, "12 euros"),
        ("who wrote Leaky hatch?", REVIEWS, "uma"),
        # No such row, column or state; a tie; two rows; two values
        ("what's the price of Gannet", FLEET, None),
        ("price of the storm petrel?", FLEET, None),
        ("what colour is Tern?", FLEET, None),
        ("which mailing address do we have for Tern?", FLEET, None),
        ("who last updated winter-moorings.csv?", FLEET, None),
        ("whose booking is this?", screen(heading("Booking"), text("Booking ID: | 58d42ddc024c58a3")), None),
        ("how many boats are overdue?", FLEET, None),
        ("how many yachts are there?", FLEET, None),
        ("how many boats are mine?", FLEET, None),
        ("which boat has the most berths?", FLEET, None),
        ("what's the price of Ana's boat?", FLEET, None),
        ("which is the second cheapest boat?", FLEET, None),
        ("what are the price and status of Tern?", FLEET, None),
        ("what's the phone number of Omar?", BOOKING, None),
        ("what is the guest's date of birth?", BOOKING, None),
    ],
)
def test_an_answer_is_right_or_is_not_given(question, shown, expected):
    assert answer(question, shown) == expected


def test_the_evidence_names_the_rows():
    found = sure_answer("how many boats are moored?", FLEET).derivation
    assert [element.label for element in found.entry.elements] == ["Curlew", "Grey Petrel", "Dunlin"]
    assert 'where "State" is "Moored"' in found.evidence


@pytest.mark.parametrize(
    "more",
    [
        links("Next"),
        links("Load more"),
        text("Page 1 of 2"),
        text("Showing 1-2 of 4"),
        text("Showing 2 of 4 result(s)"),
    ],
)
def test_a_part_of_a_list_gives_a_cell_and_no_count(more):
    first = screen(heading("Boats"), table(HEADERS, *ROWS[:2]), more)
    assert answer("what's the price of Tern?", first) == "£950.50"
    assert answer("how many are moored?", first) is None
    assert answer("which boat is cheapest?", first, [first]) is None


def test_pages_count_only_if_they_reach_the_stated_total():
    first, second, short = (
        screen(heading("Boats"), table(HEADERS, *rows), text(said))
        for rows, said in [(ROWS[:2], "1-2 of 4"), (ROWS[2:], "3-4 of 4"), (ROWS[2:3], "3-4 of 4")]
    )
    assert answer("how many boats are there?", first) == "4"
    assert answer("how many are moored?", first, [first, second, first]) == "3"
    assert answer("how many are moored?", first, [first, short]) is None


def test_dates_that_may_be_read_in_two_ways_have_no_latest():
    def visits(locale):
        shown = screen(table("Guest | Arrival", "Mia | 03/04/2031", "Omar | 04/03/2031"))
        return shown.model_copy(update={"locale": locale})

    latest = [answer("which guest has the latest arrival?", visits(locale)) for locale in ("en-GB", "en-US", "en")]
    assert latest == ["Mia", "Omar", None]


@pytest.mark.parametrize(
    ("question", "given", "met"),
    [
        ("which boat is cheapest?", "Grey Petrel", True),
        ("which boat is cheapest?", "Dunlin", None),
        ("how many boats are moored?", "There are 3.", True),
        ("how many boats are moored?", "4", None),
        ("is Tern insured?", "No, it is not.", True),
        ("is Tern insured?", "yes", None),
        ("what's the price of Tern?", "950.50", True),
        ("what's the price of Tern?", "£410.00", None),
        ("what colour is Tern?", "Sailing", None),
    ],
)
def test_a_policys_answer_must_be_the_screens(question, given, met):
    assert [finding.met for finding in verify(Trajectory(question, (), FLEET), given)] == [met]


@pytest.mark.parametrize(
    ("command", "question"),
    [
        ("I have to ring Ana. Which number?", "I have to ring Ana. Which number?"),
        ("moored or not - how many boats", "moored or not - how many boats"),
        ("look up Ana's phone", "look up Ana's phone"),
        ("open Boats and tell me the price of Tern, in pounds", "tell me the price of Tern, in pounds"),
        ("what's the price and who is the skipper?", None),
        ("could you delete Tern?", None),
        ("could you open Boats, enter Gannet and save?", None),
        ("set the number of berths to 4", None),
        ("name the boat Gannet", None),
        ('add a note "how many berths?"', None),
        ("cheapest first", None),
    ],
)
def test_a_question_is_told_from_an_order(command, question):
    assert question_in(clauses_of(command)) == question


def test_a_count_in_a_heading_answers_only_how_many_of_just_those_there_are():
    shown = screen(heading("Sunken boats (4)"), links("Tern"))
    assert answer("how many sunken boats are there?", shown) == "4"
    assert answer("how much does this boat cost?", shown) is answer("Summer Fleet has how many boats", shown) is None


@pytest.mark.parametrize(("others", "expected"), [([], "4"), (["2"], None)])
def test_records_that_are_set_side_by_side_have_no_one_value(others, expected):
    rows = [["Berths", "4", *others], ["Length", "9", *others]]
    cells = [
        [{"label": words, "cell": Cell(0, row, at, False, at + 1 < len(line))} for at, words in enumerate(line)]
        for row, line in enumerate(rows)
    ]
    assert answer("how many berths?", screen(heading("Boats"), cells)) == expected
