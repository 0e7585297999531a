"""The project file, the choice of cases and made-up values, with no device."""

import json
import os
import signal
from pathlib import Path

import jsonschema
import pytest
import yaml
from referencing import Registry, Resource

from anyscreen.agent.fleet.scheduler import Fleet
from anyscreen.agent.flows.cases import cases_of, load_plans
from anyscreen.agent.flows.generated import GENERATED, Seed
from anyscreen.agent.flows.interrupts import interrupt_deferred
from anyscreen.agent.flows.json_schema import schema_text
from anyscreen.agent.flows.loading.load import load_flow
from anyscreen.agent.flows.loading.project import find_project, load_project
from anyscreen.agent.flows.opening import needs_a_first_page
from anyscreen.agent.flows.project_schema import Defaults, ProjectFile
from anyscreen.devices import InputError, WebOptions
from tests.support.paths import DOCS

PROJECT = """
    base_url: https://shop.example/app/
    vars: {city: Oslo, size: S, greeting: "Hello {{city}}"}
    defaults: {timeout: 9, viewport: 800x600, role: admin}
    roles: {admin: [back]}
    environments:
      staging: {base_url: staging.example, vars: {city: Rome}, defaults: {timeout: 20, video: true}}
"""


@pytest.fixture(autouse=True)
def here(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / ".git").mkdir()


def cases(*addresses, **options):
    project = load_project(find_project([Path("flows")]), **options)
    plans = load_plans([Path("flows")], root=project.root, variables=project.variables, secrets=set(), project=project)
    return cases_of(plans, addresses)


def test_a_flow_takes_from_the_project_what_it_does_not_say(write):
    write(PROJECT, "anyscreen.yaml")
    write("vars: {size: M, city: Bonn}\nsteps: [back]", "flows/a.yaml")
    write("device: /admin/\nrole: none\ntimeout: 1\nsteps: [back]", "flows/b.yaml")
    a, b = cases()
    assert (a.devices[""], a.plan.timeout, a.logins[""].role) == ("https://shop.example/app/", 9, "admin")
    assert (b.devices[""], b.plan.timeout, b.logins) == ("https://shop.example/admin/", 1, {})
    assert a.plan.variables == {"base_url": "https://shop.example/app/", "greeting": "Hello Oslo"}
    a, b = cases(environment="staging", variables={"size": "L"})
    assert (b.devices[""], a.plan.timeout) == ("https://staging.example/admin/", 20)
    assert a.plan.variables.items() >= {"city": "Rome", "size": "L", "greeting": "Hello Rome"}.items()
    web = load_project(Path("anyscreen.yaml"), environment="staging").defaults.web_options()
    assert web == WebOptions(viewport=(800, 600), video=True, share_browser=True)


def test_a_base_url_from_the_command_line_moves_a_flow_that_names_its_host(write):
    write("device: https://shop.example/basket?a=1\nsteps: [back]", "flows/a.yaml")
    (case,) = cases(base_url="localhost:8000")
    assert (case.devices[""], case.plan.moved_from) == ("http://localhost:8000/basket?a=1", "https://shop.example")


