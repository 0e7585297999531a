"""The script that we add to every page, and calls into it."""

from functools import cache
from importlib.resources import files
from typing import Any

from playwright.async_api import Frame

_PARTS = (
    "watch walk fields scales folding tables kinds describe menus legible reach messages widget popups dragging exports"
)
_CALL = "([name, args]) => window.__anyscreen ? window.__anyscreen[name](...args) : '__missing__'"


@cache
def page_script() -> str:
    """Join the parts in one private scope."""
    body = "\n".join(
        (files("anyscreen.devices.web") / "page" / f"{part}.js").read_text("utf-8") for part in _PARTS.split()
    )
    return f"(() => {{ 'use strict'; if (window.__anyscreen) return;\n{body}\n}})();"


async def call(frame: Frame, name: str, *args: Any) -> Any:
    """Call one of the script's functions, first adding the script to a page that was open before we came."""
    result = await frame.evaluate(_CALL, [name, list(args)])
    if result == "__missing__":
        await frame.evaluate(page_script())
        result = await frame.evaluate(_CALL, [name, list(args)])
    return result
