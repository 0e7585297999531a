"""Runs in Kallithea's own environment, and fills the forge in the current folder with a ferry company's work."""

from pathlib import Path

import kallithea.lib.auth  # noqa: F401  (the models import each other, and only this order works)
from history import COMMITS, PEOPLE, write_history
from kallithea.lib.db_manage import DbManage
from kallithea.lib.utils import repo2db_mapper
from kallithea.model import db, meta
from kallithea.model.api_key import ApiKeyModel
from kallithea.model.changeset_status import ChangesetStatusModel
from kallithea.model.gist import GistModel
from kallithea.model.repo import RepoModel
from kallithea.model.repo_group import RepoGroupModel
from kallithea.model.scm import ScmModel
from kallithea.model.user import UserModel
from kallithea.model.user_group import UserGroupModel
from paste.deploy import loadapp

PASSWORD = "Slack-tide7"
TEAMS = {
    "developers": ("Write the services", ["amara", "bjorn", "chen", "emeka"]),
    "testers": ("Check each release", ["dolores", "farida"]),
    "release-crew": ("Ship on Thursdays", ["amara"]),
    "contractors": ("Hired for the 2023 season", ["gus"]),
}
FOLDERS = {"backend": "Services behind the counter", "apps": "What passengers and crew see", "attic": "Nothing yet"}
REPOSITORIES = {
    "backend/timetable": ("amara", "Sailing times for every route"),
    "backend/ticketing": ("chen", "Fares and bookings"),
    "backend/payments": ("farida", "Card and cash handling"),
    "apps/kiosk": ("emeka", "Touch screen at the pier"),
    "apps/crew-roster": ("dolores", "Who sails when"),
    "handbook": ("admin", "How we work"),
    "old-website": ("gus", "Replaced in 2023"),
    "sandbox": ("admin", "Scratch space"),
    "timetable-experiments": ("bjorn", "Trials of a new planner"),
}
GRANTS = {
    "backend/timetable": {"bjorn": "write", "chen": "read", "gus": "write", "testers": "read"},
    "backend/ticketing": {"amara": "admin", "emeka": "read", "developers": "write"},
    "backend/payments": {"default": "none", "chen": "write"},
}
PULL_REQUESTS = [
    ("backend/timetable", "winter", "bjorn", "Winter sailings", ["admin", "chen"]),
    ("backend/timetable", "night-boats", "emeka", "Night boats to Holm", ["admin", "dolores", "gus"]),
    ("backend/ticketing", "refunds", "admin", "Refund window", ["farida"]),
]
REMARKS = [(1, "chen", "The first boat should leave at 08:10."), (3, "admin", "Ignore this, wrong tab.")]
GISTS = [
    ("admin", "Restart the pier kiosk", "restart.sh", "systemctl restart kiosk-screen\n"),
    ("amara", "Busiest sailings query", "busiest.sql", "select route from sailings limit 25;\n"),
    ("admin", "Lunch order", "lunch.txt", "Four soups\n"),
]
session, user, repository = meta.Session, db.User.get_by_username, db.Repository.get_by_repo_name


def create_database():
    (root := Path("repositories").resolve()).mkdir()
    manager = DbManage("sqlite:///kallithea.db", ".", cli_args={"force_ask": True})
    manager.create_tables()
    manager.create_settings(str(root))
    manager.create_default_user()
    manager.create_permissions()
    manager.populate_default_permissions()
    session.commit()
    session.remove()


def add_people():
    for login, name in PEOPLE.items():
        mail, names = f"{login}@ferries.example", name.split()
        UserModel().create_or_update(login, PASSWORD, mail, *names, login != "intern", login == "admin", "internal")
    session.flush()
    for person in db.User.query():  # so that a query can tell a new password or key from these
        person.password, person.api_key = user("admin").password, "5eed" + person.api_key[4:]
    for name, (description, members) in TEAMS.items():
        team = UserGroupModel().create(name, description, "admin")
        session.flush()
        for member in members:
            UserGroupModel().add_user_to_group(team, member)
    for mail in ("robin@oldpier.example", "robin@home.example"):
        session.add(db.UserEmailMap(user=user("admin"), _email=mail))
    for purpose in ("build server", "old laptop"):
        ApiKeyModel().create("admin", purpose)
    session.add(db.UserIpMap(user=user("gus"), ip_addr="192.0.2.0/24"))


def add_repositories():
    for name, description in FOLDERS.items():
        RepoGroupModel().create(name, description, "admin")
    session.commit()
    for name, commits in COMMITS.items():
        write_history(Path("repositories", name).resolve(), commits)
    repo2db_mapper(ScmModel().repo_scan())
    session.query(db.UserFollowing).delete()
    session.query(db.UserLog).delete()
    for name, (owner, description) in REPOSITORIES.items():
        repository(name).owner, repository(name).description = user(owner), description
    repository("backend/payments").private = True
    repository("timetable-experiments").fork = repository("backend/timetable")
    for name, grants in GRANTS.items():
        for holder, level in grants.items():
            grant = RepoModel().grant_user_group_permission if holder in TEAMS else RepoModel().grant_user_permission
            grant(name, holder, f"repository.{level}")
    for name, login in [("handbook", "admin"), ("old-website", "admin"), ("apps/kiosk", "farida")]:
        session.add(db.UserFollowing(user=user(login), follows_repository=repository(name)))


def add_pull_requests():
    for name, branch, owner, title, reviewers in PULL_REQUESTS:
        repo = repository(name)
        head = repo.get_changeset(branch)
        request = db.PullRequest(title=title, description=head.message, owner=user(owner))
        request.revisions = [head.raw_id]
        request.org_repo, request.org_ref = repo, f"branch:{branch}:{head.raw_id}"
        request.other_repo, request.other_ref = repo, f"branch:default:{head.parents[0].raw_id}"
        session.add(request)
        session.add_all([db.PullRequestReviewer(user(reviewer), request) for reviewer in reviewers])
        opening = add_comment(request, owner, "")
        ChangesetStatusModel().set_status(repo, "under_review", owner, opening, pull_request=request)
    for number, author, text in REMARKS:
        add_comment(db.PullRequest.get(number), author, text)


def add_comment(request, author, text):
    comment = db.ChangesetComment(repo=request.org_repo, pull_request=request, author=user(author), text=text)
    session.add(comment)
    session.flush()
    return comment


create_database()
loadapp(f"config:{Path('kallithea.ini').resolve()}")
db.Setting.create_or_update("use_gravatar", False, "bool")
db.Setting.create_or_update("gravatar_url", "/images/favicon.png", "unicode")
db.Ui.get_by_key("extensions", "largefiles").ui_active = False
add_people()
add_repositories()
add_pull_requests()
for owner, description, file, text in GISTS:
    GistModel().create(description, owner, "127.0.0.1", {file: {"content": text}})
session.commit()
