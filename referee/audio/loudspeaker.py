"""Plays sounds one after another, on a thread of its own, and tells when each one starts."""

import math
import queue
import threading
import time
from collections.abc import Callable
from contextlib import closing
from typing import Protocol

import numpy as np
import soxr

from referee.audio import devices
from referee.audio.sources import Audio
from referee.core.errors import RefereeError
from referee.core.events import RATE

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
    def trouble(self) -> str | None:
        """Why the last sound could not be played."""
        ...

    @property
    def playing(self) -> bool: ...

    def play(self, samples: Audio, started: Started) -> None: ...

    def hush(self) -> None: ...

    def close(self) -> None: ...


class Loudspeaker:
    """The device is open only while it sounds: that costs nothing in between, and follows a change of default."""

    def __init__(self, wish: str | None = None) -> None:
        self._failed = False
        self.name = devices.choose("loudspeaker", wish).name
        self._wish = None if wish is None else self.name
        self._sounds: queue.Queue[tuple[Audio, Started, int] | None] = queue.Queue()
        self._hushes = 0
        self._due = math.inf
        self._thread = threading.Thread(target=self._run, name="loudspeaker", daemon=True)
        self._thread.start()

    @property
    def trouble(self) -> str | None:
        if self._failed or time.monotonic() > self._due:
            return f"The loudspeaker {self.name} would not play. Check the system's sound settings."
        return None

    @property
    def playing(self) -> bool:
        return self._sounds.unfinished_tasks > 0 and self._thread.is_alive() and time.monotonic() < self._due

    def play(self, samples: Audio, started: Started) -> None:
        self._sounds.put((samples, started, self._hushes))

    def hush(self) -> None:
        self._hushes += 1

    def close(self) -> None:
        self.hush()
        self._sounds.put(None)
        self._thread.join(timeout=2)

    def _run(self) -> None:
        for samples, started, hushes in iter(self._sounds.get, None):
            self._due = time.monotonic() + len(samples) / RATE + OVERDUE
            try:
                if hushes == self._hushes:
                    with devices.in_use:
                        self._sound(samples, started, hushes)
                    self._failed = False
            except (RefereeError, devices.portaudio().PortAudioError):
                self._failed = True
            finally:
                self._due = math.inf
                self._sounds.task_done()

    def _sound(self, samples: Audio, started: Started, hushes: int) -> None:
        device = devices.choose("loudspeaker", self._wish)
        channels = min(2, device.channels)
        mono = soxr.resample(np.pad(samples, (0, round(RUN_OUT * RATE))), RATE, device.rate)
        frames = np.repeat(np.clip(mono, -1, 1)[:, None], channels, axis=1).astype(np.float32)
        step = round(WRITE * device.rate)
        # A deep buffer rides out a busy moment: a gap in the sound would put it out of step with its reference.
        stream = devices.portaudio().OutputStream(device.rate, 0, device.number, channels, "float32", latency=0.15)
        with closing(stream):
            stream.start()
            started(time.monotonic())
            for offset in range(0, len(frames), step):
                if hushes != self._hushes:
                    return
                stream.write(frames[offset : offset + step])
            stream.stop()
