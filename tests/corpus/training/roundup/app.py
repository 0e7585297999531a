from tests.corpus.application import HOST, Application
from tests.corpus.installs import from_pypi


class Roundup(Application):
    about = "Roundup 2.6.0, an issue tracker (MIT, PyPI)"
    databases = ("tracker/db/db",)
    data_folders = ("tracker/db/files",)
    queries = {
        "issue": """select _title, (select _name from _status where id = i._status),
            (select _name from _priority where id = i._priority), (select _username from _user where id = i._assignedto)
            from _issue i where not __retired__""",
        "user": "select _username, _realname, _phone, _address, _organisation from _user where not __retired__",
    }

    def command(self):
        self.programs = from_pypi("roundup==2.6.0")
        return [self.programs / "python", self.source / "tracker.py", "serve", HOST, str(self.port)]

    def create(self):
        self.call(self.programs / "python", self.source / "tracker.py", "create", HOST, str(self.port))
