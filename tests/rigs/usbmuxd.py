"""An iPhone's cable: usbmuxd, and behind it the device's services for installing apps and reading the log."""

import datetime
import io
import plistlib
import socketserver
import ssl
import struct
import threading
import zipfile
from contextlib import contextmanager, suppress
from functools import cache

from cryptography import x509
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec

from tests.rigs import servers

_MUX, _AFC = struct.Struct("<4I"), struct.Struct("<8s4Q")
_LOCKDOWN = 62078
_SERVICES = ("com.apple.syslog_relay", "com.apple.afc", "com.apple.mobile.installation_proxy")
_SERVICES += ("com.apple.mobile.notification_proxy",)
_STATUS, _OPEN, _OPENED, _WRITE = 1, 13, 14, 16


def ipa(bundle, label):
    info = {"CFBundleIdentifier": bundle, "CFBundleName": label, "CFBundleSupportedPlatforms": ["iPhoneOS"]}
    with zipfile.ZipFile(buffer := io.BytesIO(), "w") as archive:
        archive.writestr("Payload/Rig.app/Info.plist", plistlib.dumps(info))
    return buffer.getvalue()


@contextmanager
def plugged_in(wda, log=()):
    """Put the rig's iPhone on the cable of the rigs' Appium. `log` holds the lines of its system log."""
    path = servers.usbmuxd_socket()
    with socketserver.ThreadingUnixStreamServer(str(path), _Link) as server:
        server.daemon_threads, server.block_on_close = True, False
        server.wda, server.log, server.upload = wda, log, bytearray()
        threading.Thread(target=server.serve_forever, args=(0.02,), daemon=True).start()
        try:
            yield
        finally:
            server.shutdown()
            path.unlink()


class _Link(socketserver.StreamRequestHandler):
    rbufsize = 0  # what follows a request may be the start of TLS

    def handle(self):
        with suppress(OSError, struct.error):
            port = self._multiplex()
            (self._lockdown if port == _LOCKDOWN else [self._syslog, self._files, self._apps, self._notes][port - 1])()

    def _multiplex(self):
        while True:
            length, _, _, tag = _MUX.unpack(self._take(_MUX.size))
            request, (key, certificate) = plistlib.loads(self._take(length - _MUX.size)), _identity()
            record = {"HostID": "rig", "SystemBUID": "rig", "HostPrivateKey": key, "HostCertificate": certificate}
            device = {"DeviceID": 1, "SerialNumber": self.server.wda.udid, "ConnectionType": "USB"}
            answers = {
                "ListDevices": {"DeviceList": [{"DeviceID": 1, "MessageType": "Attached", "Properties": device}]},
                "ReadPairRecord": {"PairRecordData": plistlib.dumps(record)},
                "Connect": {"MessageType": "Result", "Number": 0},
            }
            body = plistlib.dumps(answers[request["MessageType"]])
            self.connection.sendall(_MUX.pack(_MUX.size + len(body), 1, 8, tag) + body)
            if request["MessageType"] == "Connect":
                return int.from_bytes(request["PortNumber"].to_bytes(2, "little"))

    def _lockdown(self):
        while True:
            match self._receive():
                case {"Request": "StartSession"}:
                    self._send(Request="StartSession", SessionID="rig", EnableSessionSSL=True)
                    self.connection = _tls().wrap_socket(self.connection.dup(), server_side=True)
                case {"Request": "StartService", "Service": service} if service in _SERVICES:
                    self._send(Request="StartService", Port=_SERVICES.index(service) + 1)
                case _:
                    self._send(Error="InvalidService")

    def _syslog(self):
        self.connection.sendall("".join(f"{line}\n\0" for line in self.server.log).encode())
        while self.connection.recv(100):
            pass

    def _files(self):
        while True:
            magic, length, with_header, number, operation = _AFC.unpack(self._take(_AFC.size))
            content = self._take(length - _AFC.size)[with_header - _AFC.size :]
            if operation == _OPEN:
                self.server.upload.clear()
            self.server.upload += content * (operation == _WRITE)
            answer = (_OPENED, 1) if operation == _OPEN else (_STATUS, 0)
            self.connection.sendall(_AFC.pack(magic, 48, 48, number, answer[0]) + struct.pack("<Q", answer[1]))

    def _apps(self):
        app = self.server.wda.stage.app
        while request := self._receive():
            if request["Command"] in {"Install", "Upgrade"}:
                with zipfile.ZipFile(io.BytesIO(self.server.upload)) as archive:
                    info = plistlib.loads(archive.read("Payload/Rig.app/Info.plist"))
                app.installed[info["CFBundleIdentifier"]] = info["CFBundleName"]
            elif request["Command"] == "Uninstall":
                app.clear(request["ApplicationIdentifier"])
                del app.installed[request["ApplicationIdentifier"]]
            self._send(Status="Complete", LookupResult={one: {"CFBundleIdentifier": one} for one in app.installed})

    def _notes(self):
        while request := self._receive():
            self._send(Command="RelayNotification", Name=request.get("Name", ""))

    def _receive(self):
        return plistlib.loads(self._take(*struct.unpack(">I", self._take(4))))

    def _send(self, **fields):
        body = plistlib.dumps(fields)
        self.connection.sendall(struct.pack(">I", len(body)) + body)

    def _take(self, count):
        data = b""
        while len(data) < count and (more := self.connection.recv(count - len(data))):
            data += more
        return data


@cache
def _identity():
    """The key and the certificate of both ends, in PEM."""
    key, name, pem = (
        ec.generate_private_key(ec.SECP256R1()),
        x509.Name.from_rfc4514_string("CN=rig"),
        serialization.Encoding.PEM,
    )
    validity = datetime.datetime(2020, 1, 1), datetime.datetime(2100, 1, 1)
    certificate = x509.CertificateBuilder(name, name, key.public_key(), 1, *validity).sign(key, hashes.SHA256())
    return key.private_bytes(
        pem, serialization.PrivateFormat.PKCS8, serialization.NoEncryption()
    ), certificate.public_bytes(pem)


@cache
def _tls():
    (file := servers.usbmuxd_socket().with_name("identity.pem")).write_bytes(b"".join(_identity()))
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain(file)
    return context
