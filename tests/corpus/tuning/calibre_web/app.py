import sqlite3
from contextlib import closing

from tests.corpus.application import HOST, Application
from tests.corpus.installs import from_pypi


def _linked(table, column, shown="name"):
    return f"""(select group_concat(x, ', ') from (select t.{shown} x from {table} t
        join books_{table}_link l on l.{column} = t.id where l.book = b.id order by 1))"""


class CalibreWeb(Application):
    about = "Calibre-Web 0.6.27, a library of e-books (GPL-3.0, PyPI)"
    databases = ("app.db", "metadata.db")
    data_folders = ("books",)
    queries = {
        "book": f"""select title, {_linked("authors", "author")}, {_linked("tags", "tag")},
            {_linked("series", "series")}, series_index + 0, {_linked("ratings", "rating", "rating")},
            {_linked("publishers", "publisher")}, {_linked("languages", "lang_code", "lang_code")}, date(pubdate),
            (select replace(replace(text, '<p>', ''), '</p>', '') from comments where book = b.id) from books b""",
        "file": "select title, format from data join books on books.id = book",
        "identifier": "select title, type, val from identifiers join books on books.id = book",
        "shelf": "select s.name, is_public, u.name from shelf s join user u on u.id = user_id",
        "shelved": """select name, title from book_shelf_link join shelf on shelf.id = shelf
            join books on books.id = book_id""",
        "read": """select name, title from book_read_link join user on user.id = user_id
            join books on books.id = book_id where read_status = 1""",
        "archived": """select name, title from archived_book join user on user.id = user_id
            join books on books.id = book_id where is_archived""",
        "user": """select name, email, role, kindle_mail, locale, sidebar_view & ~3584,
            default_language, denied_tags, allowed_tags from user""",  # any save clears those three bits
    }

    def command(self):
        self.python = from_pypi("calibreweb==0.6.27") / "python"
        folders = dict.fromkeys(["CALIBRE_DBPATH", "CACHE_DIRECTORY", "TMPDIR"], str(self.folder))
        self.environment |= {"CALIBRE_PORT": str(self.port), **folders}
        return [self.python, self.source / "server.py", "-i", HOST]

    def create(self):
        self.call(self.python, self.source / "library.py")

    def records(self):
        with closing(sqlite3.connect(self.folder / "app.db", timeout=30)) as database:
            database.execute("attach ? as library", [str(self.folder / "metadata.db")])
            rows = [(kind, *row) for kind, query in self.queries.items() for row in database.execute(query)]
            settings = database.execute("select * from settings")
            named = zip((column[0] for column in settings.description), settings.fetchone(), strict=True)
            return rows + [("setting", name, value) for name, value in named if not name.endswith("_e")]
