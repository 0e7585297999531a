"""The video and the trace of one device, where they were asked for."""

import contextlib
from collections.abc import Callable
from pathlib import Path
from typing import Any

from playwright.async_api import BrowserContext, Error, Page

from anyscreen.devices.actions import Action, target_of, text_of
from anyscreen.devices.errors import InputError
from anyscreen.devices.reaction import Message
from anyscreen.devices.screen import Element, Screen
from anyscreen.devices.web.browser import first_line
from anyscreen.devices.web.downloads import own_folder
from anyscreen.devices.web.options import WebOptions
from anyscreen.devices.web.trace import Trace
from anyscreen.devices.web.video import Video


class Recordings:
    """With neither, it does nothing."""

    def __init__(self) -> None:
        self._video: Video | None = None
        self._trace: Trace | None = None

    @property
    def paths(self) -> tuple[Path, ...]:
        return tuple(one.path for one in (self._video, self._trace) if one)

    async def start(self, options: WebOptions, context: BrowserContext, front: Callable[[], Page]) -> None:
        if not (options.video or options.trace):
            return
        folder = own_folder("recordings").absolute()
        try:
            folder.mkdir(parents=True)
            if options.trace:
                self._trace = Trace(folder / "trace.zip", context)
                await self._trace.start()
            if options.video:
                self._video = Video(folder / "video.mp4")
                await self._video.start(context, front)
        except OSError as error:
            raise InputError(f"Cannot record into {folder} ({error.strerror}). Set ANYSCREEN_HOME.") from error
        except Error as error:
            raise InputError(f"This browser cannot record: {first_line(error)}. Use Chromium for that.") from error

    def of(self, action: Action) -> contextlib.AbstractAsyncContextManager[None]:
        target = target_of(action)
        if self._video and not (isinstance(target, Element) and "password" in target.state):
            self._video.note_text(text_of(action) or "")
        return self._trace.of(action) if self._trace else contextlib.nullcontext()

    def note_screen(self, screen: Screen) -> None:
        if self._video:
            self._video.note_screen(screen)

    def note_messages(self, messages: tuple[Message, ...]) -> None:
        for message in messages if self._video else ():
            assert self._video
            self._video.note_message(message.text)

    async def stop(self) -> None:
        if self._trace:
            await self._trace.stop()

    def write(self, hide: Callable[[Any], Any]) -> None:
        if self._trace:
            self._trace.write(hide)
        if self._video:
            self._video.write(hide)
