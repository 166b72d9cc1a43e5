"""Tells what a knock was: a cluck, a card being laid, or anything else."""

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

# What the odds of a cluck are multiplied by.
_REAL_MOUTHS = 3.0
"""The network learnt from synthetic clucks, and is too wary of real ones."""
_IN_A_CALL, _IN_OTHER_VOICE, _IN_CLATTER = 0.003, 0.1, 0.15


@dataclass(frozen=True)
class Knock:
    start: float
    cluck: float
    card: float
    """Both chances."""
    level: float
    """Decibels against full scale."""
    timbre: Timbre

    def phrase(self, speech: Sequence[Phrase], last: "Knock | None") -> Phrase:
        """What the knock was, given the speech around it and the last knock that was no cluck."""
        odds = _REAL_MOUTHS * min((self._within(phrase) for phrase in speech), default=1.0)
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
    own = samples[CLICK_BEFORE - SNAP // 4 :][: 4 * SNAP]
    return Knock(start, cluck, card, loudness(own), cluck_print(own))
