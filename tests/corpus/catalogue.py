"""Find the applications by their folders."""

import importlib
from pathlib import Path

from tests.corpus.application import Application

SPLITS = ("training", "tuning", "blind")


def applications(*names):
    """Each name is that of an application or of a split."""
    files = [file for split in SPLITS for file in sorted((Path(__file__).parent / split).glob("*/app.py"))]
    if unknown := set(names) - {*SPLITS, *(file.parent.name for file in files)}:
        known = ", ".join([*SPLITS, *(file.parent.name for file in files)])
        raise SystemExit(f"There is no application {min(unknown)!r}. Choose from {known}.")
    return [_defined_in(file) for file in files if {file.parent.name, file.parent.parent.name} & set(names)]


def _defined_in(file):
    module = importlib.import_module(f"tests.corpus.{file.parent.parent.name}.{file.parent.name}.app")
    classes = [value for value in vars(module).values() if isinstance(value, type) and issubclass(value, Application)]
    (own,) = [cls for cls in classes if cls.__module__ == module.__name__]
    return own()
