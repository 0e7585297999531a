"""Maestro's selectors and conditions. Its texts are regular expressions that match an element's whole text."""

import re
from typing import Any

from anyscreen.agent.flows.maestro.context import Context
from anyscreen.agent.flows.maestro.source import Keys, NoEquivalent
from anyscreen.agent.flows.steps.base import Written
from anyscreen.policy.placeholders import PLACEHOLDER

_PATTERN = re.compile(r"\.[*+]|\\[a-zA-Z]|\[.+\]|\S\|\S|\{\d|\(\?|\)[?*+]")
_STATES = {
    ("enabled", True): "enabled",
    ("enabled", False): "disabled",
    ("checked", True): "checked",
    ("checked", False): "unchecked",
    ("selected", True): "selected",
    ("focused", True): "focused",
}
_COMPARISON = re.compile(
    r"""\$\{\s*(?P<name>[\w.]+?)\s*(?:
        ===?\s*(["'])(?P<equals>[^"'\\]*)\2
      | \.includes\(\s*(["'])(?P<contains>[^"'\\]+)\4\s*\)
      | (?P<sign>[<>]=?|==)\s*(?P<number>-?\d{1,15}(?:\.\d{1,15})?)
    )?\s*\}""",
    re.VERBOSE,
)
_SIGNS = {"==": "number", ">": "above", "<": "below", ">=": "at_least", "<=": "at_most"}


def literal(text: str) -> str | None:
    """The one text that a selector's text matches, or None if it is a pattern. `Sure?` is meant as it stands."""
    if _PATTERN.search(re.sub(r"\\\W", "_", PLACEHOLDER.sub("_", text))):
        return None
    return re.sub(r"\\(\W)", r"\1", re.sub(r"^\^(.*?)(?<!\\)\$?$", r"\1", text))


def element(context: Context, keys: Keys) -> tuple[list[Written], Any]:
    """The steps that must come first, and our selector. A pattern is first matched to learn the element's label."""
    states, first = _states(keys), []
    text = context.text(keys.text("text", ""))
    if (label := literal(text)) is None:
        name = context.fresh("matched")
        first, label = [{"extract": {name: {"pattern": f"(?is)^({_unflagged(text)})$"}}}], f"{{{{{name}}}}}"
    selector = _selector(context, keys, label)
    return first + [{"expect": {"element": selector, "state": state}} for state in states], selector


def sight(context: Context, keys: Keys, *, visible: bool) -> Written:
    """The condition that an element is there, or that none is."""
    states, text = _states(keys), context.text(keys.text("text", ""))
    if (label := literal(text)) is None:
        if keys or states:
            raise NoEquivalent("a pattern cannot be combined with other keys of a selector")
        return {"matches": f"(?i)^(?:{_unflagged(text)})$"} if visible else _absence(context, text)
    if len(states) > 1:
        raise NoEquivalent("a check takes one state at a time")
    condition = {"element": _selector(context, keys, label)} | ({"state": states[0]} if states else {})
    if not visible and isinstance(condition["element"], dict) and "nth" in condition["element"]:
        raise NoEquivalent("the absence of one of several matches is checked by their `count`")
    return condition if visible else condition | {"count": 0}


def conditions(context: Context, written: object, *, negated: bool = False) -> list[Written]:
    """Those of a `when` or a `while`, which must all hold."""
    keys, found = Keys.of(written), []
    keys.pop("label", None)
    for name, visible in (("visible", True), ("notVisible", False)):
        if name in keys:
            found.append(sight(context, Keys.of(keys.pop(name), "text"), visible=visible != negated))
    if negated and (len(found) != 1 or keys):
        raise NoEquivalent("without `times`, a loop can end only on one `visible` or `notVisible`")
    if "platform" in keys:
        found.insert(0, {"platform": keys.text("platform").lower()})
    if "true" in keys:
        found.insert(0, comparison(context, keys.text("true")))
    keys.require_empty()
    return found


def comparison(context: Context, expression: str) -> Written:
    """`${NAME}`, or that compared with a text or a number."""
    if not (found := _COMPARISON.fullmatch(expression.strip())):
        raise NoEquivalent(f"flows run no JavaScript, such as `{expression[:60]}`")
    if found["name"] == "maestro.platform" and found["equals"]:
        return {"platform": found["equals"]}
    if not (name := PLACEHOLDER.fullmatch(context.variable(found["name"]))):
        raise NoEquivalent("it reads the clipboard")
    if found["equals"] is not None:
        return {"variable": name[1], "value": found["equals"]}
    if found["contains"]:
        return {"variable": name[1], "value": {"matches": re.escape(found["contains"])}}  # which minds the case too
    if found["sign"]:
        return {"variable": name[1], "value": {_SIGNS[found["sign"]]: float(found["number"])}}
    context.note(f"it holds whenever {name[1]} is not empty, also for the text `false`")
    return {"variable": name[1]}


def _selector(context: Context, keys: Keys, label: str) -> Any:
    selector: Written = {"label": label} if label else {}
    if "id" in keys:
        if (own := literal(context.text(keys.text("id")).removeprefix(".*"))) is None:
            raise NoEquivalent("an `id` is matched whole, and not by a pattern")
        selector["id"] = own.rpartition(":id/")[2]
    if "css" in keys:
        selector["css"] = context.text(keys.text("css"))
    if "index" in keys:
        if (index := int(keys.number("index"))) < 0:
            raise NoEquivalent("matches are counted only from the first")
        selector["nth"] = index + 1
    for side in ("leftOf", "rightOf"):
        if isinstance(keys.get(side), str) and "near" not in selector and (near := literal(context.text(keys[side]))):
            del keys[side]
            selector["near"] = near
            context.note(f"`{side}` becomes `near`, which means the same row on either side")
    if keys:
        fix = "say which element with `near` or `nth`"
        raise NoEquivalent(f"no selector goes by `{'`, `'.join(keys)}`; {fix}")
    return label if selector.keys() == {"label"} else selector


def _states(keys: Keys) -> list[str]:
    wanted = [(name, keys.flag(name)) for name in ("enabled", "checked", "selected", "focused") if name in keys]
    if unknown := [name for name, value in wanted if (name, value) not in _STATES]:
        raise NoEquivalent(f"no check says that an element is not {unknown[0]}")
    return [_STATES[pair] for pair in wanted]


def _absence(context: Context, pattern: str) -> Written:
    if not (words := literal(re.sub(r"^\.\*|\.\*$", "", _unflagged(pattern)))):
        raise NoEquivalent("no check says that a pattern is absent")
    if not (pattern.endswith(".*") and _unflagged(pattern).startswith(".*")):
        context.note(f'"{words}" must be absent anywhere in a text, and not only at its start or its end')
    return {"absent": words}


def _unflagged(pattern: str) -> str:
    return re.sub(r"^\(\?[ism]+\)", "", pattern)
