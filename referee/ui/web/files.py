"""What the page is made of: the shell's files, each game's under its name, and the words for them all."""

import html
import re
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from string import Template
from typing import Any

from fastapi import FastAPI
from fastapi.responses import HTMLResponse, JSONResponse
from fastapi.staticfiles import StaticFiles
from fluent.syntax import ast

from referee.core.catalogue import Catalogue, catalogue, current_language, english, written_languages
from referee.core.languages import language_name
from referee.core.messages import Message
from referee.games import games

STATIC = Path(__file__).with_name("static")


def _layers(top: Catalogue) -> Iterator[Catalogue]:
    """English comes first."""
    if top.fallback:
        yield from _layers(top.fallback)
    yield top


@cache
def _contents(language: str) -> dict[str, Any]:
    """The page gets Fluent's syntax tree of `common`, of each game's own file, and of every `page` and `*-page`."""
    names = [name for name in english().files if name in ("common", *games()) or re.search("(^|-)page$", name)]
    entries = (
        entry
        for layer in _layers(catalogue(language))
        for name in names
        if name in layer.files
        for entry in layer.resource(name).body
    )
    messages = {entry.id.name: entry.value for entry in entries if isinstance(entry, ast.Message) and entry.value}
    return {
        "language": language,
        "languages": [[code, language_name(code)] for code in written_languages()],
        "messages": {id: pattern.to_json() for id, pattern in messages.items()},
        "games": list(games()),
        "phones": [name for name, game in games().items() if (game.static / "phone.js").is_file()],
    }


def _document(name: str, title: Message, no_script: Message) -> HTMLResponse:
    """With the few words that are shown before any script runs."""
    words = {"language": current_language(), "title": title, "no_script": no_script}
    template = Template((STATIC / name).read_text("utf-8"))
    return HTMLResponse(template.substitute({key: html.escape(str(text)) for key, text in words.items()}))


def table_page() -> HTMLResponse:
    return _document("index.html", Message("page-name"), Message("page-no-script"))


def phone_page() -> HTMLResponse:
    return _document("phone.html", Message("page-phone-title"), Message("page-phone-no-script"))


def serve_files(app: FastAPI) -> None:
    """Call it last, since it takes every path that is left."""
    for path, page in ("/", table_page), ("/index.html", table_page), ("/phone.html", phone_page):
        app.add_api_route(path, page, methods=["GET", "HEAD"])
    app.add_api_route("/contents.json", lambda: JSONResponse(_contents(current_language())))
    for name, game in games().items():
        app.mount(f"/{name}", StaticFiles(directory=game.static))
    app.mount("/", StaticFiles(directory=STATIC))
