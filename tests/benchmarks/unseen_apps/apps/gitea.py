"""Gitea, a code forge: Go templates with Vue, htmx and Fomantic widgets."""

import os
import shutil

from tests.benchmarks.unseen_apps.application import HOST, Application
from tests.benchmarks.unseen_apps.installs import from_conda_forge

USER, PASSWORD = "nadia", "lantern-moss42"
REPOSITORIES = {
    "harbor-api": "Berth booking service",
    "harbor-api-docs": "Guides for the booking service",
    "harbor-web": "Customer portal",
    "tide-tables": "Tide predictions for the coast",
}
LABELS = {"bug": "#ee0701", "backend": "#1d76db", "backend-legacy": "#5319e7", "frontend": "#0e8a16"}
MILESTONES = ["Release 1.1", "Release 1.2", "Release 2.0"]
ISSUES = [
    ("Timeout when booking a berth", USER),
    ("Timeout when cancelling a berth", "omar"),
    ("Invoice total is rounded wrongly", "omar"),
    ("Document the rate limits", USER),
]
SETTINGS = """
RUN_MODE = prod
WORK_PATH = {folder}
[server]
HTTP_ADDR = {host}
HTTP_PORT = {port}
DOMAIN = {host}
ROOT_URL = http://{host}:{port}/
LOCAL_ROOT_URL = http://{host}:{port}/
DISABLE_SSH = true
OFFLINE_MODE = true
[database]
DB_TYPE = sqlite3
PATH = {database}
SQLITE_TIMEOUT = 20000
[repository]
ROOT = {folder}/repositories
DISABLE_MIGRATIONS = true
[security]
INSTALL_LOCK = true
DISABLE_WEBHOOKS = true
[session]
PROVIDER = db
[cache]
ITEM_TTL = -1
[indexer]
ISSUE_INDEXER_TYPE = db
[service]
DISABLE_REGISTRATION = true
[picture]
DISABLE_GRAVATAR = true
ENABLE_FEDERATED_AVATAR = false
[openid]
ENABLE_OPENID_SIGNIN = false
ENABLE_OPENID_SIGNUP = false
[oauth2]
ENABLED = false
[mailer]
ENABLED = false
[mirror]
ENABLED = false
[actions]
ENABLED = false
[api]
ENABLE_SWAGGER = false
[federation]
ENABLED = false
[cron.update_checker]
ENABLED = false
[log]
LEVEL = warn
"""
QUERIES = {
    "user": """select id, name, full_name, email, location, website, description, visibility, passwd, theme,
        keep_email_private, keep_activity_private from user""",
    "email": "select id, email name, is_primary from email_address",
    "token": "select id, name from access_token",
    "follow": "select user_id || '/' || follow_id id, '' name from follow",
    "repository": """select id, name, owner_name, description, website, is_private, is_template, is_archived,
        default_branch, nullif(nullif(topics, 'null'), '[]') topics,
        (select group_concat(type) from (select type from repo_unit where repo_id = r.id order by 1)) units
        from repository r""",
    "branch": "select repo_id || '/' || name id, name, commit_id from branch where not is_deleted",
    "collaborator": "select id, user_id name, repo_id, mode from collaboration",
    "star": "select s.id, r.name from star s join repository r on r.id = repo_id",
    "watch": "select w.id, r.name from watch w join repository r on r.id = repo_id where mode = 1",
    "label": "select id, name, repo_id, color, description, exclusive, archived_unix > 0 archived from label",
    "milestone": "select id, name, repo_id, content, is_closed from milestone",
    "project": "select id, title name, description, is_closed from project",
    "release": "select id, title name, tag_name from release",
    "issue": """select id, name, repo_id, content, is_closed, is_locked, milestone_id, deadline_unix,
        (select count(*) from issue_pin where issue_id = i.id) pinned,
        (select count(*) from reaction where issue_id = i.id) reactions,
        (select count(*) from stopwatch where issue_id = i.id) timers,
        (select group_concat(assignee_id) from issue_assignees where issue_id = i.id) assignees,
        (select group_concat(l.name) from issue_label join label l on l.id = label_id where issue_id = i.id) labels
        from issue i""",
    "comment": """select c.id, c.content name, i.name issue from comment c join issue i on i.id = issue_id
        where type = 0""",
}


class Gitea(Application):
    name = "gitea"
    credentials = f"user {USER}, password {PASSWORD}"
    account = "nobody" if os.geteuid() == 0 else None  # Gitea is not to be run as root
    queries = QUERIES

    def prepare(self):
        programs, settings = from_conda_forge("gitea==1.25.5"), self.folder / "app.ini"
        self.environment["PATH"] = f"{programs}{os.pathsep}{os.defpath}"
        settings.write_text(SETTINGS.format(folder=self.folder, host=HOST, port=self.port, database=self.database))
        self._hand_over(self.folder)
        gitea = [programs / "gitea", "--config", settings]
        self.call(*gitea, "migrate")
        for user in (USER, "omar"):
            details = ["--username", user, "--password", PASSWORD, "--email", f"{user}@example.com"]
            self.call(*gitea, "admin", "user", "create", *details, "--must-change-password=false")
        return [*gitea, "web"]

    def seed(self, client):
        def create(path, author=USER, **fields):
            client.post(f"/api/v1{path}", json=fields, auth=(author, PASSWORD))

        for name, description in REPOSITORIES.items():
            create("/user/repos", name=name, description=description, auto_init=True, readme="Default")
        repository = f"/repos/{USER}/harbor-api"
        for name, color in LABELS.items():
            create(f"{repository}/labels", name=name, color=color)
        for title in MILESTONES:
            create(f"{repository}/milestones", title=title)
        for title, author in ISSUES:
            create(f"{repository}/issues", author, title=title, body="Reported by the harbour office.")
        client.get("/user/login")
        client.post("/user/login", data={"_csrf": client.cookies["_csrf"], "user_name": USER, "password": PASSWORD})
        client.get("/")
        shutil.copytree(self.folder / "repositories", self.folder / "seeded-repositories")

    def reset(self):
        super().reset()
        shutil.rmtree(self.folder / "repositories")
        shutil.copytree(self.folder / "seeded-repositories", self.folder / "repositories")
        self._hand_over(self.folder / "repositories")

    def _hand_over(self, folder):
        if self.account:
            for path in (folder, *folder.rglob("*")):
                shutil.chown(path, self.account)
