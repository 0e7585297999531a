"""Spotlight's three tasks on RICO's screens: screen summaries, widget captions and tappability as people see it."""

import csv
from collections.abc import Callable, Iterator
from itertools import chain, groupby
from pathlib import Path

from anyscreen.devices.errors import InputError
from anyscreen.devices.screen import Box
from anyscreen.policy.data.rows import Row, reading, text_lines
from anyscreen.policy.data.samples import Sample
from anyscreen.policy.data_pipelines.cleaning import Dropped, clipped
from anyscreen.policy.data_pipelines.source_files import files_under, picture_at, read_json
from anyscreen.policy.data_pipelines.sources.rico import app_of, root_of, scale_of
from anyscreen.policy.data_pipelines.stats import DatasetStats
from anyscreen.policy.questions import Turn

_Fields = dict[str, str]
_Lesson = tuple[str, Row | None, list[str]]
"""A question, the view that it is about, and its answers."""
_SPLITS = {"train": {"train"}, "validation": {"dev", "eval"}, "test": {"test"}}


def spotlight_samples(folder: Path, rico: Path, split: str, stats: DatasetStats) -> Iterator[Sample]:
    """Each answer is a sample of its own: in one conversation, a second caption would be copied from the first."""
    if split not in _SPLITS:
        raise InputError(f"Spotlight has no split {split!r}. Give one of: {', '.join(_SPLITS)}.")
    rico = rico / "combined" if (rico / "combined").is_dir() else rico
    files = [file for file in files_under(folder, ".csv") if file.name.lower() in _TABLES]
    if not files:
        raise InputError(f"{folder} holds none of {', '.join(_TABLES)}. Download at least one into it.")
    for file in files:
        task, credit, column, lesson = _TABLES[file.name.lower()]
        listed = _listed_screens(file.parent, _SPLITS[split])
        for name, rows in _by_screen(file, column):
            wanted = [row for row in rows if row[1].get("split", min(_SPLITS[split])).lower() in _SPLITS[split]]
            if wanted and (listed is None or name in listed):
                for sample in _samples(rico, name, wanted, lesson, stats):
                    yield sample.model_copy(update={"task": task, "labelled_by": credit})


def _samples(
    rico: Path,
    name: str,
    rows: list[tuple[str, _Fields]],
    lesson: Callable[[_Fields, Row], _Lesson],
    stats: DatasetStats,
) -> Iterator[Sample]:
    file = rico / f"{name}.json"
    if not (name.isalnum() and file.is_file()) or rows[0][1].get("datasetid") == "nr":
        stats.leave_out(Dropped("the screen is not in RICO's folder (see --rico)"))
        return
    try:
        record, picture = read_json(file), picture_at(file.with_suffix(".jpg"))
        with reading(file):
            root, app = root_of(record), app_of(record, file)
    except InputError as error:
        stats.leave_out(error)
        return
    screen = picture.screen("android")
    for place, row in rows:
        try:
            with reading(place):
                question, view, answers = lesson(row, root)
                region = view and clipped(Box(*(edge * scale_of(picture) for edge in view["bounds"])), screen)
            if view and not region:
                raise Dropped("no box is on the screen")
        except Dropped as why:
            stats.leave_out(why)
            continue
        for answer in filter(None, map(str.strip, answers)):
            turn = Turn(question=question, region=region or None, answer=answer)
            yield Sample(screen=screen, episode=f"rico/{name}", app=app, turns=(turn,))


def _summary(row: _Fields, _: Row) -> _Lesson:
    return "Sum up this screen in a few words.", None, [row["summary"]]


def _caption(row: _Fields, root: Row) -> _Lesson:
    view = root
    for index in map(int, row["nodeid"].split(".")[1:]):
        children = view.get("children") or []
        if not (0 <= index < len(children) and children[index]):
            raise Dropped("the widget is not in the screen's hierarchy")
        view = children[index]
    return "What does this widget do? Answer in a few words.", view, row["captions"].split("|")


def _tappable(row: _Fields, root: Row) -> _Lesson:
    """The label is 0 for a widget that looks tappable."""
    views = [root]
    for view in views:
        if str(view.get("pointer")).lower() == row["object_id"].lower():
            return "Does this look tappable? Yes or no.", view, ["No" if float(row["label"]) else "Yes"]
        views.extend(filter(None, view.get("children") or []))
    raise Dropped("the widget is not in the screen's hierarchy")


def _by_screen(file: Path, column: str) -> Iterator[tuple[str, Iterator[tuple[str, _Fields]]]]:
    return groupby(_rows(file, column), lambda row: row[1][column])


def _rows(file: Path, column: str) -> Iterator[tuple[str, _Fields]]:
    """The header is the first line that has the screen's column, and it tells the separator."""
    lines = text_lines(file)
    for number, header in enumerate(lines, 1):
        if column in header.lower():
            reader = csv.reader(chain([header], lines), delimiter=max(",;\t|", key=header.count), skipinitialspace=True)
            try:
                names = [name.strip().lower() for name in next(reader)]
                for cells in reader:
                    row = {name: cell.strip() for name, cell in zip(names, cells, strict=False)}
                    if row.get(column):
                        yield f"{file}, line {number + reader.line_num - 1}", row
            except csv.Error as error:
                raise InputError(f"{file}, line {number + reader.line_num - 1}: {error}. Correct it.") from error
            return
    raise InputError(f"{file} has no column {column}. Download it again.")


def _listed_screens(folder: Path, names: set[str]) -> set[str] | None:
    """The ids of a split, where the data set keeps lists of them."""
    if not (folder / "split").is_dir():
        return None
    lists = [file for file in files_under(folder / "split", ".txt") if file.stem.lower().split("_")[0] in names]
    return {line.strip() for file in lists for line in text_lines(file)}


_TABLES = {
    "screen_summaries.csv": ("screen_summary", "Screen2Words", "screenid", _summary),
    "widget_captions.csv": ("widget_caption", "Widget Captioning", "screenid", _caption),
    "rico_tap_annotations_idsonly.csv": ("taperception", "Taperception", "img_id", _tappable),
}
