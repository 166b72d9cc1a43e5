"""Turns one take into many speakers and moods with the WORLD vocoder: children, shouts, sing-song, drawls."""

from dataclasses import replace
from typing import Any

import numpy as np
import pyworld

from models.training.signals import band, between, gain, hertz, wander
from models.training.takes import RATE, Take, trimmed
from models.training.work import Rng

_STEP = 128
"""Samples from one vocoder frame to the next."""
_PERIOD = 1000 * _STEP / RATE
_SIZE = 512
_BINS = hertz(_SIZE)
_VOICED_STARTS = tuple("bdgrywn")


def _between_rows(rows: Any, places: Any) -> Any:
    below = np.minimum(places.astype(int), len(rows) - 2)
    share = (places - below)[:, None]
    return rows[below] * (1 - share) + rows[below + 1] * share


def _timing(rng: Rng, pitch: Any, levels: Any, drawl: bool) -> Any:
    """When each old frame now falls, in frames. Vowels stretch more than consonants do."""
    loudness = levels.max(axis=1)
    vowel = (pitch > 0) & (loudness > loudness.max() - 3.5)
    stretch = between(rng, 0.8, 1.3) * np.exp(0.2 * wander(rng, len(pitch), 5))
    if drawl:
        stretch *= np.where(vowel, between(rng, 2, 3.8), between(rng, 1.2, 2))
    elif rng.random() < 0.3 and len(pitch) < 130:
        stretch *= np.where(vowel, between(rng, 1.2, 2.3), 1.1)
    return np.cumsum(stretch) - stretch[0]


def _melody(rng: Rng, pitch: Any, centre: float) -> Any:
    voiced = pitch > 0
    if not voiced.any():
        return pitch
    own = np.log(np.maximum(pitch, 1) / np.median(pitch[voiced]))
    tune = np.clip(own, -0.5, 0.5) * rng.uniform(0.3, 1.5) + rng.uniform(0, 0.2) * wander(rng, len(pitch), 4)
    tune += between(rng, 0.003, 0.025) * rng.standard_normal(len(pitch))
    return np.where(voiced, np.clip(centre * np.exp(tune), 70, 700), 0)


def _effort(rng: Rng) -> tuple[float, Any]:
    """A shout is higher, with its energy moved up from the fundamental. A murmur has little but the fundamental."""
    luck, tilt = rng.random(), np.zeros(len(_BINS))
    if luck < 0.3:
        tilt = np.interp(_BINS, [200, 900, 3000, 8000], [-1, 0.3, 0.7, 0]) * rng.uniform(4, 14)
    elif luck < 0.5:
        tilt = np.interp(_BINS, [300, 1000, 3000, 8000], [0, -0.5, -1, -1.1]) * rng.uniform(5, 20)
    return rng.uniform(1.1, 1.5) if luck < 0.3 else 1.0, 2 * np.log(gain(tilt))


def _murmur(rng: Rng, loudest: float) -> Any:
    """Spectra for a voice that starts behind closed lips, as many speakers' does before a "b" or a "g"."""
    swell = np.linspace(rng.uniform(-12, 0), 0, round(between(rng, 4, 26)))[:, None] + rng.uniform(-20, -5)
    return loudest + 2 * np.log(gain(swell) * band(_BINS, 1, between(rng, 220, 520), rng.uniform(1.5, 3)))


def morphs(take: Take, copies: int, rng: Rng, drawl: bool = False) -> list[Take]:
    """With `drawl`, as slowly as a small child who is working the word out."""
    samples = np.pad(take.samples.astype(np.float64), (0, 2 * _STEP))
    pitch, times = pyworld.dio(samples, RATE, f0_floor=65, frame_period=_PERIOD, allowed_range=0.2, speed=2)
    levels = np.log(pyworld.cheaptrick(samples, pitch, times, RATE, fft_size=_SIZE) + 1e-14)
    noise = pyworld.d4c(samples, pitch, times, RATE, threshold=0.5, fft_size=_SIZE)
    own_pitch = float(np.median(pitch[pitch > 0])) if pitch.any() else 170.0
    made = []
    for _ in range(copies):
        centre = between(rng, 210, 380) if rng.random() < 0.5 else between(rng, 90, 260)
        size = np.clip((centre / own_pitch) ** 0.24 * rng.uniform(0.92, 1.1), 0.8, 1.42)
        timing = _timing(rng, pitch, levels, drawl)
        places = np.interp(np.arange(int(timing[-1]) + 1), timing, np.arange(len(pitch)))
        # Each formant also moves a little by itself, as it does from one accent to the next.
        warp = size * np.exp(np.interp(_BINS, [0, 500, 1400, 2600, 4000], rng.normal(0, 0.05, 5)))
        bins = np.minimum(np.arange(len(_BINS)) / warp, len(_BINS) - 1)
        spectrum = _between_rows(_between_rows(levels, places).T, bins).T
        higher, tilt = _effort(rng)
        spectrum += tilt + rng.uniform(0, 0.9) * wander(rng, len(places), 5)[:, None]
        breath = np.clip(_between_rows(noise, places) ** between(rng, 0.35, 1.4), 0.001, 0.9999)
        melody = _melody(rng, pitch[np.round(places).astype(int)], centre * higher)
        if take.spans[0].text.startswith(_VOICED_STARTS) and rng.random() < 0.25:
            lead = len(murmur := _murmur(rng, spectrum.max()))
            spectrum, timing = np.concatenate([murmur, spectrum]), np.append(0, timing[1:] + lead)
            breath = np.pad(breath, ((lead, 0), (0, 0)), constant_values=0.01)
            melody = np.pad(melody, (lead, 0), constant_values=centre * rng.uniform(0.75, 1))
        sound = pyworld.synthesize(melody, *map(np.ascontiguousarray, (np.exp(spectrum), breath)), RATE, _PERIOD)
        edges = np.interp([(s.start, s.end) for s in take.spans], np.arange(len(pitch)) * _STEP, timing * _STEP)
        spans = tuple(replace(s, start=int(a), end=int(b)) for s, (a, b) in zip(take.spans, edges, strict=True))
        made.append(trimmed(replace(take, samples=sound.astype(np.float32), spans=spans)))
    return made
