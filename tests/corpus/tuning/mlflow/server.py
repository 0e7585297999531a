"""Runs in MLflow's own environment, and serves it in one process, where `mlflow server` would start three."""

import sys

from mlflow.server import app


def refuse_other_hosts(event, _arguments):
    """A model's source may name any host."""
    if event == "socket.connect":
        raise OSError("This server reaches no other.")


sys.addaudithook(refuse_other_hosts)
app.run(host=sys.argv[1], port=int(sys.argv[2]))
