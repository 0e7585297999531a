"""The HTTP routes. docs/serving.md describes them."""

import asyncio
import hmac
import ipaddress
import json
import queue
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass
from functools import partial
from typing import Any, TypeVar

import prometheus_client as metrics
from fastapi import Depends, FastAPI, HTTPException, Request, Response
from fastapi.concurrency import run_in_threadpool
from pydantic import BaseModel

from anyscreen.devices.errors import AnyscreenError, InputError, explain
from anyscreen.policy.base import Policy
from anyscreen.policy.prompts.questions import Answerer
from anyscreen.policy.serving.batcher import Batcher, Work
from anyscreen.policy.serving.wire import FORMAT, TOKEN_VARIABLE, AskRequest, DecideRequest
from anyscreen.policy.weights.card import refuse_newer

Body = TypeVar("Body", bound=BaseModel)


@dataclass(frozen=True)
class Limits:
    max_batch: int = 16
    max_queue: int = 64
    max_bytes: int = 32 * 2**20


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

    @asynccontextmanager
    async def lifespan(_: FastAPI) -> AsyncIterator[None]:
        yield
        await run_in_threadpool(batcher.close)

    async def admitted(request: Request) -> None:
        _admit(request, token)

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
            raise HTTPException(
                429, "The queue is full. Try again, or raise --max-queue.", {"Retry-After": "1"}
            ) from None
        except AnyscreenError as error:
            raise HTTPException(400 if isinstance(error, InputError) else 500, str(error)) from error

    app = FastAPI(lifespan=lifespan, openapi_url=None)
    guarded = [Depends(counted), Depends(admitted)]

    @app.get("/health")
    async def health() -> dict[str, Any]:
        return {"status": "ok", "format": FORMAT}

    @app.get("/metrics", dependencies=[Depends(admitted)])
    async def measurements() -> Response:
        return Response(metrics.generate_latest(registry), media_type=metrics.CONTENT_TYPE_LATEST)

    @app.post("/decide", dependencies=guarded)
    async def decide(request: Request) -> Response:
        decision = await run((await _read(request, DecideRequest, limits.max_bytes)).situation())
        return Response(decision.model_dump_json(), media_type="application/json")

    @app.post("/ask", dependencies=guarded)
    async def ask(request: Request) -> dict[str, str]:
        if not isinstance(policy, Answerer):
            raise HTTPException(400, f"{policy.name} cannot answer questions. Serve smol or another language model.")
        asked = await _read(request, AskRequest, limits.max_bytes)
        return {"answer": await run(partial(policy.ask, asked.shot.opened(), asked.turn))}

    return app


def is_loopback(host: str) -> bool:
    try:
        return ipaddress.ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"


def _admit(request: Request, token: str | None) -> None:
    if token:
        if not hmac.compare_digest(request.headers.get("authorization", "").encode(), f"Bearer {token}".encode()):
            raise HTTPException(401, f"The token is missing or wrong. Set {TOKEN_VARIABLE} to the server's.")
    elif "origin" in request.headers or not is_loopback(request.url.hostname or ""):
        # Any web page that the user has open can reach loopback.
        raise HTTPException(403, f"Without a token only local programs are served. Set {TOKEN_VARIABLE} on both sides.")


async def _read(request: Request, shape: type[Body], max_bytes: int) -> Body:
    too_large = HTTPException(413, f"The request is larger than {max_bytes:,} bytes. Raise --max-megabytes.")
    if int(request.headers.get("content-length", 0)) > max_bytes:
        raise too_large
    body = bytearray()
    async for chunk in request.stream():
        body += chunk
        if len(body) > max_bytes:
            raise too_large
    return await run_in_threadpool(_parse, body, shape)


def _parse(body: bytearray, shape: type[Body]) -> Body:
    try:
        fields = json.loads(body)
        refuse_newer(fields, FORMAT, "The request")
        return shape.model_validate(fields)
    except InputError as error:
        raise HTTPException(400, str(error)) from error
    except (ValueError, RecursionError) as error:
        problem = explain(error) if isinstance(error, ValueError) else "nested too deeply"
        raise HTTPException(400, f"The request is malformed ({problem}).") from error
