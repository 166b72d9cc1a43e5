"""Takes the neighbours' voices out of each player's microphone.

Theory of operation: every voice is loudest in its owner's microphone, so at each moment and pitch the loudest
other one says how much of this one's sound is bleed. That share is taken off. What is left while the owner is silent
is only scraps, so there the track is put down to the room's own noise.
"""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

from referee.core.events import RATE
from referee.hearing.recogniser import Samples

WINDOW, HOP = 512, 128
"""Samples: 32 ms tells one voice's harmonics from another's, and 8 ms is well inside a tie."""
# These were set on simulated races like those of benchmarks/race.py.
BLEED = 0.2
"""The share of a neighbour's power that is taken off: 10 dB down, and 3 dB more for the room and other neighbours."""
EXCESS = (1.0, 2.3)
"""Natural logarithms of a power ratio over bleed and noise: where a bin starts to count, and where it counts fully."""
RISING, SPEAKING = 0.06, 0.085
"""The share of the spectrum that counts as a voice sets in, and while it is surely on."""
SYLLABLE = 13
"""Frames over which that share is averaged, to tell a voice from a scrap."""
SOFT_ENDS = 10
"""Frames on each side of what is surely voice that are kept with it."""
RISE_WITHIN = 0.2
"""Seconds on each side of a word's rough start in which its rise is sought."""
_SPEECH = slice(3, 230)
"""The bins from 100 Hz to 7 kHz."""
_WEIGHTS = 1 / (np.arange(_SPEECH.start, _SPEECH.stop) + 30)
"""Bins count as they do to the ear: alike up to 1 kHz, and less and less above."""
_TAPER = np.sqrt(np.hanning(WINDOW + 1)[:-1] / 2).astype(np.float32)

Grid = NDArray[np.float32]


@dataclass(frozen=True)
class OwnVoice:
    samples: Samples
    presence: Grid
    """For each frame, the share of the spectrum that neither bleed nor noise explains."""
    speaking: NDArray[np.bool_]
    """For each frame, whether the owner speaks."""

    def speaks(self, start: float, end: float) -> bool:
        return bool(self.speaking[_frame(start) : _frame(end)].any())

    def energy(self, start: float, end: float) -> float:
        return float(np.square(self.samples[round(start * RATE) : round(end * RATE)]).sum())

    def under(self, others: Sequence["OwnVoice"]) -> tuple[float, float] | None:
        """From the first moment to the last at which the owner speaks while one of the others does."""
        frames = np.flatnonzero(self.speaking & np.any([other.speaking for other in others], axis=0))
        return (_time(int(frames[0])), _time(int(frames[-1]))) if len(frames) else None

    def rise(self, rough: float, earliest: float) -> float:
        """The moment that best parts the frames without the voice from those with it."""
        first = _frame(max(rough - RISE_WITHIN, min(earliest, rough)))
        leaning = np.minimum(self.presence[first : _frame(rough + RISE_WITHIN)], 3 * RISING) - RISING
        return _time(first + int(np.cumsum([0, *leaning]).argmin()))


def _frame(time: float) -> int:
    return max(0, round((time * RATE + WINDOW / 2) / HOP))


def _time(frame: int) -> float:
    return (frame * HOP - WINDOW / 2) / RATE


def _smoothed(values: Grid, size: int, axis: int) -> Grid:
    rows = np.moveaxis(values, axis, 0)
    padded = np.concatenate([*[rows[:1]] * (size // 2), rows, *[rows[-1:]] * (size // 2)])
    total = padded[: len(rows)].copy()
    for shift in range(1, size):
        total += padded[shift : shift + len(rows)]
    return np.moveaxis(total / size, 0, axis)


def _loudest_other(level: Grid) -> Grid:
    """Not the sum of the others, which would count each voice once for every microphone, the owner's too."""
    loudest = level.max(axis=0)
    other: Grid = np.where(level == loudest, np.where(level == loudest, 0, level).max(axis=0), loudest)
    return other


def _gains(power: Grid, noise: Grid) -> Grid:
    """How far each input is turned up, as a power ratio.

    The room's noise tells, unless a fan stands by one microphone. So does the middle of the range of two
    microphones' balance, unless one of their players is silent. Only what both say is believed.
    """
    by_noise = np.log(noise[..., _SPEECH]).mean(axis=(1, 2))
    cells = np.log(_smoothed(_smoothed(power[..., _SPEECH], 5, 1), 5, 2)[:, ::2, ::2]).reshape(len(power), -1)
    total = cells.sum(axis=0)
    loud = cells[:, total >= np.quantile(total, 0.9)]
    by_voice = np.quantile(loud[:, None] - loud[None], [0.03, 0.97], axis=-1).mean(axis=(0, 2))
    gains: Grid = np.exp(np.median([by_noise - by_noise.mean(), by_voice, np.zeros(len(power))], axis=0))
    return gains[:, None, None].astype(np.float32)


def _samples(spectra: NDArray[np.complex64], length: int) -> Samples:
    pieces = (np.fft.irfft(spectra) * _TAPER).reshape(len(spectra), -1, WINDOW // HOP, HOP)
    joined = np.zeros((len(spectra), pieces.shape[1] + WINDOW // HOP, HOP))
    for part in range(WINDOW // HOP):
        joined[:, part : part + pieces.shape[1]] += pieces[:, :, part]
    return joined.reshape(len(spectra), -1)[:, WINDOW : WINDOW + length].astype(np.float32)


def own_voices(tracks: Samples) -> list[OwnVoice]:
    """Takes a few seconds from each microphone, a row each, with some of the room's quiet in them."""
    padded = np.pad(tracks, ((0, 0), (WINDOW, WINDOW)), mode="reflect")
    spectra = np.fft.rfft(sliding_window_view(padded, WINDOW, axis=1)[:, ::HOP] * _TAPER)
    power = np.abs(spectra) ** 2
    power += 1e-7 * power.mean() + 1e-15
    noise = 2 * np.quantile(_smoothed(power, 7, 1), 0.2, axis=1, keepdims=True)
    gains = _gains(power, noise)
    level = _smoothed(power, 3, 1) / gains
    broad = _smoothed(level, 3, 2)
    excess = np.log(broad / (BLEED * _loudest_other(broad) + 2 * noise / gains))
    presence = np.average(np.interp(excess[..., _SPEECH], EXCESS, (0, 1)), axis=2, weights=_WEIGHTS)
    speaking = _smoothed(presence.astype(np.float32), SYLLABLE, 1) > SPEAKING
    near = (_smoothed(speaking.astype(np.float32), 2 * SOFT_ENDS + 1, 1) > 0).astype(np.float32)
    kept = np.clip(1 - BLEED * _loudest_other(level) / level, 0, 1) * _smoothed(near, 5, 1)[..., None]
    samples = _samples(spectra * np.maximum(kept, np.sqrt(np.minimum(1, noise / power))), tracks.shape[1])
    return [OwnVoice(*parts) for parts in zip(samples, presence, speaking, strict=True)]
