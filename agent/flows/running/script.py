"""Steps that come one at a time from Python code, rather than from a flow file."""

import warnings
from collections import Counter
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from functools import partial
from typing import TypeVar

from pydantic import BaseModel, ValidationError

from anyscreen.agent.flows.checks.reading import labelled
from anyscreen.agent.flows.checks.records import read_model
from anyscreen.agent.flows.conditions.base import Condition
from anyscreen.agent.flows.running.finder import StepFailed
from anyscreen.agent.flows.running.session import DEFAULT_TIMEOUT, FlowSession, StepContext
from anyscreen.agent.loop.command import checked_command
from anyscreen.agent.loop.state import status_of
from anyscreen.devices.errors import AnyscreenError, InputError, explain
from anyscreen.episodes.schema import Status
from anyscreen.policy.placeholders import fill

M = TypeVar("M", bound=BaseModel)


class Script:
    """The episode is complete after every step, since nothing says which is the last."""

    def __init__(self, session: FlowSession) -> None:
        self.session = session
        self.episode = session.writer.so_far()
        self._verdict: tuple[Status, str] = ("done", "Every step passed.")
        self._uses: Counter[str] = Counter()

    def act(self, command: str, values: dict[str, str]) -> str | None:
        self.session.secrets.learn_variables(values)
        checked_command(fill(command, values), self.session.secrets)
        self._uses[command] += 1
        occurrence = str(self._uses[command]) if self._uses[command] > 1 else ""
        with self._step(fill(command, values)):
            return self.session.do(command.strip(), StepContext(values, occurrence))

    def expect(self, fields: Mapping[str, object], timeout: float | None) -> None:
        try:
            condition = Condition.model_validate(fields)
        except ValidationError as error:
            raise InputError(f"This is not a check. {explain(error).removeprefix('Value error, ')}") from None
        with self._step(f"expect {condition.wording()}"):
            self.session.expect(condition, _waiting(timeout))

    def extract(self, what: str | type[M], timeout: float | None) -> str | M:
        if isinstance(what, str):
            with self._step(f"extract {what}"):
                return self.session.read(partial(labelled, what), _waiting(timeout))
        if not (isinstance(what, type) and issubclass(what, BaseModel)):
            raise InputError(f"Cannot extract {what!r}. Give a label, or a subclass of pydantic's BaseModel.")
        with self._step(f"extract {what.__name__}"):
            return self.session.read(partial(read_model, what), _waiting(timeout))

    def close(self, *, passed: bool) -> None:
        if self._verdict[0] != "done":
            return
        if not passed:
            error = StepFailed("The code around these steps failed.")
            self._verdict = ("failed", str(error))
            self.session.note_failure("the test passes", error)
            self.episode = self.session.finish(*self._verdict)
        elif self.session.doubts:
            doubt = self.session.secrets.hide(self.session.doubts[0])
            warnings.warn(f"{doubt}. Call `expect` after that step to confirm and keep the repair.", stacklevel=3)
        elif self.session.unconfirmed:
            warnings.warn(f"{self.session.unconfirmed[0]} Call `expect` after that step to confirm it.", stacklevel=3)
        else:
            self.session.keep_replays()

    @contextmanager
    def _step(self, description: str) -> Iterator[None]:
        self.session.forget_screen()  # the caller's own code may have acted since
        try:
            yield
        except StepFailed as error:
            self.session.note_failure(description, error)
            reason = self.session.secrets.hide(f"{description}: {error}")
            self._verdict = (error.status, reason)
            raise StepFailed(reason, error.status) from None
        except AnyscreenError as error:
            self._verdict = (status_of(error), str(error))
            raise
        finally:
            in_doubt = self.session.unconfirmed if self._verdict[0] == "done" else []
            self.episode = self.session.finish(*(("unconfirmed", in_doubt[0]) if in_doubt else self._verdict))


def _waiting(timeout: float | None) -> StepContext:
    return StepContext(timeout=DEFAULT_TIMEOUT if timeout is None else timeout)
