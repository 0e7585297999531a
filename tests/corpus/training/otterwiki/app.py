from tests.corpus.application import HOST, Application
from tests.corpus.installs import from_pypi


class OtterWiki(Application):
    about = "An Otter Wiki 2.26.1, a wiki kept in git (MIT, PyPI)"
    databases = ("wiki.db",)
    data_folders = ("pages",)
    queries = {
        "user": """select name, email, is_approved, is_admin, email_confirmed, allow_read, allow_write, allow_upload
            from user""",
        "password": "select password_hash from user where id = 1",
        "setting": "select name, value from preferences",
    }

    def command(self):
        self.wiki = [from_pypi("otterwiki==2.26.1") / "python", self.source / "wiki.py"]
        return [*self.wiki, "serve", HOST, str(self.port)]

    def create(self):
        self.call("git", "init", "--quiet", "--template=", "--initial-branch=main", "pages")
        self.call(*self.wiki, "create", HOST, str(self.port))

    def records(self):
        pages = self.folder / "pages"
        files = [file for file in pages.rglob("*") if file.is_file() and ".git" not in file.relative_to(pages).parts]
        return [*super().records(), *(("file", f.relative_to(pages), f.read_text(errors="replace")) for f in files)]

    def reset(self):
        super().reset()
        (self.folder / "pages/.git/RELOAD_GIT").touch()  # the wiki's own sign to open the repository again
        return False
