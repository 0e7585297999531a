"""What a web address tells: its site, which others are of its kind, and whether loading it may do something."""

import re
from itertools import pairwise
from posixpath import dirname
from urllib.parse import parse_qsl, unquote

from anyscreen.agent.meaning.controls import open_up
from anyscreen.agent.meaning.words import spelled
from anyscreen.devices.screen import Screen
from anyscreen.devices.text.urls import url_parts

_NUMBERED = re.compile(r"(?i)[0-9a-f]{8}[0-9a-f-]{4,}|\d+")
_FILES = re.compile(r"(?i)\.(?!(?:x?html?|php|aspx?|jsp|cgi|do|action|md)$)[a-z][a-z0-9]{1,4}$")
_FEEDS = {"rss", "atom", "api", "raw"}
_NARROWS = re.compile(r"(?i)start|.*(time|date|filter|index)")
_ACTS = re.compile(
    r"(?:log|sign)(?:out|off)|del|delete|remove|destroy|trash|purge|erase|clear|reset|toggle|cancel|close|reopen|"
    r"(?:un|de|re)?(?:watch|star|follow|subscribe|lock|pin|publish|archive|activate|install|assign|mark|ban|block)|"
    r"enable|disable|approve|reject|accept|confirm|resolve|restore|revert|retire|take|vote|like|pay|buy|send|run|"
    r"start|stop|pause|restart|shutdown|rebuild|recheck|sync|clone|duplicate|export|download|set|switch|impersonate|"
    r"(?:un)?(?:bookmark|favou?rite|quicklink)|token|csrf|nonce|sectok|lang|locale|setlang"
)


def site_of(screen: Screen) -> str:
    """The site, the folder of a local page, or the app."""
    return site_at(screen.location) if screen.platform == "web" else screen.location


def site_at(address: str) -> str:
    url = url_parts(address)
    return dirname(url.path) if url.scheme == "file" else url.netloc.removeprefix("www.")


def page_of(address: str) -> str:
    """Less a fragment that only names a place on the page. One with a slash is a single-page app's route."""
    page, _, fragment = address.partition("#")
    return address if "/" in fragment else page


def pattern_of(address: str) -> str:
    """The same for the pages of two records that differ by their numbers."""
    segments, query = _parts(address)
    return _NUMBERED.sub("#", "/".join(segments) + "".join(f"?{name}={value}" for name, value in query))


def families_of(address: str) -> set[str]:
    """Patterns in which one part may be anything. Pages of one family may be the same page of different records."""
    segments, query = _parts(address)
    segments = [_NUMBERED.sub("#", segment) for segment in segments]
    names = "".join(f"?{name}" for name, _ in query)
    paths = ("/".join([*segments[:at], "*", *segments[at + 1 :]]) for at in range(len(segments)))
    values = _NUMBERED.sub("#", "".join(f"?{name}={value}" for name, value in query))
    return {*(path + values for path in paths), *(["/".join(segments) + names] if query else ())}


def may_act(address: str) -> bool:
    """Whether it has a word by which a link does something, such as `logout`, or a token that only an act needs."""
    segments, query = _parts(address)
    asked = (f"{name} {value}" for name, value in query if "/" not in value and not _NARROWS.fullmatch(name))
    said = spelled(open_up(" ".join([*segments[-3:], *asked])))
    return any(map(_ACTS.fullmatch, [*said, *map("".join, pairwise(said))]))


def is_file(address: str) -> bool:
    """A download or a feed, and no screen of the app."""
    return bool(_FILES.search(url_parts(address).path)) or not _FEEDS.isdisjoint(_parts(address)[0])


def _parts(address: str) -> tuple[list[str], list[tuple[str, str]]]:
    url = url_parts(page_of(address))
    route = url_parts(url.fragment)
    segments = [unquote(part) for part in f"{url.path}/{route.path}".split("/") if part.strip("!")]
    return segments, sorted([*parse_qsl(url.query), *parse_qsl(route.query)])
