"""`anyscreen dataset`."""

from collections.abc import Iterator
from itertools import islice
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal

import typer

from anyscreen.agent.cli import output
from anyscreen.devices import InputError

if TYPE_CHECKING:
    from anyscreen.policy.tuning.samples import Sample

Out = Annotated[Path, typer.Option(help="A new sample folder, for `train` or for Hugging Face's `load_dataset`.")]


def register(app: typer.Typer) -> None:
    group = typer.Typer(no_args_is_help=True, help="Make folders of training samples.")
    group.command("export")(export)
    group.command("import")(bring_in)
    app.add_typer(group, name="dataset")


def export(data: Annotated[list[Path], typer.Argument(help="Episode folders or step files.")], out: Out) -> None:
    """Write episodes as a Hugging Face data set with GUIDE's columns."""
    from anyscreen.policy.tuning.sources import read_samples

    _write(read_samples(data), out)


def bring_in(
    source: Annotated[str, typer.Argument(help="A data set's hub id or folder.")],
    out: Out,
    split: str = "train",
    limit: Annotated[int | None, typer.Option(min=1, help="Take only this many rows.")] = None,
    box_column: str = "box",
    box_order: Literal["xyxy", "xywh"] = "xyxy",
    box_units: Literal["pixels", "fractions", "thousandths"] = "pixels",
) -> None:
    """Read a Hugging Face data set with GUIDE's columns."""
    from anyscreen.policy.tuning.guide import Layout, hub_samples
    from anyscreen.policy.tuning.sample_set import ROWS_FILE
    from anyscreen.policy.tuning.sources import folder_samples

    layout, folder = Layout(box_column, box_order, box_units), Path(source).expanduser()
    samples = folder_samples(folder, layout) if (folder / ROWS_FILE).is_file() else hub_samples(source, split, layout)
    _write(islice(samples, limit), out)


def _write(samples: "Iterator[Sample]", out: Path) -> None:
    from anyscreen.policy.tuning.sample_set import ROWS_FILE, write_samples

    if (out / ROWS_FILE).exists():
        raise InputError(f"{out} already holds samples. Choose another --out.")
    output.say(f"Wrote {write_samples(samples, out):,} samples to {out}.")
