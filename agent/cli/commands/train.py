"""`anyscreen train`."""

from pathlib import Path
from typing import Annotated, Any, Literal

import typer

from anyscreen.agent.cli import output
from anyscreen.devices.errors import InputError, explain
from anyscreen.policy.vlm.training.settings import Stage, TrainingSettings

_BASE_HELP = "pointer, smol, gemma-2b, llama-3-8b, vicuna-13b, rwkv-ui, hf:MODEL_ID, or a folder from `train`."
_FOR_EVERY_BASE = {"data", "out", "base", "epochs", "seed"}
_OF_THE_MODEL = {"encoder", "language_model", "cell", "grid_limit", "max_elements", "reasoning"}


def register(app: typer.Typer) -> None:
    app.command()(train)


def _model(text: str, *names: str) -> Any:
    return typer.Option(*names, help=text, rich_help_panel="The gridded model")


def _tuning(text: str, *names: str) -> Any:
    return typer.Option(*names, help=text, rich_help_panel="Gridded and hf: training")


def train(
    context: typer.Context,
    data: Annotated[list[Path], typer.Argument(help="Episode folders, step files or sample folders.")],
    out: Annotated[Path, typer.Option(help="The folder to write. It then works as `-p FOLDER`.")],
    base: Annotated[str, typer.Option(help=_BASE_HELP)] = "pointer",
    epochs: Annotated[int | None, typer.Option(min=1, help="Passes over the data.")] = None,
    seed: Annotated[int, typer.Option(min=0, max=2**32 - 1, help="Sets the order of the data.")] = 0,
    encoder: Annotated[list[str] | None, _model("A hub id or folder. Repeat it for rwkv-ui.")] = None,
    language_model: Annotated[str | None, _model("A hub id or folder, in place of the preset's.")] = None,
    cell: Annotated[int | None, _model("A tile's side in pixels.")] = None,
    max_elements: Annotated[int | None, _model("Elements in a prompt (40); 0 for pixels alone.")] = None,
    reasoning: Annotated[bool | None, _model("Learn to write each step's reason first.", "--reasoning")] = None,
    hide_elements: Annotated[float | None, _model("The share of samples shown without their elements.")] = None,
    stage: Annotated[Stage | None, _model("One of RWKV-UI's three recipes.")] = None,
    top_layers: Annotated[int | None, _model("Train only the last layers, and compute the rest once.")] = None,
    grid_limit: Annotated[int | None, _tuning("The most columns plus rows of tiles (8).")] = None,
    full: Annotated[bool | None, _tuning("Train all but the image encoder, not only LoRA.", "--full")] = None,
    lora_rank: Annotated[int | None, _tuning("The adapters' rank (16).")] = None,
    learning_rate: Annotated[float | None, _tuning("The peak rate (5e-4; 2e-5 with --full).")] = None,
    batch_size: Annotated[int | None, _tuning("Samples in a step, over all processes (8).")] = None,
    micro_batch: Annotated[int | None, _tuning("Samples in memory at once (4).")] = None,
    platform_weights: Annotated[str | None, _tuning("Loss weights, such as ipad=4,appletv=4.")] = None,
    precision: Annotated[Literal["bf16", "fp32"] | None, _tuning("bf16 where the hardware has it.")] = None,
    gradient_checkpointing: Annotated[bool | None, _tuning("Use less memory.", "--gradient-checkpointing")] = None,
    keep_done: Annotated[float | None, _tuning("The share of `done` steps to learn from (1).")] = None,
    validation: Annotated[float | None, _tuning("The share held out (0.1).")] = None,
    split_by: Annotated[Literal["episode", "app"] | None, _tuning("What is held out whole (episode).")] = None,
    checkpoint_every: Annotated[int | None, _tuning("Steps between checkpoints (50).")] = None,
) -> None:
    """Fit a policy to episodes or step files. Repeat the command to resume a gridded or hf: run."""
    from anyscreen.policy.data.sources import sample_folder
    from anyscreen.policy.registry import is_pointer

    given = {
        name: value
        for name, value in context.params.items()
        if value not in (None, (), []) and name not in _FOR_EVERY_BASE
    }
    if not is_pointer(base):
        _fine_tune(data, out, base, given | {"seed": seed} | ({"epochs": epochs} if epochs else {}))
    elif given:
        raise InputError(f"--{min(given).replace('_', '-')} does not apply to pointer. Add a base: --base smol.")
    elif samples := next(filter(sample_folder, data), None):
        raise InputError(f"{samples} is a sample folder, which pointer does not learn from. Add a base: --base smol.")
    else:
        from anyscreen.policy.pointer.training.tuning import tune_pointer

        tune_pointer(data, base=base, out=out, epochs=epochs, seed=seed, report=output.say)


def _fine_tune(data: list[Path], out: Path, name: str, options: dict[str, Any]) -> None:
    from anyscreen.policy.data.sources import read_samples
    from anyscreen.policy.loading.errors import needs_extra
    from anyscreen.policy.vlm.bases import find_base

    if not (base := find_base(name)):
        raise InputError(f"Cannot train {name!r}. Give {_BASE_HELP}")
    base = base.changed(**{option: options.pop(option, None) for option in _OF_THE_MODEL})
    pairs = (pair.lower().partition("=") for pair in options.get("platform_weights", "").split(",") if pair.strip())
    options["platform_weights"] = {platform.strip(): weight.strip() for platform, _, weight in pairs}
    try:
        settings = TrainingSettings.model_validate(options)
    except ValueError as error:
        raise InputError(f"{explain(error)}. Correct that option.") from error
    with needs_extra("train"):
        from anyscreen.policy.vlm.sighted import head_of
        from anyscreen.policy.vlm.training.fine_tune import fine_tune

    fine_tune(read_samples(data), base.load, out, settings, output.say, head_of(base))
