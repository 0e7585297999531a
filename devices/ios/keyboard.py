"""Text, keys, picker wheels and sliders, which WebDriverAgent all treats as typing."""

import re

from appium.webdriver.webdriver import WebDriver
from selenium.common.exceptions import NoSuchElementException, StaleElementReferenceException
from selenium.webdriver.remote.webelement import WebElement

from anyscreen.devices.errors import ActionError
from anyscreen.devices.ios.session import AppiumSession
from anyscreen.devices.keys import chord
from anyscreen.devices.native.text import check_arrived, no_field, one_line_only
from anyscreen.devices.screen import Box, Point

_TYPED = {"Enter": "\n", "Tab": "\t", "Space": " ", "Backspace": "\b"}
_BUTTONS = {f"{prefix}volume{way.lower()}": f"volume{way}" for way in ("Up", "Down") for prefix in ("", "audio")}
_MODIFIERS = {"Shift": 1 << 1, "Control": 1 << 2, "Alt": 1 << 3, "Meta": 1 << 4, "ControlOrMeta": 1 << 4}
_HARDWARE = {
    **{name: name for name in ("Escape", "Tab", "Space", "Home", "End", "PageUp", "PageDown")},
    **{f"Arrow{way}": f"{way}Arrow" for way in ("Up", "Down", "Left", "Right")},
    **{"Enter": "Return", "Backspace": "Delete", "Delete": "ForwardDelete"},
}


def replace_text(session: AppiumSession, text: str) -> None:
    """Replace the focused field's text, and read it back."""
    if not (field := session.send(_focused)):
        raise no_field()
    kind = session.send(lambda _: field.tag_name)
    if "\n" in text and not kind.endswith("TextView"):
        raise one_line_only()
    if "\t" in text:
        raise ActionError("A tab would move to the next field, so nothing was typed. Leave it out.")
    session.send(lambda _: field.clear())
    if text:
        session.send(lambda _: field.send_keys(text))
        if "Secure" not in kind and (shown := session.send(lambda _: _value(field))) is not None:
            check_arrived(text, shown)


def insert(session: AppiumSession, text: str) -> None:
    """Type at the caret."""
    if not (field := session.send(_focused)):
        raise no_field()
    session.send(lambda _: field.send_keys(text))


def press(session: AppiumSession, key: str) -> None:
    *held, name = re.split(r"\+(?=.)", chord(key))
    if button := _BUTTONS.get(re.sub(r"[\s_-]", "", key.lower())):
        session.do("pressButton", name=button)
    elif not held and (name in _TYPED or len(name) == 1) and (field := session.send(_focused)):
        session.send(lambda _: field.send_keys(_TYPED.get(name, name)))
    elif (name in _HARDWARE or len(name) == 1) and all(modifier in _MODIFIERS for modifier in held):
        code = f"XCUIKeyboardKey{_HARDWARE[name]}" if name in _HARDWARE else name
        flags = sum({_MODIFIERS[modifier] for modifier in held})
        # Before 16.12.3, WebDriverAgent knows a key's name only when it comes as a plain string.
        session.do("keys", keys=[{"key": code, "modifierFlags": flags} if held else code])
    else:
        raise ActionError(f"iOS has no key {key!r}. Use a name such as Enter, Backspace, ArrowDown or Meta+A.")


def adjust(session: AppiumSession, native_role: str, point: Point, value: str) -> None:
    """Have XCTest drag the control at this point, in points: a wheel to an option, a slider to a share from 0 to 1."""

    def drag(driver: WebDriver) -> None:
        for control in driver.find_elements("class name", native_role):
            frame = control.rect
            if Box(frame["x"], frame["y"], frame["x"] + frame["width"], frame["y"] + frame["height"]).contains(point):
                control.send_keys(value)
                return
        raise ActionError("The control is no longer on the screen. Capture it again.")

    session.send(drag)


def _focused(driver: WebDriver) -> WebElement | None:
    try:
        return driver.switch_to.active_element
    except NoSuchElementException:
        return None


def _value(field: WebElement) -> str | None:
    """What the field shows, or None if typing took it off the screen, as the last digit of a code does."""
    try:
        return str(field.get_attribute("value") or "")
    except (NoSuchElementException, StaleElementReferenceException):
        return None
