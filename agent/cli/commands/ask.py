"""`anyscreen ask`."""

import re
from pathlib import Path
from typing import Annotated

import typer

from anyscreen.agent.cli import options as opt
from anyscreen.agent.cli import output
from anyscreen.agent.loop.command import MAX_COMMAND_LENGTH
from anyscreen.devices import ActionError, Box, InputError, Screen, connect
from anyscreen.devices.folders import home_folder
from anyscreen.episodes.files import write_whole
from anyscreen.policy import load_policy
from anyscreen.policy.questions import Answerer, Turn, cited_boxes, outlined

_POLICY_HELP = "smol, a gridded folder from `train`, hf:MODEL_ID, openai:MODEL, or the URL of `anyscreen serve`."


def register(app: typer.Typer) -> None:
    app.command()(ask)


def ask(
    question: str,
    device: opt.DeviceOption,
    policy: Annotated[str, typer.Option("--policy", "-p", help=_POLICY_HELP)] = "smol",
    region: Annotated[str | None, typer.Option(help="Pixels as X0,Y0,X1,Y1 or X,Y, or an element's label.")] = None,
    out: Annotated[Path | None, typer.Option("--out", "-o", help="Where to save the boxes, drawn (PNG).")] = None,
    json: opt.Json = False,
    headed: opt.Headed = False,
    viewport: opt.Viewport = None,
    preset: opt.Preset = None,
    login_state: opt.LoginState = None,
) -> None:
    """Answer a question about a screen or an image, and draw the boxes that the answer cites."""
    from anyscreen.devices.image import to_png

    if not 0 < len(question.strip()) <= MAX_COMMAND_LENGTH:
        raise InputError(f"The question is empty or too long. Keep it within {MAX_COMMAND_LENGTH:,} characters.")
    with connect(device, web=opt.web_options(headed, viewport, preset, login_state)) as connected:
        screen = connected.capture()
    turn = Turn(question=question.strip(), region=_region(region, screen) if region else None)
    if not isinstance(model := load_policy(policy), Answerer):
        raise InputError(f"{policy} only chooses actions. Give {_POLICY_HELP}")
    answer = model.ask(screen, turn)
    boxes = cited_boxes(answer, screen)
    if out or boxes or turn.region:
        out = out or home_folder() / "ask.png"
        write_whole(out, to_png(outlined(screen, turn.region, boxes)))
    if json:
        output.print_json({"answer": answer, "boxes": boxes, "marked": out and str(out)})
    else:
        output.results.print(output.literal(answer))
        if out:
            output.say(f"marked screenshot: {out}", "dim")


def _region(text: str, screen: Screen) -> Box:
    parts = re.split(r"[\s,]+", text.strip("[]() "))
    if len(parts) not in {2, 4} or not all(re.fullmatch(r"-?\d{1,9}(\.\d+)?", part) for part in parts):
        try:
            box = screen.find(text).box
        except ActionError as error:
            raise InputError(f"{error} Or give the region in pixels, as X0,Y0,X1,Y1.") from error
    else:
        x0, y0, *rest = map(float, parts)
        box = Box(x0, y0, *rest) if rest else Box(x0 - 5, y0 - 5, x0 + 5, y0 + 5)
    if not box.area or not Box(0, 0, screen.width, screen.height).contains(box.center):
        raise InputError(f"The region {text!r} is not on the {screen.width}x{screen.height} screen. Give X0,Y0,X1,Y1.")
    return box
