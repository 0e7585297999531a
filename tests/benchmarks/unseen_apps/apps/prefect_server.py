"""python prefect_server.py HOST PORT

Serves Prefect from its own environment, without the scheduler and the other services that change records unasked.
"""

import sys

import uvicorn
from prefect.server.api import collections
from prefect.server.api.server import create_app

host, port = sys.argv[1:]
# No setting stops it fetching its catalogues from GitHub. Without their addresses, it reads the copies that it ships.
collections.KNOWN_VIEWS = dict.fromkeys(collections.KNOWN_VIEWS, "")
uvicorn.run(create_app(webserver_only=True), host=host, port=int(port), access_log=False)
