"""A second opinion on one word, from Whisper's own decoder.

The head learnt from synthetic voices and the decoder from real ones, so they seldom err together. The decoder is
asked only how it would start to write the word, after a prompt that lists all of the game's calls alike.
"""

from collections.abc import Sequence
from pathlib import Path

import numpy as np

from referee.core.vocabulary import Vocabulary
from referee.hearing.encoder import Decoder
from referee.hearing.features import Picture
from referee.hearing.recogniser import FILLER
from referee.hearing.tokens import Tokens

FILLERS = ("hmm", "mm", "mmm", "Mhm", "um", "umm", "uh", "eh", "er")
"""Whisper leaves these out unless its prompt has one."""


def _spelt(tokens: Tokens, vocabulary: Vocabulary, labels: Sequence[str]) -> tuple[list[int], list[set[int]]]:
    """The prompt, and for each label the tokens that it may start with."""
    prompt = " ".join(f"{word.capitalize()}." for word in (FILLERS[0], *vocabulary.prompt))
    written = {word: (word, *vocabulary.written.get(word, ())) for word in vocabulary.call_words}
    written[FILLER] = FILLERS
    firsts = [
        {tokens.spell(case)[0] for way in written.get(label, ()) for case in (way, way.capitalize())}
        for label in labels
    ]
    return tokens.prompt(prompt), firsts


class Opinion:
    def __init__(self, folder: Path, vocabulary: Vocabulary, labels: Sequence[str]) -> None:
        # The tokeniser is let go before the decoder loads, so that the two are never in memory together.
        prompt, firsts = _spelt(Tokens(folder), vocabulary, labels)
        self._decoder = Decoder(folder, prompt)
        self._tokens = sorted(set().union(*firsts))
        self._owners = np.array([[token in own for token in self._tokens] for own in firsts], np.float32)

    def __call__(self, states: Picture) -> Picture:
        """A chance for each label. Those that start alike get the same, and those with no spelling get the rest."""
        chances = self._decoder.first_token(states)[self._tokens]
        return np.where(self._owners.any(axis=1), self._owners @ chances, 1 - chances.sum())
