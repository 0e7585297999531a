"""Turn a file's bytes into text."""

import io
from collections.abc import Iterable, Iterator
from pathlib import Path

import webencodings

from anyscreen.devices.errors import InputError


def decoded(chunks: Iterable[bytes], source: Path, encoding: str = "utf-8", fix: str = "") -> Iterator[str]:
    """Yield the text, with plain line ends. A byte order mark overrides `encoding`, as on the web."""
    characters = webencodings.IncrementalDecoder(encoding, errors="strict")
    line_ends = io.IncrementalNewlineDecoder(None, translate=True)
    try:
        for chunk in chunks:
            yield line_ends.decode(characters.decode(chunk))
        yield line_ends.decode(characters.decode(b"", final=True), final=True)
    except UnicodeError as error:
        raise InputError(f"{source} is not in the {encoding.upper()} encoding. Save it as UTF-8{fix}.") from error
