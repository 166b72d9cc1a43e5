"""How players are called aloud."""

import re
import unicodedata
from collections import Counter
from collections.abc import Sequence

from anyascii import anyascii

NUMBERS = ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve")


def spoken_words(text: str) -> list[str]:
    """In the letters that an English transcriber writes, without whatever nobody says: emoji, signs and brackets."""
    marked = unicodedata.normalize("NFKC", text).replace("\N{RIGHT SINGLE QUOTATION MARK}", "'")
    letters = "".join(c if c == "'" or unicodedata.category(c)[0] in "LMN" else " " for c in marked)
    return re.findall(r"[a-z]+(?:'[a-z]+)*|[0-9]+", anyascii(letters).lower())


def ways_to_call(names: Sequence[str]) -> list[list[str]]:
    """For each seat: the whole name, its first word, and "player two". A way that fits two seats is left out."""
    ways = []
    for seat, name in enumerate(names):
        words = [NUMBERS[int(word) - 1] if word in map(str, range(1, 13)) else word for word in spoken_words(name)]
        numbered = [f"player {number}" for number in NUMBERS[seat : seat + 1]]
        ways.append(list(dict.fromkeys(filter(None, [" ".join(words), *words[:1], *numbered]))))
    counts = Counter(way for own in ways for way in own)
    wholes = Counter(own[0] for own in ways if own)
    return [[way for way in own if counts[way] == 1 or (way == own[0] and wholes[way] == 1)] for own in ways]
