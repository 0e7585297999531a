"""What a touch opened: a menu, a dialog, a page of options, or wheels in the keyboard's place."""

import re
from collections.abc import Sequence

from anyscreen.devices.actions import Back
from anyscreen.devices.native.locate import find_changed
from anyscreen.devices.native.tree import around
from anyscreen.devices.native.widgets.hands import Hands
from anyscreen.devices.screen import Element, Point

_CONFIRMS = re.compile(r"(?i)ok|done|set|confirm|apply"), re.compile(r"(button1|confirm_button|\w*ok_button)\b")
_CANCELS = re.compile(r"(?i)cancel"), re.compile(r"(button2|\w*cancel_button)\b")
_BACKDROP = 0.6  # of the screen's area


class Popup:
    """Make one before the touch: whatever is new on the screen after it belongs to the pop-up."""

    def __init__(self, hands: Hands, opener: Element) -> None:
        self.opener = opener
        self._hands, self._before = hands, hands.screen()
        self._known = set(map(_shape, self._before.elements))

    def elements(self) -> list[Element]:
        screen = self._hands.screen()
        new = [
            element
            for element in screen.elements
            if _shape(element) not in self._known and "covered" not in element.state
            if not (element.tappable and element.box.area > _BACKDROP * screen.width * screen.height)
        ]
        return [element for element in new if "floating" in element.state] or new

    def controls(self) -> list[Element]:
        return [element for element in self.elements() if element.tappable]

    def confirm(self, controls: Sequence[Element]) -> None:
        """Keep the choice and close, unless the choice has closed it. `controls` are those it had before."""
        if self.still_shows(controls):
            if button := _button(self.controls(), _CONFIRMS):
                self._hands.tap(button)
            else:
                self._dismiss()

    def cancel(self) -> None:
        """Close it with nothing chosen."""
        if button := _button(self.controls(), _CANCELS):
            self._hands.tap(button)
        elif set(self.controls()) - {self._opener_now()}:
            self._dismiss()

    def still_shows(self, controls: Sequence[Element]) -> bool:
        now = {(element.native_role, element.label) for element in self.controls()}
        return 2 * sum((control.native_role, control.label) in now for control in controls) > len(controls)

    def _opener_now(self) -> Element | None:
        screen = self._hands.screen()
        return find_changed(self.opener, screen) if screen.title == self._before.title else None

    def _dismiss(self) -> None:
        hands, screen = self._hands, self._hands.screen()
        if hands.has_back_key:
            controls = self.controls()
            hands.hide_keyboard()
            hands.rest()
            # What unfolded inside the page stays, since Back would leave the page.
            is_window = not self._opener_now() or any("floating" in control.state for control in controls)
            if is_window and self.still_shows(controls):
                hands.do(Back())
        elif screen.title not in {"", self._before.title}:
            hands.do(Back())
        elif spot := self._spot_outside():
            hands.tap(spot)

    def _spot_outside(self) -> Point | None:
        """A place where a tap would do nothing if the pop-up let it through."""
        screen = self._hands.screen()
        taken = [element.box for element in self._before.elements if element.tappable]
        taken.append(around(control.box for control in self.controls()))
        spots = (Point(x * screen.width, y / 100 * screen.height) for y in range(8, 95, 3) for x in (0.5, 0.02))
        return next((spot for spot in spots if not any(box.contains(spot) for box in taken)), None)


def is_answer(element: Element) -> bool:
    """Whether it is a dialog's own button, and so no option."""
    return bool(_button([element], _CONFIRMS) or _button([element], _CANCELS))


def _button(controls: Sequence[Element], names: tuple[re.Pattern[str], re.Pattern[str]]) -> Element | None:
    label, hint = names
    buttons = (control for control in controls if control.kind == "button")
    return next((button for button in buttons if label.fullmatch(button.label) or hint.match(button.hint)), None)


def _shape(element: Element) -> tuple[object, ...]:
    """The page behind may move up or down, to make room for a keyboard."""
    return element.native_role, element.label, element.box.x0, element.box.x1
