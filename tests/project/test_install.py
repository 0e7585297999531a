"""Installed away from the checkout, the package is whole and does its main job."""

import ast
import json
import os
import shutil
import subprocess
import sys
import sysconfig
import tomllib
from importlib.metadata import packages_distributions

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from tests.support.paths import CHECKOUT, SOURCE
from tests.support.source import source_nodes

PROJECT = tomllib.loads((CHECKOUT / "pyproject.toml").read_text())["project"]


def output(*command, **options):
    result = subprocess.run(list(map(str, command)), capture_output=True, text=True, **options)
    assert result.returncode == 0, result.stdout + result.stderr
    return result.stdout


def files_under(root):
    found = (file for folder in SOURCE for file in (root / folder.name).rglob("*"))
    return {file.relative_to(root) for file in found if file.is_file() and "__pycache__" not in file.parts}


@pytest.fixture
def source(tmp_path):
    """A copy of the checkout, so that building leaves nothing in the real one."""
    copy = tmp_path / "source"
    for name in [*files_under(CHECKOUT), "pyproject.toml", "README.md"]:
        (copy / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(CHECKOUT / name, copy / name)
    (copy / "agent/cli/__pycache__").mkdir()
    (copy / "agent/cli/__pycache__/stray.pyc").touch()
    return copy


def git_url(source):
    for command in ("init", "add .", "-c user.name=test -c user.email=test@localhost commit --no-gpg-sign -m copy"):
        output("git", *command.split(), cwd=source)
    return f"git+{source.as_uri()}"


def test_an_installed_copy_carries_out_a_command(source, site, tmp_path):
    """pip builds a wheel on the way, so this holds for a wheel too."""
    target = tmp_path / "installed"
    options = ["--no-deps", "--no-build-isolation", "--no-compile"]
    output(sys.executable, "-m", "pip", "install", *options, "-t", target, git_url(source))
    assert files_under(target / "anyscreen") == files_under(CHECKOUT)
    assert not list(target.rglob("stray.pyc"))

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


def names(requirements):
    return {canonicalize_name(Requirement(line).name) for line in requirements} - {"anyscreen"}


def declared(*, without=None):
    extras = PROJECT["optional-dependencies"]
    return names([*PROJECT["dependencies"], *(line for name in extras if name != without for line in extras[name])])


def test_every_library_that_the_source_imports_is_declared():
    imported = set()
    for _, node in source_nodes():
        if isinstance(node, ast.Import | ast.ImportFrom):
            modules = [node.module] if isinstance(node, ast.ImportFrom) else [alias.name for alias in node.names]
            imported |= {module.partition(".")[0] for module in modules}
    libraries = imported - sys.stdlib_module_names - {"anyscreen", "pytest"}  # only pytest itself loads our plugin
    providers, wanted = packages_distributions(), declared(without="dev")
    assert "playwright" in libraries
    assert {library for library in libraries if not names(providers.get(library, [])) & wanted} == set()


def test_every_declared_library_is_pinned():
    lines = (CHECKOUT / "requirements.txt").read_text().splitlines()
    assert declared() - names(line for line in lines if "==" in line) == set()
