"""Read an entry back: whether its control holds the value, in whatever form the app shows it."""

import re
from pathlib import PurePath

from anyscreen.agent.meaning import controls
from anyscreen.agent.meaning.words import holds, quoted, spelled, stems
from anyscreen.agent.verify.clauses.dates import DATE, days_in, spellings_of_parts
from anyscreen.agent.verify.evidence import placement, values
from anyscreen.agent.verify.evidence.transitions import Transition
from anyscreen.agent.verify.evidence.values import letters, same_value
from anyscreen.agent.verify.findings import Finding
from anyscreen.devices.errors import ActionError
from anyscreen.devices.screen import Element, Kind, Point, Role, Screen
from anyscreen.devices.text.values import DATE_FORMATS, date_value, number_value, plain


def read_back(entry: Transition, screen: Screen) -> Finding | None:
    """What the entry's control holds on this screen, or None if it is not there."""
    target = entry.target
    if not target or entry.picks_option or entry.action.kind == "drag":
        return placement.arrival(entry) if entry.moves_item else None
    if entry.edits_in_place:
        return _uploaded(entry, screen) or _edited(entry, target, screen)
    if entry.action.kind == "select" and (target.kind == "tree" or not controls.is_field(target)):
        return _chosen(entry, target, screen)
    if entry.action.kind == "type" and not controls.is_field(target):
        return _uploaded(entry, screen)
    if not (now := controls.again(target, screen)):
        return None
    name = quoted(now.name)
    if entry.flips_switch:
        was, holding = controls.is_on(target), controls.is_on(now)
        if was is None or holding is None:
            return None
        return Finding(holding != was, f"{name} is {'on' if holding else 'off'}", f"click {name}")
    if not controls.is_field(now):
        return None
    is_hidden = not entry.value or "password" in now.state
    shows = None if is_hidden else values.shows(now, entry.value, now.locale or screen.locale)
    may_be_text = shows is None
    if shows or (
        may_be_text
        and (_holds(now, entry.value, now.locale or screen.locale) or _split_over_fields(entry.value, screen))
    ):
        return Finding(True, f"{name} is filled in" if "password" in now.state else f"{name} holds {quoted(now.value)}")
    if parts := _date_in_its_parts(entry.value, now, screen):
        return Finding(True, ", ".join(f"{quoted(part.name)} holds {quoted(part.value)}" for part in parts))
    if other := _list_it_moved_to(entry, now, screen):
        return Finding(True, f"{quoted(entry.value)} has moved to {quoted(other.name)}")
    hands_on = not now.value or (may_be_text and now.role is not Role.TEXT_FIELD)
    if hands_on and _shown_beside(entry, screen):
        return Finding(True, f"{quoted(entry.value)} is shown")
    remedy = f"set {name} to {quoted(entry.value, 10_000)}" if entry.value else f"clear {name}"
    return Finding(
        False, f"{name} holds {quoted(now.value) if now.value else 'nothing'}, not {quoted(entry.value)}", remedy
    )


def _edited(entry: Transition, text: Element, screen: Screen) -> Finding | None:
    """A cell is found again by its headers, since an edit may sort the table. A title is found by its place."""
    locale = text.locale or screen.locale
    if text.cell and text.column_header:
        name = f"{quoted(text.column_header)} of {quoted(text.row_header)}"
        column = [e for e in screen.elements if e.cell and e.column_header == text.column_header]
        is_its_name = text.label == text.row_header
        found = [e for e in column if e.row_header == text.row_header]
        found = [e for e in found if e.cell == text.cell] or found
        found = found or [e for e in column if is_its_name and _reads(e, entry.value, locale)]
    else:
        name = "the text"
        found = [e for e in screen.elements if e.ref == text.ref != ""] or [
            e
            for e in screen.elements
            if e.role is text.role and e.box.contains(Point(text.box.x0 + 3, text.box.center.y))
        ]
    if any(controls.is_field(e) and "focused" in e.state for e in found):
        return Finding(False, f"{name} is still being edited", "press Enter") if text.cell else None
    if right := [e for e in found if _reads(e, entry.value, locale)]:
        return Finding(True, f"{name} is {quoted(right[0].label)}")
    return Finding(False, f"{name} is {quoted(found[0].label)}, not {quoted(entry.value)}") if found else None


