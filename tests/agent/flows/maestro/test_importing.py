"""Every command of Maestro's documentation, in flows written for these tests."""

import json
from pathlib import Path

import jsonschema
import pytest
import yaml

from anyscreen.agent.flows.cases import load_plans
from anyscreen.agent.flows.maestro.commands import COMMANDS, WITHOUT_EQUIVALENT
from anyscreen.agent.flows.maestro.importing import import_maestro
from anyscreen.devices import InputError
from anyscreen.devices.native import device as native
from tests import rigs
from tests.rigs.app import LARDER, LAUNCHER
from tests.support.paths import DOCS

FLOWS = Path(__file__).with_name("flows")
VALIDATOR = jsonschema.Draft202012Validator(json.loads((DOCS / "flow.schema.json").read_text()))
ALL = "{permissions: {all: allow}, app: a.b}"
SAME = [
    ("launchApp", f"{ALL}, {{launch: a.b}}"),
    ("launchApp: c.d", "{permissions: {all: allow}, app: c.d}, {launch: c.d}"),
    (
        "launchApp: {clearState: true, clearKeychain: true, stopApp: false, permissions: {location: always}}",
        "{clear_keychain: true, approve: true}, {clear_state: a.b, approve: true}, "
        "{permissions: {location: allow, background_location: allow}, app: a.b}, {launch: a.b, restart: false}",
    ),
    (
        "launchApp: {arguments: {a: 'true', b: false, c: 3.5, d: 007}}",
        f"{ALL}, {{launch: a.b, arguments: {{a: 'true', d: '007'}}, typed_arguments: {{b: false, c: 3.5}}}}",
    ),
    ("stopApp", "{stop: a.b}"),
    ("killApp: c.d", "{kill: c.d}"),
    ("clearState", "{clear_state: a.b, approve: true}"),
    ("clearKeychain", "{clear_keychain: true, approve: true}"),
    ("setPermissions: {permissions: {medialibrary: unset}, appId: c.d}", "{permissions: {media: ask}, app: c.d}"),
    ("openLink: shop://cart?a=1&b=2", "{open: 'shop://cart?a=1&b=2'}"),
    ("setLocation: {latitude: 52.35, longitude: -4.9}", "{location: '52.35, -4.9'}"),
    ("setOrientation: LANDSCAPE_LEFT", "{orientation: landscape}"),
    ("tapOn: 'Sure? (1)'", "{tap: 'Sure? (1)'}"),
    (r"tapOn: '^\$5\.00$'", "{tap: $5.00}"),
    ("tapOn: no", "{tap: 'no'}"),
    ("tapOn: {id: '.*go', index: 1, repeat: 3}", "{tap: {id: go, nth: 2}, repeat: 3}"),
    ("tapOn: {text: Go, optional: true}", "{tap: Go, optional: true, timeout: 7}"),
    ("tapOn: {text: Go, enabled: true}", "{expect: {element: Go, state: enabled}}, {tap: Go}"),
    ("tapOn: Yes|OK", "{extract: {matched_1: {pattern: '(?is)^(Yes|OK)$'}}}, {tap: '{{matched_1}}'}"),
    ("doubleTapOn: {css: .like}", "{double_tap: {css: .like}}"),
    ("longPressOn: {point: '10%, 20%'}", "{long_press: {at: [10%, 20%]}}"),
    ("swipe: {direction: UP, duration: 2000}", "{swipe: up, seconds: 2.0}"),
    ("swipe: {start: '90%, 50%', end: '10%,50%'}", "{swipe: '90%, 50% to 10%,50%'}"),
    ("scroll", "{scroll: down}"),
    ("scrollUntilVisible: {element: {id: x}, direction: UP}", "{scroll: up, repeat: 30, until: {element: {id: x}}}"),
    ("back", "back"),
    ("pressKey: Home", "home"),
    ("pressKey: volume up", "{key: VolumeUp}"),
    ("pressKey: Remote Dpad Center", "{key: Select}"),
    ("pressKey: Remote Media Fast Forward", "{key: MediaFastForward}"),
    ("hideKeyboard", "{key: HideKeyboard}"),
    (r'inputText: "a: #b\n\n\\${c} é"', r'{type: "a: #b\n\n${c} é"}'),
    ("inputRandomEmail", "{type: '{{fake_email_1}}'}"),
    ("inputRandomPersonName", "{type: '{{fake_name_1}}'}"),
    ("inputRandomCityName", "{type: '{{fake_city_1}}'}"),
    ("inputRandomCountryName", "{type: '{{fake_country_1}}'}"),
    ("inputRandomText", "{type: '{{unique_1}}'}"),
    ("eraseText", "{type: ''}"),
    ("eraseText: 3", "{key: Backspace, repeat: 3}"),
    ("copyTextFrom: {id: x}\n- pasteText", "{extract: {copied_text: {element: {id: x}}}}, {type: '{{copied_text}}'}"),
    ("assertVisible: {text: Go, checked: false}", "{expect: {element: Go, state: unchecked}}"),
    (r"assertVisible: '\d+ items'", r"{expect: {matches: '(?i)^(?:\d+ items)$'}}"),
    ("assertNotVisible: Error", "{expect: {element: Error, count: 0}}"),
    ("assertNotVisible: .*Error.*", "{expect: {absent: Error}}"),
    ("assertTrue: ${V == 'x'}", "{expect: {variable: V, value: x}}"),
    ("assertTrue: ${V >= 3}", "{expect: {variable: V, value: {at_least: 3.0}}}"),
    ("assertTrue: ${V.includes('a.b')}", r"{expect: {variable: V, value: {matches: 'a\.b'}}}"),
    ("extendedWaitUntil: {notVisible: Wait, timeout: 30000}", "{expect: {element: Wait, count: 0}, timeout: 30.0}"),
    ("takeScreenshot: ../shots/Main screen.png", "{screenshot: shots/Main-screen}"),
    ("repeat: {times: 2, commands: [back]}", "{repeat: 2, steps: [back]}"),
    ("repeat: {while: {notVisible: End}, commands: [back]}", "{repeat: 100, until: {element: End}, steps: [back]}"),
    (
        "repeat: {times: 2, while: {visible: Go}, commands: [back]}",
        "{repeat: 2, steps: [{if: {element: Go}, steps: [back]}]}",
    ),
    (
        "runFlow: {when: {platform: Android, visible: Go}, commands: [back]}",
        "{if: {platform: android}, steps: [{if: {element: Go}, timeout: 7, steps: [back]}]}",
    ),
]
DIFFERENT = [
    ("openLink: {link: 'https://a.example', browser: true}", "{open: 'https://a.example'}", "`browser` is left out"),
    ("travel: {points: ['0.0, 0.0', '0.1, 0'], speed: 9}", "{location: '0.0, 0.0'}, {location: '0.1, 0'}", "jumps"),
    ("tapOn: {text: Go, delay: 5}", "{tap: Go}", "`delay` is left out"),
    ("tapOn: {text: Add, rightOf: Lamp}", "{tap: {label: Add, near: Lamp}}", "either side"),
    ("inputRandomNumber: {length: 4}", "{type: '{{unique_number_1}}'}", "`length` is left out"),
    ("inputRandomColorName", "{type: '{{fake_word_1}}'}", "any word"),
    ("setClipboard: ${V}!\n- pasteText", "{type: '{{V}}!'}", "needs no step"),
    ("assertWithAI: {assertion: it is paid}", "{expect: {statement: it is paid}}", "the verifier"),
    (
        "assertScreenshot: {path: a.png, thresholdPercentage: 98, cropOn: {id: x}}",
        "{expect: {looks_like: a, tolerance: 2.0, only: {id: x}}}",
        "--update-baselines",
    ),
    ("retry: {maxRetries: 3, commands: [back]}", "{steps: [back]}", "run once"),
    ("startRecording: film\n- back", "back", "not filmed"),
    ("stopRecording\n- back", "back", "not filmed"),
    ("waitForAnimationToEnd: {timeout: 500}\n- back", "back", "come to rest"),
]
MISSING = [
    *((f"{name}: x", reason) for name, reason in WITHOUT_EQUIVALENT.items()),
    ("tapOnn: Go", "no such command"),
    ("tapOn: {text: Go, below: Name}", "no selector goes by `below`"),
    ("tapOn: {id: 'row_[0-9]'}", "not by a pattern"),
    ("tapOn: {text: Go, point: '1, 2'}", "not within an element"),
    ("tapOn: Go\n  optional: true", "`optional` stands beside it"),
    ("tapOn", "Say which element"),
    ("tapOn: [Go]", "not written as Maestro documents"),
    ("inputText: ${output.user.name}", "no JavaScript"),
    ("inputText: '${f({a: 1})}'", "no JavaScript"),
    ("inputText: '{{V}}'", "read as a variable"),
    ("assertTrue: ${V > 3 && V < 9}", "no JavaScript"),
    (r"assertNotVisible: '\d+'", "a pattern is absent"),
    ("launchApp: {permissions: {photos: limited}}", "should be 'allow'"),
    ("stopApp: {soon: true}", "nothing stands for its `soon`"),
    ("setLocation: {latitude: 95, longitude: 0}", "not a latitude"),
    ("pressKey: Eject", "no key 'eject'"),
    ("runFlow: gone.yaml", "no file 'gone.yaml'"),
    ("repeat: {times: '${V}', commands: [back]}", "not a plain number"),
    ("runFlow: {when: {true: '${V.length}'}, commands: [back]}", "no JavaScript"),
]


