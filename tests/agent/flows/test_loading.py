import contextlib
import json

import jsonschema
import pytest
import yaml
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from anyscreen.agent.flows.json_schema import json_schema
from anyscreen.agent.flows.loading.data import read_rows
from anyscreen.agent.flows.loading.load import load_flow
from anyscreen.agent.flows.schema import FlowStep
from anyscreen.agent.flows.suite import cases_of, load_plans
from anyscreen.devices import InputError
from tests.support.paths import DOCS

FUZZ = settings(suppress_health_check=[HealthCheck.function_scoped_fixture], max_examples=150)


def refusal(path, **options):
    with pytest.raises(InputError) as caught:
        load_flow(path, **options)
    return str(caught.value)


@pytest.mark.parametrize("text", ["no", "007", "1.10", "null", "~", "1e3", "0x1F", "12:30", "2026-01-02", "True"])
def test_plain_scalars_are_typed_as_written(write, text):
    assert load_flow(write(f"steps:\n- type: {text}")).flow.steps[0].kind.type == text


def test_a_lone_placeholder_needs_no_quotes(write):
    assert load_flow(write("vars: {a: b}\nsteps:\n- type: {{a}}")).flow.steps[0].kind.type == "{{a}}"


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_flow_loads_however_it_was_saved(tmp_path, encoding):
    path = tmp_path / "flow.yaml"
    path.write_bytes("\r\nSteps:\r\n\t\r\n  - Tap: Café  \r\n  - Scroll: DOWN\r\n  - Back\r\n".encode(encoding))
    tap, scroll, back = load_flow(path).flow.steps
    assert (tap.kind.tap.label, scroll.kind.scroll, back.wording()) == ("Café", "down", "go back")


def test_comments_and_quoted_hashes_stay_what_they_are(write):
    lines = ["timeout: 3 #seconds", "vars: {a: , b: ''}", "steps: #all", "- tap: C# # why", "- tap: Save  #now"]
    flow = load_flow(write("\n".join([*lines, "- tap: 'Order #1' #x", "- back #out"]))).flow
    assert (flow.timeout, [step.kind.tap.label for step in flow.steps[:3]]) == (3, ["C#", "Save", "Order #1"])


def test_aliases_and_merges_work(write):
    flow = load_flow(write("steps:\n- &one {type: a, into: Name}\n- {<<: *one, type: b}")).flow
    assert [(step.kind.type, step.kind.into.label) for step in flow.steps] == [("a", "Name"), ("b", "Name")]


