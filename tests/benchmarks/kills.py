"""Kill a part of the system at a random moment of a run, resume, and compare the episode with the app's own log.

    python -m tests.benchmarks.kills [--kills 200] [--first 0] [--only agent adb]

The agent is the real command line, and its policy a script behind the real policy server. The phones are simulated,
behind real adb and Appium servers. Where `resume` asks whether an action happened, the app's log gives the answer,
and on the web the page that it led to.
"""

import argparse
import contextlib
import multiprocessing
import os
import random
import signal
import sys
import tempfile
import time
from collections import Counter
from pathlib import Path

import adbutils
import psutil

from anyscreen.agent.cli.main import build_app
from anyscreen.agent.cli.main import main as command_line
from anyscreen.devices import Done
from anyscreen.episodes import Decision, Episode, find_episodes
from anyscreen.policy.serving.app import Limits
from anyscreen.policy.serving.server import build_server, listen
from tests import rigs
from tests.rigs import servers
from tests.support.scripted import fill, tap

# Twenty kills' victims and platforms. Appium gets few, since it takes seconds to start.
ROUND = [("agent", "android")] * 4 + [("agent", "web")] * 2 + [("agent", "iphone")] + [("browser", "web")] * 4
ROUND += [("adb", "android")] * 4 + [("policy server", "android")] * 3 + [("Appium", "iphone")] * 2
TASKS = {
    "open Profile, set Name to Ada and click Save": [
        (tap("Profile"), lambda app: app.page == "Profile"),
        (fill("Name", "Ada"), lambda app: app.values["name"] == "Ada"),
        (tap("Save"), lambda app: app.saved == {"name": "Ada"}),
    ],
    "open Settings, turn on Dark mode and turn off Notifications": [
        (tap("Settings"), lambda app: app.page == "Settings"),
        (tap("Dark mode"), lambda app: app.values["dark_mode"]),
        (tap("Notifications"), lambda app: not app.values["notifications"]),
    ],
}
"""Each move, and how to tell from the app that it arrived."""
FORKS = multiprocessing.get_context("forkserver")


class Script:
    name = "script"

    def decide(self, situation):
        moves = TASKS[situation.goal][sum(past.effect != "failed" for past in situation.history) :]
        return Decision(action=moves[0][0](situation.screen) if moves else Done(), by=self.name, model_calls=1)


def _serve(port):
    build_server(Script(), None, Limits()).run(sockets=[listen("127.0.0.1", port, None)])


def _anyscreen(args, environment, log):
    os.environ.update(environment)
    sys.argv, sys.stdout = ["anyscreen", *map(str, args)], log.open("a")
    sys.stderr = sys.stdout
    command_line()


