"""Simulated rooms and a simulated loudspeaker, for tests of what the referee hears of itself."""

import numpy as np

from referee.core.events import RATE


def hiss(seconds, level=0.001, seed=0):
    return (level * np.random.default_rng(seed).standard_normal(round(seconds * RATE))).astype(np.float32)


def echoed(sound, rings=0.5, direct=3.0, seed=0):
    """The sound in a room that rings for so many seconds, with the direct sound so many dB over the ringing."""
    time = np.arange(round(rings * RATE)) / RATE
    response = np.random.default_rng(seed).standard_normal(len(time)) * 10 ** (-3 * time / rings) * (time > 0.003)
    response *= 10 ** (-direct / 20) / np.linalg.norm(response)
    response[0] = 1
    size = len(sound) + len(response)
    spectrum = np.fft.rfft(sound, size) * np.fft.rfft(response / np.linalg.norm(response), size)
    return np.fft.irfft(spectrum, size).astype(np.float32)


def add(track, sound, at, peak):
    first = round(at * RATE)
    track[first : first + len(sound)] += (sound * peak / np.abs(sound).max())[: len(track) - first]
    return track


def decibels(samples):
    """The level of the loudest 64 ms."""
    return 10 * np.log10(np.convolve(samples.astype(float) ** 2, np.full(1024, 1 / 1024)).max() + 1e-20)


class Recorder:
    """A loudspeaker that starts each sound at once, and keeps it."""

    present = True

    def __init__(self):
        self.sounds, self.hushes, self.playing, self.trouble = [], 0, False, None

    def play(self, samples, started):
        self.sounds.append(samples)
        started(0.0)

    def hush(self):
        self.hushes += 1

    def close(self):
        pass
