"""`HOST PORT` serves `seeds.db`. Each page leaves traces in the browser, and `/new` does not let go of a draft."""

import sqlite3
import sys
from contextlib import closing
from html import escape
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import parse_qs

TRACES = """<script>
document.title = [localStorage.visits++, sessionStorage.length, document.cookie, history.length].join();
sessionStorage.seen = document.cookie = "seen=1";
</script>"""
FORM = """<form method=post onsubmit="onbeforeunload = null" oninput="onbeforeunload = () => true">
<label>Name <input name=name></label><button>Save</button></form>"""


def ask(query, *values):
    with closing(sqlite3.connect("seeds.db")) as database, database:
        return database.execute(query, values).fetchall()


class SeedPages(BaseHTTPRequestHandler):
    def do_GET(self):
        rows = "".join(f"<tr><td>{escape(name)}<td>{packets}" for name, packets in ask("select * from seed"))
        listed = f"<a href=/new>New seed</a><table><tr><th>Seed<th>Packets{rows}</table>"
        self._answer(200, "Content-Type", "text/html")
        self.wfile.write((TRACES + (FORM if self.path == "/new" else listed)).encode())

    def do_POST(self):
        (name,) = parse_qs(self.rfile.read(int(self.headers["Content-Length"])).decode())["name"]
        ask("insert into seed values (?, 0)", name)
        self._answer(303, "Location", "/")

    def _answer(self, status, *header):
        self.send_response(status)
        self.send_header(*header)
        self.end_headers()


ThreadingHTTPServer((sys.argv[1], int(sys.argv[2])), SeedPages).serve_forever()
