"""Runs in Prefect's own environment: `HOST PORT`.

It leaves out the scheduler and the other services that change records unasked.
"""

import sys

import uvicorn
from prefect.server.api import collections, server

host, port = sys.argv[1:]
# No setting stops it fetching its catalogues from GitHub. Without their addresses, it reads the copies that it ships.
collections.KNOWN_VIEWS = dict.fromkeys(collections.KNOWN_VIEWS, "")
server.GZipMiddleware = lambda app: app  # on loopback, compressing only costs time
uvicorn.run(server.create_app(webserver_only=True), host=host, port=int(port), access_log=False)
