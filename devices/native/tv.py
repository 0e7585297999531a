"""The action vocabulary as presses of a remote. To tap an element is to move the focus there and press Select."""

from abc import abstractmethod

from anyscreen.devices import actions
from anyscreen.devices.actions import Action, Target
from anyscreen.devices.errors import ActionError
from anyscreen.devices.native.device import NativeDevice
from anyscreen.devices.native.focus import MAX_PRESSES, TvCapture, move_focus, whereabouts
from anyscreen.devices.screen import Box, Element, Role

_SCROLL_PRESSES = 4


class TvDevice(NativeDevice):
    _captured: TvCapture
    """The last capture, or the last look after an arrow."""

    @abstractmethod
    def _press_arrow(self, arrow: str) -> TvCapture:
        """Return what the screen shows once it has come to rest."""

    @abstractmethod
    def _press_select(self, *, hold: bool) -> None: ...

    @abstractmethod
    def _type_by_remote(self, action: actions.Type) -> None: ...

    @abstractmethod
    def _perform_unaimed(self, action: Action) -> None:
        """Those actions that move no focus, such as a key."""

    def _perform(self, action: Action) -> None:
        match action:
            case actions.Tap() | actions.LongPress():
                self._focus(action.target)
                self._press_select(hold=isinstance(action, actions.LongPress))
            case actions.Hover():
                self._focus(action.target)
            case actions.Type():
                self._type_by_remote(action)
            case actions.Select():
                self._select(action)
            case actions.Scroll():
                self._scroll(action)
            case _:
                self._perform_unaimed(action)

    def _focus(self, target: Target) -> None:
        # The focus may have moved since the last capture, and Select must never land on something else.
        screen = self.capture()
        if isinstance(target, Element):
            element = self._locate(target)
        else:
            element = screen.at(target) or Element(role=Role.BUTTON, box=Box(*target, target.x + 1, target.y + 1))
        if "covered" in element.state:
            raise ActionError(f"{element.name!r} is behind a dialog or menu. Close that first.")
        move_focus(element, self._captured, self._arrow)

    def _arrow(self, arrow: str) -> TvCapture:
        self._acted = True
        self._captured = self._press_arrow(arrow)
        return self._captured

    def _scroll(self, action: actions.Scroll) -> None:
        """A TV scrolls as its focus moves."""
        self._current()
        if isinstance(shelf := action.target, Element) and "scrollable" in shelf.state:
            inside = [e for e in self._captured.screen.elements if e.tappable and shelf.box.contains(e.box.center)]
            if inside and not any("focused" in element.state for element in inside):
                self._focus(inside[0])
        elif action.target:
            self._focus(action.target)
        seen = {whereabouts(self._captured)}
        for _ in range(MAX_PRESSES if action.to_end else _SCROLL_PRESSES):
            if (place := whereabouts(self._arrow(action.direction))) in seen and self._captured.focus:
                return
            seen.add(place)
