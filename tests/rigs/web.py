"""The app as a web site."""

import json
from contextlib import closing, contextmanager
from html import escape
from http.server import BaseHTTPRequestHandler
from urllib.parse import quote, unquote

from tests.rigs import Rig
from tests.rigs.app import RESET, UNITS, App, Widget
from tests.rigs.servers import Listener

_PAGE = """<!doctype html><meta charset=utf-8><link rel=icon href="data:,"><title>{title}</title>
<style>body {{ font: 18px sans-serif; max-width: 600px; margin: 30px auto }}
a, label {{ display: block; padding: 14px 0 }}
</style><script>
function tell(...event) {{
  const request = new XMLHttpRequest();
  request.open("POST", "/", false);
  request.send(JSON.stringify(event));
  return request.responseText;
}}
function press(...event) {{ document.querySelector("main").innerHTML = tell(...event); }}
</script><h1>{title}</h1><main>{body}</main>"""
_TYPING = """oninput="tell('set', name, value)" """


@contextmanager
def rig(_platform):
    app = App()
    with closing(Listener(_Site, app)) as site:
        yield Rig(f"http://127.0.0.1:{site.port}/", app)


class _Site(BaseHTTPRequestHandler):
    def do_GET(self):
        app = self.server.device
        app.stack = ["Kitchen", *filter(None, unquote(self.path).split("/"))]
        self._send(_PAGE.format(title=escape(app.page), body=_body(app)))

    def do_POST(self):
        app = self.server.device
        match json.loads(self.rfile.read(int(self.headers["Content-Length"]))):
            case ["set", name, value]:
                app.values[name] = value
            case ["tap", kind, label]:
                app.activate(Widget(kind, label))
            case ["reset", accepted]:
                app.dialog = RESET
                app.answer(RESET.buttons[accepted])
            case event:
                app.events.append(tuple(event))
        self._send(_body(app))

    def _send(self, html):
        self.send_response(200)
        self.send_header("Content-Type", "text/html; charset=utf-8")
        self.send_header("Cache-Control", "no-store")
        self.end_headers()
        self.wfile.write(html.encode())

    def log_message(self, *_):
        pass


def _body(app):
    return "".join(_html(app, widget) for widget in app.widgets())


def _html(app, widget):
    (kind, label), value = widget, app.values.get(widget.id)
    match kind:
        case "row" | "card":
            hold = f"""oncontextmenu="tell('long_press', '{label}'); return false" """
            return f'<a href="/{quote("/".join([*app.stack[1:], label]))}" {hold}>{label}</a>'
        case "field" | "password":
            enter = """onkeydown="event.key === 'Enter' && press('tap', 'button', 'Save')" """
            control = f'<input type={kind} name={widget.id} value="{escape(value)}" {_TYPING}{enter}>'
        case "notes":
            control = f"<textarea name=notes {_TYPING}>{escape(value)}</textarea>"
        case "switch":
            control = (
                f"""<input type=checkbox role=switch {"checked" * value} onchange="tell('tap', 'switch', '{label}')">"""
            )
        case "picker":
            options = "".join(f"<option {'selected' * (unit == value)}>{unit}" for unit in UNITS)
            control = f"<select name=units {_TYPING}>{options}</select>"
        case "slider":
            control = f"""<input type=range value={value} oninput="tell('set', 'volume', +value)">"""
        case "button" | "footer":
            event = f"'reset', confirm('{RESET.title}')" if label == "Reset" else f"'tap', 'button', '{label}'"
            return f'<p><button onclick="press({event})">{label}</button>'
        case _:
            return f"<h2>{label}</h2>" if kind == "heading" else f"<p>{label}</p>"
    return f"<label>{label} {control}</label>"
