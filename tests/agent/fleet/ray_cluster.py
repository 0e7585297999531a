"""A real Ray cluster of two nodes on this machine, kept to loopback."""

import contextlib
import os
import subprocess
import sys
import tempfile
from unittest import mock

LOCAL = {
    "RAY_ENABLE_WINDOWS_OR_OSX_CLUSTER": "0",  # on any system, makes Ray use loopback and look for no other address
    "RAY_USAGE_STATS_ENABLED": "0",
    "RAY_AUTH_MODE": "disabled",
    "RAY_enable_worker_prestart": "0",
}


@contextlib.contextmanager
def cluster(device, environment):
    """Yield its address. The second node lists `device`, and only that node has the `environment` that leads to it."""
    with tempfile.TemporaryDirectory() as folder, mock.patch.dict(os.environ, LOCAL, RAY_TMPDIR=folder):
        command = [sys.executable, "-m", __name__, device, *map("=".join, environment.items())]
        with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as nodes:
            yield nodes.stdout.readline().strip()


def _serve(device, *settings):
    from ray._private.node import Node
    from ray.cluster_utils import Cluster

    Node.start_api_server = lambda *_, **__: None  # it asks cloud metadata addresses, even with usage reports off
    options = {"node_ip_address": "127.0.0.1", "num_cpus": 1, "include_log_monitor": False}
    nodes = Cluster(enable_token_auth=False)
    try:
        nodes.add_node(no_monitor=True, dashboard_agent_listen_port=0, **options)
        os.environ.update(setting.split("=", 1) for setting in settings)
        nodes.add_node(resources={device: 1}, **options)
        print(nodes.address, flush=True)  # noqa: T201
        sys.stdin.read()
    finally:
        nodes.shutdown()


if __name__ == "__main__":
    _serve(*sys.argv[1:])
