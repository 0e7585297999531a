"""Read YAML as written: every scalar stays text, every value keeps its line, and nothing is constructed."""

import json
import re
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import pairwise
from pathlib import Path
from typing import Any

import yaml

from anyscreen.agent.flows.keys import Trait
from anyscreen.agent.flows.loading.vocabulary import taken_by
from anyscreen.devices.errors import InputError
from anyscreen.episodes.files import read_text

MAX_BYTES = 1_000_000
MAX_DEPTH = 40
MAX_VALUES = 100_000  # with aliases expanded

Place = tuple[str | int, ...]
_HASH_IN_TEXT = re.compile(r" (#(?:[^\s#]| \d|$).*)", re.MULTILINE)  # a comment has a space after it, or two before
_JSON_LITERAL = re.compile(r"true|false|null|-?(0|[1-9][0-9]{0,99})(\.[0-9]{1,99})?")
_PLAIN_TAGS = {f"tag:yaml.org,2002:{name}" for name in ("str", "seq", "map", "int", "float", "bool")}


def without_code_fence(text: str) -> str:
    """Drop the code fence around text that was copied from a chat or a README. Lines keep their numbers."""
    return re.sub(r"\A(\s*)```\w*(\n.*\n)```\Z", r"\1\2", text.rstrip(), flags=re.DOTALL) if "```" in text else text


def holds_names(place: Place) -> bool:
    """Whether the keys of the mapping at this place are the user's own, as under `vars`."""
    return bool(place) and (dict in taken_by(place[-1]) or _is_json(place))


def _is_json(place: Place) -> bool:
    return any(Trait.JSON in taken_by(name) and dict not in taken_by(above) for above, name in pairwise(place))