def _reads(text: Element, value: str, locale: str) -> bool:
    """Whether a cell shows the value, perhaps as an amount or a date in its own way."""
    is_number = bool(re.fullmatch(r"-?[\d.,]+", value))
    kind: Kind = "number" if is_number else "date" if DATE.fullmatch(value) else ""
    shows = values.shows(text.model_copy(update={"kind": kind, "value": text.label}), value, locale)
    return same_value(value, text.label) if shows is None else shows


def _chosen(entry: Transition, caption: Element, screen: Screen) -> Finding | None:
    """The radio button or the tree's item."""
    choice = controls.choice_after(controls.again(caption, screen) or caption, entry.value, screen)
    if not choice or (controls.is_on(choice) is None and "selected" not in choice.state):
        return None
    is_chosen = not choice.state.isdisjoint({"checked", "selected"})
    return Finding(is_chosen, f"{quoted(choice.label)} is {'' if is_chosen else 'not '}chosen")


def _uploaded(entry: Transition, screen: Screen) -> Finding | None:
    """A styled button or a drop zone holds no value, but the page may list the file."""
    names = [PurePath(path).name for path in entry.value.splitlines() if PurePath(path).name != path]
    old = {element.label for element in entry.before.elements}
    new = " · ".join(e.label for e in screen.elements if e.label not in old and entry.value not in e.label)
    is_listed = names and all(name and name in new for name in names)
    return Finding(True, f"{quoted(', '.join(names))} is listed") if is_listed else None


def _holds(field: Element, value: str, locale: str) -> bool:
    if not value or "password" in field.state:
        return bool(field.value) == bool(value)
    if "file" in {field.kind, field.native_role}:
        return all(PurePath(path).name in field.value for path in value.splitlines())
    if same_value(value, field.value) or _as_native(value, field.native_role, locale) == field.value:
        return True
    completes = field.native_role in {"select", "combobox", "editor"} or field.role is not Role.TEXT_FIELD
    completes |= field.is_picker or field.kind in {"typeahead", "rich_text", "code_editor"}
    has_country_code = len(digits := letters(value)) >= 7 and digits.isdigit() and letters(field.value).endswith(digits)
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
    return len(boxes) > 1 and len(value) > 3 and letters(value) in letters("".join(boxes))


def _date_in_its_parts(value: str, field: Element, screen: Screen) -> list[Element]:
    """The field and its neighbours for the day, the month and the year, if the driver spread the date over them."""
    if not DATE.fullmatch(value) or len(days := days_in(value)) != 1:
        return []
    fields = [e for e in screen.elements if controls.is_field(e) and e.section == field.section]
    at, spellings = fields.index(field), spellings_of_parts(*days)
    for start in range(max(at - 2, 0), at + 1):
        named = {word: e for e in fields[start : start + 3] for word in spelled(e.name)}
        parts = [named[unit] for unit in ("day", "month", "year") if unit in named]
        is_whole = len(set(parts)) == len(spellings) == 3
        if is_whole and all(part.value.lower() in forms for part, forms in zip(parts, spellings, strict=True)):
            return parts
    return []


def _list_it_moved_to(entry: Transition, own: Element, screen: Screen) -> Element | None:
    """Of two lists with arrows between them, the one that now has the option which was picked in the other."""
    has_left = entry.target and entry.value in entry.target.options and entry.value not in own.options
    return next((e for e in screen.elements if has_left and entry.value in e.options and e.form == own.form), None)


def _shown_beside(entry: Transition, screen: Screen) -> bool:
    """The field has handed its text on, to a tag or to an editor's own lines."""
    old, wanted = {element.label for element in entry.before.elements}, letters(entry.value)
    return (
        bool(wanted)
        and "{{" not in entry.value
        and wanted in letters("".join(e.label for e in screen.elements if e.label not in old))
    )
