"""Choose in selects, trees, cascades, groups of radio buttons and menus."""

import contextlib
import itertools

from playwright.async_api import Error

from anyscreen.devices.errors import ActionError
from anyscreen.devices.text.phrases import may_hold
from anyscreen.devices.text.spans import levels_of
from anyscreen.devices.text.values import option_index, plain
from anyscreen.devices.web.widgets.search import ChoiceSearch, exactly
from anyscreen.devices.web.widgets.state import ListChoice, WidgetState
from anyscreen.devices.web.widgets.widget import Widget

_HOLDS_A_CHOICE = {"select", "multi_select", "typeahead", "tags", "text", "search", "time", "tree"}


async def choose_native(widget: Widget, ref: str, option: str) -> None:
    field = (await widget.frame.evaluate_handle("ref => __anyscreen.elementOf(ref)", ref)).as_element()
    if not field:
        raise widget.error("is no longer on the page. Capture the screen again.")
    options = await field.evaluate("e => [...e.options].filter(o => !o.disabled).map(o => [o.index, o.label])")
    chosen = options[option_index(option, [" ".join(label.split()) for _, label in options])][0]
    await widget.aim(ref)
    kept = await field.evaluate("e => e.multiple ? [...e.selectedOptions].map(o => o.index) : []")
    if ref == widget.before.ref:  # a calendar may close if its own list takes the focus
        await field.focus()
    await field.select_option(index=[*kept, chosen], force=True)


async def choose(widget: Widget, option: str) -> None:
    """Make `option` the widget's value, or one of its values. Where nothing holds a value, pick it from a menu."""
    before = await widget.read() or widget.before
    if before.kind in _HOLDS_A_CHOICE and plain(option) in map(plain, before.members):
        return await widget.close()
    try:
        await open_list(widget)
        choice = await _reach(widget, option)
        await pick(widget, choice, before)
    except ActionError:
        with contextlib.suppress(ActionError, Error):
            await give_up(widget, before)
        raise


async def pick(widget: Widget, choice: ListChoice, before: WidgetState) -> None:
    """Click a choice that is in view, close the list, and read the value back."""
    if choice.disabled:
        raise widget.error(f"has {choice.text!r}, but that option is disabled.")
    is_there = choice.ticked and (before.kind != "select" or choice.tick_box is not None)
    if not is_there:
        await widget.click(choice.tick_box or choice.ref)
    if before.kind not in _HOLDS_A_CHOICE and not before.group:
        return
    again = exactly(choice.text, (await widget.choices()).choices)
    await widget.close()
    if is_there or (again and again.ticked) or not (after := await widget.read()):
        return
    if before.group:
        if again and not again.selected and any(c.ticked or c.selected for c in (await widget.choices()).choices):
            raise widget.error(f"did not take {choice.text!r}: another option is still the chosen one.")
    elif not _shows(after, before, choice) and (after.value or not await widget.ask("hasNewText", choice.text)):
        raise widget.error(f"did not take {choice.text!r}: it shows {after.value[:200]!r}.")


async def give_up(widget: Widget, before: WidgetState) -> None:
    """Take back a search that found nothing, and close the list."""
    if (now := await widget.read()) and now.input and now.writable and now.typed != before.typed:
        await widget.write(before.typed or "", now.input)
        await widget.settle()
    await widget.close()


async def open_list(widget: Widget) -> None:
    state = widget.before
    if state.group or (await widget.choices()).choices:
        return
    if state.kind in _HOLDS_A_CHOICE or state.opens or state.native == "clickable":
        await widget.click()
        if state.writable or await _has_opened(widget):
            return
    if state.kind in _HOLDS_A_CHOICE:
        await widget.keyboard.press("ArrowDown")
        await widget.settle()
    else:
        await widget.click(button="right")
    if not await _has_opened(widget):
        raise widget.error("opens no list or menu. Choose in a select, or tap the option itself.")


async def _has_opened(widget: Widget) -> bool:
    listed = await widget.choices()
    return bool(listed.choices or listed.search)


async def _reach(widget: Widget, option: str) -> ListChoice:
    """Find the option. If it is a path, open each level on the way."""
    levels, choices = levels_of(option), (await widget.choices()).choices
    if len(levels) == 1 or exactly(option, choices):
        return await ChoiceSearch(widget, option).find()
    if not await ChoiceSearch(widget, levels[0]).find_exact(may_type=False):  # such as "Europe / Oslo" in a flat list
        return await ChoiceSearch(widget, option).find()
    above = None
    for level in levels[:-1]:
        above = await ChoiceSearch(widget, level, below=above).find(may_type=False)
        if above.disabled:
            raise widget.error(f"has {above.text!r}, but that option is disabled.")
        if not above.expanded and not _shows_children(above, (await widget.choices()).choices):
            await widget.click(above.expander or above.ref)
    return await ChoiceSearch(widget, levels[-1], below=above).find(may_type=False)


def _shows_children(node: ListChoice, choices: tuple[ListChoice, ...]) -> bool:
    """Without ARIA, an open node is known by the indented row under it."""
    following = [choice for before, choice in itertools.pairwise(choices) if before.ref == node.ref]
    return bool(following) and 4 < following[0].left - node.left < 60


def _shows(after: WidgetState, before: WidgetState, choice: ListChoice) -> bool:
    """A widget may show more than the option, a part of it, or only how many are chosen."""
    shown = [text for text in (*after.displayed, after.value) if text]
    lines = [choice.text, *choice.lines]
    if any(plain(line) in map(plain, [text, *levels_of(text)]) for text in shown for line in lines):
        return True
    if after.value == before.value or not after.value:
        return False
    return after.kind == "multi_select" or any(may_hold(a, b) or may_hold(b, a) for a in shown for b in lines)
