"""Pages that other people wrote: the demos of MIT-licensed templates and component libraries on npm.

They have no known tasks. What they teach is real markup and real clutter, through drills made up from their screens.
"""

import random
import re
import shutil
import tarfile
from pathlib import Path

from anyscreen.agent.learning.synthetic.npm import packed
from anyscreen.devices.folders import cache_folder

SITES = {  # package and version: the folders that hold its pages
    "admin-lte@3.2.0": "pages/(examples|forms|mailbox|search|tables)",
    "material-dashboard@3.1.0": "pages",
    "semantic-ui@2.5.0": "examples(/components)?",
    "startbootstrap-modern-business@5.0.7": "dist",
    "startbootstrap-sb-admin-2@4.1.4": "",
    "tabler-ui@0.0.32": "dist",
    "uikit@3.25.29": "tests",
}
HELD_OUT_SITES = {"gentelella@1.4.0": "production"}
_DULL = re.compile(r"chart|icon|map|blank|empty|error|[45]0\d|rtl|typo|color|anim|parallax|video|virtual|xx")
_NEEDED = re.compile(r"\.(html|css|js|woff2?|svg)$")
_OFFLINE = "<meta http-equiv=Content-Security-Policy content=\"default-src file: data: 'unsafe-inline' 'unsafe-eval'\">"


def site_pages(package: str, count: int) -> list[Path]:
    """Up to `count` of a package's pages, always the same ones."""
    root, folders = _unpacked(package), (SITES | HELD_OUT_SITES)[package]
    pages = [
        page
        for page in sorted(root.rglob("*.html"))
        if re.fullmatch(folders or r"\.", page.parent.relative_to(root).as_posix()) and not _DULL.search(page.stem)
    ]
    random.Random(package).shuffle(pages)
    return pages[:count]


def _unpacked(package: str) -> Path:
    """Unpack what a page needs to be drawn, cut off from every other host."""
    archive = packed(package)
    folder = cache_folder() / "sites" / archive.stem
    if not folder.exists():
        partial = folder.with_name(f"{folder.name}.partial")
        shutil.rmtree(partial, ignore_errors=True)
        with tarfile.open(archive) as files:
            files.extractall(partial, [member for member in files if _NEEDED.search(member.name)], filter="data")
        for page in filter(Path.is_file, partial.rglob("*.html")):
            html = re.sub(
                r"""(?i)\b(href|action)=(["'])(https?:)?//.*?\2""", r'\1="#"', page.read_text("utf-8", "replace")
            )
            html = re.sub(r"(?i)<meta[^>]*refresh[^>]*>", "", html)
            page.write_text(re.sub(r"(?i)^(\s*<!doctype[^>]*>)?", rf"\1{_OFFLINE}", html, count=1), "utf-8")
        partial.rename(folder)
    return folder / "package"
