"""The site around a Django application that comes without one."""

from pathlib import Path

from tests.corpus.application import HOST, Application
from tests.corpus.installs import from_pypi

_HERE = Path(__file__).parent


class ReusableApp(Application):
    """Its folder has `site_settings.py`, which adds to `common_settings.py`, and `site_urls.py` and `site_seed.py`."""

    packages: tuple[str, ...]
    databases = ("site.db",)

    def command(self):
        self.programs = from_pypi(*self.packages)
        self.environment |= {"PYTHONPATH": str(self.source), "DJANGO_SETTINGS_MODULE": "site_settings"}
        return [self.programs / "python", _HERE / "manage.py", "serve", HOST, str(self.port)]

    def create(self):
        self.call(self.programs / "python", _HERE / "manage.py", "create")
