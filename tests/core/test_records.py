import contextlib
import json

import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image

from anyscreen.devices import ActionError, InputError, Role
from anyscreen.devices.values import date_value, number_value
from anyscreen.policy.records import StepRecord, past_from_text, read_records

RECORD = {
    "id": 7,
    "instruction": "café",
    "history": ['type "a \\"b\\"" into "Name"', "scroll up", "Opened the menu"],
    "screen": {"width": None, "image": "gone.png"},
    "elements": [{"role": "android.widget.Switch", "text": 5, "state": {"checked": False}, "box": None, "extra": 1}],
    "action": {"kind": "Click", "target": 0},
}


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_step_files_load_however_they_are_saved(tmp_path, encoding):
    (tmp_path / "s.jsonl").write_bytes(f"\r\n{json.dumps(RECORD, ensure_ascii=False)}\r\n \r\n".encode(encoding))
    [record] = read_records(tmp_path / "s.jsonl")
    situation = record.situation(tmp_path)
    [switch] = situation.screen.elements
    assert (record.id, situation.goal, switch.role, switch.label, switch.state) == (
        7,
        "café",
        Role.TOGGLE,
        "5",
        {"unchecked"},
    )
    assert [past.describe() for past in situation.history] == [*RECORD["history"][:2], 'tap "Opened the menu"']
    assert record.answer(situation.screen).target == switch


@pytest.mark.parametrize(
    ("line", "problem"),
    [
        ("{oops", "line 2"),
        ('{"elements": [{"box": [1]}]}', "elements.0.box"),
        ('{"screen": {"width": -1}}', "screen.width"),
        ('{"action": {"kind": "tap", "target": 3}}', "0 elements"),
    ],
)
def test_a_bad_line_is_named(tmp_path, line, problem):
    (tmp_path / "s.jsonl").write_text("{}\n" + line)
    with pytest.raises(InputError, match=problem):
        list(read_records(tmp_path / "s.jsonl"))


def test_nulls_half_an_emoji_and_a_windows_path_are_read(tmp_path):
    (tmp_path / "shots").mkdir()
    Image.new("RGB", (8, 6)).save(tmp_path / "shots" / "1.png")
    elements = [{"text": "Hi \ud83d", "box": [None] * 4, "options": [None]}, {"box": []}]
    fields = {"screen": {"image": "shots\\1.png"}, "elements": elements, "action": {"kind": None, "target": None}}
    (tmp_path / "s.jsonl").write_text(json.dumps(fields))
    [record] = read_records(tmp_path / "s.jsonl")
    screen = record.situation(tmp_path).screen
    assert (screen.picture().size, screen.elements[0].label, record.answer(screen)) == ((8, 6), "Hi ?", None)


KEYS = st.sampled_from(
    ["elements", "history", "screen", "action", "role", "text", "box", "state", "kind", "target", "width"]
)
JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=9),
    lambda inner: st.lists(inner, max_size=4) | st.dictionaries(KEYS, inner, max_size=4),
)


@given(st.dictionaries(KEYS, JSON))
def test_any_record_is_refused_or_usable(tmp_path_factory, fields):
    record = None
    with contextlib.suppress(ValueError):
        record = StepRecord.model_validate(fields)
    if record:
        assert len(record.situation(tmp_path_factory.getbasetemp()).screen.elements) == len(record.elements)


@given(st.text())
def test_any_line_of_history_is_an_action(line):
    assert past_from_text(line).describe()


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
