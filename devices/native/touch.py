"""The action vocabulary as touches. Android and iOS supply the touches themselves."""

from abc import abstractmethod
from collections.abc import Mapping

from anyscreen.devices import actions
from anyscreen.devices.actions import Action, Direction, Target
from anyscreen.devices.errors import ActionError
from anyscreen.devices.native.apps import link_in, no_such_app, squeezed
from anyscreen.devices.native.caretaker import Caretaker
from anyscreen.devices.native.device import AXES, NativeDevice
from anyscreen.devices.native.locate import find_again
from anyscreen.devices.native.text import typable
from anyscreen.devices.native.tree import Workings, overlap
from anyscreen.devices.native.widgets.hands import Hands
from anyscreen.devices.native.widgets.values import give_value
from anyscreen.devices.screen import Box, Element, Point, Role
from anyscreen.devices.swipes import ends_of

MAX_SWIPES = 30
_REACH = 0.3  # a swipe runs this far to each side of the middle, clear of the system's edge gestures
_SPOTS = [(across, down) for down in (0.5, 0.2, 0.8) for across in (0.5, 0.3, 0.7, 0.1, 0.9)]


def turned() -> ActionError:
    return ActionError("The screen turned or changed size since it was captured. Nothing was sent; capture it again.")


def no_dialog() -> ActionError:
    return ActionError("No dialog is open.")


