"""Type into fields that suggest as one types, and into those that make a tag of each entry."""

from anyscreen.devices.errors import ActionError
from anyscreen.devices.text.spans import members_of
from anyscreen.devices.text.values import plain
from anyscreen.devices.web.widgets.choosing import choose, give_up, open_list, pick
from anyscreen.devices.web.widgets.search import ChoiceSearch, exactly, offers_to_make
from anyscreen.devices.web.widgets.widget import Widget


async def take_suggestion(widget: Widget, text: str) -> bool:
    """Choose the suggestion that is the very text that was typed. Any other text stays, with its list open."""
    listed = await widget.choices()
    found = exactly(text, listed.choices)
    if listed.scroller and (found.hidden_by if found else listed.choices[0].is_stated):
        found = await ChoiceSearch(widget, text).find_exact(may_type=False)
    if not found or await widget.frame.evaluate("ref => !!__anyscreen.elementOf(ref).closest('a[href]')", found.ref):
        return False
    await pick(widget, found, widget.before.model_copy(update={"kind": "typeahead"}))
    widget.pressed_enter = listed.has_highlight  # Enter would only have chosen the highlighted one
    return True


async def search_and_choose(widget: Widget, text: str) -> None:
    """In a select with a search box, a text that is no whole option narrows the list, as it would for a person."""
    await widget.click()
    await widget.write(text)
    await widget.settle()
    if not text or await take_suggestion(widget, text):
        return
    if not any(plain(text) in plain(choice.text) for choice in (await widget.choices()).choices):
        await widget.write("")
        await choose_each(widget, text)


async def choose_each(widget: Widget, text: str) -> None:
    """An empty select does not show that it takes several. `a, b` is two values if each is an option and it is not."""
    first, *others = members_of(text) or [text]
    if not others:
        return await choose(widget, text)
    await open_list(widget)
    is_whole = await ChoiceSearch(widget, text).find_exact()
    if is_whole or not all([await ChoiceSearch(widget, member).find_exact() for member in (*others, first)]):
        return await choose(widget, text)
    for member in (first, *others):
        await choose(widget, member)
    if (after := await widget.read()) and plain(first) not in plain(after.value):
        raise widget.error(f"takes one value, and now has the last of these: {after.value!r}.")


async def add_members(widget: Widget, text: str) -> None:
    """Add each of a list of tags or options to those that are there."""
    members = members_of(text)
    if len(members) > 1 and widget.before.kind == "multi_select":
        await widget.click()
        members = [text] if exactly(text, (await widget.choices()).choices) else members
    for member in members:
        if not widget.before.writable:
            await choose(widget, member)
        elif not await _add_tag(widget, member):
            return await widget.write(text, widget.before.input)  # a plain field, which takes the list as text
    await widget.close()


async def _add_tag(widget: Widget, tag: str) -> bool:
    if not (before := await widget.read()):
        raise widget.error("is no longer on the page. Capture the screen again.")
    if plain(tag) in map(plain, before.members):
        return True
    await widget.write(tag, before.input)
    await widget.settle()
    listed = await widget.choices()
    offer = next((choice for choice in listed.choices if offers_to_make(tag, choice)), None)
    if choice := exactly(tag, listed.choices) or offer:
        if choice.disabled:
            await give_up(widget, before)
            raise widget.error(f"has {choice.text!r}, but that option is disabled.")
        await widget.click(choice.ref)
        widget.pressed_enter = True
        if choice is offer and await widget.text_of(before.input or "") == tag:  # it only says how
            await widget.write(tag, before.input)
            await widget.press_enter()
    elif any(choice.is_stated and not choice.disabled for choice in listed.choices) and listed.has_highlight:
        await choose(widget, tag)  # Enter would take the first suggestion, which is another
        return True
    else:
        await widget.press_enter()
    after = await widget.read()
    if not after or plain(tag) in map(plain, after.members):
        return True
    if not after.typed and (after.value != before.value or await widget.ask("hasNewText", tag)):
        return True
    if after.typed == tag and before.kind in {"tags", "typeahead"} and not before.members:
        widget.pressed_enter = False
        return False
    await give_up(widget, before)
    raise ActionError(f"{before.name!r} did not take {tag!r}. It may be no option, or not allowed as a new one.")
