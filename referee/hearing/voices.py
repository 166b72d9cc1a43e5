"""Guesses, from one microphone, when the shouts of a race began and whose voice came last.

Theory of operation: everyone shouts the same word, so the slowest is heard at the end and not at the beginning. Each
10 ms is compared with every player's earlier calls, in timbre and in pitch. A player's score is their likeness at
the end less that at the beginning, which also cancels whatever makes one player's calls resemble everything.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache

import numpy as np
from numpy.typing import NDArray

from referee.core.events import RATE
from referee.hearing.features import HOP, mel_filters, power_picture
from referee.hearing.gate import LAG, ONSET, VOICE, Gate
from referee.hearing.recogniser import Samples
from referee.hearing.room import BLOCK

FRAME = HOP / RATE
# These were set on simulated races like those of benchmarks/race.py, drawn with another seed.
HEAD, TAIL = 35, 30
"""Frames at the beginning and at the end of the shouting."""
NEAREST, AVERAGE, PITCH = 5.5, 2.4, 0.85
"""Log odds for each unit of likeness: to a player's nearest frames, to their average timbre, and to their pitch."""
BETTER_THAN_A_GUESS = 0.15
"""By how much a name's chance must beat one in so many players to be shown."""
SHOUT, SHOUT_SPREAD = 45, 12
"""Frames for which one shout is clearly heard, and the standard deviation of that."""
APART = 10
"""Frames. Starts that are closer cannot be told apart in one microphone."""
PAUSE = 20
"""Frames of quiet between two bursts of shouting."""

_WINDOW, _SIZE, _BANDS = 768, 2048, 40
_PITCHES = 80 * 2 ** (np.arange(72) / 24)
"""Hertz, in quarter tones from a deep man's voice to a small child's shout."""

Grid = NDArray[np.float64]


@dataclass(frozen=True)
class Shouting:
    """Times are seconds from the start of the passage."""

    starts: tuple[float, ...]
    end: float
    seat: int | None
    """Whose voice the last one seems to be, where that is better than a guess."""


@cache
def _combs() -> Grid:
    """For each pitch, a column that rewards sound on its harmonics and punishes sound between them."""
    hertz = np.fft.rfftfreq(_SIZE, 1 / RATE)[:, None]
    reach = (hertz > 0.4 * _PITCHES) * np.clip(1 - hertz / 2200, 0, 1) / np.sqrt(hertz + 100)
    combs = np.cos(2 * np.pi * hertz / _PITCHES) * reach
    levelled: Grid = combs - combs.sum(axis=0) / np.abs(combs).sum(axis=0) * np.abs(combs)
    return levelled


def _softmax(scores: Grid) -> Grid:
    odds = np.exp(scores - scores.max(axis=-1, keepdims=True))
    chances: Grid = odds / odds.sum(axis=-1, keepdims=True)
    return chances


def _unit(rows: Grid) -> Grid:
    scaled: Grid = rows / (np.linalg.norm(rows, axis=-1, keepdims=True) + 1e-9)
    return scaled


