"""Grant and revoke the permissions that Android asks a person for."""

import contextlib
import logging
import re

from anyscreen.devices.android.adb import Adb
from anyscreen.devices.chores import Consent, SetPermissions
from anyscreen.devices.errors import ActionError

logger = logging.getLogger(__name__)

_GROUPS = {
    "activity": "ACTIVITY_RECOGNITION",
    "background_location": "ACCESS_BACKGROUND_LOCATION",
    "bluetooth": "BLUETOOTH_(CONNECT|SCAN|ADVERTISE)",
    "calendar": "(READ|WRITE)_CALENDAR",
    "camera": "CAMERA",
    "contacts": "(READ|WRITE)_CONTACTS",
    "location": "ACCESS_(FINE|COARSE)_LOCATION",
    "media": r"READ_MEDIA_\w+|(READ|WRITE)_EXTERNAL_STORAGE",
    "microphone": "RECORD_AUDIO",
    "notifications": "POST_NOTIFICATIONS",
    "phone": "(ANSWER_PHONE_CALLS|CALL_PHONE|READ_PHONE_(STATE|NUMBERS))",
    "photos": r"READ_MEDIA_(IMAGES|VIDEO|VISUAL_\w+)|READ_EXTERNAL_STORAGE",
    "sms": "(READ|RECEIVE|SEND)_SMS",
    "storage": "(READ|WRITE)_EXTERNAL_STORAGE",
}


def set_permissions(adb: Adb, chore: SetPermissions) -> None:
    askable = _askable(adb, chore.app)
    named: dict[str, Consent] = {}
    for name, consent in sorted(chore.permissions.items(), key=lambda pair: "." in pair[0]):  # the more exact last
        pattern = rf"android\.permission\.({_GROUPS[name]})" if name in _GROUPS else re.escape(name)
        meant = [permission for permission in askable if re.fullmatch(pattern, permission)]
        if not meant and ("." in name or (name, consent) == ("notifications", "deny")):
            raise ActionError(f"{chore.app} does not ask for {name} on this version of Android. Leave it out.")
        named |= dict.fromkeys(meant, consent)
    for permission in askable:
        if permission in named:
            _set(adb, chore.app, permission, named[permission])
        elif "all" in chore.permissions:
            try:
                _set(adb, chore.app, permission, chore.permissions["all"])
            except ActionError as error:
                if "GRANT_RUNTIME" in str(error) or "REVOKE_RUNTIME" in str(error):  # adb may change none at all
                    raise
                logger.info("The system keeps %s as it is: %s", permission, error)


def _askable(adb: Adb, app: str) -> list[str]:
    """Those of the app's permissions that are not simply given to it as it is installed."""
    dangerous = set(re.findall(r"permission:(\S+)", adb.read("pm list permissions -g -d")))
    listing = re.search(r"(?m)^( +)requested permissions:\n((?:\1 .*\n)*)", adb.read(f"dumpsys package {app}"))
    return [name for name in re.findall(r"(?m)^ +([\w.]+)", listing[2] if listing else "") if name in dangerous]


def _set(adb: Adb, app: str, permission: str, consent: Consent) -> None:
    adb.send("pm", "grant" if consent == "allow" else "revoke", app, permission)
    if consent == "ask":
        with contextlib.suppress(ActionError):  # older systems cannot forget a "Don't ask again"
            adb.send("pm", "clear-permission-flags", app, permission, "user-set", "user-fixed")
