"""What a phone logged for the apps of a run that failed."""

import re

from anyscreen.agent.safety.secrets import Secrets
from anyscreen.devices.actions import Manage
from anyscreen.devices.base import Device
from anyscreen.devices.chores import app_of
from anyscreen.devices.errors import AnyscreenError
from anyscreen.devices.screen import Element, Role, Screen
from anyscreen.episodes.writer import EpisodeWriter

MAX_LINES, MAX_LINE = 400, 500
_NAMES = (
    r"pass(?:word|code|wd|phrase)?|pwd|token|secret|(?:api|access|private)[ _-]?key|authorization|cookie|session[_-]?id"
)
_LABELLED = re.compile(
    rf"""(?i)((?:{_NAMES})\\?["']?\s*[:=]\s*(?=\S)|\bbearer (?=\S))(?!["']?\{{\{{\w+\}}\}}["']?$).*"""
)
_SIGNED = re.compile(r"\beyJ[\w-]{8,}\.[\w.-]+")


def device_log(device: Device, writer: EpisodeWriter, secrets: Secrets, last: Screen | None) -> tuple[str, ...]:
    """The last lines of the apps that the run saw or managed. What other apps log is their owner's business."""
    sent = [step for step in writer.steps if step.effect != "none"]
    managed = (app_of(step.action.chore) for step in sent if isinstance(step.action, Manage))
    apps = {
        app for app in (writer.header.app, last and last.location, *(step.led_to for step in sent), *managed) if app
    }
    try:
        lines = device.log(apps) if apps else []
    except AnyscreenError as error:
        lines = [f"The log could not be read. {error}"]
    return tuple(_without_secrets(line, secrets)[:MAX_LINE] for line in lines[-MAX_LINES:])


def _without_secrets(line: str, secrets: Secrets) -> str:
    """As an element's text, so that a secret that the log cut short is found too. An app logs its own tokens, too."""
    hidden = secrets.hide(Element(role=Role.TEXT, label=secrets.hide(line))).label
    return _SIGNED.sub("…", _LABELLED.sub(r"\1…", hidden))
