"""Named icons from open-source packs on npm."""

import re
import tarfile
from dataclasses import dataclass
from functools import cache

from anyscreen.agent.learning.synthetic.npm import packed

PACKS = {  # package and version: the folders that hold one copy of each icon
    "@material-design-icons/svg@0.14.15": "filled|outlined",
    "@mdi/svg@7.4.47": "svg",
    "@phosphor-icons/core@2.1.1": "assets/(regular|fill)",
    "@primer/octicons@19.42.0": "build/svg",
    "@tabler/icons@3.57.0": "icons/(outline|filled)",
    "bootstrap-icons@1.13.2": "icons",
    "feather-icons@4.29.2": "dist/icons",
    "heroicons@2.2.0": "24/(outline|solid)",
    "iconoir@7.12.1": "icons/regular",
    "ionicons@8.1.1": "dist/svg",
    "lucide-static@1.94.0": "icons",
}
HELD_OUT_PACK = "iconoir@7.12.1"
_STYLE_WORDS = {
    "outline",
    "fill",
    "filled",
    "sharp",
    "solid",
    "alt",
    "variant",
    "simple",
    "bold",
    "lg",
    "thick",
    "thin",
}


@dataclass(frozen=True)
class Icon:
    pack: str
    words: tuple[str, ...]
    svg: str


@cache
def load_icons() -> list[Icon]:
    """Return every icon with a name of one or two words, fetching the packs into the cache folder if need be."""
    return [icon for pack, folders in PACKS.items() for icon in read_pack(pack, folders)]


def read_pack(pack: str, folders: str) -> list[Icon]:
    icons = []
    with tarfile.open(packed(pack)) as files:
        for member in files:
            found = re.fullmatch(rf"package/(?:{folders})/(?P<name>[^/]+)\.svg", member.name)
            words = [word for word in re.findall("[a-z]+", found["name"]) if word not in _STYLE_WORDS] if found else []
            if 1 <= len(words) <= 2 and (file := files.extractfile(member)):
                svg = file.read().decode()
                svg = re.sub(
                    r"<title>.*?</title>|\s(class|id|aria-hidden|data-slot)=\"[^\"]*\"", "", svg[svg.index("<svg") :]
                )
                icons.append(Icon(pack, tuple(words), svg))
    return icons
