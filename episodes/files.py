"""Reading and writing files so that nothing is lost and every error names its file."""

import codecs
import os
import uuid
from pathlib import Path

from anyscreen.devices.errors import InputError


def read_text(path: Path, *, max_bytes: int = 500_000_000) -> str:
    """Read text as people save it: UTF-8 with or without a BOM, UTF-16 with one, or Windows-1252; any line ends."""
    try:
        if path.stat().st_size > max_bytes:
            raise InputError(f"{path} is larger than {max_bytes:,} bytes. Split it into smaller files.")
        data = path.read_bytes()
    except OSError as error:
        raise InputError(f"Cannot read {path}: {error.strerror}. Check the path.") from error
    wide = data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    for encoding in ["utf-16"] if wide else ["utf-8-sig", "cp1252"]:
        try:
            return data.decode(encoding).replace("\r\n", "\n").replace("\r", "\n")
        except UnicodeDecodeError:
            continue
    raise InputError(f"{path} is not text. Save it as UTF-8.")


def write_whole(path: Path, data: bytes) -> None:
    """Replace a file in one move, so that a reader finds the old content or the new, never a part."""
    draft = path.with_name(f".{path.name}.{uuid.uuid4().hex[:8]}")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        draft.write_bytes(data)
        draft.replace(path)
    except OSError as error:
        if os.path.lexists(draft):
            draft.unlink()
        raise cannot_write(path, error) from error


def cannot_write(path: Path, error: OSError) -> InputError:
    return InputError(f"Cannot write {path}: {error.strerror}. Free some space, or choose a writable folder.")
