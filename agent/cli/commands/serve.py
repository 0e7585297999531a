"""`anyscreen serve`."""

import os
from contextlib import suppress
from typing import Annotated

import typer

from anyscreen.agent.cli import output
from anyscreen.devices import InputError
from anyscreen.policy.loading.errors import needs_extra
from anyscreen.policy.registry import is_remote, load_policy


def register(app: typer.Typer) -> None:
    app.command()(serve)


def serve(
    policy: Annotated[str, typer.Option("--policy", "-p", help="pointer, smol, a folder or hf:MODEL_ID.")] = "pointer",
    host: Annotated[str, typer.Option(help="Any but loopback needs ANYSCREEN_TOKEN to be set.")] = "127.0.0.1",
    port: Annotated[int, typer.Option(min=0, max=65535, help="0 takes a free one.")] = 8400,
    max_batch: Annotated[int, typer.Option(min=1, help="The most requests to run together.")] = 16,
    max_queue: Annotated[int, typer.Option(min=1, help="The most requests to keep waiting.")] = 64,
    max_megabytes: Annotated[int, typer.Option(min=1, help="The largest request.")] = 32,
    max_rate: Annotated[int, typer.Option(min=1, help="The most requests a second from one address.")] = 1000,
) -> None:
    """Host a policy for many agents, which give its URL as `-p`."""
    with needs_extra("serve"):
        from anyscreen.policy.serving.app import Limits
        from anyscreen.policy.serving.server import build_server, listen
        from anyscreen.policy.serving.wire import TOKEN_VARIABLE

    if is_remote(policy):
        raise InputError("That policy is already served. Give it to each agent as `-p`.")
    token = os.environ.get(TOKEN_VARIABLE, "").strip() or None
    with listen(host, port, token) as listener, suppress(KeyboardInterrupt):
        limits = Limits(max_batch, max_queue, max_megabytes * 2**20, max_rate)
        server = build_server(load_policy(policy), token, limits)
        address = f"[{host}]" if ":" in host else host
        output.say(f"Serving {policy} at http://{address}:{listener.getsockname()[1]}")
        server.run(sockets=[listener])
