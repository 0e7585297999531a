"""A tiny gridded model learns a task from pixels alone, through the commands, and then acts in a browser."""

import json

from anyscreen.agent import Agent
from anyscreen.devices import WebOptions, connect
from anyscreen.policy import Situation, load_policy
from tests.policy.vlm import tiny

PAGE = """<canvas id=c width=64 height=64 style="position:fixed;left:0;top:0;zoom:2;image-rendering:pixelated"></canvas>
<script>
const pen = c.getContext("2d"), corners = %s, colours = %s;
corners.forEach(([x, y], n) => { pen.fillStyle = `rgb(${colours[n]})`; pen.fillRect(x, y, 24, 24) });
c.onclick = e => document.title = corners.findIndex(b => [e.x, e.y].every((v, n) => b[n] < v / 2 && v / 2 < b[n + 2]));
</script>"""


def test_a_tiny_model_learns_to_find_the_red_square_and_taps_it(cli, tiny_options, tmp_path, site):
    episodes, out = tiny.record_squares(tmp_path / "episodes", 48, zoom=2), tmp_path / "squares"
    tuning = ["--full", "--learning-rate", 3e-3, "--epochs", 25, "--max-elements", 0, "--micro-batch", 8]
    code, _, said = cli("train", episodes, *tiny_options, *tuning, "--checkpoint-every", 1000, "--out", out)
    assert code == 0, said
    assert sorted(file.name for file in out.iterdir()) == [
        "loss.png",
        "policy.json",
        "policy.safetensors",
        "training.json",
    ]
    assert json.loads((out / "training.json").read_text())["validations"][-1]["exact"] > 0.85

    policy, unseen = load_policy(out), range(1000, 1020)
    taps = [
        policy.decide(Situation(tiny.GOAL, tiny.squares(seed, listed=False, zoom=2))).action.target for seed in unseen
    ]
    assert sum(tiny.red_square(seed, zoom=2).box.contains(tap) for seed, tap in zip(unseen, taps, strict=True)) >= 18

    colours, red = tiny.colours(2000)
    url = site.page(PAGE % (json.dumps(tiny.CORNERS), json.dumps(colours)))
    with connect(url, web=WebOptions(viewport=(128, 128))) as device:
        episode = Agent(device, policy).run(tiny.GOAL)
        assert (episode.header.outcome.policy_said_done, device.capture().title) == (True, str(red))
