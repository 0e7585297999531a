"""The device that an assistant works on over MCP, and what it is told of each action and screen."""

import json
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple

from mcp.server.mcpserver.exceptions import ToolError

from anyscreen.agent.api import Agent
from anyscreen.agent.loop.action_request import ActionRequest
from anyscreen.agent.loop.approving import clearance, question_about
from anyscreen.agent.loop.command import DEFAULT_MAX_STEPS
from anyscreen.agent.loop.executor import Executor
from anyscreen.agent.loop.graph import GraphThread
from anyscreen.agent.loop.state import status_of
from anyscreen.agent.safety.allow_list import AllowList, restricted
from anyscreen.agent.safety.approval import not_approved
from anyscreen.agent.safety.confinement import UploadLimitedDevice, allowed_forms
from anyscreen.agent.safety.secrets import Secrets
from anyscreen.devices import AnyscreenError, InputError, Screen, WebOptions, connect
from anyscreen.devices.actions import describe
from anyscreen.episodes import Decision, Outcome
from anyscreen.episodes.files import claimed
from anyscreen.episodes.writer import EpisodeWriter
from anyscreen.policy import Budget, Policy
from anyscreen.policy.base import Past

MAX_LISTED = 300
_LONGEST_URL = 120
_ASSISTANT = "assistant"

_Told = dict[str, Any]


class _Waiting(NamedTuple):
    question: str
    answer: Callable[[bool], "_Told | _Waiting"]


