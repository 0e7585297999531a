"""`--pause`: stop at a failure with the app open, and take the steps that a person types."""

import os
import sys
from collections.abc import Callable, Mapping

import yaml

from anyscreen.agent.cli.output import literal, progress, say
from anyscreen.agent.cli.verbose import without_secrets
from anyscreen.devices import AnyscreenError


def has_display() -> bool:
    return sys.platform != "linux" or bool(os.environ.get("DISPLAY") or os.environ.get("WAYLAND_DISPLAY"))


def pause(reason: str, try_step: Callable[[object], Mapping[str, str]]) -> None:
    say(f"Paused: {reason}", "bold yellow")
    say("The app is as the failure left it. Type a step to try, such as `tap: Save`, or press Enter to go on.")
    while line := _ask():
        try:
            for name, value in try_step(yaml.load(line.removeprefix("- "), yaml.BaseLoader)).items():
                say(f"  {name} = {value}")
        except (yaml.YAMLError, RecursionError):
            say("That is not YAML. Write a step with several keys as {type: Ada, into: Name}.", "red")
        except AnyscreenError as error:
            say(without_secrets(str(error)), "red")


def _ask() -> str:
    progress.print(literal("step> ", "bold"), end="")
    return sys.stdin.readline().strip()
