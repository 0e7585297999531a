import os
import sqlite3
from contextlib import closing

from tests.corpus.application import HOST, Application
from tests.corpus.blind.gitea import seed
from tests.corpus.installs import from_conda_forge


def _user(column):
    return f"(select name from user where id = {column})"


def _issue(column):
    return f"(select repo_id || '#' || `index` from issue where id = {column})"


_REPOSITORY = "(select name from repository where id = repo_id)"


class Gitea(Application):
    about = "Gitea 1.25.5, a code forge (MIT, conda-forge)"
    account = "nobody" if os.geteuid() == 0 else None  # Gitea is not to be run as root
    databases = ("records.db",)
    data_folders = ("repositories",)
    queries = {
        "user": """select name, full_name, email, location, website, description, visibility, theme,
            keep_email_private, keep_activity_private, type from user""",
        "email": "select email, is_primary from email_address",
        "token": "select name from access_token",
        "key": "select name from public_key",
        "follow": f"select {_user('user_id')}, {_user('follow_id')} from follow",
        "block": f"select {_user('blockee_id')} from user_blocking",
        "repository": """select owner_name, name, description, website, is_private, is_template, is_archived, is_empty,
            default_branch, nullif(nullif(topics, 'null'), '[]') from repository""",
        "unit": f"select {_REPOSITORY}, type from repo_unit",
        "branch": f"select {_REPOSITORY}, name, commit_message from branch where not is_deleted",
        "protection": f"select {_REPOSITORY}, branch_name from protected_branch",
        "collaborator": f"select {_REPOSITORY}, {_user('user_id')}, mode from collaboration",
        "star": f"select {_REPOSITORY}, {_user('uid')} from star",
        "watch": f"select {_REPOSITORY}, {_user('user_id')} from watch where mode = 1",
        "label": f"select {_REPOSITORY}, name, color, description, exclusive, archived_unix > 0 from label",
        "milestone": f"""select {_REPOSITORY}, name, content, is_closed, date(nullif(deadline_unix, 0), 'unixepoch')
            from milestone""",
        "project": f"select {_REPOSITORY}, title, description, is_closed from project",
        "release": f"select {_REPOSITORY}, title, tag_name, note, is_draft, is_prerelease, is_tag from release",
        "issue": f"""select {_REPOSITORY}, name, content, is_closed, is_locked,
            (select name from milestone where id = milestone_id), date(nullif(deadline_unix, 0), 'unixepoch')
            from issue""",
        "merged": f"select {_issue('issue_id')} from pull_request where has_merged",
        "pin": f"select {_issue('issue_id')} from issue_pin",
        "reaction": f"select {_issue('issue_id')}, type from reaction",
        "timer": f"select {_issue('issue_id')} from stopwatch",
        "time spent": f"select {_issue('issue_id')}, time from tracked_time where not deleted",
        "dependency": f"select {_issue('issue_id')}, {_issue('dependency_id')} from issue_dependency",
        "subscription": f"select {_issue('issue_id')}, is_watching from issue_watch",
        "assignee": f"select {_issue('issue_id')}, {_user('assignee_id')} from issue_assignees",
        "labelled": f"select {_issue('issue_id')}, (select name from label where id = label_id) from issue_label",
        "review": f"select {_issue('issue_id')}, {_user('reviewer_id')}, type, content from review",
        "comment": f"select {_issue('issue_id')}, {_user('poster_id')}, content from comment where type = 0",
    }

    def command(self):
        programs = from_conda_forge("gitea==1.25.5")
        self.environment["PATH"] = f"{programs}{os.pathsep}{os.defpath}"
        self.gitea = [programs / "gitea", "--config", self.folder / "app.ini"]
        return [*self.gitea, "web"]

    def create(self):
        settings = (self.source / "app.ini").read_text().format(folder=self.folder, host=HOST, port=self.port)
        (self.folder / "app.ini").write_text(settings)
        self._give_to_account(self.folder)
        self.call(*self.gitea, "migrate")
        for user in seed.USERS:
            details = ["--username", user, "--password", seed.PASSWORD, "--email", f"{user}@example.com"]
            self.call(*self.gitea, "admin", "user", "create", *details, "--must-change-password=false")

    def seed(self, client):
        seed.seed(client)
        with closing(sqlite3.connect(self.folder / "records.db", timeout=30)) as database:
            database.executescript(seed.DATES)
        for sample in self.folder.glob("repositories/*/*/hooks/*.sample"):  # each reset would copy them
            sample.unlink()
