"""Capture through WebDriverAgent, and keep pixels and points in step."""

import math
from typing import NamedTuple
from xml.etree.ElementTree import Element as Xml

from PIL import Image, ImageOps

from anyscreen.devices.errors import ActionError, DeviceError
from anyscreen.devices.image import to_png
from anyscreen.devices.ios.session import AppiumSession, SlowAnswerError
from anyscreen.devices.ios.tree import DEPTH_LIMIT, IosTree, application, frame_of, read_tree
from anyscreen.devices.native import pixels, settings
from anyscreen.devices.native.tree import NoTree
from anyscreen.devices.screen import Box, Platform, Screen

_MIN_PANE = 0.2  # of the screen's width


class IosCapture(NamedTuple):
    screen: Screen
    tree: IosTree
    points: Box
    """The whole screen, in points."""
    frame: Box
    """The app in front, in points. In Split View it is part of the screen."""
    black: bool

    @property
    def scale(self) -> float:
        return self.screen.width / self.points.width


class IosCapturer:
    def __init__(self, session: AppiumSession, *, tv: bool = False) -> None:
        self._session, self._tv = session, tv
        self._text = pixels.TextReader()
        self._measured: tuple[object, Box] | None = None

    def points(self) -> Box:
        """The screen's size. Appium repeats its first answer for a whole session, so the way up is asked apart."""
        size = self._session.ask("deviceScreenInfo").get("screenSize") or self._window()
        short, long = sorted((size["width"], size["height"]))
        return Box(0, 0, long, short) if self._tv or self._landscape() else Box(0, 0, short, long)

    def still_fits(self, captured: IosCapture) -> bool:
        """Whether the screen is still the same way up, with the app in the same frame."""
        if self._landscape() != (captured.points.width > captured.points.height):
            return False
        if not captured.tree.elements:
            return True
        window, frame = self._window(), captured.frame
        now = (window["x"], window["y"], *sorted((window["width"], window["height"])))
        return math.dist(now, (frame.x0, frame.y0, *sorted((frame.width, frame.height)))) < 4

    def screenshot(self) -> bytes:
        try:
            png = pixels.whole_png(data := self._session.read(lambda driver: driver.get_screenshot_as_png()))
        except ActionError as error:
            raise DeviceError(f"No screenshot could be taken. {error} Restart WebDriverAgent.") from error
        if png:
            return png
        if picture := pixels.decode(data):  # JPEG, under some values of `screenshotQuality`
            return to_png(picture)
        raise DeviceError("The device's screenshot is not an image. Restart WebDriverAgent.")

    def capture(self, platform: Platform) -> IosCapture:
        png, app, notes = self.screenshot(), None, []
        try:
            app = self._application()
        except NoTree as error:
            notes.append(f"The screen's tree could not be read: {error}.")
        # The reported scale can be wrong, so it is worked out, and again whenever the image or the app changes shape.
        shape = (pixels.png_size(png), None if app is None else frame_of(app))
        if app is None or not self._measured or self._measured[0] != shape:
            self._measured = shape, self.points()
        points = self._measured[1]
        png = self._upright(png, points)
        width, height = pixels.png_size(png)
        whole, scale, tree = Box(0, 0, width, height), width / points.width, IosTree(())
        try:
            tree = tree if app is None else read_tree(app, whole, scale, tv=self._tv)
        except NoTree as error:
            notes.append(f"The screen's tree could not be read: {error}.")
        elements = tree.elements
        if tree.cut:
            notes.append(f"The screen's tree is partial: iOS shows only {DEPTH_LIMIT} levels.")
        if tree.cut or pixels.wordless(elements):
            elements = self._text.complete(elements, png)
        elif app is not None and (pane := _other_pane(frame_of(app, scale), whole)):
            elements = self._text.complete(elements, png, pane)
        screen = Screen(
            platform=platform,
            width=width,
            height=height,
            image=png,
            elements=(*elements, *map(pixels.notice, notes)),
            location=tree.app,
            title=tree.title,
            busy=tree.busy,
        )
        return IosCapture(screen, tree, points, points if app is None else frame_of(app), pixels.is_black_png(png))

    def _landscape(self) -> bool:
        return self._session.read(lambda driver: driver.orientation) == "LANDSCAPE"

    def _window(self) -> dict[str, float]:
        return self._session.read(lambda driver: driver.get_window_rect())

    def _application(self) -> Xml:
        try:
            return application(self._session.read(lambda driver: driver.page_source))
        except SlowAnswerError as error:
            raise NoTree(f"it took more than {settings.timeout():g} s") from error
        except ActionError as error:
            raise NoTree(str(error).rstrip(".")) from error

    def _upright(self, png: bytes, points: Box) -> bytes:
        """In landscape some devices hand over the picture as the panel holds it, on its side."""
        width, height = pixels.png_size(png)
        if (width > height) == (points.width > points.height):
            return png
        if not (picture := pixels.decode(png)):
            raise DeviceError("The device's screenshot is damaged. Restart WebDriverAgent.")
        picture = ImageOps.exif_transpose(picture)
        if picture.size == (width, height):
            rotation = self._session.read(lambda driver: driver.execute("getRotation"))["value"]
            turn = Image.Transpose.ROTATE_270 if rotation["z"] == 90 else Image.Transpose.ROTATE_90
            picture = picture.transpose(turn)
        return to_png(picture)


def _other_pane(app: Box, screen: Box) -> Box | None:
    """The part of the screen that another app has, and that the tree therefore lacks."""
    pane = max(screen._replace(x1=app.x0), screen._replace(x0=app.x1), key=lambda box: box.width)
    return pane if pane.width >= _MIN_PANE * screen.width else None
