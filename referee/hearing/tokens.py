"""Spells English words in Whisper's tokens."""

import json
from itertools import pairwise
from pathlib import Path

OPENING = ("<|startoftranscript|>", "<|en|>", "<|transcribe|>", "<|notimestamps|>")
"""The tokens after which Whisper writes down English speech."""
_SPACE = "Ġ"


class Tokens:
    def __init__(self, folder: Path) -> None:
        self._numbers: dict[str, int] = json.loads((folder / "tokens.json").read_text(encoding="utf-8"))

    def spell(self, word: str) -> list[int]:
        """After a space. Tokens are numbered in the order in which pairs are joined."""
        pieces = list(f" {word}".replace(" ", _SPACE))
        while joins := [
            (self._numbers[a + b], at) for at, (a, b) in enumerate(pairwise(pieces)) if a + b in self._numbers
        ]:
            _, at = min(joins)
            pieces[at : at + 2] = [pieces[at] + pieces[at + 1]]
        return [self._numbers[piece] for piece in pieces]

    def prompt(self, before: str = "") -> list[int]:
        """What Whisper is given to go on from, as if `before` had just been said."""
        said = [token for word in before.split() for token in self.spell(word)]
        return [*[self._numbers["<|startofprev|>"]] * bool(said), *said, *(self._numbers[token] for token in OPENING)]
