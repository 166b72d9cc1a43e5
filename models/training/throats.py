"""Synthetic voices without words: hums and "er"s, which are fillers, and coughs, laughs and sighs, which are not."""

from collections.abc import Callable
from typing import Any

import numpy as np
import pyworld

from models.training.signals import add, band, between, count, filtered, gain, hertz, hiss, levelled, ripple, wander
from models.training.takes import RATE, Samples
from models.training.work import Rng

_FRAME = 0.005
_BINS = hertz(512)
_HESITANT_VOWELS = ((520, 1450), (620, 1200), (560, 1750), (480, 1400), (680, 1300))
_OPEN_VOWELS = ((750, 1250), (700, 1650), (560, 1750), (520, 950), (620, 1200), (350, 2100), (380, 900))


def _frames(seconds: float) -> int:
    return max(4, round(seconds / _FRAME))


def _tract(rng: Rng, formants: list[Any], widths: float, tilt: float) -> Any:
    """A spectrum for each frame, from formants that may move."""
    higher_formants = gain(rng.uniform(25, 50) * (_BINS / 8000) ** 1.5)
    response = higher_formants * ripple(rng, _BINS, 3, 14) * (1 + (_BINS / 200) ** 2) ** (-tilt / 12)
    for formant in formants:
        centre = np.reshape(formant, (-1, 1))
        width = widths * (50 + 0.05 * centre)
        response = response * centre**2 / np.hypot(centre**2 - _BINS**2, width * _BINS)
    return response / response.max(axis=1, keepdims=True)


def _vowel(rng: Rng, vowel: tuple[int, int], size: float, frames: int, widths: float, tilt: float, move: float) -> Any:
    pitches = (*vowel, 2500, 3500, 4500, 5500, 6500, 7500)
    formants = [
        f * size * rng.uniform(0.92, 1.08) * np.exp(move * wander(rng, frames, 3) * (f < 2400)) for f in pitches
    ]
    return _tract(rng, formants, widths, tilt)


def _nose(rng: Rng, size: float) -> Any:
    response = 1 / np.hypot(1, (_BINS - rng.uniform(200, 320) * size) / rng.uniform(50, 130)) ** rng.uniform(1.5, 2.6)
    for centre, level in ((1050, -28), (1450, -36), (2200, -34), (2900, -40), (3800, -50)):
        peak = centre * size * rng.uniform(0.85, 1.15)
        response = response + gain(level + rng.normal(0, 7)) / (1 + ((_BINS - peak) / rng.uniform(60, 200)) ** 2)
    return response[None]


def _swell(frames: int, attack: float, release: float) -> Any:
    t = np.linspace(0, 1, frames)
    return np.minimum(1, np.minimum(t / attack + 0.01, (1 - t) / release + 0.01)) ** 1.5


