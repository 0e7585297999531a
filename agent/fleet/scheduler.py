"""Spread jobs over worker processes, on this machine or a Ray cluster, with each device leased to one job at a time."""

import logging
from collections import Counter, defaultdict, deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import FIRST_COMPLETED, Future, wait
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial
from typing import Generic, NoReturn, TypeVar

from anyscreen.agent.fleet.workers import DeviceDownError, WorkerLostError, open_workers
from anyscreen.devices.errors import DeviceError
from anyscreen.devices.registry import has_driver, split_address

logger = logging.getLogger(__name__)

J = TypeVar("J")
R = TypeVar("R")


@dataclass(frozen=True)
class Fleet:
    """`work`, the jobs and the results must pickle. Each worker gets `work` once, so what it loads is kept."""

    workers: int = 1
    """How many jobs run at a time. One worker, without Ray, is this very process."""
    ray: str | None = None
    """The address of a running Ray cluster."""

    def map(self, work: Callable[[J], R], jobs: Sequence[J]) -> Iterator[R]:
        """Yield each job's result, in order. A job whose worker dies is run once more."""
        with self.opened(partial(_without_devices, work)) as crew:
            yield from crew.map(jobs, wants=lambda _: (), lost=_give_up, tries=2)

    def map_on_devices(
        self,
        work: Callable[[J, list[str]], R],
        jobs: Sequence[J],
        *,
        wants: Callable[[J], Iterable[str]],
        lost: Callable[[J, str], R],
        secrets: Iterable[str] = (),
    ) -> Iterator[R]:
        """The same for jobs that must not be repeated. `opened` and `Crew.map` explain the arguments."""
        with self.opened(work, secrets) as crew:
            yield from crew.map(jobs, wants=wants, lost=lost)

    @contextmanager
    def opened(self, work: Callable[[J, list[str]], R], secrets: Iterable[str] = ()) -> "Iterator[Crew[J, R]]":
        """Keep the workers for several lots of jobs. `secrets` names the environment variables that a cluster gets."""
        with open_workers(work, self.workers, self.ray, secrets) as start:
            yield Crew(start, self.workers)


@dataclass(frozen=True)
class Crew(Generic[J, R]):
    """A fleet's workers, while they are open."""

    start: Callable[[J, list[str]], Future[R]]
    size: int

    def map(
        self,
        jobs: Sequence[J],
        *,
        wants: Callable[[J], Iterable[str]],
        lost: Callable[[J, str], R],
        tries: int = 1,
        enough: Callable[[Sequence[R]], bool] = lambda ended: False,
        left_out: Callable[[J], R] | None = None,
    ) -> Iterator[R]:
        """Yield each job's result, in order. `lost` makes a result of the reason why one has none.

        `wants` gives a job's addresses, where `android:A,android:B` is a pool, and the work gets those leased to it.
        Once the results so far are `enough`, the jobs that have not begun are `left_out`.
        """
        queue, deaths = _Queue([tuple(wants(job)) for job in jobs]), Counter[int]()
        running: dict[Future[R], int] = {}
        results: dict[int, R] = {}
        yielded: list[R] = []

        def collect(future: Future[R], number: int) -> None:
            queue.release(number)
            try:
                results[number] = future.result()
                return
            except WorkerLostError as error:
                deaths[number] += 1
                reason, again = str(error), deaths[number] < tries
            except DeviceDownError as error:
                reason, again = str(error), queue.retire(error.address, number)
            logger.info("Job %d lost its worker or device, and %s", number, "runs again" if again else "ends")
            if again:
                queue.put_back(number)
            else:
                results[number] = lost(jobs[number], reason)

        for awaited in range(len(jobs)):
            while awaited not in results:
                if left_out and enough([*yielded, *results.values()]):
                    results |= {number: left_out(jobs[number]) for number in queue.drain()}
                while len(running) < self.size and (ready := queue.take()):
                    running[self.start(jobs[ready[0]], ready[1])] = ready[0]
                for future in wait(running, return_when=FIRST_COMPLETED).done:
                    collect(future, running.pop(future))
            yielded += [results[awaited]] if left_out else []
            yield results.pop(awaited)


class _Queue:
    """The numbers of the jobs that wait, and who has which device."""

    def __init__(self, wants: list[tuple[str, ...]]) -> None:
        self._wants = wants
        self._lines: defaultdict[tuple[str, ...], deque[int]] = defaultdict(deque)
        for number, wanted in enumerate(wants):
            self._lines[wanted].append(number)
        self._leases: dict[int, list[str]] = {}
        self._down: set[str] = set()

    def take(self) -> tuple[int, list[str]] | None:
        """The earliest job whose devices are free, and the devices that it now has."""
        busy = {_key(address) for leased in self._leases.values() for address in leased if has_driver(address)}
        for line in sorted(filter(None, self._lines.values()), key=lambda line: line[0]):
            if (leased := self._choose(self._wants[line[0]], busy)) is not None:
                self._leases[line[0]] = leased
                return line.popleft(), leased
        return None

    def drain(self) -> list[int]:
        waiting = [number for line in self._lines.values() for number in line]
        self._lines.clear()
        return waiting

    def release(self, number: int) -> None:
        del self._leases[number]

    def put_back(self, number: int) -> None:
        self._lines[self._wants[number]].appendleft(number)

    def retire(self, address: str, number: int) -> bool:
        """Use this device only where no other will do. Return whether the job has another left to try."""
        self._down.add(address)
        return bool(address) and self._down.isdisjoint(self._choose(self._wants[number], set()) or ())

    def _choose(self, wanted: tuple[str, ...], busy: set[tuple[str, str]]) -> list[str] | None:
        chosen: list[str] = []
        for pool in map(_pool, wanted):
            pool = [address for address in pool if address not in chosen] or pool
            pool = [address for address in pool if address not in self._down] or pool
            if not (free := next((address for address in pool if not _is_among(address, busy)), None)):
                return None
            chosen.append(free)
        return chosen


def _pool(address: str) -> list[str]:
    parts = [part.strip() for part in address.split(",") if part.strip()]
    return parts if parts and all(map(has_driver, parts)) else [address]


def _key(address: str) -> tuple[str, str]:
    return split_address(address.lower())


def _is_among(address: str, busy: set[tuple[str, str]]) -> bool:
    """A bare `android` may be any of the phones."""
    platform, name = _key(address)
    return bool({(platform, name), (platform, "")} & busy) if name else any(platform == other for other, _ in busy)


def _without_devices(work: Callable[[J], R], job: J, _: list[str]) -> R:
    return work(job)


def _give_up(_: object, reason: str) -> NoReturn:
    raise DeviceError(reason)
