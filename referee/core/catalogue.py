"""The words for every message, from Fluent files.

A language is a folder of `.ftl` files: `referee/messages/en/` for the shared code, and `messages/en/` in each game's
data. A message's id begins with the name of its file, so a command reads only the files that it needs.
"""

import os
import threading
from collections.abc import Iterator
from functools import cache, lru_cache
from pathlib import Path
from typing import TYPE_CHECKING

from referee.core.paths import PACKAGE, data_folder

if TYPE_CHECKING:
    from fluent.runtime import FluentBundle
    from fluent.syntax.ast import Resource

Plain = str | int | float
ENGLISH = "en"
LONGEST_VALUE = 2400
"""Characters. Fluent refuses a value of more than 2,500, and a damaged file can hold a word of any length."""


def _capital(text: object) -> str:
    return str(text)[:1].upper() + str(text)[1:]


def _for_fluent(value: Plain) -> object:
    from fluent.runtime.types import fluent_number

    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, str):
        return str(value) if len(value) <= LONGEST_VALUE else f"{value[:LONGEST_VALUE]}…"
    # A port or a row number takes no separator. A message asks for one with NUMBER($n, useGrouping: 1).
    return fluent_number(value, useGrouping=False)


class Catalogue:
    def __init__(self, language: str, folders: list[Path], fallback: "Catalogue | None" = None) -> None:
        """A message that is missing or faulty here is taken from the `fallback`."""
        self.language, self.fallback = language, fallback
        self.attention = "referee"
        """The table's word for calling the referee. Every message can show it, as `$referee`."""
        self.files: dict[str, Path] = {}
        """By name, without the suffix."""
        self._resources: dict[str, Resource] = {}
        self._bundle: FluentBundle | None = None
        self._lock = threading.RLock()
        # True is equal to 1, but has other words.
        self.format = lru_cache(4096, typed=True)(self._format)
        for folder in folders:
            self.add(folder)

    def add(self, folder: Path) -> None:
        self.files |= {file.stem: file for file in sorted(folder.glob("*.ftl"))}

    def resource(self, name: str) -> "Resource":
        from fluent.runtime import FluentBundle
        from fluent.syntax import FluentParser

        with self._lock:
            if name not in self._resources:
                self._bundle = self._bundle or FluentBundle([self.language, ENGLISH], {"CAPITAL": _capital}, False)  # type: ignore[dict-item]
                self._resources[name] = FluentParser(with_spans=False).parse(self.files[name].read_text("utf-8-sig"))
                self._bundle.add_resource(self._resources[name])
            return self._resources[name]

    def _format(self, id: str, /, **values: Plain) -> str:
        if name := next((name for name in _prefixes(id) if name in self.files), None):
            self.resource(name)
        problem: object = "there is no such message"
        if self._bundle and self._bundle.has_message(id) and (pattern := self._bundle.get_message(id).value):
            arguments = {name: _for_fluent(value) for name, value in values.items()}
            text, problem = self._bundle.format_pattern(pattern, arguments)
            if not problem:
                return str(text)
        if self.fallback:
            return self.fallback.format(id, **values)
        raise LookupError(f"{id}: {problem}")


def _prefixes(id: str) -> Iterator[str]:
    """The longest comes first."""
    while id := id.rpartition("-")[0]:
        yield id


@cache
def english() -> Catalogue:
    games = sorted(data_folder("games").glob(f"*/messages/{ENGLISH}"))
    return Catalogue(ENGLISH, [PACKAGE / "messages" / ENGLISH, *games])


@cache
def catalogue() -> Catalogue:
    """English, unless REFEREE_MESSAGES names a folder of translations. The folder is named for its language."""
    folder = os.environ.get("REFEREE_MESSAGES")
    return Catalogue(Path(folder).name, [Path(folder)], english()) if folder else english()
