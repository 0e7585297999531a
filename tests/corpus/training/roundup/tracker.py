"""Runs in Roundup's own environment, in the application's folder: `create|serve HOST PORT`."""

import sys
from contextlib import closing
from pathlib import Path
from socketserver import ThreadingMixIn
from wsgiref.simple_server import WSGIServer, make_server

from roundup import configuration, init, instance
from roundup.cgi.wsgi_handler import RequestDispatcher
from roundup.date import Date
from roundup.password import Password

USERS = """
maria|Maria Santos|Workshop|555-0141
marek|Marek Novak|Software|555-0172
yuki|Yuki Tanaka|Software|555-0118
femi|Femi Adeyemi|Customer care|555-0196
greta|Greta Holm|Finance|555-0133
"""
ISSUES = """
Brakes fail on the new e-bikes|critical|in-progress|femi|maria|safety|Three riders reported it on Castle Hill.
Cards are charged twice|critical|testing|greta|marek|payments|It touched 212 riders in August.
Dock 14 does not release bikes|urgent|chatting|femi|maria|docks|The lock clicks and stays shut.
Dock 41 has no power|urgent|unread|maria||docks|Road works cut the cable.
App crashes on the map screen|urgent|in-progress|femi|yuki|app|Only on version 5.2.
Password reset mail never arrives|urgent|need-eg|femi|marek|website|We need an address that fails.
Receipts show the wrong tax|bug|chatting|greta|greta|payments|They say 19 percent and should say 7.
Map shows closed stations|bug|unread|yuki||app|Harbour Gate closed in June.
Closed stations appear on the map|bug|unread|femi||app|A rider walked to Harbour Gate for nothing.
Saddles slip in the rain|bug|deferred|maria|maria|safety|New clamps come in spring.
Ride timer keeps running|bug|testing|femi|yuki|app docks|It goes on after the bike is returned.
Typo on the prices page|bug|resolved|greta|marek|website|Montly is now Monthly.
Bell is missing on bike 2207|bug|resolved|femi|maria||A new bell was fitted.
Add a family pass|feature|chatting|greta|admin|payments|Two adults and up to three children.
Reserve a bike in advance|feature|in-progress|yuki|yuki|app|It would be held for 15 minutes.
Export rides as a spreadsheet|feature|deferred|marek||website|Firms want it for expenses.
Child seats at the park stations|wish|unread|femi||safety|Parents ask every weekend.
Dark theme for the app|wish|done-cbb|marek|admin|app|The map is still light.
"""

job, host, port = sys.argv[1:]
folder = Path("tracker").resolve()


def create():
    init.install(str(folder), str(Path(sys.prefix, "share/roundup/templates/classic")))
    for detector in (folder / "detectors").glob("nosyreaction.*"):  # it would send mail
        detector.unlink()
    config = configuration.CoreConfig()
    settings = {"TRACKER_WEB": f"http://{host}:{port}/", "MAIL_DOMAIN": "localhost", "MAIL_DEBUG": "mail.log"}
    settings |= {"RDBMS_BACKEND": "sqlite", "PASSWORD_PBKDF2_DEFAULT_ROUNDS": 1000, "MAIL_HOST": "localhost"}
    for name, value in settings.items():
        config[name] = value
    config.save(str(folder / "config.ini"))
    tracker = instance.open(str(folder))
    tracker.init(Password("correct-horse7", config=tracker.config))
    (folder / "db/files").mkdir(exist_ok=True)
    with closing(tracker.open("admin")) as db:
        seed(db)
        db.commit()


def seed(db):
    """The tracker of a bicycle hire scheme."""
    for line in USERS.strip().splitlines():
        name, real, organisation, phone = line.split("|")
        details = {"realname": real, "organisation": organisation, "phone": phone}
        db.user.create(username=name, address=f"{name}@citycycle.example", roles="User", **details)
    for name in ("app", "docks", "payments", "safety", "website"):
        db.keyword.create(name=name)
    for number, line in enumerate(ISSUES.strip().splitlines(), 1):
        title, priority, status, creator, owner, keyword, note = line.split("|")
        day = Date(f"2023-09-{number:02}.10:15")
        db.setCurrentUser(creator)
        message = db.msg.create(content=note, author=db.getuid(), date=day)
        details = {"assignedto": owner or None, "keyword": keyword.split(), "nosy": [creator], "messages": [message]}
        db.issue.create(title=title, priority=priority, status=status, **details)
        db.sql("update _issue set _creation = ?1, _activity = ?1 where id = ?2", (day.serialise(), number))
    db.setCurrentUser("admin")
    for name, filters in [("Critical only", "priority&priority=1"), ("Being tested", "status&status=6")]:
        url = f"@columns=id,title,status,assignedto&@filter={filters}"
        query = db.query.create(klass="issue", name=name, url=url, private_for="1")
        db.user.set("1", queries=[*db.user.get("1", "queries"), query])


class Server(ThreadingMixIn, WSGIServer):
    daemon_threads = True


if job == "create":
    create()
else:
    make_server(host, int(port), RequestDispatcher(str(folder)), Server).serve_forever()
