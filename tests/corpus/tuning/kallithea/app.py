import json
import shutil

from tests.corpus.application import HOST, Application
from tests.corpus.installs import from_pypi
from tests.corpus.tuning.kallithea.front_end import build_front_end

GISTS = ".rc_gist_store"


def _lookup(table, key, shown):
    return lambda column=key: f"(select {shown} from {table} named where named.{key} = t.{column})"


_user = _lookup("users", "user_id", "username")
_team = _lookup("users_groups", "users_group_id", "users_group_name")
_repository = _lookup("repositories", "repo_id", "repo_name")
_folder = _lookup("groups", "group_id", "group_name")
_pull_request = _lookup("pull_requests", "pull_request_id", "title")
_permission = _lookup("permissions", "permission_id", "permission_name")
_GRANTS = {
    "user_to_perm": (_user(), "'everywhere'"),
    "users_group_to_perm": (_team(), "'everywhere'"),
    "repo_to_perm": (_user(), _repository("repository_id")),
    "users_group_repo_to_perm": (_team(), _repository("repository_id")),
    "user_repo_group_to_perm": (_user(), _folder()),
    "users_group_repo_group_to_perm": (_team(), _folder()),
    "user_user_group_to_perm": (_user(), _team("user_group_id")),
    "user_group_user_group_to_perm": (_team("user_group_id"), _team("target_user_group_id")),
}


class Kallithea(Application):
    about = "Kallithea 0.7.0, a forge for Mercurial (GPL-3.0, PyPI and npm)"
    databases = ("kallithea.db",)
    data_folders = ("repositories",)
    queries = {
        "user": "select username, firstname, lastname, email, active, admin from users",
        "seeded secrets": """select username, api_key like '5eed%',
            password = (select password from users where username = 'default') from users""",
        "email": f"select {_user()}, email from user_email_map t",
        "allowed address": f"select {_user()}, ip_addr from user_ip_map t",
        "api key": f"select {_user()}, description, expires > 0 from user_api_keys t",
        "team": f"select users_group_name, user_group_description, users_group_active, {_user()} from users_groups t",
        "member": f"select {_team()}, {_user()} from users_groups_members t",
        "folder": f"select group_name, group_description, {_user()} from groups t",
        "repository": f"""select repo_name, description, {_user()}, private, statistics, downloads, landing_revision,
            clone_uri, {_repository("fork_id")} from repositories t""",
        "field": f"select {_repository('repository_id')}, field_key, field_value from repositories_fields t",
        "permission": " union all ".join(
            f"select {who}, {where}, {_permission()} from {table} t" for table, (who, where) in _GRANTS.items()
        ),
        "following": f"select {_user()}, {_repository('follows_repository_id')} from user_followings t",
        "pull request": f"""select title, description, status, {_user()}, {_repository("org_repo_id")},
            substr(org_ref, 1, length(org_ref) - 41), {_repository("other_repo_id")},
            substr(other_ref, 1, length(other_ref) - 41) from pull_requests t""",
        "reviewer": f"select {_pull_request()}, {_user()} from pull_request_reviewers t",
        "comment": f"""select {_repository()}, substr(revision, 1, 12), pull_request_id, f_path, line_no,
            {_user()}, text from changeset_comments t where text != ''""",
        "vote": f"""select {_repository()}, substr(revision, 1, 12), {_user()}, status from changeset_statuses t
            where version = 0""",
        "gist": f"select gist_description, {_user()}, gist_type, gist_expires > 0 from gists t",
        "setting": "select app_settings_name, app_settings_value from settings",
        "mercurial setting": "select ui_section, ui_key, ui_active from ui",
    }

    def __init__(self):
        super().__init__()
        self._files_by_changelog = {}

    def command(self):
        pinned = (self.source / "packages.txt").read_text().split()
        self.programs = from_pypi(*pinned, "--no-deps")  # the versions that it asks for predate Python 3.11
        return [self.programs / "python", self.source / "server.py", f"{HOST}:{self.port}"]

    def create(self):
        shutil.copy(self.source / "kallithea.ini", self.folder)
        self.call(self.programs / "python", self.source / "forge.py")
        build_front_end(self)

    def records(self):
        return [*super().records(), *self._files()]

    def _files(self):
        """Those of each repository's latest commit. A secret gist's folder has a random name, so no gist is named."""
        root = self.folder / "repositories"
        for changelog in root.rglob(".hg/store/00changelog.i"):
            repository, history = changelog.parents[2], changelog.read_bytes()
            if repository.name.startswith("rm__"):  # deleted
                continue
            if history not in self._files_by_changelog:
                listed = self.call(self.programs / "hg", "--cwd", repository, "cat", "-rtip", "-Tjson", "glob:**")
                self._files_by_changelog[history] = json.loads(listed)
            name = "a gist" if repository.parent.name == GISTS else str(repository.relative_to(root))
            yield from (("file", name, file["path"], file["data"]) for file in self._files_by_changelog[history])
