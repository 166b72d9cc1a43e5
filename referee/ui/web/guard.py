"""Keeps other web sites away from the table.

Binding to loopback is not enough: any page open in the browser can send requests to a loopback port, or point
its own name at one. The first gives itself away by its Origin, and the second by its Host.
"""

from collections.abc import Sequence

from starlette.datastructures import Headers, MutableHeaders
from starlette.responses import PlainTextResponse
from starlette.types import ASGIApp, Receive, Scope, Send
from starlette.types import Message as Event

from referee.core.messages import Message

LOOPBACK = ("127.0.0.1", "localhost")
MAX_MESSAGE_BYTES = 16_384
"""Of a WebSocket message or a request's body. Six long names, each with house rules, take about 2,000."""

_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'self'; img-src 'self' blob:; media-src 'self' blob:; "
        "object-src 'none'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
    ),
    "Cross-Origin-Resource-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    # A page from an older release must not meet a newer server.
    "Cache-Control": "no-cache",
}


class Guard:
    """ASGI middleware. `roomy` gives the body limit, in bytes, of each path that takes uploads."""

    def __init__(self, app: ASGIApp, port: int, roomy: dict[str, int], names: Sequence[str] = LOOPBACK) -> None:
        self._app = app
        self._address = f"http://{names[0]}:{port}/"
        self._hosts = {f"{name}:{port}".removesuffix(":80") for name in names}
        self._roomy = roomy

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(event: Event) -> None:
            if event["type"] == "http.response.start":
                MutableHeaders(scope=event).update(_HEADERS)
            await send(event)

        refusal = self._refusal(scope)
        if refusal and scope["type"] == "websocket":
            await send({"type": "websocket.close"})
        else:
            await (refusal or self._app)(scope, receive, send_with_headers)

    def _refusal(self, scope: Scope) -> PlainTextResponse | None:
        headers = Headers(scope=scope)
        host, origin = headers.get("host", "").lower(), headers.get("origin")
        # Browsers leave Origin out only when they read.
        only_reads = origin is None and scope.get("method") in ("GET", "HEAD")
        if host not in self._hosts or not (only_reads or origin == f"http://{host}"):
            return PlainTextResponse(str(Message("server-foreign", address=self._address)), 403)
        if "transfer-encoding" in headers:
            return PlainTextResponse(str(Message("server-no-length")), 411)
        limit = self._roomy.get(scope["path"], MAX_MESSAGE_BYTES)
        if int(headers.get("content-length", 0)) > limit:
            return PlainTextResponse(str(Message("server-too-large", limit=limit)), 413)
        return None
