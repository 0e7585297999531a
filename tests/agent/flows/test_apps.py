"""The steps that manage a phone's apps, through real adb and Appium."""

import json

import pytest

from anyscreen.agent import Agent
from anyscreen.agent.flows.export import flow_text
from anyscreen.agent.flows.running.finder import StepFailed
from anyscreen.agent.flows.suite import Suite, cases_of, load_plans
from anyscreen.agent.safety.allow_list import AllowList
from anyscreen.devices import GiveUp, InputError
from anyscreen.devices.actions import Manage
from anyscreen.devices.chores import ClearState
from anyscreen.devices.native import device as native
from anyscreen.episodes import Decision
from anyscreen.episodes.report import write_report
from anyscreen.policy.base import own_steps
from tests import rigs
from tests.devices.moves import AWKWARD
from tests.rigs import usbmuxd
from tests.rigs.android_system import NOW, apk
from tests.rigs.app import CLOCK, LARDER, LAUNCHER
from tests.support.scripted import Queued

NEW = "com.example.pantry"


@pytest.fixture(autouse=True)
def _no_pauses(monkeypatch):
    monkeypatch.setattr(native, "PAUSE_SECONDS", 0)


@pytest.fixture
def android():
    with rigs.start("android") as rig:
        yield rig


@pytest.fixture
def iphone():
    with rigs.start("iphone") as rig:
        yield rig


@pytest.fixture
def play(write):
    def play(rig, *steps, top=None, **options):
        flow = write(json.dumps({"timeout": 0, "steps": steps} | (top or {})), "suite/flow.yaml")
        plans = load_plans([flow], root=None, variables={}, secrets=set())
        (result,) = Suite(Queued(), strict=True, **options).run(cases_of(plans, [rig.address]))
        return result

    return play


def refusal(agent, **step):
    with pytest.raises(StepFailed) as failure:
        agent.step(**step)
    return str(failure.value)


def test_an_android_flow_begins_on_the_home_screen_with_a_clean_app(android, play, write, tmp_path, monkeypatch):
    monkeypatch.setenv("API_KEY", "plum-$tree 77")
    write(apk(NEW, "Pantry"), "suite/build/it's $(new).apk")
    phone, app = android.device, android.app
    app.front, app.stack, app.values["name"] = LAUNCHER, ["Kitchen", "Profile"], "Ada"
    given = {
        "arguments": {"note": AWKWARD, "key": "{{API_KEY}}", "pin": "007"},
        "typed_arguments": {"on": True, "n": 3},
    }
    steps = [
        {"install": "build/it's $(new).apk", "app": NEW},
        {"clear_state": LARDER, "approve": True},
        {"permissions": {"All": "allow", "location": "deny", "siri": "deny"}, "app": LARDER},
        {"launch": LARDER, **given},
        {"expect": "Recipes"},
        {"open": "larder://Settings"},
        {"expect": "Dark mode"},
        {"stop": LARDER},
    ]
    result = play(android, *steps, top={"secrets": "API_KEY"}, allowed=AllowList([LARDER, NEW, "larder"]))
    assert result.status == "done", result.reason
    assert (app.installed[NEW], app.values["name"], phone.granted, app.front) == ("Pantry", "", {"CAMERA"}, LAUNCHER)
    assert app.arguments == {"note": AWKWARD, "key": "plum-$tree 77", "pin": "007", "on": True, "n": 3}
    assert not [name for name in phone.files if name.endswith(".apk")]
    assert not [file for file in result.episode.path.rglob("*.json*") if "plum" in file.read_text()]
    assert [step.action.kind for step in own_steps(result.episode.steps)] == ["open"]  # all that training sees
    exported = write(flow_text(result.episode, tmp_path), "suite/exported.yaml")
    (plan,) = load_plans([exported], root=None, variables={}, secrets=set())
    assert [step.kind.leading_key() for step in plan.flow.steps] == [next(iter(step)) for step in steps]
    assert plan.flow.steps[3].kind.chore() == result.episode.steps[3].action.chore


def test_killing_keeps_an_apps_place_and_launching_does_not(android):
    android.app.stack += ["Settings"]
    with Agent(android.address, Queued()) as agent:
        agent.step(kill=LARDER)
        assert LARDER not in android.app.running
        agent.step(launch=LARDER, restart=False)
        assert android.app.page == "Settings"
        agent.step(launch=LARDER)
        assert android.app.page == "Kitchen"


@pytest.mark.parametrize(("platform", "built_wide"), [("android", False), ("android", True), ("iphone", False)])
def test_location_and_orientation_hold_until_the_end(platform, built_wide):
    def places():
        return set(rig.device.providers.values()) if platform == "android" else {rig.device.location} - {None}

    with rigs.start(platform) as rig:
        if built_wide:
            rig.device.built_wide = True
            rig.stage.rotate()
        with Agent(rig.address, Queued()) as agent:
            agent.step(location="-33.8568, 151.2153")
            agent.step(orientation="Portrait" if built_wide else "landscape_right")
            assert (rig.stage.width > rig.stage.height, places()) == (not built_wide, {(-33.8568, 151.2153)})
            agent.step(tap="Settings")
        assert (rig.stage.width > rig.stage.height, places(), rig.app.page) == (built_wide, set(), "Settings")


