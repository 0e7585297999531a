"""A tokenizer that keeps text as text."""

import json
from typing import Any

from tokenizers import Tokenizer


class Vocabulary:
    """Encodes our own markup with control tokens, and words from users and screens without."""

    def __init__(self, tokenizer: Any) -> None:
        self.tokenizer = tokenizer
        self.end: int = tokenizer.eos_token_id
        layout = json.loads(tokenizer.backend_tokenizer.to_str())
        # Not only `special` ones: Qwen's <tool_call> is an ordinary added token.
        self.controls: dict[str, int] = {
            token["content"]: token["id"]
            for token in layout["added_tokens"]
            if token["special"] or token["content"].startswith("<")
        }
        self._plain = Tokenizer.from_str(json.dumps(layout | {"added_tokens": [], "truncation": None, "padding": None}))

    def text(self, text: str) -> list[int]:
        ids: list[int] = self._plain.encode(text.encode(errors="replace").decode(), add_special_tokens=False).ids
        return ids

    def markup(self, text: str) -> list[int]:
        ids: list[int] = self.tokenizer.encode(text, add_special_tokens=False)
        return ids

    def decode(self, ids: list[int]) -> str:
        text: str = self.tokenizer.decode(ids, clean_up_tokenization_spaces=False)
        return text
