"""What a skill can do with a device, and how it puts a value back."""

import contextlib
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass

from anyscreen.devices.actions import Action, Direction, Tap, Target
from anyscreen.devices.errors import ActionError
from anyscreen.devices.native.locate import find_changed
from anyscreen.devices.native.tree import Workings
from anyscreen.devices.screen import Box, Element, Screen

_MOST_LISTED = 20


@dataclass(frozen=True)
class Hands:
    """The callables that send something do not wait for its effect. `rest` does."""

    screen: Callable[[], Screen]
    rest: Callable[[], Screen]
    """Wait for the screen to come to rest, and capture it."""
    wait: Callable[[float], None]
    workings: Callable[[Element], Workings]
    reach: Callable[[Element], Element]
    """Find an element again, and bring it into view."""
    send: Callable[[Action], None]
    swipe: Callable[[Box, Direction], None]
    replace: Callable[[str], None]
    """Replace the focused field's text."""
    insert: Callable[[str], None]
    """Type at the caret."""
    hide_keyboard: Callable[[], None]
    slide: Callable[[Element, float], None]
    """Move a slider to this share of its length."""
    spin: Callable[[Element, str], bool]
    """Have the system turn a wheel to the option that is spelled so. False if it has no way to."""
    wheel_row: float
    """How far a wheel's next row is from its middle, as a share of its height."""
    has_back_key: bool

    def do(self, action: Action) -> None:
        self.send(action)
        self.rest()

    def tap(self, target: Target) -> None:
        self.do(Tap(target=target))

    def parts(self, widget: Element) -> tuple[Element, ...]:
        return self.workings(widget).parts

    def follow(self, widget: Element) -> Element:
        """The widget as it is now."""
        if found := find_changed(widget, self.screen()):
            return found
        raise ActionError(f"{widget.name!r} left the screen, so its value could not be read back. Look at the screen.")


@contextlib.contextmanager
def undone_on_failure(undo: Callable[[], object]) -> Iterator[None]:
    """The first cause is the one reported, whether or not `undo` works."""
    try:
        yield
    except ActionError:
        with contextlib.suppress(ActionError):
            undo()
        raise


def no_such_option(widget: Element, seen: Iterable[str]) -> ActionError:
    """What was asked for is not quoted: it may be a secret."""
    options = list(dict.fromkeys(seen))
    more = f", and {len(options) - _MOST_LISTED} more" if len(options) > _MOST_LISTED else ""
    listed = ", ".join(repr(option[:60]) for option in options[:_MOST_LISTED])
    return ActionError(f"That is not one of the options of {widget.name!r}. Those seen are {listed}{more}.")


def out_of_range(widget: Element, end: object) -> ActionError:
    return ActionError(f"That is out of range: {widget.name!r} goes no further than {end}.")


def between_steps(widget: Element, one: object, other: object) -> ActionError:
    return ActionError(f"{widget.name!r} does not stop there: it goes from {one} to {other}. Give one of those.")


def did_not_take(widget: Element, shown: str) -> ActionError:
    return ActionError(f"{widget.name!r} did not take the value: it shows {shown[:80]!r}.")
