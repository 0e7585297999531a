"""The kinds of tool, each with its way to be found and installed. `tools.py` lists the tools themselves."""

import hashlib
import json
import os
import re
import shutil
import subprocess
import sys
import tarfile
import tempfile
import threading
from pathlib import Path

from tests.support.paths import CHECKOUT, TOOLS

ADVICE = "Run `make tools`."


class InstallError(Exception):
    pass


class Tool:
    """Subclasses have `is_installed`, which needs no network, and `install`."""

    def __init__(self, name):
        self.name = name

    def require(self):
        assert self.is_installed(), f"{self.name} is not installed. {ADVICE}"
        return self


class DebianPackage(Tool):
    _one_at_a_time = threading.Lock()  # `apt-get update` does not wait for another

    def __init__(self, name, program=None):
        super().__init__(name)
        self.program = program or name

    def is_installed(self):
        return bool(shutil.which(self.program))

    def install(self):
        if not shutil.which("apt-get") or os.geteuid():
            raise InstallError(f"Install it yourself. On Debian or Ubuntu: sudo apt-get install {self.name}")
        install = ["apt-get", "install", "-y", "--no-install-recommends", "-o", "DPkg::Lock::Timeout=120", self.name]
        with self._one_at_a_time:
            try:
                _run(install)
            except InstallError:
                _run(["apt-get", "update"])
                _run(install)


class HubModel(Tool):
    """Some of a model's files, in the hub's cache."""

    def __init__(self, name, *files):
        super().__init__(name)
        self.files = files

    def is_installed(self):
        from huggingface_hub import try_to_load_from_cache

        return all(isinstance(try_to_load_from_cache(self.name, file), str) for file in self.files)

    def install(self):
        from huggingface_hub import hf_hub_download

        for file in self.files:
            try:
                hf_hub_download(self.name, file)
            except Exception as error:  # the hub's client raises its HTTP library's errors as well as its own
                raise InstallError(f"Cannot download {file}: {error}") from error


class NpmPackage(Tool):
    """The files of `name@version`, without its dependencies. None of its scripts is run."""

    @property
    def folder(self):
        return TOOLS / self.name.replace("/", "-") / "package"

    def is_installed(self):
        return self.folder.exists()

    def install(self):
        self.folder.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=self.folder.parent) as scratch:  # so that half of it never counts
            with tarfile.open(Path(scratch, _npm("pack", "--silent", self.name, cwd=scratch).strip())) as archive:
                archive.extractall(scratch, filter="data")
            Path(scratch, "package").rename(self.folder)


class NpmProject(Tool):
    """Packages with their dependencies. None of their scripts is run."""

    def __init__(self, name, versions):
        super().__init__(name)
        self.folder = TOOLS / name
        self._manifest = json.dumps({"private": True, "devDependencies": versions})
        self._stamp = self.folder / "installed.json"

    def is_installed(self):
        return self._stamp.exists() and self._stamp.read_text() == self._manifest

    def install(self):
        self.folder.mkdir(parents=True, exist_ok=True)
        (self.folder / "package.json").write_text(self._manifest)
        _npm("install", "--ignore-scripts", "--no-audit", "--no-fund", cwd=self.folder)
        self._stamp.write_text(self._manifest)


class IconPack(Tool):
    """An archive that anyscreen itself would fetch on first use, into its cache folder."""

    def is_installed(self):
        from anyscreen.devices.folders import cache_folder

        return (cache_folder() / "npm" / f"{re.sub('[/@]', '-', self.name.lstrip('@'))}.tgz").exists()

    def install(self):
        from anyscreen.agent.learning.synthetic.npm import packed
        from anyscreen.devices import InputError

        try:
            packed(self.name)
        except InputError as error:
            raise InstallError(error) from error


class Build(Tool):
    """What `python -m tests.NAME.build` writes to `.tools/NAME`. A change in `tests/NAME`, tests aside, outdates it."""

    def __init__(self, name):
        super().__init__(name)
        self.folder, self._stamp = TOOLS / name, TOOLS / f"{name}.built"

    def is_installed(self):
        return self.folder.exists() and self._stamp.exists() and self._stamp.read_text() == self._digest()

    def install(self):
        _run([sys.executable, "-m", f"tests.{self.name}.build"], cwd=CHECKOUT)
        self._stamp.write_text(self._digest())

    def _digest(self):
        files = sorted((CHECKOUT / "tests" / self.name).rglob("*"))
        sources = (f for f in files if f.is_file() and f.suffix != ".pyc" and not f.name.startswith("test_"))
        return hashlib.sha256(b"".join(file.read_bytes() for file in sources)).hexdigest()


def _npm(*arguments, cwd):
    if not shutil.which("npm"):
        raise InstallError("It needs Node.js 20.19 or later, with npm.")
    return _run(["npm", *arguments, "--no-update-notifier"], cwd=cwd)


def _run(command, **options):
    done = subprocess.run(command, stdin=subprocess.DEVNULL, capture_output=True, text=True, **options)
    if done.returncode:
        raise InstallError(f"`{' '.join(command)}` failed:\n{(done.stdout + done.stderr)[-2000:]}")
    return done.stdout
