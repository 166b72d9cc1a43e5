"""Finds when a word began, and the ± on that.

The recogniser's own start is rough, and often takes in a card's slide or far talk just before the word. So each frame
near it is weighed as the true start, by what the gate marks there and by how the sound rises.
"""

import numpy as np
from numpy.typing import NDArray

from referee.core.events import RATE
from referee.hearing.features import HOP, Picture, Samples, power_picture
from referee.hearing.gate import ONSET

_FRAME = HOP / RATE
SOONER = 0.14
"""Seconds by which the true start may come before the rough one."""
LEAST_ERROR = 0.04
"""Seconds. Even in silence, a word's start is a matter of definition to about this much."""
_CONFIDENCE = 0.96
"""The chance that the start lies within its ±."""
_BAND, _LULLS = slice(3, 250), 0.15
"""From 100 Hz up, and the share of the frames that show the room's own level."""
_RISE, _BODY, _SHORTEST = 3, 26, 12
"""Frames: over which a rise is taken, a word's first syllable, and the least that is left of it."""
_FAINT = 0.8
"""Bels under the peak, from which a syllable is too faint to be the word's first."""
RUN_UP, LONGEST = 0.3, 1.3
"""Seconds of sound that are looked at before the rough start, and at most after it."""
_WEIGHTS = np.array([0.35, -1.0, 0.85, -1.85, 2.8])
"""Nats for each of `clues`. Fitted by maximum likelihood to words from the half of the corpus that is for tuning."""


def _means(values: Picture, starts: NDArray[np.intp], size: int) -> NDArray[np.float64]:
    """Of so many values from each start, or of as many as there are."""
    sums, stops = np.concatenate([[0], np.cumsum(values, dtype=float)]), np.minimum(starts + size, len(values))
    return np.asarray((sums[stops] - sums[starts]) / (stops - starts))


def clues(samples: Samples, marks: Picture, rough: int, first: int) -> Picture:
    """A row for each frame from `first` on that may be the start.

    It holds the gate's mark, the distance from the rough start, the rise in level, the share of the sound that has
    passed, and how much too faint the next syllable is.
    """
    frames = np.arange(first, max(first + 1, len(marks) - _SHORTEST, (rough + len(marks)) // 2), dtype=np.intp)
    powers = power_picture(np.pad(samples, HOP // 2), 2 * HOP, HOP, 512)[:, _BAND].sum(axis=1) + 1e-12
    own = np.maximum(powers - np.quantile(powers, _LULLS), 0)[first:]
    passed = (np.cumsum(own) - own)[: len(frames)] / (own.sum() + 1e-12)
    body = np.log10(_means(powers, frames, _BODY) / powers[max(first, rough) :].max() + 1e-3)
    columns = (
        np.log(marks[frames, ONSET] + 1e-4),
        np.log1p(np.abs(frames - rough) / 2),
        np.log10(_means(powers, frames, _RISE) / _means(powers, frames - _RISE, _RISE)),
        np.log(passed + 0.01),
        np.minimum(body + _FAINT, 0),
    )
    return np.stack(columns, axis=1)


def onset(samples: Samples, marks: Picture, earliest: float) -> tuple[float, float]:
    """The sound and the gate's rows for it reach from `RUN_UP` before the rough start to the word's end.

    `earliest` and the result are seconds after the rough start.
    """
    rough = round(RUN_UP / _FRAME)
    first = rough + round(max(earliest, -SOONER) / _FRAME)
    if len(marks) <= max(first, rough) + _RISE:
        return max(earliest, 0.0), SOONER
    nats = clues(samples, marks, rough, first) @ _WEIGHTS
    total = np.concatenate([[0], np.cumsum(np.exp(nats - nats.max()) + 1e-9)])
    shares = 0.5 + _CONFIDENCE * np.array([-0.5, 0, 0.5])
    early, middle, late = np.interp(shares, total / total[-1], np.arange(len(total)) - 0.5 + first - rough) * _FRAME
    return max(float(middle), earliest), max(LEAST_ERROR, float(max(middle - early, late - middle)))
