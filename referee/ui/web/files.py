"""What the page is made of: the shell's files, each game's under its name, and the words for them all."""

import re
from functools import cache
from pathlib import Path
from typing import Any

from fastapi import FastAPI
from fastapi.responses import JSONResponse
from fastapi.staticfiles import StaticFiles
from fluent.syntax import ast

from referee.core.catalogue import catalogue, english
from referee.games import games

STATIC = Path(__file__).with_name("static")


@cache
def _contents() -> dict[str, Any]:
    """The page gets Fluent's syntax tree of `common`, of each game's own file, and of every `page` and `*-page`."""
    names = [name for name in english().files if name in ("common", *games()) or re.search("(^|-)page$", name)]
    entries = (
        entry
        for language in (english(), catalogue())
        for name in names
        if name in language.files
        for entry in language.resource(name).body
    )
    messages = {entry.id.name: entry.value for entry in entries if isinstance(entry, ast.Message) and entry.value}
    return {
        "language": catalogue().language,
        "messages": {id: pattern.to_json() for id, pattern in messages.items()},
        "games": list(games()),
        "phones": [name for name, game in games().items() if (game.static / "phone.js").is_file()],
    }


def serve_files(app: FastAPI) -> None:
    """Call it last, since it takes every path that is left."""
    app.add_api_route("/contents.json", lambda: JSONResponse(_contents()))
    for name, game in games().items():
        app.mount(f"/{name}", StaticFiles(directory=game.static))
    app.mount("/", StaticFiles(directory=STATIC, html=True))
