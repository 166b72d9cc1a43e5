"""Tells what a knock was: a cluck, a card being laid, or anything else."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from referee.core.events import RATE, Kind
from referee.hearing.features import CLICK_AFTER, CLICK_BEFORE, click_picture
from referee.hearing.network import network
from referee.hearing.phrases import Phrase, ranked
from referee.hearing.presence import loudness
from referee.hearing.prints import Timbre, cluck_print
from referee.hearing.recogniser import Samples
from referee.hearing.tape import Tape

LIKELY_CARD, POSSIBLE_CARD = 0.15, 0.05
"""Chances, set on the benchmark of whole games."""
LENGTH = 0.05
"""Seconds that a knock is said to last."""
MOUTH_OPENS, WORD_RELEASES = 0.15, 0.15
"""Seconds before and after speech in which a click is the lips parting, or a last "t" or "k"."""
SNAP, REACH = 320, 640
"""Samples: the longest rise of a click, and how long after the gate's mark its peak may come."""
CLATTER = 0.3
"""Seconds after some other knock in which a click may be more of the same: cards, keys and dice seldom knock once."""
CLATTER_LEVEL = -10.0
"""Decibels. A fainter knock before a cluck is only the mouth getting ready."""
MOUTH_CLOSES, CLOSING_LEVEL = 0.5, -14.0
"""Seconds after a cluck, and decibels: so faint a click is the tongue settling, and no second cluck."""

_SHIFTS = (-72, 0, 72)
"""Samples. The network's opinion wavers with where a click falls in its frames, so it is asked thrice."""
NEEDED = REACH + CLICK_AFTER + max(_SHIFTS)
"""Samples after the gate's mark that a knock cannot be examined without."""
_BACKGROUND = 2200
"""Samples before a knock that its rise is taken against."""
_REAL_MOUTHS, _OVERSURE = 1.8, 0.5
"""The network learnt from synthetic clucks. So it is too wary of real ones, by so many nats, and only that share of
its evidence for a cluck holds."""

# What the odds of a cluck are multiplied by.
_NOT_IN_THE_GAME = 0.01
_IN_A_CALL, _IN_OTHER_VOICE, _IN_CLATTER = 0.003, 0.1, 0.15


@dataclass(frozen=True)
class Knock:
    start: float
    cluck: float
    card: float
    """Both chances."""
    level: float
    """Decibels against full scale."""
    rise: float
    """Decibels by which its treble tops that of the moment before."""
    timbre: Timbre

    def phrase(self, speech: Sequence[Phrase], last: "Knock | None", clucks: bool) -> Phrase:
        """What it was, given the speech around it, the last knock that was no cluck, and whether players cluck."""
        odds = min((self._within(phrase) for phrase in speech), default=1.0) * (1.0 if clucks else _NOT_IN_THE_GAME)
        if last and self.start - last.start <= CLATTER and last.level - self.level >= CLATTER_LEVEL:
            odds *= _IN_CLATTER
        readings = ranked({(Kind.CLUCK, "cluck"): odds * self.cluck, (Kind.NOISE, None): 1 - self.cluck})
        return Phrase(self.start, self.start + LENGTH, readings)

    def trails(self, cluck: "Knock") -> bool:
        return self.start - cluck.start <= MOUTH_CLOSES and self.level - cluck.level < CLOSING_LEVEL

    def _within(self, phrase: Phrase) -> float:
        if not phrase.start - MOUTH_OPENS <= self.start <= phrase.end + WORD_RELEASES:
            return 1.0
        # A short noise is the click's own ring. A long one is a cough or a laugh.
        noise = 1.0 if phrase.end - phrase.start <= CLATTER else _IN_OTHER_VOICE
        shares = {Kind.NOISE: noise, Kind.OTHER: _IN_OTHER_VOICE}
        return sum(reading.chance * shares.get(reading.kind, _IN_A_CALL) for reading in phrase.readings)


def _snap(samples: Samples) -> int:
    """Where the loudest snap near the middle of `samples` begins."""
    power = np.convolve(np.square(samples), np.ones(SNAP // 6), "same")
    peak = SNAP + int(power[SNAP:].argmax())
    return peak - SNAP + int(np.argmax(power[peak - SNAP : peak + 1] >= power[peak] / 8))


def _treble(samples: Samples) -> float:
    return 10 * math.log10(float(np.square(np.diff(samples)).mean()) + 1e-12)


def examine(start: float, audio: Tape) -> Knock:
    at = round(start * RATE) - 2 * SNAP
    at += _snap(audio.between(at, at + 2 * SNAP + REACH))
    views = (audio.between(at + shift - CLICK_BEFORE, at + shift + CLICK_AFTER) for shift in _SHIFTS)
    cluck, card, other = np.mean([network("clicks")(picture=click_picture(view)[None])[0][0] for view in views], axis=0)
    nats = float(cluck - np.logaddexp(card, other))
    chance = 1 / (1 + math.exp(-_REAL_MOUTHS - min(nats, _OVERSURE * nats)))
    own = audio.between(at - SNAP // 4, at - SNAP // 4 + 4 * SNAP)
    rise = _treble(own[: SNAP + SNAP // 4]) - _treble(audio.between(at - SNAP - _BACKGROUND, at - SNAP))
    return Knock(start, chance, math.exp(card), loudness(own), rise, cluck_print(own))
