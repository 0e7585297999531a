"""Read a Maestro file. Every scalar stays text and keeps its line, and every key has to be accounted for."""

from collections.abc import Iterator
from itertools import count
from pathlib import Path
from typing import Any

import yaml

from anyscreen.agent.flows.loading.document import MAX_BYTES, MAX_DEPTH, MAX_VALUES
from anyscreen.devices.errors import InputError
from anyscreen.episodes.files import read_text


class NoEquivalent(Exception):
    """Its text says why a command, as it is written, cannot be translated."""


class Scalar(str):
    line: int
    is_quoted: bool


class Keys(dict[str, Any]):
    """A mapping whose keys are taken out as they are translated, so that none goes unnoticed."""

    line = 0

    @classmethod
    def of(cls, value: object, short_for: str = "") -> "Keys":
        """A copy. Plain text stands for the key that it is `short_for`."""
        if isinstance(value, dict):
            return cls(value)
        if value and not (short_for and isinstance(value, str)):
            raise NoEquivalent("it is not written as Maestro documents it")
        return cls({short_for: value} if value else {})

    def text(self, name: str, default: str | None = None) -> str:
        if not isinstance(value := self.pop(name, default), str):
            raise NoEquivalent(f"it needs a text for `{name}`")
        return value

    def flag(self, name: str, default: bool = False) -> bool:
        if (said := self.text(name, str(default)).lower()) not in {"true", "false"}:
            raise NoEquivalent(f"`{name}` is not plainly true or false")
        return said == "true"

    def number(self, name: str, default: float | None = None) -> float:
        try:
            if abs(number := float(self.text(name, None if default is None else str(default)))) < 1e9:
                return number
        except ValueError:
            pass
        raise NoEquivalent(f"`{name}` is not a plain number")

    def require_empty(self) -> None:
        if self:
            raise NoEquivalent(f"nothing stands for its `{'`, `'.join(self)}`")


def read_documents(path: Path) -> list[Any]:
    text = read_text(path, max_bytes=MAX_BYTES)
    try:
        values = count()
        return [_value(root, values, 0) for root in yaml.compose_all(text, yaml.BaseLoader)]
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else 1
        raise InputError(f"{path}, line {line}: This is not valid YAML ({error.problem}). Correct it.") from error
    except (yaml.YAMLError, ValueError, OverflowError) as error:
        raise InputError(f"{path} is not valid YAML ({' '.join(str(error).split())[:100]}). Correct it.") from error
    except RecursionError as error:
        raise InputError(f"{path} is nested too deeply, or too long with its aliases. Split it.") from error


def plain(value: Any) -> Any:
    """Without the classes above, which YAML does not write."""
    if isinstance(value, dict):
        return {str(name): plain(item) for name, item in value.items()}
    if isinstance(value, list):
        return [plain(item) for item in value]
    return str(value) if isinstance(value, str) else value


def _value(node: yaml.Node, values: Iterator[int], depth: int) -> Any:
    if depth > MAX_DEPTH or next(values) > MAX_VALUES:
        raise RecursionError
    if isinstance(node, yaml.SequenceNode):
        return [_value(item, values, depth + 1) for item in node.value]
    if isinstance(node, yaml.ScalarNode):
        scalar = Scalar(node.value.encode("utf-16", "surrogatepass").decode("utf-16", "replace"))
        scalar.line, scalar.is_quoted = node.start_mark.line + 1, bool(node.style)
        return scalar
    keys = Keys({str(_value(key, values, depth + 1)): _value(item, values, depth + 1) for key, item in node.value})
    keys.line = node.start_mark.line + 1
    return keys
