"""`anyscreen devices`."""

from typing import Annotated

import typer

from anyscreen.agent.cli import options as opt
from anyscreen.agent.cli import output
from anyscreen.devices import AnyscreenError, Attached
from anyscreen.devices.registry import DRIVERS, driver_of


def register(app: typer.Typer) -> None:
    app.command()(devices)


def devices(
    scan: Annotated[bool, typer.Option("--scan", help="Also look for unpaired Apple TVs on the network.")] = False,
    json: opt.Json = False,
) -> None:
    """List the phones, tablets, TVs and other devices that are attached or paired, and the state of each."""
    found: list[Attached] = []
    for scheme in DRIVERS:
        try:
            with driver_of(scheme) as driver:
                found += driver.list_devices(scan)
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
