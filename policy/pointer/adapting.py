"""Adapt the network's choice to what its element and the device can take."""

import difflib

from anyscreen.devices.actions import target_of
from anyscreen.devices.errors import ActionError
from anyscreen.devices.screen import Element, Role, Screen
from anyscreen.devices.text.spans import members_of
from anyscreen.devices.text.values import option_index, plain
from anyscreen.policy.base import Situation
from anyscreen.policy.command import split_command
from anyscreen.policy.pointer.encoder import shared_encoder
from anyscreen.policy.pointer.labels import WITH_TEXT, ActionLabel
from anyscreen.policy.pointer.values import Span, is_date, number_at, value_for


def needs_span(label: ActionLabel) -> bool:
    return label.name in WITH_TEXT or (
        label.name == "tap" and label.element is not None and label.element.kind == "rating"
    )


def adapted(label: ActionLabel, span: Span | None, situation: Situation) -> ActionLabel | None:
    """Give a label the text of its span, in the form that its element takes. None if it cannot be carried out."""
    element = label.element
    if element is None:
        just_failed = situation.history and situation.history[-1].effect == "failed"
        if label.name == "done" and just_failed:
            return None
        return ActionLabel(label.name, text=span.text) if span else label
    if "covered" in element.state and _is_veiled(situation.screen):
        return None
    if label.name == "hover" and "hover" not in situation.allowed:
        return ActionLabel("tap", element)
    if span is None:
        return label
    if label.name == "tap":  # on a rating, which would get the star in its middle
        stars = number_at(span, anywhere_in_clause=True)
        return ActionLabel("type", element, stars) if stars else None
    if _is_only_on_the_way(element, span, situation):
        return ActionLabel("tap", element)
    element = _in_the_named_row(element, situation)
    return _giving(label.name, element, value_for(element, span, situation.screen))


def _is_only_on_the_way(element: Element, span: Span, situation: Situation) -> bool:
    """In `open Profile, type Ada into Name`, Profile takes no text, though a title that edits in place might."""
    if element.is_field or element.is_picker or element.editable or element.options or not element.label:
        return False
    words, own = split_command(situation.goal), set(plain(element.label).split())
    naming = {word.clause for word in words if plain(word.text) in own}
    giving = {word.clause for word in words if span.start <= word.start < span.end}
    is_opened = any(getattr(target_of(past.action), "label", "") == element.label for past in situation.history)
    return bool(naming and giving) and max(naming) < min(giving) and not is_opened


def _in_the_named_row(cell: Element, situation: Situation) -> Element:
    """The network weighs the rows Rake and Rake XL alike. A command that says only Rake means the first."""
    if cell.kind != "cell":
        return cell
    said = {plain(word.text) for word in split_command(situation.goal)}.intersection(plain(cell.row_header).split())
    column = [e for e in situation.screen.elements if e.kind == "cell" and e.column_header == cell.column_header]
    named = [e for e in column if said and set(plain(e.row_header).split()) == said]
    return named[0] if len(named) == 1 else cell


def _giving(name: str, element: Element, text: str) -> ActionLabel | None:
    opens_calendar = element.kind == "button" and "collapsed" in element.state
    if is_date(text) and (opens_calendar or (element.options and not any(text in o for o in element.options))):
        return ActionLabel("type", element, text)  # the driver finds the calendar, or the date's other parts
    if element.options:
        option = _option(_next_member(text, element), element.options)
        return ActionLabel("select", element, option) if option else None
    if element.is_picker:
        is_list = len(members_of(text)) > 1 and element.kind == "multi_select"
        is_written = element.role is Role.TEXT_FIELD and (name != "select" or element.kind == "multi_select")
        return ActionLabel("type" if is_list or is_written else "select", element, text)
    if element.kind == "text" and "readonly" in element.state:  # all that it can do is open a list
        return ActionLabel("select", element, text)
    if name == "select":
        return (
            ActionLabel("type", element, text) if element.is_field or element.editable else ActionLabel("tap", element)
        )
    edits_in_place = element.editable or element.kind in {"cell", "heading"} or element.native_role == "clickable"
    takes_text = element.is_field or edits_in_place or element.native_role == "ocr" or "/" in text
    return ActionLabel(name, element, text) if takes_text else None


def _next_member(text: str, element: Element) -> str:
    """A picker that lists its options takes one at a time."""
    if element.kind != "multi_select" or text in element.options:
        return text
    held = set(map(plain, members_of(element.value)))
    return next((member for member in members_of(text) if plain(member) not in held), text)


def _is_veiled(screen: Screen) -> bool:
    """Whether something lies over the whole page, so that no scrolling will uncover a target."""
    return all(e.state & {"covered", "floating", "offscreen"} for e in screen.elements if e.tappable)


def _option(said: str, options: tuple[str, ...]) -> str | None:
    """The option that these words name: by spelling if possible, and else by a clearly closest meaning."""
    try:
        return options[option_index(said, options)]
    except ActionError:
        folded = {plain(option): option for option in options[:500] if option}
    inside = [text for text in folded if f" {text} " in f" {plain(said)} "]
    if close := sorted(inside, key=len, reverse=True) or (
        not any(map(str.isdigit, said)) and difflib.get_close_matches(plain(said), folded, cutoff=0.85)
    ):
        return folded[close[0]]
    if len(folded) < 2 or any(map(str.isdigit, said)):
        return None
    meanings = shared_encoder().meanings([said, *folded])
    *_, (second, _), (best, text) = sorted(zip((meanings[1:] @ meanings[0]).tolist(), folded, strict=True))
    return folded[text] if best > 0.6 and best - second > 0.15 else None
