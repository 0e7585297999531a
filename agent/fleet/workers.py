"""Where a fleet's jobs run: in this process, in processes of its own, or as tasks on a Ray cluster."""

import atexit
import contextlib
import gc
import logging
import multiprocessing
import os
import pickle
import signal
import socket
import sys
import threading
import traceback
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from functools import lru_cache, partial
from multiprocessing.connection import Connection
from multiprocessing.process import BaseProcess
from pathlib import Path
from typing import Any

from anyscreen.devices.errors import DeviceError, InputError
from anyscreen.devices.folders import home_folder
from anyscreen.policy.loading.errors import needs_extra

logger = logging.getLogger(__name__)

Work = Callable[[Any, list[str]], Any]
_Reply = tuple[Any, Exception | None]

_OF_THE_POLICY = ("ANYSCREEN_TOKEN", "OPENAI_BASE_URL", "OPENAI_API_KEY")  # a device's settings are its machine's own
_CLEAN_UP_SECONDS = 30


class DeviceDownError(DeviceError):
    """A job raises this if it could not connect, and so did nothing. It moves to another device of the pool."""

    def __init__(self, reason: str, address: str = "") -> None:
        super().__init__(reason)
        self.address = address


class WorkerLostError(DeviceError):
    """A worker died in the middle of a job."""

    def __init__(self, how: str) -> None:
        super().__init__(f"Its worker died ({how}). Look at the app, and check that machine's memory.")


@contextlib.contextmanager
def open_workers(
    work: Work, count: int, cluster: str | None, secrets: Iterable[str]
) -> Iterator[Callable[[Any, list[str]], Future[Any]]]:
    """Yield the function that starts a job. Leaving interrupts the jobs that still run."""
    if count == 1 and not cluster:
        yield partial(_at_once, work)
        return
    environment = {name: os.environ[name] for name in (*_OF_THE_POLICY, *secrets) if name in os.environ}
    setting = pickle.dumps((work, Path.cwd(), environment | {"ANYSCREEN_HOME": str(home_folder())}))
    workers = _Cluster(setting, cluster) if cluster else _Processes(setting)
    logger.info("Running %d jobs at a time in %s", count, "a Ray cluster" if cluster else "worker processes")
    with contextlib.closing(workers), ThreadPoolExecutor(count) as waiters:
        try:
            yield lambda job, addresses: waiters.submit(workers.run, job, addresses)
        finally:
            workers.interrupt()


class _Processes:
    """Unlike `ProcessPoolExecutor`, this outlives the death of one worker, and its workers do not outlive it."""

    def __init__(self, setting: bytes) -> None:
        self._setting = setting
        self._started: list[BaseProcess] = []
        self._idle: list[tuple[BaseProcess, Connection]] = []
        self._leash, self._hand = multiprocessing.Pipe(duplex=False)

    def run(self, job: Any, addresses: list[str]) -> Any:
        process, pipe = self._worker()
        try:
            pipe.send((job, addresses))
            reply = pipe.recv()
        except (EOFError, OSError):
            process.join(_CLEAN_UP_SECONDS)
            logger.info("Worker %s died with exit code %s", process.pid, process.exitcode)
            raise WorkerLostError(f"exit code {process.exitcode}") from None
        self._idle.append((process, pipe))
        return _opened(reply)

    def interrupt(self) -> None:
        self._hand.close()  # on Windows `terminate` would end a worker before it had cleaned up
        for process in self._started:
            process.join(_CLEAN_UP_SECONDS)
            process.kill()

    def close(self) -> None:
        self._leash.close()
        for _, pipe in self._idle:
            pipe.close()

    def _worker(self) -> tuple[BaseProcess, Connection]:
        with contextlib.suppress(IndexError):
            while not (idle := self._idle.pop())[0].is_alive():
                idle[1].close()
            return idle
        context = multiprocessing.get_context("spawn")
        ours, theirs = context.Pipe()
        process = context.Process(target=_serve, args=(self._setting, theirs, self._leash))
        process.start()
        logger.debug("Started worker %s", process.pid)
        theirs.close()
        self._started.append(process)
        return process, ours


