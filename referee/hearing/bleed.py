"""Takes the neighbours' voices out of each player's microphone.

Theory of operation: every voice is loudest in its owner's microphone, so at each moment and pitch the other
microphones say how much of this one's sound is bleed. That share is taken off. What is left while the owner is silent
is only scraps, so there the track is put down to the room's own noise.
"""

from dataclasses import dataclass

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

from referee.events import RATE
from referee.hearing.recogniser import Samples

WINDOW, HOP = 512, 128
"""Samples: 32 ms tells one voice's harmonics from another's, and 8 ms is well inside a tie."""
# These were set on simulated races like those of benchmarks/race.py.
BLEED = 0.16
"""The share of a neighbour's power that is taken off: 10 dB down, and 2 dB more for the room's colouring."""
EXCESS = (0.8, 2.3)
"""Natural logarithms of a power ratio over bleed and noise: where a bin starts to count, and where it counts fully."""
RISING, SPEAKING = 0.055, 0.14
"""The share of the spectrum that counts as a voice sets in, and while it is surely on."""
SHORTEST = 8
"""Frames in a row that are a voice, and not a scrap."""
RISE_WITHIN = 0.2
"""Seconds on each side of a word's rough start in which its rise is sought."""
_SPEECH = slice(3, 230)
"""The bins from 100 Hz to 7 kHz."""
_WEIGHTS = 1 / (np.arange(_SPEECH.start, _SPEECH.stop) + 30)
"""Bins count as they do to the ear: alike up to 1 kHz, and less and less above."""
_TAPER = np.sqrt(np.hanning(WINDOW + 1)[:-1] / 2)

Grid = NDArray[np.float64]


@dataclass(frozen=True)
class OwnVoice:
    samples: Samples
    presence: Grid
    """For each frame, the share of the spectrum that neither bleed nor noise explains."""
    speaking: Grid
    """For each frame, 1 while the owner speaks."""

    def speaks(self, start: float, end: float) -> bool:
        return bool(self.speaking[_frame(start) : _frame(end)].any())

    def rise(self, rough: float, earliest: float) -> float:
        """The moment that best parts the frames without the voice from those with it."""
        first = _frame(max(rough - RISE_WITHIN, min(earliest, rough)))
        leaning = np.minimum(self.presence[first : _frame(rough + RISE_WITHIN)], 3 * RISING) - RISING
        return ((first + int(np.cumsum([0, *leaning]).argmin())) * HOP - WINDOW / 2) / RATE


def _frame(time: float) -> int:
    return max(0, round((time * RATE + WINDOW / 2) / HOP))


def _smoothed(values: Grid, size: int, axis: int) -> Grid:
    padding = [(size // 2,) * 2 if index == axis else (0, 0) for index in range(values.ndim)]
    mean: Grid = sliding_window_view(np.pad(values, padding, mode="edge"), size, axis).mean(axis=-1)
    return mean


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
    return gains[:, None, None]


def _samples(spectra: NDArray[np.complex128], length: int) -> Samples:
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
    bleed = BLEED * (level.sum(axis=0) - level)
    excess = np.log(_smoothed(level, 3, 2) / (1.25 * _smoothed(bleed, 3, 2) + 2 * noise / gains))
    presence = np.average(np.interp(excess[..., _SPEECH], EXCESS, (0, 1)), axis=2, weights=_WEIGHTS)
    lasting = _smoothed((presence > SPEAKING).astype(float), SHORTEST + 1, 1) >= 1
    # The soft start and end of a word lie outside what is surely voice.
    near = (_smoothed(lasting.astype(float), 4 * SHORTEST + 1, 1) > 0).astype(float)
    kept = np.clip(1 - bleed / level, 0, 1) * _smoothed(near, 5, 1)[..., None]
    samples = _samples(spectra * np.maximum(kept, np.sqrt(np.minimum(1, noise / power))), tracks.shape[1])
    return [OwnVoice(*parts) for parts in zip(samples, presence, lasting.astype(float), strict=True)]
