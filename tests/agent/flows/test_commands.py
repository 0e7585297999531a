import json
import subprocess
import zipfile
from pathlib import Path
from xml.etree import ElementTree

import pytest
from typer.testing import CliRunner

from anyscreen.agent.cli.main import build_app
from anyscreen.devices import InputError
from anyscreen.episodes import Episode, Outcome
from anyscreen.episodes.schema import Requirement
from anyscreen.episodes.writer import EpisodeWriter
from anyscreen.policy.data.examples import worth_learning
from tests.support.cli import COMMAND, anyscreen

PAGE = "<button onclick=\"out.textContent = 'Hello'\">Greet</button><p id=out></p>"


def episodes(*args):
    result = CliRunner().invoke(build_app(), ["episodes", *map(str, args)], catch_exceptions=False)
    assert result.exit_code == 0, result.output
    return result.stdout


def test_a_folder_runs_in_parallel_with_junit_json_and_a_report(write, tmp_path):
    write(PAGE, "suite/app.html")
    write("device: app.html\nsteps:\n- tap: Greet\n- expect: Hello", "suite/good.yaml")
    write('device: app.html\ntimeout: 0\nsteps:\n- expect: "<a> & \\e[31m"', "suite/bad.yaml")
    ran = anyscreen("test", tmp_path / "suite", "-j", 2, "--json", "--junit", tmp_path / "junit.xml")
    told = json.loads(ran.stdout)
    assert (ran.returncode, told["status"], told["passed"], told["steps"], told["model_calls"]) == (
        1,
        "failed",
        1,
        1,
        0,
    )
    assert "bad.yaml, line 4" in told["reason"]
    assert "\x1b" not in ran.stderr
    assert Path(told["report"]).is_file()
    suite = ElementTree.parse(tmp_path / "junit.xml").find("testsuite")
    assert (suite.get("tests"), suite.get("failures")) == ("2", "1")
    assert "<a> &" in suite.find("testcase[@name='bad']/failure").text


def junit_cases(path):
    suite = ElementTree.parse(path).find("testsuite")
    cases = [(case.get("name"), case.findtext("error")) for case in suite]
    assert (int(suite.get("tests")), int(suite.get("errors"))) == (len(cases), sum(bool(why) for _, why in cases))
    return cases


def test_a_stopped_suite_lists_the_cases_that_did_not_run(write, tmp_path):
    write(PAGE, "suite/app.html")
    for name, step in [("a", "tap: Greet"), ("b", "{expect: Never, timeout: 120}"), ("c", "tap: Greet")]:
        write(f"device: app.html\nsteps:\n- expect: Greet\n- {step}", f"suite/{name}.yaml")
    junit, report = write("<testsuites tests='3' failures='0'/>", "junit.xml"), tmp_path / "report.html"
    command = [COMMAND, "test", tmp_path / "suite", "--junit", junit, "--report", report]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True) as running:
        try:
            next(line for line in running.stdout if line.startswith("passed a"))
            next(line for line in running.stdout if "Greet" in line)
            ((_, if_killed_now),) = junit_cases(junit)
        finally:
            running.terminate()  # as Ctrl-C, which a job in the background ignores
        running.communicate()
    stopped = "Not run to its end: the suite was stopped first."
    assert (running.returncode, "was killed" in if_killed_now) == (130, True)
    assert junit_cases(junit) == [("a", None), ("b", stopped), ("c", stopped)]
    assert "1 of 3 passed" in report.read_text()


def test_a_green_junit_file_does_not_outlive_a_suite_that_cannot_start(write):
    flow, junit = write("steps:\n- tpa: Greet"), write("<testsuites tests='1' failures='0'/>", "junit.xml")
    assert CliRunner().invoke(build_app(), ["test", str(flow), "--junit", str(junit)]).exit_code
    ((name, why),) = junit_cases(junit)
    assert (name, "did not start" in why) == (str(flow), True)


def test_an_unconfirmed_run_is_listed_and_shown_with_its_requirements():
    doubt = Requirement(text="click Save", met=None, evidence="Nothing changed.")
    for status in ("unconfirmed", "done"):
        writer = EpisodeWriter(f"end {status}", device="none", platform="web", policy="none")
        writer.finish(Outcome(status=status, requirements=(doubt,) * (status != "done")))
    (row,) = json.loads(episodes("list", "--status", "unconfirmed", "--json"))
    assert row["goal"] == "end unconfirmed"
    assert "  ? click Save\n    Nothing changed.\nunconfirmed:" in episodes("show", row["name"])


def test_an_export_that_cannot_name_its_device_says_so(write, tmp_path):
    page = write(PAGE, "site/app.html")
    writer = EpisodeWriter("greet", device=str(page), platform="web", policy="person")
    writer.add_check("expect Greet", True, condition={"visible": "Greet"})
    for folder, line, warned in [("site", "device: app.html\n", False), ("flows", "greet\nsteps:", True)]:
        out = tmp_path / folder / "flow.yaml"
        said = CliRunner().invoke(build_app(), ["episodes", "export", "-o", str(out)]).stderr
        assert (line in out.read_text(), f"Run it with -d {page}" in said) == (True, warned)


def test_a_mistake_in_any_flow_stops_all_before_a_device_is_touched(cli, write, home):
    flows = [write("steps:\n- tap: Greet", "good.yaml"), write("steps:\n- tpa: Greet", "bad.yaml")]
    ran = cli("test", *flows, "-d", write(PAGE, "app.html"), "--json")
    assert (ran.returncode, json.loads(ran.stdout)["status"], home.exists()) == (2, "error", False)
    assert "bad.yaml, line 2: `tpa` is not known here. Did you mean `tap`?" in ran.stderr


def test_a_check_lists_the_secrets_and_needs_none_of_them(write):
    write("secrets: UNSET_B\nsteps:\n- type: '{{UNSET_B}}'", "part.yaml")
    flow = write("secrets: UNSET_A\nsteps:\n- flow: part.yaml")
    told = json.loads(CliRunner().invoke(build_app(), ["test", str(flow), "--check", "--json"]).stdout)
    assert (told["status"], told["secrets"]) == ("done", ["UNSET_A", "UNSET_B"])


def test_episodes_are_listed_labelled_judged_exported_and_deleted(play, tmp_path):
    first, second = (
        play(f"name: {name}\nsteps:\n- tap: Greet\n- expect: Hello", PAGE).episode for name in ("One", "Two")
    )
    assert [row["goal"] for row in json.loads(episodes("--json"))] == ["Two", "One"]
    episodes("label", first.path.name[-6:], "smoke", "--bad")
    assert [row["goal"] for row in json.loads(episodes("list", "--label", "smoke", "--json"))] == ["One"]
    assert not worth_learning(Episode.load(first.path))
    assert '1 tap "Greet"' in episodes("show", second.path)
    assert '  - do: tap "Greet"\n  - expect: Hello\n' in episodes("export", second.path, "--plain")
    episodes("export", second.path, "-o", archive := tmp_path / "two.zip")
    assert f"{second.path.name}/steps.jsonl" in zipfile.ZipFile(archive).namelist()
    for refused, words in [
        (["export", "-o", archive], "exists"),
        (["delete", "last"], "--yes"),
        (["delete", tmp_path, "-y"], "no episode"),
    ]:
        with pytest.raises(InputError, match=words):
            episodes(*refused)
    episodes("delete", first.path, "--yes")
    assert (first.path.exists(), second.path.exists()) == (False, True)
