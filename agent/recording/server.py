"""The page that mirrors the device. It listens on loopback, and answers only its own origin and its token."""

import base64
import contextlib
import hashlib
import secrets
import socket
import threading
from collections import OrderedDict
from collections.abc import Awaitable, Callable, Iterator
from importlib.resources import files
from typing import Any

import uvicorn
from fastapi import BackgroundTasks, Body, FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.responses import HTMLResponse, JSONResponse

from anyscreen.agent.flows.conditions.base import Condition
from anyscreen.agent.loop.action_request import ActionRequest
from anyscreen.agent.recording.recorder import Recorder
from anyscreen.devices import AnyscreenError, InputError, Screen
from anyscreen.episodes import Episode
from anyscreen.episodes.timeline import TimelineEntry, timeline

MAX_REQUEST_BYTES = 100_000
FRAMES_KEPT = 16
_ELEMENT_FIELDS = {
    "role",
    "label",
    "box",
    "tappable",
    "value",
    "state",
    "options",
    "hint",
    "context",
    "kind",
    "native_role",
}


class _BuiltActionRequest(ActionRequest, defer_build=False, frozen=True):
    """FastAPI warns about a model whose build is deferred."""


class _Condition(Condition, defer_build=False, frozen=True):
    """The same."""


@contextlib.contextmanager
def serve(recorder: Recorder, port: int = 0) -> Iterator[str]:
    """Yield the page's address, token included."""
    try:
        listener = socket.create_server(("127.0.0.1", port))
    except OSError as error:
        raise InputError(f"Cannot listen on port {port}: {error.strerror}. Choose another --port.") from error
    host, token = f"127.0.0.1:{listener.getsockname()[1]}", secrets.token_urlsafe(24)
    config = uvicorn.Config(_app(recorder, host, token), log_level="error", access_log=False, lifespan="off")
    server = uvicorn.Server(config)
    thread = threading.Thread(target=server.run, args=([listener],), daemon=True)
    thread.start()
    try:
        yield f"http://{host}/?token={token}"
    finally:
        server.should_exit = True
        thread.join(10)
        listener.close()


def _app(recorder: Recorder, host: str, token: str) -> FastAPI:
    app = FastAPI(openapi_url=None)
    frames: OrderedDict[str, Screen] = OrderedDict()  # a click is on the picture that the person saw, not the newest
    listed: tuple[Episode | None, list[dict[str, str]]] = None, []  # naming the steps' rows reads their screens
    page, script, style = (
        (files("anyscreen.agent.recording") / f"mirror.{kind}").read_text("utf-8") for kind in ("html", "js", "css")
    )
    digest = base64.b64encode(hashlib.sha256(script.encode()).digest()).decode()
    headers = {
        "Content-Security-Policy": f"default-src 'none'; script-src 'sha256-{digest}'; style-src 'unsafe-inline'; "
        "img-src 'self' data:; connect-src 'self'; frame-ancestors 'none'",
        "Referrer-Policy": "no-referrer",
        "Cache-Control": "no-store",
    }

    @app.middleware("http")
    async def guard(request: Request, answer: Callable[[Request], Awaitable[Response]]) -> Response:
        given = request.headers
        if given.get("host") != host or given.get("origin", f"http://{host}") != f"http://{host}":
            return _refusal(403, "This page answers only itself. Open the address that `anyscreen record` printed.")
        if not secrets.compare_digest(request.query_params.get("token", "").encode(), token.encode()):
            return _refusal(401, "The token is missing or wrong. Open the address that `anyscreen record` printed.")
        if "transfer-encoding" in given or int(given.get("content-length", 0)) > MAX_REQUEST_BYTES:
            return _refusal(413, f"A request may hold {MAX_REQUEST_BYTES:,} bytes. Send less text.")
        response = await answer(request)
        response.headers.update(headers)
        return response

    @app.exception_handler(AnyscreenError)
    def on_error(_: Request, error: AnyscreenError) -> Response:
        return _refusal(409, recorder.secrets.hide(str(error)))

    @app.exception_handler(RequestValidationError)
    def on_bad_request(_: Request, error: RequestValidationError) -> Response:
        return _refusal(422, error.errors()[0]["msg"].removeprefix("Value error, "))

    @app.get("/")
    def mirror() -> Response:
        return HTMLResponse(f"{page}<style>{style}</style><script>{script}</script>")

    @app.get("/state")
    def state(have: str = "", keep: str = "") -> dict[str, Any]:
        """`have` is the picture on show, and `keep` the one in which a field was chosen."""
        nonlocal listed
        screen = recorder.screen
        frame = hashlib.sha256(screen.image + screen.fingerprint().encode()).hexdigest()[:16]
        frames[frame] = screen
        for in_use in filter(frames.__contains__, (have, keep, frame)):
            frames.move_to_end(in_use)
        while len(frames) > FRAMES_KEPT:
            frames.popitem(last=False)
        shown = {"width": True, "height": True, "location": True, "elements": {"__all__": _ELEMENT_FIELDS}}
        so_far, episode = recorder.writer.so_far(), recorder.episode
        if so_far != listed[0]:
            listed = so_far, [_step(entry) for entry in timeline(so_far)]
        return {
            "goal": recorder.writer.header.goal,
            "platform": recorder.device.platform,
            "supports": sorted(recorder.device.supports),
            "frame": frame,
            "screen": None if have == frame else screen.model_dump(mode="json", include=shown),  # type: ignore[arg-type]
            "steps": listed[1],
            "working": recorder.working,
            "question": recorder.question,
            "notice": recorder.notice,
            "correcting": recorder.correcting,
            "paused": recorder.paused,
            "ended": episode and {"status": episode.status, "reason": episode.reason},
            "episode": episode and str(episode.path),
        }

    def seen(frame: str) -> Screen:
        if frame not in frames:
            raise InputError("The screen has changed since. Try again.")
        return frames[frame]

    @app.get("/frame/{frame}")
    def picture(frame: str) -> Response:
        return Response(seen(frame).image, media_type="image/png")

    @app.post("/act/{frame}")
    def act(frame: str, request: _BuiltActionRequest) -> None:
        recorder.act(request.action(seen(frame)), seen(frame))

    @app.post("/check")
    def check(condition: _Condition) -> None:
        recorder.check(condition)

    @app.post("/command")
    def command(later: BackgroundTasks, text: str = Body(embed=True)) -> None:
        recorder.command(text)
        later.add_task(recorder.advance)

    @app.post("/answer")
    def answer(later: BackgroundTasks, approved: bool = Body(embed=True)) -> None:
        later.add_task(recorder.advance, approved)

    @app.post("/mode")
    def mode(paused: bool = Body(), correcting: bool = Body()) -> None:
        recorder.switch(paused=paused, correcting=correcting)

    @app.post("/finish")
    def finish() -> dict[str, Any]:
        """The server may be gone before the page can ask again, so this answers with the last state."""
        recorder.finish()
        return state()

    app.post("/undo")(recorder.undo)
    app.post("/take-over")(recorder.take_over)
    return app


def _step(entry: TimelineEntry) -> dict[str, str]:
    verdict = entry.verdict if entry.step and entry.step.effect in {"none", "failed"} else ""
    return {"title": entry.title, "by": ", ".join(filter(None, [entry.by or "check", verdict]))}


def _refusal(status: int, reason: str) -> Response:
    return JSONResponse({"error": reason}, status)
