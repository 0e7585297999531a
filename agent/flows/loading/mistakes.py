"""Turn a flow's validation errors into messages with a line and a suggestion."""

import difflib
from collections.abc import Iterable

from pydantic import ValidationError
from pydantic_core import ErrorDetails

from anyscreen.agent.flows.keys import FlowModel
from anyscreen.agent.flows.loading.document import Document, Place, holds_names
from anyscreen.agent.flows.loading.vocabulary import example_of, taken_by
from anyscreen.agent.flows.schema import Flow, FlowStep
from anyscreen.devices.errors import InputError

_MOST = 10
_OTHER_TOOLS = {
    "click": "tap", "press": "key", "fill": "type", "input": "type", "assert": "expect", "verify": "expect",
    "goto": "open", "visit": "open", "url": "device", "sleep": "wait", "when": "if", "include": "flow",
    "run": "do", "act": "do", "from": "in", "text": "label", "env": "secrets", "swipe": "scroll",
    "use": "defaults", "testdir": "flows", "projects": "environments", "before": "setup", "after": "teardown",
    "browser": "engine", "beforeeach": "setup", "aftereach": "teardown", "beforeall": "setup", "afterall": "teardown",
}  # fmt: skip
_WANTED = {
    "string_type": "takes text. Put quotes around text that holds a colon, brackets or braces",
    "list_type": "takes a list. Begin each item with `- `",
    "too_short": "is empty. Add at least one step, such as `- do: sign in`",
    "missing": "is missing. The least flow is `steps:` with a list of `- do: COMMAND`",
    "model_type": "takes `key: value` lines",
    "dict_type": "takes `name: value` lines",
    "string_pattern_mismatch": "is not a name. Use letters, digits and underscores",
}


def suggest(word: str, choices: Iterable[str]) -> str:
    """`Did you mean ...?`, or else the choices."""
    by_case = {choice.lower(): choice for choice in choices}
    close = difflib.get_close_matches(word.lower()[:100], by_case, n=1)
    if meant := by_case.get(_OTHER_TOOLS.get(word, "")) or (close and by_case[close[0]]):
        return f"Did you mean `{meant}`?"
    return f"The choices are: {', '.join(by_case.values())}." if by_case else ""


def mistakes(document: Document, error: ValidationError, top: type[FlowModel] = Flow) -> InputError:
    found = [(document.line(detail["loc"]), _problem(detail, top)) for detail in error.errors()]
    lines = [str(document.error(*mistake)) for mistake in sorted(set(found))[:_MOST]]
    return InputError("\n".join(lines))


def _problem(detail: ErrorDetails, top: type[FlowModel]) -> str:
    place = tuple(part for part in detail["loc"] if part != "[key]")
    key = next((str(part) for part in reversed(place) if isinstance(part, str)), "The flow")
    if detail["type"] == "extra_forbidden":
        known = _known_keys(place[:-1]) if place[:-1] else top.known_keys()
        return f"`{key[:60]}` is not known here. {suggest(key, known)}"
    if detail["type"] == "value_error":
        problem = str(detail["ctx"]["error"])
        return problem.replace("It is empty", f"`{key}` is empty")
    if not place and top is not Flow:
        return "A project file has `key: value` lines, such as `base_url: https://shop.example`."
    if not place:
        return "A flow is `steps:` followed by a list, such as `- do: sign in`."
    if wanted := _WANTED.get(detail["type"]):
        if detail["type"] == "string_type" and not holds_names(place[:-1]) and (example := example_of(key)):
            wanted = wanted.replace("takes text", f"takes text, such as `{example}`")
        return f"`{key[:60]}` {wanted}."
    return f"`{key[:60]}` {detail['msg'].removeprefix('Input ').removeprefix('String ').split(', unable')[0]}."


def _known_keys(place: Place) -> list[str]:
    """What may be written in the mapping at this place."""
    takes = taken_by(place[-2] if isinstance(place[-1], int) or holds_names(place[:-1]) else place[-1])
    models = [part for part in takes if isinstance(part, type) and issubclass(part, FlowModel)]
    return [name for model in models or [FlowStep] for name in model.known_keys()]
