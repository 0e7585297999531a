"""A user's own screens: episodes, step files and screenshots."""

import re
from collections.abc import Iterator
from functools import partial
from pathlib import Path

from anyscreen.devices.actions import Tap
from anyscreen.devices.errors import InputError
from anyscreen.devices.registry import IMAGE_SUFFIXES
from anyscreen.devices.screen import Box, Element, Role, Screen
from anyscreen.episodes.reader import Episode, find_episodes
from anyscreen.policy.data.step_files import StepRecord, placed_records
from anyscreen.policy.data_pipelines.cleaning import MIN_PICTURE
from anyscreen.policy.data_pipelines.screens import Click, ListedScreen
from anyscreen.policy.data_pipelines.source_files import files_under, picture_at

_TEXT_ROLE = re.compile(r"text|label|head|title|paragraph|^(p|h\d|span|)$", re.IGNORECASE)


def own_screens(path: Path, seen: set[int]) -> Iterator[ListedScreen]:
    """`seen` gathers the screens and clicks of episodes, which repeat from run to run."""
    if path.is_file():
        yield from [_screenshot(path)] if path.suffix.lower() in IMAGE_SUFFIXES else _step_file(path)
    elif next(find_episodes(path), None):
        for folder in find_episodes(path):
            yield from _episode(Episode.load(folder), seen)
    else:
        yield from map(_screenshot, files_under(path, *IMAGE_SUFFIXES))


def _screenshot(file: Path) -> ListedScreen:
    return ListedScreen(str(file), file.absolute().parent.name, "image", lambda: picture_at(file).screen("image"))


def _episode(episode: Episode, seen: set[int]) -> Iterator[ListedScreen]:
    """Every screen counts, however the run ended."""
    names = [step.screen for step in episode.steps]
    last = episode.header.outcome.screen if episode.header.outcome else None
    shown = [step.screen for step in episode.steps if step.action.kind != "manage"]  # a chore may have no picture
    clicks: dict[str, list[Click]] = {name: [] for name in [*shown, last] if name}
    for step, after in zip(episode.steps, [*names[1:], last], strict=False):
        action = step.action
        if after and isinstance(action, Tap) and isinstance(action.target, Element):
            key = hash((step.screen, action.target.box))
            if step.effect in {"changed", "unchanged"} and key not in seen:
                seen.add(key)
                clicks[step.screen].append(Click(action.target, partial(episode.screen, after)))
    header = episode.header
    for name, made in clicks.items():
        repeat = hash(name) in seen
        seen.add(hash(name))
        if made or not repeat:
            read = partial(episode.screen, name)
            yield ListedScreen(
                episode.path.name, header.app or header.device, header.platform, read, tuple(made), repeat
            )


def _step_file(file: Path) -> Iterator[ListedScreen]:
    previous = None
    for place, record in placed_records(file):
        if not record.screen.image or (record.screen, record.elements) != previous:
            bare = record.model_copy(update={"screen": record.screen.model_copy(update={"image": ""})})
            tree = bare.situation(file.parent).screen
            name = record.episode or str(place if record.id is None else record.id)
            yield ListedScreen(
                name, record.app or name, tree.platform, partial(_pictured, tree, record, file.parent, place)
            )
        previous = record.screen, record.elements


def _pictured(tree: Screen, record: StepRecord, folder: Path, place: str) -> Screen:
    """The screenshot stays as it is, and the boxes are scaled to it."""
    if not record.screen.image:
        raise InputError(f"{place} has no screen.image. Name its screenshot there.")
    picture = picture_at(record.screen.file(folder))
    across = picture.width / (record.screen.width or picture.width)
    down = picture.height / (record.screen.height or picture.height)
    elements = (
        e.model_copy(update={"box": Box(e.box.x0 * across, e.box.y0 * down, e.box.x1 * across, e.box.y1 * down)})
        for e in tree.elements
    )
    return picture.screen(tree.platform, tuple(_classed(e, picture.width * picture.height) for e in elements))


def _classed(element: Element, whole: int) -> Element:
    """A step file's roles are guessed. `ImageView` covers icons too, and an unknown one, such as `Key`, is no text."""
    if element.role is Role.PICTURE and element.box.area < MIN_PICTURE * whole:
        return element.model_copy(update={"role": Role.ICON})
    if element.role is Role.TEXT and element.tappable and not _TEXT_ROLE.search(element.native_role):
        return element.model_copy(update={"role": Role.BUTTON})
    return element
