"""A chat API on loopback whose replies come from a function, in place of a teacher, a judge or a policy."""

import base64
import io
import json
import threading
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import NamedTuple

from PIL import Image


class Asked(NamedTuple):
    model: str
    text: str
    png: bytes

    def picture(self):
        return Image.open(io.BytesIO(self.png)).convert("RGB")


def teaching(asked):
    """A reply of the right form to any prompt of `dataset build`."""
    if '"content"' in asked.text:
        return {"content": "A control.", "outcome": "Another page opens."}
    if '"rounds"' not in asked.text:
        return {"answer": "An app, with its first widget [Box0] at the top."}
    first = {"question": "Where do I start?", "answer": "At the first widget [Box0]."}
    return {"rounds": [first, {"question": "What is this?", "about": 0, "answer": "The first widget."}]}


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        request = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        content = request["messages"][-1]["content"]
        parts = (
            {"text": content} if isinstance(content, str) else {part["type"]: part[part["type"]] for part in content}
        )
        png = base64.b64decode(parts["image_url"]["url"].partition(",")[2]) if "image_url" in parts else b""
        self.server.asked.append(asked := Asked(request["model"], parts.get("text", ""), png))
        reply = self.server.replies[asked.model](asked)
        message = {"content": reply if isinstance(reply, str) else json.dumps(reply)}
        self.send_response(401 if reply is None else 200)
        self.send_header("Content-Type", "application/json")
        self.end_headers()
        self.wfile.write(json.dumps({"choices": [{"message": message}]}).encode())

    def log_message(self, *_):
        pass


@contextmanager
def chat_server():
    """`replies` maps a model's name to its function; where that gives None, the request is refused."""
    with ThreadingHTTPServer(("127.0.0.1", 0), _Handler) as server:
        server.replies, server.asked = {"teacher": teaching}, []
        server.env = {"OPENAI_BASE_URL": f"http://127.0.0.1:{server.server_port}/v1", "OPENAI_API_KEY": "made-up"}
        threading.Thread(target=server.serve_forever, kwargs={"poll_interval": 0.01}, daemon=True).start()
        try:
            yield server
        finally:
            server.shutdown()
