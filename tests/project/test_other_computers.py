"""What can be shown on Linux of macOS and Windows."""

import json
import runpy
import subprocess
import sys
from types import SimpleNamespace

import pytest
from packaging.requirements import Requirement

from anyscreen.devices.keys import chord
from anyscreen.devices.web.input import on_any_computer
from tests.project.test_install import PROJECT
from tests.support.paths import CHECKOUT

BOOTSTRAP = runpy.run_path(str(CHECKOUT / ".ci/bootstrap.py"))
WITHOUT_TORCH = """
import sys
sys.modules.update(torch=None, accelerate=None, peft=None)
from anyscreen.agent.cli.main import main
main()
"""


@pytest.mark.parametrize(
    ("system", "machine", "release", "has_torch"),
    [
        ("linux", "x86_64", "6.1.0-18-amd64", True),
        ("win32", "AMD64", "10", True),
        ("darwin", "arm64", "23.6.0", True),
        ("darwin", "arm64", "22.6.0", False),
        ("darwin", "x86_64", "24.1.0", False),
    ],
)
def test_torch_is_asked_for_only_where_it_is_built(system, machine, release, has_torch, monkeypatch):
    torch = next(one for one in map(Requirement, PROJECT["dependencies"]) if one.name == "torch")
    version = f"Darwin Kernel Version {release}: Mon Jul 29" if system == "darwin" else "#1 SMP"
    computer = {"sys_platform": system, "platform_machine": machine, "platform_version": version}
    assert torch.marker.evaluate(computer | {"platform_release": release}) == has_torch
    monkeypatch.setattr("platform.machine", lambda: machine)
    monkeypatch.setattr("platform.release", lambda: release)
    monkeypatch.setattr(sys, "platform", system)
    assert BOOTSTRAP["has_no_torch"]() != has_torch


@pytest.mark.parametrize(
    ("system", "desktop", "python"),
    [("linux", False, "bin/python"), ("darwin", True, "bin/python"), ("win32", True, "Scripts/python.exe")],
)
def test_the_demo_finds_its_python_and_a_desktop_that_sets_no_display(system, desktop, python, monkeypatch):
    for name in ("DISPLAY", "CI", "SSH_CONNECTION"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setattr(sys, "platform", system)
    assert (BOOTSTRAP["has_a_desktop"](), BOOTSTRAP["program"]("python")) == (desktop, CHECKOUT / ".venv" / python)


def test_the_editing_chords_take_command_on_a_mac():
    sent = [on_any_computer(chord(key)) for key in ("ctrl+A", "Control+Shift+Z", "Control+K", "Control+ArrowLeft")]
    assert sent == ["ControlOrMeta+a", "ControlOrMeta+Shift+z", "Control+k", "Control+ArrowLeft"]


def test_a_model_takes_the_gpu_of_apple_silicon_unless_told_not_to(monkeypatch):
    import torch

    from anyscreen.policy.loading.hardware import best_device, best_dtype

    gpu = torch.device("mps")
    monkeypatch.setattr(torch.cuda, "is_available", lambda: False)
    monkeypatch.setattr(torch.backends.mps, "is_available", lambda: True)
    monkeypatch.delenv("ANYSCREEN_GPU", raising=False)
    assert best_device().type == "cpu"  # as on a virtual Mac, nothing can be put on it here
    monkeypatch.setattr(torch, "zeros", lambda size, device: SimpleNamespace(device=torch.device(device)))
    assert (best_device(), best_dtype(gpu)) == (gpu, torch.bfloat16)
    monkeypatch.setenv("ANYSCREEN_GPU", "0")
    assert best_device().type == "cpu"


def test_without_torch_the_default_policy_runs_and_a_local_model_says_why_it_cannot(site, tmp_path):
    def run(*arguments):
        command = [sys.executable, "-c", WITHOUT_TORCH, "run", *arguments, "-d", page, "--json"]
        return subprocess.run(command, capture_output=True, text=True, cwd=tmp_path)

    page = site.page("<html lang=fi><label>Kaupunki <input></label><button>Tyhjennä tilaukset</button>")
    ran = json.loads(run('type Oslo into Kaupunki and click "Tyhjennä tilaukset"').stdout)
    assert (ran["status"], "its language could not be read" in ran["reason"]) == ("needs_approval", True)
    refused = run("click it", "-p", "smol")
    assert (refused.returncode, "This needs torch" in refused.stderr) == (2, True), refused.stderr
