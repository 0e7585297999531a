import csv
import io
import re
import sqlite3
from contextlib import closing

from tests.corpus.application import HOST, Application
from tests.corpus.installs import from_debian
from tests.corpus.training.fossil.history import artifacts

_REPOSITORY = "orchard.fossil"
_USERS = {
    "ingrid": ("Ingrid Bakke", "s"),
    "osei": ("Osei Mensah", "v"),
    "lucia": ("Lucia Ferrari", "v"),
    "dmitri": ("Dmitri Volkov", "u"),
    "wen": ("Wen Zhao", "u"),
}
_COLUMNS = 'substr(tkt_uuid, 1, 10) AS "#", title, type, status, severity, priority, subsystem'
_REPORTS = {"Open Tickets": "status = 'Open'", "Feature Requests": "type = 'Feature_Request'"}
_SETTINGS = {
    "project-name": "Orchard",
    "project-description": "Irrigation control for fruit farms",
    "index-page": "/wiki?name=Welcome",
    "backoffice-disable": 1,
    "autosync": 0,
    **{f"search-{kind}": 1 for kind in ("ci", "tkt", "wiki", "forum")},
}
_BOOKKEEPING = ("backoffice", "captcha-secret", "cfgcnt", "hook-last-rcvid")
_LATEST = """select content(uuid) from blob where rid in (
    select rid from (select rid, max(mtime) from tagxref natural join tag
        where tagname glob 'wiki-*' or tagname glob 'event-*' group by tagid)
    union select fpid from forumpost where fpid not in (select fprev from forumpost where fprev));"""


class Fossil(Application):
    about = "Fossil 2.21, a forge with tickets, a wiki and a forum (BSD-2-Clause, Debian 12)"
    databases = (_REPOSITORY,)
    queries = {
        "ticket": """select title, type, status, severity, priority, resolution, nullif(subsystem, ''), foundin
            from ticket""",
        "remark": "select tkt_uuid, icomment from ticketchng join ticket using (tkt_id) where icomment != ''",
        "check-in": "select coalesce(ecomment, comment), coalesce(euser, user), bgcolor from event where type = 'ci'",
        "tag": """select tagname, comment from tagxref natural join tag join event on objid = rid
            where type = 'ci' and tagtype and (tagname glob 'sym-*' or tagname in ('closed', 'hidden'))""",
        "report": "select title from reportfmt",
        "attachment": "select filename from attachment where isLatest and src != ''",
        "user": "select login, cap, info from user",
        "setting": f"select name, value from config where name not glob 'baseurl:*' and name not in {_BOOKKEEPING}",
    }

    def command(self):
        root = from_debian("fossil", "libfuse2")
        self.fossil = root / "usr/bin/fossil"
        libraries = next(root.rglob("libfuse.so.2")).parent
        self.environment |= {"LD_LIBRARY_PATH": str(libraries), "USER": "ingrid"}
        return [self.fossil, "server", _REPOSITORY, "--localhost", "--port", f"{HOST}:{self.port}", "--nojail"]

    def create(self):
        (self.folder / "artifacts").mkdir()
        for name, text in artifacts().items():
            (self.folder / "artifacts" / name).write_text(text)
        self.call(self.fossil, "reconstruct", _REPOSITORY, "artifacts")
        script = ["delete from user where login = 'ingrid'", "update user set cap = cap || 'h2' where login = 'nobody'"]
        script += [
            f"insert into user(login, pw, info, cap) values('{login}', 'pear-blossom9', '{name}', '{rights}')"
            for login, (name, rights) in _USERS.items()
        ]
        script += [f"replace into config values('{name}', '{value}', 0)" for name, value in _SETTINGS.items()]
        for title, condition in _REPORTS.items():
            query = f"SELECT {_COLUMNS} FROM ticket WHERE {condition}".replace("'", "''")
            script.append(
                f"insert into reportfmt(owner, title, cols, sqlcode) values('ingrid', '{title}', '', '{query}')"
            )
        with closing(sqlite3.connect(self.folder / _REPOSITORY)) as database:
            database.executescript(";".join(script))

    def records(self):
        """Pages, notes and posts are kept compressed, so Fossil itself reads them out."""
        listed = self.call(self.fossil, "sql", "--readonly", "-R", _REPOSITORY, stdin=f".mode csv\n{_LATEST}")
        return [*super().records(), *(_writing(text) for (text,) in csv.reader(io.StringIO(listed)))]


def _writing(artifact):
    """Its comment, title or name, and its text."""
    cards, text = re.fullmatch(r"(.*?)^W \d+\n(.*)\nZ \w+\n", artifact, re.DOTALL | re.MULTILINE).groups()
    return ("writing", *(name.replace(r"\s", " ") for name in re.findall(r"(?m)^[CHL] (.*)", cards)), text)
