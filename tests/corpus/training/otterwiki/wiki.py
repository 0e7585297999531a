"""Runs in Otter Wiki's own environment, in the application's folder: `create|serve HOST PORT`."""

import os
import sys
from datetime import UTC, datetime, timedelta
from pathlib import Path

from flask import request
from git import Actor, Repo
from werkzeug.security import generate_password_hash

PEOPLE = [  # name, is approved, is admin
    ("Marta Keller", True, True),
    ("Jonas Berg", True, False),
    ("Aisha Noor", True, True),
    ("Leo Santos", True, False),
    ("Lea Santoro", False, False),
    ("Victor Hale", False, False),
]
HOME = """# Home

Welcome to the Foundry, a shared workshop. We open at 9:00 and close at 21:30.

- New here? Read [[Induction]] and the [[Safety Rules]].
- [[Membership]] has the prices, and [[Machines]] has what you may use.
- [[Contacts]] says whom to ring.
"""
MEMBERSHIP = """# Membership

| Plan | Monthly fee | Hours a week | Locker |
|---|---|---|---|
| Student | 18 | 10 | no |
| Evening | 27 | 15 | no |
| Standard | 45 | 40 | yes |
| Business | 120 | 80 | yes |
"""
MACHINES = """# Machines

| Machine | Keeper | Room | Bought |
|---|---|---|---|
| Laser cutter | Jonas | B2 | 2021 |
| Lathe | Aisha | A1 | 2014 |
| Kiln | Leo | Yard | 2019 |
| Band saw | Aisha | A1 | 2017 |
| Vinyl plotter | Marta | B3 | 2024 |
"""
EDITS = [  # who, file, text, message
    (0, "home.md", HOME, "Start the wiki"),
    (0, "membership.md", MEMBERSHIP, "List the plans"),
    (
        2,
        "safety rules.md",
        "# Safety Rules\n\nWear goggles. The first aid kit is under the stairs.\n",
        "Write the rules",
    ),
    (1, "induction.md", "# Induction\n\nInductions are on Mondays.\n", "Describe inductions"),
    (2, "machines.md", MACHINES, "List the machines"),
    (1, "machines/laser cutter.md", "# Laser Cutter\n\nNever cut PVC. The bed is 600 mm wide.\n", "Add the laser"),
    (2, "machines/lathe.md", "# Lathe\n\nTie back long hair. Top speed is 2400 rpm.\n", "Add the lathe"),
    (3, "machines/kiln.md", "# Kiln\n\nA firing takes 14 hours.\n", "Add the kiln"),
    (0, "contacts.md", "# Contacts\n\nLandlord: 555 0112\n\nElectrician: 555 0148\n", "Add phone numbers"),
    (3, "open day 2024.md", "# Open Day 2024\n\nWe had 85 visitors.\n", "Report on the open day"),
    (3, "open day 2025.md", "# Open Day 2025\n\nWe had 140 visitors.\n", "Report on the second open day"),
    (1, "sandbox.md", "# Sandbox\n\nTry things here.\n", "Make a sandbox"),
    (2, "safety rules/checklist.txt", "Goggles\nGloves\n", "Attach the checklist"),
    (2, "safety rules/old-poster.txt", "Mind the step\n", "Attach the poster"),
    (3, "induction.md", "# Induction\n\nInductions are on Wednesdays.\n", "Move inductions to midweek"),
]
BEGINNING = datetime(2025, 9, 1, 18, tzinfo=UTC)

job, host, port = sys.argv[1:]
os.environ |= {
    "REPOSITORY": str(Path("pages").resolve()),
    "SQLALCHEMY_DATABASE_URI": f"sqlite:///{Path('wiki.db').resolve()}",
    "SECRET_KEY": "only-for-loopback-use",
    "SITE_NAME": "Foundry Wiki",
    "WRITE_ACCESS": "APPROVED",
    "ATTACHMENT_ACCESS": "APPROVED",
    "COMMIT_MESSAGE": "OPTIONAL",
    "EMAIL_NEEDS_CONFIRMATION": "false",
    "TESTING": "true",  # Flask-Mail then sends nothing
}


def address(name):
    return f"{name.split()[0].lower()}@foundry.example"


def write_pages():
    repository = Repo("pages")
    for number, (who, name, text, message) in enumerate(EDITS):
        (file := Path("pages", name)).parent.mkdir(exist_ok=True)
        file.write_text(text)
        repository.index.add([name])
        author, moment = Actor(PEOPLE[who][0], address(PEOPLE[who][0])), BEGINNING + timedelta(days=number * 5)
        repository.index.commit(message, author=author, committer=author, author_date=moment, commit_date=moment)


def add_people():
    from otterwiki.server import User, app, db

    hashed = generate_password_hash("brass-rivet-19", method="pbkdf2:sha256:1")
    with app.app_context():
        for number, (name, is_approved, is_admin) in enumerate(PEOPLE):
            seen = dict.fromkeys(["first_seen", "last_seen"], BEGINNING + timedelta(days=number * 9))
            rights = {"is_approved": is_approved, "is_admin": is_admin, "email_confirmed": True}
            db.session.add(User(name=name, email=address(name), password_hash=hashed, **seen, **rights))
        db.session.commit()


def serve():
    """The wiki keeps its preferences in memory, so each request reads them again in case they were put back."""
    from otterwiki.server import app, update_app_config

    defaults = dict(app.config)

    @app.before_request
    def read_preferences():
        if request.endpoint != "static":
            app.config.update(defaults)
            update_app_config()

    app.run(host, int(port))


if job == "create":
    write_pages()
    add_people()
else:
    serve()
