"""Read JSON objects out of other people's files and of models' replies, with errors that name the place."""

import io
import json
import re
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from itertools import count
from pathlib import Path
from typing import Any

from anyscreen.devices.errors import InputError, explain
from anyscreen.devices.text.decoding import decoded

Row = dict[str, Any]

MAX_JSON_BYTES = 200_000_000
_CHUNK_BYTES = 1 << 20
_NOT_SPACE = re.compile(r"\S")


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


def _chunks(file: Path) -> Iterator[str]:
    try:
        with file.open("rb") as raw:
            yield from decoded(iter(partial(raw.read, _CHUNK_BYTES), b""), file)
    except OSError as error:
        raise InputError(f"Cannot read {file}: {error.strerror}. Check the path.") from error


def text_lines(file: Path) -> Iterator[str]:
    line = io.StringIO()
    for text in _chunks(file):
        for piece in io.StringIO(text):
            line.write(piece)
            if line.tell() >= MAX_JSON_BYTES:
                raise InputError(f"{file} has a line of {MAX_JSON_BYTES:,} characters. Put one record on each.")
            if piece.endswith("\n"):
                yield line.getvalue()
                line = io.StringIO()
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


def json_items(file: Path) -> Iterator[tuple[str, Row]]:
    """Yield the place and the object of each item of a JSON list, which may be larger than the memory.

    A file that holds something else, such as a data set's description, has none.
    """
    text = _UnreadText(_chunks(file))
    with reading(file):
        if not text.takes("["):
            text.value()
        elif not text.takes("]"):
            for number in count(1):
                with reading(place := f"{file}, item {number}"):
                    row = as_row(text.value())
                    if not ((last := text.takes("]")) or text.takes(",")):
                        raise ValueError("neither a comma nor the end of the list follows it")
                yield place, row
                if last:
                    break
        if text.next_character():
            raise ValueError("more follows its first JSON value, as in a file that should be named .jsonl")


class _UnreadText:
    def __init__(self, chunks: Iterator[str]) -> None:
        self._chunks, self._text, self._place = chunks, "", 0

    def next_character(self) -> str:
        """The first that is not white space. Empty at the end."""
        while not (found := _NOT_SPACE.search(self._text, self._place)):
            if not self._read_more():
                return ""
        self._place = found.start()
        return found[0]

    def takes(self, character: str) -> bool:
        is_next = self.next_character() == character
        self._place += is_next
        return is_next

    def value(self) -> object:
        self.next_character()
        while True:
            try:
                value, self._place = json.JSONDecoder().raw_decode(self._text, self._place)
                return value
            except json.JSONDecodeError as error:
                if len(self._text) - self._place > MAX_JSON_BYTES:
                    raise ValueError(f"it is not JSON, or has more than {MAX_JSON_BYTES:,} characters") from error
                if not self._read_more():
                    raise ValueError(f"it is not whole JSON ({error.msg.removesuffix(' at')})") from error

    def _read_more(self) -> bool:
        """As much again as is unread, so that a long value is parsed only a few times."""
        unread, more = self._text[self._place :], io.StringIO()
        for chunk in self._chunks:
            more.write(chunk)
            if more.tell() > len(unread):
                break
        self._text, self._place = unread + more.getvalue(), 0
        return more.tell() > 0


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
