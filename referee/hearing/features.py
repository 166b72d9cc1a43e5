"""The pictures of sound that the networks look at. Training draws them with the same functions."""

from functools import cache

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

from referee.core.events import RATE

Samples = NDArray[np.float32]
"""Mono audio at `referee.core.events.RATE`, with full scale at 1."""
Picture = NDArray[np.float32]
"""A row for each moment and a column for each band."""

HOP = 160
"""Samples from one row of a mel picture to the next: 10 ms."""
FRAME = 2 * HOP
"""Samples for each row that Whisper's encoder gives: 20 ms."""
PADDING = 4
"""Rows of silence that the encoder really computes, so that a passage has an edge."""
REACH = 15
"""Rows on each side of an utterance that the decoder sees with it, unless another utterance is there."""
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


def mel_levels(samples: Samples, window: int, bands: int) -> Picture:
    """In bels. A row for each whole `window`, with no padding, so that a stream can be drawn in pieces."""
    levels: Picture = np.log10(power_picture(samples, window, HOP, 512) @ mel_filters(512, bands) + 1e-11)
    return levels


def voice_picture(samples: Samples) -> Picture:
    """A word, finely enough to show its pitch, from 45 dB under its peak (0) up to the peak (1)."""
    levels = mel_levels(np.pad(samples, 256), 512, 80)
    picture: Picture = np.maximum((levels - levels.max()) / 4.5 + 1, 0)
    return picture


def whisper_picture(samples: Samples) -> Picture:
    """Whisper's log-mel input, as if the passage had been recorded at an ordinary level."""
    mel = power_picture(np.pad(samples, 200, mode="reflect"), 400, HOP, 400)[:-1] @ mel_filters(400, 80)
    levels = np.log10(mel + 1e-12)
    picture: Picture = np.maximum(levels - levels.max() + 8, 0) / 4 + WHISPER_SILENCE
    return picture


def whisper_input(samples: Samples) -> Picture:
    """What the encoder takes: that picture with its `PADDING`, as a batch of one."""
    return np.pad(whisper_picture(samples).T, ((0, 0), (0, 2 * PADDING)), constant_values=WHISPER_SILENCE)[None]


def click_picture(samples: Samples) -> Picture:
    """A knock in 2 ms steps, from 60 dB under its peak (0) up to the peak (1)."""
    levels = np.log10(power_picture(samples, 128, 32, 128)[:, 1:] + 1e-12)
    start = CLICK_BEFORE // 32
    peak = levels[start - 10 : start + 20].max()
    picture: Picture = np.clip((levels - peak) / 6 + 1, 0, 1.5)
    return picture
