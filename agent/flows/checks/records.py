"""Read a screen into a pydantic model: each field by its label, and each list from a table."""

import contextlib
import re
from datetime import date, datetime, time
from decimal import Decimal
from typing import Any, TypeVar, get_args, get_origin

from pydantic import BaseModel, TypeAdapter, ValidationError
from pydantic.fields import FieldInfo

from anyscreen.agent.flows.checks.captions import (
    NotShownError,
    NoValueError,
    Value,
    column_under,
    own_value,
    value_labelled,
)
from anyscreen.agent.flows.checks.visibility import in_sight, unread
from anyscreen.devices.errors import explain
from anyscreen.devices.screen import Element, Screen
from anyscreen.devices.text.dates import read_date
from anyscreen.devices.text.numbers import read_number
from anyscreen.policy.replay.words import bare

M = TypeVar("M", bound=BaseModel)


def read_model(model: type[M], screen: Screen) -> M:
    try:
        return model.model_validate(_fields(model, screen))
    except ValidationError as error:
        raise NotShownError(f"The screen does not fit {model.__name__} ({explain(error)}).") from error


def _fields(model: type[BaseModel], screen: Screen) -> dict[str, Any]:
    values: dict[str, Any] = {}
    for name, field in model.model_fields.items():
        try:
            values[field.alias or name] = _value(_labels(name, field), field.annotation, screen)
        except NoValueError:
            if field.is_required():
                raise
    return values


def _labels(name: str, field: FieldInfo) -> list[str]:
    return [label for label in (field.alias, field.title, field.description, name.replace("_", " ")) if label]


def _value(labels: list[str], kind: Any, screen: Screen) -> Any:
    if _is_model(kind):
        return _fields(kind, screen)
    if get_origin(kind) is list:
        if reason := unread(screen):
            raise NotShownError(f"{reason} A list could lack rows; wait longer, or show fewer at a time.")
        (item,) = get_args(kind) or (str,)
        if _is_model(item):
            return _rows(item, screen)
        return [_typed(own_value(element), item, screen) for element in _under(labels, screen)]
    for label in labels[:-1]:
        try:
            return _typed(value_labelled(label, screen), kind, screen)
        except NoValueError:
            continue
    return _typed(value_labelled(labels[-1], screen), kind, screen)


def _rows(model: type[BaseModel], screen: Screen) -> list[dict[str, Any]]:
    rows: list[tuple[Element, dict[str, Any]]] = []
    for name, field in model.model_fields.items():
        for cell in _under(_labels(name, field), screen, required=field.is_required()):
            row = next((row for first, row in rows if _in_one_row(first, cell)), None)
            if row is None:
                rows.append((cell, row := {}))
            if (key := field.alias or name) not in row:
                row[key] = _typed(own_value(cell), field.annotation, screen)
    return [row for _, row in sorted(rows, key=lambda pair: pair[0].box.y0)]


def _in_one_row(one: Element, other: Element) -> bool:
    if one.cell and other.cell:
        return one.cell[:2] == other.cell[:2]
    return other.box.y0 < one.box.y1 and other.box.y1 > one.box.y0


def _under(labels: list[str], screen: Screen, *, required: bool = True) -> list[Element]:
    """What stands in the column, or else under the heading, with one of these names."""
    names, elements = set(map(bare, labels)), [e for e in in_sight(screen) if e.unstruck != ""]
    headers = [e for e in elements if bare(e.label) in names]
    found = [e for header in headers if header.cell and header.cell.is_header for e in column_under(header, elements)]
    found = found or [e for e in elements if bare(e.section) in names]
    if required and not found and not headers:
        raise NoValueError(f'No column or heading is labelled "{labels[0]}".')
    return [element for element in found if bare(element.label) not in names or element.tappable]


def _typed(value: Value, kind: Any, screen: Screen) -> object:
    """Read a number or a date in the language that it is shown in. Anything else is left to pydantic."""
    kinds = {kind, *get_args(kind)}
    if str in kinds or value.element.native_role in {"number", "range"}:  # a number field holds no dress
        return value.text
    locale = value.element.locale or screen.locale
    try:
        if kinds & {int, float, Decimal}:
            return f"{read_number(value.figure or value.text, locale):f}"
        for moment in kinds & {date, datetime, time}:
            return _moment(value.text, moment, locale)
    except ValueError as error:
        raise NotShownError(f"{error} Read it as text, with `str`.") from None
    return value.text


def _moment(text: str, kind: type, locale: str) -> object:
    if re.match(r"\d{4}-\d\d-\d\d|\d\d:\d\d", text):
        with contextlib.suppress(ValidationError):  # pydantic keeps the time zone of ISO 8601
            return TypeAdapter(kind).validate_python(text)
    if kind is time:
        return read_date(text, "time", locale).time()
    read = read_date(text, "date", locale, needs_year=True)
    return read.date() if kind is date else read


def _is_model(kind: Any) -> bool:
    return isinstance(kind, type) and get_origin(kind) is None and issubclass(kind, BaseModel)
