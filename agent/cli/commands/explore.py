"""`anyscreen explore`."""

from typing import Annotated

import typer

from anyscreen.agent.cli import options as opt
from anyscreen.agent.cli import output
from anyscreen.agent.loop.command import EXPLORE_DEPTH, EXPLORE_SCREENS, EXPLORE_SECONDS
from anyscreen.agent.safety.secrets import Secrets


def register(app: typer.Typer) -> None:
    app.command()(explore)


def explore(
    device: opt.DeviceOption,
    max_screens: Annotated[int, typer.Option(min=1, help="Stop after so many screens.")] = EXPLORE_SCREENS,
    max_depth: Annotated[int, typer.Option(min=1, help="The most moves from the first screen.")] = EXPLORE_DEPTH,
    seconds: Annotated[float, typer.Option(min=1, help="Stop after so long.")] = EXPLORE_SECONDS,
    avoid: Annotated[list[str] | None, typer.Option(help="Tap nothing with this in its name or address.")] = None,
    secret: opt.Secret = None,
    allow: opt.Allow = None,
    json: opt.Json = False,
    headed: opt.Headed = False,
    viewport: opt.Viewport = None,
    preset: opt.Preset = None,
    login_state: opt.LoginState = None,
) -> None:
    """Map an app's screens, forms and routes, by moves that change no data. Later commands plan over the map."""
    secrets, web = Secrets.from_environment(secret or []), opt.web_options(headed, viewport, preset, login_state)
    with opt.open_agent(device, "pointer", fallback=None, yes=False, secrets=secrets, web=web, allow=allow) as agent:
        found = agent.explore(
            max_screens=max_screens, max_depth=max_depth, seconds=seconds, avoid=avoid or (), on_step=output.show_step
        )
    if json:
        output.print_json(found._asdict())
        return
    output.results.print(output.literal(f"Mapped {found.screens} screens, {found.forms} with a form, in {found.map}"))
    if found.untried:
        output.say(f"{found.untried} moves were left untried. To try them, raise --max-screens or --seconds.", "yellow")
    if found.held_back:
        output.say(f"Held back, since they would write: {', '.join(found.held_back[:5])}", "dim")
