import json
import shutil
from collections import defaultdict

from tests.corpus.application import HOST, Application
from tests.corpus.installs import from_pypi

_SETTINGS = """name display_name email timezone locale theme_name css_file edit_rows results_per_page iso_8601
    mailto_author edit_on_doubleclick use_html_editor use_markdown_editor scroll_page_after_edit show_comments
    disabled"""


class Moin(Application):
    about = "MoinMoin 2.0.0b5, a wiki (GPL-2.0-or-later, PyPI)"
    data_folders = ("wiki",)

    def command(self):
        self.python = from_pypi("moin==2.0.0b5") / "python"
        self.environment |= {"WIKI_HOST": HOST, "WIKI_PORT": str(self.port)}
        return [self.python, self.source / "server.py"]

    def create(self):
        shutil.copy(self.source / "wikiconfig.py", self.folder)
        self.call(self.python, self.source / "pages.py")

    def records(self):
        pages, profiles = self._histories("default") + self._histories("users"), self._histories("userprofiles")
        first_names = {history[0]["itemid"]: _names(history[0]) for history in pages}
        return [
            *(record for history in pages for record in _page_records(history)),
            *(record for history in profiles for record in _user_records(history[-1], first_names)),
        ]

    def _histories(self, backend):
        """Each item's revisions, oldest first."""
        folder, by_item = self.folder / "wiki/data" / backend, defaultdict(list)
        for file in (folder / "meta").iterdir():
            try:
                revision = json.loads(file.read_bytes())
                revision["text"] = (folder / "data" / revision["dataid"]).read_text(errors="replace")
            except (FileNotFoundError, json.JSONDecodeError):  # the server is writing or destroying it
                continue
            by_item[revision["itemid"]].append(revision)
        return [sorted(history, key=lambda revision: revision["rev_number"]) for history in by_item.values()]


def _names(revision):
    names = revision.get("name") or revision.get("name_old", [])
    return ", ".join(sorted(f"{revision['namespace']}/{name}".lstrip("/") for name in names))


def _page_records(history):
    """Its old revisions are known by their comments, so that one save or two may lead to the same result."""
    latest = history[-1]
    name = _names(latest)
    yield from {("comment", revision["comment"]) for revision in history if revision.get("comment")}
    if latest.get("trash"):
        yield "deleted page", name
        return
    yield "page", name, latest["contenttype"].split(";")[0], latest["text"]
    yield from ((key, name, latest[key]) for key in ("summary", "acl") if latest.get(key))
    yield from ((key, name, value) for key in ("tags", "usergroup") for value in latest.get(key) or ())
    yield from (("wikidict", name, *entry) for entry in (latest.get("wikidict") or {}).items())


def _user_records(profile, page_names):
    name = profile["name"][0]
    yield from (("setting", name, key, profile[key]) for key in _SETTINGS.split() if profile.get(key))
    yield from (("quicklink", name, link.removeprefix("Larkfield/")) for link in profile.get("quicklinks", ()))
    for subscription in profile.get("subscriptions", ()):
        target = subscription.split()[0].removeprefix("itemid:").removeprefix("name::")
        yield "subscription", name, page_names.get(target, subscription.removeprefix("name::"))
    yield from (("bookmark", name, time) for time in profile.get("bookmarks", {}).values() if time)
    if profile.get("enc_password") != profile.get("seeded_password"):
        yield "own password", name
