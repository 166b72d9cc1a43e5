"""Answers each request and each socket in its browser's language."""

from starlette.datastructures import MutableHeaders
from starlette.requests import HTTPConnection
from starlette.types import ASGIApp, Receive, Scope, Send
from starlette.types import Message as Event

from referee.core.catalogue import corrected_language, current_language, speaking
from referee.core.locales import browser_language, first_written

_A_YEAR = 365 * 24 * 3600


class Language:
    """ASGI middleware. In order: `?lang=`, the page's switch, the `flag`, the browser's wishes, and the terminal's.

    A request with `?lang=` throws the switch, which is a cookie. A socket's only says what its page is in.
    """

    def __init__(self, app: ASGIApp, flag: str | None = None) -> None:
        self._app, self._flag, self._usual = app, flag or corrected_language(), current_language()
        # A flag is a later wish than a switch that was thrown without it.
        self._cookie = f"language-for-{self._flag}" if self._flag else "language"

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        request = HTTPConnection(scope)
        asked = first_written([request.query_params.get("lang", "")])
        chosen = asked or first_written([request.cookies.get(self._cookie, "")]) or self._flag

        async def send_with_cookie(event: Event) -> None:
            if asked and event["type"] == "http.response.start":
                cookie = f"{self._cookie}={asked}; Max-Age={_A_YEAR}; Path=/; SameSite=Lax; HttpOnly"
                MutableHeaders(scope=event).append("Set-Cookie", cookie)
            await send(event)

        with speaking(chosen or browser_language(request.headers.get("accept-language", "")) or self._usual):
            await self._app(scope, receive, send_with_cookie)
