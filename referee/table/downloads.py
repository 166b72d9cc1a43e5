"""Answers a request for a file that the page saves."""

import re
from collections.abc import Callable
from urllib.parse import quote

from fastapi import Response
from fastapi.responses import PlainTextResponse

from referee.core.errors import RefereeError


def download(name: str, kind: str, content: Callable[[], bytes]) -> Response:
    """`name` may hold a user's text."""
    safe = quote(re.sub(r"[^\w.-]+", "-", name))
    try:
        return Response(content(), 200, {"Content-Disposition": f"attachment; filename*=UTF-8''{safe}"}, kind)
    except RefereeError as error:
        return PlainTextResponse(str(error), 409)
