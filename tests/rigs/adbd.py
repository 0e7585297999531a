"""The device's end of the adb wire protocol."""

import contextlib
import itertools
import queue
import socket
import socketserver
import struct
import threading

_HEADER = struct.Struct("<4s5I")
_VERSION, _MAX_PAYLOAD = 0x01000001, 256 * 1024
_BANNER = b"device::ro.product.name=rig;ro.product.model=Rig Phone;ro.product.device=rig;features=cmd,shell_v2"


class Adbd(socketserver.StreamRequestHandler):
    """One connection from the adb server. Each stream that it opens is a socket pair, served by `device.serve`."""

    def handle(self):
        device, ids = self.server.device, itertools.count(1)
        self._writing, streams = threading.Lock(), {}
        try:
            while len(header := self.rfile.read(_HEADER.size)) == _HEADER.size:
                command, theirs, ours, length, _, _ = _HEADER.unpack(header)
                payload = self.rfile.read(length)
                if command in {b"CNXN", b"AUTH"} and not device.authorized:
                    if theirs != 3:  # the server's last try is its public key, which waits for a person
                        self._send(b"AUTH", 1, 0, bytes(20))
                elif command == b"CNXN":
                    self._send(b"CNXN", _VERSION, _MAX_PAYLOAD, _BANNER)
                elif command == b"OPEN":
                    self._open(payload.rstrip(b"\0").decode(), next(ids), theirs, streams)
                elif ours in streams:
                    self._pass_on(command, payload, ours, theirs, streams)
        finally:
            for near, acknowledged in streams.values():
                _hang_up(near, acknowledged)

    def _open(self, service, ours, theirs, streams):
        if not self.server.device.offers(service):
            self._send(b"CLSE", 0, theirs)
            return
        near, far = socket.socketpair()
        streams[ours] = near, queue.SimpleQueue()
        self._send(b"OKAY", ours, theirs)
        threading.Thread(target=self._serve, args=(service, far), daemon=True).start()
        threading.Thread(target=self._pump, args=(ours, theirs, *streams[ours]), daemon=True).start()

    def _pass_on(self, command, payload, ours, theirs, streams):
        near, acknowledged = streams[ours]
        if command == b"OKAY":
            acknowledged.put(True)
        elif command == b"WRTE":
            with contextlib.suppress(OSError):
                near.sendall(payload)
            self._send(b"OKAY", ours, theirs)
        elif command == b"CLSE":
            _hang_up(*streams.pop(ours))

    def _serve(self, service, far):
        with far, contextlib.suppress(OSError):
            self.server.device.serve(service, far)

    def _pump(self, ours, theirs, near, acknowledged):
        with near, contextlib.suppress(OSError):
            while data := near.recv(_MAX_PAYLOAD):
                self._send(b"WRTE", ours, theirs, data)
                if not acknowledged.get():
                    return
            self._send(b"CLSE", ours, theirs)

    def _send(self, command, first, second, payload=b""):
        magic = int.from_bytes(command, "little") ^ 0xFFFFFFFF
        checksum = sum(payload) if command in {b"CNXN", b"AUTH"} else 0
        with self._writing:
            self.request.sendall(_HEADER.pack(command, first, second, len(payload), checksum, magic) + payload)


def _hang_up(near, acknowledged):
    acknowledged.put(False)
    with contextlib.suppress(OSError):
        near.shutdown(socket.SHUT_RDWR)
