"""`anyscreen doctor`."""

import tempfile
from collections.abc import Callable
from contextlib import nullcontext
from functools import partial
from typing import Annotated

import typer

from anyscreen.agent.cli import output
from anyscreen.devices import AnyscreenError, Attached, DeviceError, connect
from anyscreen.devices.folders import home_folder
from anyscreen.devices.registry import DRIVERS, driver_of
from anyscreen.episodes.files import cannot_write
from anyscreen.policy import Situation, load_policy


def register(app: typer.Typer) -> None:
    app.command()(doctor)


def doctor(
    device: Annotated[str | None, typer.Option("--device", "-d", help="Also capture this device's screen.")] = None,
    policy: Annotated[
        str | None, typer.Option("--policy", "-p", help="Also give this policy a short task, in about five calls.")
    ] = None,
) -> None:
    """Try each part that a run needs, and say how to fix what is missing."""
    checks = {"storage": _storage, "browser": _browser, "pointer": _pointer, "ocr": _ocr}
    worst = max(_report(name, check) for name, check in checks.items())
    for name, check in {"android": _android, "ios": _ios, "appletv": _appletv}.items():
        _report(name, check, needed=False)  # nobody has every platform
    for scheme in DRIVERS.plugins:
        _report(scheme, partial(_plugin, scheme), needed=False)
    worst = max(worst, _policy(policy)) if policy else worst
    raise typer.Exit(max(worst, _report("device", partial(_device, device)) if device else 0))


def _report(name: str, check: Callable[[], str], *, needed: bool = True, fault: str = "missing") -> int:
    try:
        verdict, detail, code = output.literal("ok     ", "green"), check(), 0
    except AnyscreenError as error:
        verdict = output.literal(f"{fault:<7}", "red") if needed else output.literal("not set", "yellow")
        detail, code = str(error), error.exit_code
    output.results.print(verdict, output.literal(f"{name:<9} {detail}"))
    return code


def _policy(spec: str) -> int:
    from anyscreen.agent.cli.model_check import model_check

    with model_check(load_policy(spec)) as check:
        return _report("clicks", check.clicks, fault="failed") or _report("task", check.task, fault="failed")


def _storage() -> str:
    home = home_folder()
    try:
        with tempfile.TemporaryFile(dir=next(folder for folder in (home, *home.parents) if folder.exists())):
            return f"episodes go to {home}"
    except OSError as error:
        raise cannot_write(home, error) from error


def _browser() -> str:
    from anyscreen.devices.web.browser import engine_of, unsandboxed
    from anyscreen.devices.web.options import WebOptions

    with connect("about:blank") as device:
        screen = device.capture()
    if (engine := engine_of(WebOptions())) != "chromium":
        return f"{engine} starts, and captures {screen.width}x{screen.height}"
    sandbox = "only without its sandbox, as for root and in most containers" if unsandboxed else "with its sandbox"
    return f"Chromium starts {sandbox}, and captures {screen.width}x{screen.height}"


def _pointer() -> str:
    from anyscreen.devices import Screen

    load_policy("pointer").decide(Situation("go back", Screen(platform="web", width=1, height=1)))
    return "the text encoder and the weights load"


def _ocr() -> str:
    from PIL import Image

    from anyscreen.devices.ocr import read_text

    read_text(Image.new("RGB", (64, 64)))
    return "the text reader loads"


def _android() -> str:
    from anyscreen.devices.android.adb import NONE_ATTACHED, leaving_no_server
    from anyscreen.devices.android.device import list_devices

    with leaving_no_server():
        return _usable(list_devices(), f"adb runs, and no device is attached. {NONE_ATTACHED}")


def _ios() -> str:
    from anyscreen.devices.ios import capabilities, device, session, usb

    server = f"Appium {session.appium_version()}".strip()
    if capabilities.user_capabilities(device.VARIABLE):
        return f"{server} answers, and {device.VARIABLE} is set"
    return _usable(usb.list_devices(), f"{server} answers. {device.NONE_ATTACHED}")


def _appletv() -> str:
    from anyscreen.devices.appletv import capture, network, pairings

    paired = _usable(network.list_devices(), f"No Apple TV is paired. {pairings.PAIR}")
    return f"{paired}, seen through {capture.chosen_source()[0]}"


def _plugin(scheme: str) -> str:
    with driver_of(scheme) as driver:
        return _usable(driver.list_devices(False), "The plug-in loads, and lists no device.")


def _usable(devices: list[Attached], none: str) -> str:
    if usable := [device.address for device in devices if not device.fix]:
        return ", ".join(usable)
    raise DeviceError(" ".join(f"{device.address} is {device.state}. {device.fix}" for device in devices) or none)


def _device(address: str) -> str:
    """A service can look alive and deliver nothing, so only a real capture counts."""
    from anyscreen.devices.android.adb import leaving_no_server

    with leaving_no_server() if address.lower().startswith("android") else nullcontext(), connect(address) as device:
        screen = device.capture()
    if notices := [element.label for element in screen.elements if element.native_role == "notice"]:
        raise DeviceError(" ".join(notices))
    return f"{device.address} captures {screen.width}x{screen.height}, with {len(screen.elements)} elements"
