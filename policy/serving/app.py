"""The HTTP routes. docs/policies/serving.md describes them."""

import asyncio
import queue
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass
from functools import partial
from typing import Any

import prometheus_client as metrics
from fastapi import Depends, FastAPI, HTTPException, Request, Response
from fastapi.concurrency import run_in_threadpool

from anyscreen.devices.errors import AnyscreenError, InputError
from anyscreen.policy.base import Policy
from anyscreen.policy.questions import Answerer
from anyscreen.policy.serving.batcher import Batcher, Work
from anyscreen.policy.serving.gate import RateLimit, admit, busy, read_body
from anyscreen.policy.serving.wire import FORMAT, AskRequest, DecideRequest

_FULL = "The queue is full. Try again, or raise --max-queue."


@dataclass(frozen=True)
class Limits:
    max_batch: int = 16
    max_queue: int = 64
    max_bytes: int = 32 * 2**20
    max_rate: int = 1000
    """Requests a second from one address."""


def build_app(policy: Policy, token: str | None, limits: Limits) -> FastAPI:
    registry = metrics.CollectorRegistry()
    answered = metrics.Counter("anyscreen_requests", "Requests for the policy.", ["status"], registry=registry)
    seconds = metrics.Histogram("anyscreen_request_seconds", "Time in the queue and the model.", registry=registry)
    sizes = metrics.Histogram(
        "anyscreen_batch_size", "Requests run together.", buckets=(1, 2, 4, 8, 16), registry=registry
    )
    batcher = Batcher(policy, limits.max_batch, limits.max_queue, sizes.observe)
    metrics.Gauge("anyscreen_queue_length", "Requests waiting.", registry=registry).set_function(
        lambda: batcher.waiting
    )

    rate, places = RateLimit(limits.max_rate), asyncio.Semaphore(limits.max_queue + limits.max_batch)

    @asynccontextmanager
    async def lifespan(_: FastAPI) -> AsyncIterator[None]:
        yield
        await run_in_threadpool(batcher.close)

    async def admitted(request: Request) -> None:
        rate.spend(request.client.host if request.client else "")
        admit(request, token)

    async def placed() -> AsyncIterator[None]:
        """Taken before the body is read, so that a crowd cannot fill the memory while it uploads."""
        if places.locked():
            raise busy(_FULL)
        async with places:
            yield

    async def counted() -> AsyncIterator[None]:
        status = 500
        try:
            yield
            status = 200
        except HTTPException as refusal:
            status = refusal.status_code
            raise
        finally:
            answered.labels(status).inc()

    async def run(work: Work) -> Any:
        try:
            with seconds.time():
                return await asyncio.wrap_future(batcher.submit(work))
        except queue.Full:
            raise busy(_FULL) from None
        except AnyscreenError as error:
            raise HTTPException(400 if isinstance(error, InputError) else 500, str(error)) from error

    app = FastAPI(lifespan=lifespan, openapi_url=None)
    guarded = [Depends(counted), Depends(admitted), Depends(placed)]

    @app.get("/health")
    async def health() -> dict[str, Any]:
        screenshots = getattr(getattr(policy, "dialect", None), "screenshots", 1)
        can = {"answers": isinstance(policy, Answerer), "judges": getattr(policy, "judges", True)}
        return {"status": "ok", "format": FORMAT, **can, "screenshots": screenshots}

    @app.get("/metrics", dependencies=[Depends(admitted)])
    async def measurements() -> Response:
        return Response(metrics.generate_latest(registry), media_type=metrics.CONTENT_TYPE_LATEST)

    @app.post("/decide", dependencies=guarded)
    async def decide(request: Request) -> Response:
        decision = await run((await read_body(request, DecideRequest, limits.max_bytes)).situation())
        return Response(decision.model_dump_json(), media_type="application/json")

    @app.post("/ask", dependencies=guarded)
    async def ask(request: Request) -> dict[str, str]:
        if not isinstance(policy, Answerer):
            raise HTTPException(400, f"{policy.name} cannot answer questions. Serve smol or another language model.")
        asked = await read_body(request, AskRequest, limits.max_bytes)
        return {"answer": await run(partial(policy.ask, asked.shot.opened(), asked.turn))}

    return app