def _voice(rng: Rng, pitch: Any, spectrum: Any, level: Any, breath: Any, jitter: float = 0.006) -> Samples:
    """`breath` runs from 0, a clear voice, to 1, a whisper."""
    frames = len(level)
    pitches = pitch * np.exp(jitter * rng.standard_normal(frames) + 0.012 * wander(rng, frames, frames // 15 + 2))
    shimmer = np.exp(4 * jitter * rng.standard_normal(frames))
    power = np.square(spectrum * (level * shimmer)[:, None]) + 1e-14
    noise = np.clip(np.reshape(breath, (-1, 1)) + (_BINS / 7000) ** 2 + np.zeros((frames, 1)), 0.001, 0.999)
    pitches = np.where(noise[:, 0] > 0.95, 0, np.maximum(pitches, 65))
    samples: Samples = pyworld.synthesize(pitches, power, noise, RATE, _FRAME * 1000).astype(np.float32)
    return samples


def _speaker(rng: Rng) -> tuple[float, float]:
    """A pitch in hertz, and how much smaller than a man's the throat is."""
    pitch = between(rng, 75, 330)
    return pitch, (pitch / 110) ** 0.25 * rng.uniform(0.92, 1.08)


def filler(rng: Rng) -> Samples:
    """ "Hmm", "mmm", "er" or "um"."""
    (pitch, size), frames = _speaker(rng), _frames(between(rng, 0.25, 1.4))
    t, breath, nose = np.linspace(0, 1, frames), np.full(frames, between(rng, 0.002, 0.08)), _nose(rng, size)
    level = _swell(frames, rng.uniform(0.03, 0.25), rng.uniform(0.08, 0.85)) * gain(1.5 * wander(rng, frames, 5))
    if rng.random() < 0.6:
        melody = rng.uniform(-0.5, 0.2) * t + rng.uniform(-0.1, 0.45) * np.sin(np.pi * t ** rng.uniform(0.4, 1.3))
        # Close to the face, a hum has a buzz in it.
        spectrum = nose ** rng.choice([1, 1, rng.uniform(0.55, 1)]) + np.zeros((frames, 1))
        if rng.random() < 0.5:
            puff = min(_frames(rng.uniform(0.03, 0.14)), frames // 3)
            spectrum[:puff], breath[:puff] = nose**0.4 * gain(rng.uniform(-28, -10)), 1
    else:
        melody = rng.uniform(-0.2, 0.04) * t
        vowel = _HESITANT_VOWELS[rng.integers(len(_HESITANT_VOWELS))]
        closing = np.clip((t - rng.uniform(0.35, 0.75)) * frames / 8, 0, 1)[:, None] * (rng.random() < 0.5)
        mouth = _vowel(rng, vowel, size, frames, between(rng, 0.8, 1.8), rng.uniform(6, 11), 0.015)
        spectrum = mouth ** (1 - closing) * (nose * rng.uniform(0.4, 1)) ** closing
    creak = between(rng, 0.01, 0.05) if rng.random() < 0.2 else 0.006
    return _voice(rng, pitch * np.exp(melody), spectrum, level, breath, creak)


def _bouts(rng: Rng, times: int, gap: float, make: Callable[[int], Samples]) -> Samples:
    sound, at = np.zeros(count(3), np.float32), 0
    for index in range(times):
        bout = make(index)
        add(sound, bout * gain(rng.normal(-1.5 * index, 2.5)), at)
        at += len(bout) + count(gap * rng.uniform(0.7, 1.3))
    return sound[:at]


def cough(rng: Rng) -> Samples:
    (pitch, size), vowel = _speaker(rng), _OPEN_VOWELS[rng.integers(5)]

    def bout(_: int) -> Samples:
        frames = _frames(between(rng, 0.12, 0.45))
        t = np.linspace(0, 1, frames)
        voiced = np.exp(-(((t - rng.uniform(0.6, 0.9)) / 0.13) ** 2)) * (rng.random() < 0.6)
        level = (np.exp(-t * rng.uniform(1.5, 5)) + voiced * rng.uniform(0.1, 0.7)) * _swell(frames, 0.04, 0.15)
        spectrum = _vowel(rng, vowel, size, frames, between(rng, 2, 6), rng.uniform(-1, 6), 0.1)
        breath = np.clip(rng.uniform(0.7, 1.3) - voiced, 0.2, 1)
        return _voice(rng, pitch * rng.uniform(1.2, 2.2) * np.exp(-0.4 * t), spectrum, level, breath, 0.08)

    return _bouts(rng, int(rng.integers(1, 4)), between(rng, 0.03, 0.25), bout)


def cleared_throat(rng: Rng) -> Samples:
    pitch, size = _speaker(rng)

    def bout(_: int) -> Samples:
        frames = _frames(between(rng, 0.08, 0.4))
        mouth = _vowel(rng, (520, 1300), size, frames, between(rng, 1.5, 4), rng.uniform(3, 10), 0.08)
        closed = rng.uniform(0, 0.9)
        level = _swell(frames, 0.06, 0.4) * gain(5 * wander(rng, frames, frames // 2 + 2))
        melody = pitch * np.exp(0.2 * wander(rng, frames, 4))
        spectrum = mouth ** (1 - closed) * _nose(rng, size) ** closed
        return _voice(rng, melody, spectrum, level, rng.uniform(0.25, 0.9), between(rng, 0.06, 0.25))

    return _bouts(rng, int(rng.integers(1, 4)), between(rng, 0.02, 0.12), bout)


def ahem(rng: Rng) -> Samples:
    """A throat cleared with the voice on. Unlike a hum, it starts with a bang, and its pitch drops at once."""
    (pitch, size), closed = _speaker(rng), rng.uniform(0, 0.8)

    def bout(_: int) -> Samples:
        frames = _frames(between(rng, 0.08, 0.4))
        t, rough = np.linspace(0, 1, frames), np.exp(-np.arange(frames) * _FRAME / between(rng, 0.02, 0.1))
        mouth = _vowel(rng, (520, 1300), size, frames, between(rng, 1, 3), rng.uniform(3, 9), 0.05)
        shut = closed * (1 - rough[:, None])
        melody = pitch * rng.uniform(1.2, 2) * np.exp(-rng.uniform(0.1, 0.7) * t**0.7)
        level = np.exp(-t * rng.uniform(0.5, 3)) * _swell(frames, 0.03, 0.3)
        breath = np.clip(rough + between(rng, 0.03, 0.3), 0, 0.9)
        return _voice(rng, melody, mouth ** (1 - shut) * _nose(rng, size) ** shut, level, breath, 0.025)

    return _bouts(rng, int(rng.choice([1, 2, 2, 3])), between(rng, 0.03, 0.2), bout)


def _on_the_microphone(rng: Rng, breath: Samples) -> Samples:
    """Air that reaches the microphone rumbles, as low as a hum but with no pitch."""
    if rng.random() < 0.55:
        return breath
    gusts = hiss(rng, len(breath)) * np.hanning(len(breath)) * gain(5 * wander(rng, len(breath), 14))
    rumble = filtered(gusts, lambda f: band(f, 30, between(rng, 80, 500), rng.uniform(1, 2.5)))
    return np.asarray(levelled(breath) + levelled(rumble) * gain(rng.uniform(-10, 14)), np.float32)


def breathing(rng: Rng) -> Samples:
    """In and out, through the mouth or the nose."""
    (pitch, size), length = _speaker(rng), between(rng, 0.2, 0.8)

    def bout(_: int) -> Samples:
        frames, vowel = _frames(length * rng.uniform(0.7, 1.3)), _OPEN_VOWELS[rng.integers(len(_OPEN_VOWELS))]
        spectrum = _vowel(rng, vowel, size, frames, between(rng, 2, 7), rng.uniform(-5, 8), 0.03)
        return _voice(rng, pitch, spectrum, _swell(frames, rng.uniform(0.1, 0.4), rng.uniform(0.2, 0.6)), 1.0)

    return _on_the_microphone(rng, _bouts(rng, int(rng.choice([1, 1, 2, 3])), between(rng, 0.04, 0.25), bout))


def laugh(rng: Rng) -> Samples:
    (pitch, size), vowel = _speaker(rng), _OPEN_VOWELS[rng.integers(len(_OPEN_VOWELS))]
    pitch, length, airy = pitch * rng.uniform(1.2, 2.2), between(rng, 0.09, 0.2), rng.uniform(0.05, 0.9)
    closed = rng.uniform(0.5, 1) * (rng.random() < 0.25)

    def bout(index: int) -> Samples:
        frames = _frames(length * rng.uniform(0.8, 1.3))
        t = np.linspace(0, 1, frames)
        voiced = np.exp(-(((t - 0.6) / 0.25) ** 2))
        mouth = _vowel(rng, vowel, size, frames, between(rng, 1.2, 3), rng.uniform(3, 9), 0.03)
        melody = pitch * np.exp(rng.normal(-0.04 * index, 0.07) + rng.uniform(-0.4, 0.1) * t)
        level = (voiced + rng.uniform(0.05, 0.4)) * _swell(frames, 0.1, 0.15)
        spectrum = mouth ** (1 - closed) * _nose(rng, size) ** closed
        return _voice(rng, melody, spectrum, level, np.clip(1.2 - 1.5 * voiced, airy, 1), 0.02)

    return _bouts(rng, int(rng.integers(2, 9)), between(rng, 0.01, 0.1), bout)


def sigh(rng: Rng) -> Samples:
    (pitch, size), frames = _speaker(rng), _frames(between(rng, 0.3, 1.6))
    t, vowel = np.linspace(0, 1, frames), _OPEN_VOWELS[rng.integers(len(_OPEN_VOWELS))]
    spectrum = _vowel(rng, vowel, size, frames, between(rng, 1.5, 5), rng.uniform(-2, 8), 0.06)
    breath = rng.uniform(0.3, 1.5) + t * rng.uniform(0.4, 1.2)
    level = _swell(frames, rng.uniform(0.08, 0.5), rng.uniform(0.4, 0.9))
    melody = pitch * 1.5 * np.exp(-rng.uniform(0.3, 0.9) * t)
    return _on_the_microphone(rng, _voice(rng, melody, spectrum, level, breath, 0.02))


def yawn(rng: Rng) -> Samples:
    """Or a whoop or a groan: a wide glide of pitch on a moving vowel."""
    (pitch, size), frames = _speaker(rng), _frames(between(rng, 0.7, 2.2))
    t = np.linspace(0, 1, frames)
    melody = pitch * np.exp(rng.uniform(0.5, 1) * np.sin(np.pi * (0.15 + 0.85 * t) ** rng.uniform(0.4, 1)))
    spectrum = _vowel(rng, _OPEN_VOWELS[rng.integers(5)], size * 0.9, frames, between(rng, 1, 3), 8, 0.16)
    breath = np.clip(0.4 + 0.4 * wander(rng, frames, 4), 0.03, 1)
    return _voice(rng, melody, spectrum, _swell(frames, 0.3, 0.4) * gain(4 * wander(rng, frames, 6)), breath, 0.02)


def sneeze(rng: Rng) -> Samples:
    (pitch, size), frames = _speaker(rng), _frames(between(rng, 0.2, 0.6))
    t = np.linspace(0, 1, frames)
    opened = np.clip((t - rng.uniform(0.2, 0.7)) * 8, 0, 1)
    teeth = ripple(rng, _BINS, 4) / np.hypot(1, (_BINS - rng.uniform(2500, 5500)) / 1200)
    mouth = _vowel(rng, _OPEN_VOWELS[rng.integers(3, 7)], size, frames, 2.5, 5, 0.1)
    spectrum = teeth ** (1 - opened[:, None]) * mouth ** opened[:, None]
    breath = 1 - opened * rng.uniform(0, 0.8)
    return _voice(rng, pitch * 2 * np.exp(-0.6 * t), spectrum, _swell(frames, 0.06, 0.6), breath, 0.04)


NOT_WORDS: tuple[Callable[[Rng], Samples], ...] = (
    cough, cough, cleared_throat, ahem, laugh, laugh, sigh, sigh, breathing, yawn, sneeze,
)  # fmt: skip
