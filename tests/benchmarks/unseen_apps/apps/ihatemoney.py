"""I Hate Money, a shared-expenses book: Flask forms in Bootstrap dialogs, with icon buttons in each row."""

import re
from pathlib import Path

from tests.benchmarks.unseen_apps.application import HOST, Application
from tests.benchmarks.unseen_apps.installs import from_pypi

PROJECT, CODE = "cabin", "pine-cone-58"
MEMBERS = ["Alma", "Bruno", "Joanna", "Johanna", "Kenji"]
BILLS = [
    ("2025-03-01", "Cabin rent", "Alma", 640),
    ("2025-03-02", "Groceries Friday", "Bruno", 84.5),
    ("2025-03-03", "Groceries Sunday", "Joanna", 37.2),
    ("2025-03-04", "Ski passes", "Johanna", 312),
    ("2025-03-05", "Ski rental", "Bruno", 126),
    ("2025-03-06", "Firewood", "Joanna", 18.75),
]
QUERIES = {
    "project": "select id, name, contact_email, password, logging_preference, default_currency from project",
    "member": "select id, name, weight, activated from person",
    "bill": """select id, what name, amount, date, bill_type, original_currency, coalesce(external_link, '') link,
        payer_id payer,
        (select group_concat(person_id) from (select person_id from billowers where bill_id = b.id order by 1)) owers
        from bill b""",
}


def member_id(name):
    return MEMBERS.index(name) + 1


class IHateMoney(Application):
    name = "ihatemoney"
    credentials = f"project {PROJECT}, private code {CODE}"
    queries = QUERIES

    def prepare(self):
        programs = from_pypi("ihatemoney==7.2.1")
        server = Path(__file__).with_name("ihatemoney_server.py")
        return [programs / "python", "-P", server, HOST, str(self.port), self.database]  # -P: this file has its name

    def seed(self, client):
        def create(path, **fields):
            client.post(f"/api/projects{path}", data=fields, auth=(PROJECT, CODE))

        create("", name="Cabin weekend", id=PROJECT, password=CODE, contact_email="alma@example.com")
        for name in MEMBERS:
            create(f"/{PROJECT}/members", name=name)
        sharers = [member_id(name) for name in MEMBERS[:-1]]
        for date, what, payer, amount in BILLS:
            create(f"/{PROJECT}/bills", date=date, what=what, payer=member_id(payer), amount=amount, payed_for=sharers)
        token = re.search(r'name="csrf_token"[^>]*value="([^"]+)"', client.get("/authenticate").text)[1]
        client.post("/authenticate", data={"csrf_token": token, "id": PROJECT, "password": CODE})
