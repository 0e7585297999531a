"""What the page script reports of a widget and its pop-up."""

from typing import Any

from pydantic import model_validator

from anyscreen.devices.screen import Box, Frozen, Kind, Range


class _Reported(Frozen):
    @model_validator(mode="before")
    @classmethod
    def _without_undefined(cls, fields: dict[str, Any]) -> dict[str, Any]:
        return {name: value for name, value in fields.items() if value is not None}


class WidgetState(_Reported):
    ref: str
    kind: Kind
    name: str
    native: str
    value: str
    range: Range | None = None
    members: tuple[str, ...] = ()
    """The values that it shows, one for each chip."""
    displayed: tuple[str, ...] = ()
    """The same, with whatever looked like a placeholder."""
    parts: tuple[str, ...] = ()
    """Its boxes, sections, handles or stars, or its minus and plus."""
    input: str | None = None
    typed: str | None = None
    """What its input holds, which may be only a search."""
    writable: bool
    pattern: str
    """How the page says that a date or a time is written, such as `DD.MM.YYYY`."""
    locale: str
    disabled: bool
    editable: bool
    invalid: bool
    opens: bool
    """It says that a click opens something."""
    group: str | None = None
    """What holds its choices, if they are always in view."""
    opener: str | None = None
    is_search: bool
    is_drawn: bool
    """A slider whose handle the page draws, though a native one may lie behind that."""


class ListChoice(_Reported):
    ref: str
    text: str
    lines: tuple[str, ...]
    disabled: bool
    ticked: bool
    selected: bool
    tick_box: str | None = None
    collapsed: bool
    expanded: bool
    expander: str | None = None
    hidden_by: float
    """How far the list must scroll to show it."""
    is_stated: bool
    """The markup calls it an option."""
    left: float


class Scroller(_Reported):
    ref: str
    top: float
    room: float
    page: float


class ChoiceList(_Reported):
    """The choices that are drawn now. A virtual list draws only some."""

    choices: tuple[ListChoice, ...]
    scroller: Scroller | None = None
    search: str | None = None
    has_highlight: bool


class PopupItem(_Reported):
    ref: str
    box: Box
    text: str
    name: str
    """Its ARIA label or its title."""
    is_field: bool
    options: tuple[str, ...] = ()
    disabled: bool
    pressable: bool
    hangs: bool
    """It hangs from the widget, and so is no dialog that the app has opened meanwhile."""


class FocusedField(_Reported):
    ref: str
    text: str
    multiline: bool
