"""Remembers a table's latest knocks, and which of them the game showed to be cards and clucks.

One deck on one table makes much the same few sounds all evening, and so does a dripping tap. So a new knock is weighed
by a kernel density estimate of each sort. Before anything is known, every sort is as likely as any other.
"""

import math
from dataclasses import dataclass, field, replace
from enum import IntEnum

import numpy as np
from numpy.typing import ArrayLike, NDArray

_KEPT = 160
_WIDTH, _DECIBEL = 0.2, 0.002
"""Of the kernel, as a squared distance between prints, and what each squared decibel adds to that distance."""
_USUAL, _LEAST = 0.025, 0.1
"""The kernel's mean between any two knocks, and the share of that which a sort has however unlike it a knock is."""
_FEW = 4
"""Knocks that the first guess at each sort counts for."""
_WEIGHTS = np.array([-0.45, -1.0, 1.8, 0.0])
"""For the logarithm of each sort's density, by logistic regression on the half of the corpus that is for tuning."""
_MOST = 1.5
"""Nats for a cluck. Clatter that was once taken for one must not go on proving itself."""
_ONE_CLUCK = 0.3
"""Seconds either side of a cluck in which a click may be more of it, and so shows nothing of the strays."""


class Sort(IntEnum):
    STRAY = 0
    CARD = 1
    CLUCK = 2
    UNKNOWN = 3


@dataclass(frozen=True, eq=False)
class Knocks:
    prints: NDArray[np.float64] = field(default_factory=lambda: np.zeros((0, 0)))
    """A row for each: its timbre, and then its level, scaled so that plain distances hold."""
    starts: NDArray[np.float64] = field(default_factory=lambda: np.zeros(0))
    sorts: NDArray[np.intp] = field(default_factory=lambda: np.zeros(0, np.intp))

    def heard(self, start: float, timbre: ArrayLike, level: float) -> "Knocks":
        """It is a stray until it turns out otherwise."""
        row = _row(timbre, level)
        prints = np.vstack([self.prints.reshape(-1, len(row))[1 - _KEPT :], row])
        starts, sorts = np.append(self.starts[1 - _KEPT :], start), np.append(self.sorts[1 - _KEPT :], Sort.STRAY)
        return Knocks(prints, starts, sorts)

    def sorted(self, start: float, sort: Sort) -> "Knocks":
        """The knock at that moment has turned out to be of that sort."""
        beside = (np.abs(self.starts - start) <= _ONE_CLUCK) & (self.sorts == Sort.STRAY) & (sort is Sort.CLUCK)
        return replace(self, sorts=np.where(self.starts == start, sort, np.where(beside, Sort.UNKNOWN, self.sorts)))

    def cluck_odds(self, start: float, timbre: ArrayLike, level: float) -> float:
        """What the odds of its being a cluck are multiplied by. It is not compared with itself."""
        row, others = _row(timbre, level), self.starts != start
        kernel = np.exp(-np.square(self.prints.reshape(-1, len(row)) - row).sum(axis=1) / _WIDTH) / _USUAL
        sums, counts = (np.bincount(self.sorts, weights, len(Sort)) for weights in (kernel * others, others))
        nats = np.log((1 - _LEAST) * (sums + _FEW) / (counts + _FEW) + _LEAST) @ _WEIGHTS
        return math.exp(min(nats, _MOST))


def _row(timbre: ArrayLike, level: float) -> NDArray[np.float64]:
    return np.append(np.asarray(timbre, np.float64), level * math.sqrt(_DECIBEL))
