"""Reads and checks words files.

A game's words in a language are those of its own file, then those of the file that all games share. Whatever both
leave out is taken from the English files, so a new language can begin with a few calls.
"""

import tomllib
import unicodedata
from collections.abc import Mapping
from dataclasses import dataclass, fields
from pathlib import Path
from typing import Any

from referee.core.catalogue import ENGLISH
from referee.core.errors import RefereeError, system_cause
from referee.core.events import Kind
from referee.core.languages import language_of, words_files
from referee.core.messages import verbatim

VERSION = 1
ATTENTION = "referee"
"""Stands for the word that opens a command, in the words files of every language."""
Ways = Mapping[str, tuple[tuple[str, ...], ...]]
"""By the text of an event, each run of words that makes it."""
_Lists = Mapping[str, tuple[str, ...]]
_SECTIONS = {"calls": Kind.CALL, "swaps": Kind.SWAP, "commands": Kind.COMMAND}
_INHERITED = ("attention", "player", "numbers", "and", "wait", "clucks")


@dataclass(frozen=True)
class Calibration:
    """What the decoder's chances are worth in one language. docs/hearing.md says how they are found."""

    trust: float = 1.0
    """What the odds of a phrase are multiplied by."""
    answer: float = 0.01
    """The decoder's chance of an answer, such as a card's name, at which it is as likely as other speech."""


@dataclass(frozen=True)
class Words:
    """games/words.en.toml and the games' own English files explain each field."""

    phrases: Mapping[Kind, Ways]
    real_cards: Mapping[Kind, Ways]
    practice: Mapping[Kind, Ways]
    attention: str
    player: str
    letters: str
    numbers: tuple[str, ...]
    conjunctions: tuple[str, ...]
    fillers: tuple[str, ...]
    hums: tuple[str, ...]
    joiners: tuple[str, ...]
    written: _Lists
    articles: _Lists
    typed: _Lists
    wait: float
    clucks: bool
    calibration: Calibration


def _word(value: object) -> str:
    if not isinstance(value, str) or not value.strip():
        raise TypeError
    return " ".join(value.lower().split())


def _run(value: object) -> tuple[str, ...]:
    """A lone word may do without its brackets."""
    return tuple(map(_word, value if isinstance(value, list) else [value]))


def _ways(value: object) -> tuple[tuple[str, ...], ...]:
    several = isinstance(value, list) and any(isinstance(way, list) for way in value)
    if not all(ways := tuple(map(_run, value)) if several else (_run(value),)):  # type: ignore[call-overload]
        raise TypeError
    return ways


def _number(value: object) -> float:
    if not isinstance(value, int | float) or not 0 <= value < 1e6:
        raise TypeError
    return value


def _switch(value: object) -> bool:
    if not isinstance(value, bool):
        raise TypeError
    return value


_PHRASES = {name: {"*": _ways} for name in _SECTIONS}
_SHAPE: dict[str, Any] = {
    **dict.fromkeys(("attention", "player"), _word),
    **dict.fromkeys(("numbers", "and", "fillers", "hums", "joiners"), _run),
    **{name: {"*": _run} for name in ("written", "articles", "typed")},
    **_PHRASES,
    "real-cards": _PHRASES,
    "practice": _PHRASES,
    "calibration": {field.name: _number for field in fields(Calibration)},
    "letters": str,
    "version": _number,
    "wait": _number,
    "clucks": _switch,
}
"""What reads each entry. A table's `*` reads any."""


def _checked(value: Any, shape: Any, path: Path, entry: str = "") -> Any:
    try:
        if not isinstance(shape, dict):
            return shape(value)
        return {
            name.lower(): _checked(own, shape.get(name.lower(), shape.get("*")), path, f"{entry}.{name}".lstrip("."))
            for name, own in value.items()
        }
    except (TypeError, AttributeError):
        raise RefereeError("words-faulty-entry", path=path, entry=entry) from None


def _read(path: Path | None) -> dict[str, Any]:
    if not path:
        return {}
    try:
        table = tomllib.loads(unicodedata.normalize("NFC", path.read_text(encoding="utf-8-sig")))
    except OSError as error:
        raise RefereeError("words-unreadable", path=path, cause=system_cause(error)) from None
    except ValueError as error:
        raise RefereeError("words-unreadable", path=path, cause=verbatim(str(error))) from None
    checked: dict[str, Any] = _checked(table, _SHAPE, path)
    if checked.get("version", VERSION) > VERSION:
        raise RefereeError("words-newer", path=path)
    return checked


def _merged(first: Mapping[str, Any], second: Mapping[str, Any]) -> dict[str, Any]:
    both = {name: _merged(own, second.get(name, {})) if isinstance(own, dict) else own for name, own in first.items()}
    return both | {name: own for name, own in second.items() if name not in first}


def _table(game: str | Path | None, language: str) -> dict[str, Any]:
    own = _read(words_files(game).get(language)) if game else {}
    table = _merged(own, _read(words_files("").get(language)))
    if language == ENGLISH:
        return table
    english = _table(game, ENGLISH)
    for section in _SECTIONS:
        for text in own.get(section, {}).keys() - english.get(section, {}).keys():
            assert game
            raise RefereeError("words-no-such-event", path=words_files(game)[language], entry=f"{section}.{text}")
    return _merged(
        table, {name: english[name] for name in (*_INHERITED, *_SECTIONS, "real-cards", "practice") if name in english}
    )


def read_words(game: str | Path | None, language: str = ENGLISH) -> Words:
    """With no `game`, only what all games share."""
    if game:
        language = language_of(language, tuple(words_files(game)))
    table = _table(game, language)

    def sections(own: Mapping[str, Ways]) -> dict[Kind, Ways]:
        return {kind: own.get(name, {}) for name, kind in _SECTIONS.items()}

    return Words(
        phrases=sections(table),
        real_cards=sections(table.get("real-cards", {})),
        practice=sections(table.get("practice", {})),
        conjunctions=table["and"],
        letters=table.get("letters", ""),
        wait=table.get("wait", 0.0),
        clucks=table.get("clucks", False),
        calibration=Calibration(**table.get("calibration", {})),
        **{name: table[name] for name in ("attention", "player", "numbers")},
        **{name: table.get(name, ()) for name in ("fillers", "hums", "joiners")},
        **{name: table.get(name, {}) for name in ("written", "articles", "typed")},
    )
