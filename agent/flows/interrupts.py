"""Let a teardown finish."""

import signal
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from types import FrameType


@dataclass
class _Holder:
    handlers: dict[int, Callable[[int, FrameType | None], object]]
    held: list[KeyboardInterrupt] = field(default_factory=list)

    def __call__(self, number: int, frame: FrameType | None) -> None:
        try:
            self.handlers[number](number, frame)
        except KeyboardInterrupt as interrupt:
            if self.held:
                raise
            self.held.append(interrupt)


@contextmanager
def interrupt_deferred() -> Iterator[None]:
    """Hold back one Ctrl-C or SIGTERM until the outermost such block has ended. Another gets through at once."""
    numbers = (signal.SIGINT, signal.SIGTERM) if threading.current_thread() is threading.main_thread() else ()
    present = {int(number): signal.getsignal(number) for number in numbers}
    holder = _Holder(
        {n: handler for n, handler in present.items() if callable(handler) and type(handler) is not _Holder}
    )
    for number in holder.handlers:
        signal.signal(number, holder)
    try:
        yield
    finally:
        for number, handler in holder.handlers.items():
            signal.signal(number, handler)
    if holder.held:
        raise holder.held[0]
