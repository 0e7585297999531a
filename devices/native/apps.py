"""Tell what `Open` names."""

import re
from collections.abc import Mapping
from urllib.parse import urlsplit

from anyscreen.devices.errors import ActionError
from anyscreen.devices.text.values import plain

_NEVER = {"file", "content", "javascript", "data", "intent"}
_ENDINGS = r"com|org|net|edu|gov|io|co|dev|info|uk|de|fr|es|it|nl|jp|cn|in|br|ca|au|eu"


def link_in(name: str) -> str | None:
    """Return the web address or deep link that this is. `example.com` is one; `com.example` is an app's id."""
    if scheme := re.fullmatch(r"([a-zA-Z][a-zA-Z0-9+.-]*):\S+", name):
        if scheme[1].lower() in _NEVER:
            raise ActionError(f"`{scheme[1]}:` addresses are never opened. Give an app, a web address or a deep link.")
        try:
            urlsplit(name)  # as pyatv does, without catching this
        except ValueError as error:
            raise ActionError(f"{name!r} is not a valid address ({error}). Correct it.") from error
        return name
    site = re.fullmatch(rf"(?!(com|org|net)\.)([\w-]+\.)+({_ENDINGS})(/\S*)?", name, re.IGNORECASE)
    return f"https://{name}" if site else None


def is_app_id(name: str) -> bool:
    return bool(re.fullmatch(r"[A-Za-z][\w-]*(\.[\w-]+)+", name, re.ASCII))


def squeezed(name: str) -> str:
    """An app's name without case, accents, spaces or the words around it, as in `the Clock app`."""
    return re.sub(r"[\W_]", "", re.sub(r"^the | app$", "", plain(name)))


def app_named(name: str, apps: Mapping[str, str]) -> str | None:
    """Return the id of the one app, among names by id, that is called this or has this word in its name."""
    wanted = squeezed(name)
    exact = [app for app, label in apps.items() if app == name or (wanted and squeezed(label) == wanted)]
    found = exact or [app for app, label in apps.items() if wanted in plain(label).split()]
    if len(found) > 1:
        raise ambiguous(name, found)
    return found[0] if found else None


def ambiguous(name: str, found: list[str]) -> ActionError:
    return ActionError(f"Several apps match {name!r}: {', '.join(sorted(found)[:10])}. Give the id of one.")


def no_such_app(name: str) -> ActionError:
    return ActionError(f"No app called {name!r} was found. Check that it is installed, or give its id.")
