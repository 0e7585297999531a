"""Translate a list of commands. One that cannot be becomes a `todo` step, which fails, so no test passes without it."""

import json
from collections.abc import Callable
from functools import partial
from typing import Any

from pydantic import ValidationError

from anyscreen.agent.flows.maestro import app_commands as app
from anyscreen.agent.flows.maestro import screen_commands as screen
from anyscreen.agent.flows.maestro.context import BRIEF_SECONDS, Context
from anyscreen.agent.flows.maestro.selectors import conditions
from anyscreen.agent.flows.maestro.source import Keys, NoEquivalent, plain
from anyscreen.agent.flows.schema import FlowStep
from anyscreen.agent.flows.steps.base import Written
from anyscreen.devices.errors import explain

COMMENT = "#"
"""The key of a step under which the comment above it is kept."""
_MAX_ROUNDS = 100

Translator = Callable[[Context, Keys], list[Written]]


def steps_of(context: Context, commands: Any) -> list[Written]:
    if not isinstance(commands, list):
        raise NoEquivalent("it needs a list of commands")
    steps: list[Written] = []
    outer = context.line, context.command
    context.depth += 1
    for command in commands:
        steps += _translated(context, command, steps[-1] if steps else {})
    context.depth -= 1
    context.line, context.command = outer
    return steps


def todo(context: Context, written: Any, problem: str) -> Written:
    context.note(problem, blocks=True)
    text = f"{problem}. In Maestro: {json.dumps(plain(written), ensure_ascii=False)}"
    return {"todo": text.replace("{{", "{ {")[:1000]}


def _translated(context: Context, command: Any, previous: Written) -> list[Written]:
    value: Any
    name, value = next(iter(command.items())) if isinstance(command, dict) and command else (str(command), "")
    context.line, context.command = getattr(command, "line", context.line), name[:60]
    notes_before = len(context.notes)
    try:
        if isinstance(command, dict) and len(command) > 1:
            raise NoEquivalent(f"`{list(command)[1][:60]}` stands beside it, and should be indented under it")
        return _checked(_going_on(previous, _steps(context, name, value)))
    except NoEquivalent as error:
        del context.notes[notes_before:]
        inner = value.get("commands") if isinstance(value, dict) else None
        if not isinstance(inner, list):
            return [todo(context, command, str(error))]
        around = {name: {key: item for key, item in value.items() if key != "commands"}}
        return [todo(context, around, str(error)), {"steps": steps_of(context, inner)}]


def _steps(context: Context, name: str, value: Any) -> list[Written]:
    if name in WITHOUT_EQUIVALENT or name not in COMMANDS:
        raise NoEquivalent(WITHOUT_EQUIVALENT.get(name, "this version knows no such command"))
    translate, short_for = COMMANDS[name]
    keys = Keys.of(value, short_for)
    label, is_optional, when = keys.text("label", ""), keys.flag("optional"), keys.pop("when", None)
    guards = conditions(context, when)
    steps = translate(context, keys)
    keys.require_empty()
    if steps and is_optional:
        steps = [{"timeout": BRIEF_SECONDS} | _as_one(steps) | {"optional": True}]
    for guard in reversed(guards) if steps else ():
        steps = [_guarded(steps, guard)]
    return [{COMMENT: label} | steps[0], *steps[1:]] if steps and label else steps


def _as_one(steps: list[Written]) -> Written:
    return steps[0] if len(steps) == 1 else {"steps": steps}


def _guarded(steps: list[Written], condition: Written) -> Written:
    waiting = {} if condition.keys() & {"platform", "variable"} else {"timeout": BRIEF_SECONDS}
    step = {"steps": steps} if _as_one(steps).keys() & {"if", "timeout"} else _as_one(steps)
    return {"if": condition} | waiting | step


def _going_on(previous: Written, steps: list[Written]) -> list[Written]:
    """Maestro types at the caret, and `type` replaces a field's text."""
    if len(steps) != 1 or not steps[0].get("type"):
        return steps
    if previous.get("key") == "Backspace":
        raise NoEquivalent("`type` replaces the field's text, so it cannot add to what is left; give it all the text")
    return [steps[0] | {"type": previous.get("type", "") + steps[0]["type"]}]


def _checked(steps: list[Written]) -> list[Written]:
    """Whatever is written will load."""
    for step in steps:
        try:
            FlowStep.model_validate(
                {name: [] if name == "steps" else one for name, one in step.items() if name != COMMENT}
            )
        except ValidationError as error:
            raise NoEquivalent(explain(error).replace("Value error, ", "").rstrip(".")) from error
        _checked(step.get("steps", []))
    return steps


def _run_flow(context: Context, keys: Keys) -> list[Written]:
    variables = context.variables(keys.pop("env", None))
    if "commands" in keys:
        if variables:
            raise NoEquivalent("only a sub-flow in a file of its own takes variables")
        return [{"steps": steps_of(context, keys.pop("commands"))}]
    if "${" in (name := keys.text("file")) or "\0" in name or not (file := context.file.parent / name).is_file():
        raise NoEquivalent(f"there is no file {name[:100]!r}")
    context.sub_flows.append(file)
    return [{"flow": name} | ({"with": variables} if variables else {})]


