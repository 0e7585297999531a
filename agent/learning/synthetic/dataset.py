"""Record every synthetic app and write its lessons, in several processes."""

import contextlib
import math
import multiprocessing
import shutil
import tempfile
from collections.abc import Callable, Mapping
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path

from anyscreen.agent.learning.synthetic.apps import FAMILIES, GESTURES, HARD
from anyscreen.agent.learning.synthetic.build import build
from anyscreen.agent.learning.synthetic.icons import load_icons
from anyscreen.agent.learning.synthetic.record import SolutionRecorder, episode_folder
from anyscreen.agent.learning.synthetic.teach import teach
from anyscreen.agent.learning.synthetic.widgets.pages import WIDGET_PAGES
from anyscreen.episodes import Episode

_Job = tuple[str, str, int]  # split, family, number
_HARD_NUMBERS, _FRESH_NUMBERS = 7000, 9000  # where each kind of app's numbers start
TAUGHT, HELD_OUT = ("train", "hard", "widgets"), ("wordings", "widget_wordings")
"""The folders of a data set. Those held out have other apps, told with the reserved wordings."""
_MOST_WIDGET_SCALE = 8


def make_dataset(root: Path, *, scale: int, seed: int, workers: int, report: Callable[[str], None]) -> None:
    """Record `scale` apps for each share of a family, and twice as many widget pages, unless they are there."""
    widgets = WIDGET_PAGES | GESTURES
    splits: list[tuple[str, Mapping[str, tuple[object, int]], int, float]] = [
        ("train", FAMILIES, 0, scale),
        ("hard", HARD, _HARD_NUMBERS, scale),
        ("widgets", widgets, 0, min(2 * scale, _MOST_WIDGET_SCALE)),
        ("wordings", FAMILIES, _FRESH_NUMBERS, scale / 40),
        ("widget_wordings", widgets, _FRESH_NUMBERS, 1 / 4),
    ]
    jobs = [
        (split, family, first + n)
        for split, families, first, each in splits
        for family, (_, share) in families.items()
        for n in range(math.ceil(share * each))
    ]
    _record_all(root, jobs, seed, workers, report)


def make_rehearsal(root: Path, *, apps: int, workers: int, report: Callable[[str], None]) -> None:
    """Fill `train` with so many apps, of each family by its share, and `wordings` with a fifth as many."""
    families = [family for family, (_, share) in FAMILIES.items() for _ in range(share)]
    splits = {"train": (apps, 0), "wordings": (-(-apps // 5), _FRESH_NUMBERS)}
    jobs = [
        (split, families[n * len(families) // count], first + n)
        for split, (count, first) in splits.items()
        for n in range(count)
    ]
    _record_all(root, jobs, 0, workers, report)


def _record_all(root: Path, jobs: list[_Job], seed: int, workers: int, report: Callable[[str], None]) -> None:
    load_icons()  # fetched once, before the workers all want them
    with ProcessPoolExecutor(workers, multiprocessing.get_context("spawn")) as pool:
        shares = pool.map(partial(_work, root, seed, report), [jobs[worker::workers] for worker in range(workers)])
        made = {folder for share in shares for folder in share}
    for stale in {folder for split in {job[0] for job in jobs} for folder in (root / split).glob("*")} - made:
        shutil.rmtree(stale)
    report(f"{len(made)} of {len(jobs)} apps are recorded in {root}")


def _work(root: Path, seed: int, report: Callable[[str], None], jobs: list[_Job]) -> list[Path]:
    made = []
    with contextlib.ExitStack() as cleanup:
        recorders: dict[tuple[int, int], SolutionRecorder] = {}
        for count, (split, family, number) in enumerate(jobs, 1):
            if count % 100 == 0:
                report(f"a worker has been through {count} of its {len(jobs)} apps")
            (root / split).mkdir(parents=True, exist_ok=True)
            app = build(family, number, seed)
            folder = episode_folder(app, root / split)
            if not folder.exists() and app.viewport not in recorders:
                recorders[app.viewport] = SolutionRecorder(
                    Path(cleanup.enter_context(tempfile.TemporaryDirectory())), app.viewport
                )
                cleanup.enter_context(recorders[app.viewport].device)
            if episode := Episode.load(folder) if folder.exists() else recorders[app.viewport].record(app, folder):
                teach(app, episode, seed=seed, held_out=split in HELD_OUT)
                made.append(folder)
    return made
