"""A capture on each simulated device, as a ratio to the bare client calls that fetch its screenshot and tree.

    python -m tests.benchmarks.native_speed [PLATFORM...]

A simulated device answers in milliseconds where a real one takes up to seconds, so our share is at its largest here.
Elapsed time is the median, and means something only on a quiet machine. CPU time is the mean, and covers the whole rig.
"""

import io
import itertools
import os
import resource
import shlex
import subprocess
import sys
import time

import adbutils
import numpy as np
import psutil
from PIL import Image

from anyscreen.devices import connect
from anyscreen.devices.ocr import read_text
from tests import rigs
from tests.rigs import servers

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


def clocks(server):
    """Elapsed time, and the CPU time of this process, the commands that it ran, and the adb or Appium server."""
    commands = resource.getrusage(resource.RUSAGE_CHILDREN)
    used = time.process_time() + commands.ru_utime + commands.ru_stime + sum(server.cpu_times()[:2])
    return np.array([time.perf_counter(), used])


def cost(call, server):
    began = clocks(server)
    call()
    return 1000 * (clocks(server) - began)


def compare(platform, rounds):
    """Take turns, so that whatever else the machine does falls on both alike, and change the page for every round."""
    server = psutil.Process((servers.adb() if platform.startswith("android") else servers.appium()).pid)
    with rigs.start(platform) as rig, connect(rig.address) as device:
        bare, costs = bare_calls(platform, rig, device), {page: [] for page in PAGES}
        for number, page in itertools.product(range(WARM_UP + rounds), PAGES):
            rig.app.stack[1:] = [page]
            order = (bare, device.capture)[:: 1 if number % 2 else -1]
            taken = {call: cost(call, server) for call in order}
            costs[page].append((taken[device.capture], taken[bare]))
        for page in PAGES:
            rig.app.stack[1:] = [page]
            kept = np.array(costs[page][WARM_UP:])
            pairs = {"elapsed": np.median(kept[..., 0], axis=0), "CPU": kept[..., 1].mean(axis=0)}
            ratios = (f"{name} {ours:6.1f} / {its:6.1f} ms = {ours / its:.2f}" for name, (ours, its) in pairs.items())
            print(f"{platform:<17} {len(device.capture().elements):3} elements", *ratios, sep="   ")


if __name__ == "__main__":
    for name in sys.argv[1:] or rigs.PLATFORMS[1:]:
        compare(name, {"android": 15, "android-resident": 15, "appletv-pixels": 3}.get(name, 60))
