"""Find an app's bundle id by name."""

import contextlib

from anyscreen.devices.errors import ActionError
from anyscreen.devices.ios.session import AppiumSession
from anyscreen.devices.native.apps import app_named, is_app_id


def bundle_id(session: AppiumSession, name: str) -> str | None:
    """Appium lists the apps of a cabled device, but not those of a simulator or of most clouds."""
    if is_app_id(name):
        return name
    names: dict[str, str] = {}
    with contextlib.suppress(ActionError):
        for kind in ("User", "System"):
            listed = session.ask("listApps", applicationType=kind)
            names |= {app: str(about.get("CFBundleDisplayName") or "") for app, about in listed.items()}
    return app_named(name, names)
