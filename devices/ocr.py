"""Read text from pixels, for screens and parts of screens that have no tree."""

import os
from functools import cache
from typing import TYPE_CHECKING, Any

from anyscreen.devices.errors import ModelError
from anyscreen.devices.screen import Box, Element, Role

if TYPE_CHECKING:
    from PIL.Image import Image

MIN_CONFIDENCE = 0.5
_SEARCH_SIDES = {False: 1600, True: 960}  # lines are looked for in a copy this long, and read at full size


def read_text(picture: "Image", region: Box | None = None, *, large: bool = False) -> list[Element]:
    """Return each line of text in the picture, or in a region of it, as a tappable element.

    `large` says that all the text is large, as on a TV, which halves the time.
    """
    left, top = (int(region.x0), int(region.y0)) if region else (0, 0)
    if region:
        picture = picture.crop((left, top, int(region.x1), int(region.y1)))
    if min(picture.size) < 8:
        return []
    result = _engine(_SEARCH_SIDES[large])(picture, use_cls=False)
    if not getattr(result, "txts", None):
        return []
    elements = []
    for corners, text, score in zip(result.boxes, result.txts, result.scores, strict=True):
        if score >= MIN_CONFIDENCE and text.strip():
            (x0, y0), (x1, y1) = corners.min(axis=0).tolist(), corners.max(axis=0).tolist()
            box = Box(round(left + x0), round(top + y0), round(left + x1), round(top + y1))
            elements.append(Element(role=Role.TEXT, label=text.strip(), box=box, tappable=True, native_role="ocr"))
    return elements


@cache
def _engine(side: int) -> Any:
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
            "Det.limit_type": "max",
            "Det.limit_side_len": side,
            "Rec.rec_batch_num": 1,  # a batch is padded to its longest line
            "EngineConfig.onnxruntime.intra_op_num_threads": int(threads) if threads.isdecimal() else -1,
        }
    )
