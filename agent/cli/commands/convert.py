"""`anyscreen convert`."""

from typing import Annotated

import typer

from anyscreen.agent.cli import output


def register(app: typer.Typer) -> None:
    app.command()(convert)


def convert(
    model: Annotated[str, typer.Argument(help="The hub id or folder of a model whose maker you trust.")],
) -> None:
    """Write safetensors for a model that has only pickled weights, so that it loads, also with no network."""
    from anyscreen.policy.loading.converting import convert_weights

    output.say(f"The safetensors of {model} are in {convert_weights(model)}.")
