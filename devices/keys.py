"""Key names as people write them, and as Playwright wants them."""

import re

RELOAD = "BrowserRefresh"
"""The key of a keyboard that loads the page again."""
_KEYS = "Enter Escape Tab Space Backspace Delete Insert Home End PageUp PageDown Control Shift Alt Meta ControlOrMeta"
_NAMES = (
    {name.lower(): name for name in _KEYS.split()}
    | {f"{prefix}{way.lower()}": f"Arrow{way}" for way in ("Up", "Down", "Left", "Right") for prefix in ("", "arrow")}
    | {f"{way.lower()}arrow": f"Arrow{way}" for way in ("Up", "Down", "Left", "Right")}
    | {f"f{number}": f"F{number}" for number in range(1, 13)}
    | {"return": "Enter", "esc": "Escape", "spacebar": "Space", "del": "Delete", "ctrl": "Control"}
    | {"cmd": "Meta", "command": "Meta", "option": "Alt"}
)


def chord(key: str) -> str:
    """Turn `ctrl+A` into `Control+a`. Unknown names pass through, for the browser to refuse."""
    parts = re.split(r"\s*\+\s*(?=.)", key.strip()) if len(key) > 1 else [key]
    if len(parts) > 1:
        parts = [part.lower() if len(part) == 1 else part for part in parts]
    return "+".join(_NAMES.get(re.sub(r"[\s_-]", "", part.lower()), part) for part in parts)
