from tests.corpus.application import HOST, Application
from tests.corpus.installs import from_pypi


class SqlAdmin(Application):
    about = "SQLAdmin 0.32.0, an admin site over a delivery fleet (BSD-3-Clause, PyPI)"
    databases = ("fleet.db",)
    queries = {
        "depot": "select name, city, bays from depot",
        "driver": """select r.name, phone, licence, points, night_shifts, d.name
            from driver r left join depot d on d.id = depot_id""",
        "van": """select plate, model, fuel, mileage, in_service, r.name
            from van left join driver r on r.id = driver_id""",
        "delivery": """select reference, customer, status, due, kilograms, fragile, instructions, plate
            from delivery left join van on van.id = van_id""",
    }

    def command(self):
        programs = from_pypi(
            "sqladmin==0.32.0", "sqlalchemy[asyncio]==2.1.10", "uvicorn==0.38.0", "itsdangerous==2.2.0"
        )
        self.python = programs / "python"
        return [self.python, self.source / "server.py", HOST, str(self.port)]

    def create(self):
        self.call(self.python, self.source / "seed.py")
