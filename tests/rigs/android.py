"""The Android rig: a real adb server, connected to a simulated phone's adbd."""

import json
import struct
import threading
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler

import adbutils

from tests.rigs import Rig, android_shell, servers
from tests.rigs.adbd import Adbd
from tests.rigs.android_phone import Phone

_JAR = "/data/local/tmp/u2.jar"


@contextmanager
def rig(platform):
    env = {
        "ANDROID_ADB_SERVER_HOST": "127.0.0.1",
        "ANDROID_ADB_SERVER_PORT": str(servers.adb().port),
        "ADBUTILS_ADB_PATH": "false",  # adbutils would start a stray server whenever ours is not reached
        "ANYSCREEN_UIAUTOMATOR2": str(int(platform == "android-resident")),
    }
    phone = AttachedPhone(tv=platform == "androidtv")
    try:
        yield Rig(f"android:{phone.serial}", phone.stage.app, phone.stage, phone, env)
    finally:
        phone.detach()


class AttachedPhone(Phone):
    """A phone with its adb services."""

    def __init__(self, *, tv=False):
        super().__init__(tv=tv)
        self.authorized = True
        self.thawed = threading.Event()
        """Clear it to freeze the phone."""
        self.thawed.set()
        self.resident_crashes = False
        self.requests = []
        """The methods called on uiautomator2's server."""
        self._serving = False
        self._listener = servers.Listener(Adbd, self)
        self._client = adbutils.AdbClient("127.0.0.1", servers.adb().port)
        self.serial = f"127.0.0.1:{self._listener.port}"
        self._connect("device")

    def unplug(self):
        self._listener.close()
        servers.wait_until(lambda: self._state() != "device", "adb to notice")

    def revoke(self):
        """Forget this computer's key."""
        self.authorized = False
        self._client.disconnect(self.serial)
        threading.Thread(target=self._client.connect, args=(self.serial,), daemon=True).start()
        servers.wait_until(lambda: self._state() == "unauthorized", "adb to be refused")

    def detach(self):
        self.thawed.set()
        self._client.disconnect(self.serial)
        self._listener.close()

    def offers(self, service):
        return service.startswith(("shell", "exec:", "sync:")) or (service == "tcp:9008" and self._serving)

    def serve(self, service, link):
        self.thawed.wait()
        kind, _, script = service.partition(":")
        if kind == "sync":
            self._sync(link)
        elif kind == "tcp":
            _ResidentServer(link, None, self)
        elif "com.wetest.uia2.Main" in script:
            self._run_resident(link)
        else:
            status, output = android_shell.run(script, self.command)
            if kind == "shell,v2":
                output = struct.pack("<BI", 1, len(output)) + output + struct.pack("<BIB", 3, 1, status)
            link.sendall(output)

    def _run_resident(self, link):
        """It holds the device's UI automation for as long as its shell is open."""
        if self.automation_held:
            link.sendall(b"java.lang.IllegalStateException: UiAutomationService already registered!\n")
        elif _JAR in self.files and not self.resident_crashes:
            self._serving = self.automation_held = True
            try:
                link.recv(1)
            finally:
                self._serving = self.automation_held = False

    def _sync(self, link):
        with link.makefile("rb") as stream:
            verb, length = struct.unpack("<4sI", stream.read(8))
            path = stream.read(length).decode().partition(",")[0]
            data = self.files.get(path, b"")
            if verb == b"STAT":
                link.sendall(struct.pack("<4s3I", verb, 0o100644 * bool(data), len(data), bool(data)))
            elif verb == b"RECV":
                link.sendall(struct.pack("<4sI", b"DATA", len(data)) + data + b"DONE\0\0\0\0")
            elif verb == b"SEND":
                chunks = []
                while (part := struct.unpack("<4sI", stream.read(8)))[0] == b"DATA":
                    chunks.append(stream.read(part[1]))
                self.files[path] = b"".join(chunks)
                link.sendall(b"OKAY\0\0\0\0")

    def _connect(self, state):
        self._client.connect(self.serial)
        servers.wait_until(lambda: self._state() == state, "adb to connect")

    def _state(self):
        return next((device.state for device in self._client.list() if device.serial == self.serial), None)


class _ResidentServer(BaseHTTPRequestHandler):
    """uiautomator2's JSON-RPC server."""

    def do_GET(self):
        self._send(b"pong")

    def do_POST(self):
        phone, request = self.server, json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        if phone.resident_crashes:
            return
        app = phone.stage.app
        phone.requests.append(request["method"])
        match request["method"], request["params"]:
            case "dumpWindowHierarchy", [bool(), int()]:
                answer = {"result": phone.tree(all_windows=True)}
            case "setText", [{"focused": True}, str(text)] if app.editing:
                app.values[app.editing.id], answer = text, {"result": True}
            case _:
                answer = {"error": {"code": -32002, "message": "uiautomator.UiObjectNotFoundException"}}
        self._send(json.dumps(answer).encode())

    def _send(self, body):
        self.wfile.write(b"HTTP/1.1 200 OK\r\nContent-Length: %d\r\n\r\n%s" % (len(body), body))
