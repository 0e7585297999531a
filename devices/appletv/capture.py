"""See the TV: with its tree through WebDriverAgent, or from pixels alone."""

from anyscreen.devices.appletv.frames import CardFrames, CommandFrames
from anyscreen.devices.appletv.highlight import VideoFrame, find_focus, only_focus_moved
from anyscreen.devices.errors import DeviceError, InputError
from anyscreen.devices.image import to_png
from anyscreen.devices.native import pixels, settings
from anyscreen.devices.native.device import AXES, settled
from anyscreen.devices.native.focus import TvCapture
from anyscreen.devices.screen import Box, Element, Role, Screen

CAPS_VARIABLE = "ANYSCREEN_APPLETV_CAPS"
_CHOICES = "Set ANYSCREEN_APPLETV_SCREEN to `wda`, `card:NUMBER` or `command:COMMAND`."


def chosen_source() -> tuple[str, str]:
    """The kind of source that the settings ask for, and its argument."""
    chosen = settings.setting("ANYSCREEN_APPLETV_SCREEN") or ("wda" if settings.setting(CAPS_VARIABLE) else "")
    kind, _, argument = chosen.partition(":")
    if not chosen:
        raise DeviceError(f"An Apple TV's remote cannot see its screen, and no other source is set. {_CHOICES}")
    if kind.lower() not in {"wda", "card", "command"}:
        raise InputError(f"{kind!r} is not a source of pictures. {_CHOICES}")
    return kind.lower(), argument.strip()


def open_capturer() -> "TreeCapturer | PixelCapturer":
    kind, argument = chosen_source()
    if kind == "wda":
        return TreeCapturer({"appium:udid": argument} if argument else {})
    return PixelCapturer(CardFrames(argument or "0") if kind == "card" else CommandFrames(argument))


class TreeCapturer:
    def __init__(self, device: dict[str, str]) -> None:
        from anyscreen.devices.ios.capabilities import capabilities, user_capabilities
        from anyscreen.devices.ios.capture import IosCapturer
        from anyscreen.devices.ios.session import AppiumSession

        given = {"appium:skipLogCapture": True} | user_capabilities(CAPS_VARIABLE) | device
        self._session = AppiumSession(capabilities("tvOS", given), CAPS_VARIABLE)
        self._capturer = IosCapturer(self._session, tv=True)

    def look(self, pressed: str | None = None) -> TvCapture:
        """See the screen now; or, given the arrow just pressed, once it has come to rest."""
        if pressed:
            self.settle()
        captured = self._capturer.capture("appletv")
        if captured.tree.focus or not any(element.native_role == "ocr" for element in captured.screen.elements):
            return TvCapture(captured.screen, captured.tree.focus, captured.black)
        focus = find_focus(VideoFrame(captured.screen.picture()), None, None, None)  # an app that draws for itself
        elements = with_focus(list(captured.screen.elements), focus)
        return TvCapture(captured.screen.model_copy(update={"elements": elements}), focus, captured.black)

    def settle(self) -> object:
        return settled(self._capturer.screenshot)

    def close(self) -> None:
        self._session.close()


class PixelCapturer:
    def __init__(self, frames: CardFrames | CommandFrames) -> None:
        self._frames = frames
        self._frame: VideoFrame | None = None
        self._focus: Box | None = None
        self._texts: list[Element] = []

    def look(self, pressed: str | None = None) -> TvCapture:
        frame, before = self.settle() if pressed else self._grab(), self._frame
        focus = find_focus(frame, before, self._focus, pressed)
        # Reading takes a second or more, so it is skipped where an arrow moved the highlight and nothing else.
        moved = (self._focus, focus) if pressed in AXES else (None, None)
        if not (before and only_focus_moved(frame, before, *moved)):
            self._texts = pixels.read_rows(frame.picture, large=True)
        self._frame, self._focus, picture = frame, focus, frame.picture
        elements = with_focus(self._texts, focus)
        screen = Screen(
            platform="appletv", width=picture.width, height=picture.height, image=to_png(picture), elements=elements
        )
        return TvCapture(screen, focus, not elements and pixels.is_black(picture))

    def settle(self) -> VideoFrame:
        return settled(self._grab, VideoFrame.same)

    def close(self) -> None:
        self._frames.close()

    def _grab(self) -> VideoFrame:
        return VideoFrame(self._frames.grab())


def with_focus(texts: list[Element], focus: Box | None) -> tuple[Element, ...]:
    """Mark the text in the highlight, and the caption under a poster."""
    if not focus:
        return tuple(texts)
    held = [text for text in texts if focus.contains(text.box.center)]
    if not held or focus.height > 3 * max(text.box.height for text in held):
        below = [text for text in texts if focus.x0 < text.box.center.x < focus.x1 and text not in held]
        held += [text for text in below if -0.5 < (text.box.y0 - focus.y1) / text.box.height < 1]
    marked = {"state": frozenset({"focused"})}
    elements = tuple(text.model_copy(update=marked) if text in held else text for text in texts)
    blank = Element(role=Role.PICTURE, box=focus, tappable=True, state=frozenset({"focused"}), native_role="highlight")
    return elements if held else (*elements, blank)
