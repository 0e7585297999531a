"""Trac, an issue tracker and wiki: server-rendered forms and tables."""

import hashlib
import sqlite3
import time
from contextlib import closing

import httpx

from tests.benchmarks.unseen_apps.application import HOST, Application
from tests.benchmarks.unseen_apps.installs import from_pypi

USER, PASSWORD = "priya", "copper-kettle9"
PERMISSIONS = ["TICKET_ADMIN", "MILESTONE_ADMIN", "WIKI_ADMIN", "REPORT_ADMIN"]  # not plugins or server settings
COMPONENTS = {"Billing": "priya", "Billing exports": "tomas", "Mobile app": "ingrid", "Search": "tomas"}
MILESTONES = ["Spring release", "Summer release", "Summer hotfix"]
VERSIONS = ["3.0", "3.1", "3.1-beta"]
TICKETS = [
    ("Receipt shows the wrong tax", "defect", "major", "Billing", "Spring release", "priya"),
    ("Receipt email arrives twice", "defect", "minor", "Billing", "Summer release", "tomas"),
    ("App freezes on the map screen", "defect", "critical", "Mobile app", "Spring release", "ingrid"),
    ("Allow sorting by distance", "enhancement", "minor", "Search", "Summer release", "tomas"),
    ("Renew the signing certificate", "task", "major", "Mobile app", "Summer hotfix", "ingrid"),
]
PAGES = {
    "WikiStart": "= Courier =\nSee ReleaseChecklist and SupportRota.",
    "ReleaseChecklist": "Tag the build and tell support.",
    "SupportRota": "Tomas covers weekends.",
}
QUERIES = {
    "ticket": """select id, summary name, type, component, priority, owner, reporter, status,
        coalesce(milestone, '') milestone, coalesce(version, '') version, coalesce(resolution, '') resolution,
        coalesce(description, '') description, coalesce(keywords, '') keywords, coalesce(cc, '') cc from ticket""",
    "comment": """select ticket || '/' || oldvalue id, newvalue name, ticket from ticket_change
        where field = 'comment' and newvalue != ''""",
    "component": "select name id, name, owner, coalesce(description, '') description from component",
    "milestone": """select name id, name, coalesce(due, 0) due, coalesce(completed, 0) > 0 completed,
        coalesce(description, '') description from milestone""",
    "version": "select name id, name, coalesce(description, '') description from version",
    "choice": "select type || '/' || name id, name, type, value from enum",
    "report": "select id, title name, query, description from report",
    "page": """select name id, name, text, coalesce(readonly, 0) readonly from wiki w
        where version = (select max(version) from wiki where name = w.name)""",
    "preference": """select sid || '/' || name id, name, value from session_attribute
        where authenticated and name in ('name', 'email', 'tz', 'language') and value != ''""",
}


class Trac(Application):
    name = "trac"
    credentials = f"user {USER}, password {PASSWORD}"
    queries = QUERIES

    def prepare(self):
        programs = from_pypi("Trac==1.6", "Jinja2==3.1.6", "setuptools==80.9.0")
        self.environment["PYTHONWARNINGS"] = "ignore:pkg_resources is deprecated"
        project, users = self.folder / "project", self.folder / "users"
        self.database, self._settings = project / "db/trac.db", project / "conf/trac.ini"
        self.call(programs / "trac-admin", project, "initenv", "Courier", "sqlite:db/trac.db")
        self.call(programs / "trac-admin", project, "config", "set", "header_logo", "src", "common/trac_banner.png")
        self.call(programs / "trac-admin", project, "permission", "add", USER, *PERMISSIONS)
        self._seeded_settings = self._settings.read_text()
        digest = hashlib.md5(f"{USER}:courier:{PASSWORD}".encode(), usedforsecurity=False).hexdigest()
        users.write_text(f"{USER}:courier:{digest}\n")
        address = ["--hostname", HOST, "--port", str(self.port)]
        return [programs / "tracd", *address, "--auth", f"*,{users},courier", "--single-env", project]

    def seed(self, client):
        now = int(time.time() * 1e6)
        with closing(sqlite3.connect(self.database, timeout=30)) as db, db:
            db.executescript("delete from component; delete from milestone; delete from version")
            db.execute("delete from wiki where name = 'WikiStart'")
            db.executemany("insert into component (name, owner) values (?, ?)", COMPONENTS.items())
            db.executemany("insert into milestone values (?, 0, 0, '')", [[name] for name in MILESTONES])
            db.executemany("insert into version values (?, 0, '')", [[name] for name in VERSIONS])
            db.executemany(f"insert into wiki values (?, 1, {now}, 'tomas', ?, '', 0)", PAGES.items())
            db.executemany(
                f"""insert into ticket (summary, type, priority, component, milestone, owner, reporter, status, version,
                description, keywords, cc, time, changetime)
                values (?, ?, ?, ?, ?, ?, 'lucas', 'new', '3.0', 'Raised by the help desk.', '', '', {now}, {now})""",
                TICKETS,
            )
        self._expire_caches()
        client.get("/login", auth=httpx.DigestAuth(USER, PASSWORD))

    def reset(self):
        super().reset()
        self._expire_caches()
        if self._settings.read_text() != self._seeded_settings:  # the admin pages keep default choices there
            self._settings.write_text(self._seeded_settings)

    def records(self):
        defaults = sorted(line for line in self._settings.read_text().splitlines() if line.startswith("default_"))
        return super().records() | {("defaults", 0): {"name": "defaults", "lines": defaults}}

    def _expire_caches(self):
        """The server reloads a cached list when its generation in the database differs from the one that it holds."""
        with closing(sqlite3.connect(self.database, timeout=30)) as db, db:
            db.execute("update cache set generation = abs(random() % 1000000000)")
