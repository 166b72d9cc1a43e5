"""Learns each seat's voice, cluck and loudness from calls that were ruled fair, and says who made each new sound.

What it learns is personal. It lives in memory, and is stored only for a player who asks for that.
"""

import math
from collections import deque
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from statistics import median

import numpy as np

from referee.core.events import Heard, Voiceprint

KEPT = 12
"""Of a seat's latest words, and of its latest clucks."""
_RECENT = 64
"""Sounds that a ruling can still come for."""
_WORD, _CLUCK = (0.45, 9.0), (0.72, 10.0)
"""The likeness of two prints that says nothing either way, and the nats for each unit over it."""
_NEAREST = 2
"""A cluck is compared with so many of a seat's, since one of them may have been a card."""
_OWN_SPREAD, _TABLE_SPREAD = 3.0, 4.5
"""Decibels: the standard deviation of one seat's calls, and of all seats' together."""
_MOST = 3.0
"""Nats, for or against. Players change chairs, shout and put on voices."""


@dataclass(frozen=True)
class Sample:
    """One word or cluck of a seat's."""

    cluck: bool
    timbre: tuple[float, ...]
    level: float | None = None
    """Unknown if it is from another evening."""


class Voice:
    """All that is known of one player's."""

    def __init__(self) -> None:
        self.samples: dict[bool, deque[Sample]] = {cluck: deque(maxlen=KEPT) for cluck in (False, True)}

    @property
    def known(self) -> bool:
        return any(self.samples.values())

    def learn(self, samples: Iterable[Sample]) -> None:
        for sample in samples:
            if sample not in self.samples[sample.cluck]:
                self.samples[sample.cluck].append(sample)

    def forget(self) -> None:
        for samples in self.samples.values():
            samples.clear()

    def level(self, cluck: bool) -> float | None:
        levels = [sample.level for sample in self.samples[cluck] if sample.level is not None]
        return median(levels) if levels else None

    def likeness(self, heard: Sample) -> float:
        """Nats in favour of this seat's having made it, rather than just anybody."""
        own = [sample.timbre for sample in self.samples[heard.cluck] if len(sample.timbre) == len(heard.timbre)]
        if not heard.timbre or not own:
            return 0.0
        if heard.cluck:
            likeness, (even, slope) = np.sort(np.dot(own, heard.timbre))[-_NEAREST:].mean(), _CLUCK
        else:
            centre = np.mean(own, axis=0)
            likeness, (even, slope) = centre @ heard.timbre / (np.linalg.norm(centre) + 1e-9), _WORD
        nats = float(likeness - even) * slope * len(own) / (len(own) + 1)
        # A print from another evening is from another chair, and perhaps another room, so it speaks against nobody.
        return max(nats, 0.0) if self.level(heard.cluck) is None else nats


def _log_density(level: float, usual: float, spread: float) -> float:
    return -(((level - usual) / spread) ** 2) / 2 - math.log(spread)


class Seats:
    def __init__(self, voices: Sequence[Voice]) -> None:
        self._seats = voices
        self._print: Voiceprint | None = None
        self._recent: deque[tuple[float, Sample]] = deque(maxlen=_RECENT)

    @property
    def voices(self) -> Sequence[Voice]:
        return self._seats

    def note(self, voiceprint: Voiceprint) -> None:
        self._print = voiceprint

    def placed(self, sound: Heard) -> Heard:
        """With the chance that each seat made it, and that none did. A sound with no print tells nothing."""
        if not (own := self._print) or own.start != sound.start or not sound.readings:
            return sound
        self._recent.append((sound.start, sample := Sample(own.cluck, own.timbre, sound.level)))
        if not any(seat.samples[sample.cluck] for seat in self._seats):
            return sound
        odds = [(1 - sound.stranger) * math.exp(nats) / len(self._seats) for nats in self._evidence(sample)]
        total = sum(odds) + sound.stranger
        return sound.placed(sound.stranger / total, tuple(each / total for each in odds))

    def learn(self, seat: int, start: float) -> None:
        """The sound that began then was this seat's."""
        self._seats[seat].learn(sample for began, sample in self._recent if began == start)

    def _evidence(self, heard: Sample) -> Iterable[float]:
        levels = [seat.level(heard.cluck) for seat in self._seats]
        known = [level for level in levels if level is not None]
        for seat, level in zip(self._seats, levels, strict=True):
            nats = seat.likeness(heard)
            if level is not None and heard.level is not None:
                # A level that fits no seat is for `stranger` to speak of, and not for this again.
                near = min(max(heard.level, min(known) - _OWN_SPREAD), max(known) + _OWN_SPREAD)
                nats += _log_density(near, level, _OWN_SPREAD) - _log_density(near, median(known), _TABLE_SPREAD)
            yield _MOST * math.tanh(nats / _MOST)
