"""Joins a source of sound to hearing, and hands out the events in stream order."""

import math
import queue
import threading
import time
from collections.abc import Callable, Iterator, Sequence
from types import TracebackType
from typing import Self

import numpy as np

from referee.audio.echo import EchoRemover
from referee.audio.loudspeaker import Speaker
from referee.audio.ring import Ring
from referee.audio.sources import Audio, Block, LiveSource, Source
from referee.catalog.vocabulary import Vocabulary
from referee.events import RATE, Break, Event, HeardUpTo, Playback
from referee.hearing.listener import Listener
from referee.hearing.recogniser import Recogniser
from referee.hearing.soundcheck import Report, examine

KEPT = 120
"""Seconds of sound that are held in memory for replays."""
METER_RANGE = 60.0
"""Decibels below full scale at which the meter is empty."""
METER_SPAN = 0.15
"""Seconds over which the meter shows the peak, so that a display that looks ten times a second misses no cluck."""
USUAL_DELAY = 0.2
"""Seconds that a sound is taken to need from the program to the microphone, until that is measured."""


class _Stretch:
    """Hearing, from one break to the next: a listener for each track."""

    def __init__(self, block: Block, recogniser: Recogniser, vocabulary: Vocabulary) -> None:
        self._listeners = [
            Listener(recogniser, vocabulary, start=block.first / RATE, channel=channel)
            for channel in range(len(block.tracks))
        ]

    def feed(self, tracks: Sequence[Audio] | Audio) -> list[Event]:
        pairs = zip(self._listeners, tracks, strict=True)
        return [event for listener, track in pairs if len(track) for event in listener.feed(track)]

    def finish(self) -> list[Event]:
        return [event for listener in self._listeners for event in listener.finish()]


def hear(source: Source, recogniser: Recogniser, vocabulary: Vocabulary) -> Iterator[Event]:
    """Everything in a recording, as it is read."""
    stretch = None
    for item in source:
        if isinstance(item, Break):
            stretch = None
            yield item
        else:
            stretch = stretch or _Stretch(item, recogniser, vocabulary)
            yield from stretch.feed(item.tracks)
    if stretch:
        yield from stretch.finish()


