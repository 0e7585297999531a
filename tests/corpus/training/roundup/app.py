from tests.corpus.application import HOST, Application
from tests.corpus.installs import from_pypi


class Roundup(Application):
    about = "Roundup 2.6.0, an issue tracker (MIT, PyPI)"
    databases = ("tracker/db/db", "tracker/db/db-session")
    data_folders = ("tracker/db/files",)
    queries = {
        "issue": """select _title, (select _name from _status where id = i._status),
            (select _name from _priority where id = i._priority), (select _username from _user where id = i._assignedto)
            from _issue i where not __retired__""",
        "issue keyword": "select nodeid, _name from issue_keyword join _keyword on id = linkid",
        "follower": "select nodeid, _username from issue_nosy join _user on id = linkid",
        "superseder": "select nodeid, linkid from issue_superseder",
        "message": "select nodeid, _summary from issue_messages join _msg on id = linkid",
        "file": "select nodeid, _name from issue_files join _file on id = linkid",
        "user": """select _username, _realname, _phone, _address, _organisation, _roles, _timezone, _alternate_addresses
            from _user where not __retired__""",
        "query": "select _name, _private_for from _query where not __retired__",
        "listed query": "select nodeid, _name from user_queries join _query on id = linkid where not __retired__",
        **{kind: f"select _name from _{kind} where not __retired__" for kind in ("keyword", "status", "priority")},
    }

    def command(self):
        self.programs = from_pypi("roundup==2.6.0")
        return [self.programs / "python", self.source / "tracker.py", "serve", HOST, str(self.port)]

    def create(self):
        self.call(self.programs / "python", self.source / "tracker.py", "create", HOST, str(self.port))
