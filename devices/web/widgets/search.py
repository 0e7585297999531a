"""Find one choice in an open list: among those drawn, by its search box, by scrolling, or under a closed node."""

import contextlib
import re
from collections.abc import Sequence

from anyscreen.devices.errors import ActionError
from anyscreen.devices.text.date_patterns import shows_time
from anyscreen.devices.text.dates import read_date
from anyscreen.devices.text.values import option_index, plain
from anyscreen.devices.web.widgets.state import ChoiceList, ListChoice
from anyscreen.devices.web.widgets.widget import Widget

_LONG_LIST = 15  # in screenfuls


def exactly(wanted: str, choices: Sequence[ListChoice]) -> ListChoice | None:
    """The choice with this very text, or else the only one with a line that is. A remark in brackets may follow."""
    same = [c for c in choices if c.text == wanted] or [c for c in choices if plain(c.text) == plain(wanted)]
    if same:
        return min(same, key=lambda choice: choice.disabled)
    lined = [c for c in choices if plain(wanted) in {plain(re.sub(r"\s*[(<].*[)>]$", "", line)) for line in c.lines}]
    if not lined and re.fullmatch(r"(?i)\d\d?:\d\d ?([ap]m)?", wanted):
        with contextlib.suppress(ValueError):
            lined = [c for c in choices if len(c.text) < 12 and shows_time(c.text, read_date(wanted, "time"))]
    return lined[0] if len(lined) == 1 else None


def offers_to_make(wanted: str, choice: ListChoice) -> bool:
    """Such as `Create "rye"`."""
    return bool(re.search(rf"[\"“']{re.escape(wanted)}[\"”']", choice.text, re.IGNORECASE))


class ChoiceSearch:
    """The search for one text. `seen` has every choice that was met, for a looser match and for the error."""

    def __init__(self, widget: Widget, wanted: str, *, below: ListChoice | None = None) -> None:
        self._widget, self._wanted, self._below = widget, wanted, below
        self.seen: dict[str, None] = {}

    async def find(self, *, may_type: bool = True) -> ListChoice:
        if found := await self.find_exact(may_type=may_type):
            return found
        texts = list(self.seen)
        if not texts:
            raise self._widget.error(f"offers nothing for {self._wanted!r}. Check the spelling.")
        if self._widget.out_of_time:
            raise self._widget.error(f"is too long to search: {self._wanted!r} is not among {len(texts)} options.")
        self._wanted = texts[option_index(self._wanted, texts)]
        if found := await self.find_exact(may_type=may_type):
            return found
        raise ActionError(f"{self._wanted!r} was in the list, and is no longer.")

    async def find_exact(self, *, may_type: bool = True) -> ListChoice | None:
        listed = await self._widget.choices()
        found = self._among(listed) or (await self._by_typing(listed) if may_type else None)
        found = found or await self._by_scrolling() or await self._by_expanding()
        return await self._in_view(found) if found else None

    def _among(self, listed: ChoiceList) -> ListChoice | None:
        choices, texts = list(listed.choices), [choice.text for choice in listed.choices]
        if below := self._below:
            after = texts.index(below.text) if below.text in texts else 0  # another branch may be open above it
            choices = [choice for choice in choices[after:] + choices[:after] if choice.left > below.left + 2]
        says_nothing_found = len(choices) == 1 and not choices[0].is_stated and not exactly(self._wanted, choices)
        real = [choice for choice in choices if not offers_to_make(self._wanted, choice)]
        if not (says_nothing_found and plain(self._wanted) not in plain(choices[0].text)):
            self.seen |= dict.fromkeys(choice.text for choice in real)
        return exactly(self._wanted, real)

    async def _by_typing(self, listed: ChoiceList) -> ListChoice | None:
        widget = self._widget
        if not (box := listed.search or (widget.before.input if widget.before.writable else None)):
            return None
        known = len(self.seen)
        for query in dict.fromkeys([self._wanted, re.split(r"[\s,(]", self._wanted)[0]]):
            await widget.write(query, box)
            await widget.settle()
            listed = await widget.choices()
            if found := self._among(listed) or (await self._by_scrolling() if listed.scroller else None):
                return found
        if known:  # the search may go by something other than the text
            await widget.write("", box)
            await widget.settle()
        return None

    async def _by_scrolling(self) -> ListChoice | None:
        widget, listed = self._widget, await self._widget.choices()
        if (found := self._among(listed)) or not listed.scroller:
            return found
        if listed.scroller.room > _LONG_LIST * listed.scroller.page and (found := await self._by_halving(listed)):
            return found
        if (scroller := (await widget.choices()).scroller) and scroller.top:
            await widget.scroll(scroller, -scroller.top)
        last_top, waited = -1.0, False
        while not widget.out_of_time:
            listed = await widget.choices()
            if (found := self._among(listed)) or not (scroller := listed.scroller):
                return found
            if scroller.top < scroller.room - 1 and scroller.top > last_top:
                last_top, waited = scroller.top, False
                await widget.scroll(scroller, 0.9 * scroller.page + max(listed.choices[-1].hidden_by - 16, 0))
            elif waited:
                break
            else:  # the end of a list may fetch more
                last_top, waited = -1.0 if scroller.top > last_top else last_top, True
                await widget.settle()
        return None

    async def _by_halving(self, listed: ChoiceList) -> ListChoice | None:
        """Look where the text would be if the list is in order."""
        low, high = 0.0, listed.scroller.room if listed.scroller else 0.0
        while (scroller := listed.scroller) and high - low > scroller.page / 2 and not self._widget.out_of_time:
            middle = (low + high) / 2
            await self._widget.scroll(scroller, middle - scroller.top)
            listed = await self._widget.choices()
            order = [_sort_key(choice.text) for choice in listed.choices]
            if (found := self._among(listed)) or not order or order != sorted(order):
                return found
            low, high = (low, middle) if _sort_key(self._wanted) < order[0] else (middle, high)
        return None

    async def _by_expanding(self) -> ListChoice | None:
        opened: set[tuple[str, float]] = set()
        while not self._widget.out_of_time:
            choices = (await self._widget.choices()).choices
            by_arrow = any(choice.expander for choice in choices)
            closed = [c for c in choices if c.collapsed and (c.expander or not by_arrow) and not c.disabled]
            if not (node := next((c for c in closed if (c.text, c.left) not in opened), None)):
                break
            opened.add((node.text, node.left))
            await self._widget.click(node.expander or node.ref)
            if found := self._among(await self._widget.choices()):
                return found
        return await self._by_scrolling() if opened else None

    async def _in_view(self, choice: ListChoice) -> ListChoice | None:
        """A virtual list gives a row's node to another as it scrolls, so the row is looked for again."""
        listed = await self._widget.choices()
        if not choice.hidden_by or not listed.scroller:
            return choice
        await self._widget.scroll(listed.scroller, choice.hidden_by)
        await self._widget.settle()
        return self._among(await self._widget.choices())


def _sort_key(text: str) -> str:
    return re.sub(r"\d+", lambda number: number[0].zfill(12), plain(text))
