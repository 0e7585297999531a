"""Type into fields that reshape their text: codes in boxes, masks, and numbers in the page's own form."""

import contextlib
import re
from decimal import Decimal

from anyscreen.devices.text.locales import conventions
from anyscreen.devices.text.numbers import read_number
from anyscreen.devices.text.values import plain
from anyscreen.devices.web.widgets.widget import Widget

PLAIN_NUMBER = re.compile(r"-?\d+(\.\d+)?")


async def type_code(widget: Widget, text: str) -> None:
    """The last character may send the code, so every box is emptied first. No message quotes a code."""
    boxes, code = widget.before.parts, re.sub(r"[\s-]", "", text)
    if code and len(code) != len(boxes):
        raise widget.error(f"has {len(boxes)} boxes, and the code has {len(code)} characters.")
    for box in reversed(boxes):
        if await widget.text_of(box):
            await widget.input.click(await widget.aim(box))
            await widget.keyboard.press("ControlOrMeta+a")
            await widget.keyboard.press("Backspace")
    for number, (box, character) in enumerate(zip(boxes, code, strict=False), 1):
        if not ((focused := await widget.focused()) and focused.ref == box):
            await widget.input.click(await widget.aim(box))
        await widget.keyboard.type(character)
        await widget.next_frames()
        if number < len(boxes) and await widget.text_of(box) == "":
            raise widget.error(f"did not take character {number} of the code. It may take only digits.")


async def mend_masked(widget: Widget, field: str, text: str) -> None:
    """If a mask has garbled what was typed, type only its letters and digits, one at a time and from the start."""
    shown, wanted = await widget.text_of(field), _letters(text)
    if shown is None or shown == text:
        return
    if PLAIN_NUMBER.fullmatch(text) and re.fullmatch(r"\D{0,4}-?[\d.,'\s]+\D{0,4}", shown) and "." in text:
        return None if Decimal(text) in _readings(shown) else await type_number(widget, text)
    if wanted in _letters(shown) or not _is_masked(shown, text):
        return
    prefix = re.match(r"\+\d{1,3}(?=\D)", shown)
    for attempt in dict.fromkeys([wanted, wanted.removeprefix(_letters(prefix[0]) if prefix else "")]):
        await widget.write("", field)
        await widget.keyboard.press("Home")
        for character in re.sub(r"[\W_]", "", text)[len(wanted) - len(attempt) :]:
            await widget.keyboard.type(character)
            await widget.next_frames()
        if wanted in _letters(await widget.text_of(field) or wanted):
            return
    raise widget.error("has a mask that the text does not fit. Check its length and its form.")


async def type_number(widget: Widget, text: str) -> None:
    """Write `1234.5` with the decimal mark that the field understands, and check what it made of that."""
    state, wanted = widget.before, Decimal(text)
    assert state.input
    _require_in_range(widget, wanted)
    example = re.search(r"\d([.,])\d\d?\D*$", state.value or await _placeholder(widget, state.input))
    mark = "." if state.native == "number" else example[1] if example else conventions(state.locale).decimal
    other = "," if mark == "." else "."
    in_cents = f"{wanted:.2f}".replace(".", "")  # some fields fill from the right, as a till does
    shown: str | None = ""
    for attempt in dict.fromkeys([text.replace(".", mark), text.replace(".", other), in_cents]):
        await widget.write(attempt, state.input)
        await widget.frame.evaluate(
            "ref => { const e = __anyscreen.elementOf(ref); e?.blur(); e?.focus() }", state.input
        )
        await widget.next_frames()
        shown = await widget.text_of(state.input)
        if shown is None or wanted in _readings(shown):
            return
    await widget.write(state.typed or "", state.input)
    await widget.leave()
    raise widget.error(f"did not take {text}: it made it {shown!r}. Check its limits and its decimals.")


def _require_in_range(widget: Widget, wanted: Decimal) -> None:
    low, high, _ = widget.before.range or (None, None, None)
    if low is not None and wanted < Decimal(str(low)):
        raise widget.error(f"takes no less than {low:g}.")
    if high is not None and wanted > Decimal(str(high)):
        raise widget.error(f"takes no more than {high:g}.")


async def _placeholder(widget: Widget, field: str) -> str:
    return str(await widget.frame.evaluate("ref => __anyscreen.elementOf(ref).placeholder ?? ''", field))


def _readings(shown: str) -> set[Decimal]:
    """A widget's language need not be the page's."""
    found = set()
    for locale in ("en", "de", "fr"):
        with contextlib.suppress(ValueError):
            found.add(read_number(shown, locale))
    return found


def _is_masked(shown: str, typed: str) -> bool:
    """A field that only cuts or filters text, as one under test may, has added nothing of its own."""
    return bool(set(plain(shown)) - set(plain(typed))) or (
        len(shown) > 2 and not _is_within(plain(shown), plain(typed))
    )


def _is_within(part: str, whole: str) -> bool:
    rest = iter(whole)
    return all(character in rest for character in part)


def _letters(text: str) -> str:
    return re.sub(r"[\W_]", "", plain(text))
