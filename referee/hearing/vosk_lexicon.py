"""The words that a Vosk model knows, and which of them sound like one that it does not."""

import mmap
import re
import struct
from collections.abc import Collection, Iterable
from itertools import product
from pathlib import Path

from anyascii import anyascii
from rapidfuzz import fuzz, process

ALIKE = 75.0
"""How alike two words' sounds must be, out of 100, for one to stand in: one sound in four may differ."""
NEAR_BEST = 5.0
"""Stand-ins that are more than this much worse than the best add more confusion than they catch."""
MAX_STAND_INS = 4
CANDIDATES = 20

_SYMBOLS = struct.pack("<i", 2125658996)
"""What a table of symbols starts with in an OpenFst file."""
_SPELLING = tuple(
    (re.compile(pattern, re.MULTILINE), sound)
    for pattern, sound in (
        (r"[^a-z\n]|eu|(?<=[aeiou])gh|(?<=o)w", ""),
        (r"ph", "f"),
        (r"c(?=[eiy])|z", "s"),
        (r"c(?!h)|q", "k"),
        (r"ee|ea|y\b", "i"),
        (r"oo|ew|ue\b", "u"),
        (r"[iu]r(?![aeiour])", "er"),
        (r"(?<=[aeiouy][^aeiou\n])e$|(?<=[^aeiou\n]l)e$|(?<=[aeiou])h$", ""),
        (r"(.)\1+", r"\1"),
    )
)
"""Spellings of one sound, in English and in the usual romanisations, brought to one form."""


def sounds_of(words: Iterable[str]) -> list[str]:
    """A rough key to how each word sounds. A whole lexicon goes through as one text, for speed."""
    text = anyascii("\n".join(words)).lower()
    for pattern, sound in _SPELLING:
        text = pattern.sub(sound, text)
    return text.split("\n")


def read_words(model: Path) -> list[str]:
    """Large models list their words. Small ones have them only inside their language model."""
    for graph in model / "graph", model:
        if (graph / "words.txt").is_file():
            lines = (graph / "words.txt").read_text(encoding="utf-8", errors="replace").splitlines()
            return [line.split()[0] for line in lines if line.strip()]
        if (graph / "Gr.fst").is_file():
            return _symbols(graph / "Gr.fst")
    return []


def _symbols(fst: Path) -> list[str]:
    with fst.open("rb") as file, mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ) as data:
        if (at := data.find(_SYMBOLS, 0, 4096)) < 0:
            return []
        # The table's name, the next free key and the count; then each word, after its length and before its key.
        at += 8 + struct.unpack_from("<i", data, at + 4)[0]
        (count,), at = struct.unpack_from("<q", data, at + 8), at + 16
        words = []
        for _ in range(count):
            (length,) = struct.unpack_from("<i", data, at)
            words.append(data[at + 4 : at + 4 + length].decode(errors="replace"))
            at += length + 12
        return words


class Lexicon:
    def __init__(self, words: Iterable[str]) -> None:
        self._words = [word for word in words if word[:1].isalpha()]
        self._sounds = sounds_of(self._words)

    def stand_ins(self, word: str, others: Collection[str]) -> list[tuple[str, ...]]:
        """Words, or pairs of words, that sound like `word`, and more like it than like any of the `others`."""
        sound, *rivals = sounds_of([word, *others])
        found: dict[tuple[str, ...], str] = {(match,): heard for match, heard in self._nearest(sound)}
        if sound not in found.values():
            for cut in range(2, len(sound) - 2):
                for (head, first), (tail, second) in product(self._nearest(sound[:cut]), self._nearest(sound[cut:])):
                    if first not in rivals and second not in rivals:
                        found[head, tail] = first + second
        scores = {
            words: score
            for words, heard in found.items()
            if (score := fuzz.ratio(sound, heard)) > max((fuzz.ratio(rival, heard) for rival in rivals), default=0)
        }
        # Among equals, the one that is also spelt alike is the likeliest to be said alike.
        best = sorted(scores, key=lambda words: (-scores[words], len(words), -fuzz.ratio(word, "".join(words).lower())))
        return [words for words in best[:MAX_STAND_INS] if scores[words] >= scores[best[0]] - NEAR_BEST]

    def _nearest(self, sound: str) -> list[tuple[str, str]]:
        matches = process.extract(sound, self._sounds, scorer=fuzz.ratio, score_cutoff=ALIKE, limit=CANDIDATES)
        return [(self._words[index], heard) for heard, _, index in matches]
