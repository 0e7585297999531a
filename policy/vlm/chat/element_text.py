"""One element in the words that a general model reads, such as `[7]select "Size" ="M" of "S"|"M"`."""

import json
import re
from collections.abc import Set
from urllib.parse import urlsplit

from anyscreen.devices.screen import Element, Role

MAX_TEXT = 400
MAX_VALUE = 1000
MAX_OPTIONS = 30
_CAPTURE_KEEPS = {1000, 20_000}  # characters of a text, and of a web field's value
_STATES = ("checked", "unchecked", "selected", "expanded", "collapsed", "disabled", "readonly", "required", "focused")
_BY_ROLE = {
    Role.TEXT: "",
    Role.TEXT_FIELD: "field",
    Role.PICTURE: "image",
    Role.CONTAINER: "pane",
    Role.TAB_BAR: "tab",
    Role.TOGGLE: "switch",
    Role.PAGE_CONTROL: "pager",
    Role.SEGMENTED_CONTROL: "segment",
}
_TELLING_NATIVE_ROLES = {"textarea", "canvas", "email", "url", "tel", "color", "month", "week", "datetime-local"}
_OF_ANY_ICON = {"btn", "icon", "svg", "inline", "fa", "fas", "far", "bi", "mdi", "glyphicon", "solid", "sm", "xs", "lg"}


def element_text(
    index: int, element: Element, place: str, words: Set[str], *, whole: bool = False, options_of: int | None = None
) -> str:
    """`place` is the screen's address. Of many options, those that have one of `words` are shown too.

    `options_of` is the first element that has the same options or menu, which are not listed again.
    """
    label = _label(element)
    parts = [_kind(element), cut(label, None if whole else MAX_TEXT) if label or element.role is Role.TEXT else ""]
    if element.value or (element.is_field and not element.options):
        parts.append(f"={cut(element.value, None if whole else MAX_VALUE)}")
    if choices := choices_of(element):
        is_repeated = options_of not in {None, index} and len(choices) > 2
        parts.append(f"of the options of [{options_of}]" if is_repeated else _options(choices, words, whole))
    if span := element.range:
        ends = ("" if end is None else f"{end:.10g}" for end in (span.minimum, span.maximum))
        parts.append("..".join(ends) + (f" by {span.step:g}" if span.step not in {None, 1} else ""))
    if element.placeholder not in {"", label} and not element.value:
        parts.append(f"like {cut(element.placeholder, 60)}")
    elif element.hint and (whole or not re.search(r"\w", label)):
        parts.append(f"hint {cut(element.hint if whole else _gist(element.hint), 120 if whole else 60, counted=False)}")
    if element.unstruck is not None:
        parts.append(f"not struck out {cut(element.unstruck, 60)}")
    parts += [state for state in _STATES if state in element.state - _implied_states(element)]
    parts += ["draggable"] * element.draggable + ["editable"] * element.editable
    if element.url and (
        whole or not (label or element.url.endswith("#")) or _host(element.url) not in {"", _host(place)}
    ):
        parts.append(f"to {short_address(element.url, place, 2000 if whole else 50)}")
    if whole and element.context:
        parts.append(f"in {cut(element.context, None)}")
    return f"[{index}]{' '.join(filter(None, parts))}"


def choices_of(element: Element) -> tuple[str, ...]:
    return element.options or element.menu


def cut(text: str, limit: int | None, *, counted: bool = True) -> str:
    """Quoted and escaped, so that a screen's words cannot pose as a line of the prompt. A cut is marked."""
    quoted = json.dumps(text[:limit], ensure_ascii=False)
    if limit is not None and len(text) > limit:
        return quoted + (f"…+{len(text) - limit}" if counted else "…")
    return f"{quoted}…(the rest was not captured)" if len(text) in _CAPTURE_KEEPS else quoted


def short_address(url: str, place: str, limit: int) -> str:
    """Without the site, if that is the one of `place`."""
    site = re.match(r"\w+://[^/]+(?=/)", place)
    return cut(url.removeprefix(site[0]) if site and url.startswith(f"{site[0]}/") else url, limit, counted=False)


def words_of(text: str) -> set[str]:
    """Each by its first five letters, which serves for its other forms too."""
    return {word[:5] for word in re.findall(r"\w{3,}|\d+", text.casefold())}


def _kind(element: Element) -> str:
    if element.native_role in _TELLING_NATIVE_ROLES:
        return element.native_role
    if element.kind not in {"", "text", "cell", "heading"} and not (
        element.kind == "button" and element.role is Role.ICON
    ):
        return element.kind
    if element.tappable and (element.role is Role.TEXT or element.native_role == "clickable"):
        return "clickable"
    return _BY_ROLE.get(element.role, element.role.value.lower())


def _implied_states(element: Element) -> set[str]:
    return {"collapsed"} if element.is_picker or element.menu else set()


def _gist(hint: str) -> str:
    """Each word once, without those that every icon's classes have."""
    words = dict.fromkeys(word for word in re.split(r"[\s_-]+", hint) if word and word not in _OF_ANY_ICON)
    return " ".join(words) or hint


def _label(element: Element) -> str:
    """A list with no caption may have been named by its own options."""
    is_its_options = len(element.options) > 1 and element.label.startswith(" ".join(element.options[:2]))
    return "" if is_its_options else element.label


def _options(options: tuple[str, ...], words: Set[str], whole: bool) -> str:
    shown = list(options if whole else options[:MAX_OPTIONS])
    shown += [option for option in options[len(shown) :] if words_of(option) & words][:MAX_OPTIONS]
    rest = f"…+{len(options) - len(shown)}" * (len(shown) < len(options))
    return f"of {'|'.join(cut(option, None if whole else 100) for option in shown)}{rest}"


def _host(url: str) -> str:
    try:
        return urlsplit(url).netloc
    except ValueError:
        return ""
