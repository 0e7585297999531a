"""The Apple TV rigs: real pyatv to a simulated TV, which is seen through Appium or through a command."""

import json
import shlex
import socketserver
import tempfile
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path

from pyatv.auth.server_auth import CLIENT_CREDENTIALS

from tests.rigs import Rig, ios, paint, servers
from tests.rigs.companion import Tv
from tests.rigs.stage import TvStage
from tests.rigs.wda import Wda

PIN = "1111"
SIZE = (1920, 1080)


@contextmanager
def rig(platform):
    with ExitStack() as cleanup:
        tv = cleanup.enter_context(closing(Tv(TvStage())))
        pairings = Path(cleanup.enter_context(tempfile.TemporaryDirectory())) / "appletv.json"
        known = {"identifier": "rig-tv", "name": "Rig TV", "host": "127.0.0.1", "port": tv.listener.port}
        pairings.write_text(json.dumps({"format": 1, "pairings": [known | {"credentials": CLIENT_CREDENTIALS}]}))
        env = {"ANYSCREEN_APPLETV_PAIRINGS": str(pairings)}
        if platform == "appletv":
            tv.wda = cleanup.enter_context(closing(Wda(tv.stage, 1)))
            env |= ios.appium_settings(tv.wda, "ANYSCREEN_APPLETV_CAPS") | {"ANYSCREEN_APPLETV_SCREEN": "wda"}
        else:
            hdmi = cleanup.enter_context(closing(servers.Listener(_Hdmi, tv)))
            command = ["bash", "-c", f"exec cat </dev/tcp/127.0.0.1/{hdmi.port}"]
            env["ANYSCREEN_APPLETV_SCREEN"] = f"command:{shlex.join(command)}"
        yield Rig("appletv:rig-tv", tv.stage.app, tv.stage, tv, env)


class _Hdmi(socketserver.BaseRequestHandler):
    def handle(self):
        tv = self.server.device
        self.request.sendall(paint.black(SIZE) if tv.asleep or tv.playing else paint.screenshot(tv.stage, SIZE))
