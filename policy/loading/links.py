"""A folder of weights or samples may come from anyone, so a link in it could lead to any of the user's files."""

from pathlib import Path

from anyscreen.devices.errors import InputError


def inside(folder: Path, name: str | Path) -> Path:
    """Return a folder's file, unless its name or a link leads out of the folder."""
    file = folder / name
    try:
        own = file.resolve().is_relative_to(folder.resolve())
    except RuntimeError:  # links in a circle
        own = False
    if not own:
        raise InputError(f"{file} lies outside the folder. Copy the folder with its real files, as `cp -rL` does.")
    return file
