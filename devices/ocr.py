"""Read text from pixels, for screens and parts of screens that have no tree."""

import os
from collections.abc import Iterator
from functools import cache, lru_cache
from typing import TYPE_CHECKING, Any, Literal

from anyscreen.devices.errors import ModelError
from anyscreen.devices.screen import Box, Element, Role

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray
    from PIL.Image import Image

OCR = "ocr"
"""The `native_role` of every element that is read from pixels."""
LEGEND = "legend"
"""The `hint` of a key in a chart's legend, which is on while its series is shown."""
MIN_CONFIDENCE = 0.5
_SEARCH_SIDES = {False: 1600, True: 960}  # lines are looked for in a copy this long, and read from a sharper one
_MAX_ASPECT = 100  # the reader shrinks a thinner strip to nothing, and raises
_TALL = 2.7  # a picture taller than any phone's is read in bands
_BAND_MARGIN = 100
_LINE_HEIGHT = 48


def read_text(picture: "Image", region: Box | None = None, *, large: bool = False) -> list[Element]:
    """Return each line of text in the picture, or in a region of it, as a tappable element.

    `large` says that all the text is large, as on a TV, which halves the time.
    """
    left, top, right, bottom = map(int, region or (0, 0, *picture.size))
    short, long = sorted((right - left, bottom - top))
    if short < max(8, long / _MAX_ASPECT):
        return []
    side = _SEARCH_SIDES[large]
    step = max(side, short) if bottom - top > _TALL * (right - left) else long
    lines: list[Element] = []
    for y in range(top, bottom, step):
        band = left, max(y - _BAND_MARGIN, top), right, min(y + step + _BAND_MARGIN, bottom)
        lines += (line for line in _read(picture, band, side) if y <= line.box.center.y < y + step)
    return lines


def find_lines(picture: "Image") -> "list[NDArray[np.float32]]":
    """The four corners of each line of text, clockwise from its top left. This reads none of them."""
    short, long = sorted(picture.size)
    if short < max(8, long / _MAX_ASPECT):
        return []
    found = getattr(_engine(_SEARCH_SIDES[False], without="rec")(picture), "boxes", None)
    return [] if found is None else list(found)


def read_line(picture: "Image") -> tuple[str, float]:
    """The text of a picture that is one line, and how sure it is. The same pixels are read only once."""
    return _read_line(picture.size, picture.tobytes())


@lru_cache(maxsize=1024)
def _read_line(size: tuple[int, int], pixels: bytes) -> tuple[str, float]:
    from PIL import Image

    width = min(max(round(_LINE_HEIGHT * size[0] / size[1]), _LINE_HEIGHT * 2 // 3), 2000)
    line = Image.frombytes("RGB", size, pixels).resize((width, _LINE_HEIGHT))
    result = _engine(_SEARCH_SIDES[False], without="det")(line)
    return (result.txts[0].strip(), float(result.scores[0])) if getattr(result, "txts", None) else ("", 0)


def _read(picture: "Image", band: tuple[int, int, int, int], side: int) -> Iterator[Element]:
    result = _engine(side)(picture.crop(band))
    if not getattr(result, "txts", None):
        return
    for corners, text in zip(result.boxes + band[:2], result.txts, strict=True):
        box = Box(*map(round, (*corners.min(axis=0).tolist(), *corners.max(axis=0).tolist())))
        yield Element(role=Role.TEXT, label=text.strip(), box=box, tappable=True, native_role=OCR)


@cache
def _engine(side: int, without: Literal["det", "rec", "cls"] = "cls") -> Any:
    """Each loads only the models that it uses: one finds lines, and one reads them."""
    os.environ.setdefault("ORT_DISABLE_TELEMETRY", "1")  # onnxruntime would report its use to its maker
    try:
        from rapidocr import RapidOCR
    except ImportError as error:
        raise ModelError(
            f"OCR cannot start ({error}). On Debian or Ubuntu, run `apt-get install libgl1 libglib2.0-0`."
        ) from error
    threads = os.environ.get("OMP_NUM_THREADS", "")
    return RapidOCR(
        params={
            "Global.log_level": "critical",
            "Global.use_cls": False,
            f"Global.use_{without}": False,
            "Global.text_score": MIN_CONFIDENCE,
            "Det.limit_type": "max",
            "Det.limit_side_len": side,
            "Rec.rec_batch_num": 1,  # a batch is padded to its longest line
            "Rec.rec_img_shape": [
                3,
                _LINE_HEIGHT,
                160,
            ],  # and each line to this width, which by default is twice most labels'
            "EngineConfig.onnxruntime.enable_cpu_mem_arena": True,  # asking the system for memory took half the time
            "EngineConfig.onnxruntime.intra_op_num_threads": int(threads) if threads.isdecimal() else -1,
        }
    )
