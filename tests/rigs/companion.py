"""A simulated Apple TV's Companion service, on pyatv's own server-side pairing and encryption."""

import plistlib
import socketserver
import time

from pyatv.protocols.companion import keyed_archiver
from pyatv.protocols.companion.connection import FrameType
from pyatv.protocols.companion.server_auth import CompanionServerAuth
from pyatv.support import chacha20, opack

from tests.rigs import servers
from tests.rigs.app import APPS

_BUTTONS = {1: "up", 2: "down", 3: "left", 4: "right", 5: "menu", 6: "select", 7: "home", 13: "wake", 14: "play_pause"}
_HOUSEKEEPING = {"_systemInfo", "_touchStart", "_touchStop", "_sessionStop", "TVRCSessionStart", "_tiStop"}
_CAN_PAUSE = 2


class Tv:
    def __init__(self, stage):
        self.stage = stage
        self.presses = []
        self.paired = True
        """Clear it to have the TV forget this computer."""
        self.asleep = self.playing = self.claims_awake = self.drops_characters = False
        self.pairings_begun = 0
        self.after_press = None
        self.wda = None
        self.listener = servers.Listener(_Companion, self)

    def unplug(self):
        self.listener.close()

    def restart(self):
        """Come back on another port, as a TV does."""
        old, self.listener = self.listener, servers.Listener(_Companion, self)
        old.close()

    def close(self):
        self.listener.close()

    def press(self, button, hold):
        self.presses.append(button)
        if self.asleep or button == "wake":
            self.asleep = False
        else:
            self.stage.press(button, hold=hold)
        if self.after_press:
            self.after_press(button)


class _Companion(socketserver.StreamRequestHandler, CompanionServerAuth):
    def handle(self):
        CompanionServerAuth.__init__(self, "Rig TV")
        self._tv, self._cipher, self._down = self.server.device, None, {}
        while len(header := self.rfile.read(4)) == 4:
            data = self.rfile.read(int.from_bytes(header[1:]))
            message = opack.unpack(self._cipher.decrypt(data, aad=header) if self._cipher else data)[0]
            frame = FrameType(header[0])
            self._tv.pairings_begun += frame is FrameType.PS_Start
            if frame is FrameType.PV_Start and not self._tv.paired:
                self.send_to_client(FrameType.PV_Next, {"_pd": b"\x06\x01\x02\x07\x01\x02"})  # not authenticated
            elif frame is not FrameType.E_OPACK:
                self.handle_auth_frame(frame, message)
            elif not self._cipher:
                return
            elif message["_t"] == 2:
                answer = self._request(message["_i"], message["_c"])
                result = {"_em": answer} if isinstance(answer, str) else {"_c": answer}
                self.send_to_client(frame, {"_i": message["_i"], "_x": message["_x"], "_t": 3} | result)
            else:
                self._event(message["_i"], message["_c"])

    def has_paired(self):
        self._tv.paired = True

    def enable_encryption(self, output_key, input_key):
        self._cipher = chacha20.Chacha20Cipher(output_key, input_key, nonce_length=12)

    def send_to_client(self, frame_type, data):
        body = opack.pack(data)
        header = bytes([frame_type.value]) + (len(body) + 16 * bool(self._cipher)).to_bytes(3)
        self.request.sendall(header + (self._cipher.encrypt(body, aad=header) if self._cipher else body))

    def _request(self, name, content):
        """Return the answer, or the text of a refusal."""
        tv, app = self._tv, self._tv.stage.app
        match name, content:
            case "_hidC", {"_hidC": code, "_hBtS": 1} if code in _BUTTONS:
                self._down[code] = time.monotonic()
            case "_hidC", {"_hidC": code, "_hBtS": 2} if code in self._down or code == 13:
                held = time.monotonic() - self._down.pop(code, time.monotonic())
                tv.press(_BUTTONS[code], hold=held > 0.95)
            case "_sessionStart", _:
                return {"_sid": 1}
            case "FetchAttentionState", _:
                return {"state": 1 if tv.asleep and not tv.claims_awake else 3}
            case "FetchLaunchableApplicationsEvent", _:
                return APPS
            case "_launchApp", {"_bundleID": bundle} if bundle in APPS:
                app.launch(bundle)
            case "_launchApp", _:
                return {} if app.open_link(content.get("_urlS", "")) else "Open URL failed"
            case "_tiStart", _:
                return {"_tiD": _document(app.values[app.editing.id])} if app.editing else {}
            case _ if name not in _HOUSEKEEPING:
                return "No request handler"
        return {}

    def _event(self, name, content):
        tv, app = self._tv, self._tv.stage.app
        if name == "_interest" and content.get("_regEvents") == ["_iMC"]:
            self.send_to_client(FrameType.E_OPACK, {"_i": "_iMC", "_t": 1, "_c": {"_mcF": _CAN_PAUSE * tv.playing}})
        elif name == "_tiC" and app.editing:
            whole, inserted = keyed_archiver.read_archive_properties(
                content["_tiD"],
                ["textOperations", "textToAssert"],
                ["textOperations", "keyboardOutput", "insertionText"],
            )
            if whole is not None:
                app.values[app.editing.id] = whole
            app.write((inserted or "")[tv.drops_characters :])


def _document(text):
    objects = ["$null", bytes(16), {"docSt": plistlib.UID(3)}, {"contextBeforeInput": plistlib.UID(4)}, text]
    top = {"sessionUUID": plistlib.UID(1), "documentState": plistlib.UID(2)}
    return plistlib.dumps({"$top": top, "$objects": objects}, fmt=plistlib.FMT_BINARY)
