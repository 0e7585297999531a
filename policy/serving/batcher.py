"""One thread that owns the policy, and takes whatever requests are waiting as one batch."""

import queue
import threading
from collections.abc import Callable, Sequence
from concurrent.futures import Future
from contextlib import suppress
from functools import partial
from typing import Any

from anyscreen.episodes.schema import Decision
from anyscreen.policy.base import Policy, Situation

_GATHER_SECONDS = 0.002  # for clients that were answered together, and so come back together

Work = Situation | Callable[[], Any]
_Waiting = tuple[Work, Future[Any]]


class Batcher:
    def __init__(self, policy: Policy, max_batch: int, max_queue: int, on_batch: Callable[[int], None]) -> None:
        self._policy, self._on_batch = policy, on_batch
        self._many: Callable[[Sequence[Situation]], list[Decision]] | None = getattr(policy, "decide_many", None)
        self._max_batch = max_batch if self._many else 1
        self._queue: queue.Queue[_Waiting | None] = queue.Queue(max_queue)
        self._thread = threading.Thread(target=self._serve, name="policy", daemon=True)
        self._thread.start()

    @property
    def waiting(self) -> int:
        return self._queue.qsize()

    def submit(self, work: Work) -> Future[Any]:
        """Queue a situation to decide, or a function to call. Raises `queue.Full` rather than wait."""
        future: Future[Any] = Future()
        self._queue.put_nowait((work, future))
        return future

    def close(self) -> None:
        """Finish what is queued, and stop."""
        self._queue.put(None)
        self._thread.join()

    def _serve(self) -> None:
        while True:
            taken = [self._queue.get()]
            with suppress(queue.Empty):
                while len(taken) < self._max_batch and taken[-1]:
                    taken.append(self._queue.get(timeout=_GATHER_SECONDS))
            self._answer([waiting for waiting in taken if waiting and waiting[1].set_running_or_notify_cancel()])
            if not taken[-1]:
                return

    def _answer(self, batch: list[_Waiting]) -> None:
        steps = [(work, future) for work, future in batch if isinstance(work, Situation)]
        if self._many and len(steps) > 1:
            with suppress(Exception):  # each is then tried alone, so that an error reaches only its own client
                for (_, future), decision in zip(steps, self._many([work for work, _ in steps]), strict=True):
                    future.set_result(decision)
                self._on_batch(len(steps))
        for work, future in batch:
            if not future.done():
                call = partial(self._policy.decide, work) if isinstance(work, Situation) else work
                self._on_batch(1)
                try:
                    future.set_result(call())
                except Exception as error:  # noqa: BLE001 - handed to the request that caused it
                    future.set_exception(error)
