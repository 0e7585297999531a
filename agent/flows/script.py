"""Steps that come one at a time from Python code, rather than from a flow file."""

import warnings
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import partial
from typing import TypeVar

from pydantic import BaseModel, ValidationError

from anyscreen.agent.flows.checks.reading import labelled
from anyscreen.agent.flows.checks.records import read_model
from anyscreen.agent.flows.conditions.base import Condition
from anyscreen.agent.flows.generated import Variables
from anyscreen.agent.flows.interrupts import interrupt_deferred
from anyscreen.agent.flows.loading.given import load_steps
from anyscreen.agent.flows.loading.passwords import learn_passwords
from anyscreen.agent.flows.runner import Runner
from anyscreen.agent.flows.running.finder import StepFailed
from anyscreen.agent.flows.running.session import DEFAULT_TIMEOUT, FlowSession, StepContext
from anyscreen.agent.flows.schema import Flow, FlowStep
from anyscreen.agent.loop.command import checked_command
from anyscreen.agent.loop.state import status_of
from anyscreen.devices.errors import AnyscreenError, InputError, explain
from anyscreen.episodes.schema import Status
from anyscreen.policy.placeholders import fill

M = TypeVar("M", bound=BaseModel)


class Script:
    """The episode is complete after every step, since nothing says which is the last."""

    def __init__(self, session: FlowSession, variables: Variables, timeout: float | None = None) -> None:
        self.session, self._variables = session, variables
        self._timeout = DEFAULT_TIMEOUT if timeout is None else timeout
        self._runner, self._wordings = Runner(session, {}), Counter[str]()
        self.episode = session.writer.so_far()
        self._verdict: tuple[Status, str] = ("done", "Every step passed.")
        self._uses: Counter[str] = Counter()

    def act(self, command: str, values: dict[str, str]) -> str | None:
        self._variables.provide_for(command)
        self.session.secrets.learn_variables(values := self._variables | values)
        checked_command(fill(command, values), self.session.secrets)
        self._uses[command] += 1
        occurrence = str(self._uses[command]) if self._uses[command] > 1 else ""
        with self._step(fill(command, values)):
            return self.session.do(command.strip(), StepContext(values, occurrence, self._timeout))

    def step(self, written: Mapping[str, object]) -> dict[str, str]:
        steps, context = self._checked([written]), self._waiting(None)
        with self._step(None):
            self._runner.walk(steps, context)
        return context.extracted

    def play(self, flow: Flow, given: Mapping[str, str]) -> None:
        """Take the steps of a flow that is loaded already. `given` are variables for it alone."""
        learn_passwords(flow, values := {**given, **self._variables}, self.session.secrets)
        with self._step(None):
            self._runner.run(flow, StepContext(values, timeout=self._timeout))

    def defer(self, written: Sequence[object]) -> None:
        steps = self._checked(written)
        self._runner.defer(steps, StepContext(dict(self._variables), timeout=self._timeout))

    def expect(self, fields: Mapping[str, object], timeout: float | None) -> None:
        try:
            condition = Condition.model_validate(fields)
        except ValidationError as error:
            raise InputError(f"This is not a check. {explain(error).removeprefix('Value error, ')}") from None
        self._variables.provide_for(str(fields))
        self.session.secrets.learn_variables(self._variables)
        with self._step(fill(f"expect {condition.wording()}", self._variables)):
            self.session.expect(condition, self._waiting(timeout))

    def extract(self, what: str | type[M], timeout: float | None) -> str | M:
        if isinstance(what, str):
            with self._step(f"extract {what}"):
                return self.session.read(partial(labelled, what), self._waiting(timeout))
        if not (isinstance(what, type) and issubclass(what, BaseModel)):
            raise InputError(f"Cannot extract {what!r}. Give a label, or a subclass of pydantic's BaseModel.")
        with self._step(f"extract {what.__name__}"):
            return self.session.read(partial(read_model, what), self._waiting(timeout))

    def close(self, *, passed: bool, retried: bool) -> None:
        if self._verdict[0] == "done" and not passed:
            error = StepFailed("The code around these steps failed.")
            self._verdict = ("failed", str(error))
            self.session.note_failure("the test passes", error)
            self.episode = self.session.finish(*self._verdict)
        if self._runner.has_teardown:
            self._tear_down(passed)
        if self._verdict[0] != "done":
            return
        if self.session.doubts:
            doubt = self.session.secrets.hide(self.session.doubts[0])
            warnings.warn(f"{doubt}. Call `expect` after that step to confirm and keep the repair.", stacklevel=3)
        elif self.session.unconfirmed:
            warnings.warn(f"{self.session.unconfirmed[0]} Call `expect` after that step to confirm it.", stacklevel=3)
        elif not retried:
            self.session.keep_replays()

    def _tear_down(self, passed: bool) -> None:
        """Its failure is raised, unless that would take the place of the test's own."""
        with interrupt_deferred():
            errors = self._runner.tear_down()
            said = self.session.secrets.hide(" ".join(f"The teardown failed: {error}" for error in errors))
            if errors and self._verdict[0] == "done":
                self._verdict = (status_of(errors[0]), said)
            self._finish()
        if errors and passed:
            raise StepFailed(said, status_of(errors[0]))
        if errors:
            warnings.warn(said, stacklevel=4)

    def _checked(self, written: Sequence[object]) -> list[FlowStep]:
        return load_steps(written, self._variables, self.session.secrets, self._wordings)

    def _waiting(self, timeout: float | None) -> StepContext:
        return StepContext(self._variables, timeout=self._timeout if timeout is None else timeout)

    @contextmanager
    def _step(self, description: str | None) -> Iterator[None]:
        """Without a description, it is the runner that notes a failure and words it."""
        self.session.forget_screen()  # the caller's own code may have acted since
        try:
            yield
        except StepFailed as error:
            if description:
                self.session.note_failure(description, error)
            seed = f" The seed was {self._variables.seed.number}." if self._variables.made else ""
            reason = self.session.secrets.hide(f"{description}: {error}" if description else str(error)) + seed
            self._verdict = (error.status, reason)
            raise StepFailed(reason, error.status) from None
        except AnyscreenError as error:
            self._verdict = (status_of(error), str(error))
            raise
        finally:
            self._finish()

    def _finish(self) -> None:
        in_doubt = self.session.unconfirmed if self._verdict[0] == "done" else []
        self.episode = self.session.finish(*(("unconfirmed", in_doubt[0]) if in_doubt else self._verdict))
