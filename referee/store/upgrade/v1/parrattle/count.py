"""The count of a round's turns with real cards."""

import math
from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import NamedTuple

from referee.store.upgrade.v1.log import Event, Heard
from referee.store.upgrade.v1.parrattle.calls import (
    CALLS,
    PARRA,
)
from referee.store.upgrade.v1.parrattle.turn import (
    CARD_SETTLES,
    is_knock,
)


class _Odds(NamedTuple):
    card: float
    call: float
    stray: float


_CARD = (_Odds(0.2, 0, 0.03), _Odds(0.7, 0, 0.015))
_KNOCK = (_Odds(0.004, 0.002, 0.006), _Odds(0.02, 0.003, 0.1))
_CLUCK = (_Odds(0.03, 0.01, 0.004), _Odds(0.01, 0.1, 0.004))
_CALL = (_Odds(0, 0.07, 0.0015), _Odds(0, 0.8, 0.001))
_LIKE_A_CALL, _WORD, _OTHER_VOICE = (_Odds(0, 0.01, 0.008), _Odds(0, 0.004, 0.025), _Odds(0, 0.001, 0.05))
_UNHEARD_CALL = 0.001
_UNHEARD_CARD = {True: 0.02, False: 0.7}
_CLOTH_CHANGES = 3.0
_CARDS_CLATTER = 5
_SWAP = 1.0
_STORIES = 16


class _Pause(NamedTuple):
    median: float
    sharpness: float

    def outlasts(self, seconds: float) -> float:
        return 1 / (1 + math.pow(_bounded(seconds) / self.median, self.sharpness))

    def density(self, seconds: float) -> float:
        return self.sharpness / _bounded(seconds) * self.outlasts(seconds) * (1 - self.outlasts(seconds))


def _bounded(seconds: float) -> float:
    return min(max(seconds, 0.1), 8.0)


_TO_CARD, _TO_CALL = (_Pause(0.9, 2.5), _Pause(0.9, 3.0))
_CALL_TO_CALL, _CARD_TO_CARD = (_Pause(2.0, 4.0), _Pause(2.4, 5.0))


@dataclass(frozen=True)
class Story:
    played: int
    laid: bool
    since: float
    audible: bool = True
    weight: float = 0.0

    def standing(self, now: float) -> float:
        usual, skipping = (_TO_CALL, _CARD_TO_CARD) if self.laid else (_TO_CARD, _CALL_TO_CALL)
        pause = now - self.since
        return self.weight + math.log(
            (1 - self._unheard) * usual.outlasts(pause) + self._unheard * skipping.outlasts(pause)
        )

    def onward(self, odds: _Odds, start: float, end: float) -> Iterator["Story"]:
        pause, unheard = (start - self.since, self._unheard)
        if odds.card:
            fit = unheard * _CARD_TO_CARD.density(pause) if self.laid else _TO_CARD.density(pause)
            fit *= (1 - _UNHEARD_CARD[self.audible]) * odds.card / odds.stray
            yield Story(self.played + self.laid, True, start, self.audible, self.weight + math.log(fit))
        if odds.call:
            fit = _TO_CALL.density(pause) if self.laid else unheard * _CALL_TO_CALL.density(pause)
            fit *= (
                odds.call / odds.stray / (_CARDS_CLATTER if odds.card and self.laid and (pause <= CARD_SETTLES) else 1)
            )
            yield Story(self.played + 1, False, end, self.audible, self.weight + math.log(fit))

    @property
    def _unheard(self) -> float:
        return _UNHEARD_CALL if self.laid else _UNHEARD_CARD[self.audible]


def _odds(sound: Heard | Event) -> _Odds:
    if isinstance(sound, Event):
        return _CARD[sound.sure]
    if is_knock(sound):
        return _KNOCK[sound.sure]
    if sound.kind in ("call", "cluck") or sound.stalled:
        return (_CLUCK if sound.kind == "cluck" else _CALL)[sound.sure or sound.text in PARRA]
    return _LIKE_A_CALL if sound.text in CALLS else _WORD if sound.kind == "other" else _OTHER_VOICE


@dataclass(frozen=True)
class Count:
    stories: tuple[Story, ...] = (Story(0, False, 0.0),)
    took_it: bool = False

    @property
    def card(self) -> bool:
        return self.took_it and self.stories[0].laid

    @property
    def call(self) -> bool:
        return self.took_it and (not self.stories[0].laid)

    def seat(self, seats: int) -> int:
        return (self.stories[0].played - self.call) % seats

    def restarted(self, seat: int, now: float) -> "Count":
        best = Story(seat, False, now - _TO_CARD.median, self.stories[0].audible)
        return Count((best, replace(best, audible=not best.audible, weight=-_CLOTH_CHANGES)))

    def after(self, sound: Heard | Event) -> "Count":
        start, end = (sound.time, sound.time) if isinstance(sound, Event) else (sound.start, sound.end)
        end += _SWAP * (isinstance(sound, Heard) and sound.text in PARRA)
        onward = [new for story in self.stories for new in story.onward(_odds(sound), start, end)]
        best: dict[tuple[int, bool, float, bool], Story] = {}
        for story in sorted([*self.stories, *onward], key=lambda story: -story.standing(start)):
            best.setdefault((story.played, story.laid, story.since, story.audible), story)
        stories = tuple(best.values())[:_STORIES]
        return Count(stories, any(stories[0] is story for story in onward))
