"""Small files in the published layouts of Mind2Web and AndroidControl, about the painted app."""

import gzip
import json
import struct

from PIL import Image

from anyscreen.devices.image import to_png
from tests.support.painted import painted

HTML = """<html backend_node_id="1"><body>
<input backend_node_id="2" placeholder="Plant name"/>
<select backend_node_id="3"><option><text>Fern</text></option><option><text>Moss</text></option></select>
<button backend_node_id="4"><span><text backend_node_id="5">Save   café</text></span></button>
<a backend_node_id="6"><text>Help</text></a><a backend_node_id="7"><text>Hidden</text></a>
</body></html>"""
CANDIDATES = {
    "2": ("input", {"bounding_box_rect": "20,30,200.4,40", "placeholder": "Plant name", "input_value": "ivy"}),
    "3": ("select", {"bounding_box_rect": "20,100,100,30", "aria_label": "Kind"}),
    "4": ("button", {"bounding_box_rect": "20,900,100,40"}),
    "6": ("a", {"bounding_box_rect": "20,800,60,20"}),
    "7": ("a", {"bounding_box_rect": "-1,-1,-1,-1"}),
}
STEPS = [
    ("[textbox]  Plant name -> TYPE: fern: tall", "TYPE", "fern: tall", "2"),
    ("[combobox]  Kind -> SELECT: Moss", "SELECT", "Moss", "3"),
    ("[svg]   -> CLICK", "CLICK", "", None),
    ("[link]  Help -> HOVER", "HOVER", "", "6"),
    ("[button]  Save café -> CLICK", "CLICK", "", "4"),
]


def mind2web_task():
    """As in the first release."""

    def candidates(ids, **more):
        chosen = [(node, *CANDIDATES[node]) for node in ids]
        return [
            {"tag": tag, "backend_node_id": node, "attributes": json.dumps(said)} | more for node, tag, said in chosen
        ]

    actions = [
        {
            "action_uid": f"step-{verb}",
            "cleaned_html": HTML,
            "operation": {"op": verb.replace("HOVER", "CLICK"), "original_op": verb, "value": value},
            "pos_candidates": candidates([target] if target else [], is_original_target=True),
            "neg_candidates": candidates(node for node in CANDIDATES if node != target),
        }
        for _, verb, value, target in STEPS
    ]
    about = {"annotation_id": "task-1", "website": "garden", "domain": "Home", "confirmed_task": "Add a tall fern"}
    return about | {"action_reprs": [line for line, *_ in STEPS], "actions": actions}


def mind2web_rows():
    """As in the multimodal release. Its screenshot is of the whole page, and is red where the button is."""
    task, page = mind2web_task(), Image.new("RGB", (320, 1500), "white")
    page.paste("red", (20, 900, 120, 940))
    for index, step in enumerate(task.pop("actions")):
        as_text = {name: list(map(json.dumps, step[name])) for name in ("pos_candidates", "neg_candidates")}
        own = {"operation": json.dumps(step["operation"]), "target_action_index": str(index)}
        yield task | step | as_text | own | {"screenshot": {"bytes": to_png(page), "path": "page.png"}}


def _varint(number):
    number %= 2**64
    return bytes([number]) if number < 128 else bytes([number % 128 + 128]) + _varint(number // 128)


def _message(*fields):
    """Protocol buffers' wire format, written out so that the reader's own schema has no part in it."""
    parts = []
    for number, value in fields:
        data = value.encode() if isinstance(value, str) else value
        is_bytes = isinstance(data, bytes)
        parts += [_varint(8 * number + 2 * is_bytes), _varint(len(data)) + data if is_bytes else _varint(data)]
    return b"".join(parts)


def _window(kind, box, *nodes):
    return 1, _message((1, _rect(box)), (6, kind), (11, _message(*((1, node) for node in nodes))))


def _rect(box):
    return _message(*enumerate(box, 1))


def _node(number, kind, box, *more, package="org.garden"):
    return _message((1, number), (2, _rect(box)), (3, f"android.widget.{kind}"), (6, package), (16, 1), (23, 1), *more)


def forest():
    """The app, whose root names itself as a child, with a status bar and a keyboard."""
    return _message(
        _window(3, (0, 0, 500, 15), _node(0, "TextView", (0, 0, 500, 15), (7, "9:41"), package="com.android.systemui")),
        _window(2, (0, 470, 500, 500), _node(0, "Button", (0, 470, 500, 500), (7, "Q"), (14, 1), package="keys")),
        _window(
            1,
            (0, 0, 500, 500),
            _node(0, "FrameLayout", (0, 0, 500, 500), (25, bytes([1, 2, 3, 0]))),
            _node(1, "EditText", (50, 140, 450, 190), (5, "Plant name"), (14, 1)),
            _node(2, "Switch", (50, 210, 300, 260), (4, "Reminders"), (12, 1), (13, 1), (14, 1)),
            _node(3, "Button", (30, 410, 250, 460), (7, "Open notes"), (14, 1)),
        ),
    )


MOVES = {
    "Open the Garden app": {"action_type": "open_app", "app_name": "Garden"},
    "Tap Open notes": {"action_type": "click", "x": 100, "y": 430},
    "Type the name": {"action_type": "input_text", "text": "café"},
    "Look further down": {"action_type": "scroll", "direction": "down"},
    "Hold the poster": {"action_type": "long_press", "x": 250, "y": 330},
    "Go back": {"action_type": "navigate_back"},
}


def android_record(number, moves=MOVES, **changes):
    count = len(moves) + 1
    features = {
        "episode_id": [number],
        "goal": ["Read my notes"],
        "screenshots": [painted().image] * count,
        "accessibility_trees": [forest()] * count,
        "screenshot_widths": [500] * count,
        "screenshot_heights": [500] * count,
        "actions": list(map(json.dumps, moves.values())),
        "step_instructions": list(moves),
    } | changes

    def feature(values):
        if values and isinstance(values[0], int):
            return _message((3, _message((1, b"".join(map(_varint, values))))))
        return _message((1, _message(*((1, value) for value in values))))

    entries = [(1, _message((1, name), (2, feature(values)))) for name, values in features.items()]
    return _message((1, _message(*entries)))


def write_android_control(folder, *records):
    """The checksums are zeros, which the reader does not look at."""
    folder.mkdir(exist_ok=True)
    framed = b"".join(struct.pack("<QI", len(record), 0) + record + bytes(4) for record in records)
    (shard := folder / "android_control-00000-of-00020").write_bytes(gzip.compress(framed, 1))
    (folder / "splits.json").write_text(json.dumps({"train": [300], "validation": [], "test": [301, 302]}))
    (folder / "test_subsplits.json").write_text(json.dumps({"IDD": [301], "app_unseen": [302]}))
    return shard
