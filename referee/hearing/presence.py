"""Learns how loud the room is, and how loud and how near the players are, and so tells their sounds from strangers'.

It needs no rulings and no enrolment: the clearest calls teach it. Every level is taken against another, so the
microphone's gain does not matter.
"""

import math
from collections import deque

import numpy as np

from referee.core.events import DROWNING, RATE, STRANGERS
from referee.hearing.features import FRAME, Picture, Samples, power_picture

_WINDOW = 512
_HANN, _SCALE = np.hanning(_WINDOW), 16 / 3 / _WINDOW**2
_BAND = slice(10, 160)
"""300 Hz to 5 kHz, where speech is made out. Mains buzz and rumble lie under it."""
_VOICE_BAND = slice(6, 160)
"""From 190 Hz, as most of an "ee" lies under 300."""
_SYLLABLE = 8
"""Frames of 16 ms over which power is taken."""
_CALLS = 16
"""The players' level is the median of so many. Each counts by its amplitude, which outweighs a busy next table."""
_LOOKS, _LULLS = 12, 0.3
"""The room's level is what it stays under for that share of so many looks, so that calls and cards do not raise it."""
_CLICKS_FADE = 4.0
"""Seconds."""
_STANDS_OUT, _ECHO, _ECHO_FADES = 15.0, 9.0, 15.0
"""Decibels: over the room, under the latest peak, and by which that peak is forgotten each second."""
DROWNED = 7.0
"""Decibels of the players over the room's lulls, under which it drowns them."""
_BUSY, _BUSY_LOSES, _BUSY_LOOKS = 20.0, 0.015, 0.15
"""Talk and clatter leave lulls, and still hide a call now and then. Within the first number of decibels of the players
they hide the second share. They are measured by the quietest share of the looks."""
DEAFENING = -24.0
"""Decibels against full scale: a room in which no call has been made out, and none would fit over the noise."""

# Each is the level in decibels at which a sound is as likely a stranger's as the players', and the nats a decibel.
_WORD_UNDER_THE_PLAYERS = -7.5, 0.55
_KNOCK_UNDER_THE_PLAYERS = -17.0, 0.3
_KNOCK_RISES = 24.0, 0.2
_OVER_THE_ROOM = 7.0, 0.2
_NEARNESS = -4.0, 0.4
_MOST_FOR, _MOST_AGAINST = 4.5, 3.0
"""Nats. A player may whisper, and a stranger may shout."""


def _powers(samples: Samples, band: slice = _BAND) -> Samples:
    powers: Samples = power_picture(samples, _WINDOW, _WINDOW // 2, _WINDOW)[:, band].sum(axis=1)
    return powers * np.float32(_SCALE)


def _decibels(power: float) -> float:
    return 10 * math.log10(power + 1e-12)


def loudness(samples: Samples) -> float:
    """Of the loudest syllable's length of them, in decibels against full scale."""
    powers = _powers(np.pad(samples, (_WINDOW // 2, _WINDOW)), _VOICE_BAND)
    return _decibels(float(np.convolve(powers, np.full(_SYLLABLE, 1 / _SYLLABLE)).max()))


def contour(samples: Samples, frames: int) -> Picture:
    """The level around each of so many of the encoder's frames, in decibels."""
    padded = np.pad(samples, (_WINDOW // 2, _WINDOW), "reflect")
    powers = np.convolve(_powers(padded), np.full(_SYLLABLE // 2, 2 / _SYLLABLE), "same")
    places = np.arange(frames) * FRAME / (_WINDOW // 2)
    return np.asarray(np.interp(places, np.arange(len(powers)), 10 * np.log10(powers + 1e-12)), np.float32)


def _evidence(value: float, even: float, slope: float) -> float:
    return min(max((even - value) * slope, -_MOST_AGAINST), _MOST_FOR)


def _chance(nats: float) -> float:
    return 1 / (1 + (1 / STRANGERS - 1) * math.exp(-nats))


class Presence:
    LOOK = RATE // 2
    """Samples from one look at the room to the next."""

    def __init__(self) -> None:
        self._room: deque[float] = deque(maxlen=_LOOKS)
        self._bustle: deque[float] = deque(maxlen=_LOOKS)
        self._calls: deque[tuple[float, float]] = deque(maxlen=_CALLS)
        self.room = -math.inf
        self.players: float | None = None
        """Both in decibels against full scale."""
        self._nearness, self._peak = 0.0, -math.inf
        self._clicks = 0.0
        """How many knocks have lately sounded like clucks."""

    def hear_room(self, samples: Samples) -> None:
        powers = _powers(samples)
        self._bustle.append(_decibels(float(powers.mean())))
        self._room.append(_decibels(float(np.quantile(powers, _LULLS))))
        self.room = sorted(self._room)[int(_LULLS * len(self._room))]
        self._clicks *= math.exp(-self.LOOK / RATE / _CLICKS_FADE)

    def stands_out(self, block: Samples) -> bool:
        """Whether the newest sound is far above the room, and no mere echo of something louder."""
        band = np.fft.rfft(block[-_WINDOW:] * _HANN)[_BAND]
        level = _decibels(float(np.vdot(band, band).real) * _SCALE)
        self._peak = max(level, self._peak - _ECHO_FADES * len(block) / RATE)
        return level > max(self.room + _STANDS_OUT, self._peak - _ECHO)

    def hear_click(self, cluck: float) -> None:
        self._clicks += cluck

    def hear_call(self, level: float, nearness: float) -> None:
        self._calls.append((level, nearness))
        levels, nearnesses = np.array(sorted(self._calls)).T
        weights = 10 ** (levels / 20)
        self.players = float(np.interp(weights.sum() / 2, weights.cumsum() - weights / 2, levels))
        self._nearness = float(np.average(nearnesses, weights=weights))

    @property
    def din(self) -> float:
        """The share of calls that the room may drown."""
        if len(self._room) < _LOOKS // 3:
            return 0.0
        if self.room > (DEAFENING if self.players is None else self.players - DROWNED):
            return DROWNING
        bustle = sorted(self._bustle)[int(_BUSY_LOOKS * len(self._bustle))]
        return _BUSY_LOSES if self.players is not None and bustle > self.players - _BUSY else 0.0

    @property
    def _learnt(self) -> float:
        return len(self._calls) / (len(self._calls) + 0.5)

    def stranger(self, level: float, nearness: float | None = None) -> float:
        """The chance that a voice was nobody's at this table. Only a word's echo shows its `nearness`."""
        nats = (1 - self._learnt) * max(_evidence(level - self.room, *_OVER_THE_ROOM), -0.3)
        nats += self._fainter(level, *_WORD_UNDER_THE_PLAYERS)
        if nearness is not None:
            nats += max(_evidence(nearness - self._learnt * self._nearness, *_NEARNESS) / 2, -self._learnt)
        return _chance(nats)

    def stranger_knocked(self, level: float, rise: float) -> float:
        """The same for a knock. A far one is dull, and a dripping tap clicks more often than any player clucks."""
        nats = self._fainter(level, *_KNOCK_UNDER_THE_PLAYERS) + _evidence(rise, *_KNOCK_RISES)
        return _chance(nats + min(max(self._clicks - 1, 0.0), _MOST_AGAINST))

    def _fainter(self, level: float, even: float, slope: float) -> float:
        return 0.0 if self.players is None else self._learnt * _evidence(level - self.players, even, slope)
