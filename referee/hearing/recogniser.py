"""The one protocol that every engine implements."""

from dataclasses import dataclass
from typing import Protocol

import numpy as np
from numpy.typing import NDArray

Samples = NDArray[np.float32]
"""Mono audio at `referee.core.events.RATE`, with full scale at 1."""

OTHER = "<other>"
"""Speech that is no word of the vocabulary."""
QUIET = "<quiet>"
"""No speech, though there may be a cough or a knock."""
FILLER = "<filler>"
FRAGMENT = "<fragment>"
"""The broken-off start of a word, as in "b-blue"."""


@dataclass(frozen=True)
class Word:
    text: str
    """One of `Vocabulary.words`, or `OTHER`, `FILLER` or `FRAGMENT`; or `QUIET`, for a whole passage."""
    start: float
    end: float
    """Both in seconds from the start of the passage."""
    sure: bool
    """Whether the engine would stake a foul on it. A sure `OTHER` is surely no call."""
    rival: str | None = None
    """The next best reading of a word that is not sure, or that is sure but for its twin."""
    apart: bool = False
    """The word is no part of the talk that touches it: someone else said it, or it was called out."""
    possible: frozenset[str] = frozenset()
    """Other words of calls that are unlikely here, but not ruled out."""
    overlapped: bool = False
    """Someone else's voice lies over it."""


class Recogniser(Protocol):
    def read(self, passage: Samples) -> list[Word]:
        """The words in a passage of a few seconds at most, in order. The answer depends on nothing else."""
        ...
