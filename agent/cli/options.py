"""Options that several commands share, and the agent that they describe."""

import importlib
import re
import sys
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated

from typer import Option

from anyscreen.agent.api import Agent
from anyscreen.agent.cli.output import ask_approval
from anyscreen.agent.safety.allow_list import AllowList
from anyscreen.agent.safety.secrets import Secrets
from anyscreen.devices import InputError, WebOptions, connect
from anyscreen.devices.registry import DRIVERS
from anyscreen.devices.web.options import Engine
from anyscreen.policy import Budget, Policy, WithFallback, load_policy
from anyscreen.policy.lazy import LazyPolicy

_BROWSER = "Browser"
_SCHEMES = ", ".join(scheme + driver.usage for scheme, driver in DRIVERS.built_in.items())
DEVICE_HELP = f"A URL or HTML file, {_SCHEMES}, a plug-in's address, or an image to look at."
POLICY_HELP = (
    "pointer, a folder from `train`, hf:MODEL_ID, openai:MODEL, langchain:PROVIDER:MODEL, "
    "the URL of `anyscreen serve`, or a plug-in's."
)

DeviceOption = Annotated[str, Option("--device", "-d", help=DEVICE_HELP.replace("[", r"\["), show_default=False)]
Devices = Annotated[
    list[str] | None,
    Option(
        "--device",
        "-d",
        help="As for `run`. Repeat it to run on each. With commas, whichever is free. NAME=DEVICE sets a named one.",
    ),
]
Root = Annotated[Path | None, Option(exists=True, file_okay=False, help="The folder whose files may be used.")]
PolicyOption = Annotated[str, Option("--policy", "-p", help=POLICY_HELP)]
Fallback = Annotated[str | None, Option(help="A second policy, asked only when the first is unsure.")]
Yes = Annotated[bool, Option("--yes", "-y", help="Approve paying, sending, deleting and the like.")]
MaxSteps = Annotated[int, Option(min=1, help="Give up after this many actions.")]
BudgetOption = Annotated[
    str | None,
    Option("--budget", metavar="calls=N,tokens=N,seconds=N", help="The most that a command may spend on large models."),
]
Json = Annotated[bool, Option("--json", help="Print the result as one JSON object.")]
Secret = Annotated[
    list[str] | None, Option(metavar="NAME", help="An environment variable to type for {{NAME}} and never store.")
]
Allow = Annotated[
    list[str] | None, Option(metavar="SITE|APP", help="Keep to this site or app id. Repeat it to allow several.")
]
Workers = Annotated[int, Option("--workers", "-j", min=1, max=10_000, help="How many to run at a time.")]
Ray = Annotated[str | None, Option(metavar="ADDRESS", help="Run the workers on this Ray cluster: HOST:PORT, or auto.")]
Headed = Annotated[bool, Option("--headed", help="Show the browser's window.", rich_help_panel=_BROWSER)]
BrowserKind = Annotated[Engine | None, Option("--browser", help="Chromium by default.", rich_help_panel=_BROWSER)]
WithVideo = Annotated[bool, Option("--video", help="Record a video, without secrets.", rich_help_panel=_BROWSER)]
WithTrace = Annotated[bool, Option("--trace", help="Record a Playwright trace.", rich_help_panel=_BROWSER)]
Viewport = Annotated[str | None, Option(metavar="WxH", help="The page's size.", rich_help_panel=_BROWSER)]
Preset = Annotated[str | None, Option(help="A device to imitate, such as 'iPhone 15'.", rich_help_panel=_BROWSER)]
LoginState = Annotated[Path | None, Option(help="Start with this file's cookies.", rich_help_panel=_BROWSER)]
SaveLoginState = Annotated[Path | None, Option(help="Save the cookies here at the end.", rich_help_panel=_BROWSER)]


def web_options(
    headed: bool, viewport: str | None, preset: str | None, login_state: Path | None, save: Path | None = None
) -> WebOptions:
    size = re.fullmatch(r"\s*(\d{1,5})\s*[x×,]\s*(\d{1,5})\s*", viewport.lower()) if viewport else None
    if viewport and not size:
        raise InputError(f"The viewport {viewport!r} is not a size. Write it like 1280x720.")
    sides = (int(size[1]), int(size[2])) if size else None
    return WebOptions(headed=headed, viewport=sides, preset=preset, login_state=login_state, save_login_state=save)


def lazy_policy(policy: str, fallback: str | None) -> Policy:
    return WithFallback(LazyPolicy(policy), LazyPolicy(fallback)) if fallback else LazyPolicy(policy)


@contextmanager
def open_agent(
    device: str,
    policy: str,
    *,
    fallback: str | None,
    yes: bool,
    secrets: Secrets,
    web: WebOptions,
    allow: Sequence[str] | None = None,
    budget: str | None = None,
) -> Iterator[Agent]:
    """Load the policy and LangGraph while the device connects, since each takes a second or more."""
    AllowList(allow or ()).check_address(device)
    limits = None if budget is None else Budget.parse(budget)
    with ThreadPoolExecutor(1) as pool:
        connecting = pool.submit(connect, device, web=web)
        try:
            first, second = load_policy(policy), load_policy(fallback) if fallback else None
            importlib.import_module("anyscreen.agent.loop.graph")
            approve = yes or (ask_approval if sys.stdin.isatty() else None)
            yield Agent(
                connecting.result(),
                first,
                fallback=second,
                approve=approve,
                secrets=secrets,
                allow=allow or (),
                budget=limits,
            )
        finally:
            if not connecting.exception():
                connecting.result().close()
