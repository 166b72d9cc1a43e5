"""Tells singing from quiet. Speech detectors drop held vowels, so this goes by pitch and loudness alone."""

import numpy as np

from referee.core.events import RATE
from referee.hearing.recogniser import Samples

STEP = 512
"""Samples from one look to the next: 32 ms. Each look covers two steps."""
PITCHES = (70, 1100)
"""Hertz: from a bass to a child's top note."""
BAND = (120, 4000)
"""Hertz. Mains hum and rumble lie below it."""
PITCHED = 0.5
"""How like itself one period later a voice is, from 0 to 1, even in an echoing room."""
SOFTEST = 20.0
"""Decibels under the singer's loud notes, beyond which a voice is someone's in the background."""
FAINTEST = -75.0
"""Decibels from full scale."""
SHORTEST_NOTE, OPENING = 5, 25
"""In steps: the shortest run that counts, and how many begin a song and set the singer's loudness."""

_SECONDS = STEP / RATE
_WINDOW = np.hanning(2 * STEP)
_IN_BAND = (np.fft.rfftfreq(4 * STEP, 1 / RATE) >= BAND[0]) & (np.fft.rfftfreq(4 * STEP, 1 / RATE) <= BAND[1])
_LAGS = slice(RATE // PITCHES[1], RATE // PITCHES[0])
_TAPER = (np.correlate(_WINDOW, _WINDOW, "full")[2 * STEP - 1 :] / (_WINDOW @ _WINDOW))[_LAGS]


class Singing:
    """Times are seconds from the first sample. A louder singer turns earlier murmur into quiet."""

    def __init__(self) -> None:
        self._last = np.zeros(STEP, np.float32)
        self._levels = np.zeros(0)
        self._pitched = np.zeros(0, bool)
        self._sung = np.zeros(0, int)
        """The steps in which someone sang."""

    @property
    def now(self) -> float:
        return len(self._levels) * _SECONDS

    @property
    def began(self) -> bool:
        return len(self._sung) >= OPENING

    @property
    def quiet(self) -> float:
        return self.now - float(self._sung[-1] + 1) * _SECONDS if self.began else 0.0

    def feed(self, step: Samples) -> None:
        power = np.abs(np.fft.rfft(np.concatenate([self._last, step]) * _WINDOW, 4 * STEP)) ** 2 * _IN_BAND
        self._last = step
        likeness = np.fft.irfft(power)
        level = 10 * np.log10(likeness[0] / (_WINDOW @ _WINDOW) + 1e-12)
        pitched = level > FAINTEST and (likeness[_LAGS] / _TAPER).max() > PITCHED * likeness[0]
        self._levels, self._pitched = np.append(self._levels, level), np.append(self._pitched, pitched)
        if pitched and len(self._levels) >= SHORTEST_NOTE:
            loud = np.sort(self._levels[self._pitched])[-OPENING:][0]
            run = np.ones(SHORTEST_NOTE)
            notes = np.convolve(self._pitched & (self._levels > loud - SOFTEST), run, "valid") == SHORTEST_NOTE
            self._sung = np.flatnonzero(np.convolve(notes, run))

    def phrases(self, since: float, gap: float) -> list[tuple[float, float]]:
        """The start and end of each stretch of singing that has no pause as long as `gap`."""
        times = self._sung[self._sung * _SECONDS >= since] * _SECONDS
        runs = np.split(times, np.flatnonzero(np.diff(times) > gap + _SECONDS) + 1)
        return [(float(run[0]), float(run[-1]) + _SECONDS) for run in runs if len(run)]

    def breath(self, start: float, end: float) -> float:
        """The quietest moment between two times."""
        first, width = round(start / _SECONDS), 7
        levels = np.convolve(self._levels[first : round(end / _SECONDS)], np.ones(width), "valid")
        return (first + int(levels.argmin()) + width // 2) * _SECONDS
