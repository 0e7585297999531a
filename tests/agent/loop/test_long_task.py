"""A task of over fifty steps in two apps, by a model that remembers nothing but its prompt."""

import json
import re

import pytest

from anyscreen.agent import Agent
from anyscreen.devices import connect
from anyscreen.policy.vlm.chat.dialects import DIALECTS
from anyscreen.policy.vlm.chat.model import Completion
from anyscreen.policy.vlm.chat.policy import ChatPolicy
from tests.support.site import Site

CODES = {name: str(4001 + 37 * n) for n, name in enumerate(["Ana", "Bo", "Cyra", "Dev", "Eli", "Fay", "Gus", "Hal"])}
REGISTER = """<title>Register</title><script>log = []</script>
<p><label>Member <input id=who></label><p><label>Code <input id=code></label>
<p><button onclick="log.push([who.value, code.value]); out.textContent = `Added ${who.value}`;
who.value = code.value = ''">Add</button><p id=out role=status></p>"""


class Clerk:
    def __init__(self, register):
        self.register = register

    def complete(self, messages, schema, tools):
        if schema is None:
            return Completion("MET: each was added.")
        steps, _, screen = messages[-1].text.partition("\n\nScreen (web)")
        note, *actions = self.next_in(steps, screen)
        return Completion(json.dumps({"reason": "It is next.", "note": note, "actions": actions}))

    def next_in(self, steps, screen):
        def on(label, verb="tap", text=None):
            return {"action": verb, "target": int(re.search(rf'\[(\d+)\]\w+ "{label}"', screen)[1]), "text": text}

        if not (plan := re.search(r'note: "Plan: ([\w ]+)"', steps)):
            names = " ".join(re.findall(r'link "(\w+)"', screen))
            return f"Plan: {names}", {"action": "tab", "text": self.register}
        if not (name := next((name for name in plan[1].split() if f'"Added {name}"' not in steps), None)):
            return None, {"action": "done"}
        known = re.search(rf'note: "{name} has (\d+)"', steps)
        if shown := re.search(r"Locker code: (\d+)", screen):
            return f"{name} has {shown[1]}", {"action": "back"}, {"action": "tab", "text": "2"}
        if screen.startswith(': "Roster"'):
            return None, on(name)
        if not known:
            return None, {"action": "tab", "text": "1"}
        return None, on("Member", "type", name), on("Code", "type", known[1]), on("Add")


@pytest.fixture
def enrol(site, tmp_path):
    def enrol(max_steps):
        pages = {name: site.page(f"<h1>{name}</h1><p>Locker code: {code}") for name, code in CODES.items()}
        links = "".join(f"<p><a href={url}>{name}</a>" for name, url in pages.items())
        with Site(tmp_path) as other, connect(site.page(f"<title>Roster</title>{links}")) as device:
            policy = ChatPolicy("clerk", Clerk(register := other.page(REGISTER)), DIALECTS["marks"])
            command = f"add every member of the roster with their locker code to the register at {register}"
            return Agent(device, policy).run(command, max_steps=max_steps), dict(device.evaluate("window.log || []"))

    return enrol


def test_notes_and_a_plan_carry_values_between_two_apps(enrol):
    episode, added = enrol(70)
    assert (episode.status, added, len(episode.steps) > 50) == ("done", CODES, True), episode.reason


def test_a_model_that_is_stopped_with_more_to_do_is_not_done_though_the_app_has_confirmed_a_part(enrol):
    episode, added = enrol(8)
    assert (episode.status, list(added), episode.reason[:12]) == ("failed", ["Ana"], "Out of steps")
