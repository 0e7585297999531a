"""A real application that is served on loopback, shows its records, and can be put back as it was seeded."""

import hashlib
import inspect
import os
import shutil
import signal
import sqlite3
import subprocess
import time
import zlib
from abc import ABC, abstractmethod
from contextlib import closing, contextmanager, suppress
from pathlib import Path

import httpx
from filelock import FileLock

from tests.support.paths import TOOLS

HOST = "127.0.0.1"
STARTUP_SECONDS = 180


class Application(ABC):
    """It always runs in the same folder and on the same port, which its settings may name, and so one at a time."""

    about: str
    """What it is, with its version, licence and source, such as `Roundup 2.5, a tracker (MIT, PyPI)`."""
    databases: tuple[str, ...] = ()
    """Its SQLite files, from its folder. `queries` are asked of the first."""
    data_folders: tuple[str, ...] = ()
    """Other folders that tasks change."""
    queries: dict[str, str]
    """For each kind of record, SQL that lists them by names, without ids, times or counters."""
    restarts = False
    """It keeps records in memory, so only a new process sees them put back."""
    account: str | None = None
    """The system account that runs it, if not the caller's."""
    local_storage: tuple[tuple[str, str], ...] = ()
    """The names and values that a returning visitor's browser has."""

    def __init__(self):
        self.source = Path(inspect.getfile(type(self))).parent
        self.name, self.split = self.source.name, self.source.parent.name
        self.home = TOOLS / "corpus" / self.name
        self.folder = self.home / "live"
        self.port = 20000 + zlib.crc32(self.name.encode()) % 1200 * 10  # the next nine are its own too
        self.url = f"http://{HOST}:{self.port}"
        self.environment = {"PATH": os.environ["PATH"], "HOME": str(self.folder), "LANG": "C.UTF-8", "TZ": "UTC"}
        self._server = None

    @abstractmethod
    def command(self):
        """Install it if need be, and return the command that serves it. This is asked first."""

    def create(self):  # noqa: B027  (not every application needs it)
        """Write its settings and records into the empty `folder`. Done once."""

    def seed(self, client):  # noqa: B027
        """Give the running server more records, through an HTTP client. Done once."""

    def records(self):
        """Every record that a user can change, each as a tuple that begins with its kind."""
        with closing(sqlite3.connect(self.folder / self.databases[0], timeout=30)) as database:
            return [(kind, *row) for kind, query in self.queries.items() for row in database.execute(query)]

    def call(self, *command, stdin=None):
        """Run one of the application's own commands, and return what it prints."""
        done = subprocess.run(command, input=stdin, check=False, capture_output=True, text=True, **self._options())
        if done.returncode:
            raise RuntimeError(f"{command} failed:\n{done.stdout[-1500:]}{done.stderr[-3000:]}")
        return done.stdout

    def client(self):
        return httpx.Client(base_url=self.url, timeout=60, trust_env=False, event_hooks={"response": [_refuse_errors]})

    @contextmanager
    def running(self):
        self.home.mkdir(parents=True, exist_ok=True)
        with FileLock(self.home / "lock"):
            self._command = self.command()
            try:
                if not self._seeded.exists():
                    self._make_seeded()
                self._start_afresh()
                self.keep_as_baseline()
                yield self
            finally:
                self._stop()

    def keep_as_baseline(self):
        """`reset` comes back to the present state, which may hold a session."""
        self._baseline_records = self.records()
        self._copy_data(self.folder, self.home / "baseline")

    def reset(self):
        """Put its records back. Return whether that took a restart, which signs everyone out."""
        if not self.restarts:
            self._copy_data(self.home / "baseline", self.folder)
        elif self.records() != self._baseline_records:
            self._start_afresh()
            return True
        return False

    @property
    def _seeded(self):
        files = sorted(f for f in self.source.rglob("*") if f.is_file() and f.suffix not in {".yaml", ".pyc"})
        return self.home / f"seeded-{hashlib.sha256(b''.join(map(Path.read_bytes, files))).hexdigest()[:12]}"

    def _make_seeded(self):
        for stale in (self.folder, self.home / "baseline", *self.home.glob("seeded-*")):
            shutil.rmtree(stale, ignore_errors=True)
        self.folder.mkdir()
        self._give_to_account(self.folder)
        self.create()
        if type(self).seed is not Application.seed:
            self._start()
            with self.client() as client:
                self.seed(client)
            self._stop(signal.SIGTERM)
        self.folder.rename(self._seeded)

    def _start_afresh(self):
        self._stop()
        shutil.rmtree(self.folder, ignore_errors=True)
        shutil.copytree(self._seeded, self.folder, symlinks=True)
        self._give_to_account(self.folder)
        self._start()

    def _start(self):
        log, deadline = self.home / "server.log", time.monotonic() + STARTUP_SECONDS
        with log.open("w") as output:
            streams = {"stdin": subprocess.DEVNULL, "stdout": output, "stderr": output}
            self._server = subprocess.Popen(self._command, start_new_session=True, **streams, **self._options())
        with httpx.Client(trust_env=False, timeout=60) as client:
            while self._server.poll() is None and time.monotonic() < deadline:
                with suppress(httpx.TransportError):
                    client.get(self.url)
                    return
                time.sleep(0.1)
        raise RuntimeError(f"{self.name} did not start:\n{log.read_text()[-3000:]}")

    def _stop(self, how=signal.SIGKILL):
        if server := self._server:
            with suppress(ProcessLookupError, subprocess.TimeoutExpired):
                os.killpg(server.pid, how)
                server.wait(10)
            with suppress(ProcessLookupError):
                os.killpg(server.pid, signal.SIGKILL)
            server.wait()
        self._server = None

    def _options(self):
        return {"cwd": self.folder, "env": self.environment, "user": self.account}

    def _give_to_account(self, folder):
        if self.account:
            for path in (folder, *folder.rglob("*")):
                shutil.chown(path, self.account)

    def _copy_data(self, source, target):
        for name in self.data_folders:
            shutil.rmtree(target / name, ignore_errors=True)
            shutil.copytree(source / name, target / name, symlinks=True)
            self._give_to_account(target / name)
        for name in self.databases:  # SQLite's backup takes the locks, so a server that has it open sees the change
            (target / name).parent.mkdir(parents=True, exist_ok=True)
            with closing(sqlite3.connect(source / name, 30)) as old, closing(sqlite3.connect(target / name, 30)) as new:
                old.backup(new)


def _refuse_errors(response):
    if response.is_error and "WWW-Authenticate" not in response.headers:
        raise RuntimeError(f"{response.request.url} answered {response.status_code}: {response.read()[:500]!r}")