def test_android_says_why_a_chore_cannot_be_done(android, write):
    android.device.version = 11
    with Agent(android.address, Queued(), approve=True, variables={"bad": "x.y; input tap 1 1"}) as agent:
        for step, problem in [
            ({"stop": "com.example.lardr"}, "com.example.lardr is not installed"),
            ({"clear_state": "{{bad}}"}, "is not an app's id"),
            ({"location": "{{bad}}"}, "is not a latitude"),
            ({"location": "1, 2"}, "needs Android 12"),
            ({"install": "none.apk"}, "There is no file"),
            ({"install": str(write("x", "a.aab"))}, "Build a universal APK"),
            ({"install": str(write("x", "a.apk"))}, "INSTALL_PARSE_FAILED_NOT_APK"),
            ({"install": str(write(apk(NEW, "P"), "b.apk")), "app": LARDER}, "another app than `app` names"),
            ({"permissions": {"android.permission.READ_CONTACTS": "allow"}, "app": LARDER}, "does not ask for"),
            ({"permissions": {"notifications": "deny"}, "app": LARDER}, "does not ask for notifications"),
            ({"permissions": {"sms": "deny"}, "app": LARDER}, "system fixed"),
        ]:
            assert problem in refusal(agent, **step)
    assert (android.device.inputs(), NEW in android.app.installed) == ([], False)


def test_a_flow_keeps_to_its_folder_its_allow_list_and_its_approvals(android, play, write, tmp_path):
    outside = write(apk(NEW, "Pantry"), "pantry.apk")
    write(apk(NEW, "Pantry"), "suite/pantry.apk")
    (tmp_path / "suite/Linked.app").mkdir()
    (tmp_path / "suite/Linked.app/data").symlink_to(outside)
    android.app.values["name"], only = "Ada", {"allowed": AllowList([CLOCK]), "approver": lambda _: True}
    for step, options, status, problem in [
        ({"install": "../pantry.apk"}, {}, "failed", "is outside"),
        ({"install": "Linked.app"}, {}, "failed", "is outside"),
        ({"install": "pantry.apk"}, only, "failed", "say which app the file holds"),
        ({"install": "pantry.apk", "app": CLOCK}, only, "failed", "another app"),
        ({"clear_state": LARDER}, only, "failed", "is not on the allow-list"),
        ({"clear_state": LARDER}, {}, "needs_approval", "would delete data for good"),
    ]:
        result = play(android, step, **options)
        assert (result.status, problem in result.reason) == (status, True), result.reason
    assert (android.app.values["name"], NEW in android.app.installed) == ("Ada", False)


def test_no_policy_can_clear_an_app(android):
    class Wiper:
        name = "script"

        def decide(self, situation):
            assert "manage" not in situation.allowed
            return Decision(action=Manage(chore=ClearState(app=LARDER)), by="script")

    android.app.values["name"] = "Ada"
    with Agent(android.address, Wiper(), approve=True) as agent:
        episode = agent.run(f"clear the state of {LARDER}", max_steps=2)
    assert (episode.status, android.app.values["name"]) == ("failed", "Ada")
    assert "Only a step that a person wrote" in episode.steps[0].error


def test_a_crash_leaves_the_apps_own_log_without_secrets(android, play, monkeypatch):
    monkeypatch.setenv("API_KEY", "plum-tree-7731-x")
    log, android.app.crashes_on_launch = android.device.log, True
    log(77, "Larder", f"{LARDER} crashed yesterday", at=NOW - 5)
    log(500, "ActivityManager", f"Start proc 4321:{LARDER}/u0a7 for top-activity")
    log(4321, "Http", 'sent plum-tree-7731-x\ncut at plum-tree-77\nAuthorization: Basic c2FtOg\n{"token": "t0k3n"}')
    log(4321, "AndroidRuntime", "FATAL EXCEPTION: main\njava.lang.IllegalStateException: <b>no shelf</b>")
    log(900, "Chat", f"a private message about {LARDER}.pro")
    failed = play(android, {"launch": LARDER}, top={"secrets": "API_KEY"})
    assert [line.partition(": ")[2] for line in failed.episode.header.outcome.device_log] == [
        f"Start proc 4321:{LARDER}/u0a7 for top-activity",
        "sent {{API_KEY}}",
        "cut at {{API_KEY, in part}}",
        "Authorization: …",
        '{"token": …',
        "FATAL EXCEPTION: main",
        "java.lang.IllegalStateException: <b>no shelf</b>",
    ]
    assert "&lt;b&gt;no shelf" in write_report([failed.episode]).read_text()
    assert play(android, {"stop": LARDER}).episode.header.outcome.device_log == ()
    assert play(android, {"stop": LARDER}, allowed=AllowList([CLOCK])).episode.header.outcome.device_log == ()


