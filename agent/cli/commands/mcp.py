"""`anyscreen mcp`."""

from pathlib import Path
from typing import Annotated

import typer

from anyscreen.agent.cli import options as opt
from anyscreen.agent.safety.allow_list import AllowList
from anyscreen.agent.safety.secrets import Secrets
from anyscreen.policy.loading.errors import needs_extra
from anyscreen.policy.usage import Budget


def register(app: typer.Typer) -> None:
    app.command()(mcp)


def mcp(
    device: Annotated[str | None, typer.Option("--device", "-d", help="The device to begin on, as for `run`.")] = None,
    policy: opt.PolicyOption = "pointer",
    fallback: opt.Fallback = None,
    yes: opt.Yes = False,
    budget: opt.BudgetOption = None,
    secret: opt.Secret = None,
    allow: opt.Allow = None,
    root: opt.Root = None,
    headed: opt.Headed = False,
    viewport: opt.Viewport = None,
    preset: opt.Preset = None,
    login_state: opt.LoginState = None,
) -> None:
    """Serve a coding assistant over MCP, on standard input and output."""
    with needs_extra("mcp"):
        from anyscreen.agent.integrations.mcp_device import CurrentDevice
        from anyscreen.agent.integrations.mcp_server import build_server

    secrets, web = Secrets.from_environment(secret or []), opt.web_options(headed, viewport, preset, login_state)
    chooser, limits = opt.lazy_policy(policy, fallback), Budget() if budget is None else Budget.parse(budget)
    current = CurrentDevice(chooser, secrets, web, root or Path.cwd(), device, yes, AllowList(allow or ()), limits)
    try:
        build_server(current).run()
    finally:
        current.close()
