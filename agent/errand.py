"""Work done in the background, which pauses at a risky action until a person answers."""

import threading
from collections.abc import Callable

from anyscreen.agent.approval import Approver


class Errand:
    def __init__(self, work: Callable[[Approver], object]) -> None:
        """Start `work`, giving it the approver that waits for `answer`."""
        self.question: str | None = None
        self.finished = False
        self._answer: bool | None = None
        self._refusing = False
        self._result: object = None
        self._error: BaseException | None = None
        self._changed = threading.Condition()
        threading.Thread(target=self._run, args=(work,), daemon=True).start()

    def wait(self) -> None:
        """Return once the work has finished or has a question."""
        with self._changed:
            self._changed.wait_for(lambda: self.finished or self.question)

    def answer(self, approved: bool) -> None:
        with self._changed:
            if self.question:
                self.question, self._answer = None, approved
                self._changed.notify_all()

    def abandon(self) -> None:
        """Refuse this question and any other, and wait for the work to end."""
        with self._changed:
            self.question, self._refusing = None, True
            self._changed.notify_all()
            self._changed.wait_for(lambda: self.finished)

    def result(self) -> object:
        """Return what the finished work returned, or raise what it raised."""
        if self._error:
            raise self._error
        return self._result

    def _ask(self, risk: str) -> bool:
        with self._changed:
            self.question, self._answer = None if self._refusing else risk, None
            self._changed.notify_all()
            self._changed.wait_for(lambda: self._answer is not None or self._refusing)
            return bool(self._answer)

    def _run(self, work: Callable[[Approver], object]) -> None:
        try:
            self._result = work(self._ask)
        except Exception as error:  # noqa: BLE001  (raised again by `result`)
            self._error = error
        finally:
            with self._changed:
                self.finished = True
                self._changed.notify_all()
