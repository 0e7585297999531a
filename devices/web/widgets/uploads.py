"""Give files to a file input, to the button that stands for one, or to a drop zone."""

import contextlib
from pathlib import Path

from playwright.async_api import ElementHandle, Error

from anyscreen.devices.errors import ActionError
from anyscreen.devices.folders import existing_file, local_path
from anyscreen.devices.web.widgets.widget import Widget
from anyscreen.devices.web.without_cdp import drop_files

_CHOOSER_MS = 2000


def files_named(text: str) -> list[Path]:
    names = [line.strip() for line in text.splitlines() if line.strip()]
    for name in names:
        if not existing_file(name):
            raise ActionError(f"There is no file {name!r} to upload. Give its full path.")
    return [local_path(name) for name in names]


async def upload(widget: Widget, element: ElementHandle, text: str) -> None:
    files = files_named(text)
    with contextlib.suppress(Error):
        async with widget.frame.page.expect_file_chooser(timeout=_CHOOSER_MS) as opening:
            await widget.input.click(await widget.aim())
        return await (await opening.value).set_files(files)
    if await _drop(widget, element, files):
        return
    behind = await element.evaluate_handle("e => __anyscreen.uploadInputOf(e)")
    if not (field := behind.as_element()):
        raise widget.error("opens no file chooser and takes no dropped file. Give the file to an upload control.")
    await field.set_input_files(files)


async def _drop(widget: Widget, element: ElementHandle, files: list[Path]) -> bool:
    """A file is let go only over a page that asks for it, since a browser would otherwise open the file."""
    point, session = await widget.aim(), await widget.input.session()
    if not session:
        return await drop_files(element, files)
    data = {"items": [], "files": [str(file.resolve()) for file in files], "dragOperationsMask": 1}

    async def send(phase: str) -> bool:
        await session.send("Input.dispatchDragEvent", {"type": phase, "x": point.x, "y": point.y, "data": data})
        await widget.next_frames()
        return bool(await widget.ask("acceptsDrop"))

    await send("dragEnter")
    is_wanted = await send("dragOver")
    await send("drop" if is_wanted else "dragCancel")
    return is_wanted
