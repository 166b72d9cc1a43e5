"""Plays sounds one after another, on a thread of its own, and tells when each one starts."""

import math
import threading
import time
from collections.abc import Callable
from contextlib import ExitStack
from typing import Protocol

import numpy as np
import soxr

from referee.audio import devices
from referee.audio.player import RemotePlayer
from referee.audio.sources import Audio
from referee.core.events import RATE
from referee.core.messages import Message
from referee.core.workers import Worker

WRITE = 0.05
"""Seconds handed to the device at a time, and so the longest that a hush takes."""
RUN_OUT = 0.1
"""Seconds of silence after a sound, because some drivers drop what they hold when a stream stops."""
OVERDUE = 5.0
"""Seconds past a sound's end after which the device has hung, as an unplugged one may. The game does not wait."""

Started = Callable[[float], None]
"""Is given the `time.monotonic()` moment at which a sound is handed to the device."""


class Speaker(Protocol):
    @property
    def present(self) -> bool:
        """Whether the computer has a loudspeaker just now."""
        ...

    @property
    def trouble(self) -> Message | None:
        """Why the last sound could not be played."""
        ...

    @property
    def playing(self) -> bool: ...

    def play(self, samples: Audio, started: Started) -> None: ...

    def hush(self) -> None: ...

    def close(self) -> None: ...


class Loudspeaker:
    """The device is open only while it sounds. In between, the devices are scanned, to follow a change of default."""

    def __init__(self, wish: str | None = None, *, wait: bool = False) -> None:
        """With `wait`, a computer that has no loudspeaker yet is no error."""
        self.present = bool(devices.devices("loudspeaker"))
        device = devices.choose("loudspeaker", wish) if self.present or wish or not wait else None
        self.name = device.name if device else ""
        self._wish = None if wish is None else device
        self._failed = False
        self._hushes = 0
        self._due = math.inf
        self._closed = threading.Event()
        self._player = RemotePlayer()
        self._sounds, self._scans = Worker("loudspeaker", self._fail), Worker("search for loudspeakers")
        self._scans.submit(self._scan)

    @property
    def trouble(self) -> Message | None:
        return Message("sound-would-not-play", name=self.name) if self._failed or self._hung else None

    @property
    def playing(self) -> bool:
        return self._sounds.pending > 0 and not self._hung

    def play(self, samples: Audio, started: Started) -> None:
        if self._hung:
            self._due = math.inf
            self.hush()
            self._player.kill()
        hushes = self._hushes
        self._sounds.submit(lambda: self._play(samples, started, hushes))

    def hush(self) -> None:
        self._hushes += 1

    def close(self) -> None:
        self._closed.set()
        self.hush()
        self._sounds.wait(timeout=2)
        self._player.kill()

    @property
    def _hung(self) -> bool:
        return time.monotonic() > self._due

    def _fail(self, cause: Message) -> None:
        self._failed = True

    def _scan(self) -> None:
        interval = devices.LATEST_SCAN
        try:
            self.present, interval = self._player.call("scan")
        finally:
            if self._closed.wait(interval):
                self._player.kill()
            else:
                self._scans.submit(self._scan)

    def _play(self, samples: Audio, started: Started, hushes: int) -> None:
        if hushes != self._hushes:
            return
        self._due = time.monotonic() + len(samples) / RATE + OVERDUE
        try:
            with ExitStack() as stack:
                device, channels = self._player.call("open", self._wish)
                stack.callback(self._player.call, "close")
                self.name = device.name
                self._write(_frames(samples, device.rate, channels), round(WRITE * device.rate), started, hushes)
            self._failed = False
        finally:
            self._due = math.inf

    def _write(self, frames: Audio, step: int, started: Started, hushes: int) -> None:
        self._player.call("start")
        started(time.monotonic())
        for offset in range(0, len(frames), step):
            if hushes != self._hushes:
                return
            self._player.call("write", frames[offset : offset + step].tobytes())
        self._player.call("stop")


def _frames(samples: Audio, rate: int, channels: int) -> Audio:
    mono = soxr.resample(np.pad(samples, (0, round(RUN_OUT * RATE))), RATE, rate)
    return np.repeat(np.clip(mono, -1, 1)[:, None], channels, axis=1).astype(np.float32)