@pytest.mark.parametrize(
    ("text", "line", "words"),
    [
        ("steps:\n- do: a\n- expcet: b", 3, "Did you mean `expect`?"),
        ("steps:\n- click: Save", 2, "Did you mean `tap`?"),
        ("step:\n- do: a", 1, "Did you mean `steps`?"),
        ("steps:\n- tap:\n    label: a\n    naer: b", 4, "Did you mean `near`?"),
        ("steps:\n- do: a\n  if:\n    visble: b", 4, "Did you mean `visible`?"),
        ("steps:\n- extract:\n    a: {patern: b}", 3, "Did you mean `pattern`?"),
        ("steps:\n- ios:\n    tpa: a", 3, "Did you mean `tap`?"),
        ("steps:\n- steps:\n  - {tap: a, optinal: true}", 3, "Did you mean `optional`?"),
        ("steps:\n- {tap: a, kind: b}", 2, "`kind` is not known here"),
        ("steps:\n- {tap: a, if: {variable: cty}}", 2, "{{cty}} has no value here"),
        ("steps:\n- do: a\n  expect: b", 2, "Put `- ` before"),
        ("steps:\n- do: a\n  do: b", 3, "given twice"),
        ("steps:\n- sign in", 2, "`- do: sign in`"),
        ("steps:\n- do:", 2, "`do` is empty"),
        ("steps:\n- expect: Total: 5", 2, "Put quotes around"),
        ("steps:\n- expect: {{a}} items", 2, "Put quotes around"),
        ("steps:\n- expect: Order #1234 placed", 2, "YAML takes `#1234 placed` for a comment"),
        ("steps:\n- expect: Order # 1234 placed", 2, "Put quotes around"),
        ("steps:\n- do: open ticket\n    number #7", 3, "`#7` for a comment"),
        ("steps:\n- tap: Save\n- type: #ff0000", 3, "`#ff0000` for a comment"),
        ("steps:\n- type: 5\n  into: Order #", 3, "`#` for a comment"),
        ("vars:\n  name: Flat #4\nsteps: [back]", 2, "`#4` for a comment"),
        ("vars: {a: b}\nsteps:\n- type: {{a}} #2", 3, "`#2` for a comment"),
        ("steps:\n- {expect: Order #1 placed}\n- back", 3, "holds ` #`"),
        ("vars: {greeting: Hello, world}\nsteps: [back]", 1, "holds a comma"),
        ("encoding: klingon\nsteps: [back]", 1, "not an encoding"),
        ("steps:\n- extract: {a: {element: b, near: c}}", 2, "`near` goes with `label`"),
        ("steps:\n\t- do: a", 2, "plain spaces"),
        ("steps:\n- scroll: sideways", 2, "'up', 'down'"),
        ("steps:\n- select: Oslo", 2, "needs `in`"),
        ("steps:\n- tap: a\n  into: b", 2, "goes with `type`"),
        ("steps:\n- tap: a\n  until: b", 2, "needs `repeat`"),
        ("steps:\n- tap: a\n  repeat: 5000", 3, "1000"),
        ("steps:\n- expect: {state: checked}", 2, "`state` goes with `element`"),
        ("vars: {city: a}\nsteps:\n- do: a\n- do: go to {{ciyt}}", 4, "Did you mean `city`?"),
        ("vars: {zip_code: 1}\nsteps:\n- do: enter {{Zip code}}", 3, "Did you mean `zip_code`?"),
        ("name:\xa0a\nsteps:\n- do: a", 2, "no-break spaces"),
        ("```yaml\nsteps:\n- tpa: a\n```\n", 3, "Did you mean `tap`?"),
        ("steps:\n- type: '{{code}}'\n- extract: {code: Code}", 2, "has no value here"),
        ("steps:\n- extract: {a: {pattern: '('}}", 2, "not a regular expression"),
        ("steps:\n- extract: {a: {pattern: '(a{9999}){9999}'}}", 2, "too large"),
        ("devices: {tv: appletv}\nsteps:\n- do: a\n  on: tb", 3, "no device named `tb`"),
        ("secrets: [NOT_SET_ANYWHERE]\nsteps:\n- do: a", 1, "export NOT_SET_ANYWHERE"),
        ("steps:\n- flow: flow.yaml", 2, "includes itself"),
        ("steps:\n- flow: flaw.yaml", 2, "Did you mean `flow.yaml`?"),
        ("version: 2\nstages: []", 1, "flow version 2"),
        ("", 1, "`steps` is missing"),
        ("- do: a", 1, "A flow is `steps:`"),
        ("steps:\n- do: !!python/object/apply:os.getcwd []", 2, "not allowed"),
        ("steps:\n- flow: ../other.yaml", 2, "is outside"),
        ("data: ../rows.csv\nsteps:\n- do: a", 1, "is outside"),
        ("device: ../page.html\nsteps:\n- do: a", 1, "is outside"),
        ("device: file:///page.html\nsteps:\n- do: a", 1, "Only the command line"),
        ("steps: " + "[" * 5000, 1, "nested more than"),
        ("steps: &a\n- steps: *a", 2, "nested more than"),
        ("steps:\n- repeat: 1000\n  steps:\n  - {do: a, repeat: 1000}", 4, "with repeats"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_a_mistake_is_reported_with_its_line_and_a_fix(write, text, line, words):
    message = refusal(write(text))
    assert f"flow.yaml, line {line}: " in message
    assert words in message


def test_a_device_is_the_same_for_every_row(write):
    write("shop,tier\na,test\nb,test\n", "rows.csv")
    flow = "data: rows.csv\nvars: {shop: a}\ndevice: 'https://{{%s}}.example'\nsteps:\n- back"
    assert load_flow(write(flow % "tier")).devices == {"": "https://test.example"}
    assert "line 3: The device differs" in refusal(write(flow % "shop"))


def test_alias_expansion_is_bounded(write):
    lines = ["a0: &a0 [x]"] + [f"a{n}: &a{n} [{', '.join([f'*a{n - 1}'] * 9)}]" for n in range(1, 12)]
    assert "counting aliases" in refusal(write("\n".join(lines)))


def test_variables_cannot_double_without_end(write):
    lines = ["vars:", "  a0: xx"] + [f"  a{n}: '{{{{a{n - 1}}}}}{{{{a{n - 1}}}}}'" for n in range(1, 60)]
    assert "grown past" in refusal(write("\n".join([*lines, "steps: [back]"])))


def test_a_link_does_not_lead_out_of_the_folder(write, tmp_path):
    outside = write("steps: [back]", "outside.yaml")
    flow = write("steps:\n- flow: link.yaml", "flows/flow.yaml")
    flow.with_name("link.yaml").symlink_to(outside)
    assert "is outside" in refusal(flow)
    assert load_flow(flow, root=tmp_path).included == {outside}


def test_a_folder_runs_its_flows_but_not_their_parts(write, tmp_path):
    write("steps:\n- flow: ../parts/login.yaml\n  with: {user: sam}", "suite/shop/buy.yml")
    write("steps:\n- type: '{{user}}'", "suite/parts/login.yaml")
    write("not a flow", "suite/_draft.yaml")
    plans = load_plans([tmp_path / "suite"], root=None, variables={}, secrets=set())
    assert [case.name for case in cases_of(plans, ["android", "ios"])] == ["buy [android]", "buy [ios]"]


@pytest.mark.parametrize(
    "saved",
    [
        'city,zip code\n"Oslo, NO",007\n',
        "\ufeffCITY;Zip Code\r\n\r\nOslo, NO;007\r\n;\r\n",
        "Places\n\ncity\tzip_code\t\nOslo, NO\t007\t\n",
        "```csv\ncity|zip code\nOslo, NO|007\n```\n",
        "sep=;\nzip code;city\n 007 ; Oslo, NO",
    ],
)
def test_data_rows_load_as_spreadsheets_save_them(tmp_path, saved):
    (tmp_path / "rows.csv").write_bytes(saved.encode())
    assert read_rows(tmp_path / "rows.csv", {"city", "zip_code"}) == [{"city": "Oslo, NO", "zip_code": "007"}]


@pytest.mark.parametrize(
    ("saved", "words"),
    [
        ("a,b\na,b\n", "no data"),
        ("a,b\n1,2,3", "line 2 has more cells"),
        ("a,A\n1,2", "twice"),
        ("a,b,c\nx,y,1\nTotal,,1", "line 3 looks like a row of totals"),
        ('a,b\nAl,"Good lamp\nBo,fine\nCy,ok', "line 2 has a quote that does not enclose a cell"),
        ('a;b\nAl;ok\nBo;"Good\nCy;"fine"\n', "line 3 has a quote"),
        ('a,b\nAl,"Good" lamp', "line 2 has a quote"),
        ("a,b,c\n,kg,(EUR)\nLamp,2,9.50", "line 2 looks like a row of units"),
        ("a;b\ntext;°C\nOslo;-4", "line 2 looks like a row of units"),
    ],
)
def test_unclear_data_is_refused(write, saved, words):
    with pytest.raises(InputError, match=words):
        read_rows(write(saved, "rows.csv"), {"a"})


@pytest.mark.parametrize(
    ("saved", "cells"),
    [
        ('a,b\n"x ""y""" , "1,\n2"\n', [['x "y"', "1,\n2"]]),
        ('"Q3" prices\na;b\n"x";5" nail', [["x", '5" nail']]),
        ("a,b\nShirt,M\nShoe,42", [["Shirt", "M"], ["Shoe", "42"]]),
        ("a,b\n,abc\nx,1", [["", "abc"], ["x", "1"]]),
    ],
)
def test_what_only_looks_like_a_stray_quote_or_a_unit_is_data(write, saved, cells):
    assert [list(row.values()) for row in read_rows(write(saved, "rows.csv"), {"a", "b"})] == cells


@pytest.mark.parametrize(("name", "encoding"), [("Иван", "windows-1251"), ("Café", "windows-1252")])
def test_a_data_file_is_read_in_the_encoding_that_is_named(write, tmp_path, name, encoding):
    flow, rows = "data: rows.csv\nsteps:\n- type: '{{who}}'", tmp_path / "rows.csv"
    rows.write_bytes(f"who\r\n{name}\r\n".encode(encoding))
    assert "name its encoding in the flow" in refusal(write(flow))
    assert load_flow(write(f"encoding: {encoding}\n{flow}")).rows == [{"who": name}]
    rows.write_bytes(f"who\r\n{name}\r\n".encode("utf-16"))
    assert load_flow(write(flow)).rows == [{"who": name}]


def test_the_published_schema_is_current_and_accepts_the_examples():
    published = json.loads((DOCS / "flow.schema.json").read_text())
    assert published == json_schema()
    examples = list((DOCS / "examples").rglob("*.yaml"))
    assert examples
    validator = jsonschema.Draft202012Validator(published)
    validator.check_schema(published)
    for example in (example for example in examples if example.name != "anyscreen.yaml"):
        validator.validate(yaml.safe_load(example.read_text()))
    with pytest.raises(jsonschema.ValidationError):
        validator.validate({"steps": [{"expcet": "a"}]})


def documented_keys():
    """Yield each example of the schema inside a whole flow, with the definition that it is from."""
    schema = json_schema()
    definitions = schema["$defs"]
    places = {
        "FlowStep": lambda keys: {"tap": "Next", "repeat": 2} | keys,
        "Selector": lambda keys: {"tap": {"label": "Next"} | keys},
        "Source": lambda keys: {"extract": {"found": {"label": "Total"} | keys}},
    }
    for holder, as_step in (("FlowStep", lambda keys: keys), ("Condition", lambda keys: {"expect": keys})):
        for kind in definitions[holder]["dependentSchemas"].values():
            kind = definitions[kind["$ref"].rpartition("/")[2]]
            assert kind["description"]
            yield from (({"steps": [as_step(example)]}, kind) for example in kind["examples"])
            places[kind["title"]] = lambda keys, as_step=as_step, least=kind["examples"][0]: as_step(least | keys)
    for name in {name for name, one in definitions.items() if "properties" in one} - {*places, "Condition"}:
        assert all(key["description"] and key["examples"] for key in definitions[name]["properties"].values())
    for name, key in schema["properties"].items():
        yield from (({"steps": ["back"], name: example}, key) for example in key["examples"] or [None])
    for model, as_step in places.items():
        for name, key in definitions[model]["properties"].items():
            if model != "FlowStep" or name in FlowStep.own_keys():
                yield from (({"steps": [as_step({name: example})]}, key) for example in key["examples"] or [None])


def test_every_key_has_a_description_and_examples_that_load(write, monkeypatch):
    monkeypatch.setenv("SHOP_PASSWORD", "any-thing-9")
    write("steps: [back]", "sign-in.yaml")
    write("city\nOslo", "customers.csv")
    validator = jsonschema.Draft202012Validator(json_schema())
    for flow, key in documented_keys():
        assert key["description"].endswith(".")
        assert key["examples"]
        validator.validate(flow)
        named = {} if "device" in flow else {"devices": {"phone": "android"}}
        assert load_flow(write(yaml.safe_dump(named | flow)), variables={"coupon": "A", "TOTP_KEY": "A"}).flow.steps


@pytest.mark.parametrize(
    "step", ["sideways", {"select": "Oslo"}, {"wait": "long"}, {"expect": {"visible": "a", "count": -1}}]
)
def test_the_schema_refuses_what_a_kind_of_step_does_not_take(step):
    assert not jsonschema.Draft202012Validator(json_schema()).is_valid({"steps": [step]})


KEYS = [*FlowStep.known_keys(), "label", "visible", "pattern", "kind", "parts", "<<"]


WORDS = st.sampled_from(["", "1", "true", "down", "{{a}}", "flow.yaml", "\0", "."]) | st.text(max_size=5)
TREES = st.recursive(WORDS, lambda v: st.lists(v, max_size=3) | st.dictionaries(st.sampled_from(KEYS), v, max_size=3))
PIECES = [
    "steps:",
    "\n",
    "- ",
    "  ",
    "do: ",
    "&a ",
    "*a",
    "{{",
    "}}",
    "[",
    "'",
    '"',
    "\\U",
    "\\ud800",
    "? ",
    "!",
    "%",
    "é",
]


def loads_or_is_refused(path):
    with contextlib.suppress(InputError):
        assert load_flow(path).flow.steps
        return
    assert str(path) in refusal(path)


@FUZZ
@given(
    st.lists(st.dictionaries(st.sampled_from(KEYS), TREES, max_size=3), max_size=3),
    st.sampled_from(["name", "device", "data", "vars", "secrets", "version"]),
    TREES,
)
def test_any_tree_loads_or_is_refused(write, steps, key, value):
    loads_or_is_refused(write(yaml.safe_dump({"steps": steps})))
    loads_or_is_refused(write(yaml.safe_dump({"steps": ["back"], key: value})))


@FUZZ
@given(st.lists(st.sampled_from(PIECES) | st.text(max_size=3), max_size=14).map("".join))
def test_any_text_loads_or_is_refused(write, text):
    loads_or_is_refused(write(text))
    with contextlib.suppress(InputError):
        assert read_rows(write(text, "rows.csv"), {"steps"})
