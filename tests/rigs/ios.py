"""The iPhone and iPad rigs: a real Appium server, in front of a simulated WebDriverAgent."""

import json
from contextlib import closing, contextmanager

from tests.rigs import Rig, servers
from tests.rigs.stage import Stage
from tests.rigs.wda import Wda

_SCREENS = {"iphone": (393, 852, 3), "ipad": (820, 1180, 2)}


@contextmanager
def rig(platform):
    width, height, scale = _SCREENS[platform]
    with closing(Wda(Stage(width, height), scale)) as wda:
        yield Rig(f"ios:{wda.udid}", wda.stage.app, wda.stage, wda, appium_settings(wda, "ANYSCREEN_IOS_CAPS"))


def appium_settings(wda, variable):
    capabilities = {"udid": wda.udid, "platformVersion": "18.2", "webDriverAgentUrl": wda.url}
    return {"ANYSCREEN_APPIUM_URL": f"http://127.0.0.1:{servers.appium().port}", variable: json.dumps(capabilities)}
