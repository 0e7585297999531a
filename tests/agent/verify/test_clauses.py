import pytest
from hypothesis import given
from hypothesis import strategies as st

from anyscreen.agent.meaning.words import content
from anyscreen.agent.verify.clauses.split import clauses_of


@pytest.mark.parametrize(
    ("command", "expected"),
    [
        ("open Plots, set Size to Half and save", ["open Plots", "set Size to Half", "save"]),
        (
            'type "stop, look and listen" into Motto. Then press Enter',
            ['type "stop, look and listen" into Motto', "press Enter"],
        ),
        ("In Settings, turn on Night mode", ["In Settings, turn on Night mode"]),
        ("rename the plot to Salt and Pepper", ["rename the plot to Salt and Pepper"]),
        ("set Size to Half and Soil to Clay", ["set Size to Half", "Soil to Clay"]),
        ("delete Ana, Bo and Cy", ["delete Ana", "Bo", "Cy"]),
        ("approve the row for Ana Ruiz, Travel", ["approve the row for Ana Ruiz, Travel"]),
        ("book it for May 4, 2030", ["book it for May 4, 2030"]),
        ("1. open Plots 2. set Size to 7. 3) save", ["open Plots", "set Size to 7", "save"]),
        ("1. open Plots\n2. click Add", ["open Plots", "click Add"]),
        ("open Plots\nopen Tools", ["open Plots", "open Tools"]),
    ],
)
def test_clauses(command, expected):
    assert [clause.text for clause in clauses_of(command)] == expected


@pytest.mark.parametrize(
    ("command", "kinds"),
    [
        ("fill in the title but don't publish it", "action prohibition"),
        ("close it without saving", "action prohibition"),
        ("archive everything except Rent", "action prohibition"),
        ("leave Postcode blank", "prohibition"),
        ("delete Ana. Nobody else!", "action"),
        ("don't forget to save", "action"),
        ("I don't want reminders", "action"),
        ("type do not disturb into Status", "action"),
        ('click "Don\'t save"', "action"),
        ("open Plots and tell me who has plot 9", "action question"),
        ("Can you open Plots?", "action"),
    ],
)
def test_kinds(command, kinds):
    assert " ".join(clause.kind for clause in clauses_of(command)) == kinds


def test_names_and_values():
    (clause,) = clauses_of('move "the big one" for Ana Ruiz on 4 May 2030 near ana@example.org')
    assert clause.names == ["the big one", "Ana Ruiz", "4 May 2030", "ana@example.org"]
    assert [clauses_of(text)[0].values for text in ("change my handle to quince", "add a tag called late frost")] == [
        ["quince"],
        ["late frost"],
    ]


WORDS = [
    "open",
    "Plots",
    "and",
    ",",
    "then",
    ".",
    "don't",
    "save",
    '"a, b"',
    "in",
    "7",
    "what",
    "?",
    "if",
    "please",
    "\n",
]


@given(st.lists(st.sampled_from(WORDS) | st.text(max_size=6), min_size=1, max_size=25))
def test_no_word_of_a_command_is_dropped(words):
    command = " ".join(words)
    kept = {word for clause in clauses_of(command) for word in content(clause.text)}
    assert kept == set(content(command))


def test_the_longest_command_keeps_its_last_clause():
    command = ", then ".join(f"open Plot {number}" for number in range(480))
    assert len(command) > 9000
    assert [clause.names for clause in clauses_of(command)] == [[f"Plot {number}"] for number in range(480)]
