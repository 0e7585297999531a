"""A new step or condition is one file. These tests add such files to a copy of the source, and change nothing else."""

import json
import os
import shutil
import subprocess
import sys

import jsonschema
import pytest

from anyscreen.episodes import Episode
from tests.support.paths import CHECKOUT

STEP = """
from anyscreen.agent.flows.keys import Text, key
from anyscreen.agent.flows.selector import Aim
from anyscreen.agent.flows.steps.exact import ExactStep
from anyscreen.devices.actions import Type


class ShoutStep(ExactStep):
    shout: Text = key("Type this in capitals.", "hello")
    field: Aim = key("Where to type it.", "Name", alias="in")

    def wording(self):
        return f'shout "{self.shout}" in {self.field}'

    def action(self, resolve):
        return Type(target=resolve(self.field), text=self.shout.upper())
"""
CONDITION = """
from anyscreen.agent.flows.conditions.base import ConditionKind
from anyscreen.agent.flows.keys import Text, key


class CaptionCondition(ConditionKind):
    caption: Text = key("The window has this title.", "Basket")

    def wording(self):
        return f'the caption is "{self.caption}"'

    def problem(self, observed):
        return None if observed.screen.title == self.caption else f'The caption is "{observed.screen.title}".'
"""
PAGE = '<title>Nobody</title><label>Name <input oninput="document.title = this.value"></label>'
FLOW = """device: page.html
vars: {who: ada}
steps:
  - {shout: "{{who}}", in: Name, if: {caption: Nobody}}
  - expect: {caption: ADA, visible: Name}
  - {expect: {caption: "{{who}}"}, timeout: 0}
"""
MISTAKES = """steps:
  - {shuot: a, in: Name}
  - shout: a
  - expect: {captoin: b}
  - shout: [a]
    in: Name
"""


@pytest.fixture(scope="module")
def extended(tmp_path_factory):
    root = tmp_path_factory.mktemp("extended")
    shutil.copytree(CHECKOUT / "agent", root / "anyscreen" / "agent")
    for unchanged in ("devices", "episodes", "policy"):
        (root / "anyscreen" / unchanged).symlink_to(CHECKOUT / unchanged)
    (root / "anyscreen/agent/flows/steps/shout.py").write_text(STEP)
    (root / "anyscreen/agent/flows/conditions/caption.py").write_text(CONDITION)
    return root


@pytest.fixture
def python(extended, tmp_path):
    def python(*arguments):
        environment = os.environ | {"PYTHONPATH": str(extended)}
        return subprocess.run(
            [sys.executable, *arguments], cwd=tmp_path, env=environment, capture_output=True, text=True
        )

    return python


@pytest.fixture
def anyscreen_test(python, tmp_path):
    def run(flow, *options):
        (tmp_path / "page.html").write_text(PAGE)
        (tmp_path / "flow.yaml").write_text(flow)
        return python("-c", "from anyscreen.agent.cli.main import main; main()", "test", "flow.yaml", *options)

    return run


def test_a_flow_runs_them_and_reports_them_in_their_own_words(anyscreen_test):
    ran = anyscreen_test(FLOW, "--strict", "--json")
    assert ran.returncode == 1, ran.stderr
    result = json.loads(ran.stdout)
    assert 'flow.yaml, line 6: expect the caption is "ada": The caption is "ADA".' in result["reason"]
    episode = Episode.load(result["episode"])
    assert [(step.goal, step.action.text) for step in episode.steps] == [('shout "ada" in "Name"', "ADA")]
    assert [check.passed for check in episode.header.checks] == [True, False]
    assert episode.header.checks[0].condition == {"caption": "ADA", "visible": "Name"}


def test_their_mistakes_are_found_with_a_line_and_a_fix(anyscreen_test):
    checked = anyscreen_test(MISTAKES, "--check")
    said = " ".join(checked.stderr.split())
    assert checked.returncode == 2
    assert "line 2: `shuot` is not known here. Did you mean `shout`?" in said
    assert "line 3: `shout` needs `in`, such as `in: Name`." in said
    assert "line 4: `captoin` is not known here. Did you mean `caption`?" in said
    assert "line 5: `shout` takes text, such as `hello`." in said


def test_they_are_in_the_schema_with_their_descriptions_and_examples(python):
    schema = json.loads(python("-m", "anyscreen.agent.flows.json_schema").stdout)
    definitions = schema["$defs"]
    assert definitions["FlowStep"]["dependentSchemas"]["shout"] == {"$ref": "#/$defs/ShoutStep"}
    assert definitions["ShoutStep"]["examples"] == [{"shout": "hello", "in": "Name"}]
    assert definitions["CaptionCondition"]["description"] == "The window has this title."
    flow = {"steps": [{"shout": "a", "in": "Name", "if": {"caption": "Basket"}}]}
    assert jsonschema.Draft202012Validator(schema).is_valid(flow)
    published = json.loads((CHECKOUT / "docs" / "flow.schema.json").read_text())
    assert not jsonschema.Draft202012Validator(published).is_valid(flow)
