"""The one rule for uploads.

A file leaves this machine only if the command names it or a person approves. For a flow or an assistant, which
someone else may have written, it must also lie inside one folder.
"""

import os
import re
from pathlib import Path

from anyscreen.agent.meaning.controls import is_edited_in_place
from anyscreen.devices.actions import Action, Manage, Type, is_text_field
from anyscreen.devices.chores import Install
from anyscreen.devices.errors import ActionError, InputError
from anyscreen.devices.folders import local_path
from anyscreen.devices.screen import Element, Point, Role, Screen

_MAY_BE_FIELDS = {"clickable", "combobox"}


def files_in(action: Action, screen: Screen | None, folder: Path = Path()) -> list[str]:
    """The names of the files that an action may upload. A relative one is looked for here and in `folder`."""
    if not isinstance(action, Type) or (screen and screen.platform != "web"):
        return []
    control, names = _control(action, screen), _lines(action.text)
    if is_text_field(control):
        return []
    if control and "file" in {control.kind, control.native_role}:
        return names
    if control and is_edited_in_place(control) and not re.search(r"[/\\]", action.text):
        return []  # a bare name is the cell's new text. With a folder, the driver takes it for a file there too
    is_button = control and control.role is Role.BUTTON and control.native_role not in _MAY_BE_FIELDS
    file_like = is_button and any(re.search(r"^[~.\w:]*[/\\]|\.\w{1,5}$", name) for name in names)
    return names if file_like or _names_a_file(action.text, folder) else []


def unnamed_file(action: Action, screen: Screen, command: str) -> str | None:
    """A file that the action would upload and the command does not name. A part of a longer name does not count."""
    for name in files_in(action, screen):
        if not re.search(rf"(?<![\w./\\~-]){re.escape(name)}(?![\w/\\-]|\.\w)", command):
            return name
    return None


def kept_inside(action: Action, screen: Screen | None, root: Path, folder: Path) -> Action:
    """Return the action with its files' full paths from `folder`, or refuse one that is outside `root`."""
    if not isinstance(action, Type):
        return action
    if names := files_in(action, screen, folder):
        try:
            return action.model_copy(update={"text": "\n".join(str(inside(root, folder, name)) for name in names)})
        except InputError as error:
            raise ActionError(str(error)) from error
    if _names_a_file(action.text, folder):  # it is text only for this field, whatever is there or has the focus by now
        return action.model_copy(update={"target": _control(action, screen)})
    return action


def installed_from_inside(action: Action, root: Path, folder: Path) -> Action:
    """Likewise for an app. An iOS one may be a folder, and no link in it may lead out."""
    if not (isinstance(action, Manage) and isinstance(action.chore, Install)):
        return action
    try:
        app = inside(root, folder, action.chore.file)
        for parent, folders, files in os.walk(app):
            for name in (*folders, *files):
                inside(root, Path(parent), name)
    except InputError as error:
        raise ActionError(str(error)) from error
    return Manage(chore=action.chore.model_copy(update={"file": str(app)}))


def inside(root: Path, base: Path, name: str) -> Path:
    """Return the file that `name` means from `base`, unless it or a link on the way leads out of `root`."""
    try:
        path = Path(os.path.realpath(base / name.strip().replace("\\", "/")))
    except ValueError as error:
        raise InputError(f"{name!r} is not a file name. Remove its control characters.") from error
    if not path.is_relative_to(root.resolve()):
        raise InputError(f"{name!r} is outside {root.resolve()}. Move it there, or allow a wider folder with --root.")
    return path


def _control(action: Type, screen: Screen | None) -> Element | None:
    """What would take the text, so far as the screen tells."""
    if isinstance(action.target, Element) or not screen:
        return action.target if isinstance(action.target, Element) else None
    if action.target:
        return screen.at(Point(*action.target))
    return next((element for element in screen.elements if "focused" in element.state), None)


def _lines(text: str) -> list[str]:
    return [line.strip() for line in text.splitlines() if line.strip()]


def _names_a_file(text: str, folder: Path) -> bool:
    names = [text, *_lines(text)]
    return any(os.path.isfile(place) for name in names for place in (local_path(name), folder / name))  # noqa: PTH113
