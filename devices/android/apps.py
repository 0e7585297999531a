"""Find an app's launcher activity. Stock adb shows ids and no labels, and few ids spell the app's name."""

import re

from anyscreen.devices.native.apps import ambiguous, squeezed

QUERY = "cmd package query-activities --brief -a android.intent.action.MAIN -c"
"""The launcher's category follows."""
_FILLER = {"com", "org", "net", "android", "app", "apps", "mobile"}


def launcher_activities(listing: str) -> dict[str, str]:
    """Return `package/activity` by package."""
    activities: dict[str, str] = {}
    for activity, package in re.findall(r"^\s*(([\w.]+)/[\w.$]+)\s*$", listing, re.MULTILINE):
        activities.setdefault(package, activity)
    return activities


def package_called(name: str, packages: list[str]) -> str | None:
    """Return the package with this id, or whose id says this name and nothing else, as com.android.settings does.

    A longer id proves nothing: com.google.android.apps.docs is Drive, and org.telegram.messenger is Telegram.
    """
    if name in packages:
        return name
    found = [package for package in packages if words_of(package) == [squeezed(name)]]
    if len(found) > 1:
        raise ambiguous(name, found)
    return found[0] if found else None


def maker_in(name: str, packages: list[str]) -> str:
    """The first word of a name such as Google Maps, if it is an installed app's maker. Icons often leave it out."""
    first, _, rest = re.sub(r"(?i)^the ", "", name).partition(" ")
    return squeezed(first) if rest and any(words_of(package)[:1] == [squeezed(first)] for package in packages) else ""


def words_of(package: str) -> list[str]:
    return [squeezed(word) for word in package.split(".") if word not in _FILLER]
