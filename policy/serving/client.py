"""A policy that runs behind `anyscreen serve`."""

import os
import random
import time
from functools import cached_property
from typing import TypeVar

import httpx
from pydantic import BaseModel

from anyscreen.devices.errors import InputError, ModelError
from anyscreen.devices.screen import Screen
from anyscreen.episodes.schema import Decision
from anyscreen.policy.base import Situation
from anyscreen.policy.questions import Turn
from anyscreen.policy.serving.wire import TOKEN_VARIABLE, AskRequest, DecideRequest, EncodedScreen

Reply = TypeVar("Reply", bound=BaseModel)

_BUSY = {408, 429, 502, 503, 504}
_FIRST_CONTACT_SECONDS = 3


class _Answer(BaseModel):
    answer: str


class _Health(BaseModel):
    answers: bool
    judges: bool = True
    screenshots: int = 1


class RemotePolicy:
    """A decision has no effects, so a request can be repeated until a restarted or busy server answers it."""

    def __init__(self, url: str, patience: float = 120) -> None:
        token = os.environ.get(TOKEN_VARIABLE, "").strip()
        headers = {"content-type": "application/json"} | ({"authorization": f"Bearer {token}"} if token else {})
        try:
            self._http = httpx.Client(base_url=url, headers=headers, timeout=httpx.Timeout(600, connect=5))
        except (httpx.InvalidURL, UnicodeError) as error:
            raise InputError(f"The URL or the token is malformed ({error}). Give http://HOST:PORT.") from error
        if not self._http.base_url.host:
            raise InputError(f"{url!r} names no host. Give http://HOST:PORT.")
        self.name = str(self._http.base_url.copy_with(username=None, password=None)).rstrip("/")
        self._patience = patience
        self._reached = False

    @cached_property
    def _health(self) -> _Health:
        return self._send("health", None, _Health)

    @property
    def answers(self) -> bool:
        """Whether the policy that is served can be asked questions."""
        return self._health.answers

    @property
    def judges(self) -> bool:
        """Whether the verifier may rely on its answers."""
        return self._health.judges

    def decide(self, situation: Situation) -> Decision:
        screenshots = max(self._health.screenshots, 1) if situation.earlier else 1
        return self._send("decide", DecideRequest.of(situation, screenshots), Decision)

    def ask(self, screen: Screen, turn: Turn) -> str:
        return self._send("ask", AskRequest.model_construct(shot=EncodedScreen.of(screen), turn=turn), _Answer).answer

    def _send(self, route: str, request: BaseModel | None, shape: type[Reply]) -> Reply:
        body, pause = request.model_dump_json() if request else None, 0.1
        failing_since = None
        while True:
            try:
                response = self._http.request("POST" if body else "GET", route, content=body)
                self._reached = True
                if response.status_code not in _BUSY:
                    return self._read(response, shape)
                trouble = _detail(response)
            except httpx.ReadTimeout as error:
                raise ModelError(f"{self.name} gave no answer in ten minutes. Check the server's log.") from error
            except httpx.TransportError as error:
                trouble = f"{error or type(error).__name__}. Start `anyscreen serve` there, or check the URL."
            failing_since = failing_since or time.monotonic()
            # A server that never answered is more likely a wrong URL than a restart.
            patience = self._patience if self._reached else min(self._patience, _FIRST_CONTACT_SECONDS)
            if time.monotonic() - failing_since >= patience:
                raise ModelError(f"Cannot use {self.name}: {trouble}")
            time.sleep(pause * random.uniform(0.5, 1))
            pause = min(pause * 2, 2)

    def _read(self, response: httpx.Response, shape: type[Reply]) -> Reply:
        if not response.is_success:
            kind = InputError if response.status_code in {400, 413} else ModelError
            raise kind(f"{self.name} refused: {_detail(response)}")
        try:
            return shape.model_validate_json(response.content)
        except ValueError as error:
            raise ModelError(f"{self.name} is not an anyscreen server. Check the URL.") from error


def _detail(response: httpx.Response) -> str:
    try:
        if response.status_code not in {404, 405}:
            return str(response.json()["detail"])[:500]
    except (ValueError, KeyError, TypeError):
        pass
    if response.status_code == 500:
        return "HTTP 500. Check the log of `anyscreen serve`."
    return f"HTTP {response.status_code}. Check that `anyscreen serve` runs there; other servers are `openai:MODEL`."
