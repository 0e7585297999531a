"""`--verbose`: our own log on standard error, before or after any command."""

import logging
import os
from typing import Annotated, Any

import typer
from typer.core import TyperGroup

from anyscreen.agent.cli.output import literal
from anyscreen.agent.safety.secrets import Secrets

_KEYS = ("ANYSCREEN_TOKEN", "OPENAI_API_KEY")


class VerboseGroup(TyperGroup):
    """Gives the option to itself and to every command below it."""

    def __init__(self, **settings: Any) -> None:
        super().__init__(**settings)
        holder = typer.Typer(add_completion=False)
        holder.command()(_option)
        _give(self, typer.main.get_command(holder).params)


class _HidingFormatter(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        return literal(without_secrets(super().format(record))).plain


def without_secrets(text: str) -> str:
    secrets = Secrets.in_use()
    secrets.learn_variables({variable: os.environ.get(variable, "").strip() for variable in _KEYS})
    return secrets.hide(text)


def _show_log(wanted: bool) -> None:
    logger = logging.getLogger("anyscreen")
    if wanted and not logger.handlers:
        handler = logging.StreamHandler()
        handler.setFormatter(_HidingFormatter("%(asctime)s.%(msecs)03d %(name)s: %(message)s", "%H:%M:%S"))
        logger.addHandler(handler)
        logger.setLevel(logging.DEBUG)
        logger.propagate = False  # a library's handler on the root logger would hide nothing


_VERBOSE = typer.Option("--verbose", "-v", help="Log what happens.", callback=_show_log, expose_value=False)


def _option(verbose: Annotated[bool, _VERBOSE] = False) -> None:
    """Typer makes options only from a function's parameters."""


def _give(command: Any, options: list[Any]) -> None:
    command.params += options
    for below in getattr(command, "commands", {}).values():
        _give(below, options)
