"""Weights name their features and outputs, so those that were trained with fewer still run, and can learn the rest."""

import shutil

import numpy as np
import pytest
import torch

from anyscreen.devices import Box, Element, InputError, Role, Screen, Tap
from anyscreen.policy import Past, Situation, load_policy
from anyscreen.policy.pointer.checkpoint import POINTER_FILE, SHIPPED, write_weights
from anyscreen.policy.pointer.features.situation import full_signature
from anyscreen.policy.pointer.network import Batch, PointerNet
from anyscreen.policy.pointer.reader import SituationReader
from anyscreen.policy.pointer.signature import Signature
from anyscreen.policy.pointer.training.train import load_net
from anyscreen.policy.pointer.vision.icons import ICONS_FILE

BUTTONS = tuple(
    Element(role=Role.BUTTON, label=label, box=Box(0, 30 * n, 90, 30 * n + 20), tappable=True)
    for n, label in enumerate(["Open", "Save", "Close"])
)
SITUATION = Situation(
    "tap Open, then Save",
    Screen(platform="web", width=200, height=200, elements=BUTTONS),
    (Past(action=Tap(target=BUTTONS[0])),),
)


def folder_with(net, folder, signature=None):
    shutil.copy(SHIPPED / ICONS_FILE, folder)
    write_weights(folder / POINTER_FILE, net, signature or net.signature)
    return folder


@pytest.fixture
def older(tmp_path):
    """Random weights that know two names in three of each group, in another order."""
    torch.manual_seed(0)
    fewer = {group: [name for n, name in enumerate(names) if n % 3][::-1] for group, names in full_signature()}
    return folder_with(PointerNet(Signature(**fewer)), tmp_path)


@torch.no_grad()
def scores(net):
    reading = net.eval()(Batch.of([SituationReader(SHIPPED, net.signature).read(SITUATION).features]))
    return {net.signature.output_at(n): float(score) for n, score in enumerate(reading.actions[0])}, reading.scrolls


def test_weights_with_fewer_features_and_outputs_run(older):
    policy = load_policy(older)
    chances = policy.chances(SituationReader(older, policy.signature).read(SITUATION).features)[0]
    wanted = torch.tensor(list(scores(load_net(older))[0].values())).softmax(0)
    np.testing.assert_allclose(chances, wanted, rtol=0.01)


def test_what_is_added_starts_at_zero(older):
    net = load_net(older)
    wider = net.extended(full_signature())
    (before, scrolls), (after, same_scrolls) = scores(net), scores(wider)
    assert [set(names) for _, names in wider.signature] == [set(names) for _, names in full_signature()]
    assert {output: after[output] for output in before} == pytest.approx(before, abs=1e-4)
    torch.testing.assert_close(same_scrolls, scrolls)
    assert {score for (name, row), score in after.items() if row < 0 and (name, row) not in before} == {0}


def test_weights_that_need_an_unknown_feature_are_refused(tmp_path):
    newer = full_signature().model_copy(update={"elements": ("smells nice",)})
    with pytest.raises(InputError, match=r"'smells nice'.*Upgrade"):
        load_policy(folder_with(PointerNet(newer), tmp_path))


def test_weights_that_do_not_fit_their_signature_are_refused(older):
    with pytest.raises(InputError, match="does not hold pointer weights"):
        load_policy(folder_with(load_net(older), older, full_signature()))