def _describe(samples: Samples) -> tuple[Grid, Grid, Grid]:
    """For each frame: its power, its timbre as a cepstrum, and the chance of each pitch."""
    power = power_picture(np.pad(samples, _WINDOW // 2), _WINDOW, HOP, _SIZE)
    bands, orders = power @ mel_filters(_SIZE, _BANDS), np.arange(1, 25)
    cosines = np.cos(np.pi * (np.arange(_BANDS)[:, None] + 0.5) * orders / _BANDS) * np.sqrt(orders)
    timbre = np.log(bands + bands.max(axis=1, keepdims=True) / 1000 + 1e-12) @ cosines
    flattened = power**0.25
    salience = flattened @ _combs() / (flattened @ np.abs(_combs()) + 1e-9)
    return power.sum(axis=1, dtype=float), timbre, _softmax(40 * salience)


def _voice_of(calls: Sequence[Samples]) -> tuple[Grid, Grid]:
    """The timbres of a player's loud frames, and the chance of each pitch in their shout."""
    loud = [(t[power >= power.max() / 12], p[power >= power.max() / 12]) for power, t, p in map(_describe, calls)]
    timbres, pitches = (np.concatenate(part) for part in zip(*loud, strict=True))
    steps = np.arange(len(_PITCHES))
    # A shout is a little higher than a call, and no two are alike.
    expected = np.exp(-0.5 * ((steps[:, None] - steps - 1) / 3.5) ** 2) @ pitches.mean(axis=0)
    return timbres, expected / expected.sum()


def _last_voice(head: Samples, tail: Samples, calls: Sequence[Sequence[Samples]]) -> int | None:
    if not all(calls):
        return None
    voices = [_voice_of(own) for own in calls]
    centre = np.mean([timbres.mean(axis=0) for timbres, _ in voices], axis=0)

    def likeness(samples: Samples) -> Grid:
        power, timbre, pitch = _describe(samples)
        heard = _unit(timbre - centre)
        frames = [
            NEAREST * np.sort(heard @ _unit(timbres - centre).T)[:, -5:].mean(axis=1)
            + AVERAGE * heard @ _unit(timbres.mean(axis=0) - centre)
            + PITCH * np.log(pitch @ expected + 0.004)
            for timbres, expected in voices
        ]
        return np.asarray(np.average(frames, axis=1, weights=power**0.25 + 1e-12))

    chances = _softmax(likeness(tail) - likeness(head))
    return int(chances.argmax()) if chances.max() >= 1 / len(calls) + BETTER_THAN_A_GUESS else None


def _starts(onsets: Grid, bursts: Sequence[tuple[int, int]], players: int) -> list[int]:
    """Each burst's own start, the likeliest last start, and any others of which the gate is fairly sure."""
    # The gate's voice comes on a little after the sound does.
    starts = [max(0, first - 3) for first, _ in bursts]
    (first, last), frames = bursts[-1], np.arange(len(onsets))
    if len(starts) < players and last - SHOUT > first:
        likely = (onsets + 0.05) * np.exp(-0.5 * ((frames - last + SHOUT) / SHOUT_SPREAD) ** 2)
        starts.append(int((likely * (frames >= first + APART)).argmax()))
    earliest, latest = starts[0], starts[-1]
    for frame in np.argsort(-onsets)[: int((onsets > 0.2).sum())].tolist():
        if len(starts) < players and earliest < frame < latest and all(abs(frame - s) >= APART for s in starts):
            starts.append(frame)
    return sorted(starts)


def follow_shouts(
    samples: Samples, after: float, heard: Sequence[tuple[float, float]], calls: Sequence[Sequence[Samples]]
) -> Shouting | None:
    """The shouting that began `after` so many seconds, if any. `calls` are each seat's earlier ones.

    `heard` is where the shout was recognised: a later burst of voice anywhere else is laughter or talk.
    """
    rows = Gate().step(samples[: len(samples) - len(samples) % (BLOCK * HOP)])[LAG:]
    power = power_picture(np.pad(samples, _WINDOW // 2), _WINDOW, HOP, _WINDOW).sum(axis=1)[: len(rows)]
    voiced = (rows[:, VOICE] > 0.5) & (np.arange(len(rows)) * FRAME > after)
    frames = np.flatnonzero(voiced & (power > power.max(where=voiced, initial=0) / 40))
    runs = np.split(frames, np.flatnonzero(np.diff(frames) > PAUSE) + 1)
    bursts = [(int(run[0]), int(run[-1])) for run in runs if len(run) >= APART]
    shouted = [(a, b) for a, b in bursts if any(start < b * FRAME and a * FRAME < end for start, end in heard)]
    if not (bursts := shouted[: len(calls)] or bursts[:1]):
        return None
    first, last = bursts[0][0], bursts[-1][1]
    head, tail = samples[first * HOP : (first + HEAD) * HOP], samples[max(first, last - TAIL) * HOP : last * HOP]
    starts = _starts(np.convolve(rows[:, ONSET], np.ones(3), "same"), bursts, len(calls))
    seat = _last_voice(head, tail, calls) if last - first > SHOUT else None
    return Shouting(tuple(frame * FRAME for frame in starts), last * FRAME, seat)
