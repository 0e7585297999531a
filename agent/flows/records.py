"""Read a screen into a pydantic model: each field by its label, and each list from a table."""

import re
from decimal import Decimal
from typing import Any, TypeVar, get_args, get_origin

from pydantic import BaseModel, ValidationError
from pydantic.fields import FieldInfo

from anyscreen.agent.flows.reading import NotShownError, labelled, own_text
from anyscreen.devices.errors import explain
from anyscreen.devices.screen import Element, Screen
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
        except NotShownError:
            if field.is_required():
                raise
    return values


def _labels(name: str, field: FieldInfo) -> list[str]:
    return [label for label in (field.alias, field.title, field.description, name.replace("_", " ")) if label]


def _value(labels: list[str], kind: Any, screen: Screen) -> Any:
    if _is_model(kind):
        return _fields(kind, screen)
    if get_origin(kind) is list:
        (item,) = get_args(kind) or (str,)
        return _rows(item, screen) if _is_model(item) else [_typed(own_text(e), item) for e in _under(labels, screen)]
    for label in labels[:-1]:
        try:
            return _typed(labelled(label, screen), kind)
        except NotShownError:
            continue
    return _typed(labelled(labels[-1], screen), kind)


def _rows(model: type[BaseModel], screen: Screen) -> list[dict[str, Any]]:
    """Cells belong to one row if they overlap from top to bottom."""
    rows: list[tuple[Element, dict[str, Any]]] = []
    for name, field in model.model_fields.items():
        for cell in _under(_labels(name, field), screen, required=field.is_required()):
            row = next((row for first, row in rows if cell.box.y0 < first.box.y1 and cell.box.y1 > first.box.y0), None)
            if row is None:
                rows.append((cell, row := {}))
            row.setdefault(field.alias or name, _typed(own_text(cell), field.annotation))
    return [row for _, row in sorted(rows, key=lambda pair: pair[0].box.y0)]


def _under(labels: list[str], screen: Screen, *, required: bool = True) -> list[Element]:
    headers = set(map(bare, labels))
    found = [element for element in screen.elements if bare(element.section) in headers]
    if required and not found and not any(bare(element.label) in headers for element in screen.elements):
        raise NotShownError(f'No column or heading is labelled "{labels[0]}".')
    return [element for element in found if bare(element.label) not in headers or element.tappable]


def _typed(text: str, kind: Any) -> str:
    """For a number, drop the currency and the grouping: `$1,234.50` and `1.234,50 €` are both 1234.50."""
    kinds = {kind, *get_args(kind)}
    found = re.search(r"\d(?:[\d.,]|[\s'’](?=\d{3}\b))*", text)
    if not (kinds & {int, float, Decimal} and found) or str in kinds:
        return text
    number = re.sub(r"[\s'’]", "", found[0]).rstrip(".,")
    decimal_comma = re.fullmatch(r"[\d.]+,(\d{1,2}|\d{4,})|\d+(\.\d{3})+,\d+|0,\d+|\d+(\.\d{3}){2,}", number)
    number = number.replace(".", "").replace(",", ".") if decimal_comma else number.replace(",", "")
    before = text[: found.start()]
    return ("-" if re.search(r"(?<!\w)[-−][^\w\s]?$", before) else "") + ("0." if before == "." else "") + number


def _is_model(kind: Any) -> bool:
    return isinstance(kind, type) and get_origin(kind) is None and issubclass(kind, BaseModel)
