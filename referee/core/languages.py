"""The languages that can be heard. A language is data: it exists as soon as a game has a words file for it."""

import os
import re
from collections.abc import Sequence
from pathlib import Path
from typing import Literal

from anyascii import anyascii

from referee.core.catalogue import ENGLISH
from referee.core.errors import RefereeError
from referee.core.messages import listed
from referee.core.paths import data_folder

Language = Literal["en", "pt", "de", "fr"]
LANGUAGES: tuple[Language, ...] = ("en", "pt", "de", "fr")
"""Those in which songs are heard."""


def words_files(game: str | Path = "*") -> dict[str, Path]:
    """By language, with English first. `game` is a folder's name in games/, or the whole path of a game's data.

    The name "" gives the files that all games share.
    REFEREE_WORDS may name a folder that is laid out like games/. A file there is taken before the installed one.
    """
    root, name = (game.parent, game.name) if isinstance(game, Path) else (data_folder("games"), game)
    roots = root, *map(Path, filter(None, [os.environ.get("REFEREE_WORDS")]))
    files = [file for root in roots for file in root.glob(str(Path(name, "words.*.toml")))]
    found = {file.name.split(".")[1]: file for file in files}
    return dict(sorted(found.items(), key=lambda entry: (entry[0] != ENGLISH, entry[0])))


def languages(game: str | Path = "*") -> tuple[str, ...]:
    """The codes, such as `de`, of this game's languages, or of any game's."""
    return tuple(words_files(game))


def language_name(code: str, named_in: str | None = None) -> str:
    """In the language itself, unless another is given: "Deutsch"."""
    from babel import Locale, UnknownLocaleError

    try:
        name = Locale(code).get_language_name(named_in or code) or code
    except UnknownLocaleError:
        return code
    return name[:1].upper() + name[1:]


def language_of(text: str, among: Sequence[str] | None = None) -> str:
    """The code of a language as people write it: `de`, `DE`, `de-AT`, `pt_BR.UTF-8`, `Deutsch` or `German`."""
    codes, wanted = among or languages(), anyascii(text).strip().casefold()
    if (code := re.split("[-_.]", wanted)[0]) in codes:
        return code
    for code in codes:
        if wanted in (anyascii(language_name(code, other)).casefold() for other in codes):
            return code
    raise RefereeError("players-no-such-language", text=text, languages=listed(codes, "or"))
