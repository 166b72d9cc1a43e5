"""Makes a recorded word fit to be played: cut close, and as loud as every other."""

import numpy as np

from referee.audio.sources import Audio
from referee.core.events import RATE

LOUDNESS = 0.14
"""The RMS of the loudest 128 ms (-17 dB): about the announcer's, and it leaves speech room for its peaks."""
PEAK = 0.7
DEPTH = 35.0
"""Decibels under its loudest moment at which a sound is over, unless the room's noise comes sooner."""
OVER_NOISE = 4.0
"""A power ratio (6 dB) that steady noise does not reach in 10 ms."""
_FRAME = RATE // 100
_MARGIN = 2 * _FRAME
"""Samples kept at either end, and faded, for the softest part of a consonant."""


def _power(samples: Audio, size: int) -> Audio:
    sums = np.cumsum(np.pad(np.square(samples, dtype=np.float64), (size // 2 + 1, size - size // 2 - 1)))
    power: Audio = np.maximum(sums[size:] - sums[:-size], 0).astype(np.float32) / size
    return power


def levelled(samples: Audio) -> Audio:
    if not samples.any():
        return samples
    gain = min(LOUDNESS / np.sqrt(_power(samples, 2048).max()), PEAK / np.abs(samples).max())
    louder: Audio = (gain * samples).astype(np.float32)
    return louder


def tidied(samples: Audio) -> Audio:
    """Trimmed and levelled. Digital silence comes back empty."""
    if not samples.any():
        return samples[:0]
    power = _power(samples, _FRAME)
    # In a word that is already cut close, the quietest moments are no noise: hence the cap, at 20 dB down.
    noise = min(OVER_NOISE * float(np.quantile(power, 0.1)), float(power.max()) / 100)
    loud = np.flatnonzero(power >= max(power.max() / 10 ** (DEPTH / 10), noise))
    kept = np.pad(samples, _MARGIN)[loud[0] : loud[-1] + 2 * _MARGIN]
    from_edge = np.minimum(np.arange(len(kept)), np.arange(len(kept))[::-1])
    return levelled(kept * np.minimum(1, from_edge / _MARGIN))
