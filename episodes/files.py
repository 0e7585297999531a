"""Reading and writing files so that nothing is lost and every error names its file."""

import contextlib
import os
import uuid
from collections.abc import Iterator
from pathlib import Path
from typing import BinaryIO

from anyscreen.devices.errors import InputError
from anyscreen.devices.text.decoding import decoded


def read_bytes(path: Path, *, max_bytes: int) -> bytes:
    """Read a file or a pipe, and stop as soon as it is past the limit."""
    chunks: list[bytes] = []
    try:
        with path.open("rb") as file:
            size = os.fstat(file.fileno()).st_size
            while max(size, sum(map(len, chunks))) <= max_bytes:
                if not (chunk := file.read(1 << 20)):
                    return b"".join(chunks)
                chunks.append(chunk)
    except OSError as error:
        raise InputError(f"Cannot read {path}: {error.strerror}. Check the path.") from error
    raise InputError(f"{path} is larger than {max_bytes:,} bytes. Split it into smaller files.")


def read_text(path: Path, *, max_bytes: int = 500_000_000) -> str:
    """Read UTF-8, or UTF-16 with a byte order mark, with any line ends."""
    return "".join(decoded([read_bytes(path, max_bytes=max_bytes)], path))


@contextlib.contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """Yield a draft, which then replaces the file in one move: a reader finds the old content or the new."""
    draft = path.parent / f".{path.name[:50]}.{uuid.uuid4().hex[:8]}"
    try:
        if path.exists() and not path.is_file():  # a pipe or a terminal is written to, and must never be replaced
            yield path
            return
        path.parent.mkdir(parents=True, exist_ok=True)
        yield draft
        draft.replace(path)
    except OSError as error:
        raise cannot_write(path, error) from error
    finally:
        if os.path.lexists(draft):
            draft.unlink()


def write_whole(path: Path, data: bytes, *, durable: bool = False) -> None:
    with replacing(path) as draft, draft.open("wb") as file:
        file.write(data)
        if durable and draft != path:
            _sync(file)


def append_whole(path: Path, data: bytes, *, durable: bool = False) -> None:
    """Add to a file. If the disk fills midway, take the part back, so that later lines do not follow a torn one."""
    size = None
    try:
        with path.open("ab") as file:
            size = file.tell()
            file.write(data)
            if durable:
                _sync(file)
    except OSError as error:
        if size is not None:
            with contextlib.suppress(OSError):
                os.truncate(path, size)
        raise cannot_write(path, error) from error


@contextlib.contextmanager
def claimed(episode: Path) -> Iterator[None]:
    """Be the only run in an episode. The claim ends with the process, however that ends."""
    from filelock import FileLock, Timeout

    lock = FileLock(episode / ".lock", blocking=False)
    try:
        lock.acquire()
    except Timeout:
        raise InputError(f"{episode.name} is still running. Wait for it to end, or stop it.") from None
    except OSError as error:
        raise cannot_write(episode, error) from error
    try:
        yield
    finally:
        lock.release()


def _sync(file: BinaryIO) -> None:
    file.flush()
    os.fsync(file.fileno())


def cannot_write(path: Path, error: OSError) -> InputError:
    fix = (
        "Name a file in it" if isinstance(error, IsADirectoryError) else "Free some space, or choose a writable folder"
    )
    return InputError(f"Cannot write {path}: {error.strerror}. {fix}.")
