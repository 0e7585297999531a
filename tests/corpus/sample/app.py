import socket
import sqlite3
import sys
from contextlib import closing

from tests.corpus.application import HOST, Application


class SeedList(Application):
    about = "A list of seeds that needs no install, to test the corpus's own code on"
    databases = ("seeds.db",)
    queries = {"seed": "select name, packets from seed"}  # noqa: RUF012
    local_storage = (("visits", "3"),)

    def __init__(self, home):
        super().__init__()
        self.home, self.folder = home, home / "live"
        with socket.create_server((HOST, 0)) as free:
            self.port = free.getsockname()[1]
        self.url = f"http://{HOST}:{self.port}"

    def command(self):
        return [sys.executable, self.source / "server.py", HOST, str(self.port)]

    def create(self):
        with closing(sqlite3.connect(self.folder / "seeds.db")) as database:
            database.executescript(
                "create table seed(name, packets); insert into seed values ('Basil', 14), ('Dill', 9)"
            )
