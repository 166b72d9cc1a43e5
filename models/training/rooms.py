"""Rooms, backgrounds and laptop microphones."""

from collections.abc import Callable

import numpy as np
from scipy import fft
from scipy.signal import fftconvolve

from models.training.signals import (
    add,
    band,
    between,
    clock,
    count,
    faster,
    filtered,
    gain,
    hertz,
    hiss,
    levelled,
    ripple,
    wander,
)
from models.training.takes import RATE, Samples, envelope
from models.training.work import Rng

BACKGROUND_SECONDS = 12
_DIRECT = 40
"""Samples at the start of a response that count as the direct sound."""


def echo(rng: Rng, ring: float, direct: float) -> Samples:
    """A room that rings for `ring` seconds (RT60), with the direct sound `direct` dB over the rest."""
    t = clock(ring * 0.8 + 0.02)
    spectrum, frequencies = fft.rfft(hiss(rng, len(t))), hertz(len(t))
    damping, tail = rng.uniform(0, 0.3), np.zeros(len(t))
    for low, high, octaves in ((0, 600, -1), (600, 2000, 0), (2000, 4500, 1), (4500, 9000, 2)):
        part = fft.irfft(spectrum * ((frequencies >= low) & (frequencies < high)), len(t))
        tail += part * gain(-60 * t / (ring * np.exp(-damping * octaves)))
    # Reflections come one by one at first, and only later as a wash.
    density = np.minimum(1, 0.02 + (t / between(rng, 0.003, 0.06)) ** 2)
    tail *= (rng.random(len(t)) < density) / np.sqrt(density) * (t > rng.uniform(0.001, 0.008))
    tail *= gain(-direct) / (np.linalg.norm(tail) + 1e-9)
    tail[0] = 1
    if rng.random() < 0.5:  # The table top.
        tail[rng.integers(4, 40)] += rng.uniform(0.1, 0.7)
    return (tail / np.linalg.norm(tail)).astype(np.float32)


def _measured(rng: Rng, response: Samples, direct: float) -> Samples:
    """A real room, a little larger or smaller, with the speaker moved so that the direct sound is as strong as that."""
    response = np.interp(np.arange(0, len(response), between(rng, 0.85, 1.25)), np.arange(len(response)), response)
    response = response * gain(-rng.uniform(0, 40) * np.arange(len(response)) / RATE)
    response[_DIRECT:] *= gain(-direct) * np.linalg.norm(response[:_DIRECT]) / np.linalg.norm(response[_DIRECT:])
    return np.asarray(response[:RATE], np.float32)


def room(rng: Rng, measured: list[Samples], far: bool = False) -> Samples:
    """Some room, as some microphone hears it from the table or from across the room."""
    luck, direct = rng.random(), rng.uniform(-14, 0) if far else rng.triangular(-6, 1, 14)
    if luck < 0.08 and not far:
        response = np.eye(1, 400, dtype=np.float32)[0]
    elif luck < 0.6:
        response = _measured(rng, measured[rng.integers(len(measured))], direct)
    else:
        response = echo(rng, rng.uniform(0.15, 0.85), direct)
    low, high = between(rng, 40, 280), (rng.uniform(3300, 4200) if rng.random() < 0.08 else between(rng, 6000, 20000))
    spread = rng.uniform(0, 4.5)
    response = filtered(response, lambda f: band(f, low, 1e5) * band(f, 1, high, 10) * ripple(rng, f, spread))
    return (response / np.linalg.norm(response)).astype(np.float32)


def through(samples: Samples, response: Samples) -> Samples:
    result: Samples = fftconvolve(samples, response[: len(samples)])[: len(samples)]
    return result


def _rumble(rng: Rng) -> Samples:
    size, slope = count(BACKGROUND_SECONDS), rng.uniform(-0.15, 1.2)
    noise = filtered(hiss(rng, size), lambda f: (f + 60) ** -slope * ripple(rng, f, 4, 16))
    noise *= gain(rng.uniform(0, 2.5) * wander(rng, size, int(between(rng, 3, 60)))) / noise.std()
    if rng.random() < 0.3:  # A fridge or a fan.
        pitch, t = between(rng, 50, 400), clock(BACKGROUND_SECONDS)
        for harmonic in rng.integers(1, 12, 4):
            noise += np.sin(2 * np.pi * pitch * harmonic * t) * between(rng, 0.05, 1)
    return noise


