import contextlib
import json

import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image

from anyscreen.devices import InputError, Role
from anyscreen.policy.data.step_files import StepRecord, past_from_text, read_records

RECORD = {
    "id": 7,
    "instruction": "café",
    "history": ['type "a \\"b\\"" into "Name"', "scroll up", "Opened the menu"],
    "screen": {"width": None, "image": "gone.png"},
    "elements": [{"role": "android.widget.Switch", "text": 5, "state": {"checked": False}, "box": None, "extra": 1}],
    "action": {"kind": "Click", "target": 0},
}


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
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


@pytest.mark.parametrize("lines_before", [0, 400_000])
def test_another_encoding_is_refused_and_not_guessed(tmp_path, lines_before):
    (tmp_path / "s.jsonl").write_bytes(b"  \n" * lines_before + '{"instruction": "Иван"}'.encode("cp1251"))
    with pytest.raises(InputError, match="not in the UTF-8 encoding"):
        list(read_records(tmp_path / "s.jsonl"))


def test_a_line_may_be_longer_than_what_is_read_at_a_time(tmp_path):
    (tmp_path / "s.jsonl").write_text(f'{{"instruction": "{"é" * 700_000}"}}\r{{"id": 2}}', "utf-8")
    assert [(len(r.instruction), r.id) for r in read_records(tmp_path / "s.jsonl")] == [(700_000, None), (0, 2)]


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