class Campaign:
    def __init__(self):
        self.port = servers.free_port()
        self.server = self._fork(_serve, self.port)

    def trial(self, victim, platform, rng, folder):
        """Return what happened, as counts, or None if the run was over before the kill."""
        goal, home, log = rng.choice(list(TASKS)), folder / "home", folder / "output.txt"
        with rigs.start(platform) as rig:

            def anyscreen(*args):
                return self._fork(_anyscreen, args, {**os.environ, "ANYSCREEN_HOME": str(home)}, log)

            run = anyscreen("run", goal, "-d", rig.address, "-p", f"http://127.0.0.1:{self.port}")
            _wait_for_a_moment(run, home, rng)
            (path,) = find_episodes(home)
            if Episode.load(path).header.outcome:
                run.join()
                return None
            self._kill(victim, run, rig)
            run.join()
            stopped = episode = Episode.load(path)
            arrived = [has_arrived(rig.app) for _, has_arrived in TASKS[goal]]
            counts = Counter(kills=1, resumed=stopped.status != "done", lost=sum(arrived) > len(stopped.steps))
            answer, yes = [], ["--yes", *["-d", rig.address + "/".join(rig.app.stack[1:])] * (platform == "web")]
            for _ in range(2 * counts["resumed"]):
                anyscreen("resume", path, *answer).join()
                if (episode := Episode.load(path)).status != "needs_approval":
                    break
                counts["asked"] = 1
                answer = yes if arrived[sum(s.effect != "failed" for s in episode.steps) - 1] else ["--resend"]
            taps = Counter(event[1] for event in rig.app.events if event[0] == "tap" and event[1] != "Name")
            kept = {(step.index, step.decision) for step in episode.steps if step.effect != "failed"}
            finished = [step for step, there in zip(stopped.steps, arrived, strict=False) if there]
            counts["lost"] += any((step.index, step.decision) not in kept for step in finished)
            counts["twice"] = any(count > 1 for count in taps.values())
            counts["completed"] = episode.status == "done" and all(check(rig.app) for _, check in TASKS[goal])
            counts["opened"] = all([episode.screen(step.screen).picture() for step in episode.steps])  # noqa: C419
            counts["tracebacks"] = "Traceback" in log.read_text()
            if counts["lost"] or counts["twice"] or counts["tracebacks"] or not counts["completed"]:
                print(f"{victim} on {platform}: {rig.app.events}\n{log.read_text()}", flush=True)
        return counts

    def _kill(self, victim, run, rig):
        with contextlib.suppress(psutil.NoSuchProcess):
            children = psutil.Process(run.pid).children(recursive=True)
            if victim == "agent":
                run.kill()
                for left in psutil.wait_procs(children, timeout=20)[1]:
                    left.kill()
            elif victim == "browser":
                for child in children:  # the first may be a script that only started it
                    with contextlib.suppress(psutil.NoSuchProcess):
                        if "chrom" in child.name().lower():
                            child.kill()
        if victim == "policy server":
            self.server.kill()
            self.server.join()
            self.server = self._fork(_serve, self.port)
        elif victim in {"adb", "Appium"}:
            server = servers.adb if victim == "adb" else servers.appium
            os.kill(server().pid, signal.SIGKILL)
            run.join()
            server.cache_clear()
            if victim == "Appium":
                os.environ["ANYSCREEN_APPIUM_URL"] = f"http://127.0.0.1:{server().port}"
            else:
                os.environ["ANDROID_ADB_SERVER_PORT"] = str(server().port)
                rig.device._client = adbutils.AdbClient("127.0.0.1", server().port)
                rig.device._connect("device")

    def _fork(self, work, *args):
        process = FORKS.Process(target=work, args=args, daemon=True)
        process.start()
        return process


def _wait_for_a_moment(run, home, rng):
    """Wait for a random number of lines in the log, and then for a random part of the time that a line has taken."""
    servers.wait_until(lambda: any(find_episodes(home)), "the run to begin")
    began, lines, log = time.monotonic(), rng.randrange(10), next(find_episodes(home)) / "steps.jsonl"
    while run.is_alive() and lines and not (log.exists() and log.read_bytes().count(b"\n") >= lines):
        time.sleep(0.005)
    time.sleep(rng.random() * ((time.monotonic() - began) / lines if lines else 0.2))


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--kills", type=int, default=200)
    parser.add_argument("--first", type=int, default=0, help="Each kill's number is its seed.")
    parser.add_argument("--only", nargs="+", choices=sorted({victim for victim, _ in ROUND}))
    args = parser.parse_args()
    drivers = [f"anyscreen.devices.{name}.device" for name in ("web", "android", "ios")]
    build_app()  # imports every command
    loaded = [name for name in sys.modules if name.startswith("anyscreen.")]
    FORKS.set_forkserver_preload([*loaded, "anyscreen.agent.loop.graph", "anyscreen.policy.serving.client", *drivers])
    campaign, tally = Campaign(), {}
    for number in range(args.first, args.first + args.kills):
        (victim, platform), rng, counts = ROUND[7 * number % len(ROUND)], random.Random(number), None
        while victim in (args.only or [victim]) and not counts:
            with tempfile.TemporaryDirectory() as folder:
                counts = campaign.trial(victim, platform, rng, Path(folder))
        tally.setdefault(victim, Counter()).update(counts)
    columns = ["kills", "resumed", "asked", "completed", "opened", "lost", "twice", "tracebacks"]
    print(f"{'':<14}", *(f"{column:>10}" for column in columns))
    for victim, counts in [*tally.items(), ("all", sum(tally.values(), Counter()))]:
        print(f"{victim:<14}", *(f"{counts[column]:>10}" for column in columns))


if __name__ == "__main__":
    main()
