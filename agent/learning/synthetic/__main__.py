"""Rebuild the shipped `pointer` weights: `python -m anyscreen.agent.learning.synthetic OUT`."""

import os
from pathlib import Path
from typing import Annotated

import typer

from anyscreen.agent.learning.synthetic.dataset import make_dataset, make_widget_dataset
from anyscreen.devices.errors import AnyscreenError
from anyscreen.devices.folders import cache_folder


def rebuild(
    out: Annotated[Path, typer.Argument(help="The folder to write the weights to.")],
    data: Annotated[
        Path | None, typer.Option(help="Where to keep the recordings; the cache folder by default.")
    ] = None,
    scale: Annotated[
        int | None, typer.Option(min=1, help="About 240 apps are recorded for each unit: 16, or 1 with --from.")
    ] = None,
    base: Annotated[
        str | None, typer.Option("--from", help="Only teach the widgets, to `pointer` or to a trained folder.")
    ] = None,
    workers: Annotated[int, typer.Option(min=1, help="How many browsers record.")] = min(8, 1 + (os.cpu_count() or 1)),
    seed: int = 0,
) -> None:
    """Train the icon and switch readers and the pointer network on the synthetic apps, then teach it the widgets."""
    from anyscreen.agent.learning.synthetic.stages import widget_stages
    from anyscreen.policy.pointer.training.stages import add_skills
    from anyscreen.policy.pointer.training.train import folder_of

    data, scale = data or cache_folder() / "synthetic", scale or (1 if base else 16)
    try:
        source = str(folder_of(base)) if base else None
        make_dataset(data, scale=scale, seed=seed, workers=workers, report=typer.echo)
        make_widget_dataset(data, scale=min(3 * scale, 8), seed=seed, workers=workers, report=typer.echo)
        if not source:
            _train_afresh(data, out, seed)
        validation = [data / split for split in ("wordings", "families", "sites", "widget_wordings")]
        stages = widget_stages(data, seed)
        add_skills(stages, validation=validation, base=source or str(out), out=out, seed=seed, report=typer.echo)
    except AnyscreenError as error:
        typer.echo(f"Error: {error}", err=True)
        raise typer.Exit(error.exit_code) from None


def _train_afresh(data: Path, out: Path, seed: int) -> None:
    from anyscreen.agent.learning.synthetic.train_icons import train_icons
    from anyscreen.agent.learning.synthetic.train_switches import train_switches
    from anyscreen.policy.pointer.training.train import train_pointer
    from anyscreen.policy.pointer.vision.icons import ICONS_FILE
    from anyscreen.policy.pointer.vision.switches import SWITCHES_FILE

    train_icons(out / ICONS_FILE, seed=seed, report=typer.echo)
    train_switches(out / SWITCHES_FILE, seed=seed, report=typer.echo)
    validation = [data / "wordings", data / "families", data / "sites"]
    train_pointer([data / "train", data / "crowded"], base=None, out=out, seed=seed, report=typer.echo)
    last = [data / "hard", data / "crowded", *sorted((data / "train").iterdir())[::2]]
    train_pointer(last, base=str(out), out=out, seed=seed, validation=validation, report=typer.echo)


if __name__ == "__main__":
    typer.run(rebuild)
