"""`hf:` with tiny random instances of the real Qwen classes."""

from dataclasses import replace

import pytest

from anyscreen.devices import InputError, ModelError, Tap
from anyscreen.policy import Situation, load_policy
from anyscreen.policy.data.sample_set import write_samples
from anyscreen.policy.data.samples import Sample
from anyscreen.policy.questions import Turn
from anyscreen.policy.usage import metered
from anyscreen.policy.vlm.chat.dialects import DIALECTS
from tests.policy.vlm import tiny


@pytest.mark.parametrize(
    ("family", "dialect", "tokens"), [("qwen3_vl", "qwen3-vl", 14 * 7), ("qwen2_5_vl", "qwen2.5-vl", 16 * 9)]
)
def test_the_grid_limit_sets_the_pixels_and_nonsense_that_never_ends_is_an_error(tmp_path, family, dialect, tokens):
    policy = load_policy(f"hf:{tiny.save_qwen(tmp_path / 'model', family)}?grid_limit=2&max_tokens=5")
    assert policy.dialect == replace(DIALECTS[dialect], max_pixels=336**2)
    situation = Situation("say <|image_pad|>", tiny.squares(0).model_copy(update={"width": 1280, "height": 720}))
    ids = policy.model.inputs(policy.dialect.messages(policy.dialect.model_image(situation)))["input_ids"]
    assert (ids == policy.model.network.config.image_token_id).sum() == tokens
    with metered() as meter, pytest.raises(ModelError, match="max_tokens=20"):
        policy.decide(situation)
    assert meter.usage.output_tokens == 5 * meter.usage.calls > 0


def test_a_hub_model_is_tuned_by_the_same_trainer_and_then_speaks_its_dialect(cli, tmp_path):
    screen, base = tiny.squares(0), f"hf:{tiny.save_qwen(tmp_path / 'GUI-Owl-1.5-tiny')}"
    tap, talk = Tap(target=tiny.CORNERS[1].center), Turn(question="What?", answer="Squares")
    write_samples(
        [Sample(screen=screen, goal="go", action=tap), Sample(screen=screen, turns=(talk,))], tmp_path / "set"
    )
    tuning = ["--grid-limit", 2, "--epochs", 70, "--batch-size", 2, "--learning-rate", 1e-2, "--checkpoint-every", 99]
    code, _, said = cli("train", tmp_path / "set", "--base", base, *tuning, "--out", tmp_path / "out")
    assert code == 0, said
    policy = load_policy(tmp_path / "out")
    assert policy.decide(Situation("go", screen)).action == tap
    assert policy.ask(screen, talk) == "Squares"


@pytest.mark.parametrize(
    ("name", "error", "message"),
    [
        ("hf:", InputError, "names no model"),
        ("hf:a/b?colour=red", InputError, "no option 'colour'"),
        ("hf:/no/such/folder", ModelError, "Cannot load the model /no/such/folder"),
        ("smol?cells=3", InputError, "smol has no option 'cells'"),
        ("smol?cell=big", InputError, "cell"),
        ("~tuned", InputError, "Unknown policy '~tuned'"),
        ("http://", InputError, "names no host"),
        ("smoll", InputError, "Unknown policy 'smoll'"),
    ],
)
def test_a_bad_name_is_explained(name, error, message):
    with pytest.raises(error, match=message):
        load_policy(name)
