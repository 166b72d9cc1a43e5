"""How players are called aloud."""

import re
import unicodedata
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from anyascii import anyascii


@dataclass(frozen=True)
class Naming:
    """How a language calls a seat: "player two"."""

    player: str = ""
    numbers: tuple[str, ...] = ()
    """From one."""
    letters: str = ""
    """Those that it writes besides a to z."""


def spoken_words(text: str, letters: str = "") -> list[str]:
    """In the letters that a transcriber writes, without whatever nobody says: emoji, signs and brackets."""
    marked = unicodedata.normalize("NFKC", text).replace("\N{RIGHT SINGLE QUOTATION MARK}", "'").lower()
    kept = (c if c == "'" or unicodedata.category(c)[0] in "LMN" else " " for c in marked)
    written, letter = "".join(c if c in letters else anyascii(c).lower() for c in kept), f"[a-z{re.escape(letters)}]"
    return re.findall(f"{letter}+(?:'{letter}+)*|[0-9]+", written)


def ways_to_call(names: Sequence[str], naming: Naming) -> list[list[str]]:
    """For each seat: the whole name, its first word, and "player two". A way that fits two seats is left out."""
    ways, numbers = [], {str(number): word for number, word in enumerate(naming.numbers, 1)}
    for seat, name in enumerate(names):
        words = [numbers.get(word, word) for word in spoken_words(name, naming.letters)]
        numbered = [f"{naming.player} {number}" for number in naming.numbers[seat : seat + 1]]
        ways.append(list(dict.fromkeys(filter(None, [" ".join(words), *words[:1], *numbered]))))
    counts = Counter(way for own in ways for way in own)
    wholes = Counter(own[0] for own in ways if own)
    return [[way for way in own if counts[way] == 1 or (way == own[0] and wholes[way] == 1)] for own in ways]
