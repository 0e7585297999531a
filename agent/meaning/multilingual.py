"""A text encoder for some 50 languages. It is large, so it is fetched and loaded only for a screen that needs it."""

from collections.abc import Sequence
from functools import cache
from importlib.util import find_spec

from anyscreen.policy.pointer.encoder import Vectors

MODEL = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"


class MultilingualEncoder:
    def __init__(self) -> None:
        from transformers import AutoModel, AutoTokenizer
        from transformers.utils import logging

        logging.disable_progress_bar()
        self._tokenizer = AutoTokenizer.from_pretrained(MODEL)
        self._model = AutoModel.from_pretrained(MODEL, use_safetensors=True).eval()

    def meanings(self, texts: Sequence[str]) -> Vectors:
        import torch

        batch = self._tokenizer(list(texts), padding=True, truncation=True, max_length=32, return_tensors="pt")
        with torch.inference_mode():
            summed = (self._model(**batch).last_hidden_state * batch["attention_mask"][..., None]).sum(1)
        vectors: Vectors = torch.nn.functional.normalize(summed, dim=1).numpy()
        return vectors


@cache
def multilingual() -> MultilingualEncoder | None:
    """None if it is not in the hub's cache and cannot be fetched, or if this computer has no torch."""
    try:
        return MultilingualEncoder() if find_spec("torch") else None
    except OSError:
        return None
