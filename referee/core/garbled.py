"""Knows a name whose accents were garbled on the way, as they are by old code pages in spreadsheets and in zips."""

import re
import unicodedata
from collections.abc import Iterable


def _alphabets(text: str) -> set[str]:
    return {unicodedata.name(letter, "").partition(" ")[0] for letter in text if not letter.isascii()}


def _pattern(letter: str) -> str:
    if letter.isascii():
        return re.escape(letter)
    # The code pages of East Asia take two bytes for a letter.
    return r"(?:\?|[^\0-\x7f].)" if unicodedata.east_asian_width(letter) == "W" else r"(?:\?|[^\0-\x7f])"


def _fits(text: str, name: str) -> bool:
    # Олег is no garbled Саша: only a Latin word is still in its own alphabet once it is garbled.
    if name.isascii() or _alphabets(text) == _alphabets(name) != {"LATIN"}:
        return False
    return bool(re.fullmatch("".join(map(_pattern, name)), text, re.IGNORECASE | re.ASCII))


def ungarbled(text: str, names: Iterable[str]) -> str | None:
    """The one name that differs from `text` only where it has letters outside ASCII: Weiß for "Wei§" or "Wei?"."""
    fitting = [name for name in names if _fits(text, unicodedata.normalize("NFC", name))]
    return fitting[0] if len(fitting) == 1 else None
