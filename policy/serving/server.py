"""Listen on an address, and run the routes."""

import socket

import uvicorn

from anyscreen.devices.errors import InputError
from anyscreen.policy.base import Policy
from anyscreen.policy.serving.app import Limits, build_app
from anyscreen.policy.serving.gate import is_loopback
from anyscreen.policy.serving.wire import TOKEN_VARIABLE


def listen(host: str, port: int, token: str | None) -> socket.socket:
    """Take the address now, so that a mistake in it shows before a model is loaded, and clients wait meanwhile."""
    if not token and not is_loopback(host):
        raise InputError(f"Serving on {host} needs a token. Set {TOKEN_VARIABLE} here and for each client.")
    try:
        return socket.create_server((host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET)
    except OSError as error:
        raise InputError(f"Cannot listen on {host}:{port}: {error.strerror}. Change --host or --port.") from error


def build_server(policy: Policy, token: str | None, limits: Limits) -> uvicorn.Server:
    """Start it with `run(sockets=[listener])`."""
    app = build_app(policy, token, limits)
    return uvicorn.Server(uvicorn.Config(app, log_level="warning", ws="none", proxy_headers=False))
