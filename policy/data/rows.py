"""Read JSON objects out of other people's files and of models' replies, with errors that name the place."""

import io
import json
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import Any

from anyscreen.devices.errors import InputError, explain
from anyscreen.devices.text.decoding import decoded

Row = dict[str, Any]

MAX_JSON_BYTES = 200_000_000
_CHUNK_BYTES = 1 << 20


@contextmanager
def reading(place: object) -> Iterator[None]:
    """Wrap the parsing of one record, so that any wrong shape becomes a message."""
    try:
        yield
    except (ValueError, TypeError, LookupError, AttributeError, ArithmeticError, RecursionError) as error:
        if isinstance(error, KeyError):
            problem = f"{error} is missing"
        elif isinstance(error, ValueError | RecursionError):
            problem = explain(error)
        else:
            problem = f"it has the wrong shape ({error})"
        raise InputError(f"{place}: {problem}. Correct or remove it.") from error


def text_lines(file: Path) -> Iterator[str]:
    line = io.StringIO()
    try:
        with file.open("rb") as raw:
            for text in decoded(iter(partial(raw.read, _CHUNK_BYTES), b""), file):
                for piece in io.StringIO(text):
                    line.write(piece)
                    if line.tell() >= MAX_JSON_BYTES:
                        raise InputError(f"{file} has a line of {MAX_JSON_BYTES:,} characters. Put one record on each.")
                    if piece.endswith("\n"):
                        yield line.getvalue()
                        line = io.StringIO()
    except OSError as error:
        raise InputError(f"Cannot read {file}: {error.strerror}. Check the path.") from error
    if line.tell():
        yield line.getvalue()


def json_lines(file: Path) -> Iterator[tuple[str, Row]]:
    """Yield each line's place and its object."""
    for number, line in enumerate(text_lines(file), 1):
        if line.strip():
            with reading(place := f"{file}, line {number}"):
                try:
                    row = as_row(json.loads(line))
                except json.JSONDecodeError as error:
                    raise ValueError(
                        f"it is not one whole JSON object ({error.msg}, column {error.pos + 1})"
                    ) from error
            yield place, row


def as_row(value: object) -> Row:
    """An object's fields that are not null, under keys in lower case."""
    if not isinstance(value, dict):
        raise ValueError("it is not a JSON object")
    return {str(key).strip().lower(): field for key, field in value.items() if field is not None}


def first_object(reply: str) -> Row:
    """The first JSON object in a model's reply, whatever words stand around it."""
    if "{" not in reply:
        raise ValueError("there is no JSON object")
    return as_row(json.JSONDecoder(strict=False).raw_decode(reply, reply.index("{"))[0])
