"""The frozen text encoder: all-MiniLM-L6-v2, as 8-bit ONNX, which loads and runs faster than it does in torch."""

import logging
import os
from collections.abc import Sequence
from functools import cache
from pathlib import Path

import numpy as np
import onnxruntime
from numpy.typing import NDArray
from tokenizers import Encoding, Tokenizer

from anyscreen.devices.errors import ModelError

MODEL = "Xenova/all-MiniLM-L6-v2"
WIDTH = 384
Vectors = NDArray[np.float32]
_REMEMBERED = 100_000
_LABEL_TOKENS = 14


class TextEncoder:
    def __init__(self) -> None:
        model, tokenizer = _fetch("onnx/model_quantized.onnx"), _fetch("tokenizer.json")
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = int(os.environ.get("OMP_NUM_THREADS") or min(4, os.cpu_count() or 1))
        options.add_session_config_entry("session.intra_op.allow_spinning", "0")  # the browser needs the cores
        onnxruntime.disable_telemetry_events()
        try:
            self._session = onnxruntime.InferenceSession(model, options, providers=["CPUExecutionProvider"])
            self._tokenizer = Tokenizer.from_file(str(tokenizer))
        except Exception as error:  # neither library has a narrower base class
            raise ModelError(f"The text encoder in {tokenizer.parent} is damaged. Delete that folder.") from error
        self._tokenizer.no_padding()
        self._tokenizer.enable_truncation(512)
        self._known: dict[str, Vectors] = {}

    def meanings(self, texts: Sequence[str]) -> Vectors:
        """Return a unit vector for each short text, and zeros for an empty one."""
        if len(self._known) > _REMEMBERED:
            self.forget()
        known = self._known
        known.update({text: self._encode_short(text) for text in dict.fromkeys(texts) if text not in known})
        return np.array([known[text] for text in texts], np.float32).reshape(-1, WIDTH)

    def in_context(self, words: Sequence[str]) -> tuple[Vectors, Vectors]:
        """Return the meaning of each word within its sentence, and that of the whole sentence."""
        encoding: Encoding = self._tokenizer.encode(list(words), is_pretokenized=True)
        hidden = self._run(encoding.ids)
        pooling = np.array([[owner == word for owner in encoding.word_ids] for word in range(len(words))], np.float32)
        return _unit(pooling.reshape(len(words), len(hidden)) @ hidden), _unit(hidden.mean(0))

    def knows(self, word: str) -> bool:
        """Whether the vocabulary has this word whole."""
        return self._tokenizer.token_to_id(word) is not None

    def forget(self) -> None:
        self._known = {}

    def _encode_short(self, text: str) -> Vectors:
        *tokens, last = self._tokenizer.encode(text).ids
        return _unit(self._run([*tokens[: _LABEL_TOKENS - 1], last]).mean(0)) * np.float32(len(tokens) > 1)

    def _run(self, ids: list[int]) -> Vectors:
        """One text at a time. The 8-bit model scales a batch as a whole, so in one, a meaning depends on the others."""
        tokens = np.array([ids], np.int64)
        feed = {"input_ids": tokens, "attention_mask": np.ones_like(tokens), "token_type_ids": np.zeros_like(tokens)}
        hidden: Vectors = self._session.run(None, feed)[0][0]
        return hidden


@cache
def shared_encoder() -> TextEncoder:
    return TextEncoder()


def _unit(vectors: Vectors) -> Vectors:
    unit: Vectors = vectors / np.maximum(np.linalg.norm(vectors, axis=-1, keepdims=True), 1e-6)
    return unit


def _fetch(name: str) -> Path:
    """Find a file in `$ANYSCREEN_ENCODER` or the hub's cache; go to the network only the first time."""
    if folder := os.environ.get("ANYSCREEN_ENCODER"):
        if not Path(folder, name).is_file():
            raise ModelError(f"ANYSCREEN_ENCODER={folder} has no {name}. Copy it there from {MODEL}.")
        return Path(folder, name)
    from huggingface_hub import hf_hub_download, try_to_load_from_cache
    from huggingface_hub.utils.logging import set_verbosity

    if isinstance(cached := try_to_load_from_cache(MODEL, name), str):
        return Path(cached)
    set_verbosity(logging.ERROR)
    try:
        return Path(hf_hub_download(MODEL, name))
    except Exception as error:  # the hub's client raises its HTTP library's errors as well as its own
        raise ModelError(
            f"Cannot download the text encoder {MODEL} (23 MB, needed once). Check the network, or copy its "
            "tokenizer.json and onnx/model_quantized.onnx to a folder and set ANYSCREEN_ENCODER to it."
        ) from error
