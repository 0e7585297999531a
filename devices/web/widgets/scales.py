"""Set sliders, ratings and steppers."""

import contextlib
import math
import re
from dataclasses import dataclass

from anyscreen.devices.screen import Box, Point, Range
from anyscreen.devices.text.numbers import read_number
from anyscreen.devices.text.spans import ends_of
from anyscreen.devices.text.values import number_value, plain
from anyscreen.devices.web.widgets.widget import Widget

_MAX_PRESSES = 300
_READING = """([ref, readout]) => {
    const [handle, beside] = [ref, readout].map((one) => one && __anyscreen.elementOf(one));
    return beside ? [beside.localName === "input" ? beside.value : beside.textContent, null]
        : [handle?.getAttribute('aria-valuetext'), handle?.getAttribute('aria-valuenow') ?? handle?.value];
}"""


@dataclass
class _Handle:
    widget: Widget
    track: Box
    ref: str
    thumb: str
    is_track: bool
    readout: str | None = None
    range: Range | None = None

    async def reading(self) -> tuple[str, str]:
        """What it says to a person, and its own number. Either may be empty."""
        said, own = await self.widget.frame.evaluate(_READING, [self.ref, self.readout])
        return said or "", own or ""

    async def number(self) -> float:
        """The number that a person sees, which on a scale that is not even differs from the handle's own."""
        said, own = await self.reading()
        if not (own and re.search(rf"(?<![\d.,]){re.escape(own)}(?![\d.,])", said)):
            with contextlib.suppress(ValueError):
                return float(read_number(said, self.widget.before.locale))
        if not own:
            raise self.widget.error("does not say what its value is. Drag it to a point instead.")
        return float(own)

    async def is_own_scale(self) -> bool:
        """Whether its range is in the numbers that a person sees."""
        own = (await self.reading())[1]
        return bool(own) and _is_same(float(own), await self.number())

    def point_at(self, share: float) -> Point:
        x0, y0, x1, y1 = self.track
        across = self.track.width >= self.track.height
        return Point(x0 + share * (x1 - x0), (y0 + y1) / 2) if across else Point((x0 + x1) / 2, y1 - share * (y1 - y0))

    async def move_to(self, wanted: float) -> None:
        if not _is_same(await self.number(), wanted):
            await self._drag_to(wanted)
            await self._nudge_to(wanted)

    async def _drag_to(self, wanted: float) -> None:
        mouse, (least, most, _) = self.widget.mouse, self.range or (None, None, None)
        share = (wanted - least) / (most - least) if least is not None and most is not None and most > least else 0.5
        low, high, share = -0.05, 1.05, min(max(share, 0), 1)
        await mouse.move(*(self.point_at(share) if self.is_track else (await self.widget.box(self.thumb)).center))
        await mouse.down()
        try:
            while (high - low) * max(self.track.width, self.track.height) > 0.5:
                await mouse.move(*self.point_at(share), steps=2)
                await self.widget.next_frames()
                if _is_same(now := await self.number(), wanted):
                    break
                low, high = (share, high) if now < wanted else (low, share)
                share = (low + high) / 2
        finally:
            await mouse.up()
        await self.widget.settle()

    async def _nudge_to(self, wanted: float) -> None:
        """Keys reach the values between two pixels, and work sliders that do not follow the mouse."""
        now, keys = await self.number(), ["ArrowRight", "ArrowLeft"]
        if not _is_same(now, wanted):
            await self.widget.frame.evaluate("ref => __anyscreen.elementOf(ref).focus()", self.ref)
        for _ in range(_MAX_PRESSES):
            if _is_same(now, wanted):
                return
            await self.widget.keyboard.press(keys[now > wanted])
            await self.widget.next_frames()
            was, now = now, await self.number()
            if (now == was or (now > was) != (wanted > was)) and keys[0] == "ArrowRight":
                keys = ["ArrowUp", "ArrowDown"]
            elif now == was or (was - wanted) * (now - wanted) < 0:
                return

    async def step_to_word(self, wanted: str) -> None:
        start = await self.number()
        words: list[str] = []
        await self.widget.frame.evaluate("ref => __anyscreen.elementOf(ref).focus()", self.ref)
        await self.widget.keyboard.press("Home")
        await self.widget.next_frames()
        while (word := (await self.reading())[0]) not in words and len(words) < _MAX_PRESSES:
            if plain(word) == plain(wanted):
                return
            words.append(word)
            await self.widget.keyboard.press("ArrowRight")
            await self.widget.next_frames()
        await self.move_to(start)
        raise self.widget.error(f"has no {wanted!r}. It goes through {', '.join(words[:20])}.")