@pytest.fixture
def translate(write, tmp_path):
    def translate(commands, top="appId: a.b\nenv: {V: x}"):
        imported = import_maestro([write(f"{top}\n---\n- {commands}\n", "maestro/a.yaml")], tmp_path / "out")
        load_plans(imported.written, root=None, variables={"CITY": "x"}, secrets=set(), to_run=False)
        VALIDATOR.validate(yaml.safe_load(imported.written[0].read_text()))
        return yaml.load(imported.written[0].read_text(), yaml.BaseLoader), imported.notes

    return translate


def steps(text):
    return yaml.load(f"[{text}]", yaml.BaseLoader)


def test_every_command_has_a_case():
    cases = "\n- ".join(case[0] for case in (*SAME, *DIFFERENT, *MISSING))
    tried = {command if isinstance(command, str) else next(iter(command)) for command in yaml.safe_load(f"- {cases}")}
    assert tried - {"tapOnn"} == {*COMMANDS, *WITHOUT_EQUIVALENT}


@pytest.mark.parametrize(("command", "expected"), SAME)
def test_a_command_becomes_its_steps(command, expected, translate):
    flow, notes = translate(command)
    assert (flow["steps"], notes) == (steps(expected), [])


@pytest.mark.parametrize(("command", "expected", "difference"), DIFFERENT)
def test_a_difference_is_named(command, expected, difference, translate):
    flow, (note,) = translate(command)
    assert (flow["steps"], note.line, note.blocks, difference in note.problem) == (steps(expected), 4, False, True)


