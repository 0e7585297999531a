"""A small application on loopback, with sessions and records, for suites to sign in to and to leave data in."""

import json
import secrets
import threading
from http.cookies import SimpleCookie
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import NamedTuple
from urllib.parse import parse_qsl, urlsplit

PASSWORD = "plum-tree-77"
LOGIN = """<form method=post action=/login><label>User <input name=user></label>
<label>Password <input name=password type=password></label><button>Sign in</button></form>"""


class Seen(NamedTuple):
    method: str
    path: str
    headers: dict
    body: str


class _Handler(BaseHTTPRequestHandler):
    def answer(self):
        shop, url = self.server.shop, urlsplit(self.path)
        body, query = self.rfile.read(int(self.headers.get("Content-Length", 0))).decode(), dict(parse_qsl(url.query))
        shop.seen.append(Seen(self.command, self.path, {k.lower(): v for k, v in self.headers.items()}, body))
        token = getattr(SimpleCookie(self.headers.get("Cookie", "")).get("session"), "value", "")
        match self.command, url.path.strip("/").split("/"):
            case "GET", ["login"]:
                self.send(200, LOGIN)
            case "POST", ["login"] if (form := dict(parse_qsl(body))).get("password") == PASSWORD:
                shop.sessions[token := secrets.token_hex(16)] = form["user"]
                self.send(303, Location="/", **{"Set-Cookie": f"session={token}; HttpOnly; Path=/"})
            case "POST", ["logout"]:
                self.send(200, **{"Set-Cookie": "session=; Max-Age=0; Path=/"})
            case "GET", [""]:
                who = f"Signed in as {shop.sessions[token]}<p>Session {token}" if token in shop.sessions else "Guest"
                books = "".join(f"<li>{book['title']}" for book in shop.books.values())
                self.send(200, f"<p>{who}<ul>{books}</ul><button onclick=confirm('Sure?')>Ask</button>")
            case "POST", ["books"]:
                shop.books[number := str(len(shop.seen))] = json.loads(body)
                self.send(201, json.dumps({"id": int(number), "api_token": f"tok-{number}-a1b2c3d4e5"}))
            case "DELETE", ["books", number] if number in shop.books:
                del shop.books[number]
                self.send(204)
            case _, ["redirect"]:
                self.send(int(query.get("status", 302)), Location=query["to"])
            case _, ["second-time"]:
                self.send(200, "code is 4711" if shop.count(self.command, self.path) > 1 else "nothing yet")
            case _, ["echo", *_]:
                self.send(int(query.get("status", 200)), body or "echo")
            case _:
                self.send(404, "There is no such thing.")

    do_GET = do_POST = do_DELETE = answer

    def send(self, status, text="", **headers):
        self.send_response(status)
        for name, value in (headers | {"Content-Type": "text/html", "Content-Length": len(text.encode())}).items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(text.encode())

    def log_message(self, *_):
        pass


class Bookshop:
    def __init__(self):
        self.seen, self.sessions, self.books = [], {}, {}
        self._server = ThreadingHTTPServer(("127.0.0.1", 0), _Handler)
        self._server.shop, self._server.handle_error = self, lambda *_: None
        self.url = f"http://127.0.0.1:{self._server.server_port}"
        threading.Thread(target=self._server.serve_forever, kwargs={"poll_interval": 0.01}, daemon=True).start()

    def count(self, method, path):
        return sum(seen[:2] == (method, path) for seen in self.seen)

    def project(self, more=""):
        """The text of a project file for it, with two roles, a set-up and a teardown."""
        sign_in = "[{http: POST /login, form: {user: %s, password: '{{SHOP_PASSWORD}}'}}]"
        return f"""
base_url: {self.url}
secrets: [SHOP_PASSWORD]
vars: {{shelf: "Shelf {{{{unique}}}}"}}
roles:
  admin:
    - open: /login
    - {{type: ada, into: User}}
    - {{type: "{{{{SHOP_PASSWORD}}}}", into: Password, submit: true}}
    - expect: Signed in
  clerk: {sign_in % "cy"}
setup:
  - {{http: POST /books, json: {{title: "{{{{shelf}}}}"}}, save: {{shelf_id: id, api_token: api_token}}}}
teardown:
  - http: DELETE /books/{{{{shelf_id}}}}
{more}"""

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self._server.shutdown()
        self._server.server_close()


def stored(folder):
    """All that is in the files under a folder."""
    return b"".join(file.read_bytes() for file in folder.rglob("*") if file.is_file()).decode("latin-1")
