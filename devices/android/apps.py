"""Find an app's launcher activity by name. Stock adb shows no labels, so names are matched against ids."""

import re

from anyscreen.devices.native.apps import ambiguous, squeezed

QUERY = "cmd package query-activities --brief -a android.intent.action.MAIN -c android.intent.category.LAUNCHER"
_FILLER = {"com", "org", "net", "android", "app", "apps", "mobile"}


def launcher_activity(name: str, listing: str) -> str | None:
    """Return `package/activity` for a package's id, or for the name that its last words spell."""
    activities: dict[str, str] = {}
    for activity, package in re.findall(r"^\s*(([\w.]+)/[\w.$]+)\s*$", listing, re.MULTILINE):
        activities.setdefault(package, activity)
    if name in activities:
        return activities[name]
    found = [package for package in activities if squeezed(name) in _spellings(package)]
    if len(found) > 1:
        raise ambiguous(name, found)
    return activities[found[0]] if found else None


def _spellings(package: str) -> set[str]:
    """com.google.android.apps.maps is `maps` or `googlemaps`, but not `google`."""
    words = [squeezed(word) for word in package.split(".") if word not in _FILLER]
    return {"".join(words[start:]) for start in range(len(words))}
