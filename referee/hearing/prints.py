"""Voice prints: what a word or a cluck shows of the mouth that made it, and of that mouth's place in the room."""

from functools import cache

import numpy as np

from referee.catalog.models import checksum
from referee.core.events import RATE
from referee.core.paths import data_folder
from referee.hearing.features import Samples, mel_filters, power_picture, voice_picture
from referee.hearing.network import network

LEAD, SHORTEST, LONGEST = (round(seconds * RATE) for seconds in (0.02, 0.4, 1.0))
"""Samples: before a word's start, and in all, as in training."""
CLUCK = round(0.08 * RATE)
"""Samples of a cluck that are looked at."""
_CLUCK_BANDS, _CLUCK_DEPTH = 32, 4.0
"""And the bels under the strongest of them at which the room's noise takes over."""

Timbre = tuple[float, ...]


@cache
def edition() -> str:
    """Prints can be compared only with others from the same network."""
    return checksum(data_folder("models") / "voices.onnx")[:12]


def word_print(samples: Samples) -> tuple[Timbre, float]:
    """With the decibels by which the word's direct sound seems to top its echo."""
    padded = np.pad(samples[:LONGEST], (0, max(0, SHORTEST - len(samples))))
    (timbre,), (nearness,) = network("voices")(picture=voice_picture(padded)[None])
    return tuple(timbre.tolist()), float(nearness)


def cluck_print(samples: Samples) -> Timbre:
    """The shape of its spectrum. A mouth rings at much the same few pitches each time."""
    power = power_picture(np.pad(samples[:CLUCK], 256), 256, 64, 256).sum(axis=0) @ mel_filters(256, _CLUCK_BANDS)
    levels = np.log10(power[2:] + power.max() * 10**-_CLUCK_DEPTH + 1e-20)
    levels -= levels.mean()
    return tuple((levels / (np.linalg.norm(levels) + 1e-9)).tolist())
