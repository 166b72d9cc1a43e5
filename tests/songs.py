"""A stand-in for the recogniser of songs, and a sung vowel to feed it."""

import numpy as np

from referee.core.events import RATE
from referee.hearing.song import SungWord, Verse


def tone(seconds, pitch=220.0, level=0.1):
    """A held vowel, with vibrato."""
    time = np.arange(round(seconds * RATE)) / RATE
    phase = 2 * np.pi * np.cumsum(pitch * (1 + 0.01 * np.sin(2 * np.pi * 5.5 * time))) / RATE
    return (level * sum(np.sin(harmonic * phase) / harmonic for harmonic in range(1, 12)) / 2).astype(np.float32)


class StandIn:
    """Hears the same words in every verse, evenly spread. `odds` are those of any other reading."""

    def __init__(self, text, aside="", language="en", odds=-50.0, clear=True):
        self.text, self.said, self.language, self.odds, self.clear = text, aside, language, odds, clear
        self.passages = []

    def read(self, passage, language):
        self.passages.append(passage)
        words = self.text.split()
        step = len(passage) / RATE / max(len(words), 1)
        timed = tuple(SungWord(word, at * step, (at + 1) * step, 0.9) for at, word in enumerate(words))
        return Verse(timed, language or self.language, odds=lambda text: self.odds, clear=self.clear)

    def aside(self, passage):
        return self.said
