"""The RWKV-UI preset, with tiny random instances of the real SigLIP, DINOv2, SAM and RWKV classes."""

import json
from dataclasses import replace

import pytest
import torch
from PIL import Image
from safetensors.torch import load_file

from anyscreen.agent import Agent
from anyscreen.devices import Box, Done, Screen, Tap, WebOptions, connect
from anyscreen.devices.image import to_png
from anyscreen.policy import Past, Situation, load_policy
from anyscreen.policy.data.sample_set import write_samples
from anyscreen.policy.data.samples import Sample
from anyscreen.policy.questions import Turn
from anyscreen.policy.vlm.bases import find_base
from anyscreen.policy.vlm.gridded.policy import GriddedPolicy
from anyscreen.policy.vlm.gridded.prompt import IMAGE
from anyscreen.policy.vlm.gridded.rwkv import prepare_rwkv
from tests.policy.vlm import tiny
from tests.policy.vlm.strategies import FORM
from tests.policy.vlm.test_gridded import lively, logged_counts, same


@pytest.fixture(scope="module")
def base(tmp_path_factory):
    folder = tmp_path_factory.mktemp("rwkv-ui")
    encoders = [str(path) for path in tiny.save_three_encoders(folder)]
    return find_base("rwkv-ui").changed(encoder=encoders, language_model=str(tiny.save_rwkv(folder / "rwkv")))


@pytest.fixture(scope="module")
def small(base):
    """16 image tokens in place of 1,024."""
    return lively(base.changed(cell=128, max_text=24))


def test_a_screen_of_any_size_is_1024_tokens(base):
    model = base.load(torch.float32).merged()
    for size in [(1024, 1024), (4096, 4096), (160, 210)]:
        screen = Screen(platform="web", width=size[0], height=size[1], image=to_png(Image.new("RGB", size, "teal")))
        prompt = model.prompter.for_question(screen, Turn(question="?"))
        tokens = model.projector(model.encoder.joined(model.encoder(prompt.views.images)))
        assert (len(prompt.views.images), prompt.ids.count(IMAGE), tokens.shape) == (5, 1024, (1, 1024, 64))


