"""An app's map: for each move that has been made, the screen that it led to. One file a move, under `maps`."""

import hashlib
import logging
import re
from collections import defaultdict
from functools import cached_property
from pathlib import Path
from typing import Literal

from anyscreen.agent.maps import addresses
from anyscreen.agent.maps.moves import destination
from anyscreen.agent.meaning import controls
from anyscreen.devices.folders import home_folder
from anyscreen.devices.screen import Element, Frozen, Screen
from anyscreen.episodes.files import write_whole

logger = logging.getLogger(__name__)

MAX_ELEMENTS = 400
_MAX_COMMANDS = 10
_ENOUGH_ALIKE = 2  # pages of one family, after which the rest are taken to be the same


class Passage(Frozen):
    format: Literal[1]
    key: str
    """The address pattern of a link, or else the page and the name of the control."""
    label: str
    address: str = ""
    screen: Screen
    commands: tuple[str, ...] = ()
    """The latest that were verified by way of it."""

    @property
    def form(self) -> frozenset[str]:
        """What is the same on this page for any record: its fields, its buttons and its columns."""
        elements = self.screen.elements
        own = (e for e in elements if e.tappable and not (controls.is_link(e) or e.cell or controls.is_switch(e)))
        names = (*(element.label for element in own), *(element.column_header for element in elements))
        return frozenset(re.sub(r"\d+", "", name) for name in names)


class AppMap:
    def __init__(self, screen: Screen) -> None:
        """That of the app which this screen is of."""
        site = addresses.site_of(screen)
        name = re.sub(r"[^\w.-]+", "-", site).strip(".-")[-60:]
        self.folder = home_folder() / "maps" / f"{screen.platform}-{name}-{_digest(site)[:6]}"

    @cached_property
    def passages(self) -> dict[str, Passage]:
        read = filter(None, map(_read, sorted(self.folder.glob("*.json"))))
        return {passage.key: passage for passage in read}

    def note(self, move: Element, before: Screen, after: Screen, command: str = "") -> None:
        """The screens are without secrets."""
        key = key_of(move, before)
        file = self.folder / f"{_digest(key)}.json"
        earlier = known.commands if file.exists() and (known := _read(file)) else ()
        passage = Passage(
            format=1,
            key=key,
            label=move.label,
            address=destination(move, before),
            screen=after.model_copy(update={"image": b"", "elements": _kept(after), "busy": False}),
            commands=tuple(dict.fromkeys(filter(None, [*earlier, command])))[-_MAX_COMMANDS:],
        )
        write_whole(file, passage.model_dump_json(exclude_defaults=True).encode())
        if "passages" in vars(self):
            self.passages[key] = passage
            vars(self).pop("_families", None)

    def passage(self, move: Element, screen: Screen) -> Passage | None:
        """Where this move led, or its like for another record."""
        if known := self.passages.get(key_of(move, screen)):
            return known
        families = addresses.families_of(address) if (address := destination(move, screen)) else ()
        return next((self._families[family] for family in sorted(families) if family in self._families), None)

    def beyond(self, move: Element, screen: Screen) -> Screen | None:
        """The screen that this move should lead to. Another record's page is given this one's name."""
        if not (passage := self.passage(move, screen)):
            return None
        shown, (old, new) = passage.screen, (passage.label, move.label)
        if old == new or min(len(old), len(new)) < 3 or not passage.address:
            return shown

        def renamed(element: Element) -> Element:
            texts = {field: getattr(element, field) for field in ("label", "value", "section")}
            changes = {field: text.replace(old, new) for field, text in texts.items() if old in text}
            return element.model_copy(update=changes) if changes and element.url != passage.address else element

        changes = {"title": shown.title.replace(old, new), "elements": tuple(map(renamed, shown.elements))}
        return shown.model_copy(update=changes)

    @cached_property
    def _families(self) -> dict[str, Passage]:
        """Those whose known pages all have one form."""
        members: defaultdict[str, list[Passage]] = defaultdict(list)
        for passage in self.passages.values():
            for family in addresses.families_of(passage.address) if passage.address else ():
                members[family].append(passage)
        return {
            family: pages[0]
            for family, pages in members.items()
            if len(pages) >= _ENOUGH_ALIKE + family.startswith("*") and len({page.form for page in pages}) == 1
        }


def key_of(move: Element, screen: Screen) -> str:
    if address := destination(move, screen):
        return addresses.pattern_of(address)
    page = addresses.pattern_of(screen.location).partition("?")[0] if screen.platform == "web" else screen.title
    return f"{page} {move.role} {re.sub(r'[0-9]+', '#', move.label or move.hint) or move.box.x0}"


def name_on_any_page(move: Element, screen: Screen) -> str:
    """A menu that every page has in the same place is one move."""
    if destination(move, screen) or screen.platform != "web" or move.cell:
        return key_of(move, screen)
    return f"{move.label} {move.hint} {move.box}"


def _kept(screen: Screen) -> tuple[Element, ...]:
    """Of a long page, controls before texts."""
    ranked = sorted(enumerate(screen.elements), key=lambda pair: not pair[1].is_field)
    ranked.sort(key=lambda pair: not pair[1].tappable)
    return tuple(element for _, element in sorted(ranked[:MAX_ELEMENTS], key=lambda pair: pair[0]))


def _digest(text: str) -> str:
    return hashlib.sha256(text.encode(errors="replace")).hexdigest()[:16]


def _read(file: Path) -> Passage | None:
    """A map only saves time, so a file that is damaged or from a later version is passed over."""
    try:
        return Passage.model_validate_json(file.read_bytes())
    except (OSError, ValueError):
        logger.info("Passed over %s, which cannot be read", file)
        return None
