"""Installed away from the checkout, the package is whole and does its main job."""

import json
import os
import shutil
import subprocess
import sys
import sysconfig

import pytest

from tests.support.paths import CHECKOUT

FOLDERS = ("agent", "devices", "episodes", "policy")


def output(*command, **options):
    result = subprocess.run(list(map(str, command)), capture_output=True, text=True, **options)
    assert result.returncode == 0, result.stdout + result.stderr
    return result.stdout


def files_under(root):
    found = (file for folder in FOLDERS for file in (root / folder).rglob("*"))
    return {file.relative_to(root) for file in found if file.is_file() and "__pycache__" not in file.parts}


@pytest.fixture
def source(tmp_path):
    """A copy of the checkout, so that building leaves nothing in the real one."""
    copy = tmp_path / "source"
    for name in [*files_under(CHECKOUT), "pyproject.toml", "README.md"]:
        (copy / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(CHECKOUT / name, copy / name)
    return copy


def wheel(source):
    output(sys.executable, "-m", "pip", "wheel", "--no-deps", "--no-build-isolation", "-w", source / "dist", source)
    return next((source / "dist").glob("*.whl"))


def git_url(source):
    for command in ("init", "add .", "-c user.name=test -c user.email=test@localhost commit --no-gpg-sign -m copy"):
        output("git", *command.split(), cwd=source)
    return f"git+{source.as_uri()}"


@pytest.mark.parametrize("package", [wheel, git_url])
def test_an_installed_copy_carries_out_a_command(package, source, site, tmp_path):
    target = tmp_path / "installed"
    output(sys.executable, "-m", "pip", "install", "--no-deps", "--no-build-isolation", "-t", target, package(source))
    assert files_under(target / "anyscreen") == files_under(CHECKOUT)

    # -S skips the hook of the editable install, so only the dependencies come from this environment.
    libraries = os.pathsep.join([str(target), sysconfig.get_path("purelib")])
    page = site.page("<label>Town <input></label><button>Go</button>")
    command = [
        sys.executable,
        "-S",
        target / "bin" / "anyscreen",
        "run",
        "type Oslo into Town and click Go",
        "-d",
        page,
    ]
    summary = json.loads(output(*command, "--json", cwd=tmp_path, env=os.environ | {"PYTHONPATH": libraries}))
    assert (summary["status"], summary["steps"]) == ("done", 2)
