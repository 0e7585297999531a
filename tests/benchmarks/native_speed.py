"""A capture on each simulated device, as a ratio to the bare client calls that fetch its screenshot and tree.

    python -m tests.benchmarks.native_speed

A simulated device answers in milliseconds where a real one takes up to seconds, so our share is at its largest here.
"""

import io
import itertools
import os
import shlex
import statistics
import subprocess
import time

import adbutils
from PIL import Image

from anyscreen.devices import connect
from anyscreen.devices.ocr import read_text
from tests import rigs

WARM_UP = 2
PAGES = ("Settings", "Recipes")


def bare_calls(platform, rig, device):
    """A device takes one automation session at a time, so the bare calls borrow the driver's."""
    if platform.startswith("android"):
        phone = adbutils.AdbClient("127.0.0.1", int(os.environ["ANDROID_ADB_SERVER_PORT"])).device(rig.device.serial)
        dumper = device._dumper._server or phone
        return lambda: (phone.screenshot(error_ok=False), dumper.dump_hierarchy())
    if platform == "appletv-pixels":
        command = shlex.split(os.environ["ANYSCREEN_APPLETV_SCREEN"].removeprefix("command:"))
        return lambda: read_text(Image.open(io.BytesIO(subprocess.check_output(command))), large=True)
    driver = (device._sight if platform == "appletv" else device)._session._driver
    return lambda: (driver.get_screenshot_as_png(), driver.page_source)


def seconds(call):
    began = time.perf_counter()
    call()
    return time.perf_counter() - began


def compare(platform, rounds):
    """Take turns, so that whatever else the machine does falls on both alike, and change the page for every round."""
    with rigs.start(platform) as rig, connect(rig.address) as device:
        bare, times = bare_calls(platform, rig, device), {page: [] for page in PAGES}
        for number, page in itertools.product(range(WARM_UP + rounds), PAGES):
            rig.app.stack[1:] = [page]
            order = (bare, device.capture)[:: 1 if number % 2 else -1]
            taken = {call: seconds(call) for call in order}
            times[page].append((taken[bare], taken[device.capture]))
        for page in PAGES:
            rig.app.stack[1:] = [page]
            theirs, ours = (statistics.median(column) for column in zip(*times[page][WARM_UP:], strict=True))
            count = len(device.capture().elements)
            print(
                f"{platform:<17} {count:3} elements {1000 * ours:6.1f} ms / {1000 * theirs:6.1f} = {ours / theirs:.2f}"
            )


if __name__ == "__main__":
    for name in rigs.PLATFORMS[1:]:
        compare(name, {"android": 15, "android-resident": 15, "appletv-pixels": 3}.get(name, 60))
