import json
import os
import signal
import socket
import subprocess
from contextlib import closing, suppress
from functools import partial
from http.server import BaseHTTPRequestHandler
from pathlib import Path

import psutil
import pytest

from anyscreen.agent.fleet.scheduler import Fleet
from anyscreen.agent.fleet.workers import DeviceDownError
from anyscreen.devices import DeviceError, InputError
from anyscreen.episodes import Episode, find_episodes
from tests import rigs
from tests.agent.fleet.ray_cluster import LOCAL, cluster
from tests.rigs.servers import Listener, closed_port, wait_until
from tests.support.cli import COMMAND, anyscreen


def use(folder, job, addresses):
    """Hold the device's file, which fails if another job has it. The first two jobs wait for each other."""
    (phone,) = addresses
    if phone == "android:unplugged":
        raise DeviceDownError("It is unplugged.", phone)
    with (folder / phone).open("x"):
        (folder / f"began {job}").open("x").close()
        wait_until(lambda: len(list(folder.glob("began *"))) > 1, "a second job")
    (folder / phone).unlink()
    if job == "fatal":
        os.kill(os.getpid(), signal.SIGKILL)
    return phone


def test_a_pool_is_shared_out_and_outlives_a_dead_worker_and_a_dead_phone(tmp_path):
    jobs = ["a", "b", "fatal", *"cdefgh", "stranded"]

    def wants(job):
        return ["android:unplugged" if job == "stranded" else "android:unplugged, android:1, android:2"]

    work = partial(use, tmp_path)
    results = list(Fleet(3).map_on_devices(work, jobs, wants=wants, lost=lambda _, reason: reason))
    assert {*results[:2], *results[3:-1]} <= {"android:1", "android:2"}
    assert results[2].startswith("Its worker died (exit code -9)")
    assert results[-1] == "It is unplugged."


def die_once(mark):
    if not mark.exists():
        mark.touch()
        os.kill(os.getpid(), signal.SIGKILL)
    raise InputError("The second try.")


def test_a_job_that_may_be_repeated_is_and_an_error_stays_what_it_was(tmp_path):
    with pytest.raises(InputError, match="The second try"):
        list(Fleet(2).map(die_once, [tmp_path / "tried"]))


@pytest.mark.parametrize(("sent", "code"), [(signal.SIGINT, 130), (signal.SIGKILL, -9)])
def test_an_interrupt_or_the_fleets_death_ends_the_workers_and_closes_their_episodes(sent, code, write, home):
    """Ctrl-C reaches a terminal's whole group. A killed fleet can signal nobody, as none can on Windows."""
    flow = write("steps:\n- tap: Settings\n- wait: 600")
    with rigs.start("android") as rig:
        command = [COMMAND, "test", flow, "-d", rig.address, "-j", "2"]
        heeding = partial(signal.signal, signal.SIGINT, signal.SIG_DFL)  # a background job inherits "ignore"
        with subprocess.Popen(command, stderr=subprocess.PIPE, text=True, process_group=0, preexec_fn=heeding) as ran:
            wait_until(lambda: rig.app.events, "the first step")
            (os.killpg if sent == signal.SIGINT else os.kill)(ran.pid, sent)
            assert "Traceback" not in ran.communicate()[1]
    assert (ran.returncode, [Episode.load(path).reason for path in find_episodes(home)]) == (code, ["Interrupted."])


def test_a_cluster_that_is_not_there_is_named():
    with closed_port() as port, pytest.raises(DeviceError, match="No Ray cluster answers"):
        list(Fleet(ray=f"127.0.0.1:{port}").map(str, [1]))
    with pytest.raises(InputError, match="HOST:PORT"):
        list(Fleet(ray="local").map(str, [1]))


def test_a_missing_token_is_not_taken_for_a_missing_cluster(write, tmp_path):
    flow = write("device: android\nsteps:\n- back")
    settings = os.environ | LOCAL | {"RAY_AUTH_MODE": "token", "HOME": str(tmp_path)}
    with socket.create_server(("127.0.0.1", 0)) as head:
        ran = anyscreen("test", flow, "--ray", f"127.0.0.1:{head.getsockname()[1]}", env=settings)
    assert (ran.returncode, "Cannot join the Ray cluster" in ran.stderr) == (3, True), ran.stderr


class Fatal(BaseHTTPRequestHandler):
    """Kills the Ray worker whose browser asks for a page."""

    def do_GET(self):
        for process in psutil.Process().children(recursive=True):
            with suppress(psutil.NoSuchProcess):  # other workers' processes end meanwhile
                if any(link.laddr == self.client_address for link in process.net_connections()):
                    worker = next(above for above in process.parents() if above.cmdline()[0].startswith("ray::"))
                    self.server.device.append(self.path)
                    worker.kill()


def test_flows_run_on_a_ray_cluster_that_loses_a_worker(write, tmp_path, home, monkeypatch):
    with rigs.build("android") as rig, closing(Listener(Fatal, [])) as fatal, cluster(rig.address, rig.env) as address:
        write("<label>Key <input></label>", "suite/app.html")
        write(f"device: app.html\nsteps:\n- open: http://127.0.0.1:{fatal.port}/order", "suite/a.yaml")
        write("device: app.html\nsecrets: KEY\nsteps:\n- {type: '{{KEY}}', into: Key}", "suite/b.yaml")
        for name, switch in [("c", "Dark mode"), ("d", "Notifications")]:
            write(f"device: '{rig.address}'\nsteps:\n- tap: Settings\n- tap: {switch}\n- back", f"suite/{name}.yaml")
        monkeypatch.setenv("KEY", "plum-tree-77")
        ran = anyscreen("test", tmp_path / "suite", "--ray", address, "-j", 4, "--strict", "--json")
        logs = [file.read_bytes() for file in Path(os.environ["RAY_TMPDIR"]).rglob("*") if file.is_file()]
    flows = json.loads(ran.stdout)["flows"]
    assert [flow["status"] for flow in flows] == ["error", "done", "done", "done"], ran.stderr
    assert (ran.returncode, flows[0]["reason"][:15], fatal.device) == (3, "Its worker died", ["/order"])
    taps = [label for kind, label, *_ in rig.app.events if kind == "tap"]
    assert taps == ["Settings", "Dark mode", "Settings", "Notifications"]
    assert sorted(Episode.load(path).status for path in find_episodes(home)) == ["done", "done", "done", "error"]
    assert not any(b"plum-tree" in log for log in logs)
