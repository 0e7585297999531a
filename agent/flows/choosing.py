"""Choose which cases run: by tag, by name, by shard, or because they did not pass last time."""

import json
import re
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import TypeVar

from anyscreen.agent.flows.cases import Case
from anyscreen.agent.flows.loading.mistakes import suggest
from anyscreen.devices.errors import InputError, explain, refuse_newer
from anyscreen.devices.folders import home_folder
from anyscreen.devices.screen import Frozen
from anyscreen.episodes.files import read_text, write_whole

T = TypeVar("T")

FORMAT = 1


class _Record(Frozen):
    format: int = FORMAT
    not_passed: tuple[str, ...]


def chosen(cases: Sequence[Case], tags: Sequence[str], without: Sequence[str], words: str | None) -> list[Case]:
    """Those with any of the `tags` and none of `without`. A wanted tag that no flow has is refused."""
    known = {tag for case in cases for tag in _tags(case.plan.flow.tags)}
    wanted, unwanted = _tags(tags), _tags(without)
    for tag in sorted(wanted - known):
        raise InputError(f"No flow has the tag `{tag}`. {suggest(tag, sorted(known)) or 'Add it to `tags` in one.'}")
    found = [
        case
        for case in cases
        if (not wanted or wanted & _tags(case.plan.flow.tags))
        and not unwanted & _tags(case.plan.flow.tags)
        and (words is None or fits(words, f"{case.name}\n{case.plan.path.as_posix()}"))
    ]
    if not found:
        raise InputError("No case is chosen, so nothing would be tested. `anyscreen test --list` shows what there is.")
    return found


def fits(words: str, text: str) -> bool:
    """Whether the text holds the words, in any case. `and`, `or` and `not` combine them."""

    def holds(part: str) -> bool:
        return part.removeprefix("not ").strip() not in text if part.startswith("not ") else part in text

    words, text = " ".join(words.casefold().split()), text.casefold()
    choices = [either.split(" and ") for either in words.split(" or ")]
    parts = [part.removeprefix("not ") for choice in choices for part in choice]
    if words != parts[0] and any(part.startswith("(") or part.count("(") != part.count(")") for part in parts):
        raise InputError("-k does not group by brackets. Write `a and (b or c)` as `a and b or a and c`.")
    return any(all(map(holds, choice)) for choice in choices)


def in_shard(items: Sequence[T], shard: str) -> list[T]:
    found = re.fullmatch(r"\s*(\d{1,5})\s*/\s*(\d{1,5})\s*", shard)
    if not found or not 1 <= int(found[1]) <= int(found[2]):
        raise InputError(f"{shard!r} is not a shard. Write the first of three as 1/3, and the last as 3/3.")
    return list(items[int(found[1]) - 1 :: int(found[2])])


def not_passed_before(cases: Sequence[Case]) -> list[Case]:
    if not _file().is_file():
        raise InputError(f"There is no earlier run in {home_folder()}. Run once without --last-failed.")
    keys = _read()
    return [case for case in cases if case.key in keys]


def remember(passed: Mapping[str, bool]) -> None:
    """Note how these cases went, by their keys. What is known of the others stays."""
    try:
        earlier = _read()
    except InputError:  # there is none yet, or it is of no more use
        earlier = set()
    keys = sorted(key for key in {*earlier, *passed} if not passed.get(key))
    write_whole(_file(), f"{_Record(not_passed=tuple(keys)).model_dump_json(indent=1)}\n".encode())


def _read() -> set[str]:
    try:
        refuse_newer(fields := json.loads(read_text(_file())), FORMAT, _file())
        return set(_Record.model_validate(fields).not_passed)
    except (ValueError, RecursionError) as error:
        raise InputError(f"{_file()} is damaged ({explain(error)}). Run once without --last-failed.") from error


def _file() -> Path:
    return home_folder() / "last-run.json"


def _tags(given: Sequence[str]) -> set[str]:
    """Playwright Test writes them with an `@`."""
    return {tag.strip().casefold().removeprefix("@") for some in given for tag in some.split(",")} - {""}