@pytest.mark.parametrize(("command", "reason"), MISSING)
def test_a_command_with_no_equivalent_is_named_and_will_fail(command, reason, translate):
    flow, (note,) = translate(f"{command}\n- scroll")
    assert (note.line, note.command, note.blocks) == (4, command.partition(":")[0], True)
    assert reason in note.problem
    assert reason in flow["steps"][0]["todo"]
    assert flow["steps"][1:] == steps("{steps: [back]}, " * ("commands" in command) + "{scroll: down}")


def test_typing_after_a_partial_erase_is_not_taken_for_a_replacement(translate):
    flow, (note,) = translate("eraseText: 2\n- inputText: x")
    assert (note.line, list(flow["steps"][1])) == (5, ["todo"])


def test_what_a_sub_flow_does_differently_is_named(translate, write):
    top = "appId: a.b\nenv:\n  V: own\n  W: ${W || 'w'}\nonFlowComplete:\n  - back"
    write(f"{top}\n---\n- tapOn: ${{V}}", "maestro/part.yaml")
    _, notes = translate("runFlow: {file: part.yaml, env: {W: given}}")
    assert [(note.file.name, note.line, note.command) for note in notes] == [
        ("part.yaml", 3, "env"),
        ("part.yaml", 6, "onFlowComplete"),
    ]


