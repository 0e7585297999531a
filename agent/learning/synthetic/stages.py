"""The stages in which trained weights are taught the widgets."""

from collections.abc import Iterator
from pathlib import Path

from anyscreen.agent.learning.synthetic.dataset import retell
from anyscreen.policy.pointer.training.fitting import Hyperparameters
from anyscreen.policy.pointer.training.stages import Stage

_MOST_REHEARSED = 1000  # apps


def widget_stages(data: Path, seed: int) -> Iterator[Stage]:
    """Mostly widgets first. Then mostly the other apps, all told anew, which wins back what was forgotten.

    Last, sorting: where to drop is learned slowest, since each of its outputs is rare.
    """
    widgets = sorted((data / "widgets").iterdir())
    others = [app for split in ("train", "crowded", "hard") for app in sorted((data / split).iterdir())]
    others = others[:: 1 + len(others) // _MOST_REHEARSED]
    yield Stage(widgets, others, Hyperparameters(epochs=2, rate=6e-4, batch_size=64))
    retell([*widgets[::3], *others], seed=seed)
    yield Stage(widgets[::3], others, Hyperparameters(epochs=1, rate=3e-4, batch_size=64))
    lists = [page for page in widgets if page.name.startswith("sortable")]
    retell(lists, seed=seed, commands=90)
    yield Stage(sorted({*lists, *widgets[::6]}), others[::2], Hyperparameters(epochs=1, rate=4e-4, batch_size=48))
