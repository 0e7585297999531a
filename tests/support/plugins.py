"""Distributions laid out as pip leaves them, in a folder on the path of every command that a test starts."""

import os
import shutil
import tomllib

from tests.support.paths import DOCS


class Packages:
    def __init__(self, folder, monkeypatch):
        self.folder = folder
        folder.mkdir()
        monkeypatch.setenv("PYTHONPATH", str(folder), prepend=os.pathsep)

    def add_example(self, name):
        source = DOCS / "examples" / "plugins" / name
        project = tomllib.loads((source / "pyproject.toml").read_text())["project"]
        shutil.copy(source / f"anyscreen_{name}.py", self.folder)
        self._describe(project["name"], project["entry-points"])

    def add(self, name, code, group, *schemes):
        """The module `name`, whose `ENTRY` stands behind the schemes."""
        (self.folder / f"{name}.py").write_text(code)
        self._describe(name, {group: dict.fromkeys(schemes, f"{name}:ENTRY")})

    def _describe(self, name, groups):
        info = self.folder / f"{name.replace('-', '_')}-1.0.dist-info"
        info.mkdir()
        (info / "METADATA").write_text(f"Metadata-Version: 2.1\nName: {name}\nVersion: 1.0\n")
        with (info / "entry_points.txt").open("w") as file:
            for group, points in groups.items():
                file.writelines([f"[{group}]\n", *(f"{scheme} = {value}\n" for scheme, value in points.items())])