@pytest.mark.parametrize(
    ("text", "line", "words"),
    [
        ("version: 2\nwhatever: 1", 1, "project file version 2"),
        ("version: 1\nbaseURL: https://a.example", 2, "Did you mean `base_url`?"),
        ("environments:\n  a:\n    defaults:\n      retry: 1", 4, "Did you mean `retries`?"),
        ("environments:\n  a: {vars: {}}\n  b: {base_url: not one}", 3, "not a web address"),
        ("environments: {local: {vars: {}}}\nenvironment: lokal", 2, "Did you mean `local`?"),
        ("defaults:\n  viewport: large", 2, "like 1280x720"),
        ("defaults:\n  role: admin", 2, "no role `admin`"),
        ("defaults:\n  policy: http://127.0.0.1:1", 2, "Only the command line"),
        ("defaults:\n  device: cdp:9222", 2, "Only the command line"),
        ("defaults:\n  login_state: ../state.json", 2, "is outside"),
        ("vars:\n  a: '{{b}}'", 2, "has no value here"),
        ("roles:\n  admin:\n    - back\n    - tpa: a", 4, "Did you mean `tap`?"),
        ("setup: [back]\nteardown:\n  - http: DELETE /a/{{id}}", 3, "{{id}} has no value here"),
        ("setup:\n  - flow: flows/a.yaml", 1, "would run before any flow"),
        ("- a", 1, "A project file has"),
    ],
)
def test_a_mistake_in_the_project_file_is_found_with_its_line(write, text, line, words):
    write(text, "anyscreen.yaml")
    write("steps: [back]\nteardown: [back]", "flows/a.yaml")
    with pytest.raises(InputError, match=f"^anyscreen.yaml, line {line}: ") as caught:
        cases()
    assert words in str(caught.value)


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("role: amdin", "Did you mean `admin`?"),
        ("role: {tv: admin}", "no device named `tv`"),
        ("tags: smoke, slow", "not one word"),
        ("teardown: [{tpa: a}]", "Did you mean `tap`?"),
        ("setup: [{tap: a, approve: perhaps}]", "`approve`"),
    ],
)
def test_check_finds_a_mistake_in_a_flows_new_keys(write, cli, text, words):
    write(PROJECT, "anyscreen.yaml")
    write(f"steps: [back]\n{text}", "flows/a.yaml")
    code, _, said = cli("test", "--check")
    assert (code, f"{Path('flows/a.yaml')}, line 2: " in said, words in said) == (2, True, True), said


def test_the_published_schema_is_current_and_has_every_option_of_a_browser():
    published = (DOCS / "project.schema.json").read_text()
    assert published == schema_text(ProjectFile)
    beside = Resource.from_contents(json.loads((DOCS / "flow.schema.json").read_text()))
    registry = Registry().with_resource("flow.schema.json", beside)
    validator = jsonschema.Draft202012Validator(json.loads(published), registry=registry)
    for text in (PROJECT, *map(Path.read_text, DOCS.glob("examples/*/anyscreen.yaml"))):
        validator.validate(yaml.safe_load(text))
    assert not any(map(validator.is_valid, [{"defaults": {"retry": 1}}, {"setup": [{"tpa": "a"}]}]))
    left_out = WebOptions.model_fields.keys() - Defaults.model_fields.keys()
    assert left_out == {"share_browser", "start_blank", "save_login_state"}


@pytest.mark.parametrize(
    ("text", "needed"),
    [
        ("setup: [{flow: part.yaml}]\nsteps: [{steps: [{open: /a}]}, back]", False),
        ("steps: [{http: /a}]", False),
        ("steps: [{flow: part.yaml}]", False),
        ("steps: [{flow: part.yaml}, back]", True),
        ("steps: [{http: /a}]\nteardown: [back]", True),
        ("steps: [{open: /a, if: Welcome}]", True),
    ],
)
def test_the_base_url_is_loaded_only_for_a_flow_that_looks_at_it(write, text, needed):
    write("steps: [{http: /a}]\nteardown: [{open: /a}, back]", "part.yaml")
    assert needs_a_first_page(load_flow(write(text)).flow) == needed


def test_names_are_filled_from_rows_without_their_passwords(write):
    write("who,password\nAda,hunter-22\nBo,hunter-33\nBo,hunter-44", "flows/rows.csv")
    write("name: Greet {{who}} with {{password}}\ndata: rows.csv\nsteps: [back]", "flows/a.yaml")
    told = [case.name.replace(" with {{password}}", "") for case in cases("android")]
    assert told == ["Greet Ada", "Greet Bo [row 2]", "Greet Bo [row 3]"]