class TouchDevice(NativeDevice):
    supports = frozenset(
        {"tap", "double_tap", "long_press", "type", "select", "drag", "swipe", "scroll"}
        | {"key", "back", "home", "open", "wait", "dialog", "manage"}
    )
    _keyboard: Box | None = None
    """Where the on-screen keyboard was in the last capture."""
    _more_apps: Direction
    """Which way the home screen scrolls to show more icons."""
    _workings: Mapping[Element, Workings]
    """Those of the last capture's elements."""
    _wheel_row: float
    _caretaker: Caretaker

    @abstractmethod
    def _touch(self, point: Point, *, times: int = 1, hold: bool = False) -> None: ...

    @abstractmethod
    def _swipe(self, start: Point, end: Point, *, grab: bool = False) -> None:
        """Move a finger; with `grab`, after holding still for long enough to pick something up."""

    @abstractmethod
    def _flick(self, start: Point, end: Point, milliseconds: int) -> None:
        """Move a finger at once, and lift it while it still moves."""

    @abstractmethod
    def _type(self, text: str, target: Target | None) -> None:
        """Focus the target, replace its text and read it back."""

    @abstractmethod
    def _insert(self, text: str) -> None:
        """Type at the caret."""

    @abstractmethod
    def _slide(self, slider: Element, share: float) -> None: ...

    @abstractmethod
    def _press(self, key: str) -> None: ...

    @abstractmethod
    def _back(self) -> None: ...

    @abstractmethod
    def _home(self) -> None: ...

    @abstractmethod
    def _hide_keyboard(self) -> None: ...

    @abstractmethod
    def _answer(self, action: actions.AnswerDialog) -> None: ...

    @abstractmethod
    def _open_link(self, link: str) -> None: ...

    @abstractmethod
    def _launch(self, name: str) -> bool:
        """Start an app, or return False if the system knows none by this name."""

    def _perform(self, action: Action) -> None:
        match action:
            case actions.Tap():
                self._touch(self._aim(action.target))
            case actions.DoubleTap():
                self._touch(self._aim(action.target), times=2)
            case actions.LongPress():
                self._touch(self._aim(action.target), hold=True)
            case actions.Type() | actions.Select() if give_value(self._hands(), action):
                pass
            case actions.Type():
                require_field(action.target)
                self._type(typable(action.text), action.target)
                if action.submit:
                    self._press("Enter")
            case actions.Drag():
                self._drag(action)
            case actions.Swipe():
                start, end = ends_of(action)
                self._flick(self._aim(start), self._aim(end), round(1000 * action.seconds))
            case actions.Scroll():
                self._scroll(action)
            case actions.Key() if squeezed(action.key) == "hidekeyboard":
                if self._current() and self._keyboard:
                    self._hide_keyboard()
            case actions.Key():
                self._press(action.key)
            case actions.Back():
                self._back()
            case actions.Home():
                self._home()
            case actions.Open():
                self._open(action.name.strip())
            case actions.AnswerDialog():
                self._answer(action)
            case actions.Manage():
                self._caretaker.carry_out(action.chore)

    def _spin(self, wheel: Element, option: str) -> bool:
        """Have the system turn a wheel to an option, or return False if it cannot."""
        return False

    def _hands(self) -> Hands:
        return Hands(
            screen=self._current,
            rest=self._after_step,
            wait=self._wait,
            workings=lambda element: self._workings.get(element, Workings()),
            reach=self._reach,
            send=self._perform,
            swipe=lambda area, direction: self._swipe_over(self._uncovered(area), direction),
            replace=lambda text: self._type(text, None),
            insert=self._insert,
            hide_keyboard=lambda: self._hide_keyboard() if self._keyboard else None,
            slide=self._slide,
            spin=self._spin,
            wheel_row=self._wheel_row,
            has_back_key=self.platform == "android",
        )

    def _reach(self, target: Element) -> Element:
        element = self._reveal(self._locate(target))
        if "covered" in element.state:
            raise ActionError(f"{element.name!r} is behind a dialog or menu. Close that first.")
        return element

    def _aim(self, target: Target) -> Point:
        """Return where to touch, after bringing the target into view."""
        if isinstance(target, Element):
            target = self._free_spot(self._reach(target).box)
        whole = self._whole()
        if not whole.contains(target):
            raise ActionError(f"({target.x:.0f}, {target.y:.0f}) is off the {whole.x1}x{whole.y1} screen.")
        return Point(min(target.x, whole.x1 - 1), min(target.y, whole.y1 - 1))

    def _free_spot(self, box: Box) -> Point:
        """The middle of a box, or another part of it if a smaller control lies there, such as a card's Buy button."""
        seen = self._uncovered(box) if self._uncovered(box).area else box
        others = [e.box for e in self._current().elements if e.tappable and not e.state & {"covered", "offscreen"}]
        spots = [Point(seen.x0 + across * seen.width, seen.y0 + down * seen.height) for across, down in _SPOTS]
        free = (spot for spot in spots if not any(other.area < box.area and other.contains(spot) for other in others))
        return next(free, seen.center)

    def _reveal(self, element: Element) -> Element:
        if "offscreen" in element.state and self._keyboard:
            self._hide_keyboard()
            self._after_step()
            element = self._locate(element)
        for _ in range(MAX_SWIPES):
            if "offscreen" not in element.state:
                return element
            before = self._current().fingerprint()
            area = self._scroller(toward=element.box.center)
            self._swipe_over(area, _way(area, element.box.center))
            if (after := self._after_step()).fingerprint() == before or not (found := find_again(element, after)):
                break
            element = found
        raise ActionError(f"{element.name!r} is out of view, and scrolling did not bring it in.")

    def _drag(self, action: actions.Drag) -> None:
        start = self._aim(action.target)
        goal = self._locate(action.to) if isinstance(action.to, Element) else action.to
        if isinstance(goal, Element) and "offscreen" in goal.state:
            raise ActionError(f"{goal.name!r} is out of view. Scroll until both ends of the drag show.")
        slides = isinstance(action.target, Element) and action.target.role is Role.SLIDER
        self._swipe(start, self._aim(goal), grab=not slides)

    def _scroll(self, action: actions.Scroll) -> None:
        if isinstance(action.target, Element) and "scrollable" in action.target.state:
            area = self._uncovered(self._locate(action.target).box)
        else:
            area = self._scroller(around=self._aim(action.target) if action.target else None)
        self._swipe_over(area, action.direction)
        if action.to_end:
            before = self._settle()
            for _ in range(MAX_SWIPES):
                self._swipe_over(area, action.direction)
                if before == (before := self._settle()):
                    return
            raise ActionError(f"The list has not ended after {MAX_SWIPES} swipes. Scroll again to go on.")

    def _scroller(self, *, around: Point | None = None, toward: Point | None = None) -> Box:
        """The smallest scrolling area around a point or in line with one, or else the largest."""
        areas = [
            self._uncovered(element.box)
            for element in self._current().elements
            if "scrollable" in element.state and not element.state & {"covered", "offscreen"}
        ]
        areas = [area for area in areas if area.area]
        if around:
            near = [area for area in areas if area.contains(around)]
        else:
            near = [area for area in areas if toward and area.y0 <= toward.y <= area.y1]
        if near:
            return min(near, key=lambda area: area.area)
        return max(areas, key=lambda area: area.area, default=self._uncovered(self._whole()))

    def _swipe_over(self, area: Box, direction: Direction) -> None:
        (x, y), (across, down) = area.center, AXES[direction]
        dx, dy = across * _REACH * area.width, down * _REACH * area.height
        self._swipe(Point(x + dx, y + dy), Point(x - dx, y - dy))

    def _open(self, name: str) -> None:
        if not squeezed(name):
            raise ActionError("Name the app or the address to open.")
        if link := link_in(name):
            self._open_link(link)
        elif not self._launch(name):
            self._open_by_icon(name)

    def _open_by_icon(self, name: str) -> None:
        self._touch(self._aim(self._find_icon(name)))

    def _find_icon(self, name: str, *other_names: str) -> Element:
        """Look through the home screen, which is the only place where some apps' names can be read."""
        wanted = {squeezed(one) for one in (name, *other_names)}
        self._home()
        seen: set[str] = set()
        while (screen := self._after_step()).fingerprint() not in seen and len(seen) < MAX_SWIPES:
            seen.add(screen.fingerprint())
            for icon in screen.elements:
                if icon.tappable and "offscreen" not in icon.state and squeezed(icon.label) in wanted:
                    return icon
            self._show_more_apps()
        raise no_such_app(name)

    def _show_more_apps(self) -> None:
        self._swipe_over(self._whole(), self._more_apps)

    def _whole(self) -> Box:
        screen = self._last or self.capture()
        return Box(0, 0, screen.width, screen.height)

    def _uncovered(self, box: Box) -> Box:
        whole = self._whole()
        return overlap(box, whole._replace(y1=self._keyboard.y0) if self._keyboard else whole)


def require_field(target: Target | None) -> None:
    """Typing begins with a tap, which would press a button. Text read from pixels may be a field, and has no `ref`."""
    if isinstance(target, Element) and target.ref and target.tappable and target.role is not Role.TEXT_FIELD:
        raise ActionError(f"{target.name!r} is not a text field, so nothing was typed. If it opens one, tap it first.")


def _way(area: Box, point: Point) -> Direction:
    if area.y0 <= point.y <= area.y1 and not area.x0 <= point.x <= area.x1:
        return "right" if point.x > area.x1 else "left"
    return "down" if point.y > area.center.y else "up"
