"""Learns the room's noise, so that the gate judges each sound against it and not against full scale."""

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from referee.hearing.features import HOP, Picture, Samples, mel_levels

BANDS = 48
BLOCK = 4
"""Rows that are taken in at a time: 40 ms."""
_WINDOW = 2 * HOP
_SMOOTHED, _REMEMBERED = 3, 40
"""Blocks. A band's floor is its lowest mean over the first number, within the second."""
_DEEPEST = 6.0
"""Bels under the loudest recent band at which sound counts as none, as between the words from a noise gate."""


class Room:
    def __init__(self) -> None:
        self._tail: Samples | None = None
        self._blocks: Picture | None = None

    def picture(self, samples: Samples) -> Picture:
        """A row for each `HOP` of whole blocks: each band's height over its floor, and then the sound's shape."""
        if self._tail is None:
            self._tail = samples[HOP:0:-1]
        samples = np.concatenate([self._tail, samples])
        self._tail = samples[-HOP:]
        levels = mel_levels(samples, _WINDOW, BANDS).reshape(-1, BLOCK, BANDS)
        blocks = levels.mean(axis=1)
        if self._blocks is None:
            self._blocks = np.repeat(blocks[:1], _REMEMBERED + _SMOOTHED - 2, axis=0)
        blocks = np.concatenate([self._blocks, blocks])
        self._blocks = blocks[len(levels) :]
        means = sum(blocks[at : len(blocks) - _SMOOTHED + 1 + at] for at in range(_SMOOTHED)) / np.float32(_SMOOTHED)
        floors = sliding_window_view(means, _REMEMBERED, axis=0).min(axis=2)
        peaks = sliding_window_view(blocks.max(axis=1), _REMEMBERED + _SMOOTHED - 1).max(axis=1)
        deepest = peaks[:, None, None] - _DEEPEST
        levels = np.maximum(levels, deepest)
        heights = np.maximum(levels - np.maximum(floors[:, None], deepest), -1)
        shapes = levels - levels.mean(axis=2, keepdims=True)
        return np.concatenate([heights / 2, shapes / 2], axis=2, dtype=np.float32).reshape(-1, 2 * BANDS)
