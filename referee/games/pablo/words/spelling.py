"""Splits text into words, and compares them whatever their accents or letter case."""

import re
import unicodedata
from functools import lru_cache

WORD = re.compile(r"[^\W_]+(?:'[^\W_]+)*")
_APOSTROPHES = str.maketrans("’‘ʼ´`", "'''''")


def normal(text: str) -> str:
    """In lower case, with one way to write each letter and the apostrophe."""
    return unicodedata.normalize("NFKC", text.translate(_APOSTROPHES)).lower()


def words_of(text: str) -> list[str]:
    """In lower case. A hyphen parts words, so that "beija-flor" and "beija flor" are the same."""
    return WORD.findall(normal(text))


@lru_cache(maxsize=4096)
def bare(text: str) -> str:
    """Without accents."""
    if text.isascii():
        return text
    return "".join(letter for letter in unicodedata.normalize("NFD", text) if not unicodedata.combining(letter))


@lru_cache(maxsize=4096)
def plain_key(text: str) -> str:
    """The same for any way of typing the same words."""
    return bare(" ".join(words_of(text)))
