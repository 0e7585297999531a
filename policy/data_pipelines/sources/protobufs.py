"""Read TFRecord files and protocol buffers, with neither TensorFlow nor generated code."""

import gzip
import struct
import zlib
from collections.abc import Iterator, Mapping
from itertools import count
from pathlib import Path
from typing import Any

from google.protobuf import descriptor_pb2, descriptor_pool, message_factory
from google.protobuf.message import DecodeError

from anyscreen.devices.errors import InputError

MAX_RECORD_BYTES = 1_000_000_000
_HEADER = struct.Struct("<Q4x")  # the length, and a checksum; gzip has its own
_FOOTER_BYTES = 4


class MessageSchema:
    """The fields that are wanted of some messages, each as `(number, type)`. A type ending in `[]` is repeated."""

    def __init__(self, **messages: Mapping[str, tuple[int, str]]) -> None:
        file = descriptor_pb2.FileDescriptorProto(name="wanted.proto", syntax="proto3")
        for message, fields in messages.items():
            described = file.message_type.add(name=message)
            for name, (number, written) in fields.items():
                kind, label = written.removesuffix("[]"), "REPEATED" if written.endswith("[]") else "OPTIONAL"
                typed = {"type_name": f".{kind}"} if kind in messages else {"type": f"TYPE_{kind.upper()}"}
                described.field.add(name=name, number=number, label=f"LABEL_{label}", **typed)
        pool = descriptor_pool.DescriptorPool()
        pool.Add(file)
        self._outermost = message_factory.GetMessageClass(pool.FindMessageTypeByName(next(iter(messages))))

    def parse(self, data: bytes, what: str) -> Any:
        """Read the first of the messages."""
        try:
            return self._outermost.FromString(data)
        except DecodeError as error:
            raise ValueError(f"{what} is damaged") from error


_EXAMPLE = MessageSchema(
    Example={"features": (1, "Features")},
    Features={"entries": (1, "Entry[]")},
    Entry={"key": (1, "string"), "feature": (2, "Feature")},
    Feature={"texts": (1, "Texts"), "integers": (3, "Integers")},
    Texts={"values": (1, "bytes[]")},
    Integers={"values": (1, "int64[]")},
)


def example_features(record: bytes) -> dict[str, list[Any]]:
    """The byte strings or integers of a `tf.train.Example`, by name."""
    entries = _EXAMPLE.parse(record, "the record").features.entries
    return {entry.key: [*entry.feature.texts.values, *entry.feature.integers.values] for entry in entries}


def tf_records(file: Path) -> Iterator[tuple[str, bytes]]:
    """Yield each record's place and its bytes. The file may be gzipped."""
    try:
        with file.open("rb") as raw:
            stream = gzip.GzipFile(fileobj=raw) if raw.peek(3).startswith(b"\x1f\x8b\x08") else raw
            for number in count(1):
                if not (header := stream.read(_HEADER.size)) and number > 1:
                    return
                (length,) = _HEADER.unpack(header)
                if length > MAX_RECORD_BYTES:
                    raise InputError(f"{file} is not a TFRecord file, or is damaged. Download it again.")
                if len(record := stream.read(length)) < length or len(stream.read(_FOOTER_BYTES)) < _FOOTER_BYTES:
                    raise EOFError
                yield f"{file}, record {number}", record
    except (EOFError, struct.error) as error:
        raise InputError(f"{file} is cut short. Download it again.") from error
    except (OSError, zlib.error) as error:
        raise InputError(f"Cannot read {file} ({error}). Download it again.") from error
