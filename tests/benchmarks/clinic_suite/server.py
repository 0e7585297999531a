"""Serve Django's admin over the corpus's veterinary practice, from a folder and a port of its own."""

import os
import socket
import sqlite3
import subprocess
from contextlib import closing, contextmanager
from pathlib import Path

import httpx

from tests.corpus.installs import from_pypi
from tests.corpus.training.django_admin.app import DjangoAdmin
from tests.rigs.servers import wait_until
from tests.support.paths import CHECKOUT, TOOLS

PASSWORD = "correct-horse7"
_SOURCES = [Path(__file__).with_name("site"), DjangoAdmin().source, CHECKOUT / "tests/corpus/django_sites"]
_NOT_THE_SUITES = {"django_session", "django_admin_log", "sqlite_sequence"}


class Clinic:
    def __init__(self, folder, port=0):
        with socket.create_server(("127.0.0.1", port)) as free:
            self._address = f"127.0.0.1:{free.getsockname()[1]}"
        self.url, self._folder = f"http://{self._address}", folder
        self._django = [from_pypi(*DjangoAdmin.packages) / "python", "-m", "django"]
        self._environment = {
            "DJANGO_SETTINGS_MODULE": "clinic_settings",
            "PYTHONPATH": os.pathsep.join(map(str, _SOURCES)),
            "PYTHONPYCACHEPREFIX": str(TOOLS / "clinic-suite-bytecode"),
        }
        (folder / "media").mkdir(parents=True)
        for words in (["migrate", "--run-syncdb", "--skip-checks"], ["shell", "--no-imports", "-c", "import seed"]):
            subprocess.run([*self._django, *words, "-v", "0"], cwd=folder, env=self._environment, check=True)

    @contextmanager
    def serving(self, bug=""):
        command = [*self._django, "runserver", "--noreload", "--insecure", "--skip-checks", self._address]
        environment = self._environment | {"CLINIC_BUG": bug}
        with (
            (self._folder / "server.log").open("a") as log,
            subprocess.Popen(command, cwd=self._folder, env=environment, stdout=log, stderr=log) as server,
        ):
            try:
                wait_until(lambda: server.poll() is not None or self._answers(), "the site")
                httpx.get(f"{self.url}/login/", trust_env=False, timeout=60).raise_for_status()
                yield server
            finally:
                server.terminate()

    def data(self):
        """Every row and every uploaded file, but for sessions, times of sign-in and the admin's own history."""
        with closing(sqlite3.connect(self._folder / "site.db", timeout=30)) as database:
            database.row_factory = sqlite3.Row
            tables = {name for (name,) in database.execute("select name from sqlite_master where type = 'table'")}
            rows = {
                (table, *(value for column, value in dict(row).items() if column != "last_login"))
                for table in tables - _NOT_THE_SUITES
                for row in database.execute(f"select * from {table}")
            }
        return rows | {("file", file.name) for file in (self._folder / "media").rglob("*") if file.is_file()}

    def _answers(self):
        with socket.socket() as probe:
            return not probe.connect_ex(("127.0.0.1", httpx.URL(self.url).port))
