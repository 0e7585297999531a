from tests.corpus.application import HOST, Application
from tests.corpus.installs import from_pypi


class PiccoloAdmin(Application):
    about = "Piccolo Admin 1.14.0, a single-page admin site, here for a bicycle hire shop (MIT, PyPI)"
    databases = ("hire.sqlite",)
    queries = {
        "station": "select name, street, docks, sheltered from station",
        "bike": """select b.name, kind, s.name, day_rate + 0, gears, available, bought_on, notes
            from bike b left join station s on s.id = station""",
        "rider": "select name, email, phone, plan, newsletter from rider",
        "repair": """select problem, name, status, mechanic, cost + 0
            from repair left join bike on bike.id = repair.bike""",
        "user": "select username, first_name, last_name, email, active, admin, superuser, password from piccolo_user",
    }

    def command(self):
        self.python = from_pypi("piccolo-admin==1.14.0", "aiosqlite") / "python"
        return [self.python, self.source / "hire.py", "serve", HOST, str(self.port)]

    def create(self):
        self.call(self.python, self.source / "hire.py", "create", HOST, str(self.port))
