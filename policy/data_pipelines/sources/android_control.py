"""AndroidControl: people's demonstrations in Android apps, one episode to a record."""

import json
import re
from collections import Counter
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from typing import Any

from pydantic import TypeAdapter

from anyscreen.devices import actions
from anyscreen.devices.actions import Action, Target
from anyscreen.devices.errors import InputError
from anyscreen.devices.folders import local_path
from anyscreen.devices.image import to_png
from anyscreen.devices.screen import Box, Point, Role, Screen
from anyscreen.policy.base import Past
from anyscreen.policy.data.rows import as_row, reading
from anyscreen.policy.data.samples import Sample
from anyscreen.policy.data_pipelines.source_files import files_under, picture_in, read_json
from anyscreen.policy.data_pipelines.sources.android_forest import read_forest
from anyscreen.policy.data_pipelines.sources.protobufs import example_features, tf_records
from anyscreen.policy.data_pipelines.stats import DatasetStats

_SHARD = re.compile(r"android_control-\d+-of-\d+(\.gz)?|.*\.tfrecords?(\.gz)?", re.IGNORECASE)
_SPLITS = TypeAdapter(dict[str, set[int]])
_SPLIT_FILES = ("splits.json", "test_subsplits.json")
_PLAIN: dict[str, Action] = {"navigate_back": actions.Back(), "navigate_home": actions.Home(), "wait": actions.Wait()}
_LARGEST_TARGET = 0.5  # of the screen; in a map or a canvas, the point is what matters


def android_control_samples(source: str, split: str, stats: DatasetStats, *, by_step: bool = False) -> Iterator[Sample]:
    """`by_step` makes each step's own instruction the command, in place of the episode's goal and history."""
    path = local_path(source)
    shards = [file for file in files_under(path, "") if _SHARD.fullmatch(file.name)] if path.is_dir() else [path]
    if not (shards and path.exists()):
        raise InputError(f"{source} holds no android_control-00000-of-00020 or the like. Give the downloaded folder.")
    wanted = None if split == "all" else _episodes_of(split, shards[0].parent)
    records = (record for shard in shards for record in tf_records(shard))
    return stats.converting(records, partial(_episode, wanted, by_step))


def _episodes_of(split: str, folder: Path) -> set[int]:
    splits: dict[str, set[int]] = {}
    for file in (folder / name for name in _SPLIT_FILES if (folder / name).is_file()):
        with reading(file):
            splits |= _SPLITS.validate_python(as_row(read_json(file)))
    if not splits:
        raise InputError(f"{folder} has no splits.json. Download it beside the records, or give --split all.")
    if split.lower() not in splits:
        raise InputError(f"There is no split {split!r} in {folder}. Give one of: {', '.join(splits)}, all.")
    return splits[split.lower()]


def _episode(wanted: set[int] | None, by_step: bool, record: bytes) -> Iterator[Sample]:
    fields = example_features(record)
    (number,), (goal,) = fields["episode_id"], fields["goal"]
    if wanted is not None and int(number) not in wanted:
        return
    shots, trees, moves = fields["screenshots"], fields["accessibility_trees"], fields["actions"]
    told = [line.decode().strip() for line in fields["step_instructions"]]
    if not len(shots) == len(trees) == len(moves) + 1 == len(told) + 1:
        counts = f"{len(shots)} screenshots, {len(trees)} trees, {len(moves)} actions and {len(told)} instructions"
        raise ValueError(f"its {counts} do not agree")
    screens, packages = zip(*map(_screen, shots, trees), strict=True)
    taken = [*(_action(json.loads(move), screen) for move, screen in zip(moves, screens, strict=False)), actions.Done()]
    app = Counter(packages[::-1]).most_common(1)[0][0]  # in a tie the later, since many begin on the home screen
    about = {"episode": str(int(number)), "app": app, "task": "next_action", "labelled_by": "AndroidControl"}
    for index, (screen, action, line) in enumerate(zip(screens, taken, [*told, ""], strict=True)):
        if not by_step:
            history = tuple(Past(action=earlier) for earlier in taken[:index])
            command = goal.decode().strip()
            yield Sample(screen=screen, goal=command, history=history, reasoning=line, action=action, **about)
        elif line:
            yield Sample(screen=screen, goal=line, action=action, **about)


def _screen(shot: bytes, forest: bytes) -> tuple[Screen, str]:
    picture = picture_in(shot)
    tree = read_forest(forest, Box(0, 0, *picture.size))
    png = shot if shot.startswith(b"\x89PNG") else to_png(picture)
    size = {"width": picture.width, "height": picture.height}
    return Screen(platform="android", image=png, elements=tree.elements, title=tree.title, **size), tree.package


def _action(move: dict[str, Any], screen: Screen) -> Action:
    match kind := move["action_type"]:
        case "click":
            return actions.Tap(target=_target(move, screen))
        case "long_press":
            return actions.LongPress(target=_target(move, screen))
        case "scroll":  # as ours, the way in which more is shown
            return actions.Scroll(direction=move["direction"])
        case "input_text":
            return actions.Type(text=move["text"])
        case "open_app":
            return actions.Open(name=move["app_name"])
    if kind not in _PLAIN:
        raise ValueError(f"{kind!r} is not one of AndroidControl's actions")
    return _PLAIN[kind]


def _target(move: dict[str, Any], screen: Screen) -> Target:
    point, whole = Point(float(move["x"]), float(move["y"])), Box(0, 0, screen.width, screen.height)
    if not whole.contains(point):
        raise ValueError(f"the point ({move['x']}, {move['y']}) is not on the screenshot")
    element = screen.at(point)
    if (
        element
        and element.role not in {Role.CONTAINER, Role.DIALOG}
        and element.box.area < _LARGEST_TARGET * whole.area
    ):
        return element
    return point
