"""A simulated WebDriverAgent. Appium forwards almost anything, so this is the party that refuses."""

import base64
import io
import json
import re
import threading
import uuid
from http.server import BaseHTTPRequestHandler

from PIL import Image

from tests.rigs import form_ios, paint, servers, wda_views
from tests.rigs.app import LAUNCHER, UNITS
from tests.rigs.form import FormStage

_ELEMENT = "element-6066-11e4-a52e-4f735466cecf"
_KEY = "XCUIKeyboardKey"
_ORIENTATIONS = (
    "PORTRAIT",
    "LANDSCAPE",
    "UIA_DEVICE_ORIENTATION_LANDSCAPERIGHT",
    "UIA_DEVICE_ORIENTATION_PORTRAIT_UPSIDEDOWN",
)


class Refusal(Exception):
    """Its arguments are the status, the W3C error and the message."""


class Wda:
    def __init__(self, stage, scale):
        self.stage, self.scale = stage, scale
        self.udid = f"rig-{uuid.uuid4().hex[:8]}"
        self.requests = []
        self.settings = {}
        self.session = None
        self.split = 0
        """How many points to the app's left another app has."""
        self.locked = self.black = self.drops_characters = False
        self.sideways = None
        """In landscape, the rotation (90 or 270) at which screenshots come as the panel holds them."""
        self.start_error = None
        self.extra_depth = 0
        self.wheel = False
        """Whether Units is a picker wheel, and not a row that opens a menu."""
        self.old = False
        """Before 16.12.3, a key's name is looked up only when it is a plain string."""
        self.stalls = ()
        """The routes that never answer."""
        self.after_touch = None
        self.location = None
        self.resets = []
        """The app and the number of each permission that was reset."""
        self.gone = threading.Event()
        self._lock = threading.RLock()
        self._listener = servers.Listener(_Http, self)
        self.url = f"http://127.0.0.1:{self._listener.port}"

    def unplug(self):
        self._listener.close()

    def restart(self):
        self.session, self.settings = None, {}

    def close(self):
        self.gone.set()
        self._listener.close()

    def png(self):
        stage, scale = self.stage, self.scale * (2 if self.stage.tv else 1)
        size = round(stage.width * scale), round(stage.height * scale)
        panel = round((stage.width + self.split) * scale), size[1]
        if self.black:
            return paint.black(panel)
        png = paint.screenshot(stage, size, left=round(self.split * scale), panel=panel)
        return paint.encoded(Image.open(io.BytesIO(png)).rotate(self.sideways, expand=True)) if self.sideways else png

    def answer(self, method, path, body):
        session, route = re.fullmatch(r"(?:/session/([^/]+))?([^?]*).*", path).groups()
        self.requests.append((method, route))
        if route in self.stalls:
            self.gone.wait()
        with self._lock:
            if session and session != self.session:
                raise Refusal(404, "invalid session id", "Session does not exist")
            return self._get(route) if method == "GET" else self._post(route, body)

    def _get(self, route):
        stage, app, factor = self.stage, self.stage.app, 2 if self.stage.tv else 1
        match route:
            case "/status":
                return {"ready": True, "state": "success", "build": {}}
            case "/screenshot":
                return base64.b64encode(self.png()).decode()
            case "/source" if isinstance(stage, FormStage):
                return form_ios.source(stage)
            case _ if route.startswith("/element/view") and route.endswith("/rect"):
                box = self._view(route).box
                return {"x": box.x0, "y": box.y0, "width": box.width, "height": box.height}
            case "/source":
                alerts = bool(self.settings.get("respectSystemAlerts"))
                return wda_views.source(
                    stage,
                    left=self.split,
                    alerts=alerts,
                    locked=self.locked,
                    extra_depth=self.extra_depth,
                    wheel=self.wheel,
                )
            case "/wda/screen":
                size = {"width": factor * (stage.width + self.split), "height": factor * stage.height}
                return {"screenSize": size, "statusBarSize": {"width": 0, "height": 0}, "scale": 3}  # right or not
            case "/window/rect":
                return {"x": self.split, "y": 0, "width": factor * stage.width, "height": factor * stage.height}
            case "/orientation" if not stage.tv:
                return "LANDSCAPE" if stage.width + self.split > stage.height else "PORTRAIT"
            case "/wda/locked":
                return self.locked
            case "/wda/activeAppInfo":
                return {"bundleId": app.front, "pid": app.pid(app.front) if app.front in app.installed else 30}
            case "/rotation" if not stage.tv:
                return {"x": 0, "y": 0, "z": self.sideways or 0}
            case "/element/active":
                return {_ELEMENT: self._field().id, "ELEMENT": self._field().id}
            case "/element/wheel/rect":
                box = next(box for widget, box in stage.rows() if widget.kind == "picker")
                return {"x": box.x0, "y": box.y0, "width": box.width, "height": box.height}
            case "/wda/alert/buttons":
                return list(self._alert().buttons)
            case _ if route.endswith("/name"):
                return f"XCUIElementType{wda_views.FIELD_TYPES[self._field().kind]}"
            case _ if route.endswith("/attribute/value"):
                return app.shown(self._field()) or self._field().label
        raise Refusal(404, "unknown command", f"Unhandled endpoint: {route}")

    def _post(self, route, body):
        stage, app = self.stage, self.stage.app
        match route, body:
            case "/session", _:
                if self.start_error:
                    raise Refusal(500, "session not created", self.start_error)
                self.session, self.settings = str(uuid.uuid4()), {}
                return {"sessionId": self.session, "capabilities": {}}
            case "", _:  # DELETE
                self.session = None
            case "/appium/settings", {"settings": settings}:
                self.settings |= settings
            case "/actions", {"actions": [finger]} if not stage.tv:
                self._touch(finger["actions"])
            case "/wda/pressButton", {"name": "home" | "volumeUp" | "volumeDown" as name}:
                app.launch(LAUNCHER) if name == "home" else app.events.append(("key", name))
            case "/wda/element/0/keyboardInput", {"keys": [str(key)]} if not stage.tv:
                app.events.append(("key", key.removeprefix(_KEY), 0))
            case "/wda/element/0/keyboardInput", {"keys": [{"key": key, "modifierFlags": flags}]} if not stage.tv:
                app.events.append(("key", key if self.old else key.removeprefix(_KEY), flags))
            case "/wda/keyboard/dismiss", _:
                app.editing = None
            case "/wda/apps/activate" | "/wda/apps/launch", {"bundleId": bundle}:
                if bundle not in app.installed:
                    raise Refusal(500, "unknown error", f'Application "{bundle}" is unknown to FrontBoard')
                app.launch(bundle, body.get("arguments"))
            case "/wda/apps/terminate", {"bundleId": bundle}:
                app.stop(bundle)
            case "/wda/apps/state", {"bundleId": bundle}:
                return 4 if app.front == bundle else 2 if bundle in app.running else 1
            case "/wda/resetAppAuth", {"resource": int(resource)}:
                self.resets.append((app.front, resource))
                app.stop(app.front)
            case "/wda/simulatedLocation", _:  # DELETE has no body
                self.location = (body["latitude"], body["longitude"]) if body else None
            case "/orientation", {"orientation": orientation} if orientation in _ORIENTATIONS and not stage.tv:
                if ("LANDSCAPE" in orientation) != (stage.width > stage.height):
                    stage.rotate()
            case "/url", {"url": link}:
                if not app.open_link(link):
                    raise Refusal(500, "unknown error", f"Cannot open {link} with the default application")
            case "/alert/accept" | "/alert/dismiss", {"name": label}:
                if label not in self._alert().buttons:
                    raise Refusal(400, "invalid element state", f"Failed to find button with label '{label}'")
                app.answer(label)
            case "/alert/accept" | "/alert/dismiss", _:  # by position, whatever it says; a sheet the other way round
                app.answer(self._alert().buttons[-1 if (route == "/alert/accept") == self._alert().alert else 0])
            case "/elements", {"value": kind} if isinstance(stage, FormStage):
                found = [f"view{n}" for n, part in enumerate(stage.views()) if kind == f"XCUIElementType{part.kind}"]
                return [{_ELEMENT: name, "ELEMENT": name} for name in found]
            case _, {"value": characters} if route.startswith("/element/view"):
                app.events.append(("adjust", self._view(route).kind))
                try:
                    self._view(route).adjust("".join(characters))
                except form_ios.NotAnOption as error:
                    raise Refusal(500, "unknown error", str(error)) from error
            case "/elements", {"value": "XCUIElementTypePickerWheel"}:
                return [{_ELEMENT: "wheel", "ELEMENT": "wheel"}] * self.wheel
            case "/element/wheel/value", {"value": characters}:
                if (option := "".join(characters)) not in UNITS:
                    raise Refusal(500, "unknown error", f"Requested adjust to value '{option}' is not one of {UNITS}")
                app.values["units"] = option
            case _, _ if route.endswith("/clear"):
                app.values[self._field().id] = ""
            case _, {"value": characters} if route.endswith("/value") and self._field():
                app.write("".join(characters)[self.drops_characters :])
            case _:
                raise Refusal(404, "unknown command", f"Unhandled endpoint or arguments: {route}")
        return None

    def _view(self, route):
        return self.stage.views()[int(re.search(r"\d+", route)[0])]

    def _field(self):
        if not self.stage.app.editing:
            raise Refusal(404, "no such element", "No element has the keyboard's focus")
        return self.stage.app.editing

    def _alert(self):
        if not self.stage.app.dialog:
            raise Refusal(
                404, "no such alert", "An attempt was made to operate on a modal dialog when one was not open"
            )
        return self.stage.app.dialog

    def _touch(self, steps):
        """Places are in points from the corner of the app's frame."""
        if steps[0]["type"] != "pointerMove" or steps[-1]["type"] != "pointerUp":
            raise Refusal(400, "invalid argument", "A touch must begin with a move, and end with the finger up")
        places = [(step["x"], step["y"]) for step in steps if step["type"] == "pointerMove"]
        held, stage = steps[2]["type"] == "pause" and steps[2]["duration"] >= 500, self.stage
        if self.locked:
            return
        if places[0][0] < 0 and self.split:
            stage.app.events.append(("other pane", places[0][0] + self.split, places[0][1]))
        elif self.wheel and (hit := stage.under(*places[0])) and hit.widget.kind == "picker":
            return  # this one is too flat to have a row above or below
        elif places[0] == places[-1] and held:
            stage.gesture("long_press", *places[0])
        elif places[0] == places[-1]:
            for place in places:
                stage.tap(*place, whole_row=False)
        elif places[0][0] < 12 and places[-1][0] > stage.width / 2:
            if stage.back_button():
                stage.app.back()
        else:
            stage.swipe(places[0], places[-1], grab=held)
        if self.after_touch:
            self.after_touch()


class _Http(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"

    def _answer(self):
        wda, sent = self.server.device, self.rfile.read(int(self.headers.get("Content-Length", 0)))
        try:
            status, value = 200, wda.answer(self.command, self.path, json.loads(sent or "{}"))
        except Refusal as refusal:
            status, value = refusal.args[0], {"error": refusal.args[1], "message": refusal.args[2]}
        body = json.dumps({"value": value, "sessionId": wda.session}).encode()
        head = f"HTTP/1.1 {status} -\r\nContent-Type: application/json\r\nContent-Length: {len(body)}\r\n\r\n"
        self.wfile.write(head.encode() + body)

    do_GET = do_POST = do_DELETE = _answer
