import sqlite3
from contextlib import closing

from tests.corpus.application import HOST, Application
from tests.corpus.blind.trac.seed import seed
from tests.corpus.installs import from_pypi

USER = "priya"
PERMISSIONS = ["TICKET_ADMIN", "MILESTONE_ADMIN", "WIKI_ADMIN", "REPORT_ADMIN"]  # not plugins or server settings


class Trac(Application):
    about = "Trac 1.6, an issue tracker and wiki (BSD, PyPI)"
    databases = ("project/db/trac.db",)
    queries = {
        "ticket": """select summary, type, component, priority, owner, reporter, status, resolution, milestone, version,
            keywords, cc, description from ticket""",
        "comment": "select ticket, author, newvalue from ticket_change where field = 'comment' and newvalue != ''",
        "attachment": "select type, id, filename from attachment",
        "component": "select name, owner, description from component",
        "milestone": """select name, date(nullif(due, 0) / 1000000, 'unixepoch'), coalesce(completed, 0) > 0,
            description from milestone""",
        "version": "select name, description from version",
        "choice": "select type, name, value from enum",
        "report": "select title, description, query from report",
        "page": """select name, coalesce(readonly, 0), case when author != 'trac' then text end from wiki w
            where version = (select max(version) from wiki where name = w.name)""",
        "preference": """select sid, name, value from session_attribute where authenticated and value not in ('', '0')
            and name in ('name', 'email', 'tz', 'language', 'lc_time', 'dateinfo', 'accesskeys', 'pygments_style',
            'ui.hide_help', 'ui.use_symbols')""",
    }

    def command(self):
        self.programs = from_pypi("Trac==1.6", "Jinja2==3.1.6", "setuptools==80.9.0")
        self.environment["PYTHONWARNINGS"] = "ignore:pkg_resources is deprecated"
        self.settings = self.folder / "project/conf/trac.ini"
        return [self.programs / "python", self.source / "server.py", HOST, str(self.port), USER]

    def create(self):
        admin = [self.programs / "trac-admin", self.folder / "project"]
        self.call(*admin, "initenv", "Courier", "sqlite:db/trac.db")
        self.call(*admin, "config", "set", "header_logo", "src", "common/trac_banner.png")
        self.call(*admin, "permission", "add", USER, *PERMISSIONS)
        with self._database() as database, database:
            seed(database)

    def keep_as_baseline(self):
        super().keep_as_baseline()
        self._baseline_settings = self.settings.read_text()

    def reset(self):
        restarted = super().reset()
        with self._database() as database, database:  # the server reloads a cached list whose generation has changed
            database.execute("update cache set generation = abs(random() % 1000000000)")
        if self.settings.read_text() != self._baseline_settings:  # the admin pages keep default choices there
            self.settings.write_text(self._baseline_settings)
        return restarted

    def records(self):
        lines = self.settings.read_text().splitlines()
        return super().records() + [("setting", line) for line in lines if line.startswith("default_")]

    def _database(self):
        return closing(sqlite3.connect(self.folder / self.databases[0], timeout=30))