def test_a_crash_out_of_the_allow_list_keeps_the_log_of_listed_apps_only(android, play):
    android.device.log(500, "ActivityManager", f"Process {LARDER} has died\nDisplayed {LAUNCHER}")
    failed = play(android, {"stop": LARDER}, {"tap": "Settings"}, allowed=AllowList([LARDER]))
    assert "is not on the allow-list" in failed.reason
    assert [line.partition(": ")[2] for line in failed.episode.header.outcome.device_log] == [
        f"Process {LARDER} has died"
    ]


def test_a_row_answers_to_one_of_its_texts_and_a_password_argument_is_not_stored(android, play, tmp_path):
    launch = {"launch": LARDER, "arguments": {"password": "hunter2-77"}}
    result = play(android, launch, {"tap": "Settings"}, {"tap": "Units"}, {"tap": "Imperial"})
    assert (result.status, android.app.values["units"]) == ("done", "Imperial"), result.reason
    assert android.app.arguments == {"password": "hunter2-77"}
    assert not [file for file in result.episode.path.rglob("*.json*") if "hunter2" in file.read_text()]
    assert f"- launch: {LARDER}" in flow_text(result.episode, tmp_path, plain=True)


def test_a_command_that_fails_has_the_log_too(android):
    android.device.log(android.app.pid(LARDER), "Larder", "no shelf")
    with Agent(android.address, Queued(GiveUp(reason="No."))) as agent:
        assert agent.run("cook").header.outcome.device_log[0].endswith("Larder: no shelf")


def test_an_iphone_on_a_cable_is_installed_on_cleared_and_read(iphone, play, write, tmp_path):
    write("", "suite/larder.ipa").write_bytes(usbmuxd.ipa(LARDER, "Larder"))
    iphone.app.values["name"] = "Ada"
    log = [
        f"Nov 14 22:13:20 iPhone runningboardd[33] <Notice>: Launched [app<{LARDER}>:612]",
        "Nov 14 22:13:21 iPhone Larder(Foundation)[612] <Error>: no shelf, password=hunter2",
        "    and more of it",
        "Nov 14 22:13:22 iPhone Chat[700] <Notice>: a private message",
        "    and more of that",
    ]
    with usbmuxd.plugged_in(iphone.device, log):
        result = play(
            iphone,
            {"install": "larder.ipa", "app": LARDER},
            {"clear_state": LARDER, "approve": True},
            {"permissions": {"camera": "ask", "sms": "ask"}, "app": LARDER},
            {"launch": LARDER, "arguments": {"note": AWKWARD}, "typed_arguments": {"on": True}},
            {"open": "larder://Settings"},
            {"expect": "Basket"},
        )
    assert '"Basket" is not on the screen' in result.reason
    assert (iphone.app.values["name"], iphone.app.page, iphone.device.resets) == ("", "Settings", [(LARDER, 6)])
    assert iphone.app.arguments == ["-note", AWKWARD, "-on", "true", "on"]
    assert result.episode.header.outcome.device_log == (log[0], log[1].replace("hunter2", "…"), log[2])


def test_ios_says_why_a_chore_cannot_be_done(iphone, write):
    other = write("", "other.ipa")
    other.write_bytes(usbmuxd.ipa(NEW, "Pantry"))
    with Agent(iphone.address, Queued(), approve=True) as agent:
        for step, problem in [
            ({"clear_state": LARDER}, "only by installing it anew"),
            ({"clear_keychain": True}, "Only a simulator's"),
            ({"permissions": {"all": "allow"}, "app": LARDER}, "Use `ask`"),
            ({"permissions": {"notifications": "ask"}, "app": LARDER}, "cannot reset notifications"),
            ({"install": str(write("x", "a.ipa"))}, "holds no iOS app"),
            ({"install": str(other), "app": LARDER}, f"holds {NEW}"),
            ({"launch": NEW}, "unknown to FrontBoard"),
        ]:
            assert problem in refusal(agent, **step)
        iphone.app.crashes_on_launch = True
        assert "may have crashed" in refusal(agent, launch=LARDER)
        assert agent.episode.header.outcome.device_log == ()


@pytest.mark.parametrize(
    ("step", "problem"),
    [
        ("launch: Larder", "is not an app's id"),
        ("location: 91, 10", "is not a latitude and a longitude"),
        ("location: 59,91 10,75", "is not a latitude and a longitude"),
        ("orientation: sideways", "should be 'portrait'"),
        ("{permissions: {camra: allow}, app: a.b}", "There is no permission 'camra'"),
        ("{permissions: {camera: yes}, app: a.b}", "should be 'allow', 'deny' or 'ask'"),
        ("permissions: {camera: allow}", "`permissions` needs `app`"),
        ("{launch: a.b, typed_arguments: {server: staging}}", "Put text under `arguments`"),
    ],
)
def test_a_mistake_is_found_before_the_run(step, problem, write):
    with pytest.raises(InputError, match=f"line 2: .*{problem}"):
        load_plans([write(f"steps:\n- {step}")], root=None, variables={}, secrets=set())
