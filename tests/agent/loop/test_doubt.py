"""What happens when a policy is not sure."""

import io

import pytest

from anyscreen.agent import Agent
from anyscreen.agent.cli.asking import AskWhenUnsure
from anyscreen.devices import Done, Tap
from anyscreen.episodes import Decision

PAGE = "".join(f"<button onclick=document.title='{name}'>{name}</button>" for name in ["Delete", "Keep"])


class Guessing:
    """Taps the element at one place, once."""

    name = "guessing"

    def __init__(self, confidence, place=-1):
        self.confidence, self.place = confidence, place

    def decide(self, situation):
        if any(past.action.kind == "tap" for past in situation.history):
            return Decision(action=Done(), by=self.name)
        action = Tap(target=situation.screen.elements[self.place])
        return Decision(action=action, by=self.name, confidence=self.confidence, candidates=(0, 1))


@pytest.mark.parametrize(("confidence", "status", "title"), [(0.4, "failed", ""), (0.8, "done", "Delete")])
def test_nothing_risky_is_done_on_a_guess_even_if_approved(show, confidence, status, title):
    device = show(PAGE)
    assert Agent(device, Guessing(confidence, 0), approve=True).run("delete it").status == status
    assert device.evaluate("document.title") == title


def test_a_doubtful_tap_waits_for_what_is_still_loading(show):
    late = "<button onclick=document.title=1>Late</button>"
    device = show(f"<button onclick=\"setTimeout(() => document.body.innerHTML += '{late}', 2500)\">Open</button>")
    device.execute(Tap(target=device.capture().find("Open")))
    Agent(device, Guessing(0.7)).run("tap the late one")
    assert device.evaluate("document.title") == "1"


@pytest.mark.parametrize(("typed", "status", "title"), [("2\n", "done", "Keep"), ("\n", "failed", "")])
def test_the_person_in_the_shell_chooses(show, monkeypatch, capsys, typed, status, title):
    monkeypatch.setattr("sys.stdin", io.StringIO(typed))
    device = show(PAGE)
    episode = Agent(device, AskWhenUnsure(Guessing(0.3, 0))).run("keep it")
    assert (episode.status, episode.steps[0].decision.by, device.evaluate("document.title")) == (
        status,
        "person",
        title,
    )
    assert '2. tap "Keep"' in capsys.readouterr().err