def test_each_quadrant_is_pooled_into_its_own_place_beside_the_whole(small):
    features = torch.randn(5, 16, 3)
    joined, maps = small.encoder.joined(features).reshape(4, 4, 6), features.reshape(5, 4, 4, 3)
    assert torch.equal(joined[..., :3], maps[4])
    for y in range(4):
        for x in range(4):
            patches = maps[y // 2 * 2 + x // 2, y % 2 * 2 : y % 2 * 2 + 2, x % 2 * 2 : x % 2 * 2 + 2]
            torch.testing.assert_close(joined[y, x, 3:], patches.mean((0, 1)))


def test_our_attention_has_the_values_and_gradients_of_transformers_loop(base):
    stock, ours = (tiny.hf.AutoModel.from_pretrained(base.config.language_model).train() for _ in range(2))
    prepare_rwkv(ours)
    torch.manual_seed(0)
    embedded, weights = torch.randn(2, 2, 41, 64)
    outputs = [model(inputs_embeds=embedded).last_hidden_state for model in (stock, ours)]
    torch.testing.assert_close(*outputs, atol=1e-4, rtol=1e-4)
    for output in outputs:
        (output * weights).sum().backward()
    gradients = [[parameter.grad for parameter in model.blocks.parameters()] for model in (stock, ours)]
    torch.testing.assert_close(*gradients, atol=1e-3, rtol=1e-3)


def test_it_says_what_generate_says_and_reads_a_screen_once_for_two_questions(base, small, caplog):
    caplog.set_level("DEBUG", "anyscreen.policy.vlm.gridded")
    policy, stock = (
        GriddedPolicy("tiny", small),
        tiny.hf.AutoModelForCausalLM.from_pretrained(base.config.language_model),
    )
    lengths = []
    for turn in (Turn(question="What is it?"), Turn(question="And this?", region=Box(0, 0, 30, 30))):
        prompt = small.prompter.for_question(FORM, turn)
        embedded = small.embed(prompt, small.encoder(prompt.views.images))[None]
        banned = small.banned.nonzero()[:, 0].tolist()
        ids = stock.generate(inputs_embeds=embedded, max_new_tokens=24, do_sample=False, suppress_tokens=banned)[0]
        assert policy.ask(FORM, turn) == small.vocabulary.decode(ids[ids != small.vocabulary.end]).strip() != ""
        lengths.append(len(prompt.ids))
    assert sum(logged_counts(caplog, "Computed")) == sum(lengths) - prompt.rests[0]


def test_the_state_is_carried_to_the_next_step_and_changes_no_decision(small, caplog):
    caplog.set_level("DEBUG", "anyscreen.policy.vlm.gridded")
    first = Situation("go", FORM, (Past(action=Tap(target=FORM.elements[0])),), frozenset({"drag"}))
    second = replace(first, screen=tiny.squares(1), history=(*first.history, Past(action=Tap(target=(3, 4)))))
    other = replace(first, goal="stay")
    fresh = GriddedPolicy("fresh", small)
    alone = [fresh.decide(second), GriddedPolicy("fresh", small).decide(other)]
    policy = GriddedPolicy("tiny", small)
    policy.decide(first)
    same([policy.decide(second)], alone[:1])
    whole, *_, carried = logged_counts(caplog, "Computed")
    assert whole - carried == small.prompter.for_action(first).rests[0]
    same(policy.decide_many([second, other]), alone)


def test_the_three_stages_build_on_each_other_and_the_result_drives_a_browser(cli, base, tmp_path, site):
    url = site.page("<button onclick='document.title=1'>One</button><button onclick='document.title=2'>Two</button>")
    with connect(url, web=WebOptions(viewport=(128, 128))) as device:
        screen = device.capture()
        tap, talk = Tap(target=screen.find("Two")), Turn(question="What?", answer="Two")
        device.execute(tap)
        pressed = device.capture()
        device.evaluate("document.title = ''; document.activeElement.blur()")
        captions = [Sample(screen=screen, turns=(talk,))]
        ending = Sample(screen=pressed, goal="go", history=(Past(action=tap),), action=Done())
        write_samples(captions, tmp_path / "captions")
        write_samples([*captions, Sample(screen=screen, goal="go", action=tap), ending], tmp_path / "steps")

        def train(stage, data, *options):
            options += ("--batch-size", 3, "--checkpoint-every", 99, "--out", tmp_path / stage)
            code, _, said = cli("train", tmp_path / data, "--stage", stage, *options)
            assert code == 0, said
            course = json.loads((tmp_path / stage / "training.json").read_text())["course"]
            return course["learning_rate"], load_file(tmp_path / stage / "policy.safetensors")

        parts = [word for name in base.config.encoder for word in ("--encoder", name)]
        parts += ["--language-model", base.config.language_model, "--cell", 128]
        rate, first = train("projector", "captions", "--base", "rwkv-ui", *parts)
        assert (rate, {name.split(".")[0] for name in first}) == (1e-3, {"projector"})
        rate, second = train("domain", "captions", "--base", tmp_path / "projector", "--gradient-checkpointing")
        changed = {name.split(".")[0] for name in second}
        assert (rate, changed) == (6e-5, {"projector", "sampler", "pointer", "language", "output"})
        torch.testing.assert_close({name: second[name] for name in first}, first, atol=1e-4, rtol=0)
        faster = ["--lora-rank", 8, "--epochs", 30, "--learning-rate", 1e-2]
        train("visual-prompts", "steps", "--base", tmp_path / "domain", *faster)

        policy = load_policy(tmp_path / "visual-prompts")
        assert policy.ask(screen, talk) == "Two"
        outcome = Agent(device, policy).run("go").header.outcome
        assert (outcome.policy_said_done, device.capture().title) == (True, "2")
