"""A real application that is served on loopback, keeps its records in SQLite, and can be put back as it was seeded."""

import os
import signal
import socket
import sqlite3
import subprocess
import tempfile
import time
from abc import ABC, abstractmethod
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path

import httpx

HOST = "127.0.0.1"
STARTUP_SECONDS = 180


class Application(ABC):
    name: str
    credentials: str
    queries: dict[str, str]
    """For each kind of record, the SQL that lists them with an `id` and a `name`, and without times or counters."""
    account: str | None = None
    """The system account that runs it, if not the caller's."""
    local_storage: tuple[tuple[str, str], ...] = ()
    """The names and values that a returning visitor's browser has."""

    def __init__(self, folder):
        self.folder, self.database, self._seeded = folder, folder / "records.db", folder / "seeded.db"
        self.port = _free_port()
        self.url = f"http://{HOST}:{self.port}"
        self.environment = {"PATH": os.defpath, "HOME": str(folder), "LANG": "C.UTF-8", "TZ": "UTC"}
        self.cookies = []
        """Those of a signed-in browser, as Playwright takes them."""

    @abstractmethod
    def prepare(self):
        """Install and configure it, and return the command that serves it."""

    @abstractmethod
    def seed(self, client):
        """Give the running server its records, and leave the client signed in."""

    @classmethod
    @contextmanager
    def running(cls):
        with tempfile.TemporaryDirectory() as folder, ExitStack() as stack:
            app = cls(Path(folder))
            client = stack.enter_context(app._client())
            stack.enter_context(app._serving(app.prepare(), client))
            app.seed(client)
            app.cookies = [{"name": c.name, "value": c.value, "domain": HOST, "path": "/"} for c in client.cookies.jar]
            _copy_database(app.database, app._seeded)
            yield app

    def reset(self):
        _copy_database(self._seeded, self.database)

    def browser_state(self, signed_in):
        """What the browser starts with, as Playwright's storage state."""
        stored = [{"name": name, "value": value} for name, value in self.local_storage]
        origins = [{"origin": self.url, "localStorage": stored}] if stored else []
        return {"cookies": self.cookies if signed_in else [], "origins": origins}

    def records(self):
        """The fields of every record, by its kind and id."""
        with closing(sqlite3.connect(self.database, timeout=30)) as db:
            db.row_factory = sqlite3.Row
            return {(kind, row["id"]): dict(row) for kind, query in self.queries.items() for row in db.execute(query)}

    def call(self, *command):
        """Run one of the application's own commands."""
        subprocess.run(command, check=True, stdout=subprocess.DEVNULL, **self._process_options())

    def _process_options(self):
        return {"cwd": self.folder, "env": self.environment, "user": self.account}

    def _client(self):
        hooks = {"response": [_refuse_errors]}
        return httpx.Client(base_url=self.url, timeout=60, trust_env=False, event_hooks=hooks)

    @contextmanager
    def _serving(self, command, client):
        log = self.folder / "server.log"
        with log.open("w") as output:
            options = self._process_options()
            server = subprocess.Popen(command, stdout=output, stderr=output, start_new_session=True, **options)
        try:
            deadline = time.monotonic() + STARTUP_SECONDS
            while not _answers(client):
                if server.poll() is not None or time.monotonic() > deadline:
                    raise RuntimeError(f"{self.name} did not start:\n{log.read_text()[-3000:]}")
                time.sleep(0.2)
            yield
        finally:
            with suppress(ProcessLookupError):
                os.killpg(server.pid, signal.SIGKILL)
            server.wait()


def _free_port():
    with socket.create_server((HOST, 0)) as listener:
        return listener.getsockname()[1]


def _answers(client):
    with suppress(httpx.TransportError):
        return client.get("/")


def _refuse_errors(response):
    if response.is_error and "WWW-Authenticate" not in response.headers:
        raise RuntimeError(f"{response.request.url} answered {response.status_code}: {response.read()[:500]!r}")


def _copy_database(source, target):
    """SQLite's backup takes the locks, so a server that has the target open sees the change."""
    with closing(sqlite3.connect(source, timeout=30)) as old, closing(sqlite3.connect(target, timeout=30)) as new:
        old.backup(new)
