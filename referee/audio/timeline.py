"""Lays a recording's frames where their timestamps put them. It does no I/O.

Frames are laid end to end for as long as their timestamps agree with that. A disagreement counts only if it lasts, so
jitter and one wild timestamp change nothing. One that lasts is a hole, an overlap, or a clock that was set anew.
"""

import math
from collections import deque
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from enum import StrEnum
from itertools import chain

from referee.audio.sources import Audio

TOLERANCE = 0.015
"""Seconds of disagreement that are let be: more than Vorbis's 10 ms, and less than one lost packet of Opus or AAC."""
LASTING = 0.5
"""Seconds for which a disagreement must last. Recorders that stamp frames as they arrive catch up well within it."""
LONGEST_OVERLAP = 2.0
"""Seconds. A clock that goes back further has started again, as where two files were joined."""
MOST_MISSING = 600.0
"""Seconds by which the holes may outlast the sound. More would be a damaged clock, and minutes of hearing zeros."""


class Fault(StrEnum):
    HOLE = "hole"
    OVERLAP = "overlap"
    JUMP = "jump"


@dataclass(frozen=True)
class Seam:
    """Where one frame does not follow on from the one before. A hole lies from `start` to `end`, in seconds."""

    fault: Fault
    start: float
    end: float


Stamped = tuple[float | None, Audio]
"""A frame's own time in seconds, if it has one, and its samples."""


def _lasting(frames: Iterable[Stamped], rate: int) -> Iterator[tuple[Audio, float, float, float]]:
    """Each frame, with its own start, and the earliest and the latest that it and those soon after it give it."""
    waiting: deque[Audio] = deque()
    origins: deque[float] = deque()
    """For each waiting frame, when the sound began if nothing is missing before that frame."""
    taken = given = 0
    origin, latest = 0.0, -math.inf
    for frame in chain(frames, [None]):
        if frame:
            time, samples = frame
            origin = origin if time is None else time - taken / rate
            waiting.append(samples)
            origins.append(origin)
            taken += len(samples)
        while waiting and (not frame or taken - given - len(waiting[0]) > LASTING * rate):
            # The last few frames are too few to show that an overlap lasts.
            latest = max(origins) if frame else max(latest, *origins)
            offset = given / rate
            yield waiting[0], origins[0] + offset, min(origins) + offset, latest + offset
            origins.popleft()
            given += len(waiting.popleft())


def lay_out(frames: Iterable[Stamped], rate: int, start: float) -> Iterator[tuple[int, Audio] | Seam]:
    """Runs of samples with their positions, and the seams between them. The first of them is at or before `start`."""
    position: int | None = None
    shift = spare = 0.0
    repeated = 0
    for samples, own, earliest, latest in _lasting(frames, rate):
        if position is None:
            position = round(min(start, own) * rate)
        now = (position - repeated) / rate
        # The least that all the frames agree on.
        drift = min(max(0.0, earliest + shift - now), latest + shift - now)
        if not -LONGEST_OVERLAP <= drift <= MOST_MISSING + spare:
            shift -= drift
            yield Seam(Fault.JUMP, now, now)
        elif drift > TOLERANCE:
            yield Seam(Fault.HOLE, position / rate, position / rate + drift)
            position, spare = position + round(drift * rate), spare - drift
        elif drift < -TOLERANCE:
            yield Seam(Fault.OVERLAP, now + drift, now)
            repeated -= round(drift * rate)
        samples, repeated = samples[repeated:], max(0, repeated - len(samples))
        yield position, samples
        position, spare = position + len(samples), spare + len(samples) / rate
