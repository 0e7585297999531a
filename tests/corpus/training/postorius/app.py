import sqlite3
from contextlib import closing

from tests.corpus.application import HOST
from tests.corpus.reusable_app import ReusableApp

_COUNTERS = {"id", "created_at", "next_request_id", "digest_last_sent_at", "last_post_at", "post_id"}
_PREFERENCES = (
    "acknowledge_posts, hide_address, receive_list_copy, receive_own_postings, delivery_mode, delivery_status"
)


class Postorius(ReusableApp):
    """Only the REST interface of Mailman's core runs, so nothing takes mail out of its queues."""

    about = "Postorius 1.3.13 on Mailman 3.3.10, a manager of mailing lists (GPL-3.0, PyPI)"
    packages = ("postorius==1.3.13", "mailman==3.3.10", "django==4.2.25", "sqlalchemy==2.0.36")
    databases = ("var/data/mailman.db", "site.db")
    data_folders = ("var/messages",)
    queries = {
        "domain": "select mail_host, description, alias_domain from domain",
        "list": "select list_id from mailinglist",
        "member": f"""select list_id, role, email, moderation_action, {_PREFERENCES} from member m
            left join address a on a.id = address_id left join preferences p on p.id = m.preferences_id""",
        "name": "select email, display_name from address where display_name != ''",
        "ban": "select list_id, email from ban",
        "header filter": "select mailing_list_id, header, pattern, chain from headermatch",
        "held message": "select key from _request",
        "request": """select value from pendedkeyvalue where key = 'email'""",
        "preferences": f"""select u.display_name, {_PREFERENCES} from user u join preferences p on p.id = preferences_id
            where coalesce({_PREFERENCES}) is not null""",
        "template": "select name, context from template",
    }

    def command(self):
        serve_site = super().command()
        self.environment["CORE_URL"] = f"http://{HOST}:{self.port + 1}"
        self._core = [self.programs / "python", self.source / "core.py", HOST, str(self.port + 1)]
        return [*self._core, *serve_site]

    def create(self):
        self.call(*self._core)
        super().create()

    def records(self):
        """Each of a list's many settings is a record. Saving a form turns those that are unset into empty ones."""
        with closing(sqlite3.connect(self.folder / self.databases[0], timeout=30)) as database:
            database.row_factory = sqlite3.Row
            lists = [dict(row) for row in database.execute("select * from mailinglist")]
        settings = [("setting", row["list_id"], *item) for row in lists for item in row.items()]
        plain = (s for s in settings if s[2] not in _COUNTERS and s[3] and not isinstance(s[3], bytes))
        return [*super().records(), *plain]