def _repeat(context: Context, keys: Keys) -> list[Written]:
    if "times" not in keys:
        (until,) = conditions(context, keys.pop("while", None), negated=True)
        return [{"repeat": _MAX_ROUNDS, "until": until, "steps": steps_of(context, keys.pop("commands", None))}]
    times, guards = int(keys.number("times")), conditions(context, keys.pop("while", None))
    steps = steps_of(context, keys.pop("commands", None))
    for guard in reversed(guards):
        steps = [{"if": guard, "steps": steps}]
    return [{"repeat": times, "steps": steps}]


def _retry(context: Context, keys: Keys) -> list[Written]:
    keys.pop("maxRetries", None)
    context.note("its commands run once; `anyscreen test --retries` runs a whole flow again, and reports it as flaky")
    return _run_flow(context, keys)


def _always(step: Written) -> Translator:
    return lambda context, keys: [step]


def _left_out(because: str) -> Translator:
    def leave_out(context: Context, keys: Keys) -> list[Written]:
        keys.clear()
        context.note(f"it is left out, since {because}")
        return []

    return leave_out


def _hide_keyboard(context: Context, keys: Keys) -> list[Written]:
    return _left_out("a browser shows none")(context, keys) if context.is_web else [{"key": "HideKeyboard"}]


_RECORDING = _left_out("phones are not filmed, and a browser is by `--video`; the report shows each step")
COMMANDS: dict[str, tuple[Translator, str]] = {
    "assertNotVisible": (partial(screen.assert_sight, False), "text"),
    "assertScreenshot": (screen.assert_screenshot, "path"),
    "assertTrue": (screen.assert_true, "condition"),
    "assertVisible": (partial(screen.assert_sight, True), "text"),
    "assertWithAI": (screen.assert_with_ai, "assertion"),
    "back": (_always({"back": True}), ""),
    "clearKeychain": (app.clear_keychain, ""),
    "clearState": (app.clear_state, "appId"),
    "copyTextFrom": (screen.copy_text_from, "text"),
    "doubleTapOn": (partial(screen.touch, "double_tap"), "text"),
    "eraseText": (screen.erase_text, "charactersToErase"),
    "extendedWaitUntil": (screen.extended_wait_until, ""),
    "hideKeyboard": (_hide_keyboard, ""),
    "inputRandomCityName": (partial(screen.input_random, "fake_city", ""), ""),
    "inputRandomColorName": (partial(screen.input_random, "fake_word", "it types any word"), ""),
    "inputRandomCountryName": (partial(screen.input_random, "fake_country", ""), ""),
    "inputRandomEmail": (partial(screen.input_random, "fake_email", ""), ""),
    "inputRandomNumber": (partial(screen.input_random, "unique_number", "it types 9 digits"), ""),
    "inputRandomPersonName": (partial(screen.input_random, "fake_name", ""), ""),
    "inputRandomText": (partial(screen.input_random, "unique", ""), ""),
    "inputText": (screen.input_text, "text"),
    "killApp": (app.kill_app, "appId"),
    "launchApp": (app.launch_app, "appId"),
    "longPressOn": (partial(screen.touch, "long_press"), "text"),
    "openLink": (app.open_link, "link"),
    "pasteText": (lambda context, keys: [{"type": context.clipboard}], ""),
    "pressKey": (screen.press_key, "key"),
    "repeat": (_repeat, ""),
    "retry": (_retry, ""),
    "runFlow": (_run_flow, "file"),
    "scroll": (_always({"scroll": "down"}), ""),
    "scrollUntilVisible": (screen.scroll_until_visible, ""),
    "setClipboard": (screen.set_clipboard, "text"),
    "setLocation": (app.set_location, ""),
    "setOrientation": (app.set_orientation, "orientation"),
    "setPermissions": (app.set_permissions, ""),
    "startRecording": (_RECORDING, "path"),
    "stopApp": (app.stop_app, "appId"),
    "stopRecording": (_RECORDING, ""),
    "swipe": (screen.swipe, ""),
    "takeScreenshot": (screen.take_screenshot, "path"),
    "tapOn": (partial(screen.touch, "tap"), "text"),
    "travel": (app.travel, ""),
    "waitForAnimationToEnd": (_left_out("every step waits up to 2 s for the screen to come to rest"), ""),
}
"""Each command's translator, and the key that a plain value stands for."""
WITHOUT_EQUIVALENT = {
    "addMedia": "no step puts files into a phone's gallery",
    "assertNoDefectsWithAI": "no check looks for flaws in general; compare with a baseline, by `looks_like`",
    "extractTextWithAI": "`extract` reads by a label or a pattern, and not by a question",
    **dict.fromkeys(["evalScript", "runScript"], "flows run no JavaScript; use `http`, `extract`, or Python"),
    **dict.fromkeys(["setAirplaneMode", "toggleAirplaneMode"], "no step sets airplane mode"),
    **dict.fromkeys(["setDarkMode", "toggleDarkMode"], "no step sets dark mode"),
    **dict.fromkeys(["assertDarkMode", "assertLightMode"], "no check reads dark mode"),
}
