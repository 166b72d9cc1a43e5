"""Serves the page and its WebSocket, on loopback only."""

import asyncio
import errno
import mimetypes
import socket
from collections.abc import Awaitable, Callable, Iterable

import uvicorn
from fastapi import APIRouter, FastAPI, WebSocket

from referee.core.errors import RefereeError
from referee.ui.web.files import serve_files
from referee.ui.web.guard import MAX_MESSAGE_BYTES, Guard
from referee.ui.web.hub import Hub

USUAL_PORT = 7277
"""PARR on a phone's keys. Staying on one port lets an open tab find the table again after a restart."""


def bind(port: int | None) -> socket.socket:
    """With no port asked for, the usual one, or any if that is taken."""
    try:
        return socket.create_server(("127.0.0.1", USUAL_PORT if port is None else port))
    except OverflowError:
        raise RefereeError(f"There is no port {port}. Give one up to 65535, or 0 for any free one.") from None
    except OSError as error:
        if port is None:
            return bind(0)
        cause = "is in use, perhaps by another table" if error.errno == errno.EADDRINUSE else "may not be used"
        raise RefereeError(f"Port {port} {cause}. Choose another, or give --port 0 for any free one.") from None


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


def make_app(hub: Hub, port: int) -> Guard:
    app = page_app(hub.serve, [part.routes for part in hub.parts.values() if part.routes])
    return Guard(app, port, {path: size for part in hub.parts.values() for path, size in part.uploads.items()})


def configured(app: Guard) -> uvicorn.Config:
    return uvicorn.Config(
        app,
        lifespan="off",
        log_level="warning",
        proxy_headers=False,
        timeout_graceful_shutdown=1,
        ws_max_size=MAX_MESSAGE_BYTES,
        ws_per_message_deflate=False,
    )


async def serve(hub: Hub, listener: socket.socket, ready: Callable[[str], None]) -> None:
    """Runs until Ctrl+C. `ready` gets the address; the socket already listens, so a request made then is answered."""
    host, port = listener.getsockname()
    async with asyncio.TaskGroup() as group:
        parts = group.create_task(hub.run())
        ready(f"http://{host}:{port}/")
        await uvicorn.Server(configured(make_app(hub, port))).serve([listener])
        parts.cancel()
