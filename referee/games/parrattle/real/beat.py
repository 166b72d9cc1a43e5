"""The beat of a table: how long its pauses last, and how often its cards can be heard. Both are learnt as it plays."""

import math
from dataclasses import dataclass
from enum import IntEnum, auto
from functools import cached_property
from typing import NamedTuple


class Pause(IntEnum):
    """What lies between a call and the next card."""

    BEAT = auto()
    SWAP = auto()
    """The pawns are moved."""
    ASIDE = auto()
    """The table stops to talk, and then the round goes on."""
    BREAK = auto()
    """The round is over, and the piles are gathered."""
    RACE = auto()
    """The same after a race, which anyone may have lost."""

    @property
    def stopped(self) -> bool:
        return self in _STOPS

    @property
    def ends_round(self) -> bool:
        return self in _ENDS


_ENDS = frozenset({Pause.BREAK, Pause.RACE})
_STOPS = _ENDS | {Pause.ASIDE}


class _Spell(NamedTuple):
    """Log-normal, in seconds."""

    median: float
    spread: float

    def outlasts(self, seconds: float) -> float:
        return math.erfc(math.log(seconds / self.median) / self.spread / math.sqrt(2)) / 2

    def density(self, seconds: float) -> float:
        deviation = math.log(seconds / self.median) / self.spread
        return math.exp(-deviation * deviation / 2) / (seconds * self.spread * math.sqrt(math.tau))


_LONG = {
    Pause.SWAP: _Spell(2.3, 0.45),
    Pause.ASIDE: _Spell(2.5, 0.75),
    Pause.BREAK: _Spell(7.0, 0.42),
    Pause.RACE: _Spell(7.0, 0.42),
}
"""No recordings of real games were to be had, so these are judgement."""
_DAWDLES, _DAWDLING = {False: 0.008, True: 0.05}, 1.0
"""The share of beats, and of longer pauses, that take their own time, and the spread of those."""
_SHORTEST, _LONGEST = 0.12, 15.0
"""Seconds. A pause tells no more by being shorter than the first, or longer than the second."""
_REACTION = _Spell(0.7, 0.5)
"""From an unheard card to its call."""
_FEW_TURNS, _MANY_TURNS = 5, 20
"""How many turns the first guess counts for, and how many are remembered."""
_STEADIEST, _AUDIBLE = 0.5, (0.05, 0.85)
"""The least spread that is believed of a table, and the least and the most share of cards that are heard."""


def _bounded(seconds: float) -> float:
    return _SHORTEST if seconds < _SHORTEST else _LONGEST if seconds > _LONGEST else seconds


@dataclass(frozen=True)
class Beat:
    gap: float = 0.7
    """The usual seconds from the end of a call to the next card."""
    spread: float = 0.7
    """The standard deviation of that time's logarithm."""
    audible: float = 0.75
    """The share of cards that are heard."""
    turns: int = 0

    @cached_property
    def _spells(self) -> dict[Pause, tuple[_Spell, _Spell, _Spell, float]]:
        """To a card, to a call whose card is not heard, and to either at a table that dawdles, with its share."""
        spells = {}
        for pause in Pause:
            median, spread = to_card = _LONG.get(pause) or _Spell(self.gap, self.spread)
            both = median + _REACTION.median
            to_call = _Spell(both, math.hypot(median * spread, _REACTION.median * _REACTION.spread) / both)
            spells[pause] = to_card, to_call, _Spell(1.5 * both, _DAWDLING), _DAWDLES[pause is not Pause.BEAT]
        return spells

    def _rate(self, pause: Pause, seconds: float, to_call: bool) -> float:
        (card, call, dawdling, dawdles), seconds = self._spells[pause], _bounded(seconds)
        return (1 - dawdles) * (call if to_call else card).density(seconds) + dawdles * dawdling.density(seconds)

    def card_rate(self, pause: Pause, seconds: float) -> float:
        """At which a card is heard so long into the pause."""
        return self.audible * self._rate(pause, seconds, to_call=False)

    def call_rate(self, pause: Pause, seconds: float) -> float:
        """The same for a call whose card was not heard."""
        return (1 - self.audible) * self._rate(pause, seconds, to_call=True)

    def turn_rate(self, seconds: float) -> float:
        """At which a card is heard so long after the card before."""
        return self.audible * self._rate(Pause.BEAT, seconds, to_call=True)

    def turn_lasts(self, seconds: float) -> float:
        return self._spells[Pause.BEAT][1].outlasts(_bounded(seconds))

    def lasts(self, pause: Pause, seconds: float) -> float:
        """The chance that neither has come."""
        (card, call, dawdling, dawdles), seconds = self._spells[pause], _bounded(seconds)
        usual = self.audible * card.outlasts(seconds) + (1 - self.audible) * call.outlasts(seconds)
        return (1 - dawdles) * usual + dawdles * dawdling.outlasts(seconds)

    def learnt(self, since: float | None, card: float | None, call: float) -> "Beat":
        """From one turn. `since` is the end of the call before, if only a beat lay between."""
        share = 1 / min(self.turns + _FEW_TURNS, _MANY_TURNS)
        audible = min(max(self.audible + share * ((card is not None) - self.audible), _AUDIBLE[0]), _AUDIBLE[1])
        if since is None or (card is None and self.audible > 0.5):
            return Beat(self.gap, self.spread, audible, self.turns + 1)
        off = math.log(max((call - _REACTION.median if card is None else card) - since, 2 * _SHORTEST) / self.gap)
        spread = max(math.sqrt(self.spread**2 + share * (off**2 - self.spread**2)), _STEADIEST)
        return Beat(self.gap * math.exp(share * off), spread, audible, self.turns + 1)