@dataclass
class CurrentDevice:
    """The device that the assistant is working on. One tool call uses it at a time."""

    policy: Policy
    secrets: Secrets
    web: WebOptions
    root: Path
    address: str | None = None
    yes: bool = False
    allowed: AllowList = field(default_factory=AllowList)
    budget: Budget = field(default_factory=Budget)
    _waiting: _Waiting | None = None
    _agent: Agent | None = None
    _seen: Screen | None = None
    _acts: EpisodeWriter | None = None
    _questions: int = 0
    _lock: threading.Lock = field(default_factory=threading.Lock)

    @contextmanager
    def turn(self, *, acting: bool = False) -> Iterator[None]:
        """Acting withdraws whatever still waits for approval."""
        with self._lock:
            try:
                if acting:
                    self._withdraw()
                yield
            except AnyscreenError as error:
                raise ToolError(self.secrets.hide(str(error))) from None

    @property
    def agent(self) -> Agent:
        if not self._agent:
            if not self.address:
                raise InputError(f"No device is connected. Call `connect` with a URL, {allowed_forms()}.")
            self.allowed.check_address(self.address)
            device = UploadLimitedDevice(
                restricted(connect(self.address, web=self.web), self.allowed), self.root, self.root
            )
            self._agent = Agent(device, self.policy, secrets=self.secrets, budget=self.budget)
        return self._agent

    @property
    def question(self) -> str:
        """What to ask the user. The number keeps an answer from serving a later action with the same words."""
        if not self._waiting:
            raise ToolError("Nothing is waiting for approval.")
        return f"Question {self._questions}: {self._waiting.question}. Go ahead?"

    def look(self) -> Screen:
        self._seen = self.secrets.hide(self.agent.device.capture())
        return self._seen

    def act(self, request: ActionRequest) -> str:
        agent, screen = self.agent, self._seen
        if not screen:
            if isinstance(request.target, int):
                raise InputError("Element numbers come from `look`. Call it first.")
            screen = self.look()
        action = request.action(screen)
        self.secrets.require(request.text or "")
        device, hide = agent.device, self.secrets.hide
        writer = self._acts = self._acts or EpisodeWriter(
            "actions over MCP", device=hide(device.address), platform=device.platform, policy=_ASSISTANT
        )
        executor = Executor(hide(describe(action)), device, writer, self.secrets)
        aims = [getattr(action, name) for name in ("target", "to") if isinstance(getattr(request, name), int)]
        if any(_identity(aim) not in map(_identity, executor.screen.elements) for aim in aims):
            raise InputError("That element has changed since the last look. Call `look` again.")
        decision = executor.adopt(Decision(action=action, by=_ASSISTANT))
        risk = question_about(decision, executor)

        def answer(approved: bool) -> _Told:
            cleared = risk and clearance(decision, executor, approved)
            if risk and cleared == "refused":
                outcome = Outcome(status="needs_approval", reason=not_approved(risk, asked=True))
            elif cleared == "outdated":
                outcome = Outcome(status="failed", reason="The screen changed during the approval.")
            else:
                step = executor.perform(decision)
                outcome = Outcome(status="failed" if step.error else "done", reason=step.error or step.effect)
            writer.finish(outcome, executor.seen)
            said = {"answers": Past.of(writer.steps[-1]).answers} if writer.steps else {}
            return {"status": outcome.status, "reason": outcome.reason, **said, "episode": str(writer.path)}

        return self._tell(_Waiting(risk, answer) if risk else answer(True))

    def do(self, command: str) -> str:
        job = self.agent.job(command, DEFAULT_MAX_STEPS)
        job.stepwise, executor = True, job.executor
        thread = GraphThread(job)

        def advance(approved: bool | None = None) -> _Told | _Waiting:
            try:
                with claimed(executor.writer.path):
                    thread.advance(approved)
            except AnyscreenError as error:
                thread.outcome = Outcome(status=status_of(error), reason=self.secrets.hide(str(error)))
            if not thread.outcome:
                return _Waiting(thread.question or "", advance)
            episode = executor.writer.finish(thread.outcome, executor.seen)
            steps = [describe(step.action) for step in episode.steps if step.effect != "none"]
            told = thread.outcome.model_dump(include={"status", "reason", "answer", "requirements"})
            return told | {"steps": steps, "episode": str(episode.path)}

        return self._tell(advance())

    def answer(self, approved: bool) -> str:
        assert self._waiting
        waiting, self._waiting = self._waiting, None
        return self._tell(waiting.answer(approved))

    def _tell(self, result: _Told | _Waiting) -> str:
        while self.yes and isinstance(result, _Waiting):
            result = result.answer(True)
        if not isinstance(result, _Waiting):
            return f"{json.dumps(result, ensure_ascii=False)}\n{listing(self.look())}"
        self._waiting, self._questions = result, self._questions + 1
        return json.dumps({"status": "needs_approval", "reason": f"{result.question}. Call `approve` to ask the user."})

    def _withdraw(self) -> None:
        waiting, self._waiting = self._waiting, None
        if waiting:
            waiting.answer(False)

    def close(self) -> None:
        self._withdraw()
        agent, self._agent, self._seen, self._acts = self._agent, None, None, None
        if agent:
            agent.close()
            agent.device.close()


def listing(screen: Screen, skip: int = 0) -> str:
    """One JSON object a line, so that the screen's words cannot pass for ours."""
    lines = [screen.model_dump_json(include={"platform", "location", "title", "width", "height"})]
    in_view_first = sorted(enumerate(screen.elements), key=lambda pair: "offscreen" in pair[1].state)
    for number, element in in_view_first[skip : skip + MAX_LISTED]:
        shown = {"role", "label", "shown", "obscured", "value", "state", "options"}
        shown |= {"kind", "range", "draggable", "editable", "url", "row_header", "column_header"}
        shown |= {"context"} if element.tappable else set()
        fields = element.model_dump(
            mode="json", exclude_defaults=True, include=shown | {"" if element.label else "hint"}
        )
        fields |= {"url": element.url[:_LONGEST_URL]} if element.url else {}
        lines.append(json.dumps({"n": number, **fields}, ensure_ascii=False))
    if (more := len(in_view_first) - skip - MAX_LISTED) > 0:
        lines.append(f"{more} more: call `look` with skip={skip + MAX_LISTED}.")
    return "\n".join(lines)


def _identity(element: Any) -> tuple[str, ...]:
    return element.ref, element.label, element.context
