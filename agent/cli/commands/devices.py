"""`anyscreen devices`."""

from typing import Annotated

import typer

from anyscreen.agent.cli import options as opt
from anyscreen.agent.cli import output
from anyscreen.devices import AnyscreenError
from anyscreen.devices.native.attached import Attached


def register(app: typer.Typer) -> None:
    app.command()(devices)


def devices(
    scan: Annotated[bool, typer.Option("--scan", help="Also look for unpaired Apple TVs on the network.")] = False,
    json: opt.Json = False,
) -> None:
    """List the phones, tablets and TVs that are attached or paired, and the state of each."""
    from anyscreen.devices.android import device as android
    from anyscreen.devices.appletv import network
    from anyscreen.devices.ios import usb

    found: list[Attached] = []
    for lister in (android.list_devices, usb.list_devices, lambda: network.list_devices(discover=scan)):
        try:
            found += lister()
        except AnyscreenError as error:  # one platform's trouble must not hide the others' devices
            output.say(str(error), "yellow")
    if json:
        output.print_json([device._asdict() for device in found])
        return
    width = max((len(device.address) for device in found), default=0)
    for device in found:
        output.results.print(
            output.literal(f"{device.address:<{width}} "),
            output.literal(f"{device.state:<12}", "yellow" if device.fix else "green"),
            output.literal("  ".join(filter(None, [device.name, device.fix]))),
        )
    if not found:
        output.say("No phone, tablet or TV was found. `anyscreen doctor` says what each platform needs.")
