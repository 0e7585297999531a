"""Runs in Trac's own environment, in the application's folder: `HOST PORT USER`.

Trac leaves signing in to the web server in front of it. This one vouches for USER.
"""

import sys
from pathlib import Path
from socketserver import ThreadingMixIn
from wsgiref.simple_server import WSGIServer, make_server

from trac.web.main import dispatch_request

host, port, user = sys.argv[1:]


def application(environ, start_response):
    environ["trac.env_path"] = str(Path("project").resolve())
    if environ["PATH_INFO"] == "/login":
        environ["REMOTE_USER"] = user
    return dispatch_request(environ, start_response)


class Server(ThreadingMixIn, WSGIServer):
    daemon_threads = True
    request_queue_size = 64


make_server(host, int(port), application, Server).serve_forever()
