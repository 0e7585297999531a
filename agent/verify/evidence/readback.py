"""Read an entry back: whether its control holds the value, in whatever form the app shows it."""

import re
from pathlib import PurePath

from anyscreen.agent.meaning import controls
from anyscreen.agent.meaning.words import holds, quoted, stems
from anyscreen.agent.verify.clauses.dates import same_day
from anyscreen.agent.verify.evidence.transitions import Transition
from anyscreen.agent.verify.findings import Finding
from anyscreen.devices.errors import ActionError
from anyscreen.devices.screen import Element, Role, Screen
from anyscreen.devices.text.values import DATE_FORMATS, date_value, number_value, plain

_AMOUNT = re.compile(r"[^\w-]{0,3}-?[\d.,\s\u202f']*\d[^\d]{0,4}")


def same_value(one: str, other: str) -> bool:
    """Masks, thousands separators, letter case and the spelling of a date make no difference."""
    if plain(one) == plain(other) or same_day(one, other):
        return True
    if all(_AMOUNT.fullmatch(text) for text in (one, other)) and re.search(r"[.,]\d\d?\b", f"{one} {other}"):
        return _number(one) == _number(other) is not None
    return _letters(one) == _letters(other) != ""


def read_back(entry: Transition, screen: Screen) -> Finding | None:
    """What the entry's control holds on this screen, or None if it is not there."""
    target = entry.target
    if not target or entry.picks_option or entry.action.kind == "drag" or not (now := controls.again(target, screen)):
        return None
    name = quoted(now.name)
    if entry.flips_switch:
        was, holding = controls.is_on(target), controls.is_on(now)
        if was is None or holding is None:
            return None
        return Finding(holding != was, f"{name} is {'on' if holding else 'off'}", f"click {name}")
    if not controls.is_field(now):
        return None
    if _holds(now, entry.value, now.locale or screen.locale) or _split_over_fields(entry.value, screen):
        return Finding(True, f"{name} is filled in" if "password" in now.state else f"{name} holds {quoted(now.value)}")
    if (not now.value or now.role is not Role.TEXT_FIELD) and _shown_beside(entry, screen):
        return Finding(True, f"{quoted(entry.value)} is shown")
    remedy = f"set {name} to {quoted(entry.value, 10_000)}" if entry.value else f"clear {name}"
    return Finding(
        False, f"{name} holds {quoted(now.value) if now.value else 'nothing'}, not {quoted(entry.value)}", remedy
    )


def _holds(field: Element, value: str, locale: str) -> bool:
    if not value or "password" in field.state:
        return bool(field.value) == bool(value)
    if field.native_role == "file":
        return all(PurePath(path).name in field.value for path in value.splitlines())
    if same_value(value, field.value) or _as_native(value, field.native_role, locale) == field.value:
        return True
    completes = field.native_role in {"select", "combobox", "editor"} or field.role is not Role.TEXT_FIELD
    has_country_code = (
        len(digits := _letters(value)) >= 7 and digits.isdigit() and _letters(field.value).endswith(digits)
    )
    was_cut_by_capture = len(field.value) >= 500 and plain(value).startswith(plain(field.value)[:400])
    return (completes and holds(stems(field.value), stems(value))) or has_country_code or was_cut_by_capture


def _as_native(value: str, kind: str, locale: str) -> str | None:
    try:
        if kind in DATE_FORMATS:
            return date_value(value, kind, locale)
        return number_value(value, locale) if kind in {"number", "range"} else None
    except ActionError:
        return None


def _split_over_fields(value: str, screen: Screen) -> bool:
    """A code that the app spreads over one box for each character."""
    boxes = [e.value for e in screen.elements if e.role is Role.TEXT_FIELD and 0 < len(e.value) <= 4]
    return len(boxes) > 1 and len(value) > 3 and _letters(value) in _letters("".join(boxes))


def _shown_beside(entry: Transition, screen: Screen) -> bool:
    """The field has handed its text on, to a tag or to an editor's own lines."""
    old, wanted = {element.label for element in entry.before.elements}, _letters(entry.value)
    return (
        bool(wanted)
        and "{{" not in entry.value
        and wanted in _letters("".join(e.label for e in screen.elements if e.label not in old))
    )


def _number(text: str) -> float | None:
    try:
        return float(number_value(text))
    except (ActionError, ValueError):
        return None


def _letters(text: str) -> str:
    return re.sub(r"[\W_]", "", plain(text))
