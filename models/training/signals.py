"""Small pieces of signal processing that the synthesisers share."""

from typing import Any

import numpy as np
import soxr
from scipy import fft

from models.training.takes import RATE, Samples, envelope
from models.training.work import Rng


def between(rng: Rng, low: float, high: float) -> float:
    """Uniform on a logarithmic scale, as pitches and lengths are heard."""
    return float(np.exp(rng.uniform(np.log(low), np.log(high))))


def gain(decibels: Any) -> Any:
    return 10 ** (decibels / 20)


def count(seconds: float) -> int:
    return max(1, round(seconds * RATE))


def clock(seconds: float) -> Samples:
    return np.arange(count(seconds), dtype=np.float32) / np.float32(RATE)


def hiss(rng: Rng, size: int) -> Samples:
    return rng.standard_normal(size, dtype=np.float32)


def wander(rng: Rng, size: int, knots: int) -> Any:
    """A random curve of about unit spread through `knots` points."""
    return np.interp(np.linspace(0, knots - 1, size), np.arange(knots), rng.standard_normal(knots))


def hertz(size: int) -> Any:
    return np.maximum(fft.rfftfreq(size, 1 / RATE), 1.0)


def band(frequencies: Any, low: float, high: float, order: float = 2) -> Any:
    return ((1 + (low / frequencies) ** (2 * order)) * (1 + (frequencies / high) ** (2 * order))) ** -0.5


def ripple(rng: Rng, frequencies: Any, decibels: float, knots: int = 9) -> Any:
    """A random equaliser."""
    return gain(np.interp(np.log(frequencies + 150), np.linspace(5, 9, knots), rng.normal(0, decibels, knots)))


def filtered(samples: Samples, response: Any) -> Samples:
    """Through the causal filter of least delay whose magnitude at `f` hertz is `response(f)`."""
    size = 2 * fft.next_fast_len(len(samples) // 2 + 256, real=True)
    magnitude = response(hertz(size))
    cepstrum = fft.irfft(np.log(np.maximum(magnitude, magnitude.max() * 1e-4)).astype(np.float32))
    cepstrum[1 : size // 2] *= 2
    cepstrum[size // 2 + 1 :] = 0
    result: Samples = fft.irfft(fft.rfft(samples, size) * np.exp(fft.rfft(cepstrum)))[: len(samples)]
    return result.astype(np.float32)


def faster(samples: Samples, speed: float) -> Samples:
    """Played faster, and so higher."""
    result: Samples = soxr.resample(samples.astype(np.float32), RATE * speed, RATE, quality="LQ")
    return result


def levelled(samples: Samples) -> Samples:
    """At unit power in its loudest tenth of a second, or less where that would make a click deafening."""
    level = max(float(np.sqrt(envelope(samples, 0.1).max())), float(np.abs(samples).max()) / 7, 1e-9)
    return (samples / level).astype(np.float32)


def add(track: Any, sound: Any, at: int) -> None:
    """Mixes in as much of `sound` as fits."""
    start, end = max(at, 0), min(at + len(sound), len(track))
    if end > start:
        track[start:end] += sound[start - at : end - at]
