"""`anyscreen pair`."""

import sys
from typing import Annotated

import typer

from anyscreen.agent.cli import output

_TV_HELP = "Its name, its address, or HOST:PORT. Leave it out if the network has one Apple TV."


def register(app: typer.Typer) -> None:
    app.command()(pair)


def pair(tv: Annotated[str, typer.Argument(help=_TV_HELP, show_default=False)] = "") -> None:
    """Pair with an Apple TV, using the PIN that it shows."""
    from anyscreen.devices.appletv import network
    from anyscreen.devices.appletv.pairings import pairings_file

    name = "" if tv.lower() == "appletv" else tv.strip().removeprefix("appletv:")
    paired = network.pair(network.choose(name), _ask_pin)
    output.results.print(output.literal(f"Paired with {paired.name}. Use it with `-d appletv:{paired.identifier}`."))
    output.say(f"credentials: {pairings_file()}", "dim")


def _ask_pin() -> str:
    output.progress.print("PIN shown on the TV: ", end="")
    return sys.stdin.readline()
