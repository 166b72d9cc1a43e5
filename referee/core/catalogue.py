"""The words for every message, from Fluent files.

A language is a folder of `.ftl` files: `referee/messages/de/` for the shared code, and `messages/de/` in each game's
data. A message's id begins with the name of its file, so a command reads only the files that it needs.

Words are in the language of whoever they are for. A command, a request and a socket each run inside `speaking`, which
their tasks inherit, so one message can be German on the table and French on a phone at the same moment.
"""

import os
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache, lru_cache
from pathlib import Path
from typing import TYPE_CHECKING, ClassVar

from referee.core.paths import PACKAGE, data_folder

if TYPE_CHECKING:
    from fluent.runtime import FluentBundle
    from fluent.syntax.ast import Resource

Plain = str | int | float
ENGLISH = "en"
LONGEST_VALUE = 2400
"""Characters. Fluent refuses a value of more than 2,500, and a damaged file can hold a word of any length."""

_language: ContextVar[str | None] = ContextVar("language", default=None)
_added: list[Path] = []
"""The `messages` folders of games that are installed beside Referee."""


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
    attention: ClassVar[str | None] = None
    """The table's own word for calling the referee, if it has one. It is the same in every language."""

    def __init__(self, language: str, folders: list[Path], fallback: "Catalogue | None" = None) -> None:
        """A message that is missing or faulty here is taken from the `fallback`."""
        self.language, self.fallback = language, fallback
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

    @property
    def referee(self) -> str:
        """The word for calling the referee. Every message can show it, as `$referee`."""
        return self.attention or self.format("common-referee")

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


def _roots() -> list[Path]:
    return [PACKAGE / "messages", *sorted(data_folder("games").glob("*/messages")), *_added]


@cache
def installed(language: str) -> Catalogue:
    folders = [root / language for root in _roots()]
    return Catalogue(language, folders, None if language == ENGLISH else english())


def english() -> Catalogue:
    return installed(ENGLISH)


def add_messages(root: Path) -> None:
    """`root` has a folder for each language."""
    _added.append(root)
    installed.cache_clear()
    _corrected.cache_clear()


def _corrections() -> Path | None:
    """REFEREE_MESSAGES may name a folder of one's own translations, which is named for their language."""
    folder = os.environ.get("REFEREE_MESSAGES")
    return Path(folder) if folder else None


def corrected_language() -> str | None:
    folder = _corrections()
    return folder.name if folder else None


@cache
def _corrected(language: str, folder: Path | None) -> Catalogue:
    own = installed(language)
    return Catalogue(language, [folder], own) if folder and folder.name == language else own


def written_languages() -> list[str]:
    """The codes of the languages that have a catalogue, with English first."""
    found = sorted(folder.name for folder in (PACKAGE / "messages").iterdir() if folder.is_dir())
    return list(dict.fromkeys(filter(None, [ENGLISH, *found, corrected_language()])))


def current_language() -> str:
    return _language.get() or corrected_language() or ENGLISH


@contextmanager
def speaking(language: str) -> Iterator[None]:
    before = _language.set(language)
    try:
        yield
    finally:
        _language.reset(before)


def catalogue(language: str | None = None) -> Catalogue:
    """What a language lacks, it has in English."""
    return _corrected(language or current_language(), _corrections())
