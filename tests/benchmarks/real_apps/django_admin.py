"""The admin site that comes with Django."""

from contextlib import contextmanager

from anyscreen.devices import Open, Type
from tests.benchmarks.real_apps.common import Task, importable, serving

PASSWORD = "correct-horse7"
urlpatterns = []


def users():
    from django.contrib.auth.models import User

    return User.objects


def groups():
    from django.contrib.auth.models import Group

    return Group.objects


def group_names():
    return {group.name for group in groups().all()}


def signed_in(device):
    return device.evaluate("fetch('/').then(reply => !reply.redirected)")


TASKS = [
    Task("/", f"log in as admin with password {PASSWORD}", signed_in, signed_in=False),
    Task("/", "add a group called Reviewers", lambda _: group_names() == {"Editors", "Interns", "Reviewers"}),
    Task(
        "/",
        "open Groups, click Interns, change the name to Trainees and save",
        lambda _: group_names() == {"Editors", "Trainees"},
    ),
    Task("/auth/group/", "delete the group Interns", lambda _: group_names() == {"Editors"}),
    Task("/", "go to Users and search for carol", lambda device: device.capture().location.endswith("user/?q=carol")),
    Task(
        "/auth/user/",
        "open bob and set his email address to bob@example.org, then save",
        lambda _: users().get(username="bob").email == "bob@example.org",
    ),
    Task("/auth/user/2/change/", "turn on staff status and save", lambda _: users().get(username="alice").is_staff),
    Task("/auth/user/5/change/", "uncheck Active, then click Save", lambda _: not users().get(pk=5).is_active),
    Task(
        "/auth/user/add/",
        "create a user erin with password plum-tree-42",
        lambda _: any(user.check_password("plum-tree-42") for user in users().filter(username="erin")),
    ),
    Task("/auth/user/", "log out", lambda device: not signed_in(device)),
]


@contextmanager
def running(folder):
    importable("django==5.2.20")
    import django
    from django.conf import settings

    contrib = ["admin", "auth", "contenttypes", "sessions", "messages", "staticfiles"]
    layers = ["sessions.middleware.Session", "auth.middleware.Authentication", "messages.middleware.Message"]
    processors = ["template.context_processors.request", "contrib.auth.context_processors.auth"]
    processors = [f"django.{name}" for name in [*processors, "contrib.messages.context_processors.messages"]]
    templates = {"BACKEND": "django.template.backends.django.DjangoTemplates", "APP_DIRS": True}
    settings.configure(
        SECRET_KEY="benchmark",
        ALLOWED_HOSTS=["127.0.0.1"],
        ROOT_URLCONF=__name__,
        STATIC_URL="/static/",
        INSTALLED_APPS=[f"django.contrib.{name}" for name in contrib],
        MIDDLEWARE=[f"django.contrib.{name}Middleware" for name in layers],
        TEMPLATES=[templates | {"OPTIONS": {"context_processors": processors}}],
        DATABASES={"default": {"ENGINE": "django.db.backends.sqlite3", "NAME": folder / "site.db"}},
        PASSWORD_HASHERS=["django.contrib.auth.hashers.MD5PasswordHasher"],
    )
    django.setup()
    from django.contrib import admin
    from django.contrib.staticfiles.handlers import StaticFilesHandler
    from django.core.management import call_command
    from django.core.wsgi import get_wsgi_application
    from django.urls import path

    urlpatterns.append(path("", admin.site.urls))
    call_command("migrate", verbosity=0)
    with serving(lambda _: StaticFilesHandler(get_wsgi_application())) as url:
        yield url


def reset():
    users().all().delete()
    groups().all().delete()
    users().create_superuser("admin", "admin@example.com", PASSWORD, pk=1)
    for key, name in enumerate(["alice", "bob", "carol", "dave"], 2):
        users().create_user(name, f"{name}@example.com", PASSWORD, pk=key, first_name=name.title())
    for name in ("Editors", "Interns"):
        groups().create(name=name)


def sign_in(device, url):
    device.execute(Open(name=url))
    screen = device.capture()
    device.execute(Type(target=screen.find("Username:"), text="admin"))
    device.execute(Type(target=screen.find("Password:"), text=PASSWORD, submit=True))