def _water(rng: Rng) -> Samples:
    """A tap, a kettle or a frying pan: a hiss that crackles, and bubbles that ring."""
    size = count(BACKGROUND_SECONDS)
    drops = (rng.random(size) < between(rng, 30, 3000) / RATE) * rng.laplace(size=size)
    track = filtered(drops.astype(np.float32), lambda f: band(f, between(rng, 200, 2000), 9000) * ripple(rng, f, 5, 14))
    level = float(track.std()) * between(rng, 0.3, 4)
    for _ in range(int(between(rng, 20, 1500))):
        t, pitch = clock(0.04), between(rng, 300, 4000)
        bubble = np.sin(2 * np.pi * pitch * t * (1 + rng.uniform(0, 6) * t)) * np.exp(-t * pitch / rng.uniform(5, 20))
        add(track, bubble * level * rng.exponential(), int(rng.integers(size)))
    return through(track, echo(rng, 0.4, rng.uniform(-8, 8)))


def buzz(rng: Rng, size: int) -> Samples:
    """Mains hum in the wiring, at unit power."""
    phase = 2 * np.pi * rng.choice([50, 60]) * np.arange(size) / RATE
    slope, harmonics = rng.uniform(0, 1), range(1, int(between(rng, 4, 24)))
    hum = sum(np.sin(n * phase + rng.uniform(0, 6.3)) * n**-slope * rng.uniform(0.4, 1) for n in harmonics)
    return np.asarray(hum / np.std(hum), np.float32)


def at_unit_level(track: Samples) -> Samples:
    """At unit power in its louder moments."""
    return np.asarray(track / np.sqrt(np.quantile(envelope(track, 0.1)[::160], 0.93) + 1e-12), np.float32)


def _scattered(rng: Rng, times: int, sound: Callable[[Rng], Samples], spread: float) -> Samples:
    track = np.zeros(count(BACKGROUND_SECONDS), np.float32)
    for _ in range(times):
        add(track, levelled(sound(rng)) * gain(rng.normal(0, spread)), int(rng.integers(-8000, len(track))))
    return through(track, echo(rng, rng.uniform(0.4, 1.3), rng.uniform(-14, -2)))


def _note(rng: Rng) -> Samples:
    t, pitch = clock(between(rng, 0.15, 1.5)), 110 * 2 ** (rng.integers(-6, 30) / 12)
    tone = sum(np.sin(2 * np.pi * pitch * n * t) * rng.random() / n for n in range(1, 9))
    return np.asarray(tone * np.exp(-t * between(rng, 1, 10)) * np.minimum(1, t[::-1] * 50), np.float32)


def background(
    rng: Rng, talk: Callable[[Rng], Samples], knock: Callable[[Rng], Samples], music: list[Samples]
) -> Samples:
    """An empty room, a kitchen, a café or a radio."""
    track, kind = _rumble(rng), rng.random()
    layers = []
    if kind < 0.28:
        voices = _scattered(rng, int(between(rng, 35, 400)), talk, 4)
        layers.append((filtered(voices, lambda f: band(f, 100, between(rng, 1200, 8000), 1)), rng.uniform(0, 22)))
    elif kind < 0.35:
        song = faster(music[rng.integers(len(music))], between(rng, 0.75, 1.3))
        song = np.resize(np.roll(song, rng.integers(len(song))), len(track))
        layers.append((through(song, echo(rng, 0.5, rng.uniform(-8, 8))), rng.uniform(8, 25)))
    elif kind < 0.4:
        layers.append((_scattered(rng, int(between(rng, 30, 120)), _note, 4), rng.uniform(5, 25)))
    elif kind < 0.62:
        layers.append((_water(rng), rng.uniform(-3, 20)))
    if rng.random() < 0.45:
        top = max((level for _, level in layers), default=0)
        layers.append((_scattered(rng, int(between(rng, 5, 50)), knock, 4), top + rng.uniform(-14, 0)))
    for layer, level in layers:
        track += layer * (gain(level) / (layer.std() + 1e-9))
    return at_unit_level(track)


def recorded(rng: Rng, samples: Samples) -> Samples:
    """Sound of about unit power, at some gain: now and then clipped, or through a noise gate that opens late."""
    luck = rng.random()
    samples = samples * np.float32(gain(rng.uniform(-10, 12) if luck < 0.06 else rng.uniform(-52, -14)))
    if luck > 0.95:
        power = envelope(samples, 0.04)
        opened = power > power.max() * gain(-2 * rng.uniform(16, 40))
        samples = samples * (opened & np.roll(opened, count(rng.uniform(0, 0.09))))
    return (np.round(np.clip(samples, -1, 1) * 32767) / 32767).astype(np.float32)
