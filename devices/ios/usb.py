"""The iPhones, iPads and simulators that this computer knows, found without Appium."""

import contextlib
import json
import plistlib
import shutil
import socket
import struct
import subprocess
import sys
from xml.parsers.expat import ExpatError

from anyscreen.devices.native import settings
from anyscreen.devices.native.attached import Attached

_SECONDS = 5
_MAX_ANSWER = 1_000_000
_HEADER = struct.Struct("<4I")  # length, version, kind (8 is a property list), tag


def list_devices() -> list[Attached]:
    return _plugged_in() + _simulators()


def _plugged_in() -> list[Attached]:
    """Ask usbmuxd, the service through which every tool reaches a cabled device."""
    request = plistlib.dumps({"MessageType": "ListDevices", "ProgName": "anyscreen", "ClientVersionString": "1"})
    with contextlib.suppress(OSError, ValueError, KeyError, ExpatError, struct.error), _usbmuxd() as link:
        link.sendall(_HEADER.pack(_HEADER.size + len(request), 1, 8, 1) + request)
        with link.makefile("rb") as stream:
            length = _HEADER.unpack(stream.read(_HEADER.size))[0] - _HEADER.size
            listed = plistlib.loads(stream.read(min(max(length, 0), _MAX_ANSWER)))["DeviceList"]
        links = {device["Properties"]["SerialNumber"]: device["Properties"]["ConnectionType"] for device in listed}
        return [Attached(f"ios:{udid}", f"iPhone or iPad ({how})", "attached") for udid, how in links.items()]
    return []


def _usbmuxd() -> socket.socket:
    default = "127.0.0.1:27015" if sys.platform == "win32" else "/var/run/usbmuxd"
    address = (settings.setting("USBMUXD_SOCKET_ADDRESS") or default).removeprefix("UNIX:").removeprefix("unix:")
    host, _, port = address.rpartition(":")
    if host:
        return socket.create_connection((host, int(port)), _SECONDS)
    link = socket.socket(socket.AF_UNIX)
    try:
        link.settimeout(_SECONDS)
        link.connect(address)
    except OSError:
        link.close()
        raise
    return link


def _simulators() -> list[Attached]:
    if xcrun := shutil.which("xcrun"):
        with contextlib.suppress(OSError, subprocess.SubprocessError, ValueError, KeyError):
            command = [xcrun, "simctl", "list", "devices", "booted", "--json"]
            runtimes = json.loads(subprocess.run(command, capture_output=True, timeout=3 * _SECONDS).stdout)["devices"]
            return [
                Attached(f"ios:{device['udid']}", f"{device['name']} (simulator)", "attached")
                for runtime, devices in runtimes.items()
                if ".iOS-" in runtime
                for device in devices
            ]
    return []
