"""What the corpus's Django sites share."""

from pathlib import Path

from tests.corpus.application import HOST, Application
from tests.corpus.installs import from_pypi


class DjangoSite(Application):
    """Its folder has `settings.py`, `urls.py` and `seed.py`, which run in its own environment."""

    packages: tuple[str, ...]
    databases = ("site.db",)

    def command(self):
        self.django = [from_pypi(*self.packages) / "python", "-m", "django"]
        self.environment |= {
            "DJANGO_SETTINGS_MODULE": "settings",
            "PYTHONPATH": f"{self.source}:{Path(__file__).parent}",
            "SITE_URL": self.url,
        }
        return [*self.django, "runserver", "--noreload", "--insecure", "--skip-checks", f"{HOST}:{self.port}"]

    def create(self):
        for name in self.data_folders:
            (self.folder / name).mkdir()
        self.call(*self.django, "migrate", "--run-syncdb", "--skip-checks")
        self.call(*self.django, "shell", "--no-imports", "--command", "import seed")
