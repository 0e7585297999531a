"""Draw and encode the screens that the head learns from. What is in the work folder already is not done again."""

from anyscreen.agent.learning.sights.drawing import generated
from anyscreen.policy.vlm.pointing.training.sights import keep_sight
from tests.corpus.catalogue import applications
from tests.corpus.pointing.screens import recorded_screens, redrawn_screens
from tests.support.paths import TOOLS

WORK = TOOLS / "pointing"
_PAGES = {"phone": 26, "tablet": 1, "desktop": 3, "tv": 1, "icons": 20, "toolbars": 16}  # for each unit of size
_RECORDED, _REDRAWN = 3, 3  # of each application: the first for each unit of size, the second at any size


def gather(reader, size):
    """Return the files of the generated pages, of the recorded screens and of the redrawn ones."""
    WORK.mkdir(parents=True, exist_ok=True)
    names = [f"{shape}-{number}" for shape, count in _PAGES.items() for number in range(count * size)]
    if missing := [name for name in names if not _file(name).exists()]:
        for name, screen in generated(missing):
            keep_sight(_file(name), screen, reader)
    recorded, redrawn = [], []
    for app in applications("training"):
        recorded += kept(f"{app.name}-recorded", _RECORDED * size, lambda app=app: recorded_screens(app), reader)
    for app in applications("training")[: 2 * size]:  # each has to be started
        redrawn += kept(f"{app.name}-redrawn", _REDRAWN, lambda app=app: list(redrawn_screens(app, _REDRAWN)), reader)
    return [_file(name) for name in names], recorded, redrawn


def kept(name, count, screens, reader):
    """The files of the first `count` of `screens()`, which is called only if one is missing."""
    files = [_file(f"{name}-{number}") for number in range(count)]
    if not all(file.exists() for file in files):
        for file, screen in zip(files, screens(), strict=False):
            if not file.exists():
                keep_sight(file, screen, reader)
    return [file for file in files if file.exists()]


def _file(name):
    return WORK / f"{name}.safetensors"
