"""The `anyscreen` entry point: gathers the commands, and turns our errors into one message and an exit code."""

import atexit
import gc
import importlib
import io
import pkgutil
import signal
import sys
from importlib.metadata import version
from typing import Annotated

import typer

from anyscreen.agent.cli import commands
from anyscreen.agent.cli.output import say
from anyscreen.agent.cli.verbose import VerboseGroup, without_secrets
from anyscreen.devices.errors import AnyscreenError
from anyscreen.policy.loading.errors import needs_torch


def build_app() -> typer.Typer:
    app = typer.Typer(cls=VerboseGroup, no_args_is_help=True, add_completion=False, pretty_exceptions_enable=False)
    app.callback(invoke_without_command=True)(_root)
    for module in pkgutil.iter_modules(commands.__path__):
        importlib.import_module(f"{commands.__name__}.{module.name}").register(app)
    return app


def _root(
    context: typer.Context, show_version: Annotated[bool, typer.Option("--version", help="Print the version.")] = False
) -> None:
    """Tell any screen what to do in plain language."""
    if show_version:
        typer.echo(version("anyscreen"))
        raise typer.Exit
    if not context.invoked_subcommand:
        context.fail("Missing command.")


def main() -> None:
    gc.set_threshold(100_000)  # at the usual 700, collecting takes much of the time to import LangGraph
    atexit.register(gc.freeze)  # or Python goes through every library's objects again as it ends
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # clean up as for Ctrl-C
    for stream in (sys.stdin, sys.stdout):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")  # a screen's letters may be beyond a pipe's encoding
    try:
        with needs_torch():
            build_app()()
    except AnyscreenError as error:
        say(without_secrets(f"Error: {error}"), "red")
        sys.exit(error.exit_code)