class Document:
    def __init__(self, path: Path) -> None:
        self.path = path
        self._lines: dict[Place, int] = {}
        self._count = 0
        text = without_code_fence(read_text(path, max_bytes=MAX_BYTES))
        self._text = re.sub(r"(?m)^[ \t\xa0]+$", "", text)
        root = self._compose()
        self.value: Any = self._convert(root, ()) if root else {}

    def line(self, place: Place) -> int:
        while place and place not in self._lines:
            place = place[:-1]
        return self._lines.get(place, 1)

    def error(self, line: int, problem: str) -> InputError:
        return InputError(f"{self.path}, line {line}: {problem}")

    def where(self, place: Place) -> str:
        return f"{self.path}, line {self.line(place)}"

    @contextmanager
    def at(self, place: Place) -> Iterator[None]:
        """Give the errors raised inside a file and a line."""
        try:
            yield
        except InputError as error:
            raise self.error(self.line(place), str(error)) from error

    def _compose(self) -> yaml.Node | None:
        try:
            depth = 0
            for count, event in enumerate(yaml.parse(self._text, yaml.BaseLoader)):  # before composing, which recurses
                depth += isinstance(event, yaml.CollectionStartEvent) - isinstance(event, yaml.CollectionEndEvent)
                if depth > MAX_DEPTH or count > MAX_VALUES:
                    line = event.start_mark.line + 1 if event.start_mark else 1
                    raise self._too_deep(line) if depth > MAX_DEPTH else self._too_many(line)
            root: yaml.Node | None = yaml.compose(self._text, yaml.BaseLoader)
        except yaml.MarkedYAMLError as error:
            mark = error.context_mark if "end of stream" in str(error.problem) else error.problem_mark
            line = mark.line if mark else 0
            raise self.error(line + 1, f"This is not valid YAML ({error.problem}). {self._advice(line)}") from error
        except yaml.reader.ReaderError as error:
            line = self._text.count("\n", 0, error.position) + 1
            raise self.error(line, "This line holds a control character. Delete it.") from error
        except (ValueError, OverflowError) as error:
            raise self.error(1, f"This is not valid YAML ({error}). Check the escapes in quoted text.") from error
        return root

    def _advice(self, line: int) -> str:
        text = "".join(self._text.split("\n")[line : line + 1])
        if re.match(r"\s*[\t\xa0]", text):
            return "Indent with plain spaces."
        if re.search(r"(?m)^[ -]*(\w+:)?\xa0", self._text):
            return "Replace the no-break spaces, which came with copied text, by plain ones."
        if re.search(r"(?m)[{\[][^\"'}\]\n]* #\S", self._text):
            return "Put quotes around text that holds ` #`, which begins a comment."
        if text.startswith("---"):
            return "Keep one flow in each file."
        if re.search(r":\s.*(:\s|:$|\{\{|[\"'].*[\"']\s*\S)|:\s+[*&@`%]", text):
            return "Put quotes around the whole text."
        return "Check the indentation and the quotes."

    def _convert(self, node: yaml.Node, place: Place) -> Any:
        line = self._lines.setdefault(place, node.start_mark.line + 1)
        self._count += 1
        if self._count > MAX_VALUES:
            raise self._too_many(line)
        if len(place) > MAX_DEPTH:
            raise self._too_deep(line)
        if node.tag not in _PLAIN_TAGS:
            raise self.error(line, f"Tags such as {node.tag!r} are not allowed. Put quotes around the text.")
        if isinstance(node, yaml.ScalarNode):
            if not node.style:
                self._require_whole(node, place)
                if _JSON_LITERAL.fullmatch(node.value) and _is_json(place):
                    return json.loads(node.value)
            return node.value.encode("utf-16", "surrogatepass").decode("utf-16", "replace")
        if isinstance(node, yaml.SequenceNode):
            return [self._convert(item, (*place, index)) for index, item in enumerate(node.value)]
        written = self._text[node.start_mark.index : min(node.end_mark.index, node.start_mark.index + 200)]
        if not re.fullmatch(r"\{\{\s*\w+\s*\}\}", written):
            return self._mapping(node, place)
        self._require_whole(node, place)
        return written

    def _require_whole(self, node: yaml.Node, place: Place) -> None:
        """Refuse a text without quotes that YAML has ended early, at a ` #` or, between braces, at a comma."""
        if not place or isinstance(place[-1], int):
            return
        end, named, takes = node.end_mark, holds_names(place[:-1]), taken_by(place[-1])
        if (named or not takes or Trait.FREE_TEXT in takes) and (cut := _HASH_IN_TEXT.match(self._text, end.index)):
            fix = "Put quotes around the whole text, or two spaces before a comment."
            raise self.error(end.line + 1, f"YAML takes `{cut[1][:60]}` for a comment, and drops it. {fix}")
        if named and not node.value and ":" not in self._text[max(end.index - 1, 0) : end.index]:
            raise self.error(end.line + 1, f"`{place[-1]}` has no value. Put quotes around text that holds a comma.")

    def _mapping(self, node: yaml.Node, place: Place) -> dict[str, Any]:
        own: dict[str, Any] = {}
        merged: dict[str, Any] = {}
        for key, value in node.value:
            line = key.start_mark.line + 1
            if not isinstance(key, yaml.ScalarNode):
                raise self.error(line, "A key must be a word. Put quotes around text that begins with a brace.")
            name = key.value if holds_names(place) else key.value.lower()
            if name in own:
                raise self.error(line, f"`{name}` is given twice. To begin a new step, put `- ` before it.")
            self._lines[(*place, name)] = line
            own[name] = self._convert(value, (*place, name))
        shared = own.pop("<<", [])
        for source in reversed(shared if isinstance(shared, list) else [shared]):
            if not isinstance(source, dict):
                raise self.error(self.line((*place, "<<")), "`<<` takes the alias of a mapping, such as `<<: *common`.")
            merged |= source
        return merged | own

    def _too_many(self, line: int) -> InputError:
        return self.error(line, f"The flow has more than {MAX_VALUES:,} values, counting aliases. Split it.")

    def _too_deep(self, line: int) -> InputError:
        return self.error(line, f"The flow is nested more than {MAX_DEPTH} levels deep. Move a part to a sub-flow.")


class FromPython(Document):
    """Steps that code has given, which have no lines. Their sub-flows are found from the working folder."""

    def __init__(self, value: object) -> None:
        self.path, self.value, self._lines = Path("steps").absolute(), value, {}

    def error(self, line: int, problem: str) -> InputError:
        return InputError(problem)

    def where(self, place: Place) -> str:
        return ""
