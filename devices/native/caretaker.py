"""The chores that Android and iOS both take, and the lines of a system's log that belong to an app."""

import os
import re
from abc import ABC, abstractmethod
from collections.abc import Collection, Iterable
from pathlib import Path

from anyscreen.devices import chores
from anyscreen.devices.errors import ActionError
from anyscreen.devices.folders import local_path
from anyscreen.devices.native.apps import is_app_id

INSTALL_SECONDS = 600


class Caretaker(ABC):
    def carry_out(self, chore: chores.Chore) -> None:
        if (app := chores.app_of(chore)) is not None and not is_app_id(app):
            raise ActionError(f"{app!r} is not an app's id. Give one such as com.example.shop.")
        match chore:
            case chores.Install():
                if not os.path.exists(file := local_path(chore.file)):  # noqa: PTH110  (pathlib raises on a long name)
                    raise ActionError(
                        f"There is no file {chore.file!r} to install. Build the app, or correct the path."
                    )
                self._install(file.resolve(), chore.app)
            case chores.Launch():
                self._launch(chore)
            case chores.Stop():
                self._stop(chore)
            case chores.ClearState():
                self._clear_state(chore.app)
            case chores.ClearKeychain():
                self._clear_keychain()
            case chores.SetPermissions():
                self._set_permissions(chore)
            case chores.SetLocation():
                self._set_location(chore)
            case chores.Rotate():
                self._rotate(chore.orientation)

    @abstractmethod
    def restore(self) -> None:
        """Give the device its own location and orientation back."""

    @abstractmethod
    def _install(self, file: Path, app: str | None) -> None: ...

    @abstractmethod
    def _launch(self, chore: chores.Launch) -> None: ...

    @abstractmethod
    def _stop(self, chore: chores.Stop) -> None: ...

    @abstractmethod
    def _clear_state(self, app: str) -> None: ...

    @abstractmethod
    def _clear_keychain(self) -> None: ...

    @abstractmethod
    def _set_permissions(self, chore: chores.SetPermissions) -> None: ...

    @abstractmethod
    def _set_location(self, chore: chores.SetLocation) -> None: ...

    @abstractmethod
    def _rotate(self, orientation: chores.Orientation) -> None: ...


def not_installed(app: str) -> ActionError:
    return ActionError(f"{app} is not installed. Check its id, or begin with an `install` step.")


def naming(apps: Collection[str]) -> str:
    """A pattern for any of these ids, and not for a longer one."""
    return rf"(?<![\w.])(?:{'|'.join(map(re.escape, apps))})(?![\w-]|\.\w)"


def own_lines(lines: Iterable[str], apps: Collection[str], pids: Collection[str], writer: str) -> list[str]:
    """Those that name one of the apps, or that one of their processes wrote. `writer` finds that in a line."""
    named, kept, is_theirs = re.compile(naming(apps)), [], False
    for line in lines:
        if pid := re.match(writer, line):  # a line with none goes on from the one before
            is_theirs = pid[1] in pids or bool(named.search(line))
        kept += [line] * is_theirs
    return kept