def test_a_web_flow_and_what_came_from_the_command_line(translate):
    top = "url: https://shop.example\njsEngine: graaljs\nenv: {N: '${1 + 1}'}"
    flow, notes = translate("launchApp\n- tapOn: ${CITY}\n- inputText: ${SHOP_PASSWORD}", top)
    assert (flow["device"], flow["secrets"]) == ("https://shop.example", ["SHOP_PASSWORD"])
    assert [next(iter(step)) for step in flow["steps"]] == ["todo", "open", "tap", "type"]
    assert [(note.line, note.command) for note in notes] == [
        (2, "jsEngine"),
        (3, "env"),
        (6, "${CITY}"),
        (7, "${SHOP_PASSWORD}"),
    ]


@pytest.mark.parametrize(
    ("text", "problem"),
    [
        ("steps: [back]", "is not a Maestro flow"),
        ("", "is not a Maestro flow"),
        ("appId: a.b\n---\n- tapOn: a: b", "line 3: This is not valid YAML"),
        ("appId: a.b\n---\n- &a [*a]", "nested too deeply"),
        ("appId: a.b\n---\n- \x01", "not valid YAML"),
    ],
)
def test_another_file_is_refused(text, problem, write, tmp_path):
    with pytest.raises(InputError, match=problem):
        import_maestro([write(text)], tmp_path / "out")
    assert not (tmp_path / "out").exists()


def test_nothing_is_overwritten_unasked_and_never_the_source(write, tmp_path):
    source, own = write("\ufeffappId: a.b\r\n---\r\n- back\r\n", "maestro/a.yaml"), write("mine", "out/a.yaml")
    with pytest.raises(InputError, match="--force"):
        import_maestro([source], own.parent)
    with pytest.raises(InputError, match="one of the Maestro flows"):
        import_maestro([source], source.parent, overwrite=True)
    assert own.read_text() == "mine"
    import_maestro([source], own.parent, overwrite=True)
    assert "- back" in own.read_text()


def test_imported_flows_run_on_a_phone_up_to_what_is_missing(cli, tmp_path, home, monkeypatch):
    monkeypatch.setattr(native, "PAUSE_SECONDS", 0)
    code, printed, _ = cli("import-maestro", FLOWS, "--out", tmp_path / "out")
    assert (code, "settings.yaml, line 17: `runScript` has no equivalent" in printed) == (1, True), printed
    assert "`flows, includeTags` differs" in printed
    with rigs.start("android") as rig:
        rig.device.granted = {"ACCESS_FINE_LOCATION"}
        code, *printed = cli("test", tmp_path / "out/profile.yaml", "-d", rig.address, "--strict")
        assert code == 0, printed
        assert rig.app.saved == {"name": "Ada L. #7", "password": "hunter2-77", "notes": "Ada L. #7"}
        assert (rig.device.granted, rig.app.arguments) == ({"CAMERA"}, {"pin": "007", "onboarded": True})
        assert (rig.app.front, LARDER in rig.app.running) == (LAUNCHER, False)
        assert not [file for file in home.rglob("*.json*") if "hunter2" in file.read_text()]

        _, printed, _ = cli("test", tmp_path / "out/settings.yaml", "-d", rig.address, "--strict", "--json")
    assert "still to be written: flows run no JavaScript" in json.loads(printed)["flows"][0]["reason"]
    assert (rig.app.values["dark_mode"], rig.app.values["units"]) == (True, "Imperial")
    assert rig.app.events[-1] == ("swipe", "Honey salad", "left")
