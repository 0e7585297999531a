"""Record what a tab draws, and leave out the stretches in which it shows a secret."""

import bisect
import contextlib
import io
import tempfile
import time
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

from PIL import Image, ImageOps
from playwright.async_api import BrowserContext, Error, Page

from anyscreen.devices.errors import InputError
from anyscreen.devices.screen import Screen

FRAMES_A_SECOND = 10
_LONGEST_SIDE = 960
_LONGEST_STILL_SECONDS = 2  # a longer wait with nothing drawn is cut down to this


class Video:
    """Frames wait in a nameless file until the end, since a text may turn out to be a secret only later."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._spool = tempfile.TemporaryFile()  # noqa: SIM115  (`write` closes it)
        self._frames: list[tuple[float, int]] = []
        self._screens: list[tuple[float, Screen]] = []
        self._texts: list[tuple[float, str]] = []

    async def start(self, context: BrowserContext, front: Callable[[], Page]) -> None:
        async def film(page: Page) -> None:
            def keep(frame: Any) -> None:
                if not (self._spool.closed or page.is_closed()) and page is front():
                    self._frames.append((time.monotonic(), self._spool.write(frame["data"])))

            await page.screencast.start(on_frame=keep, size={"width": _LONGEST_SIDE, "height": _LONGEST_SIDE})

        async def film_new(page: Page) -> None:
            with contextlib.suppress(Error):  # the tab may close at once
                await film(page)

        await film(front())
        context.on("page", film_new)

    def note_screen(self, screen: Screen) -> None:
        self._screens.append((time.monotonic(), screen))

    def note_text(self, text: str) -> None:
        """A text that is about to be typed in the open."""
        self._texts.append((time.monotonic(), text))

    def note_message(self, text: str) -> None:
        """A text that the page showed before the last capture, and that may have faded by then."""
        self._texts.append((self._screens[-1][0] if self._screens else 0, text))
        self.note_text(text)

    def write(self, hide: Callable[[Any], Any]) -> None:
        import cv2
        import numpy as np

        writer, size = None, (0, 0)
        with self._spool:
            for picture, count in self._pictures(hide):
                if not writer:
                    width, height = ImageOps.contain(picture, (_LONGEST_SIDE, _LONGEST_SIDE)).size
                    size = (width // 2 * 2, height // 2 * 2)
                    writer = cv2.VideoWriter(str(self.path), cv2.VideoWriter.fourcc(*"vp09"), FRAMES_A_SECOND, size)
                    if not writer.isOpened():
                        raise InputError(f"Cannot write the video {self.path}. Check the folder, and OpenCV's codecs.")
                frame = np.ascontiguousarray(np.asarray(ImageOps.pad(picture.convert("RGB"), size))[..., ::-1])
                for _ in range(count):
                    writer.write(frame)
        if writer:
            writer.release()

    def _pictures(self, hide: Callable[[Any], Any]) -> Iterator[tuple[Image.Image, int]]:
        """Each picture, and for how many frames it stays. The last capture ends it: what came later is unchecked."""
        times = [moment for moment, _ in self._screens]
        hidden: list[Screen] = [hide(screen) for _, screen in self._screens]
        showing = [at for at, (_, screen) in enumerate(self._screens) if hidden[at].image != screen.image]
        unsafe = {*showing, *(at + 1 for at in showing)}  # a stretch has the number of the capture that ends it
        unsafe |= {bisect.bisect_left(times, moment) for moment, text in self._texts if hide(text) != text}
        ends = [moment for moment, _ in self._frames[1:]] + times[-1:]
        self._spool.seek(0)
        for (moment, size), end in zip(self._frames, ends, strict=False):
            data, stretch = self._spool.read(size), bisect.bisect_left(times, moment)
            count = int(end * FRAMES_A_SECOND) - int(moment * FRAMES_A_SECOND)
            if count > 0 and stretch < len(hidden) and hidden[stretch].image:
                picture = hidden[stretch].picture() if stretch in unsafe else Image.open(io.BytesIO(data))
                yield picture, min(count, _LONGEST_STILL_SECONDS * FRAMES_A_SECOND)
        if hidden and hidden[-1].image:
            yield hidden[-1].picture(), FRAMES_A_SECOND
