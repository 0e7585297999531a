"""Keep what the browser downloads, and tell the policy of it."""

import asyncio
import contextlib
import itertools
import time
import uuid
from datetime import UTC, datetime
from pathlib import Path
from typing import NamedTuple

from playwright.async_api import Download, Error

from anyscreen.devices.folders import home_folder
from anyscreen.devices.screen import Element, Role
from anyscreen.devices.web.browser import first_line

DOWNLOAD_SECONDS = 600
FIREFOX_SECONDS = 60  # of a download that another has cut short, it never reports the end


class Downloaded(NamedTuple):
    began: float
    """By `time.monotonic`."""
    name: str
    """As the site gave it."""
    path: Path


class Downloads:
    def __init__(self, folder: Path | None, seconds: float) -> None:
        """Without a folder they get one of their own, so that an earlier run's file never changes a name."""
        self.notes: list[Element] = []
        """An element for each download that has ended since the last action began."""
        self.under_way: list[asyncio.Task[None]] = []
        self.saved: list[Downloaded] = []
        self._folder, self._seconds = folder or own_folder("downloads"), seconds

    def begin(self, download: Download) -> None:
        self.under_way.append(asyncio.ensure_future(self._save(download, time.monotonic())))

    async def finish(self) -> None:
        tasks, self.under_way = self.under_way, []
        await asyncio.gather(*tasks)

    async def _save(self, download: Download, began: float) -> None:
        name, path = Path(Path(download.suggested_filename).name or "download"), None
        try:
            path = self._reserve(name)
            await asyncio.wait_for(download.save_as(path), self._seconds)
        except TimeoutError:
            cause = f"it took more than {self._seconds:g} s"
            with contextlib.suppress(Error):
                await download.cancel()
        except OSError as error:
            cause = f"cannot write to {self._folder} ({error.strerror})"
        except Error as error:
            cause = first_line(error)
        else:
            self.saved.append(Downloaded(began, name.name, path))
            label = f"Downloaded {path.name}"
            self.notes.append(Element(role=Role.TEXT, label=label, value=str(path), native_role="download"))
            return
        if path:
            path.unlink(missing_ok=True)
        self.notes.append(Element(role=Role.TEXT, label=f"Could not download {name}: {cause}.", native_role="notice"))

    def _reserve(self, name: Path) -> Path:
        """Take a name that no other download has, in this run or another."""
        self._folder.mkdir(parents=True, exist_ok=True)
        path, copies = self._folder / name, itertools.count(2)
        while True:
            try:
                path.touch(exist_ok=False)
            except FileExistsError:
                path = self._folder / f"{name.stem} ({next(copies)}){name.suffix}"
            else:
                return path


def own_folder(purpose: str) -> Path:
    return home_folder() / purpose / f"{datetime.now(UTC):%Y%m%d-%H%M%S}-{uuid.uuid4().hex[:6]}"
