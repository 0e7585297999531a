"""The real host software: started once, and kept to loopback."""

import atexit
import contextlib
import os
import shutil
import socket
import socketserver
import subprocess
import sys
import tempfile
import threading
import time
from functools import cache
from pathlib import Path
from typing import NamedTuple

from tests.support import tools

_MJPEG_PORT = 9100
_START_SECONDS = 180


class Server(NamedTuple):
    port: int
    pid: int
    log: Path


@cache
def adb():
    """An adb server that looks for no USB device, emulator or mDNS service."""
    program = _adb_program()
    port, home = free_port(), _scratch()
    return _launch([program, "-P", str(port), "server", "nodaemon"], _adb_settings(home), port, home)


def adb_on_demand(port):
    """The environment in which adbutils starts such a server for itself."""
    return _adb_settings(_scratch()) | {"ADBUTILS_ADB_PATH": _adb_program(), "ANDROID_ADB_SERVER_PORT": str(port)}


@cache
def appium():
    folder = tools.APPIUM.require().folder
    port, home = free_port(), _scratch()
    # Each session would open a video forwarder on every interface. With the port taken, Appium does without.
    guard = socket.socket()
    guard.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEPORT, 1)  # test runs side by side each hold it
    guard.bind(("127.0.0.1", _MJPEG_PORT))
    guard.listen()
    atexit.register(guard.close)
    env = {
        "PATH": os.environ["PATH"],
        "HOME": str(home),
        "TMPDIR": str(home),
        "APPIUM_HOME": str(folder),
        "USBMUXD_SOCKET_ADDRESS": str(home / "usbmuxd"),
    }
    command = ["node", str(folder / "node_modules/appium/index.js"), "--address", "127.0.0.1", "--port", str(port)]
    return _launch([*command, "--log-level", "warn"], env, port, home)


def usbmuxd_socket():
    """Where Appium looks for a cable. Nothing listens there unless a test plugs one in."""
    return appium().log.with_name("usbmuxd")


def mksh():
    return shutil.which(tools.MKSH.require().program)


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


def listens(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


@contextlib.contextmanager
def closed_port():
    """A port that is ours, and refuses every connection."""
    with socket.socket() as held:
        held.bind(("127.0.0.1", 0))
        yield held.getsockname()[1]


def wait_until(condition, what):
    """Wait for an event. The limit only turns a hang into a failure."""
    deadline = time.monotonic() + _START_SECONDS
    while not condition():
        assert time.monotonic() < deadline, f"gave up waiting for {what}"
        time.sleep(0.02)


class Listener(socketserver.ThreadingTCPServer):
    """A simulated device's port on loopback, which can be unplugged and plugged in again."""

    daemon_threads = allow_reuse_address = True
    block_on_close = False

    def __init__(self, handler, device, port=0):
        super().__init__(("127.0.0.1", port), handler)
        self.device, self.port, self.links = device, self.server_address[1], []
        threading.Thread(target=self.serve_forever, args=(0.02,), daemon=True).start()

    def get_request(self):
        link, address = super().get_request()
        link.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        self.links.append(link)
        return link, address

    def handle_error(self, request, client_address):
        if not isinstance(sys.exception(), OSError):  # a cut link is what some tests are about
            super().handle_error(request, client_address)

    def cut(self):
        for link in self.links:
            with contextlib.suppress(OSError):
                link.shutdown(socket.SHUT_RDWR)

    def close(self):
        self.shutdown()
        self.server_close()
        self.cut()


def _adb_settings(home):
    return {"HOME": str(home), "TMPDIR": str(home), "ADB_MDNS": "0", "ADB_EMU": "0", "ADB_USB": "0"}


def _adb_program():
    tools.MKSH.require()  # here, since a phone's shell starts in a thread whose errors no test sees
    return shutil.which(tools.ADB.require().program)


def _scratch():
    folder = Path(tempfile.mkdtemp(prefix="anyscreen-rig-"))
    atexit.register(shutil.rmtree, folder, ignore_errors=True)
    return folder


def _launch(command, env, port, home):
    log = home / "server.log"
    with log.open("wb") as output:
        process = subprocess.Popen(command, env=env, cwd=home, stdin=subprocess.DEVNULL, stdout=output, stderr=output)
    atexit.register(process.wait)
    atexit.register(process.kill)

    def is_up():
        assert process.poll() is None, f"{command[0]} stopped:\n{log.read_text()[-2000:]}"
        return listens(port)

    wait_until(is_up, command[0])
    return Server(port, process.pid, log)
