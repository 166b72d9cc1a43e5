"""Tells words that were said at the table from the radio, the next room and a word's own echo, by their levels."""

from dataclasses import replace

import numpy as np

from referee.core.events import RATE
from referee.hearing.features import HOP, Picture
from referee.hearing.recogniser import FILLER, OTHER, Samples, Word

BESIDE = 10 ** (-11 / 10)
"""A power ratio. Other speech this far under a word beside it is that word's echo, or talk from across the room."""
OVER_THE_ROOM = 10 ** (7 / 10)
"""A power ratio. In the benchmarks' rooms, a crowd's or a song's own words seldom stand this far out of it."""
LULLS = 0.3
"""The room's level is what it stays under for this share of the time, so that calls and cards do not raise it."""
SHORTEST_ROOM = 0.4
"""Seconds of sound before a passage that are needed to tell that level."""
_SYLLABLE = 12
"""Frames over which power is taken."""


def _power(samples: Samples) -> Picture:
    frames = np.square(samples[: len(samples) // HOP * HOP]).reshape(-1, HOP).mean(axis=1)
    return np.convolve(frames, np.full(_SYLLABLE, 1 / _SYLLABLE, np.float32), "same")


def room_power(before: Samples) -> float:
    return float(np.quantile(_power(before), LULLS)) if len(before) >= SHORTEST_ROOM * RATE else 0.0


def in_the_foreground(words: list[Word], passage: Samples, before: Samples) -> list[Word]:
    """A game word that is no louder than the room is kept, as it may be a shy player's, but it is never sure."""
    power, room = _power(passage), room_power(before)
    peaks = [power[int(word.start * RATE / HOP) : int(word.end * RATE / HOP)].max(initial=0) for word in words]
    loudest = max((peak for word, peak in zip(words, peaks, strict=True) if word.text != OTHER), default=0)
    kept = []
    for word, peak in zip(words, peaks, strict=True):
        if peak >= OVER_THE_ROOM * room:
            kept += [word] * bool(word.text != OTHER or peak >= BESIDE * loudest)
        elif word.text not in (OTHER, FILLER):
            kept.append(replace(word, sure=False))
    return kept
