"""A dry recording with the place of each word in it: what scenes are built from."""

from dataclasses import dataclass, replace

import numpy as np
from numpy.typing import NDArray
from scipy.ndimage import uniform_filter1d

RATE = 16_000
Samples = NDArray[np.float32]


QUIET, WORD, TALK, FILLER, FRAGMENT = LABELS = range(5)
"""What a stretch of sound is, in any language: no speech, a word or two said alone, a sentence, an "um", or the
broken-off start of a word."""


@dataclass(frozen=True)
class Span:
    start: int
    end: int
    """Both in samples."""
    label: int
    text: str = ""
    """Empty where the word is not known."""
    opens: bool = True
    """It begins an utterance."""
    crowded: bool = False
    """Someone else's voice lies over it."""


@dataclass(frozen=True)
class Take:
    samples: Samples
    spans: tuple[Span, ...]
    voice: str = ""
    language: str = "en"

    @property
    def words(self) -> tuple[str, ...]:
        return tuple(span.text for span in self.spans)

    @property
    def label(self) -> int:
        return self.spans[0].label


def whole(samples: Samples, label: int, text: str = "", voice: str = "", language: str = "en") -> Take:
    return Take(samples.astype(np.float32), (Span(0, len(samples), label, text),), voice, language)


def envelope(samples: Samples, seconds: float) -> Samples:
    """Mean power around each sample."""
    power: Samples = uniform_filter1d(np.square(samples), max(1, round(seconds * RATE)), mode="constant")
    return np.maximum(power, 0)


def cut(take: Take, start: int, end: int) -> Take:
    spans = (replace(s, start=max(s.start, start) - start, end=min(s.end, end) - start) for s in take.spans)
    return replace(take, samples=take.samples[start:end], spans=tuple(s for s in spans if s.end > s.start))


def trimmed(take: Take, depth: float = 34) -> Take:
    """Without the ends that lie `depth` dB under the peak, or in the recording's own noise."""
    power = envelope(take.samples, 0.008)
    noise = min(5 * float(np.quantile(power, 0.05)), float(power.max()) / 300)
    loud = np.flatnonzero(power >= max(power.max() / 10 ** (depth / 10), noise))
    return cut(take, int(loud[0]), int(loud[-1]) + 1)


def joined(takes: list[Take], gaps: list[float]) -> Take:
    """One after another, with `gaps` seconds between them."""
    parts: list[Samples] = []
    spans: list[Span] = []
    at = 0
    for take, gap in zip(takes, [*gaps, 0.0], strict=True):
        spans += [replace(s, start=s.start + at, end=s.end + at) for s in take.spans]
        parts += [take.samples, np.zeros(round(gap * RATE), np.float32)]
        at += len(parts[-2]) + len(parts[-1])
    return replace(takes[0], samples=np.concatenate(parts), spans=tuple(spans))
