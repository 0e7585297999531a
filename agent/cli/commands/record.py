"""`anyscreen record`."""

import os
import sys
import time
import webbrowser
from typing import TYPE_CHECKING, Annotated

import typer

from anyscreen.agent.cli import options as opt
from anyscreen.agent.cli import output
from anyscreen.agent.loop.command import checked_command
from anyscreen.agent.safety.secrets import Secrets
from anyscreen.devices import InputError, connect
from anyscreen.policy.loading.errors import needs_extra

if TYPE_CHECKING:
    from anyscreen.agent.recording.recorder import Recorder

_PAUSE_SECONDS = 0.2


def register(app: typer.Typer) -> None:
    app.command()(record)


def record(
    goal: Annotated[str, typer.Argument(help="What you are about to show, in plain language.")],
    device: opt.DeviceOption,
    policy: opt.PolicyOption = "pointer",
    yes: opt.Yes = False,
    secret: opt.Secret = None,
    port: Annotated[int, typer.Option(min=0, max=65535, help="The recorder page's port; any free one if 0.")] = 0,
    headless: Annotated[bool, typer.Option("--headless", help="Open no window; only print the address.")] = False,
    json: opt.Json = False,
    viewport: opt.Viewport = None,
    preset: opt.Preset = None,
    login_state: opt.LoginState = None,
    save_login_state: opt.SaveLoginState = None,
) -> None:
    """Show a task by doing it, in the browser or on a page that mirrors the device, and keep it as an episode."""
    with needs_extra("record"):
        from anyscreen.agent.recording.server import serve
    from anyscreen.agent.recording.recorder import Recorder
    from anyscreen.devices.web.device import WebDevice
    from anyscreen.devices.web.watcher import Watcher

    secrets = Secrets.from_environment(secret or [])
    goal, chooser = checked_command(goal, secrets), opt.lazy_policy(policy, None)
    windows = not headless and (sys.platform != "linux" or bool({"DISPLAY", "WAYLAND_DISPLAY"} & os.environ.keys()))
    with connect(device, web=opt.web_options(windows, viewport, preset, login_state, save_login_state)) as connected:
        if not connected.supports:
            raise InputError("An image can only be looked at. Give a URL or a live device to record on.")
        by_hand = windows or device.startswith("cdp:")
        watcher = Watcher(connected) if by_hand and isinstance(connected, WebDevice) else None
        recorder = Recorder(goal, connected, chooser, secrets, watcher=watcher, yes=yes)
        try:
            with serve(recorder, port) as url:
                output.say(f"Recorder page: {url}")
                where = "in the browser window or on that page" if watcher else "on that page"
                output.say(f"Do the task {where}. Then press Finish there, or Ctrl-C here.", "dim")
                if windows and not watcher:
                    webbrowser.open(url)
                _follow(recorder)
        except KeyboardInterrupt:
            pass
        finally:
            episode = recorder.finish()
    if json:
        output.print_json(output.summary(episode))
    else:
        output.show_outcome(episode)
    if episode.status == "done":
        output.say(f"To make a flow of it: anyscreen episodes export {episode.path.name} -o flow.yaml", "dim")
    raise typer.Exit(output.EXIT_CODES[episode.status])


def _follow(recorder: "Recorder") -> None:
    """Keep the mirror fresh and print each new step, until the recording is over."""
    shown = 0
    while not recorder.episode:
        recorder.refresh()
        steps = list(recorder.writer.steps)
        for step in steps[shown:]:
            output.show_step(step)
        shown = len(steps)
        time.sleep(_PAUSE_SECONDS)
