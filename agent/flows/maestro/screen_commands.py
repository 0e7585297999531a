"""Maestro's commands that touch, type on or check the screen."""

import re

from anyscreen.agent.flows.maestro.context import COPIED, Context
from anyscreen.agent.flows.maestro.selectors import comparison, element, sight
from anyscreen.agent.flows.maestro.source import Keys, NoEquivalent
from anyscreen.agent.flows.steps.base import Written

_ERASES_ALL = 50  # characters, which is what Maestro erases by default
_MAX_SCROLLS = 30
_KEYS = {
    **{name.lower(): name for name in ("Enter", "Backspace", "Tab", "Escape", "Power")},
    **{f"remote dpad {way.lower()}": f"Arrow{way}" for way in ("Up", "Down", "Left", "Right")},
    **{"lock": "Power", "remote dpad center": "Select"},
}
_OWN_NAMES = re.compile(
    r"volume (up|down)|tv input( hdmi [123])?|remote (menu|button [ab]|system navigation (up|down)"
    r"|media (play pause|stop|next|previous|rewind|fast forward))"
)


def touch(gesture: str, context: Context, keys: Keys) -> list[Written]:
    timing = ("delay", "retryTapIfNoChange", "waitToSettleTimeoutMs", "waitUntilVisible")
    context.leave_out(keys, *timing, because="a step waits for its element and for the screen, and never taps again")
    times = {"repeat": int(keys.number("repeat"))} if "repeat" in keys else {}
    if "point" not in keys:
        first, selector = element(context, keys)
        return [*first, {gesture: selector} | times]
    point = [side.strip() for side in keys.text("point").split(",")]
    if keys:
        raise NoEquivalent("a point is on the screen, and not within an element")
    return [{gesture: {"at": point}} | times]


def swipe(context: Context, keys: Keys) -> list[Written]:
    context.leave_out(keys, "waitToSettleTimeoutMs", because="every step waits for the screen to settle")
    time = {"seconds": max(keys.number("duration") / 1000, 0.05)} if "duration" in keys else {}
    if "start" in keys:
        return [{"swipe": f"{keys.text('start')} to {keys.text('end')}"} | time]
    first, over = element(context, Keys.of(keys.pop("from"), "text")) if "from" in keys else ([], None)
    return [*first, {"swipe": keys.text("direction").lower()} | ({"over": over} if over else {}) | time]


def scroll_until_visible(context: Context, keys: Keys) -> list[Written]:
    tuning = ("timeout", "speed", "visibilityPercentage", "centerElement", "waitToSettleTimeoutMs")
    context.leave_out(keys, *tuning, because=f"it scrolls up to {_MAX_SCROLLS} times, until any of the element shows")
    until = sight(context, Keys.of(keys.pop("element", None), "text"), visible=True)
    return [{"scroll": keys.text("direction", "down").lower(), "repeat": _MAX_SCROLLS, "until": until}]


def input_text(context: Context, keys: Keys) -> list[Written]:
    return [{"type": context.text(keys.text("text"))}]


def input_random(variable: str, unlike: str, context: Context, keys: Keys) -> list[Written]:
    """`unlike` says how our value differs from Maestro's, if it does."""
    if int(keys.number("length", 8)) != 8:
        unlike = f"`length` is left out, and it types {'9 digits' if 'number' in variable else '8 letters'}"
    if unlike:
        context.note(unlike)
    return [{"type": f"{{{{{context.fresh(variable)}}}}}"}]


def erase_text(context: Context, keys: Keys) -> list[Written]:
    count = int(keys.number("charactersToErase", _ERASES_ALL))
    return [{"type": ""} if count >= _ERASES_ALL else {"key": "Backspace", "repeat": count}]


def copy_text_from(context: Context, keys: Keys) -> list[Written]:
    first, selector = element(context, keys)
    context.clipboard = f"{{{{{COPIED}}}}}"
    return [*first, {"extract": {COPIED: {"element": selector}}}]


def set_clipboard(context: Context, keys: Keys) -> list[Written]:
    if context.depth > 1:
        raise NoEquivalent("no step sets a variable inside a group; give the text to `type`")
    context.clipboard = context.text(keys.text("text"))
    context.note("its text is put where this file pastes it, and needs no step")
    return []


def press_key(context: Context, keys: Keys) -> list[Written]:
    name = " ".join(keys.text("key").lower().split())
    if name in {"home", "back"}:
        return [{name: True}]
    if name not in _KEYS and not _OWN_NAMES.fullmatch(name):
        raise NoEquivalent(f"there is no key {name!r}")
    return [{"key": _KEYS.get(name) or name.removeprefix("remote ").title().replace(" ", "")}]


def assert_sight(visible: bool, context: Context, keys: Keys) -> list[Written]:
    return [{"expect": sight(context, keys, visible=visible)}]


def extended_wait_until(context: Context, keys: Keys) -> list[Written]:
    time = {"timeout": min(keys.number("timeout") / 1000, 600)} if "timeout" in keys else {}
    sights = {name: Keys.of(keys.pop(name), "text") for name in ("visible", "notVisible") if name in keys}
    if not sights:
        raise NoEquivalent("it needs `visible` or `notVisible`")
    return [{"expect": sight(context, one, visible=name == "visible")} | time for name, one in sights.items()]


def assert_true(context: Context, keys: Keys) -> list[Written]:
    return [{"expect": comparison(context, keys.text("condition"))}]


def assert_with_ai(context: Context, keys: Keys) -> list[Written]:
    context.note("the verifier judges it by the screen's text, and it fails without evidence unless it is `optional`")
    return [{"expect": {"statement": context.text(keys.text("assertion"))}}]


def take_screenshot(context: Context, keys: Keys) -> list[Written]:
    context.leave_out(keys, "cropOn", because="the whole screen is kept, in the episode")
    return [{"screenshot": _picture_name(context, keys)}]


def assert_screenshot(context: Context, keys: Keys) -> list[Written]:
    first, part = element(context, Keys.of(keys.pop("cropOn"), "text")) if "cropOn" in keys else ([], None)
    check = {
        "looks_like": _picture_name(context, keys),
        "tolerance": round(100 - keys.number("thresholdPercentage", 95), 4),
    }
    context.note("Maestro's picture is not taken over; make a baseline with `anyscreen test --update-baselines`")
    return [*first, {"expect": check | ({"only": part} if part else {})}]


def _picture_name(context: Context, keys: Keys) -> str:
    path = context.text(keys.text("path")).removesuffix(".png")
    return "/".join(re.sub(r"[^\w{}-]+", "-", part) for part in re.split(r"[/\\]", path) if part.strip("."))
