"""A model that writes labels or grades. Every reply is kept on disk, so a repeated command pays only for the rest."""

import hashlib
import json
from collections.abc import Callable
from typing import Any, TypeVar

from PIL.Image import Image

from anyscreen.devices.errors import InputError, ModelError, explain
from anyscreen.devices.folders import home_folder
from anyscreen.devices.screen import Screen
from anyscreen.episodes.files import write_whole
from anyscreen.policy.base import Policy, Situation
from anyscreen.policy.data.rows import first_object
from anyscreen.policy.data_pipelines.source_files import Picture, read_json
from anyscreen.policy.questions import Answerer, Turn, can_answer
from anyscreen.policy.vlm.chat.dialect import ChatMessage, after_thinking, inert, restored
from anyscreen.policy.vlm.chat.policy import MAX_REPLY, ChatPolicy

T = TypeVar("T")

FORMAT = 1
MAX_TRIES = 3
_HOPELESS = 5  # requests given up on, with none answered, before the run is stopped


class Unusable(Exception):
    """No reply to one request passed its checks."""


class Teacher:
    def __init__(self, policy: Policy) -> None:
        self.name = policy.name
        if not can_answer(policy):
            raise InputError(f"{policy.name} only chooses actions. Give a model that writes, such as openai:MODEL.")
        self._model: Answerer = policy
        self._folder = home_folder() / "replies"
        self._answered = self._given_up = 0

    def ask(self, prompt: str, picture: Image | None, read: Callable[[dict[str, Any]], T]) -> T:
        """Return what `read` makes of the reply's JSON object. The words of its `ValueError` go back to the model."""
        pixels = f"{picture.size} {hashlib.sha256(picture.tobytes()).hexdigest()}" if picture else ""
        advice = problem = ""
        for attempt in range(1, MAX_TRIES + 1):
            reply = self._reply(prompt + advice, picture, pixels)
            try:
                value = read(first_object(after_thinking(reply)))
            except (ValueError, RecursionError) as error:
                problem = explain(error)
                advice += f"\nYour reply number {attempt} could not be used: {problem}. Reply again, in that form."
            else:
                self._answered += 1
                return value
        self._given_up += 1
        if self._given_up >= _HOPELESS and not self._answered:
            raise ModelError(
                f"{self.name} gave no usable reply to {_HOPELESS} requests ({problem}). Choose a stronger model. "
                f"Its replies are in {self._folder}; delete them to ask the same model again."
            )
        raise Unusable(problem)

    def _reply(self, prompt: str, picture: Image | None, pixels: str) -> str:
        key = hashlib.sha256(json.dumps([self.name, prompt, pixels]).encode()).hexdigest()
        file = self._folder / key[:2] / f"{key[2:32]}.json"
        try:
            kept = read_json(file)
        except InputError:  # not asked yet, or the file is damaged
            kept = None
        if isinstance(kept, dict) and kept.get("format") == FORMAT and isinstance(kept.get("reply"), str):
            return str(kept["reply"])
        reply = self._send(prompt, picture)[:MAX_REPLY]
        write_whole(file, json.dumps({"format": FORMAT, "model": self.name, "reply": reply}).encode())
        return reply

    def _send(self, prompt: str, picture: Image | None) -> str:
        screen = Picture.of(picture).screen("image") if picture else Screen(platform="image", width=1, height=1)
        if not isinstance(self._model, ChatPolicy):
            return self._model.ask(screen, Turn(question=prompt))
        # Not its `ask`, which would tell the model to write coordinates.
        shown = picture.resize(self._model.dialect.model_image(Situation("", screen)).sent) if picture else None
        return restored(self._model.reply_to([ChatMessage("user", inert(prompt), shown, image_first=True)]))
