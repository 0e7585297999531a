"""Train `pointer` from random weights, on synthetic apps alone: `python -m anyscreen.agent.learning.synthetic OUT`."""

import os
from pathlib import Path
from typing import Annotated

import typer

from anyscreen.agent.learning.synthetic.dataset import HELD_OUT, TAUGHT, make_dataset
from anyscreen.devices.errors import AnyscreenError
from anyscreen.devices.folders import cache_folder


def rebuild(
    out: Annotated[Path, typer.Argument(help="The folder to write the weights to.")],
    data: Annotated[
        Path | None, typer.Option(help="Where to keep the recordings; the cache folder by default.")
    ] = None,
    scale: Annotated[int, typer.Option(min=1, help="About 200 apps are recorded for each unit.")] = 16,
    workers: Annotated[int, typer.Option(min=1, help="How many browsers record.")] = min(8, 1 + (os.cpu_count() or 1)),
    seed: int = 0,
) -> None:
    """Train the icon and switch readers, record the synthetic apps, and train the pointer network on them."""
    from anyscreen.agent.learning.synthetic.train_icons import train_icons
    from anyscreen.agent.learning.synthetic.train_switches import train_switches
    from anyscreen.policy.pointer.training.train import train_pointer
    from anyscreen.policy.pointer.vision.icons import ICONS_FILE
    from anyscreen.policy.pointer.vision.switches import SWITCHES_FILE

    data = data or cache_folder() / "synthetic"
    taught, validation = ([data / split for split in splits] for splits in (TAUGHT, HELD_OUT))
    try:
        make_dataset(data, scale=scale, seed=seed, workers=workers, report=typer.echo)
        train_icons(out / ICONS_FILE, seed=seed, report=typer.echo)
        train_switches(out / SWITCHES_FILE, seed=seed, report=typer.echo)
        train_pointer(taught, base=None, out=out, seed=seed, validation=validation, report=typer.echo)
    except AnyscreenError as error:
        typer.echo(f"Error: {error}", err=True)
        raise typer.Exit(error.exit_code) from None


if __name__ == "__main__":
    typer.run(rebuild)
