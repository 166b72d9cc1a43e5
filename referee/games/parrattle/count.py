"""Counts the turns of a round with real cards. One too many or too few puts the blame on the wrong player.

A round sounds like card, call, card, call. But a card can snap like a tongue, a cup can land like a card, and either
beat can go unheard. So several hypotheses are kept, each weighed by how well its sounds and pauses fit. What
comes next often shows an earlier sound to have been nothing, and then the count mends itself.
"""

import math
from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import NamedTuple

from referee.core.events import CardSound, Heard, Kind
from referee.games.parrattle.rules.cards import CALLS, PARRA_COLOURS
from referee.games.parrattle.rules.evidence import CARD_SETTLES, is_knock


class _Odds(NamedTuple):
    card: float
    call: float
    """The shares of all cards, and of all calls, that are heard as this."""
    stray: float
    """How many times a second it is heard for neither."""


# Round figures from the benchmark of whole games. Each pair is for an unsure hearing and a sure one.
_CARD = _Odds(0.2, 0, 0.03), _Odds(0.7, 0, 0.015)
_KNOCK = _Odds(0.004, 0.002, 0.006), _Odds(0.02, 0.003, 0.1)
_CLUCK = _Odds(0.03, 0.01, 0.004), _Odds(0.01, 0.1, 0.004)
_CALL = _Odds(0, 0.07, 0.0015), _Odds(0, 0.8, 0.001)
_LIKE_A_CALL, _WORD, _OTHER_VOICE = _Odds(0, 0.01, 0.008), _Odds(0, 0.004, 0.025), _Odds(0, 0.001, 0.05)
_UNHEARD_CALL = 0.001
_UNHEARD_CARD = {True: 0.02, False: 0.7}
"""At a table whose cards can be heard, and at one with a thick cloth."""
_CLOTH_CHANGES = 3.0
"""Nats against a round's cards being any louder or softer than the last round's."""
_CARDS_CLATTER = 5
"""How many times more often a stray cluck is heard while a card settles."""
_SWAP = 1.0
"""Seconds that moving the pawns takes."""
_BEAM = 16
"""Hypotheses that are kept."""


class _Pause(NamedTuple):
    """Log-logistic, whose long tail allows for a table that stops to talk."""

    median: float
    sharpness: float

    def outlasts(self, seconds: float) -> float:
        return 1 / (1 + math.pow(_bounded(seconds) / self.median, self.sharpness))

    def density(self, seconds: float) -> float:
        return self.sharpness / _bounded(seconds) * self.outlasts(seconds) * (1 - self.outlasts(seconds))


def _bounded(seconds: float) -> float:
    return min(max(seconds, 0.1), 8.0)


_TO_CARD, _TO_CALL = _Pause(0.9, 2.5), _Pause(0.9, 3.0)
_CALL_TO_CALL, _CARD_TO_CARD = _Pause(2.0, 4.0), _Pause(2.4, 5.0)


@dataclass(frozen=True)
class Hypothesis:
    played: int
    """Calls so far, counted on from the seat that began."""
    laid: bool
    """A card is down and waits for its call."""
    since: float
    """When that card was laid, or else when the last call ended."""
    audible: bool = True
    weight: float = 0.0
    """In nats, against every sound being a stray."""

    def standing(self, now: float) -> float:
        """Its weight, given that nothing more has happened in it."""
        usual, skipping = (_TO_CALL, _CARD_TO_CARD) if self.laid else (_TO_CARD, _CALL_TO_CALL)
        pause = now - self.since
        return self.weight + math.log(
            (1 - self._unheard) * usual.outlasts(pause) + self._unheard * skipping.outlasts(pause)
        )

    def onward(self, odds: _Odds, start: float, end: float) -> Iterator["Hypothesis"]:
        """With a sound taken for a card, and for a call."""
        pause, unheard = start - self.since, self._unheard
        if odds.card:
            fit = unheard * _CARD_TO_CARD.density(pause) if self.laid else _TO_CARD.density(pause)
            fit *= (1 - _UNHEARD_CARD[self.audible]) * odds.card / odds.stray
            yield Hypothesis(self.played + self.laid, True, start, self.audible, self.weight + math.log(fit))
        if odds.call:
            fit = _TO_CALL.density(pause) if self.laid else unheard * _CALL_TO_CALL.density(pause)
            fit *= odds.call / odds.stray / (_CARDS_CLATTER if odds.card and self.laid and pause <= CARD_SETTLES else 1)
            yield Hypothesis(self.played + 1, False, end, self.audible, self.weight + math.log(fit))

    @property
    def _unheard(self) -> float:
        return _UNHEARD_CALL if self.laid else _UNHEARD_CARD[self.audible]


def _odds(sound: Heard | CardSound) -> _Odds:
    if isinstance(sound, CardSound):
        return _CARD[sound.sure]
    if is_knock(sound):
        return _KNOCK[sound.sure]
    if sound.kind in (Kind.CALL, Kind.CLUCK) or sound.stalled:
        return (_CLUCK if sound.kind is Kind.CLUCK else _CALL)[sound.sure or sound.call in PARRA_COLOURS]
    return (
        _LIKE_A_CALL
        if (sound.resembles or sound.swap_out) in CALLS
        else _WORD
        if sound.kind is Kind.OTHER
        else _OTHER_VOICE
    )


@dataclass(frozen=True)
class Count:
    hypotheses: tuple[Hypothesis, ...] = (Hypothesis(0, False, 0.0),)
    """The best comes first."""
    took_it: bool = False
    """The best has the latest sound for a card or a call."""

    @property
    def card(self) -> bool:
        return self.took_it and self.hypotheses[0].laid

    @property
    def call(self) -> bool:
        return self.took_it and not self.hypotheses[0].laid

    def seat(self, seats: int) -> int:
        """Whose card or call the latest sound was."""
        return (self.hypotheses[0].played - self.call) % seats

    def restarted(self, seat: int, now: float) -> "Count":
        """The table has said whose turn it is, and the card may be on its way."""
        best = Hypothesis(seat, False, now - _TO_CARD.median, self.hypotheses[0].audible)
        return Count((best, replace(best, audible=not best.audible, weight=-_CLOTH_CHANGES)))

    def after(self, sound: Heard | CardSound) -> "Count":
        start, end = (sound.time, sound.time) if isinstance(sound, CardSound) else (sound.start, sound.end)
        end += _SWAP * (isinstance(sound, Heard) and (sound.call or sound.resembles) in PARRA_COLOURS)
        odds = _odds(sound)
        onward = [new for one in self.hypotheses for new in one.onward(odds, start, end)]
        best: dict[tuple[int, bool, float, bool], Hypothesis] = {}
        for one in sorted([*self.hypotheses, *onward], key=lambda one: -one.standing(start)):
            best.setdefault((one.played, one.laid, one.since, one.audible), one)
        hypotheses = tuple(best.values())[:_BEAM]
        return Count(hypotheses, any(hypotheses[0] is one for one in onward))
