"""A small policy's guess is trusted only where the command names it."""

from dataclasses import replace

import pytest

from anyscreen.agent.verify.doubts.alignment import Alignment
from anyscreen.agent.verify.doubts.guesses import unfounded
from anyscreen.agent.verify.evidence.trajectory import Trajectory
from anyscreen.agent.verify.verifier import verify
from tests.agent.verify.test_free_wording import control, page
from tests.agent.verify.test_look_alikes import link, played

REPORT = page(
    "Yields",
    link("2030-12", 1),
    link("Show", 2),
    link("Fallow plots", 3),
    link("Harvest", 4),
    *(control("Revert", 5 + at, context=f"Draft {at}") for at in (1, 2, 3)),
)
OPENED = page("Farm", link("Back", 1))


def objection_to(command, label, confidence, *, hesitates=False):
    (tap,) = played(REPORT.model_copy(update={"elements": REPORT.elements[:5]}), (label, OPENED))
    decision = tap.step.decision.model_copy(update={"confidence": confidence, "small_model": True})
    tap = replace(tap, before=REPORT, step=tap.step.model_copy(update={"decision": decision}))
    run = Trajectory(command, (tap,), OPENED)
    return unfounded(Alignment(run, verify(run)), hesitates=hesitates)


@pytest.mark.parametrize(
    ("command", "label", "why"),
    [
        ("show the fallow plots", "Fallow plots", ""),
        ("revert to draft 1", "Revert", ""),
        ("show the wanted items", "Show", "does not name it"),
        ("limit it to 2030", "2030-12", "does not name it"),
        ("revert to draft 7", "Revert", "does not name it"),
        ("show the harvest in tonnes", "Harvest", 'bears out "tonnes"'),
    ],
)
def test_a_guess_must_be_borne_out_to_the_letter(command, label, why):
    guessed = objection_to(command, label, 0.45)
    assert why in guessed if why else not guessed
    assert not objection_to(command, label, 0.9)


def test_a_done_that_is_a_guess_leaves_no_word_over():
    assert "tonnes" in objection_to("show the harvest in tonnes", "Harvest", 0.9, hesitates=True)
    assert not objection_to("show the harvest", "Harvest", 0.9, hesitates=True)