@pytest.mark.parametrize(
    ("options", "names"),
    [
        (["--tag", "Smoke"], "ab"),
        (["--tag", "@slow,fast"], "bc"),
        (["--tag", "smoke", "--exclude-tag", "slow"], "a"),
        (["-k", "BASKET"], "ac"),
        (["-k", "basket and not empty or b.yaml"], "ab"),
        (["--shard", "1/2"], "ac"),
        (["--shard", "2/2"], "b"),
        (["--shard", "4/4"], ""),
        (["--tag", "smok"], "Did you mean `smoke`?"),
        (["-k", "nothing"], "No case is chosen"),
        (["--shard", "0/2"], "is not a shard"),
        (["--last-failed"], "There is no earlier run"),
        (["--env", "stagin"], "Did you mean `staging`?"),
        (["--browser-option", "vidoe=true"], "Did you mean `video`?"),
    ],
)
def test_cases_are_chosen(write, cli, options, names):
    write(PROJECT, "anyscreen.yaml")
    for file, name, tags in [
        ("a", "Fill the basket", "smoke"),
        ("b", "Pay", "[smoke, slow]"),
        ("c", "Empty basket", "fast"),
    ]:
        write(f"name: {name}\ntags: {tags}\nsteps: [back]", f"flows/{file}.yaml")
    code, out, _ = cli("test", "--list", "--json", *options)
    if " " in names:
        assert (code, names in json.loads(out)["reason"]) == (2, True)
    else:
        assert "".join(Path(case["file"]).stem for case in json.loads(out)["cases"]) == names


def test_values_follow_from_the_seed_the_scope_and_the_name_alone():
    names = [*GENERATED, "unique_2", "fake_email_2"]
    values = Seed(1, "a").values(names)
    assert values == Seed(1, "a").values(reversed(names))
    assert len(set(values.values())) == len(names)
    assert values["fake_email"].endswith("@example.com")
    assert len({seed.value("unique") for seed in (Seed(1, "a"), Seed(1, "b"), Seed(2, "a"))}) == 3


def test_no_job_begins_once_there_are_enough_results():
    with Fleet().opened(lambda job, _: job) as crew:
        told = crew.map([1, -2, 3], wants=lambda _: (), lost=None, enough=lambda got: -2 in got, left_out=str)
        assert list(told) == [1, -2, "3"]


@pytest.mark.parametrize(("presses", "reached"), [(1, True), (2, False)])
def test_a_teardown_outlasts_one_interrupt_but_not_two(presses, reached):
    ends, before = [], signal.signal(signal.SIGINT, signal.default_int_handler)

    def tear_down():
        with interrupt_deferred(), interrupt_deferred():
            for _ in range(presses):
                signal.raise_signal(signal.SIGINT)
            ends.append(True)

    with pytest.raises(KeyboardInterrupt):
        tear_down()
    assert (bool(ends), signal.signal(signal.SIGINT, before)) == (reached, signal.default_int_handler)


@pytest.mark.parametrize(
    ("ci", "job"), [("github", ".github/workflows/anyscreen.yml"), ("gitlab", ".gitlab/anyscreen.yml")]
)
def test_init_writes_what_is_missing_and_nothing_else(write, succeed, tmp_path, ci, job):
    own = write("steps: [back]", "e2e/flows/first.yaml")
    os.chdir("e2e")
    assert "kept  flows/first.yaml" in succeed("init", "localhost:8000", "--ci", ci)
    assert (own.read_text(), load_project(Path("anyscreen.yaml")).inherited.base_url) == (
        "steps: [back]",
        "http://localhost:8000",
    )
    told = json.dumps(yaml.safe_load((tmp_path / job).read_text()))
    assert '"e2e/results"' in told
    options = told.partition("anyscreen test ")[2].partition(" ${")[0].split()
    succeed("test", *options, "--check")
    assert "wrote" not in succeed("init", "--ci", ci)
