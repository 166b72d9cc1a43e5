"""Serves the page and its WebSocket, on loopback only."""

import asyncio
import errno
import mimetypes
import socket
from collections.abc import Awaitable, Callable, Iterable
from typing import Any

import uvicorn
from fastapi import APIRouter, FastAPI, WebSocket
from starlette.types import ASGIApp

from referee.core.errors import RefereeError
from referee.ui.web.files import serve_files
from referee.ui.web.guard import MAX_MESSAGE_BYTES, Guard
from referee.ui.web.hub import Hub
from referee.ui.web.language import Language

USUAL_PORT = 7277
"""PARR on a phone's keys. Staying on one port lets an open tab find the table again after a restart."""


def bind(port: int | None) -> socket.socket:
    """With no port asked for, the usual one, or any if that is taken."""
    try:
        return socket.create_server(("127.0.0.1", USUAL_PORT if port is None else port))
    except OverflowError:
        raise RefereeError("server-no-such-port", port=str(port)) from None
    except OSError as error:
        if port is None:
            return bind(0)
        raise RefereeError("server-port-refused", port=port, taken=error.errno == errno.EADDRINUSE) from None


def page_app(talk: Callable[[WebSocket], Awaitable[None]], routes: Iterable[APIRouter]) -> FastAPI:
    """The page's files, those routes, and the one socket."""
    # Windows takes these from the registry, where they are often wrong, and browsers then refuse the modules.
    mimetypes.add_type("text/javascript", ".js")
    mimetypes.add_type("text/css", ".css")
    app = FastAPI(openapi_url=None)
    app.add_api_websocket_route("/socket", talk)
    app.add_api_websocket_route("/{path:path}", _no_socket)
    for router in routes:
        app.include_router(router)
    serve_files(app)
    return app


async def _no_socket(socket: WebSocket) -> None:
    await socket.close()


def make_app(hub: Hub, port: int, language: str | None = None) -> ASGIApp:
    app = page_app(hub.serve, [part.routes for part in hub.parts.values() if part.routes])
    roomy = {path: size for part in hub.parts.values() for path, size in part.uploads.items()}
    return Language(Guard(app, port, roomy), language)


def configured(app: ASGIApp) -> uvicorn.Config:
    return uvicorn.Config(
        app,
        lifespan="off",
        # Its records go to the log file. Those below a warning would name each phone's token.
        log_config=None,
        log_level="warning",
        proxy_headers=False,
        timeout_graceful_shutdown=1,
        ws_max_size=MAX_MESSAGE_BYTES,
        ws_per_message_deflate=False,
    )


def _on_loop_error(loop: asyncio.AbstractEventLoop, context: dict[str, Any]) -> None:
    if not isinstance(context.get("exception"), ConnectionError):
        loop.default_exception_handler(context)


def new_loop() -> asyncio.AbstractEventLoop:
    """A loop to which a dropped connection is no fault.

    Windows' default loop, the Proactor, closes a listener for good when a phone drops while it is being accepted.
    """
    loop = asyncio.SelectorEventLoop()
    loop.set_exception_handler(_on_loop_error)
    return loop


def address_of(port: int) -> str:
    return f"http://127.0.0.1:{port}/"


async def serve(hub: Hub, listener: socket.socket, ready: Callable[[str], None], language: str | None = None) -> None:
    """Runs until Ctrl+C, or until the hub stops.

    `ready` gets the address. The socket already listens, so a request made then is answered. The page is in
    the `language`, or else in its browser's.
    """
    port = listener.getsockname()[1]
    server = uvicorn.Server(configured(make_app(hub, port, language)))

    jobs = [asyncio.create_task(hub.run()), asyncio.create_task(server.serve([listener]))]
    try:
        ready(address_of(port))
        await asyncio.wait(jobs, return_when=asyncio.FIRST_COMPLETED)
    finally:
        # Ctrl+C cancels this task. The jobs are only asked to stop, so that every part is closed.
        hub.stop()
        server.should_exit = True
        await asyncio.gather(*jobs)
