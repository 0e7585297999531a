"""Keep `torch.load` from opening anything while a stranger's model loads.

Despite `use_safetensors`, transformers opens a pickle that an adapter, a config or an index names. A look at those
files beforehand would miss the next such way, so an audit hook (PEP 578) refuses the opening itself.
"""

import sys
import traceback
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar

import torch

from anyscreen.devices.errors import ModelError

_model: ContextVar[str | None] = ContextVar("model", default=None)


@contextmanager
def refusing_pickles(name: str) -> Iterator[None]:
    """Other threads may go on using `torch.load`."""
    token = _model.set(name)
    try:
        yield
    finally:
        _model.reset(token)


def _audit(event: str, _: object) -> None:
    if event != "open" or (name := _model.get()) is None:
        return
    if any(frame.f_code is torch.load.__code__ for frame, _ in traceback.walk_stack(None)):
        raise ModelError(f"{name} has pickled weights, which are never loaded. Save them as safetensors.")


sys.addaudithook(_audit)
