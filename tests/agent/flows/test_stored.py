"""A flow and its replay as version 1 wrote them. Never regenerate these: add samples of later formats beside them."""

import contextlib
import json
import shutil

from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from anyscreen.devices import InputError
from anyscreen.episodes import Episode
from anyscreen.policy.replay.store import Replays
from tests.agent.test_faults import STORED_EPISODE, spoiled
from tests.support.paths import STORED
from tests.support.scripted import sent

PAGE = """<label>Name <input id=who></label><button onclick="out.textContent = 'Saved ' + who.value">Save</button>
<label><input type=checkbox> Public</label><p id=out></p>"""


def test_a_flow_and_a_replay_of_format_1_still_play(play, home):
    (home / "replays").mkdir(parents=True)
    shutil.copy(STORED / "replay-1.json", home / "replays" / "flow.web.json")
    result = play((STORED / "flow-1.yaml").read_text(), PAGE, strict=True)
    assert (result.status, sent(result)) == ("done", ['type "Ada" into "Name"', 'tap "Save"', 'tap "Public"'])


@settings(suppress_health_check=[HealthCheck.function_scoped_fixture], max_examples=150)
@given(st.data())
def test_a_spoiled_replay_is_usable_or_is_refused(data):
    replays, episode = Replays("flow"), Episode.load(STORED_EPISODE)
    screen = episode.screen(episode.steps[0].screen, image=False)
    replays.path("web").parent.mkdir(parents=True, exist_ok=True)
    replays.path("web").write_text(json.dumps(spoiled(json.loads((STORED / "replay-1.json").read_text()), data)))
    with contextlib.suppress(InputError):
        found = replays.find("web", "name it {{who}} and save", "", {"who": "Bo"})
        for step in found[0].steps if found and found[0].fits(screen, {}) else ():
            target = step.filled({"who": "Bo"}).target
            assert (target and target.find(screen)) in (None, *screen.elements)
