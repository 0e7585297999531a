"""Record every synthetic app and write its lessons, in several processes."""

import contextlib
import multiprocessing
import shutil
import tempfile
from collections.abc import Callable, Iterable
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path

from anyscreen.agent.learning.synthetic.apps import CROWDED, FAMILIES, GESTURES, HARD, HELD_OUT
from anyscreen.agent.learning.synthetic.build import build
from anyscreen.agent.learning.synthetic.icons import load_icons
from anyscreen.agent.learning.synthetic.record import SolutionRecorder, episode_folder, wander
from anyscreen.agent.learning.synthetic.sites import HELD_OUT_SITES, SITES, site_pages
from anyscreen.agent.learning.synthetic.teach import WIDGET_COMMANDS, teach, teach_site
from anyscreen.agent.learning.synthetic.widgets.pages import WIDGET_PAGES
from anyscreen.episodes import Episode

_Job = tuple[str, str, int]  # split, family, number
_CROWDED_NUMBERS, _HARD_NUMBERS, _FRESH_NUMBERS = 5000, 7000, 9000  # where each kind of app's numbers start


def make_dataset(root: Path, *, scale: int, seed: int, workers: int, report: Callable[[str], None]) -> None:
    """Fill six folders under `root`. Recordings that are already there are kept.

    `train` gets `scale` apps per share of each family, and `crowded` and `hard` the same of their own. `wordings` gets
    new apps, told with the reserved wordings. `families` and `sites` get those that are never trained on.
    """
    jobs = [("train", family, n) for family, (_, share) in FAMILIES.items() for n in range(share * scale)]
    jobs += [
        ("wordings", family, _FRESH_NUMBERS + n)
        for family, (_, share) in FAMILIES.items()
        for n in range(-(-share * scale // 40))
    ]
    jobs += [("families", family, n) for family, (_, share) in HELD_OUT.items() for n in range(-(-share * scale // 2))]
    for split, families, first in [("crowded", CROWDED, _CROWDED_NUMBERS), ("hard", HARD, _HARD_NUMBERS)]:
        jobs += [(split, family, first + n) for family, (_, share) in families.items() for n in range(share * scale)]
    for split, sites in {"train": SITES, "sites": HELD_OUT_SITES}.items():
        jobs += [(split, site, n) for site in sites for n in range(len(site_pages(site, scale)))]
    _record_all(root, jobs, seed, workers, report)


def make_widget_dataset(root: Path, *, scale: int, seed: int, workers: int, report: Callable[[str], None]) -> None:
    """Fill `widgets` with `scale` pages per share of each family, and `widget_wordings` with others, held out."""
    shares = {family: share for family, (_, share) in (WIDGET_PAGES | GESTURES).items()}
    jobs = [("widgets", family, n) for family, share in shares.items() for n in range(share * scale)]
    jobs += [
        ("widget_wordings", family, _FRESH_NUMBERS + n)
        for family, share in shares.items()
        for n in range(-(-share // 4))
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


def retell(folders: Iterable[Path], *, seed: int, commands: int = WIDGET_COMMANDS) -> None:
    """Give recorded apps new lessons, in other words and with other values. `seed` is the one that built them."""
    for folder in folders:
        episode = Episode.load(folder)
        if (family := episode.header.app) in SITES:
            teach_site(episode, seed=seed + 1)
        else:
            app = build(family, int(folder.name.split("-")[1]), seed, crowd=folder.parent.name == "crowded")
            teach(app, episode, seed=seed + 1, held_out=False, commands=commands)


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
            if family in SITES | HELD_OUT_SITES:
                made += _site(family, number, root / split, seed)
                continue
            app = build(family, number, seed, crowd=split == "crowded")
            folder = episode_folder(app, root / split)
            if not folder.exists() and app.viewport not in recorders:
                recorders[app.viewport] = SolutionRecorder(
                    Path(cleanup.enter_context(tempfile.TemporaryDirectory())), app.viewport
                )
                cleanup.enter_context(recorders[app.viewport].device)
            if episode := Episode.load(folder) if folder.exists() else recorders[app.viewport].record(app, folder):
                teach(app, episode, seed=seed, held_out=split.endswith("wordings"))
                made.append(folder)
    return made


def _site(site: str, number: int, root: Path, seed: int) -> list[Path]:
    page = site_pages(site, number + 1)[number]
    folder = root / f"{site}-{number:02}-{page.stem}"
    if episode := Episode.load(folder) if folder.exists() else wander(page, site, folder):
        teach_site(episode, seed=seed)
    return [folder] * bool(episode)