class _Cluster:
    """A device that a node lists among its resources is used from that node."""

    def __init__(self, setting: bytes, address: str) -> None:
        with needs_extra("ray"):
            import ray
        on_terminate = signal.getsignal(signal.SIGTERM)
        try:
            if address != "auto":  # Ray would try for minutes, or take the word for a new cluster to start
                host, _, port = address.rpartition(":")
                socket.create_connection((host.strip("[]"), int(port)), timeout=10).close()
            ray.init(address, logging_level=logging.ERROR, log_to_driver=False)
        except (ValueError, OverflowError) as error:
            raise InputError(f"{address!r} is not a Ray cluster's address. Give HOST:PORT, or `auto`.") from error
        except (ray.exceptions.RayError, RuntimeError) as error:  # a refused token is an OSError too
            why = " ".join(str(error).split())[:500]
            raise DeviceError(f"Cannot join the Ray cluster ({why}). Use its token, Ray and Python.") from error
        except OSError as error:
            raise DeviceError(f"No Ray cluster answers at {address}. Start one with `ray start --head`.") from error
        if signal.getsignal(signal.SIGTERM) != on_terminate:
            signal.signal(signal.SIGTERM, on_terminate)
        self._ray: Any = ray
        self._setting, self._task = setting, self._ray.remote(_attempt)
        self._listed = set(self._ray.cluster_resources())
        self._running: set[Any] = set()

    def run(self, job: Any, addresses: list[str]) -> Any:
        ray, attached = self._ray, self._listed.intersection(addresses)
        for address in attached and attached - ray.cluster_resources().keys():
            raise DeviceDownError(f"The machine with {address} has left the cluster. Start Ray there again.", address)
        if attached and not any(node["Alive"] and attached <= node["Resources"].keys() for node in ray.nodes()):
            raise DeviceDownError(f"No one machine has {' and '.join(sorted(attached))}. Attach them to the same.")
        task = self._task.options(resources=dict.fromkeys(attached, 1), max_retries=0)
        self._running.add(handle := task.remote(self._setting, job, addresses))
        try:
            return _opened(ray.get(handle))
        except ray.exceptions.RayTaskError as error:
            raise DeviceError(f"A worker cannot run the job ({error.cause}). Install this anyscreen there.") from error
        except ray.exceptions.RayError as error:
            raise WorkerLostError(type(error).__name__) from error
        finally:
            self._running.discard(handle)

    def interrupt(self) -> None:
        for handle in list(self._running):
            self._ray.cancel(handle)

    def close(self) -> None:
        self._ray.shutdown()


def _at_once(work: Work, job: Any, addresses: list[str]) -> Future[Any]:
    future: Future[Any] = Future()
    try:
        future.set_result(work(job, addresses))
    except DeviceError as error:
        future.set_exception(error)
    return future


def _serve(setting: bytes, pipe: Connection, leash: Connection) -> None:
    gc.set_threshold(100_000)  # these two are as for the command itself
    atexit.register(gc.freeze)
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    with contextlib.suppress(EOFError, ConnectionError, KeyboardInterrupt):
        _interrupt_when_let_go(leash)
        while True:
            pipe.send(_attempt(setting, *pipe.recv()))


def _interrupt_when_let_go(leash: Connection) -> None:
    """Interrupt this process once, when the fleet closes its end or dies. A terminal's Ctrl-C is left to the fleet."""
    let_go = threading.Event()

    def interrupt(*_: object) -> None:
        if let_go.is_set():
            let_go.clear()
            raise KeyboardInterrupt

    def watch(main_thread: int) -> None:
        with contextlib.suppress(EOFError, OSError):
            leash.recv()
        let_go.set()
        if sys.platform == "win32":  # where SIGINT alone wakes the main thread from a sleep, whichever thread raises it
            signal.raise_signal(signal.SIGINT)
        else:
            signal.pthread_kill(main_thread, signal.SIGINT)

    signal.signal(signal.SIGINT, interrupt)
    threading.Thread(target=watch, args=(threading.get_ident(),), name="anyscreen-leash", daemon=True).start()


def _attempt(setting: bytes, job: Any, addresses: list[str]) -> _Reply:
    try:
        return _work_of(setting)(job, addresses), None
    except Exception as error:  # noqa: BLE001  (raised again by `_opened`)
        error.add_note(f"In the worker:\n{traceback.format_exc()}")
        return None, error


@lru_cache(maxsize=1)
def _work_of(setting: bytes) -> Work:
    """The setting comes from the process that started the job, never from a file or a stranger."""
    loaded: tuple[Work, Path, dict[str, str]] = pickle.loads(setting)
    work, folder, environment = loaded
    if not folder.is_dir():
        raise InputError(f"{socket.gethostname()} has no folder {folder}. Share it, at the same path on every machine.")
    os.chdir(folder)
    os.environ.update(environment)
    return work


def _opened(reply: _Reply) -> Any:
    result, error = reply
    if error:
        raise error
    return result
