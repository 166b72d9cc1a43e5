"""The microphone as a source.

The device runs at its own rate, and its callback only copies and queues. Whenever samples may have been lost, the
stretch ends with a `Break`, and the next starts where the system's clock says that the audio clock should be. While
the device is gone, zeros keep the clock running, and it is tried again every second.

A microphone that the system denies, as macOS does, opens well and gives only zeros. So does a noise gate between
sounds, so only a device that has given nothing else since it was opened is suspected, and its first sound clears it.
"""

import queue
import time
from collections import deque
from collections.abc import Generator, Iterator
from contextlib import suppress
from typing import Any, NamedTuple

from referee.audio import devices
from referee.audio.conditioner import Conditioner
from referee.audio.sources import LIVE_BLOCK, Audio, Block, Silent, SleepWatch
from referee.core.errors import RefereeError
from referee.core.events import RATE, Break
from referee.core.messages import Message, verbatim

STALL = 2.0
"""Seconds without a block after which the device has stopped. A Bluetooth headset takes over one to wake."""
RETRY = 1.0
"""Seconds between tries at a device that is gone."""
ONLY_ZEROS = 9.0
"""Seconds of zeros from a device's start that are reported: just before a match pauses for them, naming no cure."""
REOPEN = 15.0
"""Seconds after which such a device is opened afresh, in case it has been granted, or another has become the default.
A match that starts meanwhile has time to pause."""
SLIP = 0.25
"""Seconds by which blocks may run late for good. More means samples were dropped without a word."""
PATIENCE = 50
"""Blocks in a row that must be late: a backlog after a hiccup is cleared in fewer."""
DRIFT = 0.002
"""Seconds a second that a sound card's clock may lose. Real ones lose under 0.0002."""
BACKLOG = 30.0
"""Seconds of unheard sound after which verdicts are too late to be of use."""
MAX_AGE = 1.0
"""Seconds. A driver that calls its samples older than this, or newer than now, has no clock."""
FORGIVE = 60.0
"""Seconds after which warnings are dropped, to come back if the fault does: one shout should not show all night."""
NAP = 0.15
"""Seconds for which blocks are left to gather in a still room. Waking up costs several times what hearing a block does,
and no sound is decided sooner than this after its start."""
STIR, ALERT = 2.5, 25
"""A block with so many times the stillest one's peak (8 dB) keeps the naps away for so many blocks."""
SETTLING = 1.005
"""By how much the stillest peak is let rise with each block (1 dB a second), to follow a room that grows louder."""

STOPPED = Message("sound-break-stopped")
DROPPED = Message("sound-break-dropped")
OVERRUN = Message("sound-break-overrun")
MUTE = Message("sound-break-mute", permission=devices.PERMISSION)
NO_SOUND = Message("sound-mute", permission=devices.PERMISSION)
"""The trouble while the device gives only zeros."""


class _Delivery(NamedTuple):
    frames: Audio
    captured: float
    """The `time.monotonic()` moment of the first frame, or later if the callback was kept waiting."""
    overflowed: bool
    slept: bool


class _Napper:
    """Saves wake-ups while nothing is said. It changes when blocks are taken, and never what is in them."""

    def __init__(self) -> None:
        self._stillest, self._alert = 1.0, ALERT

    def may_nap(self, peak: float) -> bool:
        self._stillest = min(SETTLING * self._stillest + 1e-7, peak)
        self._alert = ALERT if peak > STIR * self._stillest else self._alert - 1
        return self._alert <= 0


