"""The one protocol that every engine implements."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Protocol

from referee.core.vocabulary import Said, Vocabulary
from referee.hearing.features import Samples

__all__ = ["FILLER", "FRAGMENT", "HANGING", "OTHER", "QUIET", "Recogniser", "Samples", "Utterance"]

OTHER: Said = ("<other>",)
"""Speech that is not in the vocabulary."""
QUIET: Said = ("<quiet>",)
"""No speech, though there may be a cough or a knock."""
FILLER: Said = ("<filler>",)
FRAGMENT: Said = ("<fragment>",)
"""The broken-off start of a word, as in "b-blue"."""
HANGING = 0.15
"""How much rarer a part of a phrase is taken to be, by itself, than a whole one."""


@dataclass(frozen=True)
class Utterance:
    """What one voice said in one breath."""

    start: float
    end: float
    """Both in seconds from the start of the passage."""
    chances: Mapping[Said, float]
    """Of the vocabulary's pieces and of the four runs above. They are calibrated, and add up to one."""
    overlap: float = 0.0
    """The chance that someone else's voice lies over it."""
    shares: Mapping[Said, Mapping[str, float]] = field(default_factory=dict)
    """At a table of several languages, each one's share of each chance."""

    @property
    def best(self) -> Said:
        return max(self.chances, key=self.chances.__getitem__)


class Recogniser(Protocol):
    def read(self, passage: Samples) -> list[Utterance]:
        """The utterances in a passage of a few seconds at most, in order. The answer depends on nothing else."""
        ...

    def knowing(self, vocabulary: Vocabulary) -> "Recogniser":
        """One for other words, which shares this one's model."""
        ...