async def slide(widget: Widget, text: str) -> None:
    """Take one number, two as in `20 to 80`, or one end as in `max 80`."""
    await widget.aim()
    found = await widget.ask("handlesOf", widget.before.ref)
    handles = [_Handle(widget, await widget.placed(found["track"]), **handle) for handle in found["handles"]]
    own = [handle for handle in handles if handle.ref == widget.before.ref] or handles
    if not re.search(r"\d", text) and all(await own[0].reading()):
        return await own[0].step_to_word(text)
    ends = [float(number_value(end, widget.before.locale)) for end in ends_of(text)]
    if len(ends) == 1:
        handles = _one_end(widget, text, handles) if widget.before.kind == "range_slider" else own[:1]
    if len(ends) != len(handles):
        raise widget.error(f"has {len(handles)} handle{'s' * (len(handles) > 1)}, and {text!r} is {len(ends)} values.")
    was = [await handle.number() for handle in handles]
    if await handles[0].is_own_scale():
        for end in ends:
            _require_reachable(widget, end)
    if len(ends) == 2 and widget.before.range:
        for handle in handles:
            handle.range = widget.before.range
    reached = await _move_all(handles, sorted(ends))
    if not all(map(_is_same, reached, sorted(ends))):
        await _move_all(handles, was)
        raise widget.error(f"cannot be set to {text}: the nearest it came is {' to '.join(f'{n:g}' for n in reached)}.")


async def _move_all(handles: list[_Handle], values: list[float]) -> list[float]:
    moves = list(zip(handles, values, strict=True))
    upper_first = len(moves) == 2 and values[0] >= await handles[1].number()  # a handle cannot pass the other
    for handle, value in reversed(moves) if upper_first else moves:
        await handle.move_to(value)
    return [await handle.number() for handle in handles]


def _one_end(widget: Widget, text: str, handles: list[_Handle]) -> list[_Handle]:
    if re.search(r"(?i)\b(max\w*|to|under|below|most)\b", text):
        return handles[1:]
    if re.search(r"(?i)\b(min\w*|from|over|above|least)\b", text):
        return handles[:1]
    raise widget.error('has two handles. Give both, as in "20 to 80", or say which, as in "max 80".')


def _require_reachable(widget: Widget, wanted: float) -> None:
    low, high, step = widget.before.range or (None, None, None)
    if low is not None and high is not None and not low <= wanted <= high:
        raise widget.error(f"goes from {low:g} to {high:g}, so it cannot be set to {wanted:g}.")
    if step and low is not None and not _is_same(steps := (wanted - low) / step, round(steps)) and wanted != high:
        raise widget.error(f"moves in steps of {step:g}, so it cannot be set to {wanted:g}.")


async def rate(widget: Widget, text: str) -> None:
    stars, wanted = widget.before.parts, float(number_value(text, widget.before.locale))
    _require_reachable(widget, wanted)
    was = float(widget.before.value)
    if _is_same(was, wanted):  # a second click would clear it
        return
    await _click_star(widget, stars, wanted or was)
    if (after := await widget.read()) and not _is_same(float(after.value), wanted):
        if was and not _is_same(float(after.value), was):
            await _click_star(widget, stars, was)
        raise widget.error(f"did not take {wanted:g} stars: it showed {float(after.value):g}.")


async def _click_star(widget: Widget, stars: tuple[str, ...], count: float) -> None:
    await widget.aim()
    index = math.ceil(count) - 1
    box = await widget.box(stars[index])
    point = Point(box.x0 + max(count - index - 0.25, 0.05) * box.width, box.center.y)
    await widget.mouse.move(point.x - 1, point.y)
    await widget.next_frames()
    await widget.input.click(point)
    await widget.mouse.move(0, 0)  # stars light up under the pointer
    await widget.settle()


async def step(widget: Widget, text: str) -> None:
    """Press minus or plus until the number is right. If it cannot be, go back to the number that was there."""
    wanted = float(number_value(text, widget.before.locale))
    _require_reachable(widget, wanted)
    was = float(number_value(widget.before.value or "0", widget.before.locale))
    if not _is_same(reached := await _step_to(widget, was, wanted), wanted):
        await _step_to(widget, reached, was)
        raise widget.error(f"cannot be set to {wanted:g}: it stopped at {reached:g}.")


async def _step_to(widget: Widget, now: float, wanted: float) -> float:
    rises = wanted > now
    while not _is_same(now, wanted) and (wanted > now) == rises and not widget.out_of_time:
        await widget.click(widget.before.parts[rises])
        if not (state := await widget.read()):
            raise widget.error("was drawn anew after a press, so its number is not known. Capture the screen again.")
        was, now = now, float(number_value(state.value or "0", state.locale))
        if now == was:
            break
    return now


def _is_same(one: float, other: float) -> bool:
    return abs(one - other) < 1e-6