class Microphone:
    def __init__(self, wish: str | None = None, *, start: float = 0.0, players: int = 0) -> None:
        """With `players`, that many channels are kept apart. The device is opened here, so that a refusal is prompt."""
        self.trouble: Message | None = None
        self.flaws: dict[str, Message] = {}
        self._players, self._forgiven = players, start
        self._closed = self._listening = False
        self._stream: Any = None
        self._open(wish)
        self._wish = None if wish is None else self._device
        self.set_clock(start)

    def set_clock(self, now: float) -> None:
        self._next, self._clock_set = round(now * RATE), time.monotonic()
        self._origins = deque([time.monotonic() - now], maxlen=PATIENCE)
        """For each recent block, the system's moment at which the audio clock read zero."""

    def at(self, moment: float) -> float:
        # Scheduling only ever makes a block late, so the early ones tell the truth; the very earliest may be a fluke.
        origins = sorted(self._origins.copy())
        return moment - origins[len(origins) // 5]

    def close(self) -> None:
        self._closed = True
        self._deliveries.put(None)
        if not self._listening:
            self._shut()

    def __iter__(self) -> Iterator[Block | Break]:
        self._listening = True
        try:
            while not self._closed:
                cause = yield from self._stretch()
                if cause and not self.trouble:
                    yield Break(self._next / RATE, cause)
                if cause in (STOPPED, SleepWatch.CAUSE, OVERRUN, MUTE):
                    self.trouble = NO_SOUND if cause == MUTE else Message("sound-stopped", name=self.name)
                    yield from self._recover()
        finally:
            self._shut()

    def _open(self, wish: str | devices.Device | None) -> None:
        with devices.lock:
            self._start(devices.choose("microphone", wish))

    def _start(self, device: devices.Device) -> None:
        if device.channels < self._players:
            raise RefereeError("sound-few-inputs", name=device.name, inputs=device.channels, players=self._players)
        deliveries: queue.SimpleQueue[_Delivery | None] = queue.SimpleQueue()
        sleep = SleepWatch()

        def deliver(frames: Audio, count: int, times: Any, status: Any) -> None:
            age = times.currentTime - times.inputBufferAdcTime
            if not (times.inputBufferAdcTime and 0 < age < MAX_AGE):
                age = self._latency
            captured = time.monotonic() - max(age, count / device.rate)
            deliveries.put(_Delivery(frames.copy(), captured, status.input_overflow, sleep.slept()))

        # Two channels, because the live one of a stereo input may be either.
        counts = [self._players, device.channels] if self._players else [min(2, device.channels), device.channels, 1]
        for channels in dict.fromkeys(counts):
            try:
                block = round(LIVE_BLOCK * device.rate)
                self._stream = devices.open_stream("InputStream", device, channels, blocksize=block, callback=deliver)
                self._latency: float = self._stream.latency
                self._stream.start()
            except devices.portaudio().PortAudioError:
                self._shut()
                continue
            self.name, self._device, self._deliveries = verbatim(device.name), device, deliveries
            self._zeros: float | None = 0.0
            """Seconds for which the device has given only zeros. None once it has given a sound."""
            self._channels = self._players or channels
            self.flaws.clear()
            return
        raise devices.NoDeviceError("sound-would-not-open", name=device.name, permission=devices.PERMISSION)

    def _shut(self) -> None:
        devices.close_stream(self._stream)

    def _stretch(self) -> Generator[Block, None, Message | None]:
        """Blocks for as long as none is lost, and then the cause."""
        conditioner = Conditioner(self._device.rate, self._channels, bool(self._players), self.flaws)
        position: float | None = None
        punctual, late, napper = float("inf"), 0, _Napper()
        while True:
            try:
                delivery = self._deliveries.get(timeout=STALL)
            except queue.Empty:
                return STOPPED
            if delivery is None or self._closed:
                return None
            if position is None:
                if delivery.captured < self._clock_set - SLIP:
                    continue  # It came before anybody listened.
                self._next = max(self._next, round(self.at(delivery.captured) * RATE))
                position = self._next / RATE
                self._origins = deque([delivery.captured - position], maxlen=PATIENCE)
            elif delivery.slept:
                return SleepWatch.CAUSE
            elif delivery.overflowed:
                return DROPPED
            if time.monotonic() - delivery.captured > BACKLOG:
                return OVERRUN
            if self._stays_mute(delivery.frames):
                return MUTE
            origin = delivery.captured - position
            punctual = min(punctual + DRIFT * LIVE_BLOCK, origin)
            late = late + 1 if origin - punctual > SLIP else 0
            if late > PATIENCE:
                return DROPPED
            self._origins.append(origin)
            if position > self._forgiven + FORGIVE:
                self._forgiven = position
                for topic in self.flaws.keys() - {"rate"}:
                    del self.flaws[topic]
            position += len(delivery.frames) / self._device.rate
            block = Block(self._next, conditioner.feed(delivery.frames[:, : self._channels]))
            if block.stop > self._next:
                self._next = block.stop
                yield block
            if napper.may_nap(conditioner.peak) and self._deliveries.empty():
                time.sleep(NAP)

    def _stays_mute(self, frames: Audio) -> bool:
        """Whether the zeros have lasted too long. Any block ends other trouble, but only a sound ends `NO_SOUND`."""
        if self._zeros is None or frames.any():
            self._zeros = self.trouble = None
            return False
        self._zeros += len(frames) / self._device.rate
        if self.trouble == NO_SOUND:
            return self._zeros >= REOPEN
        self.trouble = None
        return self._zeros >= ONLY_ZEROS

    def _recover(self) -> Iterator[Block]:
        self._shut()
        self._next = max(self._next, round(self.at(time.monotonic()) * RATE))
        due = 0.0
        for block in Silent(self._next / RATE, tracks=self._players or 1):
            if self._closed:
                return
            if isinstance(block, Block):
                self._next = block.stop
                yield block
            if time.monotonic() >= due:
                with suppress(RefereeError):
                    devices.rescan()
                    self._open(self._wish)
                    return
                due = time.monotonic() + RETRY


class Search:
    """Looks for a microphone that was not there at the start, or would not open."""

    def __init__(self, wish: str | None, players: int) -> None:
        self._wish, self._players = wish, players
        self.interval = devices.SOONEST_SCAN
        """Seconds to wait before the next look."""

    def finds(self) -> bool:
        with suppress(RefereeError):
            self.interval = devices.rescan()
            Microphone(self._wish, players=self._players).close()
            return True
        return False
