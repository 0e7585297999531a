"""Maestro's commands for an app or a device as a whole."""

import json
import re
from typing import Any

from anyscreen.agent.flows.maestro.context import Context
from anyscreen.agent.flows.maestro.source import Keys, NoEquivalent, Scalar
from anyscreen.agent.flows.steps.base import Written

_PERMISSIONS = {"medialibrary": "media", "motion": "activity", "usertracking": "tracking"}
_CONSENTS = {"unset": "ask", "inuse": "allow", "always": "allow", "never": "deny"}
_TYPED = re.compile(r"true|false|-?(0|[1-9]\d{0,17})(\.\d{1,18})?")


def launch_app(context: Context, keys: Keys) -> list[Written]:
    app, clears = _app(context, keys), keys.flag("clearState")
    if context.is_web:
        if clears:
            context.note("`clearState` is left out: each flow begins in a fresh browser, but not each launch")
        return [{"open": app}]
    steps = clear_keychain(context, keys) * keys.flag("clearKeychain")
    steps += [{"clear_state": app, "approve": True}] * clears
    steps.append(_permissions(context, keys.pop("permissions", {"all": "allow"}), app))
    given = Keys.of(keys.pop("arguments", None))
    typed = {name: json.loads(given.pop(name)) for name, value in list(given.items()) if _is_typed(value)}
    texts = {name: context.text(given.text(name)) for name in list(given)}
    launch: Written = {"launch": app} | ({} if keys.flag("stopApp", True) else {"restart": False})
    return [*steps, launch | {name: one for name, one in (("arguments", texts), ("typed_arguments", typed)) if one}]


def stop_app(context: Context, keys: Keys) -> list[Written]:
    return [{"stop": _app(context, keys)}]


def kill_app(context: Context, keys: Keys) -> list[Written]:
    return [{"kill": _app(context, keys)}]


def clear_state(context: Context, keys: Keys) -> list[Written]:
    if context.is_web:
        raise NoEquivalent("a browser's state is cleared only by beginning another flow")
    return [{"clear_state": _app(context, keys), "approve": True}]


def clear_keychain(context: Context, keys: Keys) -> list[Written]:
    return [{"clear_keychain": True, "approve": True}]


def set_permissions(context: Context, keys: Keys) -> list[Written]:
    return [_permissions(context, keys.pop("permissions", None), _app(context, keys))]


def open_link(context: Context, keys: Keys) -> list[Written]:
    context.leave_out(keys, "autoVerify", "browser", because="the system chooses what opens a link")
    return [{"open": context.text(keys.text("link"))}]


def set_location(context: Context, keys: Keys) -> list[Written]:
    return [{"location": context.text(f"{keys.text('latitude')}, {keys.text('longitude')}")}]


def travel(context: Context, keys: Keys) -> list[Written]:
    points = keys.pop("points", None)
    if not (isinstance(points, list) and points and all(isinstance(point, str) for point in points)):
        raise NoEquivalent("it needs a list of `points`")
    keys.pop("speed", None)
    context.note("the device jumps from point to point, at no set speed; add a `wait` where the app needs one")
    return [{"location": context.text(point)} for point in points]


def set_orientation(context: Context, keys: Keys) -> list[Written]:
    return [{"orientation": keys.text("orientation").lower().removesuffix("_left")}]


def _app(context: Context, keys: Keys) -> str:
    if not (app := keys.text("appId", keys.text("url", context.app))):
        raise NoEquivalent("neither it nor the flow has an `appId`")
    return context.text(app)


def _permissions(context: Context, written: object, app: str) -> Written:
    keys, ours = Keys.of(written), {}
    for name in list(keys):
        consent = keys.text(name).lower()
        name = name if "." in name else _PERMISSIONS.get(name.lower(), name.lower())
        ours[name] = _CONSENTS.get(consent, consent)
        if consent == "always":
            ours["background_location"] = "allow"
    return {"permissions": ours, "app": app}


def _is_typed(value: Any) -> bool:
    return isinstance(value, Scalar) and not value.is_quoted and bool(_TYPED.fullmatch(value))
