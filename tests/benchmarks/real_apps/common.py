import subprocess
import sys
import threading
from collections.abc import Callable
from contextlib import contextmanager
from socketserver import ThreadingMixIn
from typing import NamedTuple
from wsgiref.simple_server import WSGIRequestHandler, WSGIServer, make_server

from tests.support.npm import TOOLS


class Task(NamedTuple):
    page: str
    command: str
    achieved: Callable
    """Given the device, whether the application is now as it should be."""
    signed_in: bool = True


def importable(*pinned):
    """Install packages beside the checkout's environment, and return their folder."""
    folder = TOOLS / pinned[0].replace("==", "-")
    if not folder.exists():
        subprocess.run([sys.executable, "-m", "pip", "install", "--quiet", "--target", folder, *pinned], check=True)
    sys.path.append(str(folder))
    return folder


class _Quiet(WSGIRequestHandler):
    def log_message(self, *_):
        pass


class _Server(ThreadingMixIn, WSGIServer):
    daemon_threads = True


@contextmanager
def serving(application_for):
    """Serve the WSGI application that is made for the server's URL."""
    with make_server("127.0.0.1", 0, None, _Server, _Quiet) as server:
        url = f"http://127.0.0.1:{server.server_port}"
        server.set_app(application_for(url))
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield url
        server.shutdown()
