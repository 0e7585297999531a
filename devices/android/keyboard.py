"""Text and keys."""

import contextlib
import re

from anyscreen.devices.android.adb import Adb
from anyscreen.devices.android.dump import Dumper
from anyscreen.devices.android.tree import Focused, focused_field
from anyscreen.devices.errors import ActionError
from anyscreen.devices.keys import chord
from anyscreen.devices.native.text import check_arrived, no_field, one_line_only
from anyscreen.devices.native.tree import NoTree

_OWN_NAMES = """ENTER ESCAPE TAB SPACE INSERT BACK MENU SEARCH PAGE_UP PAGE_DOWN APP_SWITCH POWER CAMERA CLEAR
    MEDIA_PLAY_PAUSE MEDIA_STOP MEDIA_NEXT MEDIA_PREVIOUS MEDIA_REWIND MEDIA_FAST_FORWARD
    SYSTEM_NAVIGATION_UP SYSTEM_NAVIGATION_DOWN BUTTON_A BUTTON_B
    TV_INPUT TV_INPUT_HDMI_1 TV_INPUT_HDMI_2 TV_INPUT_HDMI_3"""
_CODES = {
    "backspace": "DEL",
    "delete": "FORWARD_DEL",
    "home": "MOVE_HOME",
    "end": "MOVE_END",
    "control": "CTRL_LEFT",
    "controlormeta": "CTRL_LEFT",
    "shift": "SHIFT_LEFT",
    "alt": "ALT_LEFT",
    "meta": "META_LEFT",
    "select": "DPAD_CENTER",
    "playpause": "MEDIA_PLAY_PAUSE",
    **dict.fromkeys(("recent", "recents", "recentapps"), "APP_SWITCH"),
    **{name.replace("_", "").lower(): name for name in _OWN_NAMES.split()},
    **{f"{prefix}volume{way}": f"VOLUME_{way.upper()}" for way in ("up", "down", "mute") for prefix in ("", "audio")},
    **{f"arrow{way}": f"DPAD_{way.upper()}" for way in ("up", "down", "left", "right")},
    **{name: name.upper() for name in (*"abcdefghijklmnopqrstuvwxyz0123456789", *(f"f{n}" for n in range(1, 13)))},
}
_EDITOR = re.compile(r"(?:mCurrentEditorInfo|mCurrentTextBoxAttribute|curEditorInfo):\s+inputType=0x([0-9a-f]+)")
_MULTI_LINE = 0x20000
_CHUNK = 100  # characters or keys per command; longer runs lose some on slow devices
_UNKNOWN_LENGTH = 200


class Keyboard:
    def __init__(self, adb: Adb, dumper: Dumper, input_command: list[str]) -> None:
        self._adb, self._dumper, self._input = adb, dumper, input_command

    def press(self, key: str) -> None:
        names = [re.sub(r"[\s_-]", "", name.lower()) for name in chord(key).split("+")]
        if not all(name in _CODES for name in names):
            raise ActionError(f"Android has no key {key!r}. Use a name such as Enter, Tab, ArrowDown or Control+A.")
        self._keys("keycombination" if len(names) > 1 else "keyevent", [_CODES[name] for name in names])

    def check(self, text: str) -> None:
        """Refuse what `input text` would garble, before the field is touched."""
        if not self._dumper.resident and not _is_keyable(text):
            raise ActionError(
                "Stock adb types only ASCII, and no tabs, so nothing was typed. "
                "Install anyscreen with its `android` extra to type any text."
            )

    def replace(self, text: str) -> None:
        """Replace the focused field's text, and read it back."""
        before, editor = self._focused(), _EDITOR.search(self._adb.read("dumpsys input_method"))
        kind = int(editor[1], 16) if editor else 0
        if not (before or kind):
            raise no_field()
        if "\n" in text and not kind & _MULTI_LINE:
            raise one_line_only()
        self.check(text)  # the resident server may have died since
        if not _is_keyable(text):
            self._dumper.set_text(text)
        else:
            self._clear(before)
            self.write(text)
        after = self._focused() if text and before and not before.password else None
        if before and after and after.identity == before.identity:  # a code field passes the focus on as it fills
            check_arrived(text, after.text)

    def _clear(self, field: Focused | None) -> None:
        known = field and not field.password
        length = (0 if field.text == field.placeholder else len(field.text)) if field and known else _UNKNOWN_LENGTH
        keys = ["DEL"] * length + ["FORWARD_DEL"] * length  # wherever the tap left the caret
        for start in range(0, len(keys), _CHUNK):
            self._keys("keyevent", keys[start : start + _CHUNK])

    def write(self, text: str) -> None:
        """Type ASCII at the caret."""
        # `input text` turns %s into a space and has no escape for it, so no command carries both characters.
        for piece in re.split(r"(\n)|(?<=%)(?=s)", text):
            if piece == "\n":
                self._keys("keyevent", ["ENTER"])
            elif piece:
                for start in range(0, len(piece), _CHUNK):
                    self._adb.send(*self._input, "text", piece[start : start + _CHUNK].replace(" ", "%s"))

    def _keys(self, verb: str, codes: list[str]) -> None:
        self._adb.send(*self._input, verb, *(f"KEYCODE_{code}" for code in codes))

    def _focused(self) -> Focused | None:
        with contextlib.suppress(NoTree):
            return focused_field(self._dumper.xml())
        return None


def _is_keyable(text: str) -> bool:
    return bool(re.fullmatch(r"[ -~\n]*", text))
