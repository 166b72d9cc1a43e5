"""Turns whatever a device or a file gives into clean tracks at hearing's rate, and names what was wrong with it."""

import numpy as np
import soxr

from referee.audio.sources import Audio
from referee.core.events import RATE
from referee.core.messages import Message

FULL_SCALE = 0.99
"""A sample this large has hit the rail. It is just under 127/128, the largest that 8 bits hold."""
CLIPPED = 0.0005
"""Seconds at the rail, within one block, that count as clipping. A normalised file touches it for a sample or two."""
DEAD = 1e-4
"""A channel with less than this share of the strongest one's power (-40 dB) is not listening to the same room."""
INVERTED = -0.5
"""A correlation below this is a wiring fault. Spaced microphones in a room stay around or above zero."""
MEMORY = 10.0
"""Seconds over which channels are compared: long enough to span the pauses between calls."""
REWEIGH = 0.25
"""Seconds between comparisons, unless the sound grows louder. One for each live block would double the idle cost."""
AUDIBLE = 1e-5
"""The mean power (-50 dBFS) that a block needs before it is evidence against a channel."""


class Conditioner:
    def __init__(self, rate: int, channels: int, separate: bool, flaws: dict[str, Message]) -> None:
        """With `separate`, each channel stays a track of its own. Findings are added to `flaws`."""
        self._rate, self._flaws = rate, flaws
        self._tracks = channels if separate else 1
        self._products = np.zeros((channels, channels))
        self._weights: Audio = np.zeros(channels, np.float32)
        self._unweighed = self._weighed_at = 0.0
        self.peak = 0.0
        """The largest sample in the last frames."""
        self._resampler = None if rate == RATE else soxr.ResampleStream(rate, RATE, self._tracks, quality="MQ")
        if rate < RATE:
            flaws["rate"] = Message("flaws-rate", khz=rate / 1000)

    def feed(self, frames: Audio, last: bool = False) -> Audio:
        """From one column a channel to one row a track."""
        self.peak = float(np.abs(frames).max(initial=0))
        # A NaN fails the comparison too, so sound frames cost one pass.
        if not self.peak < FULL_SCALE:
            frames, self.peak = self._mended(frames), 1.0
        if frames.shape[1] > self._tracks:
            self._unweighed += len(frames) / self._rate
            if self._unweighed >= REWEIGH or self.peak > 2 * self._weighed_at:
                self._weights, self._unweighed, self._weighed_at = self._weigh(frames), 0.0, self.peak
            frames = frames.dot(self._weights)[:, None]
        if self._resampler:
            frames = self._resampler.resample_chunk(np.ascontiguousarray(frames), last=last)
        return np.ascontiguousarray(frames.T)

    def _mended(self, frames: Audio) -> Audio:
        if not np.isfinite(frames).all():
            self._flaws["numbers"] = Message("flaws-numbers")
            frames = np.nan_to_num(frames, posinf=0.0, neginf=0.0)
        if np.count_nonzero(np.abs(frames) >= FULL_SCALE, axis=0).max() >= CLIPPED * self._rate:
            self._flaws["clipping"] = Message("flaws-clipping")
        return np.clip(frames, -1, 1)

    def _weigh(self, frames: Audio) -> Audio:
        """The mean of the live channels, each turned the same way up as the strongest."""
        products = frames.T @ frames
        self._products = self._products * np.exp(-self._unweighed / MEMORY) + products
        power = self._products.diagonal()
        strongest = power.argmax()
        live = power >= DEAD * power[strongest]
        inverted = live & (self._products[strongest] < INVERTED * np.sqrt(power * power[strongest]))
        if products[strongest, strongest] > AUDIBLE * len(frames):
            if not live.all():
                self._flaws["channel"] = Message("flaws-channel", channel=int(live.argmin()) + 1)
            if inverted.any():
                self._flaws["polarity"] = Message("flaws-polarity")
        # The first live channel keeps its sign, so that the mix does not flip when another becomes the strongest.
        signs = np.where(inverted == inverted[live.argmax()], 1, -1)
        weights: Audio = (signs * live / live.sum()).astype(np.float32)
        return weights
