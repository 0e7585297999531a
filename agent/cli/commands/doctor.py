"""`anyscreen doctor`."""

import tempfile
from collections.abc import Callable

import typer

from anyscreen.agent.cli import output
from anyscreen.devices import AnyscreenError, connect
from anyscreen.devices.folders import home_folder
from anyscreen.episodes.files import cannot_write
from anyscreen.policy import Situation, load_policy


def register(app: typer.Typer) -> None:
    app.command()(doctor)


def doctor() -> None:
    """Try each part that a run needs, and say how to fix what is missing."""
    checks = {"storage": _storage, "browser": _browser, "pointer": _pointer, "ocr": _ocr}
    raise typer.Exit(max(_report(name, check) for name, check in checks.items()))


def _report(name: str, check: Callable[[], str]) -> int:
    try:
        verdict, detail, code = output.literal("ok     ", "green"), check(), 0
    except AnyscreenError as error:
        verdict, detail, code = output.literal("missing", "red"), str(error), error.exit_code
    output.results.print(verdict, output.literal(f"{name:<9} {detail}"))
    return code


def _storage() -> str:
    home = home_folder()
    try:
        with tempfile.TemporaryFile(dir=next(folder for folder in (home, *home.parents) if folder.exists())):
            return f"episodes go to {home}"
    except OSError as error:
        raise cannot_write(home, error) from error


def _browser() -> str:
    with connect("about:blank") as device:
        screen = device.capture()
    return f"Chromium starts, and captures {screen.width}x{screen.height}"


def _pointer() -> str:
    from anyscreen.devices import Screen

    load_policy("pointer").decide(Situation("go back", Screen(platform="web", width=1, height=1)))
    return "the text encoder and the weights load"


def _ocr() -> str:
    from PIL import Image

    from anyscreen.devices.ocr import read_text

    read_text(Image.new("RGB", (64, 64)))
    return "the text reader loads"
