"""Splits text into words, and compares them whatever their accents or letter case."""

import re
import unicodedata
from functools import lru_cache

WORD = re.compile(r"[^\W_]+(?:'[^\W_]+)*")
_APOSTROPHES = str.maketrans("’‘ʼ´`", "'''''")
_LIGATURES = str.maketrans({"ß": "ss", "œ": "oe", "æ": "ae"})
_ELIDED = re.compile(r"^(?:(?:[cdjlmnst]|(?:jus|lors|puis|quoi|pres|quel)?qu)')+")


def normal(text: str) -> str:
    """In lower case, with one way to write each letter and the apostrophe."""
    return unicodedata.normalize("NFKC", text.translate(_APOSTROPHES)).lower()


def words_of(text: str) -> list[str]:
    """In lower case. A hyphen parts words, so that "beija-flor" and "beija flor" are the same."""
    return WORD.findall(normal(text))


def folded(text: str) -> str:
    """With "ß" and "œ" spelt out, as many keyboards and the Swiss have them."""
    return text if text.isascii() else text.translate(_LIGATURES)


def unelided(word: str) -> str:
    """Without the French words that lean on it: "amour" for "l'amour", and "aime" for "j't'aime"."""
    return _ELIDED.sub("", word) if "'" in word else word


@lru_cache(maxsize=4096)
def bare(text: str) -> str:
    """Without accents."""
    if text.isascii():
        return text
    letters = unicodedata.normalize("NFD", folded(text))
    return "".join(letter for letter in letters if not unicodedata.combining(letter))


@lru_cache(maxsize=4096)
def plain_key(text: str) -> str:
    """The same for any way of typing the same words."""
    return bare(" ".join(words_of(text)))
