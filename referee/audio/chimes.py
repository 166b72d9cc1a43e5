"""The referee's short sounds. They are bells and buzzes, so that nobody takes one for a voice or a cluck."""

from enum import StrEnum
from functools import cache

import numpy as np

from referee.audio.sources import Audio
from referee.core.events import RATE


class Cue(StrEnum):
    FAIR = "fair"
    FOUL = "foul"
    CORRECTED = "corrected"
    UNSURE = "unsure"
    LISTEN = "listen"


_BELL, _BUZZ = (1, 0.3, 0.1), (1, 0.6, 0.6, 0.4, 0.4, 0.25, 0.2, 0.15, 0.1, 0.1)
_TUNES = {
    # The strength of each harmonic, the peak amplitude, and each note's pitch in Hz and length in seconds.
    Cue.FAIR: (_BELL, 0.2, ((1047, 0.05), (1568, 0.11))),
    Cue.FOUL: (_BUZZ, 0.45, ((311, 0.15), (233, 0.3))),
    Cue.CORRECTED: (_BELL, 0.35, ((784, 0.09), (988, 0.09), (1175, 0.2))),
    Cue.UNSURE: (_BELL, 0.35, ((659, 0.14), (932, 0.2))),
    Cue.LISTEN: (_BELL, 0.35, ((784, 0.25),)),
}
_ATTACK = 0.002
"""Seconds. Just long enough not to click."""
_SHIMMER = 0.04
"""A trace of noise. A pure tone matches itself at every period, so its echo could not be timed."""


@cache
def chime(cue: Cue) -> Audio:
    harmonics, peak, tune = _TUNES[cue]
    notes, noise = [], np.random.default_rng(0)
    for pitch, seconds in tune:
        time = np.arange(round(seconds * RATE)) / RATE
        tone = sum(strength * np.sin(2 * np.pi * pitch * n * time) for n, strength in enumerate(harmonics, 1))
        tone += _SHIMMER * noise.standard_normal(len(time))
        notes.append(tone * np.minimum(1, time / _ATTACK) * (1 - time / seconds))
    sound = np.concatenate(notes)
    scaled: Audio = (sound * peak / np.abs(sound).max()).astype(np.float32)
    return scaled
