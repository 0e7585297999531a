"""Fill a row of code boxes. No message quotes the code, or what the boxes hold."""

import re

from anyscreen.devices.actions import Key
from anyscreen.devices.errors import ActionError
from anyscreen.devices.native.locate import find_changed
from anyscreen.devices.native.widgets.hands import Hands
from anyscreen.devices.screen import Element, Point


def set_code(hands: Hands, widget: Element, text: str, *, submit: bool) -> None:
    """Each character goes into its own box, so it does not matter whether the focus moves on by itself."""
    code, count, is_secure = re.sub(r"[\s-]", "", text), len(hands.parts(widget)), "password" in widget.state
    if len(code) not in {0, count}:
        raise ActionError(f"{widget.name!r} has {count} boxes, and the text {len(code)} characters. Nothing was typed.")
    if not (code.isascii() and code.isprintable()):
        raise ActionError(f"{widget.name!r} takes plain letters and digits. Nothing was typed.")

    def box(index: int) -> Element:
        if len(boxes := hands.parts(hands.follow(widget))) != count:
            raise ActionError(f"The boxes of {widget.name!r} changed while they were filled. Look at the screen.")
        return boxes[index]

    def focus(index: int) -> None:
        if "focused" not in (field := box(index)).state or field.value:
            hands.tap(Point(field.box.x0 + 0.85 * field.box.width, field.box.center.y))  # the caret follows its text

    if is_secure or widget.value != code:
        for index in reversed(range(count)):
            if box(index).value:
                focus(index)
                hands.do(Key(key="Backspace"))
        if hands.follow(widget).value:
            raise ActionError(f"The boxes of {widget.name!r} could not be emptied, so nothing was typed.")
        for index, character in enumerate(code):
            focus(index)
            hands.insert(character)
            now = find_changed(widget, hands.rest())
            if index == count - 1 and not (now and now.kind == "code"):
                return  # the app sent the code by itself
            if not (shown := box(index).value) or not (is_secure or shown.casefold() == character.casefold()):
                cause = "it refused the character, or the app refused the code"
                raise ActionError(f"Box {index + 1} of {widget.name!r} does not show what was typed: {cause}.")
    if submit:
        focus(count - 1)
        hands.send(Key(key="Enter"))
