import hashlib

from tests.corpus.application import HOST, Application
from tests.corpus.installs import from_pypi

PROJECT, CODE = "cabin", "pine-cone-58"
MEMBERS = ["Alma", "Bruno", "Joanna", "Johanna", "Kenji", "Piet", "Rosa"]
FIRST_FOUR, EVERYONE = "Alma Bruno Joanna Johanna", "Alma Bruno Joanna Johanna Kenji Piet"
BILLS = [
    ("2025-03-01", "Cabin rent", "Alma", 640, FIRST_FOUR),
    ("2025-03-02", "Groceries Friday", "Bruno", 84.5, FIRST_FOUR),
    ("2025-03-03", "Groceries Sunday", "Joanna", 37.2, FIRST_FOUR),
    ("2025-03-04", "Ski passes", "Johanna", 312, FIRST_FOUR),
    ("2025-03-05", "Ski rental", "Bruno", 126, FIRST_FOUR),
    ("2025-03-06", "Firewood", "Joanna", 18.75, FIRST_FOUR),
    ("2025-02-11", "Booking deposit", "Alma", 150, EVERYONE),
    ("2025-02-24", "Snow chains", "Kenji", 69.9, "Bruno Kenji"),
    ("2025-02-28", "Train tickets", "Johanna", 208.4, "Joanna Johanna"),
    ("2025-03-07", "Pizza night", "Kenji", 73, EVERYONE),
    ("2025-03-08", "Pizza night", "Piet", 73, EVERYONE),
    ("2025-03-09", "Road toll", "Bruno", 12.6, "Bruno Kenji"),
    ("2025-03-10", "Hot chocolate", "Alma", 21, "Alma Joanna Kenji"),
    ("2025-03-11", "Pharmacy", "Joanna", 9.35, "Johanna"),
    ("2025-03-12", "Fondue dinner", "Bruno", 186, EVERYONE),
    ("2025-03-13", "Sledge hire", "Kenji", 45, "Alma Kenji Piet"),
    ("2025-04-02", "Final cleaning", "Alma", 90, EVERYONE),
    ("2025-04-06", "Broken lamp", "Piet", 33, "Bruno Piet"),
]


class IHateMoney(Application):
    about = "I Hate Money 7.2.1, a book of shared expenses (BSD-like, PyPI)"
    databases = ("records.db",)
    queries = {
        "project": "select id, name, contact_email, logging_preference, default_currency from project",
        "code": "select id, password from project",
        "member": "select project_id, name, weight, activated from person",
        "bill": """select what, round(amount, 2), case when date < date('now', '-1 day') then date else 'today' end,
            (select name from person where id = payer_id), bill_type, original_currency, external_link,
            (select group_concat(name) from (select name from billowers join person p on p.id = person_id
                where bill_id = b.id order by 1)) from bill b""",
    }

    def command(self):
        return [from_pypi("ihatemoney==7.2.1") / "python", self.source / "server.py", HOST, str(self.port)]

    def seed(self, client):
        def create(path, **fields):
            return client.post(f"/api/projects{path}", data=fields, auth=(PROJECT, CODE)).json()

        create("", name="Cabin weekend", id=PROJECT, password=CODE, contact_email="alma@example.com")
        ids = {name: create(f"/{PROJECT}/members", name=name) for name in MEMBERS}
        for date, what, payer, amount, names in BILLS:
            sharers = [ids[name] for name in names.split()]
            create(f"/{PROJECT}/bills", date=date, what=what, payer=ids[payer], amount=amount, payed_for=sharers)
        client.delete(f"/api/projects/{PROJECT}/members/{ids['Piet']}", auth=(PROJECT, CODE))  # only deactivates

    def records(self):
        return [(*row[:2], _is_first_code(row[2])) if row[0] == "code" else row for row in super().records()]


def _is_first_code(stored):
    """A code's hash has a new salt each time, so only whether it is still the seeded code is a record."""
    method, salt, digest = stored.split("$")
    _, algorithm, rounds = method.split(":")
    return hashlib.pbkdf2_hmac(algorithm, CODE.encode(), salt.encode(), int(rounds)).hex() == digest
