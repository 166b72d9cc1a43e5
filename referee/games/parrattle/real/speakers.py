"""What each seat's voice and cluck are like, according to one story.

Nobody says who is speaking, so a voice can only be learnt from the calls that a story gives to its seat. A story that
miscounts mixes up the voices, and then fits later calls worse than one that does not. That is how the count mends.
"""

from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple, TypeVar

import numpy as np
from numpy.typing import NDArray

Vector = NDArray[np.float64]
_Item = TypeVar("_Item")


class _Fit(NamedTuple):
    """Nats, by logistic regression on the half of the corpus that is for tuning, and rounded down."""

    unlike: float
    likeness: float
    louder: float
    softer: float
    """The last two are for each squared decibel."""


_WORD, _CLUCK, _CARD = _Fit(-3.0, 7.5, -0.05, -0.05), _Fit(-3.6, 8.0, -0.03, -0.03), _Fit(0.2, 2.3, -0.025, -0.006)
_MOST = 4.0
"""For or against. Players change chairs, shout and put on voices."""
_LOUDER = 10.0
"""Decibels beyond which a difference in level tells no more."""
_KEPT = 12
"""Of a seat's latest words, and of its latest clucks."""
_SAME_WORD = 3.0
"""How much more a seat's earlier saying of the same word counts than another."""
_FEW, _MANY = 4, 40
"""The sounds that a mean needs before it is trusted, and the most that it is taken over."""


def rotated(seats: tuple[_Item, ...], by: int) -> tuple[_Item, ...]:
    """What was each seat's becomes that of the seat so many further on."""
    return seats[-by:] + seats[:-by]


@dataclass(frozen=True, eq=False)
class Print:
    timbre: Vector
    level: float
    cluck: bool
    start: float
    call: str | None


@dataclass(frozen=True, eq=False)
class Common:
    """What all of a table's words share, or all of its knocks: mostly the room. Likeness is judged without it."""

    timbre: Vector | float = 0.0
    count: int = 0
    level: float = 0.0

    def learnt(self, heard: Print) -> "Common":
        timbre = self.timbre + (heard.timbre - self.timbre) / min(self.count + _FEW, _MANY)
        return Common(timbre, self.count + 1, self.level + (heard.level - self.level) / min(self.count + 1, _MANY))


@dataclass(frozen=True, eq=False)
class Speaker:
    prints: tuple[Print, ...] = ()
    """The latest of one seat's words, of its clucks, or of the table's cards."""

    def learnt(self, heard: Print, kept: int = _KEPT) -> "Speaker":
        return Speaker((*self.prints[1 - kept :], heard))


@lru_cache(maxsize=256)
def _odds(speaker: Speaker, heard: Print, common: Common, fit: _Fit) -> float:
    """Cached, since most stories share most of their speakers."""
    if not (prints := speaker.prints):
        return 1.0
    weights = np.array([_SAME_WORD if one.call == heard.call else 1.0 for one in prints])
    weights /= weights.sum()
    own, other = weights @ [one.timbre for one in prints] - common.timbre, heard.timbre - common.timbre
    likeness = own @ other / (np.sqrt((own @ own) * (other @ other)) + 1e-9)
    louder = heard.level - weights @ [one.level for one in prints]
    level = (fit.louder if louder > 0 else fit.softer) * min(abs(louder), _LOUDER) ** 2
    nats = (fit.unlike + fit.likeness * likeness + level) * len(prints) / (len(prints) + 1)
    return float(np.exp(_MOST * np.tanh(nats / _MOST)))


def card_odds(cards: Speaker, heard: Print, common: Common) -> float:
    """In favour of a knock's being one more of this table's cards."""
    return _odds(cards, heard, common, _CARD) if len(cards.prints) >= _FEW else 1.0


class Speakers(NamedTuple):
    """Each by seat."""

    words: tuple[Speaker, ...]
    clucks: tuple[Speaker, ...]

    @classmethod
    def unknown(cls, seats: int) -> "Speakers":
        return cls((Speaker(),) * seats, (Speaker(),) * seats)

    def odds(self, seat: int, heard: Print, common: Common) -> float:
        """In favour of this seat's having made it, rather than just anybody or anything."""
        return _odds(self[heard.cluck][seat], heard, common, _CLUCK if heard.cluck else _WORD)

    def learnt(self, seat: int, heard: Print) -> "Speakers":
        own = list(self[heard.cluck])
        own[seat] = own[seat].learnt(heard)
        return self._replace(clucks=tuple(own)) if heard.cluck else self._replace(words=tuple(own))

    def without(self, start: float, end: float) -> "Speakers":
        """As if nothing had been heard between those moments."""
        words, clucks = (
            tuple(Speaker(tuple(one for one in each.prints if not start <= one.start <= end)) for each in speakers)
            for speakers in self
        )
        return Speakers(words, clucks)

    def rotated(self, by: int) -> "Speakers":
        return Speakers(rotated(self.words, by), rotated(self.clucks, by))
