"""`anyscreen look`."""

from pathlib import Path
from typing import Annotated

import typer

from anyscreen.agent.cli import options as opt
from anyscreen.agent.cli import output
from anyscreen.devices import Screen, connect
from anyscreen.devices.folders import home_folder
from anyscreen.episodes.files import write_whole


def register(app: typer.Typer) -> None:
    app.command()(look)


def look(
    device: opt.DeviceOption,
    out: Annotated[Path | None, typer.Option("--out", "-o", help="Where to save the marked screenshot (PNG).")] = None,
    everything: Annotated[bool, typer.Option("--all", help="List elements that are out of view too.")] = False,
    json: opt.Json = False,
    headed: opt.Headed = False,
    viewport: opt.Viewport = None,
    preset: opt.Preset = None,
    login_state: opt.LoginState = None,
) -> None:
    """List a screen's elements, and save a screenshot with each one marked."""
    from anyscreen.agent.safety.credentials import without_tokens
    from anyscreen.devices.image import to_png
    from anyscreen.episodes.marks import mark

    with connect(device, web=opt.web_options(headed, viewport, preset, login_state)) as connected:
        screen = without_tokens(connected.capture())
    out = out or home_folder() / "look.png"
    write_whole(out, to_png(mark(screen)))
    if json:
        output.print_json(screen.model_dump(mode="json") | {"marked": str(out)})
    else:
        show_elements(screen, everything=everything)
        output.say(f"marked screenshot: {out}", "dim")


def show_elements(screen: Screen, *, everything: bool = False) -> None:
    from anyscreen.policy.vlm.listing import details

    shown = [(i, e) for i, e in enumerate(screen.elements) if everything or "offscreen" not in e.state]
    for index, element in shown:
        value = f" = {element.value[:60]!r}" if element.value else ""
        state = f" ({', '.join(sorted(element.state))})" if element.state else ""
        more = details(element)
        where = element.context or element.section if element.tappable else ""
        output.results.print(
            output.literal(f"{index:>4} {element.role.value:<10}", "cyan" if element.tappable else "dim"),
            output.literal(f"{element.name[:80]}{value}{state}"),
            output.literal(f" [{', '.join(more)}]" * bool(more) + (f" in {where[:70]}" if where else ""), "dim"),
        )
    if hidden := len(screen.elements) - len(shown):
        output.say(f"and {hidden} more out of view", "dim")
