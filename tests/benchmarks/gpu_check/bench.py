"""What the checks run on: `gemma-2b` with random weights at its full size on a GPU, and at a tiny size elsewhere."""

import json
import time
from dataclasses import dataclass
from pathlib import Path

import pytest
import torch
import transformers as hf
from tokenizers import Tokenizer

from anyscreen.policy.vlm.bases import BaseModelSpec
from anyscreen.policy.vlm.gridded.config import GriddedConfig
from anyscreen.policy.vlm.gridded.policy import GriddedPolicy
from anyscreen.policy.vlm.local import local_policy
from tests.benchmarks.gridded_speed import REPLY_TOKENS, page
from tests.policy.vlm import tiny
from tests.support.graphs import imitated_graph


def layers(count, width, inner, heads):
    return {"num_hidden_layers": count, "hidden_size": width, "intermediate_size": inner, "num_attention_heads": heads}


@dataclass(frozen=True)
class Size:
    name: str
    encoder: dict
    language: dict
    screens: list[tuple[int, int]]
    """The first is the one that is timed."""
    elements: int
    requests: int
    rounds: int
    learning_rate: float
    matrix_side: int
    sampler_width: int | None = None


FULL = Size(
    "full",
    encoder=layers(24, 1024, 4096, 16) | {"image_size": 336, "patch_size": 14},
    language=layers(18, 2048, 16384, 8) | {"head_dim": 256, "vocab_size": 256_000},
    screens=[(1680, 1008), (320, 320), (1080, 2400), (1280, 720), (2048, 2732), (1920, 1080), (672, 336)],
    elements=20,
    requests=200,
    rounds=9,
    learning_rate=2e-5,
    matrix_side=8192,
)
TINY = Size(
    "tiny",
    encoder=layers(2, 32, 64, 2) | {"image_size": 64, "patch_size": 16},
    language=layers(1, 32, 64, 2) | {"head_dim": 16, "vocab_size": 2048, "initializer_range": 0.16},
    screens=[(128, 64), (64, 64), (64, 192)],
    elements=1,
    requests=38,
    rounds=1,
    learning_rate=1e-3,
    matrix_side=64,
    sampler_width=8,
)


@dataclass(frozen=True)
class Bench:
    size: Size
    device: torch.device
    precision: str
    """The 16 bits that the device runs in, as `ANYSCREEN_PRECISION` names them."""
    folder: Path

    @property
    def base(self):
        parts = {"encoder": str(self.folder / "clip"), "language_model": str(self.folder / "gemma")}
        return BaseModelSpec(GriddedConfig(**parts, sampler_width=self.size.sampler_width, max_text=REPLY_TOKENS))

    def save_models(self):
        """On disk, so that they are loaded as a user's are."""
        torch.manual_seed(0)
        words = _tokenizer(self.size.language["vocab_size"])
        clip = hf.CLIPConfig(vision_config=self.size.encoder, text_config=layers(1, 8, 8, 1))
        gemma = hf.GemmaConfig(
            **self.size.language, num_key_value_heads=1, max_position_embeddings=8192, eos_token_id=words.eos_token_id
        )
        for name, kind, config in [("clip", hf.AutoModel, clip), ("gemma", hf.AutoModelForCausalLM, gemma)]:
            with self.device:
                model = kind.from_config(config, dtype=torch.bfloat16)
            model.save_pretrained(self.folder / name)
        words.save_pretrained(self.folder / "gemma")
        (self.folder / "clip/preprocessor_config.json").write_text(json.dumps(tiny.SCALING))

    def policy(self, precision=None, base=None):
        with pytest.MonkeyPatch.context() as patch:
            patch.setenv("ANYSCREEN_PRECISION", precision or self.precision)
            policy = local_policy("checked", base or self.base)
        return policy if self.device.type == "cuda" else GriddedPolicy(policy.name, policy.model, imitated_graph)

    def screen(self, number, *, listed=True):
        """The sizes take turns."""
        screen = page(self.size.screens[number % len(self.size.screens)], number, 0)
        return screen.model_copy(update={"elements": screen.elements[: self.size.elements * listed]})

    def timed(self, call, *args):
        """Return the seconds that a call takes, with all that it leaves queued on the GPU, and its result."""
        self._wait()
        began, result = time.perf_counter(), call(*args)
        self._wait()
        return time.perf_counter() - began, result

    def _wait(self):
        if self.device.type == "cuda":
            torch.cuda.synchronize(self.device)


def uses_graphs(policy):
    """A failed graph only slows a user down, so a check has to look."""
    return bool(policy.engine.slots and policy.engine.slots.grapher)


def _tokenizer(size):
    """Filled up with made-up words. Otherwise `generate` would spend its time suppressing the rest."""
    small = tiny.tokenizer()
    layout, known = json.loads(small.backend_tokenizer.to_str()), small.get_vocab()
    layout["model"]["vocab"] = known | {f"Ġword{n}": n for n in range(len(known), size)}
    backend = Tokenizer.from_str(json.dumps(layout))
    return hf.PreTrainedTokenizerFast(tokenizer_object=backend, eos_token=small.eos_token, chat_template=tiny.TEMPLATE)
