"""Runs in Roundup's own environment, in the application's folder: `create|serve HOST PORT`."""

import sys
from contextlib import closing
from pathlib import Path
from socketserver import ThreadingMixIn
from wsgiref.simple_server import WSGIServer, make_server

from roundup import configuration, init, instance
from roundup.cgi.wsgi_handler import RequestDispatcher
from roundup.password import Password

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
        db.user.create(username="maria", address="maria@example.com", roles="User")
        for title, owner in [("Printer jams", None), ("Badge reader is slow", "1"), ("Roof leaks", None)]:
            db.issue.create(title=title, priority="3", assignedto=owner)
        db.commit()


class Server(ThreadingMixIn, WSGIServer):
    daemon_threads = True


if job == "create":
    create()
else:
    make_server(host, int(port), RequestDispatcher(str(folder)), Server).serve_forever()