class Ears:
    """Live hearing, on a thread of its own, from which `emit` is called. Every method is safe from any other.

    With no recogniser, only the passing of time is reported: that is the clock of a game with typed calls.
    """

    def __init__(
        self,
        source: LiveSource,
        recogniser: Recogniser | None,
        vocabulary: Vocabulary,
        emit: Callable[[Event], object],
        speaker: Speaker | None = None,
    ) -> None:
        self._source, self._recogniser, self._vocabulary = source, recogniser, vocabulary
        self._emit, self._speaker = emit, speaker
        self._rings: list[Ring] = []
        self._removers: list[EchoRemover] = []
        self._stretch: _Stretch | None = None
        self._played: queue.SimpleQueue[tuple[float, Audio | None]] = queue.SimpleQueue()
        """When each sound started, on its way to the hearing thread. None is a hush."""
        self._failure: str | None = None
        self._thread = threading.Thread(target=self._run, name="ears", daemon=True)
        self.received = 0.0
        """How far on the audio clock the sound has come in."""

    def start(self, at: float | None = None) -> None:
        """With `at`, the audio clock goes on from that time."""
        if at is not None:
            self._source.set_clock(at)
        self._thread.start()

    def close(self) -> None:
        """Nothing is emitted once this returns."""
        if self._speaker:
            self._speaker.close()
        self._source.close()
        if self._thread.is_alive() and self._thread is not threading.current_thread():
            self._thread.join(timeout=60)

    def __enter__(self) -> Self:
        self.start()
        return self

    def __exit__(self, kind: type[BaseException] | None, error: BaseException | None, _: TracebackType | None) -> None:
        self.close()

    @property
    def name(self) -> str:
        return self._source.name

    @property
    def deaf(self) -> str | None:
        """Why nothing can be heard just now."""
        return self._failure or self._source.trouble

    @property
    def level(self) -> float:
        """From 0 to 1, for a meter."""
        peak = float(np.abs(self.recent(self.received - METER_SPAN, self.received)).max())
        return min(1.0, max(0.0, 1 + 20 * math.log10(peak + 1e-9) / METER_RANGE))

    @property
    def warnings(self) -> list[str]:
        speaker = [self._speaker.trouble] if self._speaker and self._speaker.trouble else []
        return [*dict(self._source.flaws).values(), *speaker]

    def at(self, moment: float) -> float:
        """The audio clock at a `time.monotonic()` moment."""
        return self._source.at(moment)

    def now(self) -> float:
        return self.at(time.monotonic())

    def recent(self, start: float, end: float) -> Audio:
        """What the microphones got, mixed. Zeros stand for whatever is no longer, or not yet, held."""
        mixed: Audio = self._held(start, end).mean(axis=0)
        return mixed

    def check(self, windows: Sequence[tuple[float, float]]) -> Report:
        """The sound check's findings, from when each of its steps began and ended."""
        quiet, call, cluck = (self._held(*window) for window in windows)
        return examine(quiet, call, cluck, dict(self._source.flaws))

    @property
    def delay(self) -> float | None:
        """Seconds from the program to the microphone. None until something that was played has been heard."""
        return max((remover.delay for remover in self._removers if remover.delay is not None), default=None)

    @property
    def can_play(self) -> bool:
        return self._speaker is not None

    @property
    def playing(self) -> bool:
        return self._speaker is not None and self._speaker.playing

    def play(self, samples: Audio) -> None:
        """Queues a sound for the loudspeaker. What it explains is not heard."""
        if self._speaker and len(samples):
            self._speaker.play(samples, lambda moment: self._played.put((self.at(moment), samples)))

    def hush(self) -> None:
        if self._speaker and self._speaker.playing:
            self._speaker.hush()
            self._played.put((self.now(), None))

    def _held(self, start: float, end: float) -> Audio:
        return np.array([ring.read(round(start * RATE), round(end * RATE)) for ring in self._rings or [Ring(1)]])

    def _run(self) -> None:
        try:
            for item in self._source:
                for event in self._take(item):
                    self._emit(event)
            if self._stretch:
                for event in self._stretch.feed([remover.finish() for remover in self._removers]):
                    self._emit(event)
                for event in self._stretch.finish():
                    self._emit(event)
        except Exception as error:
            # A thread that died in silence would leave the table waiting for ever.
            self._failure = f"Hearing failed ({error}). Start the referee again; the match is kept."
            self._emit(Break(self.received, "hearing failed"))
            raise

    def _take(self, item: Block | Break) -> Iterator[Event]:
        if isinstance(item, Break):
            self._stretch, self._removers = None, []
            yield item
            return
        self._rings = self._rings or [Ring(KEPT * RATE) for _ in item.tracks]
        # A microphone that comes back takes up the clock a little after the zeros that stood in for it.
        if self._recogniser and (not self._stretch or item.first != round(self.received * RATE)):
            self._removers = [EchoRemover(ring, item.first) for ring in self._rings]
            self._stretch = _Stretch(item, self._recogniser, self._vocabulary)
        yield from self._playbacks()
        for ring, track in zip(self._rings, item.tracks, strict=True):
            ring.write(item.first, track)
        self.received = item.stop / RATE
        if self._stretch:
            pairs = zip(self._removers, item.tracks, strict=True)
            yield from self._stretch.feed([remover.feed(track) for remover, track in pairs])
        else:
            yield HeardUpTo(self.received)

    def _playbacks(self) -> Iterator[Playback]:
        while not self._played.empty():
            start, samples = self._played.get()
            if samples is None:
                for remover in self._removers:
                    remover.cut(round((start + USUAL_DELAY) * RATE))
                continue
            for remover in self._removers:
                remover.expect(round(start * RATE), samples)
            delay = max((remover.delay or USUAL_DELAY for remover in self._removers), default=USUAL_DELAY)
            yield Playback(start, start + len(samples) / RATE + delay)
