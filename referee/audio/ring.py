"""The last stretch of sound, kept in memory only."""

import threading

import numpy as np

from referee.audio.sources import Audio


class Ring:
    """Positions are samples on the audio clock. One thread writes, and any may read."""

    def __init__(self, size: int) -> None:
        self._samples = np.zeros(size, np.float32)
        self._stop = 0
        self._lock = threading.Lock()

    def write(self, first: int, samples: Audio) -> None:
        size = len(self._samples)
        with self._lock:
            if first > self._stop:
                samples = np.pad(samples, (min(first - self._stop, size), 0))
                first -= min(first - self._stop, size)
            self._stop = first + len(samples)
            samples = samples[-size:]
            head = (self._stop - len(samples)) % size
            fits = min(len(samples), size - head)
            self._samples[head : head + fits] = samples[:fits]
            self._samples[: len(samples) - fits] = samples[fits:]

    def read(self, first: int, stop: int) -> Audio:
        """Zeros stand for whatever is not held."""
        passage = np.zeros(max(0, stop - first), np.float32)
        with self._lock:
            held = np.arange(max(first, self._stop - len(self._samples), 0), min(stop, self._stop))
            passage[held - first] = self._samples[held % len(self._samples)]
        return passage
