import sqlite3
from contextlib import closing

from tests.corpus.application import HOST, Application
from tests.corpus.installs import from_pypi


class SqliteWeb(Application):
    about = "sqlite-web 0.8.2, a browser and editor of a database (MIT, PyPI)"
    databases = ("nursery.db",)

    def command(self):
        program = from_pypi("sqlite-web==0.8.2") / "sqlite_web"
        return [
            program,
            "--host",
            HOST,
            "--port",
            str(self.port),
            "--no-browser",
            "--rows-per-page",
            "12",
            "nursery.db",
        ]

    def create(self):
        with closing(sqlite3.connect(self.folder / "nursery.db")) as database:
            database.executescript((self.source / "nursery.sql").read_text())

    def records(self):
        """The schema is the user's to change too."""
        with closing(sqlite3.connect(self.folder / "nursery.db", timeout=30)) as database:
            found = database.execute("select type, name, tbl_name from sqlite_master").fetchall()
            for table in [name for kind, name, _ in found if kind == "table"]:
                columns = database.execute("select name, type from pragma_table_info(?)", [table])
                found += [("column", table, *column) for column in columns]
                quoted = table.replace('"', '""')
                found += [
                    ("row", table, *filter(_is_given, row)) for row in database.execute(f'select * from "{quoted}"')
                ]
            return found


def _is_given(value):
    """So that a new, empty column changes no row."""
    return value not in (None, "")
