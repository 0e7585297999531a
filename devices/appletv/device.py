"""An Apple TV as a device."""

import re

from anyscreen.devices import actions
from anyscreen.devices.actions import Action
from anyscreen.devices.appletv.capture import open_capturer
from anyscreen.devices.appletv.pairings import find_pairing
from anyscreen.devices.appletv.remote import Remote
from anyscreen.devices.errors import ActionError
from anyscreen.devices.keys import chord
from anyscreen.devices.native import pixels
from anyscreen.devices.native.apps import app_named, link_in, no_such_app
from anyscreen.devices.native.focus import TvCapture
from anyscreen.devices.native.text import check_arrived, no_field, one_line_only, typable
from anyscreen.devices.native.tv import TvDevice
from anyscreen.devices.screen import Element, Role, Screen

_BUTTONS = {
    **{f"arrow{way}": way for way in ("up", "down", "left", "right")},
    **dict.fromkeys(("enter", "select", "ok"), "select"),
    **dict.fromkeys(("escape", "menu", "back"), "menu"),
    **dict.fromkeys(("space", "playpause", "play/pause", "mediaplaypause"), "play_pause"),
    "home": "home",
}
_SUBMIT_LABELS = {"done", "search", "go", "next", "continue", "ok", "submit", "send", "join", "sign in"}


class AppleTvDevice(TvDevice):
    platform = "appletv"
    supports = frozenset(
        {"tap", "long_press", "hover", "type", "select", "scroll"} | {"key", "back", "home", "open", "wait"}
    )

    def __init__(self, name: str) -> None:
        pairing = find_pairing(name)
        self.address = f"appletv:{pairing.identifier}"
        self._remote = Remote(pairing)
        try:
            self._capturer = open_capturer()
        except BaseException:
            self._remote.close()
            raise

    def _capture(self) -> Screen:
        captured = self._capturer.look()
        if captured.black and not self._remote.has_media():  # the power state can be stale, so the picture decides
            self._remote.wake()
            self._settle()
            captured = self._capturer.look()
        self._captured = captured
        if not captured.black:
            return captured.screen
        cause = "a video is playing, and is protected from capture" if self._remote.has_media() else "check the source"
        note = pixels.notice(f"The picture is black: {cause}.")
        return captured.screen.model_copy(update={"elements": (*captured.screen.elements, note)})

    def _check_ready(self, action: Action) -> None:
        self._remote.wake_if_asleep()

    def _settle(self) -> object:
        return self._capturer.settle()

    def _release(self) -> None:
        self._remote.close()
        self._capturer.close()

    def _perform_unaimed(self, action: Action) -> None:
        match action:
            case actions.Key():
                self._remote.press(_button(action.key))
            case actions.Back():
                self._remote.press("menu")
            case actions.Home():
                self._remote.press("home")
            case actions.Open():
                name = action.name.strip()
                if not (app := link_in(name) or app_named(name, self._remote.apps())):
                    raise no_such_app(name)
                self._remote.launch(app)

    def _press_arrow(self, arrow: str) -> TvCapture:
        self._remote.press(arrow)
        return self._capturer.look(arrow)

    def _press_select(self, *, hold: bool) -> None:
        self._remote.press("select", hold=hold)

    def _type_by_remote(self, action: actions.Type) -> None:
        text = typable(action.text)
        if "\n" in text:
            raise one_line_only()
        # A search page has its keyboard open already. Any other field opens one over the whole screen.
        opens = action.target is not None and self._remote.text() is None
        if action.target and opens:
            if isinstance(field := action.target, Element) and field.ref and field.role is not Role.TEXT_FIELD:
                raise no_field()
            self._perform(actions.Tap(target=action.target))
            self._settle()
        if self._remote.text() is None:  # pyatv would report success, and type nothing
            raise no_field()
        self._remote.set_text(text)
        shown = self._remote.text()
        secret = isinstance(action.target, Element) and "password" in action.target.state
        if shown is not None and not secret and set(shown) != {"•"}:
            check_arrived(text, shown)
        if action.submit:
            self._submit()
        elif opens and shown is not None:
            self._remote.press("menu")  # closes the keyboard, and keeps the text

    def _submit(self) -> None:
        """Press the keyboard's own button. A search page has none, and searches as it is typed into."""
        buttons = [e for e in self._after_step().elements if e.tappable and e.role is not Role.TEXT_FIELD]
        keys = [e for e in buttons if e.label.casefold() in _SUBMIT_LABELS and e.role is not Role.TAB_BAR]
        if keys:
            self._perform(actions.Tap(target=max(keys, key=lambda key: key.box.y0)))


def _button(key: str) -> str:
    if button := _BUTTONS.get(re.sub(r"[\s_-]", "", chord(key).lower())):
        return button
    raise ActionError(f"The remote has no key {key!r}. It has the arrows, Select, Menu, Home and PlayPause.")
