"""Every account of what the player said in a turn that fits its sounds, and how likely each is.

Theory of operation: the sounds are taken in order. Each is either nobody's answer, or the player's under one of its
readings. A hypothesis is one such choice for every sound. Its weight is the product of how well each reading fits the
sound, and of how often players say that at that moment. Most calls are right, so a doubtful sound leans that way.
"""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import NamedTuple

from referee.core.events import Heard, Kind, Origin, Reading
from referee.core.window import Window
from referee.games.parrattle.rules.calls import Due, Rule
from referee.games.parrattle.rules.cards import CLUCK, PARRA_COLOURS, Colour
from referee.games.parrattle.rules.evidence import Voices, readings
from referee.games.parrattle.rules.house import HouseRules
from referee.games.parrattle.rules.transcript import DOUBLE_CLUCK, LONGEST_PAUSE, PAWN_GRACE, Said

# The shares of turns that begin so, in the units of evidence.py.
RIGHT = 0.88
_WRONG_COLOUR, _WRONG_CLUCK, _WRONG_OTHERWISE = 0.012, 0.005, 0.006
_LEADS = {Kind.FILLER: 0.015, Kind.STUTTER: 0.012, Kind.OTHER: 0.0015, Kind.COMMAND: 0.003, Kind.SWAP: 0.0003}
_STALL, _SPLIT_CALL = 0.02, 0.4
"""A lone "parra": where no parra-call is due, and where one is."""
_OTHER_WORD = 0.03
"""With the strict rule, any word at the table is the player's."""
_LATE, _NEVER = 0.025, 0.4
"""The share of turns with no call in time, and the share of those, and of false starts, that get none at all."""
_LATE_BY = 1.2
"""Seconds, on average."""

# Rates, in calls a second, after the call.
_CORRECTION, _REPEAT, _BANTER, _NEXT_PLAYER, _SECOND_CLUCK = 0.3, 0.03, 0.002, 0.03, 0.05
_ANY_MOMENT = 0.3
"""The rate of first sounds where no clock runs."""
_BEAM = 48
_COLOURS = frozenset(Colour)


class Delay(NamedTuple):
    """Log-logistic, in seconds."""

    median: float
    sharpness: float

    def within(self, seconds: float) -> float:
        return 1 - 1 / (1 + math.pow(min(max(seconds, 0.0), 1e3) / self.median, self.sharpness))

    def density(self, seconds: float) -> float:
        seconds = min(max(seconds, 0.05), 1e3)
        return self.sharpness / seconds * self.within(seconds) * (1 - self.within(seconds))


_REACTION, _GOING_ON = Delay(0.85, 2.6), Delay(0.3, 1.3)
"""From the card to the first sound at the usual limit, and from a false start to the next."""
_USUAL_LIMIT = 3.0


@dataclass(frozen=True)
class Hypothesis:
    transcript: tuple[Said, ...]
    weight: float

    @property
    def call(self) -> Said | None:
        return next((said for said in self.transcript if said.is_call), None)


