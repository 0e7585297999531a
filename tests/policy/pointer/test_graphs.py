"""The exported graphs compute what the torch networks do. If not, run `anyscreen.policy.pointer.training.exporting`."""

import subprocess
import sys

import numpy as np
import pytest
import torch

from anyscreen.devices import Box, Element, Role, Screen, Tap
from anyscreen.policy import Past, Situation
from anyscreen.policy.pointer.checkpoint import SHIPPED, write_weights
from anyscreen.policy.pointer.graph import Graph
from anyscreen.policy.pointer.network import Batch, IconNet
from anyscreen.policy.pointer.reader import SituationReader
from anyscreen.policy.pointer.training.train import load_net
from anyscreen.policy.pointer.vision.icons import SIDE


@pytest.mark.parametrize(
    ("command", "count", "steps", "row"),
    [
        ("stop", 0, 0, -1),
        ("type Oslo into Field 0", 1, 1, 0),
        ("put 4 in the third field, tap Field 1 and press Enter", 5, 0, 2),
        ("tap Field 7, then set Field 30 to blue " * 6, 80, 30, 11),
    ],
)
def test_the_pointer_graph(pointer, command, count, steps, row):
    elements = tuple(
        Element(role=Role.TEXT_FIELD, label=f"Field {n}", box=Box(0, 20 * n, 90, 20 * n + 18), tappable=True)
        for n in range(count)
    )
    history = tuple(Past(action=Tap(target=element), effect="changed") for element in elements[:steps])
    situation = Situation(command, Screen(platform="web", width=400, height=600, elements=elements), history)
    features = SituationReader(SHIPPED, pointer.signature).read(situation).features
    net, batch = load_net(SHIPPED).eval(), Batch.of([features])
    with torch.no_grad():
        reading = net(batch)
        scores = reading.actions, reading.scrolls, net.span(reading, batch, torch.tensor([0]), torch.tensor([row]))
    for chances, wanted in zip(pointer.chances(features, row), scores, strict=True):
        np.testing.assert_allclose(chances, wanted[0].softmax(0), rtol=0.01, atol=1e-7)


def test_the_icon_graph_takes_any_number_of_classes(tmp_path):
    torch.manual_seed(0)
    net, inks = IconNet(5).half().float().eval(), 50 * torch.rand(2, SIDE, SIDE)
    write_weights(tmp_path / "icons", net)
    (chances,) = Graph("icon", tmp_path / "icons").run(inks=inks.numpy())
    np.testing.assert_allclose(chances, net(inks).softmax(1).detach(), rtol=1e-4)


def test_deciding_loads_no_torch():
    script = """import sys
from anyscreen.agent import Agent
with Agent("about:blank") as agent:
    print(agent.run("scroll down").steps[0].decision.by, "torch" in sys.modules)"""
    assert subprocess.check_output([sys.executable, "-c", script], text=True).split() == ["pointer", "False"]
