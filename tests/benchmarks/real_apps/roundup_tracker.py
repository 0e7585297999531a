"""The Roundup issue tracker, with its classic template."""

import shutil
from contextlib import closing, contextmanager
from types import SimpleNamespace

from anyscreen.devices import Open, Role, Type
from tests.benchmarks.real_apps.common import Task, importable, serving

PASSWORD = "correct-horse7"
tracker = SimpleNamespace()


def stored(kind, field):
    """A field of every record of one kind, with links spelled out."""
    with closing(tracker.instance.open("admin")) as db:
        records = db.getclass(kind)
        values = [records.get(number, field) for number in sorted(records.list(), key=int)]
        if not (name := getattr(records.getprops()[field], "classname", None)):
            return values
        return [value and db.getclass(name).get(value, db.getclass(name).getkey()) for value in values]


def signed_in(device):
    return "Hello, admin" in device.evaluate("fetch('/').then(reply => reply.text())")


def listed(device):
    return device.evaluate("[...document.querySelectorAll('table.list td > a')].map(link => link.textContent)")


TASKS = [
    Task("/", f"log in as admin with password {PASSWORD}", signed_in, signed_in=False),
    Task(
        "/",
        'click Create New, enter "Lift is stuck" as the title, set the priority to urgent and submit',
        lambda _: (stored("issue", "title")[3:], stored("issue", "priority")[3:]) == (["Lift is stuck"], ["urgent"]),
    ),
    Task(
        "/",
        'open "Printer jams", set the status to resolved and submit the changes',
        lambda _: stored("issue", "status") == ["resolved", "unread", "unread"],
    ),
    Task(
        "/issue2",
        'add the change note "Seen again on Monday" and submit',
        lambda _: stored("msg", "content") == ["Seen again on Monday"],
    ),
    Task("/issue3", "assign this issue to maria and save", lambda _: stored("issue", "assignedto")[2] == "maria"),
    Task("/", "search for badge", lambda device: listed(device) == ["Badge reader is slow"]),
    Task("/", "show the unassigned issues", lambda device: sorted(listed(device)) == ["Printer jams", "Roof leaks"]),
    Task(
        "/",
        "open Your Details, change the phone to 555 0134 and submit",
        lambda _: stored("user", "phone")[0] == "555 0134",
    ),
    Task(
        "/issue1",
        'change the title to "Printer jams daily" and submit the changes',
        lambda _: stored("issue", "title")[0] == "Printer jams daily",
    ),
    Task("/", "log out", lambda device: not signed_in(device)),
]


@contextmanager
def running(folder):
    package = importable("roundup==2.6.0")
    from roundup import configuration, init, instance
    from roundup.cgi.wsgi_handler import RequestDispatcher

    def application(url):
        init.install(str(folder / "tracker"), str(package / "share/roundup/templates/classic"))
        for detector in (folder / "tracker/detectors").glob("nosyreaction.*"):  # it would send mail
            detector.unlink()
        config = configuration.CoreConfig()
        settings = {"TRACKER_WEB": f"{url}/", "MAIL_DOMAIN": "localhost", "MAIL_DEBUG": str(folder / "mail.log")}
        settings |= {"RDBMS_BACKEND": "sqlite", "PASSWORD_PBKDF2_DEFAULT_ROUNDS": 1000, "MAIL_HOST": "localhost"}
        for name, value in settings.items():
            config[name] = value
        config.save(str(folder / "tracker/config.ini"))
        tracker.instance, tracker.database = instance.open(str(folder / "tracker")), folder / "tracker/db"
        return RequestDispatcher(str(folder / "tracker"))

    with serving(application) as url:
        yield url


def reset():
    from roundup.password import Password

    shutil.rmtree(tracker.database, ignore_errors=True)
    tracker.instance.init(Password(PASSWORD, config=tracker.instance.config))
    with closing(tracker.instance.open("admin")) as db:
        db.user.create(username="maria", address="maria@example.com", roles="User")
        for title, owner in [("Printer jams", None), ("Badge reader is slow", "1"), ("Roof leaks", None)]:
            db.issue.create(title=title, priority="3", assignedto=owner)
        db.commit()


def sign_in(device, url):
    device.execute(Open(name=url))
    fields = {e.hint.split()[0]: e for e in device.capture().elements if e.role is Role.TEXT_FIELD and e.hint}
    device.execute(Type(target=fields["__login_name"], text="admin"))
    device.execute(Type(target=fields["__login_password"], text=PASSWORD, submit=True))
