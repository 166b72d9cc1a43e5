"""The pictures of sound that the three networks look at. Training draws them with the same functions."""

from functools import cache

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

from referee.core.events import RATE
from referee.hearing.recogniser import Samples

Picture = NDArray[np.float32]
"""A row for each moment and a column for each band."""

HOP = 160
"""Samples from one row of a mel picture to the next: 10 ms."""
GATE_WINDOW = 320
GATE_BANDS = 64
WHISPER_SILENCE = -0.8
"""The floor of Whisper's picture, 80 dB under its peak."""
CLICK_BEFORE, CLICK_AFTER = 1024, 2656
"""Samples on each side of a knock's start that its picture shows."""


@cache
def _hann(size: int) -> Samples:
    return np.hanning(size + 1)[:-1].astype(np.float32)


def power_picture(samples: Samples, window: int, hop: int, size: int) -> Picture:
    spectra = np.fft.rfft(sliding_window_view(samples, window)[::hop] * _hann(window), size)
    return (spectra.real**2 + spectra.imag**2).astype(np.float32, copy=False)


@cache
def mel_filters(size: int, bands: int) -> Picture:
    """Slaney's scale, which Whisper was trained on: linear to 1 kHz and logarithmic above."""
    step = np.log(6.4) / 27
    mels = np.linspace(0, 15 + np.log(RATE / 2000) / step, bands + 2)
    edges = np.where(mels < 15, mels * 200 / 3, 1000 * np.exp(step * (mels - 15)))
    hertz = np.fft.rfftfreq(size, 1 / RATE)[:, None]
    low, middle, high = edges[:-2], edges[1:-1], edges[2:]
    triangles = np.minimum((hertz - low) / (middle - low), (high - hertz) / (high - middle))
    filters: Picture = (np.maximum(triangles, 0) * 2 / (high - low)).astype(np.float32)
    return filters


def gate_picture(samples: Samples) -> Picture:
    """A row for each whole `GATE_WINDOW`, with no padding, so that a stream can be drawn in pieces."""
    mel = power_picture(samples, GATE_WINDOW, HOP, 512) @ mel_filters(512, GATE_BANDS)
    return np.asarray(np.log10(mel + 1e-9) / 2 + 2, np.float32)


def whisper_picture(samples: Samples) -> Picture:
    """Whisper's log-mel input, as if the passage had been recorded at an ordinary level."""
    mel = power_picture(np.pad(samples, 200, mode="reflect"), 400, HOP, 400)[:-1] @ mel_filters(400, 80)
    levels = np.log10(mel + 1e-12)
    picture: Picture = np.maximum(levels - levels.max() + 8, 0) / 4 + WHISPER_SILENCE
    return picture


def click_picture(samples: Samples) -> Picture:
    """A knock in 2 ms steps, from 60 dB under its peak (0) up to the peak (1)."""
    levels = np.log10(power_picture(samples, 128, 32, 128)[:, 1:] + 1e-12)
    start = CLICK_BEFORE // 32
    peak = levels[start - 10 : start + 20].max()
    picture: Picture = np.clip((levels - peak) / 6 + 1, 0, 1.5)
    return picture
