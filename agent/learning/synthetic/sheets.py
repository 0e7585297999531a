"""Have the browser draw many small things at once."""

import tempfile
from collections.abc import Iterator, Sequence
from pathlib import Path

from PIL import Image

from anyscreen.devices import Home, WebOptions, connect

_SHEET = 1920


def drawn(pieces: Sequence[str], cell: int, style: str) -> Iterator[Image.Image]:
    """Yield a square picture of each piece of HTML, which is centred in it."""
    per_row = _SHEET // cell
    style += f"body{{margin:0;display:grid;grid:auto-flow {cell}px/repeat({per_row},{cell}px);place-items:center}}"
    with tempfile.TemporaryDirectory() as folder:
        sheet = Path(folder, "sheet.html")
        sheet.write_text("")
        with connect(sheet, web=WebOptions(viewport=(_SHEET, _SHEET))) as device:
            for start in range(0, len(pieces), per_row**2):
                page = pieces[start : start + per_row**2]
                sheet.write_text(f"<!doctype html><style>{style}</style>{''.join(page)}", "utf-8")
                device.execute(Home())
                picture = device.capture().picture()
                for index in range(len(page)):
                    y, x = (cell * step for step in divmod(index, per_row))
                    yield picture.crop((x, y, x + cell, y + cell))
