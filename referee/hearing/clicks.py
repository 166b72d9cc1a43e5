"""Tells what a knock was: a cluck, a card being laid, or anything else."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from referee.events import Kind
from referee.hearing.features import click_picture
from referee.hearing.network import network
from referee.hearing.phrases import Phrase
from referee.hearing.recogniser import Samples

LABELS = ("cluck", "card", "other")

# Chances, set on the benchmarks. A lost cluck is a false hesitation, so doubt reaches far down.
SURE_CLUCK = 0.85
LIKELY_CLUCK = 0.3
POSSIBLE_CLUCK = 0.12
LIKELY_CARD = 0.12
LENGTH = 0.05
"""Seconds that a knock is said to last."""
MOUTH_OPENS, WORD_RELEASES = 0.15, 0.15
"""Seconds before and after speech in which a click is the lips parting, or a last "t" or "k"."""


@dataclass(frozen=True)
class Knock:
    start: float
    cluck: float
    card: float
    """Both chances."""

    def phrase(self, speech: Sequence[Phrase]) -> Phrase:
        """What the knock was, given the speech around it."""
        around = [p for p in speech if p.start - MOUTH_OPENS <= self.start <= p.end + WORD_RELEASES]
        if self.cluck < LIKELY_CLUCK or any(phrase.kind not in (Kind.OTHER, Kind.NOISE) for phrase in around):
            return Phrase(
                Kind.NOISE, None, self.start, self.start + LENGTH, self.cluck < POSSIBLE_CLUCK or bool(around)
            )
        return Phrase(Kind.CLUCK, "cluck", self.start, self.start + LENGTH, self.cluck >= SURE_CLUCK and not around)


def examine(start: float, samples: Samples) -> Knock:
    cluck, card, _ = np.exp(network("clicks")(picture=click_picture(samples)[None])[0][0]).tolist()
    return Knock(start, cluck, card)
