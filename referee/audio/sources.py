"""What every source of sound gives, and the two that need no device."""

import queue
import threading
import time
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Protocol

import numpy as np
from numpy.typing import NDArray

from referee.core.events import RATE, Break
from referee.core.messages import Message

Audio = NDArray[np.float32]
"""Samples with full scale at 1."""

LIVE_BLOCK = 0.04
"""Seconds in a live block: the most that waiting for one adds to a verdict, against 25 wake-ups a second."""
NO_MICROPHONE = Message("sound-no-microphone")


@dataclass(frozen=True)
class Block:
    first: int
    """The audio clock at the first sample, in samples. It skips ahead only after a `Break`, or after zeros."""
    tracks: Audio
    """One row for each microphone, at `RATE`."""

    @property
    def stop(self) -> int:
        return self.first + int(self.tracks.shape[1])


class Source(Protocol):
    @property
    def flaws(self) -> Mapping[str, Message]:
        """What has been found wrong with the sound so far: a sentence for each topic."""
        ...

    def __iter__(self) -> Iterator[Block | Break]: ...


class LiveSource(Source, Protocol):
    name: Message
    trouble: Message | None
    """Why nothing can be heard just now."""

    def at(self, moment: float) -> float:
        """Where on the audio clock a sound lies that was made at a `time.monotonic()` moment."""
        ...

    def set_clock(self, now: float) -> None:
        """Before the iteration starts: makes the audio clock read `now`."""
        ...

    def close(self) -> None:
        """Ends the iteration. Any thread may call it."""
        ...


class Silent:
    """Zeros in real time: the clock of a game that has no microphone."""

    def __init__(self, start: float = 0.0, trouble: Message | None = NO_MICROPHONE, tracks: int = 1) -> None:
        self.name = Message("sound-name-none")
        self.trouble = trouble
        self.flaws: dict[str, Message] = {}
        self._tracks = tracks
        self._closed = threading.Event()
        self.set_clock(start)

    def set_clock(self, now: float) -> None:
        self._origin = time.monotonic() - now
        self._next = round(now * RATE)

    def at(self, moment: float) -> float:
        return moment - self._origin

    def __iter__(self) -> Iterator[Block | Break]:
        zeros = np.zeros((self._tracks, round(LIVE_BLOCK * RATE)), np.float32)
        sleep = SleepWatch()
        while True:
            block = Block(self._next, zeros)
            if self._closed.wait(max(0.0, block.stop / RATE - self.at(time.monotonic()))):
                return
            if sleep.slept():
                yield Break(self._next / RATE, SleepWatch.CAUSE)
                self._next = max(self._next, round(self.at(time.monotonic()) * RATE))
                continue
            self._next = block.stop
            yield block

    def close(self) -> None:
        self._closed.set()


class SleepWatch:
    """Notices that the computer slept between two looks. Only the wall clock runs through sleep on every system."""

    CAUSE = Message("sound-break-slept")
    _GAP = 5.0
    """Seconds. Looks come every block, and even a badly overloaded machine takes one sooner."""

    def __init__(self) -> None:
        self._last = time.time()

    def slept(self) -> bool:
        last, self._last = self._last, time.time()
        return self._last - last > self._GAP


class Feed:
    """Sound that a program hands over, at any speed. Its clock stands at the end of what was put."""

    def __init__(self, start: float = 0.0) -> None:
        self.name = Message("sound-name-feed")
        self.trouble: Message | None = None
        self.flaws: dict[str, Message] = {}
        self._items: queue.SimpleQueue[Block | Break | None] = queue.SimpleQueue()
        self.set_clock(start)

    def set_clock(self, now: float) -> None:
        self._next = round(now * RATE)

    def put(self, samples: Audio) -> None:
        tracks = np.atleast_2d(samples).astype(np.float32)
        first, self._next = self._next, self._next + tracks.shape[1]
        size = round(LIVE_BLOCK * RATE)
        for offset in range(0, tracks.shape[1], size):
            self._items.put(Block(first + offset, tracks[:, offset : offset + size]))

    def interrupt(self, cause: Message) -> None:
        self._items.put(Break(self._next / RATE, cause))

    def at(self, moment: float) -> float:
        return self._next / RATE

    def __iter__(self) -> Iterator[Block | Break]:
        return iter(self._items.get, None)

    def close(self) -> None:
        self._items.put(None)
