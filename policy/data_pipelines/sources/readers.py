"""Find the reader for each source that `dataset build` is given."""

from collections.abc import Iterator, Sequence
from itertools import chain

from anyscreen.devices.errors import InputError
from anyscreen.devices.folders import local_path
from anyscreen.episodes.reader import find_episodes
from anyscreen.policy.data_pipelines.screens import ListedScreen
from anyscreen.policy.data_pipelines.source_files import existing_folder
from anyscreen.policy.data_pipelines.sources.own import own_screens
from anyscreen.policy.data_pipelines.sources.rico import rico_screens
from anyscreen.policy.data_pipelines.sources.webui import webui_screens

_HINT = "Give episode folders, a step file, screenshots, rico:FOLDER or webui:FOLDER."


def list_screens(sources: Sequence[str]) -> Iterator[ListedScreen]:
    """Every source is checked now, so that a slip in the last is not found hours later."""
    seen: set[int] = set()
    return chain.from_iterable([_started(source, _reader(source, seen)) for source in sources])


def _reader(source: str, seen: set[int]) -> Iterator[ListedScreen]:
    kind, _, folder = source.partition(":")
    if kind.lower() == "rico" and folder:
        return rico_screens(existing_folder(folder, "RICO"))
    if kind.lower() == "webui" and folder:
        return webui_screens(existing_folder(folder, "WebUI"))
    if kind.lower() in {"guide", "groundui", "spotlight", "mind2web", "androidcontrol"} and folder:
        raise InputError(
            f"{kind} brings its own tasks. Run `anyscreen dataset import {folder} --format {kind.lower()}`."
        )
    if not (path := local_path(source)).exists():
        raise InputError(f"{source} does not exist. {_HINT}")
    return own_screens(path, seen)


def _started(source: str, screens: Iterator[ListedScreen]) -> Iterator[ListedScreen]:
    first = next(screens, None)
    if not first and not next(find_episodes(local_path(source)), None):  # episodes may repeat another source's
        raise InputError(f"{source} holds no screens. {_HINT}")
    return chain([first] if first else [], screens)