class Habits:
    """What players do in a turn like this one, and when."""

    def __init__(self, window: Window, due: Due, rules: HouseRules) -> None:
        self._shown, self._due, self._strict = window.shown, due, rules.strict
        self._timed = math.isfinite(window.error)
        self._limit = rules.limit + window.error
        self._reaction = _REACTION._replace(
            median=_REACTION.median * math.sqrt(rules.limit / _USUAL_LIMIT) + window.error / 2
        )

    def begun_by(self, time: float) -> float:
        """The chance that the player has made a first sound."""
        if not self._timed:
            return 0.0
        seconds = time - self._shown
        if seconds <= self._limit:
            return (1 - _LATE) * self._reaction.within(seconds) / self._reaction.within(self._limit)
        return 1 - _LATE * (_NEVER + (1 - _NEVER) * math.exp((self._limit - seconds) / _LATE_BY))

    def still_to_call(self, transcript: Sequence[Said], time: float) -> float:
        """The chance that nothing has followed a transcript with no call in it."""
        if not transcript:
            return 1 - self.begun_by(time)
        last = transcript[-1]
        never = _NEVER * (_STALL / _SPLIT_CALL if last.stalled and self._split_due else 1)
        return 1 - (1 - never) * _GOING_ON.within(time - last.sound.end)

    def rate(self, hypothesis: Hypothesis, reading: Reading, start: float) -> float:
        """At which the player goes on from a hypothesis with this."""
        if call := hypothesis.call:
            return self._after(call, reading, start)
        return self.next_sound(hypothesis.transcript, start) * self._share(reading)

    def next_sound(self, transcript: Sequence[Said], start: float) -> float:
        """The rate at which any sound follows a transcript with no call in it."""
        return _GOING_ON.density(start - transcript[-1].sound.end) if transcript else self._first_sound(start)

    @property
    def _split_due(self) -> bool:
        return not self._due.calls.isdisjoint(PARRA_COLOURS)

    def _first_sound(self, time: float) -> float:
        seconds = time - self._shown
        if not self._timed:
            return _ANY_MOMENT
        if seconds <= self._limit:
            return (1 - _LATE) * self._reaction.density(seconds) / self._reaction.within(self._limit)
        return _LATE * (1 - _NEVER) * math.exp(max((self._limit - seconds) / _LATE_BY, -20)) / _LATE_BY

    def _share(self, reading: Reading) -> float:
        kind, label, calls = reading.kind, reading.label, self._due.calls
        if kind in (Kind.CALL, Kind.CLUCK):
            if label is None or label in calls:
                return RIGHT / len(calls)
            return _WRONG_CLUCK if kind is Kind.CLUCK else _WRONG_COLOUR if label in _COLOURS else _WRONG_OTHERWISE
        if kind is Kind.OTHER and label:
            return _SPLIT_CALL if self._split_due else _STALL
        return _OTHER_WORD if kind is Kind.OTHER and self._strict else _LEADS.get(kind, 0.0)

    def _after(self, call: Said, reading: Reading, start: float) -> float:
        if reading.kind not in (Kind.CALL, Kind.CLUCK):
            return 0.0
        if call.kind is reading.kind is Kind.CLUCK and start - call.sound.start <= DOUBLE_CLUCK[1]:
            return _SECOND_CLUCK
        if self._due.rule is Rule.UNSEEN:
            return _NEXT_PLAYER
        if reading.label not in self._due.calls or reading.kind is call.kind is Kind.CLUCK:
            return _BANTER
        wrong = call.label and call.label not in self._due.calls
        return _BANTER + (_CORRECTION if wrong else _REPEAT) * math.exp(min(call.sound.end - start, 0.0))


def _matters(hypothesis: Hypothesis, sound: Heard) -> bool:
    """Whether the rules can still care what the player says next."""
    call = hypothesis.call
    return not call or sound.start < call.sound.end + (PAWN_GRACE if call.kind is Kind.CLUCK else 0.0)


def joined(transcript: Sequence[Said], reading: Reading, sound: Heard) -> tuple[Reading, tuple[Said, ...]]:
    """A colour soon after a lone "parra" makes one call with it."""
    last = transcript[-1] if transcript else None
    whole = f"{last.label}-{reading.label}" if last and last.stalled and reading.kind is Kind.CALL else None
    if last and whole in PARRA_COLOURS and sound.start - last.sound.end <= LONGEST_PAUSE:
        said = Said(Kind.CALL, whole, replace(last.sound, end=sound.end))
        return replace(reading, label=whole), (*transcript[:-1], said)
    return reading, (*transcript, Said(reading.kind, reading.label, sound))


def _extended(
    hypothesis: Hypothesis, sound: Heard, possible: list[Reading], stray: float, player: float, habits: Habits
) -> Iterator[Hypothesis]:
    matters = _matters(hypothesis, sound)
    for reading in possible:
        meant, transcript = joined(hypothesis.transcript, reading, sound) if matters else (reading, ())
        rate = habits.rate(hypothesis, meant, sound.start)
        weight = reading.chance * player * (max(rate, 1e-9) if sound.source is Origin.TAP else rate)
        if not matters:
            stray += weight
        elif weight:
            yield Hypothesis(transcript, hypothesis.weight * weight)
    if stray:
        yield Hypothesis(hypothesis.transcript, hypothesis.weight * stray)


@lru_cache(maxsize=4)
def hypotheses(window: Window, due: Due, rules: HouseRules, seat: int | None) -> list[Hypothesis]:
    """Cached, since a turn is looked at again each time that hearing moves on."""
    habits, found = Habits(window, due, rules), [Hypothesis((), 1.0)]
    for sound in window.answers():
        possible, voices = readings(sound, CLUCK in due.calls), Voices(sound, window, seat)
        stray = voices.stray(possible, Kind.OTHER if rules.strict else None)
        grown = [new for one in found for new in _extended(one, sound, possible, stray, voices.player, habits)]
        grown.sort(key=lambda one: -one.weight)
        found = [Hypothesis(one.transcript, one.weight / grown[0].weight) for one in grown[:_BEAM]]
    return found
