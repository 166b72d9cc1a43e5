"""Tells what a knock was: a cluck, a card being laid, or anything else."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from referee.core.events import RATE, Kind
from referee.hearing.features import CLICK_AFTER, CLICK_BEFORE, click_picture
from referee.hearing.foreground import room_power
from referee.hearing.network import network
from referee.hearing.phrases import Phrase
from referee.hearing.recogniser import Samples
from referee.hearing.tape import Tape

LABELS = ("cluck", "card", "other")

# Chances, set on the benchmarks. A lost cluck is a false hesitation, so doubt reaches far down.
CLEAR_CLUCK = 0.95
SURE_CLUCK = 0.28
LIKELY_CLUCK = 0.1
POSSIBLE_CLUCK = 0.05
LIKELY_CARD, POSSIBLE_CARD = 0.15, 0.05
LENGTH = 0.05
"""Seconds that a knock is said to last."""
MOUTH_OPENS, WORD_RELEASES = 0.15, 0.15
"""Seconds before and after speech in which a click is the lips parting, or a last "t" or "k"."""
SNAP, REACH = 320, 640
"""Samples: the longest rise of a click, and how long after the gate's mark its peak may come."""
CLATTER = 0.3
"""Seconds after some other knock in which a click may be more of the same: cards, keys and dice seldom knock once."""
CLATTER_LEVEL = 0.25
"""A ratio of amplitudes. A fainter knock before a cluck is only the mouth getting ready."""
MOUTH_CLOSES, CLOSING_LEVEL = 0.5, 0.12
"""Seconds after a cluck, and a ratio of amplitudes: so faint a click is the tongue settling, and no second cluck."""
OVER_THE_ROOM = 100
"""A power ratio, of a click's peak. Cutlery and steps in the benchmarks' backgrounds stay under it."""


@dataclass(frozen=True)
class Knock:
    start: float
    cluck: float
    card: float
    """Both chances."""
    peak: float
    """Its largest sample."""

    def phrase(self, speech: Sequence[Phrase], last: "Knock | None") -> Phrase:
        """What the knock was, given the speech around it and the last knock that was no cluck."""
        around = [phrase for phrase in speech if self._is_part_of(phrase)]
        if self.cluck < LIKELY_CLUCK or any(phrase.kind not in (Kind.OTHER, Kind.NOISE) for phrase in around):
            return Phrase(
                Kind.NOISE, None, self.start, self.start + LENGTH, self.cluck < POSSIBLE_CLUCK or bool(around)
            )
        clatter = last and self.start - last.start <= CLATTER and last.peak >= CLATTER_LEVEL * self.peak
        alone = not around and not clatter
        sure, unclear = self.cluck >= SURE_CLUCK and alone, self.cluck < CLEAR_CLUCK
        return Phrase(Kind.CLUCK, "cluck", self.start, self.start + LENGTH, sure, may_be_knock=unclear)

    def trails(self, cluck: "Knock") -> bool:
        return self.start - cluck.start <= MOUTH_CLOSES and self.peak < CLOSING_LEVEL * cluck.peak

    def _is_part_of(self, phrase: Phrase) -> bool:
        if phrase.kind is Kind.NOISE:  # A cough or a laugh, and not just the click's own ring.
            return phrase.start <= self.start + LENGTH <= phrase.end and phrase.end - phrase.start > CLATTER
        return phrase.start - MOUTH_OPENS <= self.start <= phrase.end + WORD_RELEASES


def _rise(samples: Samples) -> int:
    """Where the loudest snap near the middle of `samples` begins."""
    power = np.convolve(np.square(samples), np.ones(SNAP // 6), "same")
    peak = SNAP + int(power[SNAP:].argmax())
    return peak - SNAP + int(np.argmax(power[peak - SNAP : peak + 1] >= power[peak] / 8))


def examine(start: float, audio: Tape) -> Knock:
    at = round(start * RATE) - 2 * SNAP
    at += _rise(audio.between(at, at + 2 * SNAP + REACH))
    samples = audio.between(at - CLICK_BEFORE, at + CLICK_AFTER)
    cluck, card, _ = np.exp(network("clicks")(picture=click_picture(samples)[None])[0][0]).tolist()
    peak = float(np.abs(samples[CLICK_BEFORE : CLICK_BEFORE + SNAP]).max())
    if cluck >= LIKELY_CLUCK and peak**2 < OVER_THE_ROOM * room_power(audio.before(at - CLICK_BEFORE)):
        cluck = POSSIBLE_CLUCK
    return Knock(start, cluck, card, peak)
