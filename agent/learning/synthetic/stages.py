"""The stages in which trained weights are taught the widgets."""

from collections.abc import Iterator
from pathlib import Path

from anyscreen.agent.learning.synthetic.dataset import retell
from anyscreen.policy.pointer.training.fitting import Hyperparameters
from anyscreen.policy.pointer.training.rehearsing import Stage

_MOST_REHEARSED = 1000  # apps


def widget_stages(data: Path, seed: int) -> Iterator[Stage]:
    """Mostly widgets first. Then mostly the other apps, all told anew, which wins back what was forgotten."""
    widgets = sorted((data / "widgets").iterdir())
    others = [app for split in ("train", "crowded", "hard") for app in sorted((data / split).iterdir())]
    others = others[:: 1 + len(others) // _MOST_REHEARSED]
    yield Stage(widgets, others, Hyperparameters(epochs=2, rate=6e-4, batch_size=64))
    retell([*widgets[::3], *others], seed=seed)
    yield Stage(widgets[::3], others, Hyperparameters(epochs=1, rate=3e-4, batch_size=64))
