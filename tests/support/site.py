"""A web server on loopback for the pages that tests write."""

import threading
import time
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer


class _Handler(SimpleHTTPRequestHandler):
    def do_GET(self):
        if self.path.startswith("/slow/"):  # /slow/SECONDS answers late
            time.sleep(float(self.path.split("/")[2]))
            self.send_response(204)
            self.end_headers()
        elif self.path == "/held":  # it is answered after /release
            self.server.released.wait(60)
            self.send_error(418)
        elif self.path == "/release":
            self.server.released.set()
            self.send_error(418)
        else:
            super().do_GET()

    def do_POST(self):
        self.send_response(int(self.path.rpartition("/")[2]))  # /status/CODE
        self.send_header("Content-Length", "0")
        self.end_headers()

    def log_message(self, *_):
        pass


class Site:
    def __init__(self, folder):
        self.folder = folder
        self._server = ThreadingHTTPServer(("127.0.0.1", 0), partial(_Handler, directory=str(folder)))
        self._server.handle_error = lambda *_: None  # a browser may hang up on a slow answer
        self._server.released = threading.Event()
        self.url = f"http://127.0.0.1:{self._server.server_port}"
        self._pages = 0
        threading.Thread(target=self._server.serve_forever, kwargs={"poll_interval": 0.02}, daemon=True).start()

    def page(self, body):
        """Serve a new page and return its URL."""
        self._pages += 1
        name = f"page{self._pages}.html"
        head = "<!doctype html><meta charset=utf-8><link rel=icon href='data:,'><body>"
        (self.folder / name).write_text(head + body, encoding="utf-8")
        return f"{self.url}/{name}"

    def close(self):
        self._server.shutdown()
        self._server.server_close()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.close()
